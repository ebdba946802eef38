//! A frame as text for the terminal. Colour only ever repeats what the characters say.

mod block;
mod compact;
mod full;
mod legend;
mod style;

use console::{Alignment, measure_text_width, pad_str};
use gridlab_problem::{Mark, Panel};
use gridlab_words::message;

use self::block::{Block, block_width};
use self::style::{BOLD, WARNING, paint};
use crate::frame::Frame;
use crate::wrap::wrap;

pub use self::block::{row_width, side_by_side};

const MIN_WIDTH: usize = 24;

/// The frame, in lines of at most `width` columns.
pub fn draw(frame: &Frame, width: usize) -> String {
    let width = width.max(MIN_WIDTH);

    let marked: Vec<Panel> = frame.panels.iter().map(with_sources).collect();

    // Try the clearest form first, and then narrower ones.
    let mut panels = draw_panels(&marked, |panel| full::draw(panel, 1));
    if row_width(&panels) > width {
        panels = draw_panels(&marked, |panel| full::draw(panel, 0));
    }
    let is_compact = panels.iter().any(|panel| block_width(panel) > width);
    if is_compact {
        panels = draw_panels(&marked, |panel| compact::draw(panel, width));
    }

    let mut blocks = vec![header(frame, width)];
    blocks.extend(side_by_side(&panels, width));
    blocks.push(legend::draw(frame, is_compact, width));
    blocks.push(answer_table(frame));
    if is_compact {
        blocks.push(wrap(&message("picture-compact").to_string(), width));
    }
    block::join(&blocks)
}

/// A frame as a report has room for it.
pub struct Miniature {
    pub grids: Block,
    /// What their symbols mean, in one line.
    pub key: String,
}

/// Only the grids, side by side, if they fit. The earlier ones are left out if that helps, but a
/// mistaken run keeps the right one beside it.
pub fn miniature(frame: &Frame, width: usize, height: usize) -> Option<Miniature> {
    let fewest = if frame.compares_answers() { 2 } else { 1 };
    // Alone beside a program's output, it would pass for that program's run.
    let title = (!frame.compares_answers()).then(|| paint(BOLD, message("picture-right-run")));
    for first in 0..=frame.panels.len().saturating_sub(fewest) {
        let shown = &frame.panels[first..];
        for padding in [1, 0] {
            let panels = draw_panels(shown, |panel| full::draw(panel, padding));
            let mut grids = Block::from_iter(title.clone());
            grids.extend(
                side_by_side(&panels, usize::MAX)
                    .concat()
                    .iter()
                    .map(|line| line.trim_end().to_owned()),
            );
            if block_width(&grids) <= width && grids.len() <= height {
                return Some(Miniature { grids, key: legend::one_line(frame, shown) });
            }
        }
    }
    None
}

fn header(frame: &Frame, width: usize) -> Block {
    let mut lines: Block =
        wrap(&frame.heading, width).iter().map(|line| paint(BOLD, line)).collect();
    for paragraph in &frame.paragraphs {
        lines.extend(wrap(paragraph, width));
    }
    lines
}

/// A copy of `panel` in which the cells that have links are marked.
fn with_sources(panel: &Panel) -> Panel {
    let mut marked = panel.clone();
    marked.marks.push((Mark::Source, panel.sources().collect()));
    marked
}

/// Each panel's grid, under its title.
fn draw_panels(panels: &[Panel], draw_grid: impl Fn(&Panel) -> Block) -> Vec<Block> {
    let mut blocks = Vec::new();
    for panel in panels {
        let mut lines = draw_grid(panel);
        if !panel.title.is_empty() {
            lines.insert(0, paint(BOLD, &panel.title));
        }
        blocks.push(lines);
    }
    blocks
}

fn answer_table(frame: &Frame) -> Block {
    let right_label = message("picture-right").to_string();
    let mut name_width = 0;
    let mut right_width = measure_text_width(&right_label);
    for answer in &frame.answers {
        name_width = name_width.max(measure_text_width(&answer.name));
        right_width = right_width.max(measure_text_width(&answer.right));
    }
    // `format!` would pad by characters, and a Hangul syllable takes two columns.
    let row = |name: &str, right: &str, sign: &str, mistaken: &str| {
        let name = pad_str(name, name_width, Alignment::Left, None);
        let right = pad_str(right, right_width, Alignment::Left, None);
        format!("{name}  {right}  {sign} {mistaken}")
    };

    let mut lines = Vec::new();
    if frame.compares_answers() {
        lines.push(row("", &right_label, " ", &message("picture-mistaken").to_string()));
    }
    for answer in &frame.answers {
        let sign = if answer.differs { paint(WARNING, '≠') } else { " ".to_owned() };
        let mistaken = answer.mistaken.as_deref().unwrap_or_default();
        lines.push(row(&answer.name, &paint(BOLD, &answer.right), &sign, mistaken));
    }
    lines
}
