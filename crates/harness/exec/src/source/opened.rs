//! A readable source file whose toolchain is installed.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use gridlab_words::{Message, message, show_path};

use super::files::{Files, Place};
use super::reach::Reach;
use crate::languages::{describe_languages, language_of};
use crate::toolchain::{CheckedBuild, Dialect, Language, Slower, find};

/// How a program that the user has built might be run.
const EXAMPLE_COMMAND: &str = if cfg!(windows) { r".\program.exe" } else { "./a.out" };

#[derive(Clone)]
pub struct Source {
    pub language: &'static dyn Language,
    pub files: Files,
    /// The user's file name, without its extension.
    pub(crate) stem: String,
    /// The dialects that are installed, in order.
    pub(crate) toolchains: Vec<Toolchain>,
}

#[derive(Clone)]
pub(crate) struct Toolchain {
    pub(crate) dialect: &'static Dialect,
    pub(crate) tool: PathBuf,
}

impl Toolchain {
    /// There is none if the dialect's tool is not installed.
    pub(crate) fn of(dialect: &'static Dialect) -> Option<Self> {
        let tool = dialect.tools.iter().find_map(|tool| find(tool.as_ref()))?;
        Some(Self { dialect, tool })
    }
}

impl Source {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        Self::open_as(path, &show_path(path), &Reach::Anywhere)
    }

    /// Messages call it `name`.
    pub fn open_as(path: &Path, name: &str, reach: &Reach) -> anyhow::Result<Self> {
        let about_file = |id| message(id).with("file", name);
        ensure!(!path.is_dir(), about_file("source-is-a-folder"));
        path.metadata().with_context(|| about_file("source-cannot-open"))?;
        let language = language_of(path).with_context(|| {
            about_file("source-in-no-language")
                .with("languages", describe_languages())
                .with("example", EXAMPLE_COMMAND)
        })?;
        let files = Files::read(path, name, language, reach)?;

        let toolchains = Vec::from_iter(language.about().dialects.iter().filter_map(Toolchain::of));
        let tool = language.about().dialects.last().map_or("", |dialect| dialect.tools[0]);
        ensure!(
            !toolchains.is_empty(),
            about_file(language.about().if_missing)
                .with("language", language.about().name)
                .with("tool", tool)
                .with("install", message(language.about().install))
        );
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { language, files, stem, toolchains })
    }

    /// A text in the language of the file `name`, to read but not to build.
    pub fn of_text(name: &str, text: &str) -> Option<Self> {
        let language = language_of(name.as_ref())?;
        let files = Files::of_text(text, language);
        Some(Self { language, files, stem: name.into(), toolchains: Vec::new() })
    }

    /// The source as it would be if it were saved with these bytes. The user's file is not touched.
    pub fn saved_as(&self, bytes: &[u8]) -> Self {
        Self { files: self.files.saved_as(bytes), ..self.clone() }
    }

    /// The source with one dialect to try: this one, or the last if any counts, which starts soonest.
    pub fn only_in(mut self, dialect: &str) -> Self {
        let named = self.toolchains.iter().position(|each| each.dialect.name == dialect);
        let last = self.language.any_dialect_counts().then(|| self.toolchains.len() - 1);
        self.toolchains = vec![self.toolchains.swap_remove(last.or(named).unwrap_or(0))];
        self
    }

    /// The user's own file, and its helpers.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.all.iter().map(|file| file.path.as_path())
    }

    /// Its helpers that are no programs of their own. No folder in their paths is a link.
    pub fn parts(&self) -> impl Iterator<Item = &Path> {
        let helpers = self.files.all.iter().zip(self.files.texts()).skip(1);
        let classes = self.language.classes();
        let is_program =
            move |text: &str| classes.as_ref().is_some_and(|classes| (classes.has_main)(text));
        helpers.filter(move |(_, (_, text))| !is_program(text)).map(|(file, _)| file.path.as_path())
    }

    /// The source without the helpers that were only guessed, if it has any such.
    pub fn alone(&self) -> Option<Self> {
        if self.language.classes().is_none() || self.files.all.len() == 1 {
            return None;
        }
        let mut alone = self.clone();
        alone.files.all.truncate(1);
        Some(alone)
    }

    /// The frames of a stack that are in the user's own files, in order.
    pub fn own_frames(&self, trace: &str) -> Vec<Place> {
        let mut frames = Vec::new();
        for file in &self.files.all {
            let name = file.name();
            for (offset, position) in self.language.about().errors.frames(trace, &name) {
                let place = self.files.place(&name, position.line, position.column);
                frames.extend(place.map(|place| (offset, place)));
            }
        }
        frames.sort_by_key(|&(offset, _)| offset);
        frames.into_iter().map(|(_, place)| place).collect()
    }

    /// Whether its language has a checked build of which this is true.
    pub fn has_checked_build(&self, is_such: fn(&CheckedBuild) -> bool) -> bool {
        self.language.checked_build().is_some_and(is_such)
    }

    /// What to tell a program that is too slow, if a faster dialect is not installed.
    pub fn advice_for_speed(&self) -> Option<Message> {
        self.slower().map(|slower| message(slower.advice))
    }

    /// What changes because a faster dialect is not installed.
    pub(crate) fn slower(&self) -> Option<&'static Slower> {
        let is_installed =
            |name: &str| self.toolchains.iter().any(|toolchain| toolchain.dialect.name == name);
        let mut missing =
            self.language.about().dialects.iter().filter(|dialect| !is_installed(dialect.name));
        missing.find_map(|dialect| dialect.if_missing.as_ref())
    }
}
