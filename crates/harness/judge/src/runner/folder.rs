//! The folder in which a program runs: putting a test in, and reading the result out.

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_exec::Program;
use gridlab_exec::process::{
    self, ERRORS_LIMIT, Ending, Job, OUTPUT_LIMIT, STDERR, STDIN, STDOUT, ScratchDir, Usage,
    WarmProcess, read_ends, read_start,
};
use gridlab_problem::suite::Test;
use tempfile::TempDir;

use super::processes::Setting;
use crate::runner::{AnswerPlace, Printed, RunResult};
use crate::verdict::Verdict;

/// A file from which people read their input at home, and often forget to change.
pub(crate) const INPUT_TXT: &str = "input.txt";
/// Standard input on an online judge, whose programs run in the root folder.
pub(super) const DEV_STDIN: &str = "dev/stdin";

/// How much is kept of too much output.
const FLOOD_BYTES: u64 = 4 << 10;
/// How much is kept of each end of standard error.
const ERROR_BYTES: u64 = 96 << 10;

pub(super) struct RunFolder {
    /// It holds the standard streams, and the working folder.
    top: TempDir,
    work: PathBuf,
    /// The files in the working folder that hold the input.
    input_files: Vec<&'static str>,
    answer_file: Option<&'static str>,
    /// The files in the working folder that are part of the program.
    scripts: Vec<PathBuf>,
    answer_place: Option<AnswerPlace>,
    keeps_printed: bool,
}

impl RunFolder {
    pub(super) fn new(program: &Program, setting: &Setting<'_>) -> anyhow::Result<Self> {
        let Setting { scratch, edition_files, has_input_txt, has_dev_stdin, .. } = *setting;
        let top = scratch.folder()?;
        let copies = top.path().join("work");
        scratch.write_files(&copies, &program.scripts)?;
        let work = copies.join(&program.folder);
        fs::create_dir_all(&work)?;

        let mut input_files = Vec::from_iter(edition_files.map(|[input, _]| input));
        input_files.extend(has_input_txt.then_some(INPUT_TXT));
        input_files.extend(has_dev_stdin.then_some(DEV_STDIN));
        let answer_file = edition_files.map(|[_, output]| output);
        let scripts = program.scripts.iter().map(|(path, _)| copies.join(path)).collect();
        let Setting { answer_place, keeps_printed, .. } = *setting;
        Ok(Self { top, work, input_files, answer_file, scripts, answer_place, keeps_printed })
    }

    pub(super) fn streams(&self) -> &Path {
        self.top.path()
    }

    pub(super) fn job(&self, program: &Program) -> Job {
        let mut environment = program.environment.clone();
        if program.confinement.is_some() {
            environment.push(("TMPDIR".into(), self.streams().into()));
        }
        Job {
            command: program.command.clone(),
            folder: self.work.clone().into(),
            streams: self.streams().into(),
            answer_file: self.answer_file.map(|name| self.work.join(name).into()),
            limits: program.limits,
            stack_mb: program.stack_mb,
            preload: program.preload.clone().map(Into::into),
            confinement: program.confinement.clone(),
            environment,
        }
    }

    pub(super) fn put_input(&self, scratch: &ScratchDir, input: &str) -> anyhow::Result<()> {
        let files: Vec<(&str, &str)> = self.input_files.iter().map(|&name| (name, input)).collect();
        scratch.write_files(&self.work, &files)?;
        scratch.write_files(self.streams(), &[(STDIN, input)])
    }

    pub(super) fn put_file(
        &self,
        scratch: &ScratchDir,
        name: &str,
        text: &str,
    ) -> anyhow::Result<()> {
        let _ = fs::remove_file(self.work.join(name));
        scratch.write_files(&self.work, &[(name, text)])
    }

    /// Does away with the last warm run's input, and all that it wrote.
    pub(super) fn clear(&self) {
        let streams = [STDIN, STDOUT, STDERR].map(|name| self.streams().join(name));
        let inputs = self.input_files.iter().map(|name| self.work.join(name));
        for path in self.other_files().into_iter().chain(streams).chain(inputs) {
            WarmProcess::discard(&path);
        }
    }

    pub(super) fn result(
        &self,
        program: &Program,
        job: &Job,
        test: &Test,
        usage: Usage,
    ) -> RunResult {
        let kept = if usage.ending == Ending::TooMuchOutput { FLOOD_BYTES } else { OUTPUT_LIMIT };
        let output = read_start(&job.answer_path(), kept);
        let errors = read_ends(&job.stream(STDERR), ERROR_BYTES);
        // It may have been given longer, to see how near it comes.
        let is_late = usage.time > program.limits.time;
        let ending = if is_late { Ending::OutOfTime } else { usage.ending };
        let crash = process::crash(ending);
        let is_silent = output.trim().is_empty();
        // A Java thread can run out of memory without crashing the program.
        let was_refused = (crash.is_some() || is_silent) && program.says_out_of_memory(&errors);
        let result = RunResult {
            verdict: Verdict::of(ending, test.accepts(&output), was_refused),
            time: usage.time,
            peak_bytes: usage.peak_bytes,
            is_fresh: true,
            has_ended_late: is_late && usage.ending == Ending::Status(0),
            has_filled_folder: ending == Ending::FolderFull,
            stray_file: if is_silent { self.stray_file() } else { None },
            printed: self.keeps_printed.then(|| self.printed(job, usage.ending)),
            crash,
            output,
            whole_output: None,
            errors,
        };
        match self.answer_place {
            Some(place) => result.with_answer_only(place, test),
            None => result,
        }
    }

    fn printed(&self, job: &Job, ending: Ending) -> Printed {
        // An endless loop may have written many megabytes.
        let has_ended = matches!(ending, Ending::Status(_) | Ending::Crash(_));
        let end_bytes = if has_ended { ERRORS_LIMIT } else { OUTPUT_LIMIT / 2 };
        let [output, errors, answer] = [job.stream(STDOUT), job.stream(STDERR), job.answer_path()];
        let is_long = |path: &Path| path.metadata().is_ok_and(|file| file.len() > 2 * end_bytes);
        let file = self.answer_file.filter(|_| answer != output);
        Printed {
            output: read_ends(&output, end_bytes),
            errors: read_ends(&errors, end_bytes),
            file: file.map(|name| (name, read_ends(&answer, end_bytes))),
            is_cut: is_long(&output) || is_long(&errors) || is_long(&answer),
        }
    }

    /// The name of a file that the program has written.
    fn stray_file(&self) -> Option<String> {
        let mut written = self.other_files();
        written.retain(|path| path.is_file() && !read_start(path, 1).is_empty());
        Some(written.iter().min()?.file_name()?.to_string_lossy().into_owned())
    }

    /// What is in the working folder, apart from the program and its input.
    fn other_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.work).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| !self.scripts.contains(path));
        paths.retain(|path| self.input_files.iter().all(|name| self.work.join(name) != *path));
        paths
    }
}
