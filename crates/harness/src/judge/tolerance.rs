//! A mistake that an online judge may let pass: is the program right in everything else?

use crate::messages::{Message, message};
use crate::problem::{Explained, Judged};
use crate::suite::{self, MistakeMatch, Runner, Test};

/// What to say of the first of `matches` that may be tolerated.
pub(super) fn note<P: Judged + Explained>(
    runner: &impl Runner<P>,
    suite: &[Test<P>],
    matches: &[MistakeMatch<P>],
) -> anyhow::Result<Option<Message>> {
    let tolerated =
        matches.iter().find_map(|found| P::why_tolerated(found.mistake.name).zip(Some(found)));
    let Some((why, found)) = tolerated else { return Ok(None) };
    let name = found.mistake.name;
    let mut others = suite.to_vec();
    others.retain(|test| !found.model.fails(test));
    let rest = if matches.len() > 1 {
        message("tolerated-but-not-alone")
    } else {
        match suite::run_to_first_failure(runner, &others)? {
            (passed, None) => message("tolerated-and-right").with("count", passed.len()),
            (_, Some(failure)) => message("tolerated-but-fails")
                .with("verdict", failure.result.verdict.name())
                .with("input", P::description(&failure.test.case)),
        }
    };
    let note = message("tolerated").with("mistake", name).with("why", P::messages().message(why));
    Ok(Some(note.with("rest", rest.with("mistake", name))))
}
