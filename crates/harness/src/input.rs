//! Opening an input, and showing what the scanner has to say about it.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anyhow::{Context, anyhow};
use gridlab_core::Engine;
use gridlab_core::scan::{Fault, InputError, Note, Place, Scanner};

use crate::terminal;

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
            terminal::warn(&render(Level::WARNING, message, &self.name, Some(place), None));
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
        render(Level::ERROR, message, &self.name, place.as_deref(), hint.as_deref())
    }
}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.error)
    }
}

impl std::error::Error for BadInput {}

fn render(
    level: Level<'_>,
    message: &str,
    name: &str,
    place: Option<&Place>,
    hint: Option<&str>,
) -> String {
    // An excerpt is only part of its line, so the column cannot be left to the renderer.
    let origin = place.map_or_else(|| name.to_owned(), |place| format!("{name}:{place}"));
    let mut group = Group::with_title(level.primary_title(message)).element(Origin::path(origin));
    if let Some(place) = place.filter(|place| !place.excerpt.is_empty()) {
        let mark = AnnotationKind::Primary.span(place.span.clone());
        group =
            group.element(Snippet::source(&place.excerpt).line_start(place.line).annotation(mark));
    }
    let group = group.elements(hint.map(|hint| Level::HELP.message(hint)));
    Renderer::styled().term_width(400).render(&[group])
}
