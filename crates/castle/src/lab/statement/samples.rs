//! The statement's sample.

use gridlab_core::{Grid, Size};

use crate::lab::cases::case::Case;

const ROWS: [[u8; 7]; 4] = [
    [11, 6, 11, 6, 3, 10, 6],
    [7, 9, 6, 13, 5, 15, 5],
    [1, 10, 12, 7, 13, 7, 5],
    [13, 11, 10, 8, 10, 12, 13],
];

pub(crate) fn all() -> Vec<Case> {
    let size = Size { width: ROWS[0].len(), height: ROWS.len() };
    vec![Case { cells: Grid::from_vec(size, ROWS.concat()) }]
}
