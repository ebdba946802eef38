//! A program that is ready to run.

use std::ffi::OsString;
use std::path::PathBuf;

use super::environment::Environment;
use super::fork;
use crate::languages::LANGUAGES;
use crate::languages::python::UNBUFFERED;
use crate::process::{Confinement, Limits, ScratchDir};
use crate::toolchain::{Allowance, CheckedBuild, Host, Language, Objection};

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    /// Runs it and prints its stack every `GRIDLAB_SAMPLE_MS`.
    pub sampler: Option<Vec<OsString>>,
    pub environment: Environment,
    pub limits: Limits,
    pub stack_mb: u64,
    /// The library that makes a host of a compiled program.
    pub preload: Option<PathBuf>,
    pub confinement: Option<Confinement>,
    /// The paths and bytes of the files that each run needs.
    pub scripts: Vec<(PathBuf, Vec<u8>)>,
    /// The folder among those paths in which it runs.
    pub folder: PathBuf,
    /// A command has none.
    pub built: Option<Built>,
}

/// How a program was built from a source.
#[derive(Clone)]
pub struct Built {
    pub(super) language: &'static dyn Language,
    pub dialect: &'static str,
    /// The dialect's place among those installed.
    pub(super) toolchain: usize,
    /// Which checked build it is, if any.
    pub checked: Option<&'static CheckedBuild>,
    pub warnings: String,
    pub objections: Vec<Objection>,
    pub(super) starts_slowly: bool,
    pub(super) host: Option<Host>,
}

impl Built {
    /// With no host, and nothing that the compiler or a judge has against it.
    pub fn plain(language: &'static dyn Language, dialect: &'static str) -> Self {
        Self {
            language,
            dialect,
            toolchain: 0,
            checked: None,
            warnings: String::new(),
            objections: Vec::new(),
            starts_slowly: false,
            host: None,
        }
    }
}

impl Program {
    /// A command, with no variables and all the user's rights.
    pub fn plain(command: Vec<OsString>, limits: Limits) -> Self {
        Self {
            command,
            sampler: None,
            environment: Vec::new(),
            limits,
            stack_mb: Allowance::NATIVE.stack_mb(limits.memory_mb),
            preload: None,
            confinement: None,
            scripts: Vec::new(),
            folder: PathBuf::new(),
            built: None,
        }
    }

    pub fn dialect(&self) -> Option<&'static str> {
        self.built.as_ref().map(|built| built.dialect)
    }

    /// Its dialect's place among those installed, or the first place for a command.
    pub(super) fn toolchain(&self) -> usize {
        self.built.as_ref().map_or(0, |built| built.toolchain)
    }

    /// Whether a run has to start a virtual machine.
    pub fn starts_slowly(&self) -> bool {
        self.built.as_ref().is_some_and(|built| built.starts_slowly)
    }

    /// The form of it that runs on many inputs, if there is one.
    pub fn hosted(&self, scratch: &ScratchDir) -> Option<Self> {
        let mut hosted = self.clone();
        match self.built.as_ref()?.host.as_ref()? {
            Host::Command(words) => hosted.command.clone_from(&words.0),
            Host::Fork => {
                hosted.load_our_library(scratch)?;
                // Otherwise every child would look up the library's functions again.
                hosted.set_variable("LD_BIND_NOW", "1");
            }
        }
        Some(hosted)
    }

    /// The form of it that holds back no line of its output, as far as that can be had.
    pub fn unbuffered(&self, scratch: &ScratchDir) -> Self {
        let mut unbuffered = self.clone();
        let (name, value) = UNBUFFERED;
        unbuffered.set_variable(name, value);
        if self.built.as_ref().is_some_and(|built| matches!(built.host, Some(Host::Fork))) {
            unbuffered.load_our_library(scratch);
        }
        unbuffered
    }

    fn load_our_library(&mut self, scratch: &ScratchDir) -> Option<()> {
        let library = fork::library(scratch)?;
        if let Some(confinement) = &mut self.confinement {
            confinement.allow(&library);
        }
        self.preload = Some(library);
        Some(())
    }

    /// The languages that it may be in. A command may be in any.
    pub fn languages(&self) -> Vec<&'static dyn Language> {
        self.built.as_ref().map_or(LANGUAGES.to_vec(), |built| vec![built.language])
    }

    /// Whether its runtime reports that it was refused memory, which it then never held.
    pub fn says_out_of_memory(&self, errors: &str) -> bool {
        let languages = self.languages();
        !errors.is_empty()
            && languages.iter().any(|each| each.about().errors.says_out_of_memory(errors))
    }

    pub fn set_variable(&mut self, name: &str, value: impl Into<OsString>) {
        self.environment.push((name.into(), value.into()));
    }
}
