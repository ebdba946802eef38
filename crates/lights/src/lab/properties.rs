//! The fast solver against the plain one.

use gridlab_core::Size;
use gridlab_harness::assert_solvers_agree;
use lights::Switch;
use proptest::prelude::*;

use super::{Case, LightsProblem};

/// A random barn goes dark at once, so most switches here are in a room that an earlier one lights,
/// and point a few steps away from it.
fn barn(side: usize, count: usize, reach: usize) -> impl Strategy<Value = Case> {
    let choices =
        prop::collection::vec((any::<usize>(), any::<usize>(), 0..4usize, 0..20u8), count);
    choices.prop_map(move |choices| {
        let size = Size::square(side);
        let (mut lit, mut switches) = (vec![size.pos(0)], Vec::new());
        for (from, to, way, leap) in choices {
            let from = lit[lit.len() - 1 - from % lit.len().min(reach)];
            let near =
                size.neighbours(from).nth(way).or(size.neighbours(from).last()).unwrap_or(from);
            let to = if leap < 5 { size.pos(to % size.cells()) } else { near };
            switches.push(Switch { from, to });
            switches
                .push(Switch { from: size.pos(0), to: size.neighbours(to).nth(way).unwrap_or(to) });
            lit.push(to);
        }
        Case { side, switches }
    })
}

/// Nearly every room is lit from an earlier one, so the walk crosses the whole barn.
fn crowded_barn(side: usize) -> impl Strategy<Value = Case> {
    let size = Size::square(side);
    prop::collection::vec((any::<usize>(), 0..8u8), size.cells()).prop_map(move |choices| {
        let wired =
            choices.iter().enumerate().skip(1).filter(|&(to, &(_, cut))| cut > 0 || to < 2 * side);
        let switch = |(to, &(from, _))| Switch { from: size.pos(from % to / 2), to: size.pos(to) };
        Case { side, switches: wired.map(switch).collect() }
    })
}

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![1..9usize, prop::sample::select(&[1, 31, 33, 63, 64, 65, 129][..])]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn fast_equals_reference(
        case in (side(), prop_oneof![0..40usize, 0..1500usize], 1..50usize)
            .prop_flat_map(|(side, count, reach)| barn(side, count, reach)),
    ) {
        assert_solvers_agree::<LightsProblem>(&case, &());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(30))]

    #[test]
    fn fast_equals_reference_on_long_walks(case in side().prop_flat_map(crowded_barn)) {
        assert_solvers_agree::<LightsProblem>(&case, &());
    }
}
