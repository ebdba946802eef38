//! Opening an input, and showing what the scanner has to say about it.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, anyhow};
use gridlab_core::Engine;
use gridlab_core::scan::{Fault, InputError, Note, Place, Scanner};
use unicode_width::UnicodeWidthStr;

use super::terminal;
use crate::text::show_path;

type Level = (&'static str, AnsiColor);
const ERROR: Level = ("error", AnsiColor::Red);
const WARNING: Level = ("warning", AnsiColor::Yellow);

/// A file or standard input, and what messages call it.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) reader: Box<dyn Read + Send>,
}

impl Input {
    /// Opens `path`, or standard input if there is none or it is `-`.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                terminal::warn(&format!("Waiting for input. Paste it, then press {key}."));
            }
            return Ok(Self { name: "<stdin>".into(), reader: Box::new(io::stdin()) });
        };
        let name = show_path(path);
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { name, reader: Box::new(file) })
    }

    /// Reads at most `max_bytes` of it.
    pub(crate) fn read_up_to(self, max_bytes: u64) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = self.reader.take(max_bytes).read_to_end(&mut bytes);
        read.with_context(|| format!("cannot read {}", self.name))?;
        Ok(bytes)
    }

    /// Runs `read` on a forgiving scanner.
    pub(crate) fn scan<T>(
        self,
        engine: &Engine,
        read: impl FnOnce(&mut Scanner<'_>) -> Result<T, InputError>,
    ) -> Scanned<T> {
        let mut scanner = Scanner::new(self.reader, engine);
        let result = read(&mut scanner);
        Scanned { name: self.name, notes: scanner.notes().to_vec(), result }
    }
}

pub(crate) struct Scanned<T> {
    name: String,
    notes: Vec<Note>,
    result: Result<T, InputError>,
}

impl<T> Scanned<T> {
    /// Shows the notes on standard error, and gives the result.
    pub(crate) fn report_notes(self) -> anyhow::Result<T> {
        for Note { place, message, .. } in &self.notes {
            terminal::warn(&render(WARNING, message, &self.name, Some(place)));
        }
        self.result.map_err(|error| BadInput::or_unreadable(self.name, error))
    }
}

/// An input that was read and refused: exit status 1, where other errors give 2.
#[derive(Debug)]
pub(crate) struct BadInput {
    name: String,
    error: InputError,
}

impl BadInput {
    pub(crate) fn or_unreadable(name: String, error: InputError) -> anyhow::Error {
        match error.fault {
            Fault::Unreadable => anyhow!("cannot read {name}: {error}"),
            _ => Self { name, error }.into(),
        }
    }

    pub(crate) fn render(&self) -> String {
        let InputError { message, place, hint, .. } = &self.error;
        let mut text = render(ERROR, message, &self.name, place.as_deref());
        if let Some(hint) = hint {
            text += &format!("\n  = help: {hint}");
        }
        text
    }
}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.error)
    }
}

impl std::error::Error for BadInput {}

/// A message, its place, and the excerpt with the offending text underlined.
fn render((label, colour): Level, message: &str, name: &str, place: Option<&Place>) -> String {
    let style = colour.on_default().bold();
    let bold = Style::new().bold();
    let title = format!("{style}{label}:{style:#} {bold}{message}{bold:#}\n --> {name}");
    let Some(place @ Place { excerpt, span, .. }) = place else { return title };
    if excerpt.is_empty() {
        return format!("{title}:{place}");
    }
    let indent = " ".repeat(excerpt[..span.start].width());
    let marks = "^".repeat(excerpt[span.clone()].width().max(1));
    format!("{title}:{place}\n  | {excerpt}\n  | {indent}{style}{marks}{style:#}")
}
