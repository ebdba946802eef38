//! Tests on random barns.

use std::ops::Range;

use gridlab_core::{Pos, Size};
use gridlab_judge::problem_tests;
use gridlab_judge::testing::{assert_solvers_agree, output_with};
use lights::Switch;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::LightsProblem;
use super::cases::case::{Case, START};
use super::mistakes::model::Program;
use super::statement::{editions, reference};

/// One room, and sides just below and above the widths of words and vectors.
const AWKWARD_SIDES: &[usize] = &[1, 31, 33, 63, 64, 65, 129];

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![1..9usize, select(AWKWARD_SIDES)]
}

/// The random choices behind one step of a barn's growth.
#[derive(Clone, Debug)]
struct Growth {
    /// Which of the newest lit rooms gets a switch.
    source: Index,
    /// Which of a room's neighbours the switch lights.
    neighbour: Index,
    /// The room that it lights instead, if any.
    far_target: Option<Index>,
}

fn growth() -> impl Strategy<Value = Growth> {
    let far_target = prop::option::weighted(0.25, any::<Index>());
    (any::<Index>(), any::<Index>(), far_target)
        .prop_map(|(source, neighbour, far_target)| Growth { source, neighbour, far_target })
}

/// A random barn goes dark at once, so most switches here are in one of the `window` rooms lit
/// last, and point next door.
fn grow_barn(side: usize, steps: &[Growth], window: usize) -> Case {
    let size = Size::square(side);
    let mut lit = vec![START];
    let mut switches = Vec::new();
    for step in steps {
        let newest = &lit[lit.len().saturating_sub(window)..];
        let from = *step.source.get(newest);
        let to = match step.far_target {
            Some(target) => size.pos(target.index(size.cells())),
            None => neighbour(size, from, step.neighbour),
        };
        switches.push(Switch { from, to });
        // This one is lit long before it can be reached.
        switches.push(Switch { from: START, to: neighbour(size, to, step.neighbour) });
        lit.push(to);
    }
    Case { side, switches }
}

/// One of the neighbours of `room`, or the room itself if it has none.
fn neighbour(size: Size, room: Pos, choice: Index) -> Pos {
    let neighbours: Vec<Pos> = size.neighbours(room).collect();
    if neighbours.is_empty() { room } else { *choice.get(&neighbours) }
}

fn barn(side: impl Strategy<Value = usize>, steps: Range<usize>) -> impl Strategy<Value = Case> {
    (side, vec(growth(), steps), 1..50usize)
        .prop_map(|(side, steps, window)| grow_barn(side, &steps, window))
}

/// Nearly every room is lit from a much earlier one, so the walk crosses the whole barn.
fn crowded_barn(side: usize) -> impl Strategy<Value = Case> {
    let size = Size::square(side);
    let choice = (any::<Index>(), prop::bool::weighted(0.875));
    vec(choice, size.cells()).prop_map(move |choices| {
        let mut switches = Vec::new();
        for (room, (source, has_switch)) in choices.into_iter().enumerate().skip(1) {
            // The first two rows are always lit, so that the walk gets going.
            if has_switch || room < 2 * side {
                let from = size.pos(source.index(room) / 2);
                switches.push(Switch { from, to: size.pos(room) });
            }
        }
        Case { side, switches }
    })
}

problem_tests!(LightsProblem);

#[test]
fn two_mistakes_combine_unless_they_change_the_same_setting() {
    // Both switches must work backward, and the second is in a room that is out of reach.
    let far = Pos::new(2, 2);
    let switches = vec![Switch { from: far, to: START }, Switch { from: Pos::new(2, 0), to: far }];
    let case = editions::ALL[0].case(Case { side: 3, switches });
    assert_eq!(output_with(["two-way-switch", "teleport"], &case).unwrap(), "3\n");
    assert_eq!(output_with(["teleport", "late-light"], &case), None);
}

proptest! {
    #[test]
    fn fast_equals_reference(case in prop_oneof![barn(side(), 0..40), barn(side(), 0..1500)]) {
        assert_solvers_agree(&editions::ALL[0].case(case));
    }

    #[test]
    fn the_model_without_mistakes_equals_reference(case in barn(side(), 0..100)) {
        prop_assert_eq!(Program::CORRECT.answer(&case), reference::solve(&case));
    }

    #[test]
    fn fast_equals_reference_on_long_walks(case in side().prop_flat_map(crowded_barn)) {
        assert_solvers_agree(&editions::ALL[0].case(case));
    }

    #[test]
    fn a_mistakes_pictures_show_the_answer_that_it_prints(case in barn(2..7usize, 0..20)) {
        let case = editions::ALL[0].case(case);
        for model in case.task().models() {
            let (_, drawn) = &case.story(Some(&model.variant)).answers()[0];
            prop_assert_eq!(format!("{drawn}\n"), case.mistaken_output(&model.variant).unwrap());
        }
    }
}
