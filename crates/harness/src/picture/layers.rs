//! Everything that is drawn over a panel's cells, as SVG paths. A page's canvas reads such paths
//! too, so neither form needs to know what a wall or a mark looks like.
//!
//! In a path, `M` moves to a point, `h` and `v` draw across and down, `l` draws any line, `a` draws
//! an arc, and `z` closes the shape. A lower-case letter counts from the point before.

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::{Grid, Pos, Size};

use super::arrow::{self, Vector};
use super::palette::{GRID_LINE, HATCHING, NEAR_BLACK, ORANGE, RED, VIOLET, WHITE};
use crate::problem::{Cell, Fill, Key, Mark, Panel};

/// A cell's side, in the units of the paths.
pub(super) const UNIT: usize = 40;

// Each shape starts from the north-west corner of its cell.
const DIAGONAL_LINES: &str = "m2 18l16-16m-16 36l36-36m-16 36l16-16";
const SMALL_NORTH_EAST_TRIANGLE: &str = "m26 1h13v13z";
const LARGE_NORTH_EAST_TRIANGLE: &str = "m0 0h40v40z";
const SMALL_NORTH_WEST_TRIANGLE: &str = "m0 0h20l-20 20z";
const LARGE_NORTH_WEST_TRIANGLE: &str = "m0 0h40l-40 40z";
const RING: &str = "m6 20a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
const WIDE_RING: &str = "m-50 20a70 70 0 1 0 140 0a70 70 0 1 0-140 0";

const WALL: Style = Style::line(NEAR_BLACK, 4);
// A white line under a narrower one sets it off from any background.
const REMOVED_WALL: [Style; 2] = [Style::line(WHITE, 14), Style::line(RED, 8)];
const HIGHLIGHT: [Style; 2] = [Style::line(WHITE, 26), Style::line(RED, 16)];

/// In a large grid the cells are small. Marks grow by one scale for each this many cells of its side.
const CELLS_PER_SCALE: usize = 24;
/// More cells than this are easy to find without a wide ring around each.
const MAX_HIGHLIGHTED_CELLS: usize = 12;

const MAX_FONT_SIZE: usize = 16;
/// A label fits in its cell if its font size times its number of characters is at most this.
const LABEL_SPACE: usize = 44;

/// One shape, drawn at the north-west corner of each of some cells.
pub(super) struct Layer {
    /// The entry of the legend that a page shows when the pointer is on one of the cells.
    pub(super) key: Option<Key>,
    pub(super) style: Style,
    pub(super) shape: String,
    pub(super) cells: Vec<Pos>,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) colour: &'static str,
    /// `None` fills the shape instead of drawing its lines.
    pub(super) line_width: Option<usize>,
}

/// What is written in a cell.
pub(super) struct Label {
    pub(super) text: String,
    pub(super) font_size: usize,
}

impl Style {
    const fn line(colour: &'static str, width: usize) -> Self {
        Self { colour, line_width: Some(width) }
    }

    const fn filled(colour: &'static str) -> Self {
        Self { colour, line_width: None }
    }
}

impl Layer {
    fn at_cells(style: Style, shape: &str, cells: &[Pos]) -> Self {
        Self { key: None, style, shape: shape.to_owned(), cells: cells.to_vec() }
    }

    /// A shape that is drawn once, from the corner of the whole grid.
    fn once(style: Style, shape: &str) -> Self {
        Self::at_cells(style, shape, &[Pos::default()])
    }
}

pub(super) fn label(cell: Cell) -> Label {
    let text = match cell.number {
        Some(number) => number.to_string(),
        None if cell.fill == Fill::Half => "•".to_owned(),
        None => String::new(),
    };
    let characters = text.chars().count().max(1);
    let font_size = MAX_FONT_SIZE.min(LABEL_SPACE / characters);
    Label { text, font_size }
}

/// The lines between the cells, and the walls. They change far less often than the overlays.
pub(super) fn lines(panel: &Panel) -> Vec<Layer> {
    let size = panel.cells.size();
    let mut grid_lines = String::new();
    for row in 0..=size.height {
        grid_lines += &format!("M0 {}h{}", row * UNIT, size.width * UNIT);
    }
    for col in 0..=size.width {
        grid_lines += &format!("M{} 0v{}", col * UNIT, size.height * UNIT);
    }

    let mut walls = String::new();
    for pos in size.positions() {
        for side in Direction::ALL {
            let neighbour_draws_it = matches!(side, East | South) && size.step(pos, side).is_some();
            if panel.has_wall(pos, side) && !neighbour_draws_it {
                walls += &edge(pos, side);
            }
        }
    }

    let mut layers = vec![Layer::once(Style::line(GRID_LINE, 1), &grid_lines)];
    if !walls.is_empty() {
        layers.push(Layer::once(WALL, &walls));
    }
    layers
}

