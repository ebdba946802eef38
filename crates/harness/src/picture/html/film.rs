//! The sheets of a page, small enough to send: a panel lists only the cells that changed since the
//! panel before, and whatever repeats is written once, in a pool, and named by its place there.
//!
//! ```text
//! frame  [heading, paragraphs, legend, answers, [panel, ...]]
//! panel  [setting, [gap, look, gap, look, ...], [sign, ...]]
//! sign   [pen, shape, [gap, gap, ...]]
//! ```
//!
//! A gap is the distance from the cell listed before, counting row by row.

use std::collections::HashMap;
use std::rc::Rc;

use gridlab_core::{Grid, Size};
use serde_json::{Value, json};

use crate::picture::layers::{self, Layer, UNIT};
use crate::picture::sheet::Sheet;
use crate::picture::svg;
use crate::problem::{Cell, Key, Panel};

#[derive(Default)]
pub(super) struct Film {
    frames: Vec<String>,
    pool: Pool,
    looks: Vec<Value>,
    look_of: HashMap<Cell, usize>,
    /// What the player holds after the last panel.
    cells: Option<Grid<Cell>>,
    /// The parts that are costly to write out, and their places in the pool.
    legends: Vec<(Vec<(Key, &'static str)>, usize)>,
    settings: Vec<(Panel, usize)>,
}

#[derive(Default)]
struct Pool(HashMap<String, usize>);

impl Pool {
    fn add(&mut self, value: &Value) -> usize {
        let next = self.0.len();
        *self.0.entry(value.to_string()).or_insert(next)
    }
}

impl Film {
    pub(super) fn add(&mut self, sheet: &Sheet) {
        let panels: Vec<Value> = sheet.panels.iter().map(|panel| self.panel(panel)).collect();
        let (paragraphs, legend) = (self.pool.add(&json!(sheet.paragraphs)), self.legend(sheet));
        let frame = json!([sheet.heading, paragraphs, legend, sheet.answers, panels]);
        self.frames.push(frame.to_string());
    }

    pub(super) fn into_json(self, start: usize) -> String {
        let mut pool: Vec<(String, usize)> = self.pool.0.into_iter().collect();
        pool.sort_unstable_by_key(|&(_, place)| place);
        let pool: Vec<String> = pool.into_iter().map(|(value, _)| value).collect();
        format!(
            r#"{{"unit":{UNIT},"start":{start},"looks":{},"pool":[{}],"frames":[{}]}}"#,
            Value::from(self.looks),
            pool.join(","),
            self.frames.join(",\n"),
        )
    }

    fn legend(&mut self, sheet: &Sheet) -> usize {
        if let Some(&(_, place)) = self.legends.iter().find(|(known, _)| *known == sheet.legend) {
            return place;
        }
        let entry = |&(key, meaning): &(Key, &str)| json!({ "key": key.id(), "meaning": meaning, "swatch": svg::swatch(key, 0, 0, svg::SWATCH) });
        let place = self.pool.add(&sheet.legend.iter().map(entry).collect());
        self.legends.push((sheet.legend.clone(), place));
        place
    }

    fn panel(&mut self, panel: &Panel) -> Value {
        let size = panel.cells.size();
        let signs: Vec<Value> = layers::signs(panel).iter().map(|it| self.sign(it, size)).collect();
        json!([self.setting(panel), self.changes(panel), signs])
    }

    /// The part of a panel that stays the same from step to step.
    fn setting(&mut self, panel: &Panel) -> usize {
        let is_same = |known: &Panel| {
            (&known.title, known.cells.size()) == (&panel.title, panel.cells.size())
                && is_shared(&known.walls, &panel.walls)
                && is_shared(&known.notes, &panel.notes)
                && is_shared(&known.origins, &panel.origins)
        };
        if let Some(&(_, place)) = self.settings.iter().find(|(known, _)| is_same(known)) {
            return place;
        }
        let size = panel.cells.size();
        let lines: Vec<Value> = layers::lines(panel).iter().map(|it| self.sign(it, size)).collect();
        let setting = json!({
            "title": panel.title,
            "width": size.width,
            "height": size.height,
            "lines": lines,
            "notes": self.pool.add(&json!(panel.notes.as_deref().map(Grid::cells))),
            "origins": self.pool.add(&json!(panel.origins.as_deref())),
        });
        let place = self.pool.add(&setting);
        self.settings.push((panel.clone(), place));
        place
    }

    fn changes(&mut self, panel: &Panel) -> Vec<usize> {
        let before = self.cells.replace(panel.cells.clone());
        let before = before.filter(|before| before.size() == panel.cells.size());
        let before = before.as_ref().map_or(&[][..], Grid::cells);
        let (mut changes, mut last) = (Vec::new(), 0);
        for (at, cell) in panel.cells.cells().iter().enumerate() {
            let origin = panel.origins.as_ref().map_or(at, |origins| origins[at]);
            if before.get(origin) != Some(cell) {
                changes.extend([at - last, self.look(*cell)]);
                last = at;
            }
        }
        changes
    }

    fn look(&mut self, cell: Cell) -> usize {
        *self.look_of.entry(cell).or_insert_with(|| {
            let (label, size) = layers::label(cell);
            self.looks.push(json!({
                "key": Key::Fill(cell.fill).id(),
                "fill": cell.fill.colour().0,
                "ink": cell.fill.text_colour().0,
                "number": cell.number,
                "label": label,
                "size": size,
            }));
            self.looks.len() - 1
        })
    }

    fn sign(&mut self, Layer { key, pen, shape, cells }: &Layer, size: Size) -> Value {
        let mut numbers: Vec<usize> = cells.iter().map(|&pos| size.index(pos)).collect();
        numbers.sort_unstable();
        let mut last = 0;
        let gaps: Vec<usize> =
            numbers.into_iter().map(|at| at - std::mem::replace(&mut last, at)).collect();
        let pen = json!([pen.colour, pen.width, key.map(Key::id)]);
        json!([self.pool.add(&pen), self.pool.add(&json!(shape)), gaps])
    }
}

fn is_shared<T: ?Sized>(a: &Option<Rc<T>>, b: &Option<Rc<T>>) -> bool {
    a.as_ref().map(|a| Rc::as_ptr(a).addr()) == b.as_ref().map(|b| Rc::as_ptr(b).addr())
}
