//! One run of one dialect's compiler, in a folder of its own.
//!
//! ```text
//! TOP/source   the copies of the user's files
//! TOP/build    our support files, and what the compiler makes
//! ```

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::columns::{CheckedBuild, Compiled, Runtime};
use super::complaint::Complaint;
use super::files::Files;
use super::messages::pattern;
use super::program::{Built, Program};
use super::source::{Source, Toolchain};
use super::template::Values;
use super::{environment, system};
use crate::messages::message;
use crate::process::{Ending, Job, Limits, STDERR, STDIN, STDOUT, ScratchDir, read_start};

pub(super) const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory_mb: 4096 };
pub(super) const COMPILER_STACK_MB: u64 = 64;
/// A 32-bit program has room for no more.
const MAX_LINKED_STACK_MB: u64 = 512;
const MAX_MESSAGE_BYTES: u64 = 128 << 10;
/// What the Java virtual machine holds beside its heap.
const JVM_MB: u64 = 72;

pub(super) type BuildResult = Result<Program, Complaint>;

pub(super) struct Compilation<'a> {
    pub(super) source: &'a Source,
    /// The source's own files, or a program of ours in the same language.
    pub(super) files: &'a Files,
    /// The dialect's place among those installed.
    pub(super) toolchain: usize,
    pub(super) checked: Option<&'static CheckedBuild>,
    /// The problem's limits, before the language's extra time and memory.
    pub(super) limits: Limits,
}

