//! What is written in a cell, in SVG and on a page.

use gridlab_problem::{Cell, Fill};

const MAX_FONT_SIZE: usize = 16;
/// A label fits in its cell if its font size times its number of characters is at most this.
const LABEL_SPACE: usize = 40;

pub(super) struct Label {
    pub(super) text: String,
    pub(super) font_size: usize,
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
