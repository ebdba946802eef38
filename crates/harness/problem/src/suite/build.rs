//! The suite: the samples and every shape's batches, small ones first.

use std::collections::HashSet;

use anyhow::Context as _;

use super::test::Test;
use crate::draw::Draw;
use crate::tables::{Batch, Knob};
use crate::task::{AnyShape, Task};

pub const DEFAULT_SEED: u64 = 0;

/// Each suite has its own range of seeds for each shape, and each batch its own part of that range.
const SEEDS_PER_BATCH: u64 = 1 << 7;
const SEEDS_PER_SUITE: u64 = 1 << 10;

/// A test of the suite, and where it came from.
pub struct Entry {
    pub test: Test,
    /// A sample has none.
    pub recipe: Option<Recipe>,
    pub is_always_packed: bool,
    is_slowest: bool,
}

/// The arguments with which `gen` writes a test.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub shape: &'static str,
    seed: u64,
    size: usize,
    count: usize,
}

impl Recipe {
    pub fn arguments(self, task: &dyn Task) -> String {
        let mut arguments = format!("{} --seed {} --size {}", self.shape, self.seed, self.size);
        if task.count().is_some() {
            arguments += &format!(" --count {}", self.count);
        }
        arguments
    }
}

pub fn build(task: &'static dyn Task, seed: u64) -> anyhow::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for test in samples(task)? {
        entries.push(Entry { test, recipe: None, is_always_packed: true, is_slowest: false });
    }
    let mut sizes = Draw::new(!seed, 0, 0);
    for shape in task.shapes() {
        for (number, batch) in (0..).zip(shape.suite) {
            let first_seed = seed.wrapping_mul(SEEDS_PER_SUITE) | (number * SEEDS_PER_BATCH);
            for offset in 0..batch.cases {
                let size = pick_size(batch, &task.size(), &mut sizes);
                let count = sizes.within(batch.counts.clone());
                let recipe = Recipe { shape: shape.name, seed: first_seed + offset, size, count };
                let test = generate(task, &shape, recipe)
                    .with_context(|| format!("`gen {}` is not valid", recipe.arguments(task)))?;
                entries.push(Entry {
                    test,
                    recipe: Some(recipe),
                    is_always_packed: offset < batch.packed,
                    is_slowest: batch.is_slowest,
                });
            }
        }
    }
    // Of two equal inputs, the one that packs need comes first, and so stays.
    entries.sort_by_key(|Entry { test, is_always_packed, is_slowest, .. }| {
        (*is_slowest, test.case.effort(), test.numbers, !is_always_packed)
    });
    let mut seen = HashSet::new();
    entries.retain(|entry| seen.insert(entry.test.input.clone()));
    Ok(entries)
}

pub fn samples(task: &'static dyn Task) -> anyhow::Result<Vec<Test>> {
    let tests: Result<Vec<Test>, _> = task.samples().iter().map(Test::of).collect();
    tests.context("a sample is not valid")
}

/// The tests that the judge runs.
pub fn default_tests(task: &'static dyn Task) -> anyhow::Result<Vec<Test>> {
    let entries = build(task, DEFAULT_SEED)?;
    Ok(entries.into_iter().map(|entry| entry.test).collect())
}

fn pick_size(batch: &Batch, knob: &Knob, draw: &mut Draw) -> usize {
    let allowed: Vec<usize> = batch.sizes.clone().filter(|&size| knob.allows(size)).collect();
    draw.pick(&allowed)
}

fn generate(task: &'static dyn Task, shape: &AnyShape, recipe: Recipe) -> anyhow::Result<Test> {
    let mut text = Vec::new();
    (shape.write)(&mut Draw::new(recipe.seed, recipe.size, recipe.count), &mut text)?;
    Ok(Test::parse(task, &text)?)
}
