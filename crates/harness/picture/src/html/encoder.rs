//! The frames of a page as JSON, small enough to send. `player/frames.js` reads it.
//!
//! A panel lists only the cells that changed since the panel before. Whatever repeats is written
//! once, in the list `pool`, and named by its index there. Such values have a `*` below.
//!
//! ```text
//! frame  [heading, paragraphs*, legend*, answers, [panel, ...]]
//! panel  [layout*, [gap, cell style, gap, cell style, ...], [layer, ...]]
//! layer  [style*, shape*, [gap, gap, ...]]
//! ```
//!
//! Cells are numbered row by row, and a gap is the distance from the cell listed before: the cells
//! 3, 4 and 9 are written as 3, 1, 5. A cell style is an index in the list `cellStyles`.

use std::collections::HashMap;
use std::rc::Rc;

use gridlab_core::{Grid, Size};
use gridlab_problem::{Cell, Key, Panel};
use serde_json::{Map, Value, json};

use crate::frame::{Frame, Legend};
use crate::label::label;
use crate::layers::{self, Layer, Style};
use crate::palette::{UNIT, fill_colour, key_id, text_colour};
use crate::svg::standalone_swatch;

#[derive(Default)]
pub(super) struct Encoder {
    /// The JSON of each frame so far.
    frames: Vec<String>,
    pool: Pool,
    cell_styles: Vec<Value>,
    cell_style_indices: HashMap<Cell, usize>,
    /// The cells that the player has after the last panel.
    previous_cells: Option<Grid<Cell>>,
    // These are slow to write as JSON, so their indices in the pool are remembered.
    known_legends: Vec<(Legend, usize)>,
    known_layouts: Vec<(Panel, usize)>,
}

/// A list of JSON values in which each is stored only once.
#[derive(Default)]
struct Pool {
    indices: HashMap<String, usize>,
}

impl Pool {
    /// The index of `value`, which is added if it is new.
    fn add(&mut self, value: &Value) -> usize {
        let next_index = self.indices.len();
        *self.indices.entry(value.to_string()).or_insert(next_index)
    }

    fn into_json(self) -> String {
        let mut values = vec![String::new(); self.indices.len()];
        for (value, index) in self.indices {
            values[index] = value;
        }
        format!("[{}]", values.join(","))
    }
}

impl Encoder {
    pub(super) fn add_frame(&mut self, frame: &Frame) {
        let panels: Vec<Value> = frame.panels.iter().map(|panel| self.panel(panel)).collect();
        let paragraphs = self.pool.add(&json!(frame.paragraphs));
        let legend = self.legend(&frame.legend);
        let encoded = json!([frame.heading, paragraphs, legend, frame.answers, panels]);
        self.frames.push(encoded.to_string());
    }

    pub(super) fn into_json(self, start: usize) -> String {
        let cell_styles = Value::from(self.cell_styles);
        let pool = self.pool.into_json();
        let frames = self.frames.join(",\n");
        format!(
            r#"{{"unit":{UNIT},"start":{start},"cellStyles":{cell_styles},"pool":{pool},"frames":[{frames}]}}"#
        )
    }

    fn legend(&mut self, legend: &Legend) -> usize {
        for (known, index) in &self.known_legends {
            if known == legend {
                return *index;
            }
        }
        let mut entries = Vec::new();
        for (key, meaning) in legend {
            let swatch = standalone_swatch(*key);
            entries.push(json!({ "key": key_id(*key), "meaning": meaning, "swatch": swatch }));
        }
        let index = self.pool.add(&Value::from(entries));
        self.known_legends.push((legend.clone(), index));
        index
    }

    fn panel(&mut self, panel: &Panel) -> Value {
        let overlays = self.layers(&layers::overlays(panel), panel.cells.size());
        let layout = self.layout(panel);
        let changes = self.changes(panel);
        json!([layout, changes, overlays])
    }

