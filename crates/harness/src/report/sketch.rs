//! The one step of a counterexample that is worth drawing.

use super::parts::Lines;
use crate::judge::Failure;
use crate::picture::{Replay, text};
use crate::problem::{Explained, Judged};
use crate::suite::first_failing_variant;

pub(super) struct Sketch {
    replay: Replay,
    /// `None` is the final picture.
    pub(super) step: Option<usize>,
    pub(super) mistake: Option<&'static str>,
}

impl Sketch {
    /// The right run beside the program's mistake if the counterexample shows one, or else alone.
    pub(super) fn of<P: Judged + Explained>(failure: &Failure<P>) -> Self {
        let test = &failure.counterexample.test;
        for found in failure.behaves_like.iter().filter(|found| found.is_shown) {
            if let Some(variant) =
                first_failing_variant::<P>(found.mistake, &test.case, test.format)
            {
                let replay = Replay::beside::<P>(&test.case, found.mistake, variant);
                return Self {
                    step: replay.default_step(),
                    replay,
                    mistake: Some(found.mistake.name),
                };
            }
        }
        let replay = Replay::right::<P>(&test.case);
        Self { step: replay.key_step(), replay, mistake: None }
    }

    /// Its grids in the fullest form that fits, or nothing.
    pub(super) fn draw(&self, width: usize, height: usize) -> Lines {
        text::grids(&self.replay.frame(self.step), width, height).unwrap_or_default()
    }
}
