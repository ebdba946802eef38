//! The suite: the samples and every shape's batches, small ones first.

use std::collections::HashSet;

use anyhow::Context as _;

use super::test::Test;
use crate::problem::{Batch, Draw, Judged, Shape};

pub(crate) const DEFAULT_SEED: u64 = 0;

/// Each suite has its own range of seeds for each shape, and each batch its own part of that range.
const SEEDS_PER_BATCH: u64 = 1 << 7;
const SEEDS_PER_SUITE: u64 = 1 << 10;

/// A test of the suite, and where it came from.
pub(crate) struct Entry<P: Judged> {
    pub(crate) test: Test<P>,
    /// A sample has none.
    pub(crate) recipe: Option<Recipe>,
    pub(crate) is_always_packed: bool,
    is_slowest: bool,
}

/// The arguments with which `gen` writes a test.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub(crate) shape: &'static str,
    seed: u64,
    size: usize,
    count: usize,
}

impl Recipe {
    pub(crate) fn arguments<P: Judged>(self) -> String {
        let mut arguments = format!("{} --seed {} --size {}", self.shape, self.seed, self.size);
        if P::COUNT.is_some() {
            arguments += &format!(" --count {}", self.count);
        }
        arguments
    }
}

pub(crate) fn build<P: Judged>(
    format: &'static P::Format,
    seed: u64,
) -> anyhow::Result<Vec<Entry<P>>> {
    let mut entries = Vec::new();
    for sample in P::samples() {
        let test = Test::of(&sample, format).context("a sample is not valid")?;
        entries.push(Entry { test, recipe: None, is_always_packed: true, is_slowest: false });
    }
    let mut sizes = Draw::new(!seed, 0, 0);
    for shape in P::SHAPES {
        for (number, batch) in (0..).zip(shape.suite) {
            let first_seed = seed.wrapping_mul(SEEDS_PER_SUITE) | (number * SEEDS_PER_BATCH);
            for offset in 0..batch.cases {
                let size = pick_size::<P>(batch, &mut sizes);
                let count = sizes.within(batch.counts.clone());
                let recipe = Recipe { shape: shape.name, seed: first_seed + offset, size, count };
                let test = generate(shape, recipe, format)
                    .with_context(|| format!("`gen {}` is not valid", recipe.arguments::<P>()))?;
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
        (*is_slowest, P::effort(&test.case), test.numbers, !is_always_packed)
    });
    let mut seen = HashSet::new();
    entries.retain(|entry| seen.insert(entry.test.input.clone()));
    Ok(entries)
}

/// The tests that the judge runs.
pub(crate) fn default_tests<P: Judged>(format: &'static P::Format) -> anyhow::Result<Vec<Test<P>>> {
    let entries = build(format, DEFAULT_SEED)?;
    Ok(entries.into_iter().map(|entry| entry.test).collect())
}

fn pick_size<P: Judged>(batch: &Batch, draw: &mut Draw) -> usize {
    let allowed: Vec<usize> = batch.sizes.clone().filter(|&size| P::SIZE.allows(size)).collect();
    draw.pick(&allowed)
}

fn generate<P: Judged>(
    shape: &Shape<P::Draft>,
    recipe: Recipe,
    format: &'static P::Format,
) -> anyhow::Result<Test<P>> {
    let draft = (shape.make)(&mut Draw::new(recipe.seed, recipe.size, recipe.count));
    let mut text = Vec::new();
    P::write_draft(draft, format, &mut text)?;
    Ok(Test::parse(&text, format)?)
}