    /// The part of a panel that stays the same from step to step.
    fn layout(&mut self, panel: &Panel) -> usize {
        let known = self.known_layouts.iter().find(|(known, _)| have_same_layout(known, panel));
        if let Some(&(_, index)) = known {
            return index;
        }
        let size = panel.cells.size();
        let underlays = self.layers(&layers::underlays(panel), size);
        let links = self.links(panel);
        let notes = panel.notes.as_deref().map(Grid::cells);
        let layout = json!({
            "title": panel.title,
            "width": size.width,
            "height": size.height,
            "underlays": self.pool.add(&json!(underlays)),
            "links": self.pool.add(&links),
            "linkStyles": layers::arrow_styles(panel).map(|style| self.style(style, Some(Key::Arrow))),
            "notes": self.pool.add(&json!(notes)),
            "origins": self.pool.add(&json!(panel.origins.as_deref())),
        });
        let index = self.pool.add(&layout);
        self.known_layouts.push((panel.clone(), index));
        index
    }

    /// The arrows to draw while the pointer is on a cell, by the number of the cell.
    fn links(&mut self, panel: &Panel) -> Value {
        let mut links = Map::new();
        for pos in panel.sources() {
            let shape = self.pool.add(&json!(layers::links_path(panel, pos)));
            links.insert(panel.cells.size().index(pos).to_string(), shape.into());
        }
        links.into()
    }

    /// A gap and a cell style for each cell that differs from the one that it came from.
    fn changes(&mut self, panel: &Panel) -> Vec<usize> {
        let previous_grid = self.previous_cells.replace(panel.cells.clone());
        let previous_cells = match &previous_grid {
            Some(grid) if grid.size() == panel.cells.size() => grid.cells(),
            _ => &[],
        };
        let mut changes = Vec::new();
        let mut last_changed = 0;
        for (index, cell) in panel.cells.cells().iter().enumerate() {
            let origin = match &panel.origins {
                Some(origins) => origins[index],
                None => index,
            };
            if previous_cells.get(origin) != Some(cell) {
                changes.push(index - last_changed);
                changes.push(self.cell_style(*cell));
                last_changed = index;
            }
        }
        changes
    }

    fn cell_style(&mut self, cell: Cell) -> usize {
        if let Some(&index) = self.cell_style_indices.get(&cell) {
            return index;
        }
        let label = label(cell);
        let index = self.cell_styles.len();
        self.cell_styles.push(json!({
            "key": key_id(Key::Fill(cell.fill)),
            "fill": fill_colour(cell.fill).hex,
            "textColour": text_colour(cell.fill).hex,
            "number": cell.number,
            "label": label.text,
            "fontSize": label.font_size,
        }));
        self.cell_style_indices.insert(cell, index);
        index
    }

    fn layers(&mut self, layers: &[Layer], size: Size) -> Vec<Value> {
        let mut encoded = Vec::new();
        for layer in layers {
            let style = self.style(layer.style, layer.key);
            let shape = self.pool.add(&json!(layer.shape));
            encoded.push(json!([style, shape, gaps(layer, size)]));
        }
        encoded
    }

    fn style(&mut self, style: Style, key: Option<Key>) -> usize {
        self.pool.add(&json!([style.colour, style.line_width, key.map(key_id)]))
    }
}

fn gaps(layer: &Layer, size: Size) -> Vec<usize> {
    let mut indices: Vec<usize> = layer.cells.iter().map(|&pos| size.index(pos)).collect();
    indices.sort_unstable();
    let mut gaps = Vec::new();
    let mut previous = 0;
    for index in indices {
        gaps.push(index - previous);
        previous = index;
    }
    gaps
}

fn have_same_layout(first: &Panel, second: &Panel) -> bool {
    first.title == second.title
        && first.cells.size() == second.cells.size()
        && is_same_rc(&first.walls, &second.walls)
        && is_same_rc(&first.links, &second.links)
        && is_same_rc(&first.notes, &second.notes)
        && is_same_rc(&first.origins, &second.origins)
}

/// Compares addresses, which is far quicker than comparing contents.
fn is_same_rc<T: ?Sized>(first: &Option<Rc<T>>, second: &Option<Rc<T>>) -> bool {
    match (first, second) {
        (Some(first), Some(second)) => Rc::ptr_eq(first, second),
        (None, None) => true,
        _ => false,
    }
}
