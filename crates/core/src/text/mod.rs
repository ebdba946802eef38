//! Grids from text and back: a line for each row, and a character or a word for each cell.

mod characters;
mod words;

/// Why a text is not a grid. It displays as `line:column: message`, both counted from 1, where it
/// has a place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// A row is longer or shorter than the first.
    #[error(
        "{line}:{}: this row has length {found}, but the first row has length {expected}",
        .found.min(.expected) + 1
    )]
    RaggedRow {
        /// The row's line in the text.
        line: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// A character stands for no cell.
    #[error("{line}:{column}: {found:?} is not a cell of this grid")]
    UnknownCharacter {
        /// Its line in the text.
        line: usize,
        /// Its place in the line.
        column: usize,
        /// The character.
        found: char,
    },
    /// A row has more or fewer words than the first.
    #[error("{line}:1: the first row has {expected} cells, but this row has {found}")]
    WordCount {
        /// The row's line in the text.
        line: usize,
        /// The words in the first row.
        expected: usize,
        /// The words in this row.
        found: usize,
    },
    /// A word stands for no cell, or is a number that the cells' type cannot hold.
    #[error("{line}:{column}: {found:?} is not a cell of this grid")]
    UnknownWord {
        /// Its line in the text.
        line: usize,
        /// The place of its first character in the line.
        column: usize,
        /// The word.
        found: String,
    },
    /// A table of numbers was read as characters.
    #[error(
        "these are separate numbers, not a character for each cell: read them as a `Grid<i32>`, \
         or keep every character with `Grid::from_text`"
    )]
    SeparateNumbers,
}

/// The lines from the first that is not empty to the last, each with its number.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    // `lines` knows LF and CRLF, which leaves a CR that stands alone.
    let lines = text.trim_end_matches(['\n', '\r']).lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).skip_while(|(_, line)| line.is_empty())
}
