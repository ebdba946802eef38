//! Building a source: in one dialect after another, until one succeeds.

use std::cmp::Reverse;

use anyhow::bail;
use gridlab_core::Engine;

use super::columns::CheckedBuild;
use super::compile::{BuildResult, Compilation, Complaint};
use super::files::Files;
use super::program::Program;
use super::source::Source;
use crate::messages::message;
use crate::process::{self, Limits, ScratchDir};
use crate::text::{escape, indented, show_path};

#[derive(Clone, Copy)]
pub(crate) struct Builder<'a> {
    pub(crate) source: &'a Source,
    pub(crate) scratch: &'a ScratchDir,
    /// The problem's limits, before the language's extra time and memory.
    pub(crate) limits: Limits,
}

impl Builder<'_> {
    /// The program in the first dialect that builds it. A toolchain that is broken is an error.
    ///
    /// `on_first_failure` hears that the first dialect is not the one.
    pub(crate) fn build(
        &self,
        engine: &Engine,
        on_first_failure: &dyn Fn(),
    ) -> anyhow::Result<BuildResult> {
        let count = self.source.toolchains.len();
        let is_final =
            |result: &BuildResult| result.as_ref().err().is_none_or(|complaint| complaint.is_final);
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
        if !complaint.is_final && self.own_errors(&complaint).is_empty() {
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
            let tool = show_path(&self.source.toolchains[toolchain].tool);
            let said = indented(&escape(complaint.text.trim()));
            bail!(message("tool-broken").with("tool", tool).with("said", said));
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
        let compilation =
            Compilation { source: self.source, files, toolchain, checked, limits: self.limits };
        compilation.run(self.scratch, is_cancelled)
    }
}
