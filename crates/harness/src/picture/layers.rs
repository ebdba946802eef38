//! Everything that lies over a panel's cells, as paths. SVG and a page's canvas both read this path
//! language, so neither needs to know what a wall or a mark looks like.

use gridlab_core::Direction::{self, East, South, West};
use gridlab_core::{Grid, Pos, Size};

use super::palette::{INK, PAPER, RED};
use crate::problem::{Cell, Fill, Key, Mark, Panel};

/// A cell's side, in the units of the paths.
pub(super) const UNIT: usize = 40;

const RING: &str = "m6 20a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
const ORANGE: &str = "#f2801a";
const VIOLET: &str = "#6a35e8";

/// One shape, drawn at the north-west corner of each of some cells.
pub(super) struct Layer {
    pub(super) key: Option<Key>,
    pub(super) pen: Pen,
    pub(super) shape: String,
    pub(super) cells: Vec<Pos>,
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: &'static str,
    /// The stroke's width. With 0 the shape is filled.
    pub(super) width: usize,
}

impl Layer {
    fn new(colour: &'static str, width: usize, shape: &str, cells: Vec<Pos>) -> Self {
        Self { key: None, pen: Pen { colour, width }, shape: shape.to_owned(), cells }
    }

    fn once(colour: &'static str, width: usize, shape: &str) -> Self {
        Self::new(colour, width, shape, vec![Pos::default()])
    }
}

/// What is written in a cell, and the size of the type.
pub(super) fn label(cell: Cell) -> (String, usize) {
    let text = match cell.number {
        Some(number) => number.to_string(),
        None if cell.fill == Fill::Half => "•".to_owned(),
        None => String::new(),
    };
    let size = (44 / text.chars().count().max(1)).min(16);
    (text, size)
}

/// The lines between the cells, and the walls. They change far less often than the rest.
pub(super) fn lines(panel: &Panel) -> Vec<Layer> {
    let size = panel.cells.size();
    let (width, height) = (size.width * UNIT, size.height * UNIT);
    let across = (0..=size.height).map(|row| format!("M0 {}h{width}", row * UNIT));
    let down = (0..=size.width).map(|col| format!("M{} 0v{height}", col * UNIT));
    let mut walls = String::new();
    for pos in size.positions() {
        for side in Direction::ALL {
            let is_shared = matches!(side, East | South) && size.step(pos, side).is_some();
            if !is_shared && panel.has_wall(pos, side) {
                walls += &edge(pos, side);
            }
        }
    }
    let grid = Layer::once("#8088a055", 1, &across.chain(down).collect::<String>());
    [grid].into_iter().chain((!walls.is_empty()).then(|| Layer::once(INK, 4, &walls))).collect()
}

/// The marks, the breach and the arrows, from the bottom up.
pub(super) fn signs(panel: &Panel) -> Vec<Layer> {
    // In a large grid the cells are small, and a sign needs more weight to be found at all.
    let weight = 1 + panel.longest_side() / 24;
    let mut layers = Vec::new();
    for (mark, cells) in &panel.marks {
        let (colour, width, shape) = match mark {
            Mark::Focus => {
                layers.extend(outline(panel.cells.size(), cells, weight));
                (VIOLET, 0, "")
            }
            Mark::Gain => ("#1b223340", 1 + weight, "m2 18l16-16m-16 36l36-36m-16 36l16-16"),
            Mark::Loss if weight > 1 => (ORANGE, 0, "m0 0h40v40z"),
            Mark::Loss => (ORANGE, 0, "m26 1h13v13z"),
            Mark::Alert if weight > 1 => (RED, 0, "m0 0h40l-40 40z"),
            Mark::Alert => (RED, 0, "m0 0h20l-20 20z"),
            Mark::Differs => {
                layers.extend(beacons(cells, weight));
                layers.push(Layer::new(PAPER, 2 + 2 * weight, RING, cells.clone()));
                (RED, 2 * weight, RING)
            }
        };
        let layer = Layer::new(colour, width, shape, cells.clone());
        layers.push(Layer { key: Some(Key::Mark(*mark)), ..layer });
    }
    if let Some((pos, side)) = panel.breach {
        let wall = edge(pos, side);
        layers.extend([Layer::once(PAPER, 14, &wall), Layer::once(RED, 8, &wall)]);
        layers.extend(beacons(&[pos], weight));
    }
    if !panel.arrows.is_empty() {
        let arrows: String = panel.arrows.iter().map(|&ends| arrow(ends, weight)).collect();
        layers.extend([
            Layer::once(PAPER, 4 * weight, &arrows),
            Layer::once(INK, 2 * weight, &arrows),
        ]);
    }
    layers.retain(|layer| !layer.cells.is_empty());
    layers
}

