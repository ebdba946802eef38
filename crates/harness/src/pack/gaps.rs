//! What a pack lets through: the mistakes that pass it, and the limits that it never reaches.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gridlab_core::Engine;

use super::findings::{Survivor, Unreached};
use crate::problem::{Edition, Explained, Judged, Mistake, command_line};
use crate::suite::{self, Attempt, Entry, Model, Test};

/// The mistakes with a variant that passes all `tests`, each with an input that would catch it.
pub(super) fn survivors<P: Judged + Explained>(
    tests: &[Test<P>],
    suite: &[Entry<P>],
    format: &'static P::Format,
    engine: &Engine,
) -> anyhow::Result<Vec<Survivor>> {
    let examples = suite::examples(format);
    let small = suite.iter().map(|entry| &entry.test).filter(|test| test.is_small());
    let mut ours: Vec<&Test<P>> = examples.iter().chain(small).collect();
    ours.sort_by_key(|test| test.numbers);

    // A model that passes our own small tests too cannot show in this edition.
    let mut models = Model::all();
    models.retain(|model| ours.iter().any(|test| model.fails(test)));
    let mut models = passing(models, tests, engine);

    // One input usually catches all the variants of a mistake. If not, the mistake is listed again.
    let mut survivors = Vec::new();
    while let Some(&Model { mistake: Mistake { name, cause, .. }, .. }) = models.first() {
        let catches =
            |test: &Test<P>, model: &Model<P>| model.mistake.name == *name && model.fails(test);
        let caught = |test: &Test<P>| models.iter().filter(|model| catches(test, model)).count();
        let Some(&best) = ours.iter().rev().max_by_key(|test| caught(test)) else { break };
        let most = caught(best);
        let smallest = suite::shrink(best.clone(), |group| {
            let failing = group.iter().position(|test| caught(test) >= most);
            Ok(Attempt { failing, extra_cost: 0 })
        })?;
        models.retain(|model| !catches(&smallest, model));
        let Test { input, expected, .. } = smallest;
        let cause = P::messages().message(cause).in_english();
        survivors.push(Survivor { name, cause, input, expected });
    }
    Ok(survivors)
}

/// The models that no test catches. This is the slow part of an audit.
fn passing<P: Judged + Explained>(
    models: Vec<Model<P>>,
    tests: &[Test<P>],
    engine: &Engine,
) -> Vec<Model<P>> {
    let mut tests: Vec<&Test<P>> = tests.iter().collect();
    tests.sort_by_key(|test| (P::effort(&test.case), &test.input));
    tests.dedup_by_key(|test| &test.input);

    let total = models.len();
    let done = AtomicUsize::new(0);
    let checked = engine.map(models, |model| {
        engine.report("trying mistakes", done.fetch_add(1, Relaxed), total);
        let is_caught = tests.iter().any(|test| model.fails(test));
        if is_caught { None } else { Some(model) }
    });
    checked.into_iter().flatten().collect()
}

/// The limits that no test reaches, each with a `gen` command that would.
pub(super) fn unreached<P: Judged>(
    tests: &[Test<P>],
    suite: &[Entry<P>],
    edition: &Edition<P::Format>,
) -> Vec<Unreached> {
    let generate = command_line::<P>(edition, "gen");
    let mut unreached = Vec::new();
    for limit in P::limits() {
        if tests.iter().any(|test| (limit.is_reached)(&test.case)) {
            continue;
        }
        let mut reaching = suite.iter().filter(|entry| (limit.is_reached)(&entry.test.case));
        let recipe = reaching.find_map(|entry| entry.recipe);
        let command = recipe.map(|recipe| format!("{generate} {}", recipe.arguments::<P>()));
        unreached.push(Unreached { limit: limit.what, command });
    }
    unreached
}
