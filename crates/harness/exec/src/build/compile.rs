//! One run of one dialect's compiler, in a folder of its own.
//!
//! ```text
//! TOP/source   the copies of the user's files
//! TOP/build    our support files, and what the compiler makes
//! ```

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gridlab_words::message;

use super::complaint::Complaint;
use super::environment;
use super::installation::Installation;
use super::program::{Built, Program};
use crate::process::{Ending, Job, Limits, STDERR, STDIN, STDOUT, ScratchDir, read_start};
use crate::source::{Files, Source, Toolchain};
use crate::toolchain::{Build, CheckedBuild, DraftKind, Header, Launch};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_mb: 4096 };
const COMPILER_STACK_MB: u64 = 64;
const MAX_MESSAGE_BYTES: u64 = 128 << 10;
/// A draft may hold a thousand edits that do not compile.
const MAX_DRAFT_MESSAGE_BYTES: u64 = 2 << 20;

pub(super) type BuildResult = Result<Program, Complaint>;

pub(super) struct Compilation<'a> {
    pub(super) source: &'a Source,
    /// The source's own files, or a program of ours in the same language.
    pub(super) files: &'a Files,
    /// The dialect's place among those installed.
    pub(super) toolchain: usize,
    pub(super) checked: Option<&'static CheckedBuild>,
    pub(super) header: Header<'a>,
    pub(super) draft: Option<DraftKind>,
    /// The problem's limits, before the language's extra time and memory.
    pub(super) limits: Limits,
    /// With this, the compiler and the program are confined to it.
    pub(super) installation: Option<Arc<Installation>>,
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
        let folder = top.join("build");
        scratch.write_files(&top, &[(STDIN, "")])?;
        scratch.write_files(&top.join("source"), &self.copies())?;
        scratch.write_files(&folder, language.about().support)?;
        if let Some(checked) = self.checked {
            scratch.write_files(&folder, checked.support)?;
        }

        let memory_mb = self.program_limits().memory_mb;
        let build = Build {
            tool: self
                .installation
                .as_ref()
                .map_or(&self.toolchain().tool, |installation| &installation.tool),
            dialect: self.toolchain().dialect,
            bin: self.installation.as_ref().and_then(|installation| installation.bin.as_deref()),
            files: self.files,
            stem: &self.source.stem,
            home: &top.join("source").join(self.files.folder()),
            folder: &folder,
            problem_mb: self.limits.memory_mb,
            memory_mb,
            stack_mb: language.about().allowance.stack_mb(memory_mb),
            header: self.header,
            draft: self.draft,
        };
        let job = self.job(&build, &top);
        let Some(usage) = job.run(is_cancelled)? else { return Ok(None) };
        let output = read_start(&job.stream(STDOUT), MAX_MESSAGE_BYTES);
        let max_bytes =
            if self.draft.is_some() { MAX_DRAFT_MESSAGE_BYTES } else { MAX_MESSAGE_BYTES };
        let messages = read_start(&job.stream(STDERR), max_bytes);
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

        Ok(Some(match language.launch(&build, &output)? {
            Some(launch) => Ok(self.program(launch, build.stack_mb, messages, &top)),
            None => Err(self.dead_end("compiled-without-main")),
        }))
    }

    fn toolchain(&self) -> &Toolchain {
        &self.source.toolchains[self.toolchain]
    }

    fn program_limits(&self) -> Limits {
        let allowance = &self.source.language.about().allowance;
        allowance.limits(self.limits, self.toolchain().dialect, self.source.slower())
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

    fn job(&self, build: &Build<'_>, top: &Path) -> Job {
        let command = match self.checked {
            Some(checked) => (checked.compile)(build),
            None => self.source.language.compile(build),
        };
        let mut environment = environment::for_compiler();
        let mut confinement = None;
        if let Some(installation) = &self.installation {
            let allowed = confinement.insert(installation.for_compiler());
            allowed.hide(&self.files.home);
            if let Header::In(folder) = self.header {
                allowed.allow(folder);
            }
            environment = environment::for_confined();
            environment.push(("PATH".into(), installation.path_within(allowed)));
        }
        environment.extend(environment::for_build(build));
        Job {
            command: command.0,
            folder: build.home.into(),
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

    fn program(&self, launch: Launch, stack_mb: u64, warnings: String, top: &Path) -> Program {
        let Launch { command, starts_slowly, host, sampler, variables, scripts, objections } =
            launch;
        let mut environment = environment::for_submission();
        let mut confinement = None;
        if let Some(installation) = &self.installation {
            let allowed = confinement
                .insert(installation.for_program(command.0[0].as_ref(), self.checked.is_some()));
            allowed.hide(&self.files.home);
            allowed.allow(top);
            self.files.packages.iter().for_each(|packages| allowed.allow(packages));
            environment = environment::for_confined();
        }
        environment.extend(variables.into_iter().map(|(name, value)| (name.into(), value)));
        Program {
            command: command.0,
            sampler: sampler.map(|words| words.0),
            environment,
            limits: self.program_limits(),
            stack_mb,
            preload: None,
            confinement,
            scripts: self.copies().into_iter().take(scripts).collect(),
            folder: self.files.folder().into(),
            built: Some(Built {
                language: self.source.language,
                dialect: self.toolchain().dialect.name,
                toolchain: self.toolchain,
                checked: self.checked,
                warnings,
                objections,
                starts_slowly,
                host,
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