/// The marks, the removed wall and the arrows, in the order in which they are drawn.
pub(super) fn overlays(panel: &Panel) -> Vec<Layer> {
    let scale = 1 + panel.longest_side() / CELLS_PER_SCALE;
    let mut layers = Vec::new();
    for (mark, cells) in &panel.marks {
        layers.extend(mark_layers(*mark, cells, panel.cells.size(), scale));
    }
    if let Some((pos, side)) = panel.breach {
        for style in REMOVED_WALL {
            layers.push(Layer::once(style, &edge(pos, side)));
        }
        layers.extend(highlights(&[pos], scale));
    }
    if !panel.arrows.is_empty() {
        let mut arrows = String::new();
        for &[from, to] in &panel.arrows {
            arrows += &arrow::path(centre(from), centre(to), scale);
        }
        layers.push(Layer::once(Style::line(WHITE, 4 * scale), &arrows));
        layers.push(Layer::once(Style::line(NEAR_BLACK, 2 * scale), &arrows));
    }
    layers.retain(|layer| !layer.cells.is_empty());
    layers
}

/// The last of the layers has the mark's key.
fn mark_layers(mark: Mark, cells: &[Pos], size: Size, scale: usize) -> Vec<Layer> {
    let is_large_grid = scale > 1;
    let mut layers = Vec::new();
    let (style, shape) = match mark {
        Mark::Focus => {
            layers.extend(outline(cells, size, scale));
            // This draws nothing. It only tells a page which cells are inside the outline.
            (Style::filled(VIOLET), "")
        }
        Mark::Gain => (Style::line(HATCHING, 1 + scale), DIAGONAL_LINES),
        Mark::Loss if is_large_grid => (Style::filled(ORANGE), LARGE_NORTH_EAST_TRIANGLE),
        Mark::Loss => (Style::filled(ORANGE), SMALL_NORTH_EAST_TRIANGLE),
        Mark::Alert if is_large_grid => (Style::filled(RED), LARGE_NORTH_WEST_TRIANGLE),
        Mark::Alert => (Style::filled(RED), SMALL_NORTH_WEST_TRIANGLE),
        Mark::Differs => {
            layers.extend(highlights(cells, scale));
            layers.push(Layer::at_cells(Style::line(WHITE, 2 + 2 * scale), RING, cells));
            (Style::line(RED, 2 * scale), RING)
        }
    };
    let mut top_layer = Layer::at_cells(style, shape, cells);
    top_layer.key = Some(Key::Mark(mark));
    layers.push(top_layer);
    layers
}

/// Wide rings, so that a few cells can be found in a large grid.
fn highlights(cells: &[Pos], scale: usize) -> Vec<Layer> {
    if scale == 1 || cells.len() > MAX_HIGHLIGHTED_CELLS {
        return Vec::new();
    }
    HIGHLIGHT.iter().map(|&style| Layer::at_cells(style, WIDE_RING, cells)).collect()
}

/// A line around `cells`, as one layer for each of the four sides.
fn outline(cells: &[Pos], size: Size, scale: usize) -> Vec<Layer> {
    let mut is_inside = Grid::filled(size, false);
    for &pos in cells {
        is_inside[pos] = true;
    }
    let style = Style::line(VIOLET, 1 + 4 * scale);
    let mut layers = Vec::new();
    for side in Direction::ALL {
        let mut facing_out = cells.to_vec();
        facing_out.retain(|&pos| size.step(pos, side).is_none_or(|next| !is_inside[next]));
        // In lower case, the path counts from the corner of each cell.
        let line = edge(Pos::default(), side).to_lowercase();
        layers.push(Layer::at_cells(style, &line, &facing_out));
    }
    layers
}

/// The path along one side of a cell.
fn edge(pos: Pos, side: Direction) -> String {
    let left = pos.col * UNIT;
    let top = pos.row * UNIT;
    match side {
        West => format!("M{left} {top}v{UNIT}"),
        North => format!("M{left} {top}h{UNIT}"),
        East => format!("M{} {top}v{UNIT}", left + UNIT),
        South => format!("M{left} {}h{UNIT}", top + UNIT),
    }
}

fn centre(pos: Pos) -> Vector {
    let x = pos.col * UNIT + UNIT / 2;
    let y = pos.row * UNIT + UNIT / 2;
    Vector { x: x as f64, y: y as f64 }
}
