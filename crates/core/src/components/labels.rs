//! A number for every cell: first for each run of a word, then for its cells, four at a time.
//!
//! A run's parent always comes before it, so one pass in reading order numbers them all. A root or
//! a lone cell takes the next number, and any other run copies its parent's.

use std::hint::select_unpredictable;

use fearless_simd::{dispatch, prelude::*, u8x16, u32x4};

use super::labelling::Labelling;
use super::word::Word;
use crate::bits::{is_set, ones};
use crate::engine::Engine;
use crate::grid::Grid;
use crate::memory::zeroed_buffer;

/// The labels of a word's runs and lone cells, in order, with room for a vector to read past them.
type WordLabels = [u32; 64 + 4];

/// For four cells, the shuffle that gives each the label of the last start at or before it. The
/// labels begin with the first cell's, so only the starts of the other three choose the shuffle.
///
/// ```text
/// starts   ? 0 1 1
/// takes    0 0 1 2
/// ```
static SPREAD: [[u8; 16]; 8] = {
    let mut shuffles = [[0; 16]; 8];
    let mut at = 0;
    while at < 8 * 16 {
        let starts = at / 16;
        let byte = at % 16;
        let label = (starts & ((1_usize << (byte / 4)) - 1)).count_ones();
        shuffles[starts][byte] = 4 * label as u8 + (byte % 4) as u8;
        at += 1;
    }
    shuffles
};

/// For four cells, all ones in those that are there.
static PRESENT: [[u32; 4]; 16] = {
    let mut masks = [[0; 4]; 16];
    let mut at = 0;
    while at < 16 * 4 {
        if ((at / 4) & (1 << (at % 4))) != 0 {
            masks[at / 4][at % 4] = u32::MAX;
        }
        at += 1;
    }
    masks
};

pub(super) fn grid(labelling: &Labelling, engine: &Engine) -> Grid<u32> {
    let size = labelling.runs.layout.size;
    // A word's padding is written too, and then covered by the next row or cut off.
    let mut cells = zeroed_buffer(size.cells() + 64);
    dispatch!(engine.level(), simd => fill(simd, labelling, &mut cells));
    cells.truncate(size.cells());
    Grid::from_vec(size, cells)
}

#[inline(always)]
fn fill<S: Simd>(simd: S, labelling: &Labelling, cells: &mut [u32]) {
    let forest = labelling.sets.forest();
    let runs = &labelling.runs;
    // Lone cells write to a spare place after the last run.
    let spare = runs.counts.runs;
    let mut run_labels: Vec<u32> = zeroed_buffer(spare as usize + 1);
    let mut word_labels: WordLabels = [0; _];
    let mut last_label = 0;
    let mut at = 0;
    while at < runs.len() {
        let index = runs.layout.span(at).index;
        // A word that repeats has the labels of the word above, unless it has lone cells.
        let mut copies = 0;
        let mut any_cells = 0;
        for word in runs.repeating(at).map(|at| runs.word(at)).take_while(|word| word.lone == 0) {
            copies += 1;
            any_cells |= word.cells;
        }
        if copies > 0 {
            at += copies;
            // The background is 0 already.
            if any_cells != 0 {
                let width = runs.layout.size.width;
                cells.copy_within(index - width..runs.layout.span(at).index - width, index);
            }
            continue;
        }
        let word = runs.word(at);
        let repeats = runs.repeats(at);
        at += 1;
        let mut run = word.first_run;
        // No branches here: whether a run is a root cannot be guessed.
        for (slot, bit) in word_labels[1..].iter_mut().zip(ones(word.starts | word.lone)) {
            let is_lone = is_set(word.lone, bit);
            let parent = forest.parent(run);
            let is_new = is_lone | ((parent == run) & !repeats);
            last_label += u32::from(is_new);
            *slot = select_unpredictable(is_new, last_label, run_labels[parent as usize]);
            run_labels[select_unpredictable(is_lone, spare, run) as usize] = *slot;
            run += u32::from(!is_lone);
        }
        let out = cells[index..].first_chunk_mut().expect("there is room for a whole word");
        spread(simd, &word, &word_labels, out);
    }
}

/// Gives each cell of `word` its label. `labels[k]` belongs to the `k`th start, counted from 1.
#[inline(always)]
fn spread<S: Simd>(simd: S, word: &Word, labels: &WordLabels, out: &mut [u32; 64]) {
    let starts = word.starts | word.lone;
    let cells = word.cells | word.lone;
    for bit in (0..64).step_by(4) {
        let first = (starts << (63 - bit)).count_ones() as usize;
        let shuffle = u8x16::from_slice(simd, &SPREAD[(starts >> (bit + 1)) as usize % 8]);
        let present = u32x4::from_slice(simd, &PRESENT[(cells >> bit) as usize % 16]);
        let four = u32x4::from_slice(simd, &labels[first..first + 4]);
        (four.swizzle_dyn_within_blocks(shuffle) & present).store_slice(&mut out[bit..bit + 4]);
    }
}