impl Compilation<'_> {
    /// The program or the complaint, unless it is cancelled.
    pub(super) fn run(
        &self,
        scratch: &ScratchDir,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<BuildResult>> {
        let language = self.source.language;
        let top = scratch.folder()?.keep();
        let build = top.join("build");
        scratch.write_files(&top, &[(STDIN, "")])?;
        scratch.write_files(&top.join("source"), &self.copies())?;
        scratch.write_files(&build, language.support)?;
        if let Some(checked) = self.checked {
            scratch.write_files(&build, checked.support)?;
        }

        let program = build.join("main").with_extension(EXE_EXTENSION);
        let mut values = self.values();
        values.set("build", &build);
        values.set("program", &program);
        let job = self.job(&values, top);
        let Some(usage) = job.run(is_cancelled)? else { return Ok(None) };
        let output = read_start(&job.stream(STDOUT), MAX_MESSAGE_BYTES);
        let messages = read_start(&job.stream(STDERR), MAX_MESSAGE_BYTES);
        if usage.ending != Ending::Status(0) {
            return Ok(Some(Err(match usage.ending {
                Ending::OutOfTime => self.dead_end("compiler-out-of-time"),
                Ending::OutOfMemory => self.dead_end("compiler-out-of-memory"),
                Ending::Crash(_) => Complaint {
                    reason: Some(message("compiler-crashed")),
                    ..self.complaint(messages)
                },
                _ => self.complaint(messages + &output),
            })));
        }

        let name = self.files.name();
        let compiled = Compiled {
            tool: &self.toolchain().tool,
            output: &output,
            build: &build,
            program: &program,
            stems: [name.rsplit_once('.').map_or("", |(stem, _)| stem), &self.source.stem],
        };
        Ok(Some(match (language.find_runtime)(&compiled)? {
            Some(runtime) => Ok(self.program(runtime, values, messages)),
            None => Err(self.dead_end("compiled-without-main")),
        }))
    }

    fn toolchain(&self) -> &Toolchain {
        &self.source.toolchains[self.toolchain]
    }

    fn program_limits(&self) -> Limits {
        let allowance = &self.source.language.allowance;
        allowance.limits(self.limits, self.toolchain().dialect, self.source.slower())
    }

    fn stack_mb(&self) -> u64 {
        self.source.language.allowance.stack_mb(self.program_limits().memory_mb)
    }

    /// The paths and bytes of all that goes in the source folder.
    fn copies(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let mut copies = Vec::new();
        for file in &self.files.all {
            copies.push((file.copy.clone(), file.bytes().to_vec()));
        }
        if let Some(checked) = self.checked {
            let (_, source) = &mut copies[0];
            source.extend(checked.appended.bytes());
        }
        if let Some((name, text)) = self.toolchain().dialect.settings_file {
            copies.push((name.into(), text.into()));
        }
        copies
    }

    fn values(&self) -> Values {
        let mut values = Values::default();
        values.set_words("flags", self.toolchain().dialect.flags);
        values.set_words("system", self.source.language.system_flags);
        values.set("tool", &self.toolchain().tool);
        values.set("source", self.files.name());
        values.set("home", dunce::simplified(self.files.search_folder()));

        let memory_mb = self.program_limits().memory_mb;
        let heap_mb = memory_mb.saturating_sub(JVM_MB).max(memory_mb / 4);
        values.set("memory_mb", memory_mb.to_string());
        values.set("heap_mb", heap_mb.to_string());
        values.set("young_mb", (memory_mb / 8).min(32).to_string());
        values.set("stack_bytes", (self.stack_mb().min(MAX_LINKED_STACK_MB) << 20).to_string());
        // Node must notice a full stack before the system does.
        values.set("stack_kb", ((self.stack_mb() - 1) * 1024).to_string());
        // Filling a Java stack is slow, so it gets no more than the problem's memory or BOJ's 512 MB.
        let thread_stack_mb = self.stack_mb().min(self.limits.memory_mb.max(512));
        values.set("thread_stack_mb", thread_stack_mb.clamp(64, 1024).to_string());
        values
    }

    fn job(&self, values: &Values, top: PathBuf) -> Job {
        let template = self.checked.map_or(self.source.language.compile, |checked| checked.compile);
        let mut environment = environment::for_compiler();
        for (name, value) in system::COMPILER_VARIABLES {
            environment.push((name.into(), values.fill(value)));
        }
        Job {
            command: values.fill_words(template),
            folder: top.join("source").join(self.files.folder()).into(),
            streams: top.into(),
            answer_file: None,
            limits: COMPILER_LIMITS,
            stack_mb: COMPILER_STACK_MB,
            preload: None,
            environment,
        }
    }

    fn complaint(&self, text: String) -> Complaint {
        Complaint {
            dialect: self.toolchain().dialect.name,
            text,
            reason: None,
            odd_space: None,
            toolchain: self.toolchain,
            is_final: false,
        }
    }

    /// A complaint that another dialect would not cure.
    fn dead_end(&self, reason: &'static str) -> Complaint {
        Complaint { reason: Some(message(reason)), is_final: true, ..self.complaint(String::new()) }
    }

    fn program(&self, runtime: Runtime, mut values: Values, warnings: String) -> Program {
        let language = self.source.language;
        values.set("main", runtime.main_class.clone().unwrap_or_default());
        let command = |arguments: &str| {
            let mut words: Vec<OsString> = vec![runtime.program.clone().into()];
            words.extend(values.fill_words(language.runtime_flags));
            words.extend(values.fill_words(arguments));
            words
        };
        let mut environment = environment::for_submission();
        for (name, value) in language.variables {
            environment.push((name.into(), values.fill(value)));
        }
        let outlives_run = language
            .outlives_run
            .map(pattern)
            .is_some_and(|outlives| self.files.texts().any(|(_, text)| outlives.is_match(text)));
        Program {
            command: command(language.run),
            host: language.host.filter(|_| !outlives_run).map(command),
            sampler: language.sampler.map(command),
            environment,
            limits: self.program_limits(),
            stack_mb: self.stack_mb(),
            preload: None,
            scripts: if language.is_script { self.copies() } else { Vec::new() },
            folder: self.files.folder().into(),
            built: Some(Built {
                language,
                dialect: self.toolchain().dialect.name,
                toolchain: self.toolchain,
                checked: self.checked,
                warnings,
                main_class: runtime.main_class,
            }),
        }
    }
}
