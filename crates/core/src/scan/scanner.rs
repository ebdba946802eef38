//! The scanner: single numbers, sections, and the end of the input.

use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::cursor::Cursor;
use super::error::{Fault, InputError, Note, Place};
use super::integer::{Bounds, Integer, bounds};
use super::layout::{self, Gap};
use super::phrase::Phrase;
use super::section::{Batch, Section};
use super::source::Source;
use super::{bulk, titles, token};
use crate::engine::Engine;
use crate::phrase;

/// Reads whole numbers from a stream, in O(bytes) time and, but for a very long run of leading
/// zeros, O(1) memory. Its numbers and errors do not depend on the [`Engine`] or on how the reader
/// splits the stream. After an error, what it reads next is not specified.
///
/// ```
/// use gridlab_core::Engine;
/// use gridlab_core::scan::{Scanner, Section};
///
/// let text = "2 3\n\
///             1 2 3\n\
///             4 X 6\n";
/// let mut scanner = Scanner::new(text.as_bytes(), &Engine::default());
/// let height = scanner.number("the height", 1..=9)?;
/// let width = scanner.number("the width", 1..=9)?;
///
/// let name = &|index| format!("cell {}", index + 1);
/// let section = Section { count: height * width, range: 0..=9, per_line: width, name };
/// let mut cells = Vec::new();
/// let error = scanner.section(&section, |batch| cells.extend_from_slice(batch.values()));
/// assert_eq!(error.unwrap_err().to_string(), "3:3: cell 5 must be 0 to 9, found `X`");
/// # Ok::<(), gridlab_core::scan::InputError>(())
/// ```
pub struct Scanner<'a> {
    pub(super) cursor: Cursor<'a>,
    strict: bool,
    gap: Gap,
    expects_titles: bool,
    notes: Vec<Note>,
}

impl<'a> Scanner<'a> {
    /// A scanner that forgives what copying and exporting do to text: any line ends and layout;
    /// tabs, commas, semicolons and wide spaces; zero-width spaces beside them; leading zeros;
    /// UTF-8 or UTF-16 with a byte order mark; a final Ctrl-Z; and title lines above the first
    /// number.
    pub fn new(reader: impl Read + Send + 'a, engine: &Engine) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let reader = decoder.utf8_passthru(true).strip_bom(true).build(reader);
        Self::from_source(Source::new(reader, true), false, engine)
    }

    /// A scanner that allows one layout only: ASCII, single spaces, no leading zeros, and one LF
    /// wherever [`Self::end_line`] or [`Section::per_line`] says, and at the end.
    pub fn strict(reader: impl Read + Send + 'a, engine: &Engine) -> Self {
        Self::from_source(Source::new(reader, false), true, engine)
    }

    fn from_source(source: Source<'a>, strict: bool, engine: &Engine) -> Self {
        Self {
            cursor: Cursor::new(source, engine),
            strict,
            gap: Gap::Nothing,
            expects_titles: !strict,
            notes: Vec::new(),
        }
    }

    /// Whether it was made by [`Self::strict`].
    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// The engine that it runs on.
    pub fn engine(&self) -> &Engine {
        &self.cursor.engine
    }

    /// Reads a size or a count, which an error calls `name`.
    ///
    /// # Errors
    /// If the number is missing, malformed or outside `range`.
    pub fn number(
        &mut self,
        name: impl Into<Phrase>,
        range: RangeInclusive<usize>,
    ) -> Result<usize, InputError> {
        self.integer(name, range)
    }

    /// Reads one number of any type, which may be negative if `range` allows it.
    ///
    /// ```
    /// use gridlab_core::{Engine, scan::Scanner};
    ///
    /// let mut scanner = Scanner::new("-7 -12".as_bytes(), &Engine::default());
    /// assert_eq!(scanner.integer("the first step", -9..=9)?, -7);
    ///
    /// let error = scanner.integer("the second step", -9..=9).unwrap_err();
    /// assert_eq!(error.to_string(), "1:4: the second step must be -9 to 9, found -12");
    /// # Ok::<(), gridlab_core::scan::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If the number is missing, malformed or outside `range`.
    pub fn integer<T: Integer>(
        &mut self,
        name: impl Into<Phrase>,
        range: RangeInclusive<T>,
    ) -> Result<T, InputError> {
        let (value, _span) = self.read_number(|| name.into(), &bounds(&range))?;
        Ok(T::narrow(value))
    }

