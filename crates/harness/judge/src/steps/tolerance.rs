//! A mistake that an online judge may let pass: is the program right in everything else?

use gridlab_problem::Model;
use gridlab_problem::suite::Test;
use gridlab_words::{Message, message};

use crate::runner::{RunResult, Runner, Stage};

/// So many of the tiny tests are run too.
const TINY_TESTS: usize = 300;

/// What to say of the first of `models` that may be tolerated. `has_other_failure` says that the
/// program has failed an input in a way that none of them explains.
pub(super) fn note(
    runner: &dyn Runner,
    suite: &[Test],
    tiny: &[Test],
    models: &[Model],
    has_other_failure: bool,
) -> anyhow::Result<Option<Message>> {
    let tolerated = models.iter().find_map(|model| model.mistake.why_tolerated().zip(Some(model)));
    let Some((why, model)) = tolerated else { return Ok(None) };
    let name = model.mistake.name;
    let rest = if models.len() > 1 || has_other_failure {
        message("tolerated-but-not-alone")
    } else {
        let others = tiny.iter().take(TINY_TESTS).chain(suite).filter(|test| !model.fails(test));
        how_it_does(runner, &Vec::from_iter(others))?
    };
    let note = message("tolerated").with("mistake", name).with("why", why);
    Ok(Some(note.with("rest", rest.with("mistake", name))))
}

fn how_it_does(runner: &dyn Runner, tests: &[&Test]) -> anyhow::Result<Message> {
    let mut results = runner.run_until(Stage::Probing, tests, &RunResult::is_failure)?;
    if results.pop_if(|result| result.is_failure()).is_some() {
        let test = tests[results.len()];
        let result = runner.confirm(test)?;
        if result.is_failure() {
            let but = message("tolerated-but-fails").with("verdict", result.verdict.name());
            return Ok(but.with("input", test.case.description()));
        }
    }
    let is_whole = results.len() == tests.len();
    let id = if is_whole { "tolerated-and-right" } else { "tolerated-and-right-so-far" };
    Ok(message(id).with("count", results.len()))
}
