//! The trait that each language implements.

use std::path::Path;

use super::command_line::Words;
use super::errors::{Errors, pattern};
use super::recipe::{Build, CheckedBuild, Launch};
use super::settings::{Allowance, Dialect, Question};
use crate::source::{Files, Place};

/// A language says only how it differs from the defaults, which suit a compiled one with C's comments.
pub trait Language: Sync {
    fn about(&self) -> &'static About;

    /// The paths at which this file may mean a helper, from its own folder. Those that exist are copied.
    fn helpers(&self, file: &Import<'_>) -> Vec<String>;

    /// The command that builds a source, or checks its syntax.
    fn compile(&self, build: &Build<'_>) -> Words;

    /// How to run the program, given what that command has `printed`. `None` if it has no `main`.
    fn launch(&self, build: &Build<'_>, printed: &str) -> anyhow::Result<Option<Launch>>;

    /// What makes its tool print its version.
    fn version_flag(&self) -> &'static str {
        "--version"
    }

    fn checked_build(&self) -> Option<&'static CheckedBuild> {
        None
    }

    /// The name of a header that these files include, and that this `tool` is much faster with precompiled.
    fn slow_header(&self, _files: &Files, _tool: &Path) -> Option<&'static str> {
        None
    }

    /// Matches a literal, or else a comment as its first group.
    fn literal_or_comment(&self) -> &'static str {
        r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(//.*|/\*(?s:.*?)\*/)"#
    }

    /// How a source may state its encoding. The second group is the encoding's name.
    fn coding_line(&self) -> Option<&'static str> {
        None
    }

    /// The name that the copy must have, given its text.
    fn file_stem(&self, _text: &str) -> String {
        "submission".into()
    }

    /// For a language whose helpers can only be guessed from the names of classes.
    fn classes(&self) -> Option<Classes> {
        None
    }

    /// The folder beside a source in which its packages are installed.
    fn packages(&self) -> Option<&'static str> {
        None
    }

    /// Whether a program that builds but fails is tried in the next dialect too.
    fn any_dialect_counts(&self) -> bool {
        false
    }

    /// Whether code that passes in one such dialect could run out of stack in the next.
    fn may_overflow_in_next_dialect(&self, _code: &str) -> bool {
        false
    }

    /// Whether a compiler complains that it is too old for the dialect.
    fn lacks_dialect(&self, _complaint: &str) -> bool {
        false
    }

    /// The learner's line that has led to an `error` inside a library, given the text `before` it too.
    fn user_of_library(&self, _files: &Files, _before: &str, _error: &str) -> Option<Place> {
        None
    }
}

/// What is fixed for a language.
pub struct About {
    pub name: &'static str,
    /// In lower case. The copy that is built gets the first.
    pub(crate) extensions: &'static [&'static str],
    /// The ids of what to say if no dialect's tool is there, and of what to install.
    pub(crate) if_missing: &'static str,
    pub(crate) install: &'static str,
    /// In the order in which they are tried, until one builds.
    pub(crate) dialects: &'static [Dialect],
    pub allowance: Allowance,
    pub(crate) question: Question,
    /// A program that surely builds. If it does not, the toolchain is at fault.
    pub(crate) smallest_program: &'static str,
    /// The starts of the names of the user's variables that would change what its tools do.
    pub(crate) ignored_variables: &'static [&'static str],
    /// The names and texts of our own files in the folder of a build.
    pub(crate) support: &'static [(&'static str, &'static str)],
    pub errors: Errors,
}

/// One file of a program.
pub struct Import<'a> {
    /// Its text, without comments.
    pub(crate) code: &'a str,
    /// Its name without the extension, and the extension.
    pub(crate) stem: &'a str,
    pub(crate) extension: &'a str,
}

/// What the text of a file shows.
pub struct Classes {
    pub(crate) declared: fn(&str) -> Vec<String>,
    pub(crate) has_main: fn(&str) -> bool,
}

/// Each of `paths`, with `{name}` filled in by the group of each match of `import`.
pub(crate) fn paths_named(import: &str, code: &str, paths: &[&str]) -> Vec<String> {
    let mut filled = Vec::new();
    for found in pattern(import).captures_iter(code) {
        filled.extend(paths.iter().map(|path| path.replace("{name}", &found[1])));
    }
    filled
}
