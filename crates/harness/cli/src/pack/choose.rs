//! The part of a suite that catches the most.
//!
//! The samples, the batches marked for packs and a test for each limit go in first. The rest of the
//! room goes to small tests, each time the one that catches the mistakes caught least so far.

use anyhow::ensure;
use gridlab_problem::suite::{self, Test};
use gridlab_problem::{Model, Task};

const MAX_CASES: usize = 60;

pub(crate) struct NamedTest {
    pub(crate) shape: &'static str,
    pub(crate) test: Test,
}

/// A pack's tests: the samples, and then small to large. Both solvers agree on each.
pub(crate) fn choose(task: &'static dyn Task, seed: u64) -> anyhow::Result<Vec<NamedTest>> {
    let mut pack = Vec::new();
    let mut spare = Vec::new();
    for entry in suite::build(task, seed)? {
        let shape = entry.recipe.map_or("sample", |recipe| recipe.shape);
        let list = if entry.is_always_packed { &mut pack } else { &mut spare };
        list.push(NamedTest { shape, test: entry.test });
    }
    for limit in task.limits() {
        let reaches = |named: &NamedTest| (limit.is_reached)(&named.test.case);
        if !pack.iter().any(reaches)
            && let Some(index) = spare.iter().position(reaches)
        {
            pack.push(spare.remove(index));
        }
    }
    // The mistakes' examples can be looked up, so they come last, and lose every tie.
    for test in suite::examples(task) {
        spare.push(NamedTest { shape: "example", test });
    }
    fill_up(&mut pack, spare, &task.models());

    let samples = suite::samples(task)?;
    pack.sort_by_key(|NamedTest { test, .. }| {
        let sample_number = samples.iter().position(|sample| sample.input == test.input);
        (sample_number.unwrap_or(samples.len()), test.input.len())
    });
    for NamedTest { shape, test } in &pack {
        let agree = test.case.reference()? == test.expected;
        ensure!(agree, "the two solvers disagree on a test of the shape {shape}");
    }
    Ok(pack)
}

/// Adds the spare tests that catch the most, until the pack is full.
fn fill_up(pack: &mut Vec<NamedTest>, spare: Vec<NamedTest>, models: &[Model]) {
    let caught_by = |test: &Test| -> Vec<usize> {
        (0..models.len()).filter(|&model| test.is_small() && models[model].fails(test)).collect()
    };
    let mut times_caught = vec![0; models.len()];
    for model in pack.iter().flat_map(|named| caught_by(&named.test)) {
        times_caught[model] += 1;
    }

    let mut spare: Vec<(Vec<usize>, NamedTest)> =
        spare.into_iter().map(|named| (caught_by(&named.test), named)).collect();
    while pack.len() < MAX_CASES {
        spare.retain(|(_, named)| pack.iter().all(|packed| packed.test.input != named.test.input));
        let score = |&index: &usize| -> u64 {
            let (caught, _) = &spare[index];
            caught.iter().map(|&model| worth(times_caught[model])).sum()
        };
        // Going backward makes the first of equal tests win.
        let Some(best) = (0..spare.len()).rev().max_by_key(score) else { break };
        let (caught, named) = spare.remove(best);
        for model in caught {
            times_caught[model] += 1;
        }
        pack.push(named);
    }
}

/// Each time that a model has been caught makes catching it again worth a sixteenth as much.
fn worth(times_caught: u32) -> u64 {
    16_u64.pow(12_u32.saturating_sub(times_caught))
}
