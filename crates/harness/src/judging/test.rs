//! A valid input with its answer, and the comparison of outputs.

use gridlab_core::scan::InputError;

use super::Judged;
use crate::commands::Context;

/// An input that `validate` passes. There is no way to make one that it does not.
pub(super) struct Test<P: Judged> {
    pub(super) case: P::Case,
    pub(super) input: String,
    pub(super) expected: String,
    /// How many numbers the input holds.
    pub(super) numbers: usize,
    format: &'static P::Format,
}

impl<P: Judged> Test<P> {
    pub(super) fn parse(context: &Context<P>, input: &[u8]) -> Result<Self, InputError> {
        let (read, format) = (context.validate(input)?, &context.edition.format);
        let expected = P::solve(&read, format, &context.engine)?.output;
        let input = String::from_utf8_lossy(input).into_owned();
        let numbers = tokens(&input).count();
        Ok(Self { case: P::case(&read), input, expected, numbers, format })
    }

    pub(super) fn of(context: &Context<P>, case: &P::Case) -> Result<Self, InputError> {
        let mut input = Vec::new();
        P::write(case, &context.edition.format, &mut input)?;
        Self::parse(context, &input)
    }

    pub(super) fn accepts(&self, output: &str) -> bool {
        is_right::<P>(self.format, || self.case.clone(), &self.expected, output)
    }

    /// Whether mistakes' models and slow programs can be run on it by the hundred.
    pub(super) fn is_small(&self) -> bool {
        self.numbers <= 300 && P::effort(&self.case) <= 5
    }
}

impl<P: Judged> Clone for Test<P> {
    fn clone(&self) -> Self {
        let (input, expected) = (self.input.clone(), self.expected.clone());
        Self { case: self.case.clone(), input, expected, ..*self }
    }
}

/// Compares by tokens, and failing that asks the edition's checker, which alone needs the case.
pub(super) fn is_right<P: Judged>(
    format: &P::Format,
    case: impl FnOnce() -> P::Case,
    expected: &str,
    output: &str,
) -> bool {
    same_tokens(expected, output)
        || P::checker(format).is_some_and(|check| check(&case(), &Vec::from_iter(tokens(output))))
}

pub(super) fn same_tokens(a: &str, b: &str) -> bool {
    tokens(a).eq(tokens(b))
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace()
}

/// The text of a saved output, which an editor or PowerShell may have given a byte order mark.
pub(super) fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}
