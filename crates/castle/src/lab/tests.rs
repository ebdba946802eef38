//! Tests on random castles.

use gridlab_core::Size;
use gridlab_harness::{
    assert_mistakes_get_their_names, assert_solvers_agree, assert_suite_matches_reference,
    assert_trivial_programs_get_no_name,
};
use proptest::prelude::*;

use super::case::Case;
use super::colours::colours;
use super::model::Program;
use super::problem::CastleProblem;
use super::{editions, reference};

/// Sides just below and above the widths of words and vectors.
const AWKWARD_SIDES: &[usize] = &[31, 33, 63, 64, 65, 129];
/// The edition that asks for every answer.
const USACO: usize = 1;

/// Single rows and columns are made likely.
fn side() -> impl Strategy<Value = usize> {
    prop_oneof![Just(1), 2..9usize, prop::sample::select(AWKWARD_SIDES)]
}

/// Near one half the rooms are the most tangled, and at 1 every wall is a tie.
fn wall_probability() -> impl Strategy<Value = f64> {
    prop_oneof![0.0..1.0, 0.45..0.55, Just(1.0)]
}

fn castle() -> impl Strategy<Value = Case> {
    (side(), side(), wall_probability()).prop_flat_map(|(width, height, probability)| {
        let size = Size { width, height };
        let walls = prop::collection::vec(prop::bool::weighted(probability), 2 * size.cells());
        walls.prop_map(move |mut walls| Case::from_walls(size, |_, _| walls.pop().unwrap()))
    })
}

fn edition() -> impl Strategy<Value = usize> {
    prop_oneof![Just(USACO), 0..editions::ALL.len()]
}

#[test]
fn the_suite_expects_the_references_answers() {
    assert_suite_matches_reference::<CastleProblem>();
}

#[test]
fn mistakes_get_their_names() {
    assert_mistakes_get_their_names::<CastleProblem>(&editions::ALL[USACO].format);
}

#[test]
fn trivial_programs_get_no_name() {
    assert_trivial_programs_get_no_name::<CastleProblem>();
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn fast_equals_reference(case in castle(), edition in edition()) {
        assert_solvers_agree::<CastleProblem>(&case, &editions::ALL[edition].format);
    }

    #[test]
    fn the_model_without_mistakes_equals_reference(case in castle()) {
        prop_assert_eq!(Program::CORRECT.trace(&case).answers, reference::solve(&case));
    }

    #[test]
    fn neighbouring_rooms_have_different_colours(case in castle()) {
        let rooms = reference::find_rooms(&case);
        let fills = colours(&rooms);
        for pos in case.size().positions() {
            for next in case.size().neighbours(pos) {
                let room = rooms.room_of[pos];
                let other = rooms.room_of[next];
                prop_assert!(room == other || fills[room] != fills[other]);
            }
        }
    }
}
