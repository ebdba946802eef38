//! Writing a file whole or not at all, even on a full disk.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// Writes a new file beside `path`, and moves it there. An older file hands on its permissions.
pub(crate) fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let write = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new("."));
        // Opened in the ordinary way, it gets the ordinary permissions and not a temporary file's.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(contents)?;
        if let Ok(old) = path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(path)?;
        Ok(())
    };
    // The system's own error would name the temporary file, which means nothing to the user.
    write().map_err(|error| error.kind().into())
}
