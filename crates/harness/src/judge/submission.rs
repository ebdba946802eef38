//! A program to judge.

use std::ffi::OsString;
use std::path::Path;

use crate::shell::shell_word;
use crate::text::show_path;
use crate::toolchain::{Source, TypedCommand};

pub(crate) struct Submission {
    /// What the report calls it.
    pub(crate) name: String,
    /// What would judge it again, as a shell needs it.
    pub(crate) arguments: String,
    pub(super) form: Form,
}

pub(super) enum Form {
    Source(Source),
    Command(TypedCommand),
}

impl Submission {
    pub(crate) fn of_source(path: &Path) -> anyhow::Result<Self> {
        Ok(Self::of_opened(path, Source::open(path)?))
    }

    pub(crate) fn of_opened(path: &Path, source: Source) -> Self {
        Self { name: show_path(path), arguments: shell_word(path), form: Form::Source(source) }
    }

    /// The `reserved` names are those of the edition's files, which the judge provides.
    pub(crate) fn of_command(words: &[OsString], reserved: &[&str]) -> anyhow::Result<Self> {
        let form = Form::Command(TypedCommand::new(words, reserved)?);
        let quoted: Vec<String> = words.iter().map(shell_word).collect();
        let name = quoted.join(" ");
        Ok(Self { arguments: format!("-- {name}"), name, form })
    }

    /// The name and the text of its source and of each helper file.
    pub(crate) fn texts(&self) -> Vec<(&str, &str)> {
        match &self.form {
            Form::Source(source) => source.files.texts().collect(),
            Form::Command(_) => Vec::new(),
        }
    }

    /// The folder of its source file, in which nothing may be written.
    pub(crate) fn folder(&self) -> Option<&Path> {
        match &self.form {
            Form::Source(source) => Some(&source.files.home),
            Form::Command(_) => None,
        }
    }
}
