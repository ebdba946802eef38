//! The one step of a counterexample that is worth drawing.

use gridlab_judge::{Failure, Finding, Verdict};
use gridlab_picture::{Replay, text};
use gridlab_problem::suite::first_failing_model;

use super::parts::Lines;

pub(crate) struct Sketch {
    pub(crate) replay: Replay,
    /// `None` is the final picture.
    pub(crate) step: Option<usize>,
    pub(crate) mistake: Option<&'static str>,
}

impl Sketch {
    /// A picture helps only with a fault in the program's logic.
    pub(crate) fn of(finding: &Finding) -> Option<Self> {
        let is_named = !finding.mistake_names().is_empty();
        let is_in_logic = finding.summary.verdict == Verdict::WrongAnswer
            && (is_named || finding.diagnosis.definite_cause().is_none());
        finding.failure.as_ref().filter(|_| is_in_logic).map(Self::of_failure)
    }

    /// The right run beside the program's mistake if the counterexample shows one, or else alone.
    fn of_failure(failure: &Failure) -> Self {
        let test = &failure.counterexample.test;
        for found in &failure.behaves_like {
            if let Some(model) = first_failing_model(found.mistake, &test.case) {
                let replay = Replay::beside(&test.case, &model);
                return Self {
                    step: replay.default_step(),
                    replay,
                    mistake: Some(found.mistake.name),
                };
            }
        }
        let replay = Replay::right(&test.case);
        Self { step: replay.key_step(), replay, mistake: None }
    }

    /// Its grids in the fullest form that fits, or nothing.
    pub(super) fn draw(&self, width: usize, height: usize) -> Lines {
        text::grids(&self.replay.frame(self.step), width, height).unwrap_or_default()
    }
}
