//! Building a storm in memory, and the final ice, against casting cell by cell.

use firestorm::Storm;
use gridlab_core::{Engine, Grid, Pos, Size};
use proptest::collection::vec;
use proptest::prelude::*;

fn storm() -> impl Strategy<Value = (Grid<u8>, Vec<u8>)> {
    (0..=7u8).prop_flat_map(|order| {
        let size = Size::square(1 << order);
        let amounts = vec(prop_oneof![0..4u8, any::<u8>()], size.cells());
        (amounts.prop_map(move |amounts| Grid::from_vec(size, amounts)), vec(0..=order, 0..10))
    })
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
    fn the_final_ice_is_that_of_plain_casts((ice, levels) in storm()) {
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
