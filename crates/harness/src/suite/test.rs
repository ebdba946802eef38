//! A valid input with its answer, and the comparison of outputs.

use std::io::Read;
use std::num::NonZeroUsize;
use std::sync::LazyLock;

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};

use crate::problem::{Judged, Problem};
use crate::text::tokens;

/// An input within the judge's limits is too small to share between threads.
static ONE_THREAD: LazyLock<Engine> =
    LazyLock::new(|| Engine::default().with_threads(NonZeroUsize::MIN));

/// Reads an input that keeps every limit and guarantee of the judge, and the exact layout.
pub(crate) fn read_strictly<P: Problem>(
    text: impl Read + Send,
    format: &P::Format,
) -> Result<P::Input, InputError> {
    P::read(&mut Scanner::strict(text, &ONE_THREAD), format)
}

/// An input that `validate` passes. There is no way to make one that it does not.
pub(crate) struct Test<P: Judged> {
    pub(crate) case: P::Case,
    pub(crate) input: String,
    pub(crate) expected: String,
    /// How many numbers the input holds.
    pub(crate) numbers: usize,
    pub(crate) format: &'static P::Format,
}

impl<P: Judged> Test<P> {
    pub(crate) fn parse(text: &[u8], format: &'static P::Format) -> Result<Self, InputError> {
        let parsed = read_strictly::<P>(text, format)?;
        let expected = P::solve(&parsed, format, &ONE_THREAD)?.output;
        let input = String::from_utf8_lossy(text).into_owned();
        let numbers = tokens(&input).count();
        Ok(Self { case: P::case(&parsed), input, expected, numbers, format })
    }

    pub(crate) fn of(case: &P::Case, format: &'static P::Format) -> Result<Self, InputError> {
        let mut text = Vec::new();
        P::write(case, format, &mut text)?;
        Self::parse(&text, format)
    }

    pub(crate) fn accepts(&self, output: &str) -> bool {
        is_right::<P>(self.format, || self.case.clone(), &self.expected, output)
    }

    /// Whether mistakes' models and slow programs can be run on it by the hundred.
    pub(crate) fn is_small(&self) -> bool {
        self.numbers <= 300 && P::effort(&self.case) <= 5
    }
}

// Deriving this would ask for `P: Clone`.
impl<P: Judged> Clone for Test<P> {
    fn clone(&self) -> Self {
        Self {
            case: self.case.clone(),
            input: self.input.clone(),
            expected: self.expected.clone(),
            ..*self
        }
    }
}

/// Compares by tokens, and failing that asks the edition's checker. Only a checker needs the case.
pub(crate) fn is_right<P: Judged>(
    format: &P::Format,
    case: impl FnOnce() -> P::Case,
    expected: &str,
    output: &str,
) -> bool {
    if tokens(expected).eq(tokens(output)) {
        return true;
    }
    let Some(checker) = P::checker(format) else { return false };
    let words: Vec<&str> = tokens(output).collect();
    checker(&case(), &words)
}
