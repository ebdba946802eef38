//! Grids with a word, such as a number, for each cell.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{TextError, rows};
use crate::geometry::Size;
use crate::grid::Grid;

impl<T> Grid<T> {
    /// Reads a line for each row and a word for each cell, in O(bytes).
    ///
    /// White space, commas and semicolons part the words, and a line without words is skipped. For
    /// numbers, `text.parse()` does this. For an input with a header, use a
    /// [`Scanner`](crate::scan::Scanner).
    ///
    /// ```
    /// use gridlab_core::Grid;
    ///
    /// let text = "S . #\n\
    ///             . . G";
    /// let maze = Grid::from_words(text, |word| word.parse::<char>().ok())?;
    /// assert_eq!(maze.to_string(), "S.#\n..G");
    /// # Ok::<(), gridlab_core::TextError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows differ in their number of words, or `cell` gives `None` for a word.
    pub fn from_words(
        text: &str,
        mut cell: impl FnMut(&str) -> Option<T>,
    ) -> Result<Self, TextError> {
        let mut size = Size { width: 0, height: 0 };
        let mut cells = Vec::new();
        for (line, row) in rows(text) {
            for (column, word) in words(row) {
                let unknown = || TextError::UnknownWord { line, column, found: word.to_owned() };
                cells.push(cell(word).ok_or_else(unknown)?);
            }
            let found = cells.len() - size.cells();
            if found == 0 {
                continue;
            }
            if size.height > 0 && found != size.width {
                return Err(TextError::WordCount { line, expected: size.width, found });
            }
            size.width = found;
            size.height += 1;
        }
        Ok(Self::from_vec(size, cells))
    }

    /// Writes each cell with `write`, a space between the cells, and LF between the rows.
    fn write_words(
        &self,
        f: &mut fmt::Formatter<'_>,
        write: impl Fn(&T, &mut fmt::Formatter<'_>) -> fmt::Result,
    ) -> fmt::Result {
        for pos in self.size().positions() {
            if pos.col > 0 {
                f.write_char(' ')?;
            } else if pos.row > 0 {
                f.write_char('\n')?;
            }
            write(&self[pos], f)?;
        }
        Ok(())
    }
}

/// The words of `row`, each with the column of its first character.
fn words(row: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_separator = |character: char| character.is_whitespace() || ",;".contains(character);
    let mut next_column = 1;
    row.split(is_separator).filter_map(move |word| {
        let column = next_column;
        next_column += word.chars().count() + 1;
        (!word.is_empty()).then_some((column, word))
    })
}

macro_rules! number_grids {
    ($($kind:ty),*) => {$(
        /// Reads as [`Grid::from_words`] does.
        impl FromStr for Grid<$kind> {
            type Err = TextError;

            fn from_str(text: &str) -> Result<Self, TextError> {
                Self::from_words(text, |word| word.parse().ok())
            }
        }

        /// A line for each row, with one space between the numbers. A width, as in `{:3}`, is each
        /// number's.
        impl fmt::Display for Grid<$kind> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.write_words(f, fmt::Display::fmt)
            }
        }
    )*};
}

number_grids!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64);

/// The size, and then the cells in columns, so that a failed assertion shows the grid.
///
/// ```
/// use gridlab_core::Grid;
///
/// let grid: Grid<i32> = "1 -20 3\n\
///                        40 5 6".parse()?;
/// assert_eq!(format!("{grid:?}"), "Grid, 3 wide and 2 high:
///   1 -20   3
///  40   5   6
/// ");
/// assert_eq!(grid.to_string(), "1 -20 3\n40 5 6");
/// # Ok::<(), gridlab_core::TextError>(())
/// ```
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.size();
        let words = self.map(|cell| format!("{cell:?}"));
        let longest = words.cells().iter().map(|word| word.chars().count()).max().unwrap_or(0);
        // A format takes no width past 16 bits, and such a cell would fit on no screen.
        let column = longest.min(u16::MAX.into());
        writeln!(f, "Grid, {width} wide and {height} high:")?;
        words.write_words(f, |word, f| write!(f, "{word:>column$}"))?;
        writeln!(f)
    }
}
