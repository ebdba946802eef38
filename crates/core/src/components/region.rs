//! All that is known about one component, gathered from the label grid.

use std::ops::Range;

use crate::geometry::{Pos, Rect};
use crate::grid::Grid;

/// One component with its number, size, bounding box and cells, from
/// [`Components::regions`](crate::Components::regions). Methods cost O(1) and do not panic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    label: u32,
    size: usize,
    bounds: Rect,
    /// Each run's row and columns, in reading order.
    runs: Vec<(usize, Range<usize>)>,
}

impl Region {
    /// Its number in [`Components::labels`](crate::Components::labels), counted from 1.
    pub fn label(&self) -> u32 {
        self.label
    }

    /// Its number of cells.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Its cells in reading order, in O(1) each.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.runs.iter().flat_map(|(row, cols)| cols.clone().map(|col| Pos::new(*row, col)))
    }

    fn add_run(&mut self, row: usize, cols: Range<usize>) {
        self.size += cols.len();
        self.bounds.min.col = self.bounds.min.col.min(cols.start);
        self.bounds.max.col = self.bounds.max.col.max(cols.end - 1);
        self.bounds.max.row = row;
        self.runs.push((row, cols));
    }
}

/// The regions of a grid whose labels first appear in the order 1, 2, 3 and so on.
pub(super) fn gather(labels: &Grid<u32>) -> Vec<Region> {
    let mut regions: Vec<Region> = Vec::new();
    for (row, cells) in labels.rows().enumerate() {
        let mut col = 0;
        for run in cells.chunk_by(|a, b| a == b) {
            let label = run[0];
            if label as usize > regions.len() {
                let first = Pos::new(row, col);
                let bounds = Rect { min: first, max: first };
                regions.push(Region { label, size: 0, bounds, runs: Vec::with_capacity(1) });
            }
            if label > 0 {
                regions[label as usize - 1].add_run(row, col..col + run.len());
            }
            col += run.len();
        }
    }
    regions
}
