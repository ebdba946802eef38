//! A language's dialects, its extra time and memory, and the way to find its tools' files.

use std::time::Duration;

use crate::process::Limits;

pub(crate) struct Dialect {
    pub name: &'static str,
    /// The first of these that is installed is used.
    pub(crate) tools: &'static [&'static str],
    pub(crate) flags: &'static str,
    /// The name and text of a file that it needs beside the source.
    pub(crate) settings_file: Option<(&'static str, &'static str)>,
    /// Memory beyond the language's allowance.
    pub(crate) extra_mb: u64,
    /// Whether it is older than the first dialect, and so refuses some code that is right today.
    pub(crate) is_older: bool,
    /// What changes for the slower dialects if this one is not installed.
    pub(crate) if_missing: Option<Slower>,
}

pub(crate) struct Slower {
    /// It takes the place of the language's.
    pub(crate) time_factor: u32,
    /// The id of what a program that is too slow is told.
    pub(crate) advice: &'static str,
}

/// A language's time and memory, from the problem's.
pub struct Allowance {
    pub(crate) time_factor: u32,
    /// BOJ's factor, and the seconds that it adds. We never give less.
    pub(crate) boj_time: (u32, u64),
    pub(crate) memory_factor: u64,
    pub(crate) extra_mb: u64,
    /// What an idle program holds. The rest of the memory may be stack.
    pub(crate) idle_mb: u64,
}

/// How a tool tells where it is installed.
pub(crate) struct Question {
    pub(crate) arguments: &'static [&'static str],
    /// Its group is a path, or a list of them as in the PATH. The first is the real tool or its prefix.
    pub(crate) answer: &'static str,
    /// An interpreter is slow to start, so Linux's own is not asked. It also uses these folders of the home.
    pub(crate) in_home: Option<&'static [&'static str]>,
}

impl Question {
    pub(crate) const EVERY_LINE: &str = "(?m)^(.+)$";
}

impl Allowance {
    pub(crate) const NATIVE: Self =
        Self { time_factor: 1, boj_time: (1, 0), memory_factor: 1, extra_mb: 0, idle_mb: 4 };
    pub(crate) const MANAGED: Self =
        Self { time_factor: 3, boj_time: (3, 2), memory_factor: 2, extra_mb: 32, idle_mb: 96 };

    pub(crate) fn limits(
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

    pub fn time_on_boj(&self, problem: Duration) -> Duration {
        let (factor, seconds) = self.boj_time;
        problem * factor + Duration::from_secs(seconds)
    }

    /// Leaving room for the runtime makes an endless recursion a crash, and not a memory limit.
    pub(crate) fn stack_mb(&self, memory_mb: u64) -> u64 {
        memory_mb.saturating_sub(self.idle_mb).max(memory_mb / 2).clamp(8, 4096)
    }
}

impl Dialect {
    pub(crate) const fn new(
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

    pub(crate) const fn older(self) -> Self {
        Self { is_older: true, ..self }
    }
}
