//! A mistake that an online judge may let pass: is the program right in everything else?

use crate::problem::{Explained, Judged};
use crate::suite::{self, MistakeMatch, Runner, Test};

/// What to say of the first of `matches` that may be tolerated.
pub(super) fn note<P: Judged + Explained>(
    runner: &impl Runner<P>,
    suite: &[Test<P>],
    matches: &[MistakeMatch<P>],
) -> anyhow::Result<Option<String>> {
    let tolerated =
        matches.iter().find_map(|found| P::why_tolerated(found.mistake.name).zip(Some(found)));
    let Some((why, found)) = tolerated else { return Ok(None) };
    let name = found.mistake.name;
    let why = P::messages().message(why);
    let why = format!("An online judge may let {name} pass. {why}");
    if matches.len() > 1 {
        return Ok(Some(format!("{why} But {name} is not its only mistake.")));
    }
    let mut others = suite.to_vec();
    others.retain(|test| !found.model.fails(test));
    let (passed, failure) = suite::run_to_first_failure(runner, &others)?;
    Ok(Some(match failure {
        None => format!("{why} It is right in everything else, on {} inputs.", passed.len()),
        Some(failure) => format!(
            "{why} But it also gets {} on {}; mend {name} to see that input.",
            failure.result.verdict.name(),
            P::describe(&failure.test.case)
        ),
    }))
}
