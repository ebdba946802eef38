//! Opening an input, and showing what the scanner has to say about it.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, anyhow};
use clap::builder::styling::{AnsiColor, Style};
use gridlab_core::Engine;
use gridlab_core::scan::{Fault, InputError, Note, Place, Scanner};
use unicode_width::UnicodeWidthStr;

use crate::terminal;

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
        let name = terminal::show_path(path);
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { name, reader: Box::new(file) })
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
        let help = hint.as_ref().map_or_else(String::new, |hint| format!("\n  = help: {hint}"));
        render(ERROR, message, &self.name, place.as_deref()) + &help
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
    let (style, bold) = (colour.on_default().bold(), Style::new().bold());
    let title = format!("{style}{label}:{style:#} {bold}{message}{bold:#}\n --> {name}");
    let Some(place @ Place { excerpt, span, .. }) = place else { return title };
    if excerpt.is_empty() {
        return format!("{title}:{place}");
    }
    let indent = " ".repeat(excerpt[..span.start].width());
    let marks = "^".repeat(excerpt[span.clone()].width().max(1));
    format!("{title}:{place}\n  | {excerpt}\n  | {indent}{style}{marks}{style:#}")
}
