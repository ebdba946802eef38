//! Building a source: in one dialect after another, until one succeeds.

use std::iter::successors;
use std::path::Path;

use gridlab_core::Engine;
use gridlab_words::{escape, indented, message, show_path};

use super::compile::{BuildResult, Compilation};
use super::complaint::Complaint;
use super::installation::Installation;
use super::program::Program;
use crate::process::{self, Limits, ScratchDir};
use crate::source::{Files, Place, Source};
use crate::toolchain::{CheckedBuild, DraftKind, Header};

/// Which of a language's checked builds is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Checks {
    /// The first that the toolchain can make.
    Most,
    /// The last, for when the first does not run.
    Fewest,
}

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub source: &'a Source,
    pub scratch: &'a ScratchDir,
    /// The problem's limits, before the language's extra time and memory.
    pub limits: Limits,
    pub is_confined: bool,
    /// The folder in which precompiled headers are kept between rounds.
    pub headers: Option<&'a Path>,
}

impl Builder<'_> {
    /// The program in the first dialect that builds it. A toolchain that is broken is an error.
    ///
    /// `on_first_failure` hears that the first dialect is not the one.
    pub fn build(
        &self,
        engine: &Engine,
        on_first_failure: &dyn Fn(),
    ) -> anyhow::Result<BuildResult> {
        let count = self.source.toolchains.len();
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
        let mut complaint = Complaint::choose(self.source, complaints);
        if !complaint.is_final && complaint.lines(self.source).is_empty() {
            self.check_toolchain(complaint.toolchain)?;
        }
        complaint.odd_space = self.odd_space_to_blame(&complaint)?;
        Ok(Err(complaint))
    }

    /// The program in the dialect after that of `program`, if that one's verdict counts too.
    pub fn build_next(&self, program: &Program) -> anyhow::Result<Option<Program>> {
        let next = program.built.as_ref().map_or(0, |built| built.toolchain + 1);
        if !self.source.language.any_dialect_counts() || next >= self.source.toolchains.len() {
            return Ok(None);
        }
        Ok(self.attempt(&self.source.files, next, None, &|| false)?.and_then(Result::ok))
    }

    /// The checked build, in the dialect of `program` or else in the first, if one can be made.
    pub fn build_checked(
        &self,
        program: Option<&Program>,
        checks: Checks,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<Program>> {
        let toolchain = program.map_or(0, Program::toolchain);
        let builds = successors(self.source.language.checked_build(), |checked| checked.fallback);
        for checked in builds.filter(|build| checks == Checks::Most || build.fallback.is_none()) {
            match self.attempt(&self.source.files, toolchain, Some(checked), is_cancelled)? {
                Some(Err(complaint)) if !complaint.is_final => {}
                result => return Ok(result.and_then(Result::ok)),
            }
        }
        Ok(None)
    }

    /// A build in the first dialect that is quick to make, unless it is cancelled.
    pub fn build_draft(
        &self,
        kind: DraftKind,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<BuildResult>> {
        let draft = Compilation { draft: Some(kind), ..self.compilation(&self.source.files, 0)? };
        draft.run(self.scratch, is_cancelled)
    }

    /// Whether it builds in the first dialect.
    pub fn builds(&self) -> anyhow::Result<bool> {
        Ok(self.attempt(&self.source.files, 0, None, &|| false)?.is_some_and(|built| built.is_ok()))
    }

    /// A program that does nothing, built just as `program` was.
    pub fn build_empty(&self, program: &Program) -> anyhow::Result<Option<Program>> {
        let result = self.attempt(&self.empty_files(), program.toolchain(), None, &|| false)?;
        Ok(result.and_then(Result::ok))
    }

    /// The error for a toolchain that has `said` this of a program that does nothing.
    pub fn broken(&self, tool: &Path, said: &str) -> anyhow::Error {
        let id = if self.is_confined { "tool-broken-confined" } else { "tool-broken" };
        let said = indented(&escape(said.trim()));
        message(id).with("tool", show_path(tool)).with("said", said).into()
    }

    pub fn is_in_first_dialect(program: &Program) -> bool {
        program.built.as_ref().is_some_and(|built| built.toolchain == 0)
    }

    /// Compilers differ in which odd spaces they take, so it takes a build without them to tell.
    fn odd_space_to_blame(&self, complaint: &Complaint) -> anyhow::Result<Option<(Place, char)>> {
        let first_error = |complaint: &Complaint| {
            let error = complaint.errors(self.source).into_iter().next()?;
            Some((error.place?, error.message.to_owned()))
        };
        let Some((place, said)) = first_error(complaint) else { return Ok(None) };
        let Some(suspect) = self.source.files.odd_space_up_to(&place) else { return Ok(None) };
        let cleaned = self.source.files.without_odd_spaces();
        let result = self.attempt(&cleaned, complaint.toolchain, None, &|| false)?;
        let then = result.and_then(Result::err).and_then(|complaint| first_error(&complaint));
        let stays = then.is_some_and(|(now, says)| now.line == place.line && says == said);
        Ok((!stays).then_some(suspect))
    }

    fn check_toolchain(&self, toolchain: usize) -> anyhow::Result<()> {
        match self.attempt(&self.empty_files(), toolchain, None, &|| false)? {
            Some(Err(complaint)) => {
                Err(self.broken(&self.source.toolchains[toolchain].tool, &complaint.text))
            }
            _ => Ok(()),
        }
    }

    fn empty_files(&self) -> Files {
        self.files_of(self.source.language.about().smallest_program)
    }

    /// A source with this text, as if it stood in the place of the user's.
    pub(super) fn files_of(&self, text: &str) -> Files {
        let mut files = Files::of_text(text, self.source.language);
        files.home.clone_from(&self.source.files.home);
        files
    }

    /// What one dialect's compiler makes of these files, unless it is cancelled.
    fn attempt(
        &self,
        files: &Files,
        toolchain: usize,
        checked: Option<&'static CheckedBuild>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<BuildResult>> {
        if toolchain == 0
            && let Some(folder) = self.precompiled_header(checked)
        {
            let result =
                self.compile(files, toolchain, checked, Header::In(&folder), is_cancelled)?;
            // The cache may be damaged, so a complaint counts only if it is made without that.
            if result.as_ref().is_none_or(is_final) {
                return Ok(result);
            }
        }
        self.compile(files, toolchain, checked, Header::None, is_cancelled)
    }

    pub(super) fn compile(
        &self,
        files: &Files,
        toolchain: usize,
        checked: Option<&'static CheckedBuild>,
        header: Header<'_>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<BuildResult>> {
        let compilation = Compilation { checked, header, ..self.compilation(files, toolchain)? };
        compilation.run(self.scratch, is_cancelled)
    }

    /// The usual build of these files.
    fn compilation<'b>(
        &'b self,
        files: &'b Files,
        toolchain: usize,
    ) -> anyhow::Result<Compilation<'b>> {
        let Self { source, scratch, limits, is_confined, .. } = *self;
        let tool = &source.toolchains[toolchain].tool;
        let locate = || Installation::of(tool, &source.language.about().question, scratch);
        Ok(Compilation {
            source,
            files,
            toolchain,
            checked: None,
            header: Header::None,
            draft: None,
            limits,
            installation: is_confined.then(locate).transpose()?,
        })
    }
}

/// Whether no other try is worth making.
fn is_final(result: &BuildResult) -> bool {
    result.as_ref().err().is_none_or(|complaint| complaint.is_final)
}
