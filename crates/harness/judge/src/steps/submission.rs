//! A program to judge.

use std::ffi::OsString;
use std::path::Path;

use gridlab_exec::{Source, TypedCommand};
use gridlab_words::show_path;

pub struct Submission {
    /// What the report calls it.
    pub name: String,
    pub(super) form: Form,
}

pub(super) enum Form {
    Source(Source),
    Command(TypedCommand),
}

impl Submission {
    pub fn of_source(path: &Path) -> anyhow::Result<Self> {
        Ok(Self::of_opened(path, Source::open(path)?))
    }

    pub fn of_opened(path: &Path, source: Source) -> Self {
        Self { name: show_path(path), form: Form::Source(source) }
    }

    /// The `reserved` names are those of the edition's files, which the judge provides.
    pub fn of_command(name: String, words: &[OsString], reserved: &[&str]) -> anyhow::Result<Self> {
        Ok(Self { name, form: Form::Command(TypedCommand::new(words, reserved)?) })
    }

    /// A command has none.
    pub fn source(&self) -> Option<&Source> {
        match &self.form {
            Form::Source(source) => Some(source),
            Form::Command(_) => None,
        }
    }

    /// The name and the text of its source and of each helper file.
    pub fn texts(&self) -> Vec<(&str, &str)> {
        self.source().into_iter().flat_map(|source| source.files.texts()).collect()
    }

    /// Its source file and each helper file.
    pub fn paths(&self) -> Vec<&Path> {
        self.source().into_iter().flat_map(Source::paths).collect()
    }
}
