//! A valid input with its answer, and the comparison of outputs.

use std::io::Read;
use std::num::NonZeroUsize;
use std::sync::LazyLock;

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_words::tokens;

use crate::task::{AnyCase, Input, Task};

/// An input within the judge's limits is too small to share between threads.
static ONE_THREAD: LazyLock<Engine> =
    LazyLock::new(|| Engine::default().with_threads(NonZeroUsize::MIN));

/// Reads an input that keeps every limit and guarantee of the judge, and the exact layout.
pub fn read_strictly(
    task: &'static dyn Task,
    text: impl Read + Send,
) -> Result<Box<dyn Input>, InputError> {
    task.read(&mut Scanner::strict(text, &ONE_THREAD))
}

/// An input that `validate` passes.
#[derive(Clone)]
#[non_exhaustive]
pub struct Test {
    pub task: &'static dyn Task,
    pub case: AnyCase,
    pub input: String,
    pub expected: String,
    /// How many numbers the input holds.
    pub numbers: usize,
}

impl Test {
    pub fn parse(task: &'static dyn Task, text: &[u8]) -> Result<Self, InputError> {
        let parsed = read_strictly(task, text)?;
        let expected = parsed.solve(&ONE_THREAD)?.output;
        let input = String::from_utf8_lossy(text).into_owned();
        let numbers = tokens(&input).count();
        Ok(Self { task, case: parsed.case(), input, expected, numbers })
    }

    pub fn of(case: &AnyCase) -> Result<Self, InputError> {
        let mut text = Vec::new();
        case.write(&mut text)?;
        Self::parse(case.task(), &text)
    }

    pub fn accepts(&self, output: &str) -> bool {
        is_right(self.task, || self.case.clone(), &self.expected, output)
    }

    /// Whether mistakes' models and slow programs can be run on it by the hundred.
    pub fn is_small(&self) -> bool {
        self.numbers <= 300 && self.case.effort() <= 5
    }
}

/// Compares by tokens, and failing that asks the edition's checker. Only a checker needs the case.
pub fn is_right(
    task: &'static dyn Task,
    case: impl FnOnce() -> AnyCase,
    expected: &str,
    output: &str,
) -> bool {
    if tokens(expected).eq(tokens(output)) {
        return true;
    }
    task.has_checker() && case().checker_accepts(&Vec::from_iter(tokens(output)))
}
