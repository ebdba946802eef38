//! What comes of a run.

use std::time::Duration;

use gridlab_problem::suite::Test;
use gridlab_words::tokens;

use super::answer::AnswerPlace;
use crate::verdict::Verdict;

/// What came of running a program on one test.
#[derive(Clone, Debug)]
pub struct RunResult {
    pub verdict: Verdict,
    pub time: Duration,
    pub peak_bytes: u64,
    /// Whether it had a process of its own. If not, a failure needs confirming, and the time and
    /// memory say little.
    pub is_fresh: bool,
    /// Whether it ended by itself, though after its time limit.
    pub has_ended_late: bool,
    /// Whether it was stopped for the size of the files that it wrote.
    pub has_filled_folder: bool,
    pub output: String,
    /// If `output` is only the answer, all that it was taken from.
    pub whole_output: Option<String>,
    /// Its standard error, shortened if it is long.
    pub errors: String,
    /// The signal or the status, if it crashed.
    pub crash: Option<String>,
    /// If it printed nothing, a file that it wrote instead.
    pub stray_file: Option<String>,
    /// It is kept only for a run that the learner will read.
    pub printed: Option<Printed>,
}

/// All that a run has written.
#[derive(Clone, Debug)]
pub struct Printed {
    pub output: String,
    pub errors: String,
    /// The name and the text of the edition's output file, if it has written that.
    pub file: Option<(&'static str, String)>,
    /// Whether it was stopped, and had written so much that the middle is left out.
    pub is_cut: bool,
}

/// A test, and a program's result on it.
#[derive(Clone)]
pub struct Observation {
    pub test: Test,
    pub result: RunResult,
}

impl RunResult {
    /// A result with nothing but a verdict.
    pub fn bare(verdict: Verdict) -> Self {
        Self {
            verdict,
            time: Duration::ZERO,
            peak_bytes: 0,
            is_fresh: true,
            has_ended_late: false,
            has_filled_folder: false,
            output: String::new(),
            whole_output: None,
            errors: String::new(),
            crash: None,
            stray_file: None,
            printed: None,
        }
    }

    /// Whether it is a wrong answer to `test` with more words than a right one has.
    pub(crate) fn has_extra_words(&self, test: &Test) -> bool {
        self.verdict == Verdict::WrongAnswer
            && tokens(&self.output).count() > tokens(&test.expected).count()
    }

    /// The result that it would be without any extra text beside the answer in this `place`.
    pub(crate) fn with_answer_only(mut self, place: AnswerPlace, test: &Test) -> Self {
        if self.has_extra_words(test) {
            let answer = place.answer(test, &self.output);
            if test.accepts(&answer) {
                self.verdict = Verdict::Accepted;
            }
            self.whole_output = Some(std::mem::replace(&mut self.output, answer));
        }
        self
    }

    /// Whether it hit a limit or filled its stack. Each such run takes long.
    pub fn is_costly(&self) -> bool {
        let has_filled_stack = self.verdict == Verdict::RuntimeError && self.peak_bytes > 120 << 20;
        self.verdict.is_limit() || has_filled_stack
    }

    /// Whether it printed nothing but white space.
    pub fn is_silent(&self) -> bool {
        self.output.trim().is_empty()
    }

    /// Whether it crashed, or ended without printing anything.
    pub fn gives_no_answer(&self) -> bool {
        let ended_silently = self.verdict == Verdict::WrongAnswer && self.is_silent();
        self.verdict == Verdict::RuntimeError || ended_silently
    }

    pub fn is_failure(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}
