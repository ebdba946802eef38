//! The one step of a counterexample that is worth drawing.

use gridlab_judge::{Failure, Finding, Kind, Verdict};
use gridlab_picture::{Replay, text};
use gridlab_problem::suite::first_failing_model;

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
        let failure = finding.failure.as_ref()?;
        let is_past_extra_text = failure.counterexample.result.whole_output.is_some();
        let cause = finding.diagnosis.definite_cause();
        let has_other_cause =
            cause.is_some_and(|cause| cause.kind != Kind::ExtraOutput || !is_past_extra_text);
        let is_in_logic =
            finding.summary.verdict == Verdict::WrongAnswer && (is_named || !has_other_cause);
        is_in_logic.then(|| Self::of_failure(failure))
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
    pub(super) fn draw(&self, width: usize, height: usize) -> Option<text::Miniature> {
        text::miniature(&self.replay.frame(self.step), width, height)
    }
}
