//! The legend, in columns of equal width.

use super::swatch;
use super::text::TextStyle;
use crate::frame::Legend;

pub(super) const ROW_HEIGHT: usize = 28;
const TEXT_INDENT: usize = swatch::WIDTH + 10;
/// After the longest text of a column.
const GAP: usize = 8;

/// The narrowest column that holds each entry.
pub(super) fn min_column_width(legend: &Legend) -> usize {
    let widths = legend.iter().map(|(_, meaning)| TextStyle::Plain.width(meaning));
    TEXT_INDENT + widths.max().unwrap_or(0) + GAP
}

pub(super) fn draw(legend: &Legend, columns: usize, width: usize, top: usize) -> String {
    let mut svg = String::new();
    for (index, (key, meaning)) in legend.iter().enumerate() {
        let x = (index % columns) * (width / columns);
        let y = top + (index / columns) * ROW_HEIGHT;
        svg += &swatch::draw(*key, x, y);
        svg += &TextStyle::Plain.draw(x + TEXT_INDENT, y, meaning);
    }
    svg
}
