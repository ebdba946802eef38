//! Grids with a character for each cell.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{TextError, rows};
use crate::bit_grid::BitGrid;
use crate::geometry::Size;
use crate::grid::Grid;

impl<T> Grid<T> {
    /// Reads a line for each row and a character for each cell, in O(bytes).
    ///
    /// Lines may end with LF, CRLF or CR. A byte order mark, and empty lines before and after the
    /// grid, are skipped. A space is a cell like any other. For cells that stand apart, as in
    /// `1 0 1`, use [`Grid::from_words`].
    ///
    /// ```
    /// use gridlab_core::Grid;
    ///
    /// let digit = |character: char| character.to_digit(10);
    /// assert_eq!(Grid::from_text("120\r\n034\r\n", digit)?.cells(), [1, 2, 0, 0, 3, 4]);
    ///
    /// let error = Grid::from_text("120\n03\n", digit).unwrap_err();
    /// assert_eq!(error.to_string(), "2:3: this row has length 2, but the first row has length 3");
    /// # Ok::<(), gridlab_core::TextError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows differ in length, or `cell` gives `None` for a character.
    pub fn from_text(
        text: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, TextError> {
        let mut size = Size { width: 0, height: 0 };
        let mut cells = Vec::new();
        for (line, row) in rows(text) {
            let mut len = 0;
            for found in row.chars() {
                len += 1;
                let unknown = TextError::UnknownCharacter { line, column: len, found };
                cells.push(cell(found).ok_or(unknown)?);
            }
            if size.height > 0 && len != size.width {
                return Err(TextError::RaggedRow { line, expected: size.width, found: len });
            }
            size.width = len;
            size.height += 1;
        }
        Ok(Self::from_vec(size, cells))
    }

    /// Writes a character for each cell, with LF between the rows, in O(cells).
    ///
    /// ```
    /// use gridlab_core::{Grid, Size};
    ///
    /// let grid = Grid::from_vec(Size::square(2), vec![7, 0, 0, 3]);
    /// assert_eq!(grid.to_text(|&amount| if amount > 0 { '*' } else { '-' }), "*-\n-*");
    /// ```
    pub fn to_text(&self, mut character: impl FnMut(&T) -> char) -> String {
        let mut text = String::new();
        for (index, row) in self.rows().enumerate() {
            if index > 0 {
                text.push('\n');
            }
            text.extend(row.iter().map(&mut character));
        }
        text
    }
}

/// Reads as [`Grid::from_text`] does, and keeps every character. It refuses a table of numbers,
/// whose spaces are not meant as cells.
///
/// ```
/// use gridlab_core::{Grid, TextError};
///
/// assert_eq!("1 0 1".parse::<Grid<char>>(), Err(TextError::SeparateNumbers));
/// assert_eq!("1 0 1".parse::<Grid<i32>>()?.size().width, 3);
/// assert_eq!(Grid::from_text("1 0 1", Some)?.size().width, 5);
/// # Ok::<(), TextError>(())
/// ```
impl FromStr for Grid<char> {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        if text.parse::<Grid<i128>>().is_ok_and(|numbers| numbers.size().width > 1) {
            return Err(TextError::SeparateNumbers);
        }
        Self::from_text(text, Some)
    }
}

/// A line for each row, in O(cells).
impl fmt::Display for Grid<char> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(|&character| character))
    }
}

/// Reads as [`Grid::from_text`] does. `#` and `1` are set, and `.` and `0` are clear.
impl FromStr for BitGrid {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let grid = Grid::from_text(text, |character| match character {
            '#' | '1' => Some(true),
            '.' | '0' => Some(false),
            _ => None,
        })?;
        Ok(Self::from_fn(grid.size(), |pos| grid[pos]))
    }
}

/// A picture with `#` for a set bit and `.` for a clear one, in O(cells).
impl fmt::Display for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pos in self.size().positions() {
            if pos.col == 0 && pos.row > 0 {
                f.write_char('\n')?;
            }
            f.write_char(if self.get(pos) { '#' } else { '.' })?;
        }
        Ok(())
    }
}

/// The size, and then the picture, so that a failed assertion shows the grid.
impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.size();
        writeln!(f, "BitGrid, {width} wide and {height} high:\n{self}")
    }
}
