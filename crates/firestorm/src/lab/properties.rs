//! The fast solver against the plain one.

use gridlab_core::{Grid, Size};
use gridlab_harness::assert_solvers_agree;
use proptest::collection::vec;
use proptest::prelude::*;

use super::{Case, FirestormProblem};

fn storm(order: u8) -> impl Strategy<Value = Case> {
    let size = Size::square(1 << order);
    let holes = prop_oneof![Just(0.0), 0.0..0.01, 0.0..0.6];
    let amounts = (holes, prop::sample::select(&[1, 3, 20, 255u8][..])).prop_flat_map(
        move |(holes, most)| {
            vec(
                (prop::bool::weighted(holes), 1..=most).prop_map(|(hole, it)| it * u8::from(!hole)),
                size.cells(),
            )
        },
    );
    (amounts, vec(0..=order, 0..30))
        .prop_map(move |(amounts, levels)| Case { ice: Grid::from_vec(size, amounts), levels })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn fast_equals_reference(case in (0..=7u8).prop_flat_map(storm)) {
        assert_solvers_agree::<FirestormProblem>(&case, &());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    /// Only here are there tiles to skip, and holes that end the skipping as they grow.
    #[test]
    fn fast_equals_reference_on_nearly_solid_ice(
        holes in vec((0..256usize, 0..256usize), 0..4),
        most in 1..4usize,
        levels in vec(0..=8u8, 20..40),
    ) {
        let ice = Grid::from_fn(Size::square(256), |pos| {
            let in_hole = holes.iter().any(|&(row, col)| pos.row / 3 == row / 3 && pos.col / 2 == col / 2);
            u8::from(!in_hole) * (1 + pos.row * pos.col % most) as u8
        });
        assert_solvers_agree::<FirestormProblem>(&Case { ice, levels }, &());
    }
}

#[test]
#[ignore = "slow: 268 MB of input"]
fn the_total_needs_more_than_32_bits() {
    let (side, engine) = (1 << 13, gridlab_core::Engine::default());
    let row = "255 ".repeat(side);
    let rows = (0..side).map(|_| row.as_bytes());
    let text: Vec<u8> = [b"13 1\n".as_slice()]
        .into_iter()
        .chain(rows)
        .chain([b"0".as_slice()])
        .collect::<Vec<_>>()
        .concat();
    let storm = firestorm::read(&mut gridlab_core::scan::Scanner::new(&text[..], &engine)).unwrap();
    let answer = firestorm::solve(&storm, &engine);
    // Only the four corners melt.
    assert_eq!((answer.total, answer.largest_clump), (255 * (1 << 26) - 4, 1 << 26));
}
