//! The legend in the terminal: each symbol, and what it means.

use console::{Alignment, pad_str};
use gridlab_problem::{Fill, Key, Mark, Panel};
use gridlab_words::message;

use super::block::Block;
use super::style::{WARNING, paint, paint_on};
use super::{compact, full};
use crate::frame::Frame;
use crate::palette::{fill_symbol, is_warning, legend_fills, mark_symbol};
use crate::wrap::wrap;

const SYMBOL_WIDTH: usize = 4;
const GAP: &str = "  ";

pub(super) fn draw(frame: &Frame, is_compact: bool, width: usize) -> Block {
    let mut lines = Vec::new();
    for (key, meaning) in &frame.legend {
        let Some(symbol) = symbol(*key, is_compact) else { continue };
        if *key == Key::Arrow {
            lines.extend(entry(&symbol, &list_arrows(frame, meaning), width));
        } else {
            lines.extend(entry(&symbol, meaning, width));
        }
    }
    if is_compact && frame.panels.iter().any(compact::shows_passages) {
        let symbol = paint_on(Fill::Empty, "┌┼┘");
        lines.extend(entry(&symbol, &message("picture-passages").to_string(), width));
    }
    lines
}

/// The symbols that these panels have in their full form, each with a word or two.
pub(super) fn one_line(frame: &Frame, panels: &[Panel]) -> String {
    let mut entries = Vec::new();
    for (key, meaning) in &frame.short_legend {
        let symbol = match *key {
            Key::Fill(Fill::Group(_) | Fill::Depth(_)) | Key::Mark(Mark::Source) | Key::Arrow => {
                continue;
            }
            _ if !panels.iter().any(|panel| full::has(panel, *key)) => continue,
            Key::Fill(fill) => paint_on(fill, fill_symbol(fill)),
            Key::Mark(mark) if is_warning(mark) => paint(WARNING, mark_symbol(mark)),
            Key::Mark(mark) => mark_symbol(mark).to_string(),
            Key::Number => "0-9".to_owned(),
            Key::Wall => "─".to_owned(),
            Key::Breach => paint(WARNING, 'X'),
        };
        entries.push(format!("{symbol} {meaning}"));
    }
    message("picture-key").with("entries", entries.join(", ")).to_string()
}

/// `None` if this form of the grid does not show `key`.
fn symbol(key: Key, is_compact: bool) -> Option<String> {
    let symbol = match key {
        Key::Fill(fill @ (Fill::Group(_) | Fill::Depth(_))) => {
            // In the full form, the walls and numbers say all that these colours do.
            if !is_compact {
                return None;
            }
            legend_fills(fill).into_iter().map(|fill| paint_on(fill, fill_symbol(fill))).collect()
        }
        Key::Fill(fill) => paint_on(fill, format!(" {} ", fill_symbol(fill))),
        Key::Number | Key::Wall if is_compact => return None,
        Key::Number => "123".to_owned(),
        Key::Wall => "───".to_owned(),
        Key::Mark(mark) if is_warning(mark) => paint(WARNING, format!(" {} ", mark_symbol(mark))),
        Key::Mark(mark) => format!(" {} ", mark_symbol(mark)),
        Key::Breach => paint(WARNING, " X "),
        Key::Arrow => " → ".to_owned(),
    };
    Some(symbol)
}

/// The symbol, and beside it the meaning on as many lines as it needs.
fn entry(symbol: &str, meaning: &str, width: usize) -> Block {
    let meaning_width = width - SYMBOL_WIDTH - GAP.len();
    let mut lines = Vec::new();
    for paragraph in meaning.lines() {
        for text in wrap(paragraph, meaning_width) {
            let left = if lines.is_empty() { symbol } else { "" };
            let left = pad_str(left, SYMBOL_WIDTH, Alignment::Right, None);
            lines.push(format!("{left}{GAP}{text}"));
        }
    }
    lines
}

/// Text cannot draw arrows, so it lists them after their meaning.
fn list_arrows(frame: &Frame, meaning: &str) -> String {
    let mut text = format!("{meaning}:");
    for panel in &frame.panels {
        if panel.arrows.is_empty() {
            continue;
        }
        if !panel.title.is_empty() {
            text += &format!("\n{}:", panel.title);
        }
        text += &format!(" {}", arrows_of(panel));
    }
    text
}

/// Such as `(1, 1) → (1, 2) (1, 3); (1, 3) → (2, 1)`.
fn arrows_of(panel: &Panel) -> String {
    let mut groups = Vec::new();
    for arrows in panel.arrows.chunk_by(|[from, _], [next_from, _]| from == next_from) {
        let [from, _] = arrows[0];
        let targets: Vec<String> = arrows.iter().map(|[_, to]| to.to_string()).collect();
        groups.push(format!("{from} → {}", targets.join(" ")));
    }
    groups.join("; ")
}
