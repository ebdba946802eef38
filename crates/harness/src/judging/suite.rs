//! The suite: the samples and every shape's batches, small ones first.

use std::collections::HashSet;

use anyhow::Context as _;

use super::test::Test;
use super::{Batch, Draw, Judged, Shape, words};
use crate::commands::Context;

pub(super) const DEFAULT_SEED: u64 = 0;

/// Each suite has its own run of seeds for each shape, and each batch its own part of that run.
const SEEDS_PER_BATCH: u64 = 1 << 7;
const SEEDS_PER_SUITE: u64 = 1 << 10;

pub(super) struct Entry<P: Judged> {
    pub(super) test: Test<P>,
    /// A sample has none.
    pub(super) recipe: Option<Recipe>,
    pub(super) is_always_packed: bool,
    is_slowest: bool,
}

/// The arguments with which `gen` writes a test.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub(super) shape: &'static str,
    seed: u64,
    size: usize,
    count: usize,
}

impl Recipe {
    pub(super) fn command<P: Judged>(self, context: &Context<P>) -> String {
        let Self { shape, seed, size, count } = self;
        let count = P::COUNT.map_or_else(String::new, |_| format!(" --count {count}"));
        format!("{} {shape} --seed {seed} --size {size}{count}", words::command(context, "gen"))
    }
}

pub(super) fn build<P: Judged>(context: &Context<P>, seed: u64) -> anyhow::Result<Vec<Entry<P>>> {
    let mut entries = Vec::new();
    for sample in P::samples() {
        let test = Test::of(context, &sample).context("a sample is not valid")?;
        entries.push(Entry { test, recipe: None, is_always_packed: true, is_slowest: false });
    }
    let mut scales = Draw::new(!seed, 0, 0);
    for shape in P::SHAPES {
        for (number, batch) in (0..).zip(shape.suite) {
            let first_seed = seed.wrapping_mul(SEEDS_PER_SUITE) | (number * SEEDS_PER_BATCH);
            for offset in 0..batch.cases {
                let (size, count) = scale::<P>(batch, &mut scales);
                let recipe = Recipe { shape: shape.name, seed: first_seed + offset, size, count };
                let test = generate(context, shape, recipe)
                    .with_context(|| format!("`{}` is not valid", recipe.command(context)))?;
                let (is_always_packed, is_slowest) = (offset < batch.packed, batch.is_slowest);
                entries.push(Entry { test, recipe: Some(recipe), is_always_packed, is_slowest });
            }
        }
    }
    // Of two equal inputs, the one that packs need stays.
    entries.sort_by_key(|Entry { test, is_always_packed, is_slowest, .. }| {
        (*is_slowest, P::effort(&test.case), test.numbers, !is_always_packed)
    });
    let mut seen = HashSet::new();
    entries.retain(|entry| seen.insert(entry.test.input.clone()));
    Ok(entries)
}

/// The tests of the default suite.
#[cfg(unix)]
pub(super) fn tests<P: Judged>(context: &Context<P>) -> anyhow::Result<Vec<Test<P>>> {
    Ok(build(context, DEFAULT_SEED)?.into_iter().map(|entry| entry.test).collect())
}

fn scale<P: Judged>(batch: &Batch, scales: &mut Draw) -> (usize, usize) {
    let sizes = Vec::from_iter(batch.sizes.clone().filter(|&size| P::SIZE.allows(size)));
    (scales.pick(&sizes), scales.within(batch.counts.clone()))
}

fn generate<P: Judged>(
    context: &Context<P>,
    shape: &Shape<P::Draft>,
    Recipe { seed, size, count, .. }: Recipe,
) -> anyhow::Result<Test<P>> {
    let (draft, mut input) = ((shape.make)(&mut Draw::new(seed, size, count)), Vec::new());
    P::write_draft(draft, &context.edition.format, &mut input)?;
    Ok(Test::parse(context, &input)?)
}
