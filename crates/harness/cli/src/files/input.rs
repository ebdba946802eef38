//! Opening an input, and showing what the scanner has to say about it.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, anyhow, bail};
use gridlab_core::Engine;
use gridlab_core::scan::{Fault, InputError, Note, Phrase, Place, Scanner};
use gridlab_exec::is_source;
use gridlab_problem::Task;
use gridlab_words::{CATALOG, Catalog, message, show_path};
use unicode_width::UnicodeWidthStr;

use crate::shell::{SHELL, shell_word};
use crate::terminal;

type Level = (&'static str, AnsiColor);
const ERROR: Level = ("error-label", AnsiColor::Red);
const WARNING: Level = ("warning-label", AnsiColor::Yellow);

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
                let keys = SHELL.end_of_input;
                terminal::warn(&message("waiting-for-input").with("keys", keys).to_string());
            }
            return Ok(Self { name: "<stdin>".into(), reader: Box::new(io::stdin()) });
        };
        let name = show_path(path);
        let file = File::open(path)
            .with_context(|| message("cannot-open-file").with("file", name.as_str()))?;
        Ok(Self { name, reader: Box::new(file) })
    }

    /// Reads at most `max_bytes` of it.
    pub(crate) fn read_up_to(self, max_bytes: u64) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = self.reader.take(max_bytes).read_to_end(&mut bytes);
        read.with_context(|| message("cannot-read-file").with("file", self.name))?;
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
    /// Shows the notes on standard error in the problem's words, and gives the result.
    pub(crate) fn report_notes(self, task: &'static dyn Task) -> anyhow::Result<T> {
        let is_clean_input = self.result.is_ok() && self.notes.is_empty();
        if is_source(self.name.as_ref()) && !is_clean_input {
            let command = format!("{} {}", task.suggested_command("judge"), shell_word(&self.name));
            bail!(message("input-is-a-source").with("file", self.name).with("command", command));
        }
        let problem = task.messages();
        for Note { place, phrase, .. } in &self.notes {
            terminal::warn(&render(WARNING, &translated(phrase, problem), &self.name, Some(place)));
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
            Fault::Unreadable => {
                anyhow!(error).context(message("cannot-read-file").with("file", name))
            }
            _ => Self { name, error }.into(),
        }
    }

    pub(crate) fn render(&self, problem: &'static Catalog) -> String {
        let InputError { phrase, place, hint_phrase, .. } = &self.error;
        let mut text = render(ERROR, &translated(phrase, problem), &self.name, place.as_deref());
        if let Some(hint) = hint_phrase {
            text += &format!("\n  = {}: {}", message("help-label"), translated(hint, problem));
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

/// A phrase of the scanner's or of the problem's library, in the user's language if it is known there.
fn translated(phrase: &Phrase, problem: &'static Catalog) -> String {
    let catalog_of = |id| [&CATALOG, problem].into_iter().find(|catalog| catalog.has(id));
    let Some(mut message) = phrase.id().and_then(|id| Some(catalog_of(id)?.message(id))) else {
        return phrase.to_string();
    };
    for (name, value) in phrase.values() {
        message = message.with(name, translated(value, problem));
    }
    message.to_string()
}

/// A message, its place, and the excerpt with the offending text underlined.
fn render((label, colour): Level, what: &str, name: &str, place: Option<&Place>) -> String {
    let label = message(label);
    let style = colour.on_default().bold();
    let bold = Style::new().bold();
    let title = format!("{style}{label}:{style:#} {bold}{what}{bold:#}\n --> {name}");
    let Some(place @ Place { excerpt, span, .. }) = place else { return title };
    if excerpt.is_empty() {
        return format!("{title}:{place}");
    }
    let indent = " ".repeat(excerpt[..span.start].width());
    let marks = "^".repeat(excerpt[span.clone()].width().max(1));
    format!("{title}:{place}\n  | {excerpt}\n  | {indent}{style}{marks}{style:#}")
}
