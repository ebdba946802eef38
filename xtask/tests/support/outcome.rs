//! What a command did, and the checks on it.

use std::fmt;
use std::process::{Command, Output};

use serde_json::Value;

pub(crate) struct Outcome {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    command_line: String,
}

impl Outcome {
    pub(super) fn new(command: &Command, output: Output) -> Self {
        let mut words = vec![command.get_program().to_string_lossy()];
        words.extend(command.get_args().map(|word| word.to_string_lossy()));
        let command_line = words.join(" ");
        let Some(status) = output.status.code() else {
            panic!("`{command_line}` ended with {}", output.status);
        };
        Self {
            status,
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
            command_line,
        }
    }

    /// Checks that the status is 0, and returns standard output.
    #[track_caller]
    pub(crate) fn assert_success(self) -> String {
        assert_eq!(self.status, 0, "{self}");
        self.stdout
    }

    /// Checks that the status is 0, and that standard output is exactly `expected`.
    #[track_caller]
    pub(crate) fn assert_prints(self, expected: &str) {
        assert_eq!(self.status, 0, "{self}");
        assert_eq!(self.stdout, expected, "{self}");
    }

    /// Checks the status, and that each phrase is in standard output or standard error.
    #[track_caller]
    pub(crate) fn assert_says(self, status: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.status, status, "{self}");
        for phrase in phrases {
            let is_found = self.stdout.contains(phrase) || self.stderr.contains(phrase);
            assert!(is_found, "{phrase:?} is missing from {self}");
        }
        self
    }

    /// Checks the status, and that each phrase is in standard error.
    #[track_caller]
    pub(crate) fn assert_error(self, status: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.status, status, "{self}");
        for phrase in phrases {
            assert!(self.stderr.contains(phrase), "{phrase:?} is not in the errors of {self}");
        }
        self
    }

    /// Checks the verdict in a `judge --json` report and the status that goes with it, and returns
    /// the report.
    #[track_caller]
    pub(crate) fn assert_verdict(self, verdict: &str) -> Value {
        let report = self.json();
        assert_eq!(report["verdict"], verdict, "{self}");
        let status = if verdict == "accepted" { 0 } else { 1 };
        assert_eq!(self.status, status, "{self}");
        report
    }

    /// Standard output, which must be one JSON value.
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        match serde_json::from_str(&self.stdout) {
            Ok(value) => value,
            Err(error) => panic!("{error} in {self}"),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "`{}`, with status {}", self.command_line, self.status)?;
        write!(formatter, "--- stdout\n{}--- stderr\n{}", self.stdout, self.stderr)
    }
}
