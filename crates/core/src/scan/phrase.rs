//! Words about an input, in parts that a translation can put together in its own order.

use std::fmt;

/// English text. One that [`phrase!`](crate::phrase) has made also has an id and named values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    text: String,
    id: Option<&'static str>,
    values: Vec<(&'static str, Phrase)>,
}

/// Makes a [`Phrase`] from an id, a format string, and each of its values, as `name = value` or `name`.
///
/// ```
/// let row = gridlab_core::phrase!("row", "row {number} of {count}", number = 2_usize, count = "5");
/// assert_eq!(row.to_string(), "row 2 of 5");
/// assert_eq!(row.id(), Some("row"));
/// assert_eq!(row.values()[1], ("count", "5".into()));
/// ```
#[macro_export]
macro_rules! phrase {
    ($id:literal, $text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = $value;)? let $name = $crate::scan::Phrase::from($name);)*
        let text = format!($text $(, $name = $name)*);
        $crate::scan::Phrase::new($id, text, vec![$((stringify!($name), $name)),*])
    }};
}

impl Phrase {
    /// A phrase whose `text` already has its `values` in it.
    pub fn new(id: &'static str, text: String, values: Vec<(&'static str, Self)>) -> Self {
        Self { text, id: Some(id), values }
    }

    /// What a translation knows it by.
    pub fn id(&self) -> Option<&'static str> {
        self.id
    }

    /// Each value, and its name.
    pub fn values(&self) -> &[(&'static str, Self)] {
        &self.values
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Text, numbers and cells read the same in every language.
macro_rules! plain {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Phrase {
            fn from(value: $kind) -> Self {
                Self { text: value.to_string(), id: None, values: Vec::new() }
            }
        }
    )*};
}

plain!(String, &String, &str, Box<str>, std::borrow::Cow<'_, str>, usize, crate::Pos);
