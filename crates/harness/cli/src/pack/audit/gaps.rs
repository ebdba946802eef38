//! What a pack lets through: the mistakes that pass it, and the limits that it never reaches.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use gridlab_core::Engine;
use gridlab_judge::{Attempt, shrink};
use gridlab_problem::suite::{self, Entry, Test};
use gridlab_problem::{Model, Task};

use super::findings::{Survivor, Unreached};

/// The mistakes with a variant that passes all `tests`, each with an input that would catch it.
pub(super) fn survivors(
    tests: &[Test],
    suite: &[Entry],
    task: &'static dyn Task,
    engine: &Engine,
) -> anyhow::Result<Vec<Survivor>> {
    let examples = suite::examples(task);
    let small = suite.iter().map(|entry| &entry.test).filter(|test| test.is_small());
    let mut ours: Vec<&Test> = examples.iter().chain(small).collect();
    ours.sort_by_key(|test| test.numbers);

    // A model that passes our own small tests too cannot show in this edition.
    let mut models = task.models();
    models.retain(|model| ours.iter().any(|test| model.fails(test)));
    let mut models = passing(models, tests, engine);

    // One input usually catches all the variants of a mistake. If not, the mistake is listed again.
    let mut survivors = Vec::new();
    while let Some(&Model { mistake, .. }) = models.first() {
        let catches = |test: &Test, model: &Model| model.mistake == mistake && model.fails(test);
        let caught = |test: &Test| models.iter().filter(|model| catches(test, model)).count();
        let Some(&best) = ours.iter().rev().max_by_key(|test| caught(test)) else { break };
        let most = caught(best);
        let smallest = shrink(best.clone(), |group| {
            let failing = group.iter().position(|test| caught(test) >= most);
            Ok(Attempt { failing, extra_cost: 0 })
        })?;
        models.retain(|model| !catches(&smallest, model));
        let Test { input, expected, .. } = smallest;
        let cause = mistake.cause().in_english();
        survivors.push(Survivor { name: mistake.name, cause, input, expected });
    }
    Ok(survivors)
}

/// The models that no test catches. This is the slow part of an audit.
fn passing(models: Vec<Model>, tests: &[Test], engine: &Engine) -> Vec<Model> {
    let mut tests: Vec<&Test> = tests.iter().collect();
    tests.sort_by_key(|test| (test.case.effort(), &test.input));
    tests.dedup_by_key(|test| &test.input);

    let total = models.len();
    let done = AtomicUsize::new(0);
    let checked = engine.map(models, |model| {
        engine.report("trying-mistakes", done.fetch_add(1, Relaxed), total);
        let is_caught = tests.iter().any(|test| model.fails(test));
        if is_caught { None } else { Some(model) }
    });
    checked.into_iter().flatten().collect()
}

/// The limits that no test reaches, each with a `gen` command that would.
pub(super) fn unreached(
    tests: &[Test],
    suite: &[Entry],
    task: &'static dyn Task,
) -> Vec<Unreached> {
    let generate = task.command_line("gen");
    let mut unreached = Vec::new();
    for limit in task.limits() {
        if tests.iter().any(|test| (limit.is_reached)(&test.case)) {
            continue;
        }
        let mut reaching = suite.iter().filter(|entry| (limit.is_reached)(&entry.test.case));
        let recipe = reaching.find_map(|entry| entry.recipe);
        let command = recipe.map(|recipe| format!("{generate} {}", recipe.arguments(task)));
        unreached.push(Unreached { limit: limit.what, command });
    }
    unreached
}
