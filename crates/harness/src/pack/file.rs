//! One file of a pack, before it is written.

pub(crate) struct PackFile {
    /// Its path inside the pack, with `/` after each folder.
    pub(crate) name: String,
    pub(crate) text: String,
}

impl PackFile {
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}
