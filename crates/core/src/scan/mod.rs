//! Reading whole numbers from text: fast when it is clean, forgiving when it is messy, and exact
//! about where it is wrong.

mod decode;
mod error;
mod layout;
mod parallel;
mod position;
mod section;
mod source;
mod token;

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use self::error::{Fault, InputError, Note, Place};
use self::layout::Gap;
use self::position::Extent;
pub use self::section::{Batch, Section};
use self::source::{Chunk, MARGIN, Source};
use crate::Engine;

/// Small, because touching fresh memory is most of the cost of a small input.
const CHUNK_BYTES: usize = 1 << 14;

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
    source: Source<'a>,
    engine: Engine,
    chunk: Chunk,
    /// How far into the input `chunk` begins.
    origin: Extent,
    /// Chunks that were read early and put back.
    ahead: VecDeque<Chunk>,
    strict: bool,
    gap: Gap,
    expects_titles: bool,
    notes: Vec<Note>,
}

impl<'a> Scanner<'a> {
    /// A scanner that forgives what copying and exporting do to text: any line ends and layout;
    /// tabs, commas, semicolons and wide spaces; zero-width spaces beside them; leading zeros; UTF-8
    /// or UTF-16 with a byte order mark; a final Ctrl-Z; and title lines above the first number.
    pub fn new(reader: impl Read + Send + 'a, engine: &Engine) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let reader = decoder.utf8_passthru(true).strip_bom(true).build(reader);
        Self::over(Source::new(reader, true), false, engine)
    }

    /// A scanner that allows one layout only: ASCII, single spaces, no leading zeros, and one LF
    /// wherever [`Self::end_line`] or [`Section::per_line`] says, and at the end.
    pub fn strict(reader: impl Read + Send + 'a, engine: &Engine) -> Self {
        Self::over(Source::new(reader, false), true, engine)
    }

    fn over(source: Source<'a>, strict: bool, engine: &Engine) -> Self {
        let bytes = vec![b'\n'; 2 * MARGIN];
        Self {
            source,
            engine: engine.clone(),
            chunk: Chunk { bytes, at: MARGIN, end: MARGIN, filled: MARGIN, is_last: false },
            origin: Extent::default(),
            ahead: VecDeque::new(),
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
        &self.engine
    }

    /// Reads one number, which an error calls `name`. A number past `usize::MAX` is out of range.
    ///
    /// # Errors
    /// If the number is missing, malformed or outside `range`.
    pub fn number(
        &mut self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, InputError> {
        // The largest value stands for every number that overflows.
        let range = *range.start()..=(*range.end()).min(usize::MAX - 1);
        Ok(self.read_number(&|| name.to_owned(), &range)?.0)
    }

    /// Says that the last number ends its line. Only a strict scanner checks that it does.
    pub fn end_line(&mut self) {
        self.gap = Gap::LineEnd;
    }

    /// Checks that nothing follows `last`, such as "the last switch".
    ///
    /// # Errors
    /// If something does.
    pub fn finish(&mut self, last: &str) -> Result<(), InputError> {
        if self.strict {
            self.pass_final_gap()?;
        }
        let span = self.next_token()?;
        if span.is_empty() {
            return Ok(());
        }
        let found = token::quote(&self.chunk.bytes[span.clone()]);
        let message = format!("the input must end after {last}, found `{found}`");
        let hint = "the header may promise too little, or something was pasted after the input";
        Err(InputError::new(Fault::LeftOver, message).at(self.place(span)).with_hint(hint))
    }

    /// Records something odd for [`Self::notes`].
    pub fn note(&mut self, place: Place, message: impl Into<String>) {
        self.notes.push(Note { place, message: message.into() });
    }

    /// What has been odd about the input so far, such as a skipped title.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    fn read_number(
        &mut self,
        name: &dyn Fn() -> String,
        range: &RangeInclusive<usize>,
    ) -> Result<(usize, Range<usize>), InputError> {
        let is_first = self.expects_titles;
        self.skip_titles()?;
        if self.strict {
            self.pass_gap()?;
        }
        let span = self.next_token()?;
        let value = token::value(&self.chunk.bytes[span.clone()]);
        let Some(value) = value.filter(|value| !span.is_empty() && range.contains(value)) else {
            let error = self.unexpected(span, &name(), range);
            let hint = "the input is empty, or none of its lines begins with a number";
            return Err(if is_first { error.with_hint_for(Fault::Missing, hint) } else { error });
        };
        if self.strict {
            self.check_spelling(&span)?;
        }
        self.chunk.at = span.end;
        Ok((value, span))
    }

    /// Passes over the lines above the first that begins with a number.
    fn skip_titles(&mut self) -> io::Result<()> {
        let (mut first, mut count) = (None, 0);
        while std::mem::take(&mut self.expects_titles) {
            let span = self.next_token()?;
            if !token::begins_title(&self.chunk.bytes[span.clone()]) {
                break;
            }
            first.get_or_insert_with(|| self.place(span));
            count += 1;
            while self.peek()?.is_some_and(|byte| byte != b'\n' && byte != b'\r') {
                self.chunk.at += 1;
            }
            self.expects_titles = true;
        }
        match first {
            Some(place) if count == 1 => self.note(place, "skipped a title line"),
            Some(place) => self.note(place, format!("skipped {count} title lines")),
            None => {}
        }
        Ok(())
    }

    /// Moves to the start of the next token, which is empty at the input's end.
    fn next_token(&mut self) -> io::Result<Range<usize>> {
        loop {
            self.advance()?;
            let span = token::next(self.chunk.text(), self.chunk.at);
            self.chunk.at = span.start;
            if !self.chunk.is_spent() {
                return Ok(span);
            }
        }
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        self.advance()?;
        Ok(self.chunk.text().get(self.chunk.at).copied())
    }

    /// Moves on to the next chunk if this one is spent.
    fn advance(&mut self) -> io::Result<()> {
        while self.chunk.is_spent() {
            let extent = Extent::of(&self.chunk, self.chunk.end, self.engine.level());
            self.origin = self.origin.then(extent);
            match self.ahead.pop_front() {
                Some(chunk) => self.chunk = chunk,
                None => self.source.fill(&mut self.chunk, self.engine.grain(CHUNK_BYTES))?,
            }
        }
        Ok(())
    }

    fn place(&self, span: Range<usize>) -> Place {
        self.origin.place(&self.chunk, span)
    }

    fn unexpected(
        &self,
        span: Range<usize>,
        name: &str,
        range: &RangeInclusive<usize>,
    ) -> InputError {
        token::unexpected(&self.chunk.bytes[span.clone()], name, range).at(self.place(span))
    }
}
