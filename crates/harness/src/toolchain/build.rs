//! Building a source: in one dialect after another, until one succeeds.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::bail;
use gridlab_core::Engine;

use super::environment;
use super::files::Files;
use super::language::{CheckedBuild, Compiled, Runtime};
use super::program::{Built, Program};
use super::source::{Source, Toolchain};
use super::template::Values;
use crate::process::{self, Ending, Job, Limits, STDERR, STDIN, STDOUT, ScratchDir, read_start};
use crate::text::{escape, indented};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_mb: 4096 };
const COMPILER_STACK_MB: u64 = 64;
const MAX_MESSAGE_BYTES: u64 = 128 << 10;
/// What the Java virtual machine holds beside its heap.
const JVM_MB: u64 = 72;

/// Why a source did not build.
pub(crate) struct Complaint {
    pub(crate) dialect: &'static str,
    pub(crate) text: String,
    toolchain: usize,
    /// Whether the compiler ran out of time or memory. No other dialect is tried then.
    was_stopped: bool,
}

type BuildResult = Result<Program, Complaint>;

#[derive(Clone, Copy)]
pub(crate) struct Builder<'a> {
    pub(crate) source: &'a Source,
    pub(crate) scratch: &'a ScratchDir,
    /// The problem's limits, before the language's extra time and memory.
    pub(crate) limits: Limits,
}

