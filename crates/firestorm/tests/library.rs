//! Building a storm in memory, and the final ice, against casting cell by cell.

use firestorm::Storm;
use gridlab_core::{Engine, Grid, Pos, Size};
use proptest::collection::vec;
use proptest::prelude::*;

fn storm() -> impl Strategy<Value = (Grid<u8>, Vec<u8>)> {
    (0..=7u8).prop_flat_map(|order| {
        let size = Size::square(1 << order);
        let amounts = vec(prop_oneof![0..4u8, 0..20u8, any::<u8>()], size.cells());
        (amounts.prop_map(move |amounts| Grid::from_vec(size, amounts)), vec(0..=order, 0..30))
    })
}

/// A solid or empty grid with a few other cells, so that tiles are skipped, and then no longer are.
fn spotted_storm() -> impl Strategy<Value = (Grid<u8>, Vec<u8>)> {
    let size = Size::square(256);
    let spots = vec((0..256usize, 0..256usize, 0..12u8), 0..40);
    let ice = (0..3u8, spots).prop_map(move |(usual, spots)| {
        let mut ice = Grid::filled(size, usual);
        for (row, col, amount) in spots {
            ice[Pos::new(row, col)] = amount;
            ice[Pos::new(row, col ^ 2)] = amount / 8;
        }
        ice
    });
    (ice, vec(0..=8u8, 0..14))
}

fn cast(ice: &Grid<u8>, level: u8) -> Grid<u8> {
    let size = ice.size();
    let side = 1 << level;
    let turned = Grid::from_fn(size, |Pos { row, col }| {
        let top = row / side * side;
        let left = col / side * side;
        ice[Pos::new(top + side - 1 - col % side, left + row % side)]
    });
    Grid::from_fn(size, |pos| {
        let icy_neighbours = size.neighbours(pos).filter(|&next| turned[next] > 0).count();
        turned[pos].saturating_sub(u8::from(icy_neighbours < 3))
    })
}

proptest! {
    #[test]
    fn the_final_ice_is_that_of_plain_casts((ice, levels) in prop_oneof![storm(), spotted_storm()]) {
        let mut expected = ice.clone();
        for &level in &levels {
            expected = cast(&expected, level);
        }
        let storm = Storm::new(ice, levels).unwrap();
        for engine in Engine::every_kind() {
            prop_assert_eq!(&firestorm::final_ice(&storm, &engine), &expected);
        }
    }
}

#[test]
fn a_storm_is_checked() {
    let error = |width, height, levels| {
        Storm::new(Grid::filled(Size { width, height }, 1), levels).unwrap_err().to_string()
    };
    for (width, height) in [(0, 0), (3, 3), (2, 4)] {
        assert!(error(width, height, vec![]).starts_with("the grid must be a square of side 2^N"));
    }
    assert_eq!(error(4, 4, vec![2, 3]), "levels[1] must be 0 to 2, found 3");
    let too_many = vec![0; 10_000_001];
    assert_eq!(error(1, 1, too_many), "a storm has at most 10000000 casts, found 10000001");
}

#[test]
fn every_amount_loses_a_unit_at_each_cast_until_it_is_gone() {
    // No two icy cells touch, so all of them melt.
    let amount = |pos: Pos| {
        if pos.row % 2 + pos.col % 2 == 0 { 16 * (pos.row / 2) + pos.col / 2 } else { 0 }
    };
    let ice = Grid::from_fn(Size::square(32), |pos| amount(pos) as u8);
    for casts in 0..=255 {
        let storm = Storm::new(ice.clone(), vec![0; casts.into()]).unwrap();
        let expected = ice.map(|amount| amount.saturating_sub(casts));
        assert_eq!(firestorm::final_ice(&storm, &Engine::default()), expected);
    }
}
