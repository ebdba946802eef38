//! What is wrong with someone's pack, and what it would let through.

mod findings;
mod gaps;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use gridlab_core::Engine;
use gridlab_core::scan::Scanner;
use gridlab_problem::Task;
use gridlab_problem::suite::{self, Test, is_right, read_strictly};
use gridlab_words::{decode, show_path};

use self::findings::{Findings, Invalid, WrongAnswer};
use super::archive::is_zip;
use super::read::{Group, list};

pub(crate) fn audit(
    root: &Path,
    task: &'static dyn Task,
    engine: &Engine,
) -> anyhow::Result<Findings> {
    let is_archive = is_zip(root) && root.is_file();
    ensure!(!is_archive, "{} is a zip file; unzip it, and audit the folder", show_path(root));
    let listing = list(root)?;
    let is_empty = listing.groups.is_empty() && listing.broken_links.is_empty();
    ensure!(!is_empty, "{} holds no .in, .out or .ans file", show_path(root));
    let read_as = |task| Reading::of(root, &listing.groups, task, engine);

    let mut reading = read_as(task)?;
    // If most cases are bad here and nearly none are in another edition, the pack is for that one.
    if 2 * reading.bad_cases > reading.findings.cases {
        for other in task.other_editions() {
            if 10 * read_as(other)?.bad_cases < reading.bad_cases {
                reading.findings.edition = Some(other.edition());
                break;
            }
        }
    }
    for link in &listing.broken_links {
        reading.findings.broken_links.push(reading.name(link));
    }

    let Reading { mut findings, tests, .. } = reading;
    let suite = suite::build(task, suite::DEFAULT_SEED)?;
    findings.mistakes = gaps::survivors(&tests, &suite, task, engine)?;
    findings.limits = gaps::unreached(&tests, &suite, task);
    Ok(findings)
}

/// A pack's files, read in one edition's format.
struct Reading<'a> {
    root: &'a Path,
    task: &'static dyn Task,
    engine: &'a Engine,
    findings: Findings,
    /// How many cases have an input that cannot be read or an answer that is wrong.
    bad_cases: usize,
    /// The cases that count against mistakes and limits: those that are valid apart from layout.
    tests: Vec<Test>,
}

impl<'a> Reading<'a> {
    fn of(
        root: &'a Path,
        groups: &[Group],
        task: &'static dyn Task,
        engine: &'a Engine,
    ) -> anyhow::Result<Self> {
        let findings = Findings::default();
        let mut reading = Self { root, task, engine, findings, bad_cases: 0, tests: Vec::new() };
        for (done, Group { inputs, answers }) in groups.iter().enumerate() {
            engine.report("reading-pack", done, groups.len());
            if inputs.is_empty() || answers.is_empty() {
                for path in inputs.iter().chain(answers) {
                    reading.findings.unpaired.push(reading.name(path));
                }
            }
            for input in inputs {
                if !reading.read_case(input, answers)? {
                    reading.bad_cases += 1;
                }
            }
        }
        Ok(reading)
    }

    /// Notes what is wrong with one case. Returns whether it can be solved and its answers are right.
    fn read_case(&mut self, path: &Path, answers: &[PathBuf]) -> anyhow::Result<bool> {
        let text = self.load(path)?;
        if let Err(error) = read_strictly(self.task, &text[..]) {
            self.findings.invalid.push(Invalid {
                file: self.name(path),
                line: error.place.as_ref().map(|place| place.line),
                column: error.place.as_ref().map(|place| place.column),
                message: error.message,
                hint: error.hint,
            });
        }
        if !answers.is_empty() {
            self.findings.cases += 1;
        }

        // An input that is not valid may still have an answer, and catch mistakes.
        let mut scanner = Scanner::new(&text[..], self.engine);
        let Ok(input) = self.task.read(&mut scanner) else { return Ok(false) };
        let Ok(solution) = input.solve(self.engine) else { return Ok(false) };
        let mut all_right = true;
        for answer in answers {
            let found = decode(&self.load(answer)?);
            if !is_right(self.task, || input.case(), &solution.output, &found) {
                let right = solution.output.clone();
                let file = self.name(answer);
                self.findings.wrong_answers.push(WrongAnswer { file, found, right });
                all_right = false;
            }
        }
        if !answers.is_empty()
            && let Ok(test) = Test::of(&input.case())
        {
            self.tests.push(test);
        }
        Ok(all_right)
    }

    /// A file's bytes with LF for CRLF, which is reported once for the whole pack.
    fn load(&mut self, path: &Path) -> anyhow::Result<Vec<u8>> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", show_path(path)))?;
        let kept = (0..bytes.len()).filter(|&index| !bytes[index..].starts_with(b"\r\n"));
        let text: Vec<u8> = kept.map(|index| bytes[index]).collect();
        if text.len() < bytes.len() {
            self.findings.crlf.push(self.name(path));
        }
        Ok(text)
    }

    fn name(&self, path: &Path) -> String {
        show_path(path.strip_prefix(self.root).unwrap_or(path))
    }
}
