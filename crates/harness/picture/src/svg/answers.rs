//! The table of answers. Each has a column: its name, the right value, and any mistaken value.

use gridlab_words::message;

use super::text::TextStyle::{self, Large, LargeRed, Small};
use crate::frame::{Answer, Frame};

const PADDING: usize = 16;
const GAP: usize = 24;
const ROW_HEIGHT: usize = 28;
/// The height of the table with only the names and the right values.
const PLAIN_HEIGHT: usize = 68;

// From the top of the table down to each kind of text in its first rows.
const NAME_TOP: usize = 7;
const LABEL_TOP: usize = 34;
const VALUE_TOP: usize = 36;

/// One text of a column, and how far below the top of the table it is.
struct Entry {
    style: TextStyle,
    top: usize,
    text: String,
}

pub(super) fn width(frame: &Frame) -> usize {
    let columns = columns(frame);
    let widths: usize = columns.iter().map(|column| column_width(column)).sum();
    widths + columns.len().saturating_sub(1) * GAP + 2 * PADDING
}

pub(super) fn height(frame: &Frame) -> usize {
    if frame.answers.is_empty() {
        0
    } else if frame.compares_answers() {
        PLAIN_HEIGHT + ROW_HEIGHT
    } else {
        PLAIN_HEIGHT
    }
}

pub(super) fn draw(frame: &Frame, width: usize, top: usize) -> String {
    if frame.answers.is_empty() {
        return String::new();
    }
    let height = height(frame);
    let mut svg = format!(
        "<rect y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"#f2f4f9\"/>\n"
    );
    let mut x = PADDING;
    for column in columns(frame) {
        for entry in &column {
            svg += &entry.style.draw(x, top + entry.top, &entry.text);
        }
        x += column_width(&column) + GAP;
    }
    svg
}

fn columns(frame: &Frame) -> Vec<Vec<Entry>> {
    let mut columns = Vec::new();
    if frame.compares_answers() {
        let label = |top, id| Entry { style: Small, top, text: message(id).to_string() };
        let right = label(LABEL_TOP, "picture-right");
        let mistaken = label(LABEL_TOP + ROW_HEIGHT, "picture-mistaken");
        columns.push(vec![right, mistaken]);
    }
    columns.extend(frame.answers.iter().map(answer_column));
    columns
}

fn answer_column(answer: &Answer) -> Vec<Entry> {
    let mut column = vec![
        Entry { style: Small, top: NAME_TOP, text: answer.name.clone() },
        Entry { style: Large, top: VALUE_TOP, text: answer.right.clone() },
    ];
    if let Some(mistaken) = &answer.mistaken {
        let top = VALUE_TOP + ROW_HEIGHT;
        column.push(if answer.differs {
            Entry { style: LargeRed, top, text: format!("{mistaken} ≠") }
        } else {
            Entry { style: Large, top, text: mistaken.clone() }
        });
    }
    column
}

fn column_width(column: &[Entry]) -> usize {
    column.iter().map(|entry| entry.style.width(&entry.text)).max().unwrap_or(0)
}
