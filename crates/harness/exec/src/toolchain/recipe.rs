//! What a language is told of one build, and what it answers.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridlab_words::Message;

use super::command_line::Words;
use super::errors::pattern;
use super::settings::Dialect;
use crate::source::{Files, Place, relative_path};

pub struct Build<'a> {
    /// The dialect, and its tool.
    pub(crate) dialect: &'static Dialect,
    pub(crate) tool: &'a Path,
    /// The folder of programs that the tool has named as its own.
    pub(crate) bin: Option<&'a Path>,
    pub(crate) files: &'a Files,
    /// The user's file name, without its extension.
    pub(crate) stem: &'a str,
    /// The compiler's working folder, which holds the source's copy.
    pub(crate) home: &'a Path,
    /// A folder for what the compiler makes. It holds the support files.
    pub(crate) folder: &'a Path,
    /// The memory limit before and after the language's extra memory, and the size of the stack.
    pub(crate) problem_mb: u64,
    pub(crate) memory_mb: u64,
    pub(crate) stack_mb: u64,
    pub(crate) header: Header<'a>,
    pub(crate) draft: Option<DraftKind>,
}

/// A build that is quick to make, though slow to run, and that gives every error at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DraftKind {
    Plain,
    /// An index out of bounds ends the program, even in C and C++.
    Strict,
}

/// What a build has to do with a precompiled header.
#[derive(Clone, Copy)]
pub(crate) enum Header<'a> {
    None,
    /// It may use the one in this folder.
    In(&'a Path),
    /// It makes one of its source, in place of a program.
    Make,
}

impl Build<'_> {
    pub(crate) fn compiler(&self) -> Words {
        Words::of(self.tool).flags(self.dialect.flags)
    }

    /// The name of the source's copy.
    pub(crate) fn source(&self) -> String {
        self.files.name()
    }

    /// That name, and the paths of its helpers' copies.
    pub(crate) fn sources(&self) -> Words {
        let mut words = Words::of(self.source());
        for helper in &self.files.all[1..] {
            // With `./` before it, no file's name can pass for an option.
            words =
                words.word(Path::new(".").join(relative_path(self.files.folder(), &helper.copy)));
        }
        words
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The executable file to make.
    pub(crate) fn program(&self) -> PathBuf {
        self.file("main").with_extension(EXE_EXTENSION)
    }

    /// On Windows a program's own file gives the size of its stack. A 32-bit one has room for 512 MB.
    pub(crate) fn linked_stack_bytes(&self) -> u64 {
        self.stack_mb.min(512) << 20
    }

    /// A host, unless a file matches `outlives_run`, and so leaves behind what a host cannot clear away.
    pub(crate) fn host_unless(&self, outlives_run: &str, command: Words) -> Option<Host> {
        let outlives = pattern(outlives_run);
        let is_clean = !self.files.texts().any(|(_, text)| outlives.is_match(text));
        is_clean.then_some(Host::Command(command))
    }
}

/// How a program that has been built is run.
#[derive(Default)]
pub struct Launch {
    pub(crate) command: Words,
    /// Whether a run has to start a virtual machine.
    pub(crate) starts_slowly: bool,
    pub(crate) host: Option<Host>,
    /// Runs the program and prints its stack every `GRIDLAB_SAMPLE_MS`, and `gridlab: depth N` if
    /// that overflows. Without one, the checked build does that.
    pub(crate) sampler: Option<Words>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
    /// How many of the copies each run needs in its own folder. The source's is the first.
    pub(crate) scripts: usize,
    pub(crate) objections: Vec<Objection>,
}

impl Launch {
    pub(crate) fn of(command: Words) -> Self {
        Self { command, ..Self::default() }
    }
}

/// What runs a program on many inputs in one process.
#[derive(Clone)]
pub(crate) enum Host {
    Command(Words),
    /// The program loads the C library, so one of ours can fork it.
    Fork,
}

/// Something in the form of a program that an online judge may refuse.
#[derive(Clone)]
pub struct Objection {
    pub place: Option<Place>,
    pub sentence: Message,
    /// Whether it matters only to a judge that wants one name for every program.
    pub is_about_name: bool,
}

/// A second build, which is slow but shows more.
pub struct CheckedBuild {
    pub(crate) compile: fn(&Build<'_>) -> Words,
    /// The names and texts of more files for the folder of the build.
    pub(crate) support: &'static [(&'static str, &'static str)],
    /// Text for the end of the source.
    pub(crate) appended: &'static str,
    pub finds_faults: bool,
    /// Whether it is fast enough to build and run for an accepted program too.
    pub is_always_used: bool,
    /// Whether it prints its stack after `GRIDLAB_SAMPLE_MS`. One that is always used does so again
    /// and again, and any other ends there.
    pub takes_samples: bool,
    /// The id of a note on the usual checks that it lacks.
    pub not_tried: Option<&'static str>,
    /// One with fewer checks, for a toolchain on which this one fails.
    pub fallback: Option<&'static CheckedBuild>,
}

impl CheckedBuild {
    pub(crate) const fn of(compile: fn(&Build<'_>) -> Words) -> Self {
        Self {
            compile,
            support: &[],
            appended: "",
            finds_faults: true,
            is_always_used: false,
            takes_samples: false,
            not_tried: None,
            fallback: None,
        }
    }
}
