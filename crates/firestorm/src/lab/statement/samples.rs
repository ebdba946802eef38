//! The statement's six samples.

use gridlab_core::{Grid, Pos, Size};

use crate::lab::cases::case::Case;

/// The rows of the first five samples are these two, in turn.
const ROWS: [[u8; 8]; 2] = [[1, 2, 3, 4, 5, 6, 7, 8], [8, 7, 6, 5, 4, 3, 2, 1]];
/// The cells that the sixth sample leaves empty, as (row, column), counting from 1.
const HOLES: [(usize, usize); 11] =
    [(1, 2), (1, 8), (2, 2), (3, 3), (3, 8), (5, 5), (5, 8), (6, 3), (7, 8), (8, 1), (8, 3)];

pub(crate) fn all() -> Vec<Case> {
    let ice = Grid::from_fn(Size::square(ROWS[0].len()), |pos| ROWS[pos.row % 2][pos.col]);
    let mut ice_with_holes = ice.clone();
    for (row, col) in HOLES {
        ice_with_holes[Pos::new(row - 1, col - 1)] = 0;
    }
    vec![
        Case { ice: ice.clone(), levels: vec![1] },
        Case { ice: ice.clone(), levels: vec![1, 2] },
        Case { ice: ice.clone(), levels: vec![1, 2, 0, 3, 2] },
        Case { ice: ice.clone(), levels: vec![1, 2, 0, 3, 2, 1, 2, 3, 2, 3] },
        Case { ice, levels: vec![1, 2, 3, 1, 2, 3, 1, 2, 3, 1] },
        Case { ice: ice_with_holes, levels: vec![1, 2, 3, 1, 2, 3, 1, 2, 3, 1] },
    ]
}
