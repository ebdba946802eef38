//! A case on disk: `NAME.in` beside `NAME.out`.
//!
//! In the workspace's own folder, `NAME.EDITION.in` runs in that edition. An empty `.out` stands for
//! an input that must be refused.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use similar::TextDiff;

use super::names::names_under;

const EXTENSIONS: [&str; 2] = ["in", "out"];

pub(super) struct Fixture {
    pub(super) problem: String,
    name: String,
    folder: PathBuf,
    edition: Option<String>,
}

impl Fixture {
    /// Every case in `fixtures/PROBLEM`, for every problem.
    pub(super) fn in_workspace() -> Result<Vec<Self>> {
        let top_folder = xtask::root().join("fixtures");
        let mut fixtures = Vec::new();
        for id in names_under(&top_folder, &EXTENSIONS)? {
            let (problem, name) = id.split_once('/').unwrap_or(("", &id));
            let edition = name.rsplit_once('.').map(|(_, edition)| edition.to_owned());
            fixtures.push(Self {
                problem: problem.to_owned(),
                name: name.to_owned(),
                folder: top_folder.join(problem),
                edition,
            });
        }
        Ok(fixtures)
    }

    /// Every case in an outside folder, all of one problem and one edition.
    pub(super) fn in_folder(
        folder: &Path,
        problem: &str,
        edition: Option<&str>,
    ) -> Result<Vec<Self>> {
        let mut fixtures = Vec::new();
        for name in names_under(folder, &EXTENSIONS)? {
            fixtures.push(Self {
                problem: problem.to_owned(),
                name,
                folder: folder.to_owned(),
                edition: edition.map(str::to_owned),
            });
        }
        Ok(fixtures)
    }

    /// `PROBLEM/NAME`.
    pub(super) fn id(&self) -> String {
        format!("{}/{}", self.problem, self.name)
    }

    /// Checks the answer byte for byte, and returns a transcript of the run.
    pub(super) fn run(&self, binary: &Path) -> Result<String> {
        let input_file = format!("{}.in", self.name);
        let answer_file = format!("{}.out", self.name);
        ensure!(self.folder.join(&input_file).is_file(), "{answer_file} has no {input_file}");
        let expected = fs::read(self.folder.join(&answer_file))
            .with_context(|| format!("cannot read {answer_file}"))?;

        let mut command = xtask::clean_command(binary);
        if let Some(edition) = &self.edition {
            command.args(["--edition", edition]);
        }
        command.args(["--", &input_file]).current_dir(&self.folder);
        let output = command.output()?;

        let stdout = show_whitespace(&output.stdout);
        let stderr = show_whitespace(&output.stderr);
        if output.stdout != expected {
            let expected = show_whitespace(&expected);
            let diff = TextDiff::from_lines(&expected, &stdout);
            bail!("wrong answer\n{}{stderr}", diff.unified_diff().header(&answer_file, "actual"));
        }

        let expected_status = if expected.is_empty() { 1 } else { 0 };
        let status = match output.status.code() {
            Some(code) => code.to_string(),
            None => output.status.to_string(),
        };
        ensure!(
            output.status.code() == Some(expected_status),
            "status {status}, not {expected_status}\n{stderr}"
        );
        Ok(format!("status: {status}\n--- stdout\n{stdout}--- stderr\n{stderr}--- end"))
    }
}

/// Spells out what insta would ignore, and a diff would hide: CR, and blanks at a line's end.
fn show_whitespace(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes)
        .replace('\r', "\\r")
        .replace(" \n", "\\x20\n")
        .replace("\t\n", "\\t\n")
}
