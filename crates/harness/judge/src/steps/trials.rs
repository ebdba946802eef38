//! Trying edited forms of a rejected source: in drafts, and at last as any source is judged.

use std::time::Instant;

use gridlab_core::Engine;
use gridlab_exec::process::ScratchDir;
use gridlab_exec::{DraftKind, Program, Source, pattern};
use gridlab_problem::suite::Test;

use super::attempts::{self, Tests};
use super::finding::Finding;
use super::judge::Judge;
use super::round::Round;
use crate::diagnosis::{self, Diagnostic, Kind};
use crate::runner::{Budget, Draft, TimeIsUp};

pub struct Trials<'a> {
    judge: &'a Judge,
    pub engine: &'a Engine,
    source: Source,
    /// The dialect in which it was judged.
    dialect: &'a str,
    kind: DraftKind,
    scratch: ScratchDir,
    budget: Budget,
}

/// What the judge says of an edited source.
pub enum Proof {
    /// It is accepted, with these warnings.
    Accepted(Vec<Diagnostic>),
    Fails(Test),
    /// It does not build, or the time was up.
    None,
}

impl<'a> Trials<'a> {
    /// The `source` has been rejected with this `finding`. No run goes on after `end`.
    pub fn new(
        judge: &'a Judge,
        engine: &'a Engine,
        source: &Source,
        finding: &Finding,
        end: Instant,
    ) -> anyhow::Result<Self> {
        let scratch = ScratchDir::new()?;
        let source = judge.without_needless_helpers(source, &scratch)?;
        let dialect = finding.summary.dialect.unwrap_or_default();
        // A draft's memory is laid out differently, so an overrun might do no harm there.
        let has_overrun =
            finding.diagnosis.definite_cause().is_some_and(|cause| cause.kind == Kind::OutOfBounds);
        let kind = if has_overrun { DraftKind::Strict } else { DraftKind::Plain };
        Ok(Self { judge, engine, source, dialect, kind, scratch, budget: Budget::until(end) })
    }

    /// A draft of this text or else the lines of its errors, unless it is cancelled.
    pub fn draft(
        &self,
        text: &str,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<Result<Draft<'_>, Vec<usize>>>> {
        let source = self.source.saved_as(text.as_bytes()).only_in(self.dialect);
        let setting = self.judge.setting(&self.scratch, self.engine, &self.budget);
        let built =
            self.judge.builder(&source, &self.scratch).build_draft(self.kind, is_cancelled)?;
        Ok(built.map(|built| match built {
            Ok(program) => Ok(Draft::new(program, setting.with_files_named_in(text))),
            Err(complaint) => {
                Err([complaint.lines(&source), lines_using_macros(&complaint.text)].concat())
            }
        }))
    }

    /// Builds a source of these bytes and runs the whole suite, the `suspect` first.
    pub fn prove(&self, bytes: &[u8], suspect: Option<&Test>) -> anyhow::Result<Proof> {
        let Self { judge, engine, scratch, budget, .. } = self;
        let source = self.source.saved_as(bytes);
        let tests =
            Tests { all: judge.suite()?, suspect, has_deadline: false, tiny: &|| judge.tiny() };
        let run = |round: &Round<'_>, program: Program| {
            let setting = judge.setting(scratch, engine, budget);
            let attempt = attempts::best(program, round.builder, setting, &tests)?;
            if let Some(failure) = &attempt.results.failure {
                return Ok(Proof::Fails(failure.test.clone()));
            }
            let diagnosis = round.with_evidence(&attempt, &tests, diagnosis::diagnose_accepted)?;
            Ok(Proof::Accepted(diagnosis.diagnostics))
        };
        match judge.build_and_run(judge.builder(&source, scratch), engine, run) {
            Err(error) if error.is::<TimeIsUp>() => Ok(Proof::None),
            outcome => Ok(outcome?.unwrap_or(Proof::None)),
        }
    }
}

/// GCC puts an error inside a macro at the macro's own line, and gives the line that has used it in a note.
fn lines_using_macros(complaint: &str) -> Vec<usize> {
    let note = pattern(r":(\d+):\d+: note: in expansion of macro");
    note.captures_iter(complaint).filter_map(|found| found[1].parse().ok()).collect()
}
