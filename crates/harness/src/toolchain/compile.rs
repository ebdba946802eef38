//! One run of one dialect's compiler, in a folder of its own.
//!
//! ```text
//! TOP/source   the copies of the user's files
//! TOP/build    our support files, and what the compiler makes
//! ```

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::columns::{CheckedBuild, Compiled, Runtime};
use super::complaint::Complaint;
use super::files::{Files, relative_path};
use super::installation::Installation;
use super::messages::pattern;
use super::program::{Built, Program};
use super::source::{Source, Toolchain};
use super::template::Values;
use super::{environment, system};
use crate::messages::message;
use crate::process::{Ending, Job, Limits, STDERR, STDIN, STDOUT, ScratchDir, read_start};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_mb: 4096 };
const COMPILER_STACK_MB: u64 = 64;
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
    /// With this, the compiler and the program are confined to it.
    pub(super) installation: Option<&'a Installation>,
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
        values.set("home", top.join("source").join(self.files.folder()));
        let job = self.job(&values, &top);
        let Some(usage) = job.run(is_cancelled)? else { return Ok(None) };
        let output = read_start(&job.stream(STDOUT), MAX_MESSAGE_BYTES);
        let messages = read_start(&job.stream(STDERR), MAX_MESSAGE_BYTES);
        if usage.ending != Ending::Status(0) {
            return Ok(Some(Err(match usage.ending {
                Ending::OutOfTime => self.dead_end("compiler-out-of-time"),
                Ending::OutOfMemory => self.dead_end("compiler-out-of-memory"),
                Ending::FolderFull => self.dead_end("compiler-out-of-room"),
                Ending::Crash(_) => Complaint {
                    reason: Some(message("compiler-crashed")),
                    ..self.complaint(messages)
                },
                _ => self.complaint(messages + &output),
            })));
        }

        let name = self.files.name();
        let compiled = Compiled {
            tool: self.tool(),
            bin: self.installation.and_then(|installation| installation.bin.as_deref()),
            output: &output,
            build: &build,
            program: &program,
            stems: [name.rsplit_once('.').map_or("", |(stem, _)| stem), &self.source.stem],
        };
        Ok(Some(match (language.find_runtime)(&compiled)? {
            Some(runtime) => Ok(self.program(runtime, values, messages, &top)),
            None => Err(self.dead_end("compiled-without-main")),
        }))
    }

    fn toolchain(&self) -> &Toolchain {
        &self.source.toolchains[self.toolchain]
    }

    fn tool(&self) -> &Path {
        self.installation.map_or(&self.toolchain().tool, |installation| &installation.tool)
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
        values.set("tool", self.tool());
        values.set("source", self.files.name());
        // With `./` before it, no file's name can pass for an option.
        let from_home = |copy: &Path| Path::new(".").join(relative_path(self.files.folder(), copy));
        let helpers = self.files.all[1..].iter().map(|file| from_home(&file.copy).into());
        values.set_list("sources", [self.files.name().into()].into_iter().chain(helpers).collect());
        values
            .set("packages", self.files.packages.as_deref().map_or("".as_ref(), dunce::simplified));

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

    fn job(&self, values: &Values, top: &Path) -> Job {
        let template = self.checked.map_or(self.source.language.compile, |checked| checked.compile);
        let mut environment = environment::for_compiler();
        let mut confinement = None;
        if let Some(installation) = self.installation {
            let allowed = confinement.insert(installation.for_compiler());
            allowed.hide(&self.files.home);
            environment = environment::for_confined();
            environment.push(("PATH".into(), installation.path_within(allowed)));
        }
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
            confinement,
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

    fn program(
        &self,
        runtime: Runtime,
        mut values: Values,
        warnings: String,
        top: &Path,
    ) -> Program {
        let language = self.source.language;
        values.set("main", runtime.main_class.clone().unwrap_or_default());
        let command = |arguments: &str| {
            let mut words: Vec<OsString> = vec![runtime.program.clone().into()];
            words.extend(values.fill_words(language.runtime_flags));
            words.extend(values.fill_words(arguments));
            words
        };
        let mut environment = environment::for_submission();
        let mut confinement = None;
        if let Some(installation) = self.installation {
            let allowed = confinement
                .insert(installation.for_program(&runtime.program, self.checked.is_some()));
            allowed.hide(&self.files.home);
            allowed.allow(top);
            self.files.packages.iter().for_each(|packages| allowed.allow(packages));
            environment = environment::for_confined();
        }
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
            confinement,
            scripts: self.copies().into_iter().take(language.scripts).collect(),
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

/// Runs a tool on none of the user's code, in `folder`, and says whether it has succeeded.
pub(super) fn run_own_command(
    scratch: &ScratchDir,
    folder: &Path,
    tool: &Path,
    arguments: &[&str],
) -> anyhow::Result<bool> {
    scratch.write_files(folder, &[(STDIN, "")])?;
    let mut environment = environment::for_compiler();
    environment.push(("TMPDIR".into(), folder.into()));
    let job = Job {
        command: [tool.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect(),
        folder: folder.into(),
        streams: folder.into(),
        answer_file: None,
        limits: COMPILER_LIMITS,
        stack_mb: COMPILER_STACK_MB,
        preload: None,
        confinement: None,
        environment,
    };
    Ok(job.run(&|| false)?.is_some_and(|usage| usage.ending == Ending::Status(0)))
}
