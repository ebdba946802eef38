//! Tests on random storms, and on one huge one.

use gridlab_core::scan::Scanner;
use gridlab_core::{Engine, Grid, Pos, Size};
use gridlab_judge::problem_tests;
use gridlab_judge::testing::{assert_solvers_agree, output_with};
use proptest::collection::vec;
use proptest::prelude::*;

use super::FirestormProblem;
use super::cases::case::Case;
use super::mistakes::model::Program;
use super::statement::{editions, reference};

/// From ice that one cast melts to the most that solving accepts.
const MAX_AMOUNTS: &[u8] = &[1, 3, 20, u8::MAX];
/// The order of a grid that is large enough to have tiles to skip.
const LARGE_ORDER: u8 = 8;
const LARGE_SIDE: usize = 1 << LARGE_ORDER;

fn amount(hole_probability: f64, max_amount: u8) -> impl Strategy<Value = u8> {
    let is_hole = prop::bool::weighted(hole_probability);
    (is_hole, 1..=max_amount).prop_map(|(is_hole, amount)| if is_hole { 0 } else { amount })
}

fn storm(order: u8) -> impl Strategy<Value = Case> {
    let size = Size::square(1 << order);
    let hole_probability = prop_oneof![Just(0.0), 0.0..0.01, 0.0..0.6];
    let max_amount = prop::sample::select(MAX_AMOUNTS);
    let amounts = (hole_probability, max_amount)
        .prop_flat_map(move |(holes, max_amount)| vec(amount(holes, max_amount), size.cells()));
    let levels = vec(0..=order, 0..30);
    (amounts, levels)
        .prop_map(move |(amounts, levels)| Case { ice: Grid::from_vec(size, amounts), levels })
}

/// A large grid of thin ice, with a hole 3 high and 2 wide around each of `holes`.
fn nearly_solid_ice(holes: &[(usize, usize)], max_amount: usize) -> Grid<u8> {
    Grid::from_fn(Size::square(LARGE_SIDE), |Pos { row, col }| {
        let is_in_hole = holes
            .iter()
            .any(|&(hole_row, hole_col)| row / 3 == hole_row / 3 && col / 2 == hole_col / 2);
        let amount = 1 + (row * col) % max_amount;
        if is_in_hole { 0 } else { amount as u8 }
    })
}

problem_tests!(FirestormProblem);

#[test]
fn two_mistakes_combine_unless_they_change_the_same_setting() {
    // Two cells that touch at a corner, and that one cast would melt away.
    let ice = Grid::from_vec(Size::square(2), vec![1, 0, 0, 1]);
    let case = editions::ALL[0].case(Case { ice, levels: vec![0] });
    assert_eq!(output_with(["skip-level-zero", "diagonal-clumps"], &case).unwrap(), "2\n2\n");
    assert_eq!(output_with(["counter-clockwise", "mirrored"], &case), None);
}

proptest! {
    #[test]
    fn fast_equals_reference(case in (0..LARGE_ORDER).prop_flat_map(storm)) {
        assert_solvers_agree(&editions::ALL[0].case(case));
    }

    #[test]
    fn the_model_without_mistakes_equals_reference(case in (0..=4u8).prop_flat_map(storm)) {
        let outcome = Program::CORRECT.outcome(&case);
        let answers = reference::solve(&case);
        prop_assert_eq!(outcome.total, answers.total as i64);
        prop_assert_eq!(outcome.largest_clump, answers.largest_clump.to_string());
    }

    /// Only here are there tiles to skip, and holes that end the skipping as they grow.
    #[test]
    #[ignore = "slow"]
    fn fast_equals_reference_on_nearly_solid_ice(
        holes in vec((0..LARGE_SIDE, 0..LARGE_SIDE), 0..4),
        max_amount in 1..4usize,
        levels in vec(0..=LARGE_ORDER, 20..40),
    ) {
        let ice = nearly_solid_ice(&holes, max_amount);
        assert_solvers_agree(&editions::ALL[0].case(Case { ice, levels }));
    }
}

#[test]
#[ignore = "slow: 268 MB of input"]
fn the_total_needs_more_than_32_bits() {
    let order = 13;
    let cells: usize = 1 << (2 * order);
    // One cast of level 0, on a grid with 255 in every cell.
    let text = format!("{order} 1\n{}0", "255 ".repeat(cells));

    let engine = Engine::default();
    let mut scanner = Scanner::new(text.as_bytes(), &engine);
    let storm = firestorm::read(&mut scanner).unwrap();
    let answer = firestorm::solve(&storm, &engine);

    // Only the four corners melt.
    assert_eq!(answer.total, 255 * (cells as u64) - 4);
    assert_eq!(answer.largest_clump, cells);
}
