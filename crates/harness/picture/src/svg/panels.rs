//! A frame's panels side by side, each with its title and its row and column numbers.

use gridlab_core::Size;
use gridlab_problem::Panel;

use super::grid;
use super::text::{LINE_HEIGHT, TextStyle};
use crate::palette::UNIT;

const GAP: usize = 24;
/// The space for the row and column numbers.
const GUTTER: usize = 32;
/// Between a grid and the numbers on its left. Thick lines reach into it.
const NUMBER_GAP: usize = 12;
/// Row and column numbers would touch if they were closer than this.
const MIN_NUMBER_SPACING: usize = 22;

/// What decides how much room a panel takes.
#[derive(Clone, Copy)]
pub(super) struct PanelSize {
    pub(super) cells: Size,
    pub(super) title_width: usize,
}

impl PanelSize {
    pub(super) fn of(panel: &Panel) -> Self {
        Self { cells: panel.cells.size(), title_width: TextStyle::Bold.width(&panel.title) }
    }

    fn width(self, cell_side: usize) -> usize {
        GUTTER + self.title_width.max(self.cells.width * cell_side)
    }
}

pub(super) fn width(sizes: &[PanelSize], cell_side: usize) -> usize {
    let widths: usize = sizes.iter().map(|size| size.width(cell_side)).sum();
    widths + sizes.len().saturating_sub(1) * GAP
}

/// The space above the grids, for the column numbers and any titles.
pub(super) fn header_height(has_titles: bool) -> usize {
    if has_titles { LINE_HEIGHT + GUTTER } else { GUTTER }
}

/// The panels in the middle of `full_width`. The top of their grids is at `top`.
pub(super) fn draw(panels: &[Panel], cell_side: usize, full_width: usize, top: usize) -> String {
    let sizes: Vec<PanelSize> = panels.iter().map(PanelSize::of).collect();
    let scale = cell_side as f64 / UNIT as f64;
    let mut svg = String::new();
    let mut x = (full_width - width(&sizes, cell_side)) / 2;
    for (panel, size) in panels.iter().zip(sizes) {
        let left = x + GUTTER;
        if !panel.title.is_empty() {
            svg += &TextStyle::Bold.draw(left, top - header_height(true), &panel.title);
        }
        svg += &axis_numbers(left, top, size.cells, cell_side);
        svg += &grid::draw(panel, &format!("translate({left} {top}) scale({scale})"));
        x += size.width(cell_side) + GAP;
    }
    svg
}

/// Numbers the columns and rows of the grid whose corner is at `left` and `top`.
fn axis_numbers(left: usize, top: usize, size: Size, cell_side: usize) -> String {
    /// From the top of a line down to the middle of these small digits.
    const DIGIT_MIDDLE: usize = 12;
    let middle_of = |number: usize| number * cell_side - cell_side / 2;

    let mut svg = String::new();
    for col in numbers_with_room(size.width, cell_side) {
        let line_top = top - GUTTER / 2 - DIGIT_MIDDLE;
        svg += &TextStyle::ColumnNumber.draw(left + middle_of(col), line_top, &col.to_string());
    }
    for row in numbers_with_room(size.height, cell_side) {
        let line_top = top + middle_of(row) - DIGIT_MIDDLE;
        svg += &TextStyle::RowNumber.draw(left - NUMBER_GAP, line_top, &row.to_string());
    }
    svg
}

/// Which of the numbers from 1 to `count` are written beside a grid.
fn numbers_with_room(count: usize, cell_side: usize) -> Vec<usize> {
    let has_room = |interval: usize| interval * cell_side >= MIN_NUMBER_SPACING;
    let interval = [1, 5].into_iter().find(|&interval| has_room(interval)).unwrap_or(10);
    (1..=count).filter(|&number| number == 1 || number.is_multiple_of(interval)).collect()
}
