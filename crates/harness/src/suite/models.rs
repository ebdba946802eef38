//! Which tests catch which known mistakes, found by running the mistakes' models.

use super::build::default_tests;
use super::test::{Test, is_right, read_strictly};
use crate::problem::{Explained, Judged, Mistake};

/// One way of making one mistake.
pub(crate) struct Model<P: Explained> {
    pub(crate) mistake: &'static Mistake<P::Variant>,
    pub(crate) variant: &'static P::Variant,
}

// Deriving these would ask for `P: Copy`.
impl<P: Explained> Copy for Model<P> {}

impl<P: Explained> Clone for Model<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Judged + Explained> Model<P> {
    pub(crate) fn all() -> Vec<Self> {
        let mut models = Vec::new();
        for mistake in P::MISTAKES {
            models.extend(mistake.variants.iter().map(|variant| Self { mistake, variant }));
        }
        models
    }

    pub(crate) fn fails(&self, test: &Test<P>) -> bool {
        let output = P::mistaken_output(&test.case, self.variant, test.format);
        output.is_none_or(|output| !test.accepts(&output))
    }
}

/// The first variant of `mistake` that gets `case` wrong. The case need not be a valid test.
pub(crate) fn first_failing_variant<P: Judged + Explained>(
    mistake: &Mistake<P::Variant>,
    case: &P::Case,
    format: &P::Format,
) -> Option<&'static P::Variant> {
    let expected = P::reference(case, format).ok();
    mistake.variants.iter().find(|variant| {
        match (&expected, P::mistaken_output(case, variant, format)) {
            (Some(expected), Some(output)) => {
                !is_right::<P>(format, || case.clone(), expected, &output)
            }
            (None, None) => false,
            _ => true,
        }
    })
}

/// Each mistake's own example, in the given format.
pub(crate) fn examples<P: Judged + Explained>(format: &'static P::Format) -> Vec<Test<P>> {
    P::MISTAKES.iter().filter_map(|mistake| example(mistake, format)).collect()
}

fn example<P: Judged + Explained>(
    mistake: &Mistake<P::Variant>,
    format: &'static P::Format,
) -> Option<Test<P>> {
    let input = read_strictly::<P>(mistake.example.as_bytes(), &P::EDITIONS[0].format).ok()?;
    Test::of(&P::case(&input), format).ok()
}

/// The smallest known test that shows `mistake` in this format. If there is none, the format does
/// not ask for the answers that the mistake gets wrong.
pub(crate) fn smallest_example<P: Judged + Explained>(
    mistake: &Mistake<P::Variant>,
    format: &'static P::Format,
) -> anyhow::Result<Option<Test<P>>> {
    let shows = |test: &Test<P>| first_failing_variant::<P>(mistake, &test.case, format).is_some();
    if let Some(test) = example(mistake, format).filter(shows) {
        return Ok(Some(test));
    }
    Ok(default_tests(format)?.into_iter().filter(Test::is_small).find(shows))
}
