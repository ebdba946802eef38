//! Everything that is drawn over a panel's cells, as SVG paths. A page's canvas reads such paths
//! too, so neither form needs to know what a wall or a mark looks like.
//!
//! In a path, `M` moves to a point, `h` and `v` draw across and down, `l` draws any line, `a` draws
//! an arc, `c` a curve, and `z` closes the shape. A lower-case letter counts from the point before.

mod layer;
mod marks;

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::Pos;
use gridlab_problem::{Key, Mark, Panel};

use self::layer::scale;
use self::marks::{highlights, mark_layers};
use crate::arrows;
use crate::frame::{MAX_ARROWS, keep_distinct};
use crate::palette::{GRID_LINE, NEAR_BLACK, RED, UNIT, WHITE};

pub(super) use self::layer::{Layer, Style};

const WALL: Style = Style::line(NEAR_BLACK, 4);
// A white line under a narrower one sets it off from any background.
const REMOVED_WALL: [Style; 2] = [Style::line(WHITE, 14), Style::line(RED, 8)];

/// The lines between the cells, the walls, and the marks of the cells that have links. They change
/// far less often than the overlays.
pub(super) fn underlays(panel: &Panel) -> Vec<Layer> {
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
    let sources: Vec<Pos> = panel.sources().collect();
    if !sources.is_empty() {
        layers.extend(mark_layers(Mark::Source, &sources, panel));
    }
    layers
}

/// The marks, the removed wall and the arrows, in the order in which they are drawn.
pub(super) fn overlays(panel: &Panel) -> Vec<Layer> {
    let mut layers = Vec::new();
    for (mark, cells) in &panel.marks {
        layers.extend(mark_layers(*mark, cells, panel));
    }
    if let Some((pos, side)) = panel.breach {
        layers.extend(highlights(&[pos], panel));
        for style in REMOVED_WALL {
            layers.push(Layer::once(style, &edge(pos, side)));
        }
    }
    if !panel.arrows.is_empty() {
        let path = arrows::path(&panel.arrows, panel.cells.size(), scale(panel));
        layers.extend(
            arrow_styles(panel).map(|style| Layer::once(style, &path).with_key(Key::Arrow)),
        );
    }
    layers.retain(|layer| !layer.cells.is_empty());
    layers
}

/// The arrows that a page draws while the pointer is on the cell `from`.
pub(super) fn links_path(panel: &Panel, from: Pos) -> String {
    let targets = panel.links.iter().flat_map(|links| &links[from]);
    let mut pairs: Vec<[Pos; 2]> = targets.map(|&to| [from, to]).collect();
    keep_distinct(&mut pairs);
    pairs.truncate(MAX_ARROWS);
    arrows::path(&pairs, panel.cells.size(), scale(panel))
}

/// Arrows are white with a dark edge, to show on dark cells and on bright ones.
pub(super) fn arrow_styles(panel: &Panel) -> [Style; 2] {
    let scale = scale(panel);
    [Style::line(NEAR_BLACK, 2 + 2 * scale), Style::line(WHITE, 1 + scale)]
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