    /// Reads a section, handing its numbers to `sink` in order, in O(bytes).
    ///
    /// A long section is decoded on several threads, and `sink` is called from one.
    ///
    /// # Errors
    /// At the first number that is missing, malformed or out of range.
    pub fn section(
        &mut self,
        section: &Section<'_, impl Into<Phrase>>,
        mut sink: impl FnMut(&Batch<'_>) + Send,
    ) -> Result<(), InputError> {
        let &Section { count, per_line, .. } = section;
        let name = &|index| (section.name)(index).into();
        let section = Section { count, range: section.range.clone(), per_line, name };
        // A strict scanner checks the gap before every number, so it reads them one at a time.
        if self.strict || count == 0 {
            let send = |Cursor { chunk, origin, .. }: &Cursor<'_>, value: i128, from: usize| {
                sink(&Batch { values: &[value as u16], chunk, from, origin: *origin });
            };
            return self.read_singly(count, per_line, name, &section.wide_range(), send);
        }
        self.skip_titles()?;
        let mut done = 0;
        let result = bulk::read(&mut self.cursor, &section, &mut done, &mut sink);
        result.map_err(|error| too_few(error, count, done))
    }

    /// Says that the last number ends its line. Only a strict scanner checks that it does.
    pub fn end_line(&mut self) {
        self.gap = Gap::LineEnd;
    }

    /// Checks that nothing follows `last`, such as "the last switch".
    ///
    /// # Errors
    /// If something does.
    pub fn finish(&mut self, last: impl Into<Phrase>) -> Result<(), InputError> {
        if self.strict {
            layout::pass_final_gap(&mut self.cursor)?;
        }
        let span = self.cursor.next_token()?;
        if span.is_empty() {
            return Ok(());
        }
        let found = format!("`{}`", token::quote(self.cursor.bytes(&span)));
        let message = phrase!(
            "scan-left-over",
            "the input must end after {last}, found {found}",
            last = last.into(),
            found
        );
        let hint = phrase!(
            "scan-too-many",
            "the header may promise too little, or something was pasted after the input"
        );
        Err(InputError::new(Fault::LeftOver, message).at(self.cursor.place(span)).with_hint(hint))
    }

    /// Records something odd for [`Self::notes`].
    pub fn note(&mut self, place: Place, message: impl Into<Phrase>) {
        self.notes.push(Note::new(place, message.into()));
    }

    /// What has been odd about the input so far, such as a skipped title.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Returns the number, and where it is in the cursor's chunk.
    fn read_number(
        &mut self,
        name: impl FnOnce() -> Phrase,
        range: &Bounds,
    ) -> Result<(i128, Range<usize>), InputError> {
        let is_first = self.expects_titles;
        self.skip_titles()?;
        let span = self.next_word()?;
        let value = match token::value(self.cursor.bytes(&span), range) {
            Some(value) if !span.is_empty() && range.contains(&value) => value,
            _ => {
                let mut error = self.cursor.unexpected(span, name(), range);
                if is_first {
                    let hint = phrase!(
                        "scan-empty",
                        "the input is empty, or none of its lines begins with a number"
                    );
                    error = error.with_hint_for(Fault::Missing, hint);
                }
                return Err(error);
            }
        };
        if self.strict {
            layout::check_spelling(&mut self.cursor, &span)?;
        }
        self.cursor.chunk.at = span.end;
        Ok((value, span))
    }

    /// Moves to the start of the next word, and returns where it is in the cursor's chunk.
    pub(super) fn next_word(&mut self) -> Result<Range<usize>, InputError> {
        self.expects_titles = false;
        if self.strict {
            layout::pass_gap(&mut self.cursor, self.gap)?;
            self.gap = Gap::Space;
        }
        Ok(self.cursor.next_token()?)
    }

    /// Reads `count` numbers one at a time, and gives each to `take` with its place in the cursor's chunk.
    pub(super) fn read_singly(
        &mut self,
        count: usize,
        per_line: usize,
        name: impl Fn(usize) -> Phrase,
        range: &Bounds,
        mut take: impl FnMut(&Cursor<'_>, i128, usize),
    ) -> Result<(), InputError> {
        for index in 0..count {
            let number = self.read_number(|| name(index), range);
            let (value, span) = number.map_err(|error| too_few(error, count, index))?;
            take(&self.cursor, value, span.start);
            if (index + 1).is_multiple_of(per_line) {
                self.end_line();
            }
        }
        Ok(())
    }

    fn skip_titles(&mut self) -> io::Result<()> {
        if self.expects_titles {
            self.expects_titles = false;
            self.notes.extend(titles::skip(&mut self.cursor)?);
        }
        Ok(())
    }
}

/// Adds the likely cause to an early end, which came after `done` of `count` numbers.
fn too_few(error: InputError, count: usize, done: usize) -> InputError {
    let hint = phrase!(
        "scan-too-few",
        "the header promises {count} numbers here; the input has {done}",
        count,
        done
    );
    error.with_hint_for(Fault::Missing, hint)
}
