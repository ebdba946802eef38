//! The columns of the table of languages.
//!
//! A command is a template, whose words may hold these names:
//!
//! | Name | Value |
//! |---|---|
//! | `{tool}`, `{flags}` | The dialect's tool and flags |
//! | `{system}` | The language's `system_flags` |
//! | `{source}` | The name of the source's copy, which is in the working folder |
//! | `{sources}` | That name, and the paths of its helpers' copies |
//! | `{build}` | A folder for this build, which holds the support files |
//! | `{program}` | The executable file to make, in that folder |
//! | `{home}` | The folder in which the compiler has the source's copy, with its helpers |
//! | `{packages}` | The user's own folder of packages, if the source may read one |
//! | `{memory_mb}`, `{heap_mb}`, `{young_mb}` | The memory limit, and a Java heap's share of it |
//! | `{stack_bytes}`, `{stack_kb}`, `{thread_stack_mb}` | The size of the stack |
//! | `{main}` | The main class |

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::helpers::Import;
use crate::process::Limits;

pub(crate) struct Language {
    pub(crate) name: &'static str,
    /// In lower case. The copy that is built gets the first.
    pub(super) extensions: &'static [&'static str],
    /// The ids of what to say if no dialect's tool is there, and of what to install.
    pub(super) if_missing: &'static str,
    pub(super) install: &'static str,
    /// In the order in which they are tried, until one builds.
    pub(crate) dialects: &'static [Dialect],
    /// Whether a program that builds but fails is tried in the next dialect too.
    pub(crate) any_dialect_counts: bool,
    pub(crate) allowance: Allowance,
    /// How its tool tells where it is installed.
    pub(super) question: Question,
    /// The paths at which a line of this code may mean a helper file, from the code's own folder.
    pub(super) helpers: fn(&Import<'_>) -> Vec<String>,
    /// Whether helpers are only guessed, so that a source which builds alone has none.
    pub(super) guesses_helpers: bool,
    /// The folder beside a source in which its packages are installed.
    pub(super) packages: Option<&'static str>,
    /// Matches a literal, or else a comment as its first group.
    pub(super) literal_or_comment: &'static str,
    /// How a source may state its encoding. The second group is the encoding's name.
    pub(super) coding_line: Option<&'static str>,
    /// The name that the copy must have, given its text.
    pub(super) file_stem: fn(&str) -> String,
    /// The names and texts of our own files in `{build}`.
    pub(super) support: &'static [(&'static str, &'static str)],
    /// The part of its commands that differs between systems.
    pub(super) system_flags: &'static str,
    pub(super) compile: &'static str,
    /// A program that surely builds. If it does not, the toolchain is at fault.
    pub(super) smallest_program: &'static str,
    /// Finds what to start. `None` means that the program has no `main`.
    pub(super) find_runtime: fn(&Compiled<'_>) -> anyhow::Result<Option<Runtime>>,
    /// What the runtime always gets, before the arguments of `run`, `host` or `sampler`.
    pub(super) runtime_flags: &'static str,
    pub(super) run: &'static str,
    /// How many of the copies each run needs in its own folder. The source's is the first.
    pub(super) scripts: usize,
    /// Runs the program on many inputs in one process. A language has one if it starts slowly.
    pub(super) host: Option<&'static str>,
    /// Matches a source that leaves something behind which a host cannot clear away.
    pub(super) outlives_run: Option<&'static str>,
    /// Whether its programs load the C library, so that one of ours can fork them.
    pub(super) can_be_forked: bool,
    /// Runs the program and prints its stack every `GRIDLAB_SAMPLE_MS`, and `gridlab: depth N` if
    /// that overflows. Without one, the checked build does that.
    pub(super) sampler: Option<&'static str>,
    pub(super) checked: Option<&'static CheckedBuild>,
    /// The variables that a run gets. The values are templates.
    pub(super) variables: &'static [(&'static str, &'static str)],
    /// The starts of the names of the user's variables that would change what its tools do.
    pub(super) ignored_variables: &'static [&'static str],
    pub(crate) errors: Errors,
}

pub(crate) struct Dialect {
    pub(crate) name: &'static str,
    /// The first of these that is installed is used.
    pub(super) tools: &'static [&'static str],
    pub(super) flags: &'static str,
    /// The name and text of a file that it needs beside the source.
    pub(super) settings_file: Option<(&'static str, &'static str)>,
    /// Memory beyond the language's allowance.
    pub(super) extra_mb: u64,
    /// Whether it is older than the first dialect, and so refuses some code that is right today.
    pub(super) is_older: bool,
    /// What changes for the slower dialects if this one is not installed.
    pub(super) if_missing: Option<Slower>,
}

pub(super) struct Slower {
    /// It takes the place of the language's.
    pub(super) time_factor: u32,
    /// The id of what a program that is too slow is told.
    pub(super) advice: &'static str,
}

/// A language's time and memory, from the problem's.
pub(crate) struct Allowance {
    pub(super) time_factor: u32,
    /// BOJ's factor, and the seconds that it adds. We never give less.
    pub(super) boj_time: (u32, u64),
    pub(super) memory_factor: u64,
    pub(super) extra_mb: u64,
    /// What an idle program holds. The rest of the memory may be stack.
    pub(super) idle_mb: u64,
}

