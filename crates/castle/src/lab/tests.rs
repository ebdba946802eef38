//! Tests on random castles.

use gridlab_core::Size;
use gridlab_judge::problem_tests;
use gridlab_judge::testing::{assert_solvers_agree, output_with};
use proptest::prelude::*;

use super::CastleProblem;
use super::cases::case::Case;
use super::mistakes::model::Program;
use super::pictures::colours::colours;
use super::statement::{editions, reference};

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

problem_tests!(CastleProblem);

#[test]
fn two_mistakes_combine_unless_they_change_the_same_setting() {
    // Every wall is a tie. The northmost is `1 1 E`, but that is in the top row.
    let case =
        editions::ALL[USACO].case(Case::from_walls(Size { width: 2, height: 4 }, |_, _| true));
    assert_eq!(output_with(["top-row-skipped", "wrong-tie"], &case).unwrap(), "8\n1\n2\n2 1 N\n");
    assert_eq!(output_with(["same-room", "two-largest"], &case), None);
}

proptest! {
    #[test]
    fn fast_equals_reference(case in castle(), edition in edition()) {
        assert_solvers_agree(&editions::ALL[edition].case(case));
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
