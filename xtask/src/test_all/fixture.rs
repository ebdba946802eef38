//! A case on disk: `NAME.in` beside `NAME.out`.
//!
//! Among our own, `NAME.EDITION.in` runs in that edition. An empty `.out` stands for an input that
//! must be refused.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use similar::TextDiff;

use super::{files_under, stem};

pub(super) struct Fixture {
    pub(super) problem: String,
    name: String,
    folder: PathBuf,
    edition: Option<String>,
}

impl Fixture {
    pub(super) fn ours(fixtures: &Path) -> Result<Vec<Self>> {
        let fixture = |id: String| {
            let (problem, name) = id.split_once('/').unwrap_or(("", &id));
            let edition = name.rsplit_once('.').map(|(_, edition)| edition.to_owned());
            Self {
                problem: problem.into(),
                name: name.into(),
                folder: fixtures.join(problem),
                edition,
            }
        };
        Ok(names(fixtures)?.into_iter().map(fixture).collect())
    }

    pub(super) fn outside(
        folder: &Path,
        problem: &str,
        edition: Option<&str>,
    ) -> Result<Vec<Self>> {
        let fixture = |name| Self {
            problem: problem.into(),
            name,
            folder: folder.into(),
            edition: edition.map(Into::into),
        };
        Ok(names(folder)?.into_iter().map(fixture).collect())
    }

    pub(super) fn id(&self) -> String {
        format!("{}/{}", self.problem, self.name)
    }

    /// Checks the answer byte for byte, and returns a transcript of the run.
    pub(super) fn run(&self, binary: &Path) -> Result<String> {
        let [input, answer] = ["in", "out"].map(|extension| format!("{}.{extension}", self.name));
        ensure!(self.folder.join(&input).is_file(), "{answer} has no {input}");
        let expected = std::fs::read(self.folder.join(&answer));
        let expected = expected.with_context(|| format!("cannot read {answer}"))?;

        let mut command = Command::new(binary);
        command.args(self.edition.iter().flat_map(|edition| ["--edition", edition]));
        command.args(["--", &input]).current_dir(&self.folder);
        let run = command
            .env("NO_COLOR", "1")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::null())
            .output()?;

        let (stdout, stderr) = (visible(&run.stdout), visible(&run.stderr));
        let status = run.status.code().map_or(run.status.to_string(), |code| code.to_string());
        ensure!(
            run.stdout == expected,
            "wrong answer\n{}{stderr}",
            TextDiff::from_lines(&visible(&expected), &stdout)
                .unified_diff()
                .header(&answer, "actual")
        );
        let right_status = i32::from(expected.is_empty());
        ensure!(
            run.status.code() == Some(right_status),
            "status {status}, not {right_status}\n{stderr}"
        );
        Ok(format!("status: {status}\n--- stdout\n{stdout}--- stderr\n{stderr}--- end"))
    }
}

fn names(folder: &Path) -> Result<BTreeSet<String>> {
    Ok(files_under(folder)?.iter().filter_map(|file| stem(file, &["in", "out"])).collect())
}

/// Spells out what insta would ignore, and a diff would hide: CR, and blanks at a line's end.
fn visible(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes)
        .replace('\r', "\\r")
        .replace(" \n", "\\x20\n")
        .replace("\t\n", "\\t\n")
}
