//! What a mistake's model does with a test, and whether a program does the same.
//!
//! An output is compared up to the model's first wrong token. What follows a wrong answer depends on
//! details that no model has, and may hold a second mistake.

use gridlab_problem::Variant;
use gridlab_problem::suite::Test;
use gridlab_words::tokens;

use crate::runner::RunResult;
use crate::verdict::Verdict;

#[derive(PartialEq, Eq)]
pub(super) enum Prediction {
    Right,
    Prints { output: String, right_tokens: usize },
    Crashes,
}

impl Prediction {
    pub(super) fn of(variant: &Variant, test: &Test) -> Self {
        match test.case.mistaken_output(variant) {
            Some(output) if test.accepts(&output) => Self::Right,
            Some(output) => {
                let pairs = tokens(&output).zip(tokens(&test.expected));
                let right_tokens = pairs.take_while(|(ours, right)| ours == right).count();
                Self::Prints { output, right_tokens }
            }
            None => Self::Crashes,
        }
    }

    pub(super) fn is_wrong(&self) -> bool {
        !matches!(self, Self::Right)
    }

    pub(super) fn explains(&self, result: &RunResult) -> bool {
        match self {
            Self::Right => false,
            Self::Prints { output, right_tokens } => {
                let predicted = tokens(output).take(right_tokens + 1);
                let printed = tokens(&result.output).take(right_tokens + 1);
                result.is_failure() && predicted.eq(printed)
            }
            Self::Crashes => result.verdict == Verdict::RuntimeError,
        }
    }

    /// Whether the program does just the same, right or wrong.
    pub(super) fn is_same_as(&self, result: &RunResult) -> bool {
        match self {
            Self::Right => !result.is_failure(),
            Self::Prints { .. } => self.is_exact(result),
            Self::Crashes => result.is_failure(),
        }
    }

    pub(super) fn is_exact(&self, result: &RunResult) -> bool {
        matches!(self, Self::Prints { output, .. } if tokens(output).eq(tokens(&result.output)))
    }

    /// What the model prints, given the test that this prediction is for.
    pub(super) fn output<'a>(&'a self, test: &'a Test) -> &'a str {
        match self {
            Self::Right => &test.expected,
            Self::Prints { output, .. } => output,
            Self::Crashes => "",
        }
    }
}
