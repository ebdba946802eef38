//! A readable source file whose toolchain is installed.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};

use super::columns::{Dialect, Language, Slower};
use super::command::find;
use super::files::{Files, Place};
use super::java;
use super::reach::Reach;
use super::system::EXAMPLE_COMMAND;
use super::table::{describe_languages, language_of};
use crate::messages::{Message, message};
use crate::text::show_path;

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) language: &'static Language,
    pub(crate) files: Files,
    /// The user's file name, without its extension.
    pub(super) stem: String,
    /// The dialects that are installed, in order.
    pub(super) toolchains: Vec<Toolchain>,
}

#[derive(Clone)]
pub(super) struct Toolchain {
    pub(super) dialect: &'static Dialect,
    pub(super) tool: PathBuf,
}

impl Source {
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        Self::open_as(path, &show_path(path), &Reach::Anywhere)
    }

    /// Messages call it `name`.
    pub(crate) fn open_as(path: &Path, name: &str, reach: &Reach) -> anyhow::Result<Self> {
        let about_file = |id| message(id).with("file", name);
        ensure!(!path.is_dir(), about_file("source-is-a-folder"));
        path.metadata().with_context(|| about_file("source-cannot-open"))?;
        let language = language_of(path).with_context(|| {
            about_file("source-in-no-language")
                .with("languages", describe_languages())
                .with("example", EXAMPLE_COMMAND)
        })?;
        let files = Files::read(path, name, language, reach)?;

        let mut toolchains = Vec::new();
        for dialect in language.dialects {
            if let Some(tool) = dialect.tools.iter().find_map(|tool| find(tool.as_ref())) {
                toolchains.push(Toolchain { dialect, tool });
            }
        }
        let tool = language.dialects.last().map_or("", |dialect| dialect.tools[0]);
        ensure!(
            !toolchains.is_empty(),
            about_file(language.if_missing)
                .with("language", language.name)
                .with("tool", tool)
                .with("install", message(language.install))
        );
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { language, files, stem, toolchains })
    }

    /// Its helpers that are no programs of their own. No folder in their paths is a link.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &Path> {
        let helpers = self.files.all.iter().zip(self.files.texts()).skip(1);
        let is_program = |text: &str| self.language.guesses_helpers && java::has_main(text);
        helpers.filter(move |(_, (_, text))| !is_program(text)).map(|(file, _)| file.path.as_path())
    }

    /// The source without the helpers that were only guessed, if it has any such.
    pub(crate) fn alone(&self) -> Option<Self> {
        if !self.language.guesses_helpers || self.files.all.len() == 1 {
            return None;
        }
        let mut alone = self.clone();
        alone.files.all.truncate(1);
        Some(alone)
    }

    /// The frames of a stack that are in the user's own files, in order.
    pub(crate) fn own_frames(&self, trace: &str) -> Vec<Place> {
        let mut frames = Vec::new();
        for file in &self.files.all {
            let name = file.name();
            for (offset, position) in self.language.errors.frames(trace, &name) {
                let place = self.files.place(&name, position.line, position.column);
                frames.extend(place.map(|place| (offset, place)));
            }
        }
        frames.sort_by_key(|&(offset, _)| offset);
        frames.into_iter().map(|(_, place)| place).collect()
    }

    /// What to tell a program that is too slow, if a faster dialect is not installed.
    pub(crate) fn advice_for_speed(&self) -> Option<Message> {
        self.slower().map(|slower| message(slower.advice))
    }

    /// What changes because a faster dialect is not installed.
    pub(super) fn slower(&self) -> Option<&'static Slower> {
        let is_installed =
            |name: &str| self.toolchains.iter().any(|toolchain| toolchain.dialect.name == name);
        let mut missing =
            self.language.dialects.iter().filter(|dialect| !is_installed(dialect.name));
        missing.find_map(|dialect| dialect.if_missing.as_ref())
    }
}
