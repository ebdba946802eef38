//! Reading a whole grid in one call.

use std::ops::{Range, RangeInclusive};

use super::error::{Fault, InputError};
use super::integer::{Integer, bounds};
use super::scanner::Scanner;
use super::section::Section;
use super::token;
use crate::geometry::{Pos, Size};
use crate::grid::Grid;
use crate::phrase;

/// A section decodes a whole chunk of the input, which is not worth it for fewer cells than this.
const SECTION_CELLS: usize = 1 << 8;

impl Scanner<'_> {
    /// Reads a grid of numbers, row by row, in O(bytes). Memory grows only with what has been read.
    /// A range within 0 to 65,535 is read as fast as a [`Section`].
    ///
    /// ```
    /// use gridlab_core::{Engine, Pos, Size, scan::Scanner};
    ///
    /// let text = "1  0 -1\n\
    ///             0 -1  1\n";
    /// let mut scanner = Scanner::new(text.as_bytes(), &Engine::default());
    /// let grid = scanner.grid(Size { width: 3, height: 2 }, -1..=1)?;
    /// assert_eq!(grid[Pos::new(1, 1)], -1);
    /// # Ok::<(), gridlab_core::scan::InputError>(())
    /// ```
    ///
    /// # Errors
    /// At the first cell that is missing, malformed or outside `range`.
    pub fn grid<T: Integer>(
        &mut self,
        size: Size,
        range: RangeInclusive<T>,
    ) -> Result<Grid<T>, InputError> {
        let count = size.width.saturating_mul(size.height);
        let name = |index: usize| {
            let cell = Pos::new(index / size.width, index % size.width);
            phrase!("scan-grid-cell", "cell {cell}", cell)
        };
        let range = bounds(&range);
        let mut cells = Vec::new();
        if count >= self.engine().grain(SECTION_CELLS)
            && let Ok(min) = u16::try_from(*range.start())
            && let Ok(max) = u16::try_from(*range.end())
        {
            let section = Section { count, range: min..=max, per_line: size.width, name: &name };
            self.section(&section, |batch| {
                cells.extend(batch.values().iter().map(|&value| T::narrow(value.into())));
            })?;
        } else {
            self.read_singly(count, size.width, name, &range, |_, value, _| {
                cells.push(T::narrow(value))
            })?;
        }
        Ok(Grid::from_vec(size, cells))
    }

    /// Reads a grid whose rows are words, with one of `allowed` for each cell, in O(bytes). Those
    /// must be ASCII, and no separators. Memory grows only with what has been read.
    ///
    /// ```
    /// use gridlab_core::{Engine, Size, scan::Scanner};
    ///
    /// let text = "2 3\n\
    ///             S.#\n\
    ///             ..G\n";
    /// let mut scanner = Scanner::new(text.as_bytes(), &Engine::default());
    /// let height = scanner.number("the height", 1..=9)?;
    /// let width = scanner.number("the width", 1..=9)?;
    /// let maze = scanner.characters(Size { width, height }, "SG.#")?;
    /// assert_eq!(maze.to_string(), "S.#\n..G");
    /// # Ok::<(), gridlab_core::scan::InputError>(())
    /// ```
    ///
    /// # Errors
    /// At the first row that is missing, has another length, or has another character.
    pub fn characters(&mut self, size: Size, allowed: &str) -> Result<Grid<char>, InputError> {
        let mut cells = Vec::new();
        for row in 0..size.height {
            self.next_word()?;
            for col in 0..size.width {
                let next = self.cursor.peek()?.filter(u8::is_ascii).map(char::from);
                let Some(cell) = next.filter(|&cell| allowed.contains(cell)) else {
                    let rule = format!("cell {} must be one of `{allowed}`", Pos::new(row, col));
                    return Err(self.unexpected_in_row(&rule));
                };
                cells.push(cell);
                self.cursor.chunk.at += 1;
            }
            self.cursor.refill()?;
            if !self.rest_of_word().is_empty() {
                let rule = format!("row {} must end after {} cells", row + 1, size.width);
                return Err(self.unexpected_in_row(&rule));
            }
            self.end_line();
        }
        Ok(Grid::from_vec(size, cells))
    }

    /// From the place that has been reached to the next separator.
    fn rest_of_word(&self) -> Range<usize> {
        let chunk = &self.cursor.chunk;
        chunk.at..token::end(chunk.text(), chunk.at)
    }

    /// The error for what comes next, which breaks `rule`.
    fn unexpected_in_row(&self, rule: &str) -> InputError {
        let span = self.rest_of_word();
        let (fault, found) = match self.cursor.bytes(&span) {
            [] if span.end == self.cursor.chunk.end => (Fault::Missing, "the input's end".into()),
            [] => (Fault::Missing, "the row's end".into()),
            rest => (Fault::OutOfRange, format!("`{}`", token::quote(rest))),
        };
        InputError::new(fault, format!("{rule}, found {found}")).at(self.cursor.place(span))
    }
}
