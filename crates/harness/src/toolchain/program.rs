//! A program that is ready to run.

use std::ffi::OsString;
use std::path::PathBuf;

use super::columns::{CheckedBuild, Language};
use super::environment::Environment;
use super::fork;
use super::table::LANGUAGES;
use crate::process::{Confinement, Limits, ScratchDir};

#[derive(Clone)]
pub(crate) struct Program {
    pub(crate) command: Vec<OsString>,
    /// Runs it on many inputs in one process, if it starts slowly and can be run so.
    pub(super) host: Option<Vec<OsString>>,
    /// Runs it and prints its stack every `GRIDLAB_SAMPLE_MS`.
    pub(crate) sampler: Option<Vec<OsString>>,
    pub(crate) environment: Environment,
    pub(crate) limits: Limits,
    pub(crate) stack_mb: u64,
    /// The library that makes a host of a compiled program.
    pub(crate) preload: Option<PathBuf>,
    pub(crate) confinement: Option<Confinement>,
    /// The paths and bytes of the files that each run needs.
    pub(crate) scripts: Vec<(PathBuf, Vec<u8>)>,
    /// The folder among those paths in which it runs.
    pub(crate) folder: PathBuf,
    /// A command has none.
    pub(crate) built: Option<Built>,
}

/// How a program was built from a source.
#[derive(Clone)]
pub(crate) struct Built {
    pub(super) language: &'static Language,
    pub(crate) dialect: &'static str,
    /// The dialect's place among those installed.
    pub(super) toolchain: usize,
    /// Which checked build it is, if any.
    pub(crate) checked: Option<&'static CheckedBuild>,
    pub(crate) warnings: String,
    pub(crate) main_class: Option<String>,
}

impl Program {
    pub(crate) fn dialect(&self) -> Option<&'static str> {
        self.built.as_ref().map(|built| built.dialect)
    }

    /// Its dialect's place among those installed, or the first place for a command.
    pub(super) fn toolchain(&self) -> usize {
        self.built.as_ref().map_or(0, |built| built.toolchain)
    }

    /// Whether a run has to start a virtual machine.
    pub(crate) fn starts_slowly(&self) -> bool {
        self.built.as_ref().is_some_and(|built| built.language.host.is_some())
    }

    /// The form of it that runs on many inputs, if there is one.
    pub(crate) fn hosted(&self, scratch: &ScratchDir) -> Option<Self> {
        let mut hosted = self.clone();
        if self.built.as_ref()?.language.can_be_forked {
            let library = fork::build_library(scratch)?;
            if let Some(confinement) = &mut hosted.confinement {
                confinement.allow(&library);
            }
            hosted.preload = Some(library);
            // Otherwise every child would look up the library's functions again.
            hosted.set_variable("LD_BIND_NOW", "1");
        } else {
            hosted.command = self.host.clone()?;
        }
        Some(hosted)
    }

    /// The languages that it may be in. A command may be in any.
    pub(crate) fn languages(&self) -> Vec<&'static Language> {
        self.built.as_ref().map_or(LANGUAGES.to_vec(), |built| vec![built.language])
    }

    /// Whether its runtime reports that it was refused memory, which it then never held.
    pub(crate) fn says_out_of_memory(&self, errors: &str) -> bool {
        let languages = self.languages();
        !errors.is_empty() && languages.iter().any(|each| each.errors.says_out_of_memory(errors))
    }

    pub(crate) fn set_variable(&mut self, name: &str, value: impl Into<OsString>) {
        self.environment.push((name.into(), value.into()));
    }
}