impl Builder<'_> {
    /// The program in the first dialect that builds it. A toolchain that is broken is an error.
    pub(crate) fn build(
        &self,
        engine: &Engine,
        on_first_failure: &dyn Fn(),
    ) -> anyhow::Result<BuildResult> {
        let count = self.source.toolchains.len();
        let is_final =
            |result: &BuildResult| result.as_ref().err().is_none_or(|why| why.was_stopped);
        let mut results = Vec::from_iter(self.attempt(&self.source.files, 0, None, &|| false)?);
        // The first nearly always succeeds, so only the others are tried side by side.
        if !results.iter().any(is_final) {
            on_first_failure();
            let attempt = |index: usize, is_cancelled: &dyn Fn() -> bool| {
                self.attempt(&self.source.files, index + 1, None, is_cancelled)
            };
            results.extend(process::in_order(engine, count - 1, attempt, is_final)?);
        }
        let mut complaints = Vec::new();
        for result in results {
            match result {
                Ok(program) => return Ok(Ok(program)),
                Err(complaint) => complaints.push(complaint),
            }
        }
        self.scratch.check_room()?;
        let complaint = self.most_relevant(complaints);
        if !complaint.was_stopped && self.own_errors(&complaint).is_empty() {
            self.check_toolchain(complaint.toolchain)?;
        }
        Ok(Err(complaint))
    }

    /// The program in the dialect after that of `failed`, if that one's verdict counts too.
    pub(crate) fn build_next(&self, failed: &Program) -> anyhow::Result<Option<Program>> {
        let next = failed.built.as_ref().map_or(0, |built| built.toolchain + 1);
        if !self.source.language.any_dialect_counts || next >= self.source.toolchains.len() {
            return Ok(None);
        }
        Ok(self.attempt(&self.source.files, next, None, &|| false)?.and_then(Result::ok))
    }

    /// The checked build, in the dialect of `program` or else in the first, if one can be made.
    pub(crate) fn build_checked(
        &self,
        program: Option<&Program>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<Program>> {
        let Some(checked) = &self.source.language.checked else { return Ok(None) };
        let built = program.and_then(|program| program.built.as_ref());
        let toolchain = built.map_or(0, |built| built.toolchain);
        let result = self.attempt(&self.source.files, toolchain, Some(checked), is_cancelled)?;
        Ok(result.and_then(Result::ok))
    }

    pub(crate) fn is_in_first_dialect(program: &Program) -> bool {
        program.built.as_ref().is_some_and(|built| built.toolchain == 0)
    }

    /// The learner's own error is in every dialect's complaint, and the wrong dialects add errors of
    /// their own. So the best complaint is the one whose first error comes latest, then the shortest.
    fn most_relevant(&self, mut complaints: Vec<Complaint>) -> Complaint {
        complaints.sort_by_cached_key(|complaint| {
            let lines = self.own_errors(complaint);
            (Reverse(lines.first().copied()), lines.len())
        });
        complaints.remove(0)
    }

    /// The lines of the errors in the user's own files.
    fn own_errors(&self, complaint: &Complaint) -> Vec<usize> {
        let errors = self.source.language.errors.compile_errors(&complaint.text);
        let places = errors
            .iter()
            .flat_map(|error| self.source.files.place(error.file, error.position.line, None));
        places.map(|place| place.line).collect()
    }

    fn check_toolchain(&self, toolchain: usize) -> anyhow::Result<()> {
        let language = self.source.language;
        let files = Files::of_text(language.smallest_program, language);
        if let Some(Err(complaint)) = self.attempt(&files, toolchain, None, &|| false)? {
            let tool = self.source.toolchains[toolchain].tool.display();
            let said = indented(&escape(complaint.text.trim()));
            bail!("{tool} cannot build even an empty program, so nothing was judged:\n{said}");
        }
        Ok(())
    }

    /// One run of one dialect's compiler, unless it is cancelled.
    fn attempt(
        &self,
        files: &Files,
        toolchain: usize,
        checked: Option<&CheckedBuild>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<BuildResult>> {
        let language = self.source.language;
        let Toolchain { dialect, tool } = &self.source.toolchains[toolchain];
        let top = self.scratch.folder()?.keep();
        let build = top.join("build");
        let mut copies = self.copies(files, toolchain);
        copies[0].1 += checked.map_or("", |checked| checked.appended);
        self.scratch.write_files(&top.join("source"), &copies)?;
        self.scratch.write_files(&build, language.support)?;

        let limits = language.allowance.limits(self.limits, dialect);
        let stack_mb = language.allowance.stack_mb(limits.memory_mb);
        let mut values = memory_values(limits.memory_mb, stack_mb);
        values.set("tool", tool);
        values.set("source", files.name());
        values.set("build", &build);
        values.set("home", &files.home);
        let template = checked.map_or(language.compile, |checked| checked.compile);
        let command = values.fill_words(&template.replace("{flags}", dialect.flags));

        let job = compiler_job(command, &top, &top.join("source").join(files.folder()))?;
        let Some(usage) = job.run(is_cancelled)? else { return Ok(None) };
        let output = read_start(&job.stream(STDOUT), MAX_MESSAGE_BYTES);
        let messages = read_start(&job.stream(STDERR), MAX_MESSAGE_BYTES);
        let complain = |text: String, was_stopped: bool| {
            Ok(Some(Err(Complaint { dialect: dialect.name, text, toolchain, was_stopped })))
        };
        match usage.ending {
            Ending::Status(0) => {}
            Ending::OutOfTime => return complain("the compiler ran out of time".into(), true),
            Ending::OutOfMemory => return complain("the compiler ran out of memory".into(), true),
            Ending::Signal(_) => return complain(messages + "the compiler crashed", false),
            Ending::Status(_) | Ending::TooMuchOutput => {
                return complain(messages + &output, false);
            }
        }

        let name = files.name();
        let stems = [name.rsplit_once('.').map_or("", |(stem, _)| stem), &self.source.stem];
        let compiled = Compiled { tool, output: &output, build: &build, stems };
        let Some(Runtime { program, main_class }) = (language.find_runtime)(&compiled)? else {
            return complain("no class has `public static void main(String[] args)`".into(), true);
        };
        values.set("main", main_class.clone().unwrap_or_default());
        let command = |arguments: &str| -> Vec<OsString> {
            let arguments = values.fill_words(&format!("{} {arguments}", language.runtime_flags));
            [vec![program.clone().into()], arguments].concat()
        };
        let mut environment = environment::for_submission();
        for (name, value) in language.variables {
            environment.push((name.into(), values.fill(value)));
        }
        let built =
            Built { language, dialect: dialect.name, toolchain, warnings: messages, main_class };
        Ok(Some(Ok(Program {
            command: command(language.run),
            host: language.host.map(command),
            sampler: language.sampler.map(command),
            environment,
            limits,
            stack_mb,
            scripts: if language.is_script { copies } else { Vec::new() },
            folder: files.folder().into(),
            built: Some(built),
        })))
    }

    /// The paths and texts of all that a dialect needs in its source folder, the source first.
    fn copies(&self, files: &Files, toolchain: usize) -> Vec<(PathBuf, String)> {
        let mut copies: Vec<(PathBuf, String)> =
            files.all.iter().map(|file| (file.copy.clone(), file.text.clone())).collect();
        if let Some((name, text)) = self.source.toolchains[toolchain].dialect.settings_file {
            copies.push((name.into(), text.into()));
        }
        copies
    }
}

fn memory_values(memory_mb: u64, stack_mb: u64) -> Values {
    let heap_mb = memory_mb.saturating_sub(JVM_MB).max(memory_mb / 4);
    let mut values = Values::default();
    values.set("memory_mb", memory_mb.to_string());
    values.set("heap_mb", heap_mb.to_string());
    values.set("young_mb", (memory_mb / 8).min(32).to_string());
    // Node must notice a full stack before the system does.
    values.set("stack_kb", ((stack_mb - 1) << 10).to_string());
    // Filling a Java stack is slow, so it gets no more than the problem's memory or BOJ's 512 MB.
    let thread_stack_mb = stack_mb.min(512.max(memory_mb / 2)).clamp(64, 1024);
    values.set("thread_stack_mb", thread_stack_mb.to_string());
    values
}

fn compiler_job(command: Vec<OsString>, streams: &Path, folder: &Path) -> anyhow::Result<Job> {
    File::create(streams.join(STDIN))?;
    let mut environment = environment::for_compiler();
    environment.push(("TMPDIR".into(), streams.into()));
    Ok(Job {
        command,
        folder: folder.into(),
        streams: streams.into(),
        answer_file: None,
        limits: COMPILER_LIMITS,
        stack_mb: COMPILER_STACK_MB,
        environment,
    })
}