/// Wide rings, so that a few cells can be found in a large grid.
fn beacons(cells: &[Pos], weight: usize) -> Vec<Layer> {
    const WIDE_RING: &str = "m-50 20a70 70 0 1 0 140 0a70 70 0 1 0-140 0";
    let ring = |(colour, width)| Layer::new(colour, width, WIDE_RING, cells.to_vec());
    if weight > 1 && cells.len() <= 12 {
        [(PAPER, 26), (RED, 16)].map(ring).into()
    } else {
        Vec::new()
    }
}

fn edge(pos: Pos, side: Direction) -> String {
    let x = (pos.col + usize::from(side == East)) * UNIT;
    let y = (pos.row + usize::from(side == South)) * UNIT;
    format!("M{x} {y}{}{UNIT}", if matches!(side, West | East) { 'v' } else { 'h' })
}

/// A line along each side of `cells` that faces no other of them.
fn outline(size: Size, cells: &[Pos], weight: usize) -> [Layer; 4] {
    let mut is_inside = Grid::filled(size, false);
    cells.iter().for_each(|&pos| is_inside[pos] = true);
    Direction::ALL.map(|side| {
        let line = edge(Pos::default(), side).to_lowercase();
        let faces_out = |&pos: &Pos| size.step(pos, side).is_none_or(|next| !is_inside[next]);
        Layer::new(VIOLET, 1 + 4 * weight, &line, cells.iter().copied().filter(faces_out).collect())
    })
}

/// An arrow bows to its left, which keeps it off the cells in line and off an arrow back.
fn arrow([from, to]: [Pos; 2], weight: usize) -> String {
    let centre = |pos: Pos| [pos.col, pos.row].map(|index| (index * UNIT + UNIT / 2) as f64);
    let ([x, y], [to_x, to_y]) = (centre(from), centre(to));
    if from == to {
        return format!("M{} {}a7 7 0 1 1 7 7l3-4m-3 4l4 2", x + 2.0, y - 9.0);
    }
    let bow = 0.25_f64.min(2.0 * UNIT as f64 / length([to_x - x, to_y - y]));
    let bend = [(x + to_x) / 2.0 + (to_y - y) * bow, (y + to_y) / 2.0 - (to_x - x) * bow];
    let toward_bend = |[x, y]: [f64; 2]| {
        let way = [bend[0] - x, bend[1] - y];
        way.map(|part| part / length(way))
    };
    let ([out_x, out_y], [back_x, back_y]) = (toward_bend([x, y]), toward_bend([to_x, to_y]));
    let point = |x: f64, y: f64| format!("{} {}", x.round() as i64, y.round() as i64);
    let barb = |turn: f64| {
        let reach = 5.0 * weight as f64;
        [(back_x - turn * back_y) * reach, (back_y + turn * back_x) * reach]
    };
    let ([left_x, left_y], [right_x, right_y]) = (barb(0.6), barb(-0.6));
    format!(
        "M{}Q{} {}m{}l{} {}",
        point(x + 9.0 * out_x, y + 9.0 * out_y),
        point(bend[0], bend[1]),
        point(to_x + 9.0 * back_x, to_y + 9.0 * back_y),
        point(left_x, left_y),
        point(-left_x, -left_y),
        point(right_x, right_y),
    )
}

/// Unlike `hypot`, this gives the same bits on every platform.
fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
