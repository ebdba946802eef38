//! The fast solver against the plain one.

use gridlab_core::Size;
use gridlab_harness::assert_solvers_agree;
use proptest::prelude::*;

use super::{Case, CastleProblem, editions};

/// On both sides of the word and vector widths, with single rows and columns made likely.
fn side() -> impl Strategy<Value = usize> {
    prop_oneof![Just(1), 2..9usize, prop::sample::select(&[31, 33, 63, 64, 65, 129][..])]
}

fn castle(width: usize, height: usize, walls: f64) -> impl Strategy<Value = Case> {
    prop::collection::vec(prop::bool::weighted(walls), 2 * width * height).prop_map(
        move |mut walls| Case::from_walls(Size { width, height }, |_, _| walls.pop().unwrap()),
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn fast_equals_reference(
        case in (side(), side(), prop_oneof![0.0..1.0, 0.45..0.55, Just(1.0)])
            .prop_flat_map(|(width, height, walls)| castle(width, height, walls)),
        edition in prop_oneof![Just(1), 0..editions::ALL.len()],
    ) {
        assert_solvers_agree::<CastleProblem>(&case, &editions::ALL[edition].format);
    }
}
