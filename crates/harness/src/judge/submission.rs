//! A program to judge.

use std::ffi::OsString;
use std::path::Path;

use crate::text::{shell_word, show_path};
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
        let form = Form::Source(Source::open(path)?);
        Ok(Self { name: show_path(path), arguments: shell_word(path), form })
    }

    /// The `reserved` names are those of the edition's files, which the judge provides.
    pub(crate) fn of_command(words: &[OsString], reserved: &[&str]) -> anyhow::Result<Self> {
        let form = Form::Command(TypedCommand::new(words, reserved)?);
        let quoted: Vec<String> = words.iter().map(shell_word).collect();
        let name = quoted.join(" ");
        Ok(Self { arguments: format!("-- {name}"), name, form })
    }

    /// The folder of its source file, in which nothing may be written.
    pub(crate) fn folder(&self) -> Option<&Path> {
        match &self.form {
            Form::Source(source) => Some(&source.files.home),
            Form::Command(_) => None,
        }
    }
}
