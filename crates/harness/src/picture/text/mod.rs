//! A frame as text for the terminal. Colour only ever repeats what the characters say.

mod block;
mod compact;
mod full;
mod legend;
mod style;

use self::block::{Block, block_width};
pub(crate) use self::block::{row_width, side_by_side};
use self::style::{BOLD, WARNING, paint};
use super::frame::Frame;
use super::wrap::wrap;
use crate::problem::Panel;

const MIN_WIDTH: usize = 24;

const COMPACT_NOTE: &str = "The grid is too wide for the terminal, so this is its compact form. \
                            To see every detail, add `-o OUT.html` or `-o OUT.svg`.";

/// The frame, in lines of at most `width` columns.
pub(crate) fn draw(frame: &Frame, width: usize) -> String {
    let width = width.max(MIN_WIDTH);

    // Try the clearest form first, and then narrower ones.
    let mut panels = draw_panels(frame, |panel| full::draw(panel, 1));
    if row_width(&panels) > width {
        panels = draw_panels(frame, |panel| full::draw(panel, 0));
    }
    let is_compact = panels.iter().any(|panel| block_width(panel) > width);
    if is_compact {
        panels = draw_panels(frame, |panel| compact::draw(panel, width));
    }

    let mut blocks = vec![header(frame, width)];
    blocks.extend(side_by_side(&panels, width));
    blocks.push(legend::draw(frame, is_compact, width));
    blocks.push(answer_table(frame));
    if is_compact {
        blocks.push(wrap(COMPACT_NOTE, width));
    }
    block::join(&blocks)
}

/// Only the grids, side by side, if they fit. The earlier ones are left out if that helps, but a
/// mistaken run keeps the right one beside it.
pub(crate) fn grids(frame: &Frame, width: usize, height: usize) -> Option<Block> {
    let fewest = if frame.compares_answers() { 2 } else { 1 };
    for first in 0..=frame.panels.len().saturating_sub(fewest) {
        for padding in [1, 0] {
            let panels = draw_panels(frame, |panel| full::draw(panel, padding)).split_off(first);
            if row_width(&panels) <= width && panels.iter().all(|panel| panel.len() <= height) {
                let row = side_by_side(&panels, width).pop()?;
                return Some(row.iter().map(|line| line.trim_end().to_owned()).collect());
            }
        }
    }
    None
}

fn header(frame: &Frame, width: usize) -> Block {
    let mut lines = vec![paint(BOLD, &frame.heading)];
    for paragraph in &frame.paragraphs {
        lines.extend(wrap(paragraph, width));
    }
    lines
}

/// Each panel's grid, under its title.
fn draw_panels(frame: &Frame, draw_grid: impl Fn(&Panel) -> Block) -> Vec<Block> {
    let mut blocks = Vec::new();
    for panel in &frame.panels {
        let mut lines = draw_grid(panel);
        if !panel.title.is_empty() {
            lines.insert(0, paint(BOLD, &panel.title));
        }
        blocks.push(lines);
    }
    blocks
}

fn answer_table(frame: &Frame) -> Block {
    let mut name_width = 0;
    let mut right_width = "right".len();
    for answer in &frame.answers {
        name_width = name_width.max(answer.name.len());
        right_width = right_width.max(answer.right.len());
    }

    let mut lines = Vec::new();
    if frame.compares_answers() {
        lines.push(format!("{:name_width$}  {:right_width$}    mistaken", "", "right"));
    }
    for answer in &frame.answers {
        let mut line = format!("{:name_width$}  {}", answer.name, paint(BOLD, &answer.right));
        if let Some(mistaken) = &answer.mistaken {
            let padding = " ".repeat(right_width - answer.right.len());
            let sign = if answer.differs { paint(WARNING, '≠') } else { " ".to_owned() };
            line += &format!("{padding}  {sign} {mistaken}");
        }
        lines.push(line);
    }
    lines
}
