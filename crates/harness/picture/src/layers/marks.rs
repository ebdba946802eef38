//! What each mark looks like.

use std::collections::BTreeMap;

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::{Connectivity, Grid, Pos, Size};
use gridlab_problem::{Key, Mark, Panel};

use super::layer::{Layer, Style, scale};
use crate::palette::{GREEN, HATCHING, NEAR_BLACK, ORANGE, RED, VIOLET, WHITE};

// Each shape starts from the north-west corner of its cell.
const DIAGONAL_LINES: &str = "m2 18l16-16m-16 36l36-36m-16 36l16-16";
/// The same lines, but only at the top and the bottom of the cell.
const DIAGONAL_LINES_AROUND_NUMBER: &str = "m11 9l7-7m13 7l7-7m-36 36l7-7m13 7l7-7";
const SMALL_NORTH_EAST_TRIANGLE: &str = "m26 1h13v13z";
const LARGE_NORTH_EAST_TRIANGLE: &str = "m0 0h40v40z";
const SMALL_NORTH_WEST_TRIANGLE: &str = "m0 0h20l-20 20z";
const LARGE_NORTH_WEST_TRIANGLE: &str = "m0 0h40l-40 40z";
const RING: &str = "m4 20a16 16 0 1 0 32 0a16 16 0 1 0-32 0";
/// A short, thick line with round ends looks like a button.
const SOUTH_WEST_BUTTON: &str = "m8 32h3";

const HIGHLIGHT: [Style; 2] = [Style::line(WHITE, 20), Style::line(RED, 12)];
/// More cells than this are easy to find without a line around them.
const MAX_HIGHLIGHTED_CELLS: usize = 12;

pub(super) fn mark_layers(mark: Mark, cells: &[Pos], panel: &Panel) -> Vec<Layer> {
    let scale = scale(panel);
    let is_large_grid = scale > 1;
    let keyed = |style: Style, shape: &str, cells: &[Pos]| {
        Layer::at_cells(style, shape, cells).with_key(Key::Mark(mark))
    };
    let mut layers = Vec::new();
    let (style, shape) = match mark {
        Mark::Focus => {
            let outline = outline(cells, panel.cells.size(), Style::line(VIOLET, 1 + 4 * scale));
            return outline.into_iter().map(|layer| layer.with_key(Key::Mark(mark))).collect();
        }
        Mark::Gain => {
            let style = Style::line(HATCHING, 1 + scale);
            let (numbered, plain): (Vec<Pos>, Vec<Pos>) =
                cells.iter().partition(|&&pos| panel.cells[pos].number.is_some());
            return vec![
                keyed(style, DIAGONAL_LINES, &plain),
                keyed(style, DIAGONAL_LINES_AROUND_NUMBER, &numbered),
            ];
        }
        Mark::Loss if is_large_grid => (Style::filled(ORANGE), LARGE_NORTH_EAST_TRIANGLE),
        Mark::Loss => (Style::filled(ORANGE), SMALL_NORTH_EAST_TRIANGLE),
        Mark::Alert if is_large_grid => (Style::filled(RED), LARGE_NORTH_WEST_TRIANGLE),
        Mark::Alert => (Style::filled(RED), SMALL_NORTH_WEST_TRIANGLE),
        Mark::Differs => {
            layers.extend(highlights(cells, panel));
            layers.push(Layer::at_cells(Style::line(WHITE, 2 + 2 * scale), RING, cells));
            (Style::line(RED, 2 * scale), RING)
        }
        Mark::Source => {
            let edge = Style::line(NEAR_BLACK, 6 + 2 * scale);
            layers.push(Layer::at_cells(edge, SOUTH_WEST_BUTTON, cells));
            (Style::line(GREEN, 4 + 2 * scale), SOUTH_WEST_BUTTON)
        }
    };
    layers.push(keyed(style, shape, cells));
    layers
}

/// A line around a few cells and their neighbours, so that they can be found in a large grid.
pub(super) fn highlights(cells: &[Pos], panel: &Panel) -> Vec<Layer> {
    if scale(panel) == 1 || cells.is_empty() || cells.len() > MAX_HIGHLIGHTED_CELLS {
        return Vec::new();
    }
    let size = panel.cells.size();
    let mut area = cells.to_vec();
    for &pos in cells {
        area.extend(size.neighbours_by(pos, Connectivity::Eight));
    }
    area.sort_unstable();
    area.dedup();
    HIGHLIGHT.iter().flat_map(|&style| outline(&area, size, style)).collect()
}

/// A line around `cells`. Those that face out on the same sides share a layer, so each is in one.
fn outline(cells: &[Pos], size: Size, style: Style) -> Vec<Layer> {
    let mut is_inside = Grid::filled(size, false);
    for &pos in cells {
        is_inside[pos] = true;
    }
    let mut cells_by_shape: BTreeMap<String, Vec<Pos>> = BTreeMap::new();
    for &pos in cells {
        let faces_out =
            |&side: &Direction| size.step(pos, side).is_none_or(|next| !is_inside[next]);
        let shape = Direction::ALL.into_iter().filter(faces_out).map(side_line).collect();
        cells_by_shape.entry(shape).or_default().push(pos);
    }
    cells_by_shape.iter().map(|(shape, cells)| Layer::at_cells(style, shape, cells)).collect()
}

/// A line along one side of a cell. It moves back to the corner, so that another can follow it.
fn side_line(side: Direction) -> &'static str {
    match side {
        West => "v40m0-40",
        North => "h40m-40 0",
        East => "m40 0v40m-40-40",
        South => "m0 40h40m-40-40",
    }
}
