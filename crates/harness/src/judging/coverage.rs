//! Which tests catch which known mistakes, by running the mistakes' models.

use gridlab_core::scan::Scanner;

use super::Judged;
use super::test::Test;
use crate::commands::Context;
use crate::explaining::{Explained, Mistake};

/// One way of making one mistake.
pub(super) struct Model<P: Explained> {
    pub(super) mistake: &'static Mistake<P::Variant>,
    variant: &'static P::Variant,
    format: &'static P::Format,
}

impl<P: Judged + Explained> Model<P> {
    pub(super) fn all(context: &Context<P>) -> Vec<Self> {
        let format = &context.edition.format;
        let models = P::MISTAKES.iter().flat_map(|mistake| {
            mistake.variants.iter().map(move |variant| Self { mistake, variant, format })
        });
        models.collect()
    }

    /// What such a program prints, unless it crashes.
    pub(super) fn output(&self, test: &Test<P>) -> Option<String> {
        P::mistaken_output(&test.case, self.variant, self.format)
    }

    pub(super) fn fails(&self, test: &Test<P>) -> bool {
        self.output(test).is_none_or(|output| !test.accepts(&output))
    }
}

/// Each mistake's own example, in the edition at hand.
pub(super) fn examples<P: Judged + Explained>(context: &Context<P>) -> Vec<Test<P>> {
    let example = |mistake: &Mistake<P::Variant>| {
        let mut scanner = Scanner::new(mistake.example.as_bytes(), &context.engine);
        let input = P::read(&mut scanner, &P::EDITIONS[0].format).ok()?;
        Test::of(context, &P::case(&input)).ok()
    };
    P::MISTAKES.iter().filter_map(example).collect()
}