pub(super) struct Question {
    pub(super) arguments: &'static [&'static str],
    /// Its group is a path, or a list of them as in the PATH. The first is the real tool or its prefix.
    pub(super) answer: &'static str,
    /// An interpreter is slow to start, so Linux's own is not asked. It also uses these folders of the home.
    pub(super) in_home: Option<&'static [&'static str]>,
}

/// A second build, which is slow but shows more.
pub(crate) struct CheckedBuild {
    pub(super) compile: &'static str,
    /// The names and texts of more files for `{build}`.
    pub(super) support: &'static [(&'static str, &'static str)],
    /// Text for the end of the source.
    pub(super) appended: &'static str,
    pub(super) finds_faults: bool,
    /// Whether it is fast enough to build and run for an accepted program too.
    pub(super) is_always_used: bool,
    /// Whether it prints its stack after `GRIDLAB_SAMPLE_MS`. One that is always used does so again
    /// and again, and any other ends there.
    pub(crate) takes_samples: bool,
    /// The id of a note on the usual checks that it lacks.
    pub(crate) not_tried: Option<&'static str>,
    /// One with fewer checks, for a toolchain on which this one fails.
    pub(crate) fallback: Option<&'static CheckedBuild>,
}

/// How a language's errors look, as regular expressions.
pub(crate) struct Errors {
    /// With the groups `file`, `line`, `message` and perhaps `column`.
    pub(super) compile_error: &'static str,
    /// Patterns for the text of the first compile error, and the id of advice, whose `$name` is the
    /// first group.
    pub(super) compile_advice: &'static [[&'static str; 2]],
    /// With the groups `name` and `message`. The stack follows, innermost frame first, unless it is
    /// in a group `trace`, innermost last.
    pub(super) exception: &'static str,
    /// Exceptions that have only a number, and the ids of what they mean.
    pub(super) exception_names: &'static [[&'static str; 2]],
    /// A frame in `{file}`, with the group `line` and perhaps `column`.
    pub(super) frame: &'static str,
    pub(super) out_of_memory: &'static str,
    /// These three are matched against an exception's name and message.
    pub(crate) stack_overflow: &'static str,
    pub(crate) missing_file: &'static str,
    pub(crate) out_of_bounds: Option<&'static str>,
    /// The id of what to do about a recursion that is merely deep.
    pub(crate) recursion_remedy: &'static str,
}

/// What is known once the compiler has succeeded.
pub(super) struct Compiled<'a> {
    pub(super) tool: &'a Path,
    /// The folder of programs that the tool has named as its own.
    pub(super) bin: Option<&'a Path>,
    pub(super) output: &'a str,
    pub(super) build: &'a Path,
    /// The value of `{program}`.
    pub(super) program: &'a Path,
    /// The names of the copy and of the user's file, without extensions.
    pub(super) stems: [&'a str; 2],
}

pub(super) struct Runtime {
    pub(super) program: PathBuf,
    pub(super) main_class: Option<String>,
}

impl Language {
    pub(crate) fn has_run_time_checks(&self) -> bool {
        self.checked.is_some_and(|checked| checked.finds_faults)
    }

    pub(crate) fn is_always_checked(&self) -> bool {
        self.checked.is_some_and(|checked| checked.is_always_used)
    }

    pub(crate) fn samples_once(&self) -> bool {
        self.checked.is_some() && !self.is_always_checked()
    }

    pub(crate) fn has_sampling_build(&self) -> bool {
        self.checked.is_some_and(|checked| checked.takes_samples)
    }
}

impl Allowance {
    pub(super) fn limits(
        &self,
        problem: Limits,
        dialect: &Dialect,
        slower: Option<&Slower>,
    ) -> Limits {
        let time_factor = slower.map_or(self.time_factor, |slower| slower.time_factor);
        Limits {
            time: (problem.time * time_factor).max(self.time_on_boj(problem.time)),
            memory_mb: problem.memory_mb * self.memory_factor + self.extra_mb + dialect.extra_mb,
        }
    }

    pub(crate) fn time_on_boj(&self, problem: Duration) -> Duration {
        let (factor, seconds) = self.boj_time;
        problem * factor + Duration::from_secs(seconds)
    }

    /// Leaving room for the runtime makes an endless recursion a crash, and not a memory limit.
    pub(super) fn stack_mb(&self, memory_mb: u64) -> u64 {
        memory_mb.saturating_sub(self.idle_mb).max(memory_mb / 2).clamp(8, 4096)
    }
}

impl Dialect {
    pub(super) const fn new(
        name: &'static str,
        tools: &'static [&'static str],
        flags: &'static str,
    ) -> Self {
        Self {
            name,
            tools,
            flags,
            settings_file: None,
            extra_mb: 0,
            is_older: false,
            if_missing: None,
        }
    }

    pub(super) const fn older(self) -> Self {
        Self { is_older: true, ..self }
    }
}
