//! A panel's grid as SVG, in the units of its layers.

use gridlab_core::Grid;
use gridlab_problem::{Cell, Fill, Panel};

use crate::label::{Label, label};
use crate::layers::{self, Layer};
use crate::palette::{UNIT, fill_colour, text_colour};

/// A group, which `transform` puts in its place.
pub(super) fn draw(panel: &Panel, transform: &str) -> String {
    let mut svg = format!(
        "<g transform=\"{transform}\" text-anchor=\"middle\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">\n"
    );
    svg += &fills(&panel.cells);
    for layer in layers::underlays(panel) {
        svg += &path(&layer);
    }
    for layer in layers::overlays(panel) {
        svg += &path(&layer);
    }
    svg + &labels(&panel.cells) + "</g>\n"
}

/// One path for each fill. Neighbours in a row that have the same fill share a rectangle.
fn fills(cells: &Grid<Cell>) -> String {
    let mut paths: Vec<(Fill, String)> = Vec::new();
    for (row, row_cells) in cells.rows().enumerate() {
        let y = row * UNIT;
        let mut x = 0;
        for neighbours in row_cells.chunk_by(|left, right| left.fill == right.fill) {
            let fill = neighbours[0].fill;
            let width = neighbours.len() * UNIT;
            let rectangle = format!("M{x} {y}h{width}v{UNIT}h-{width}z");
            match paths.iter_mut().find(|(known, _)| *known == fill) {
                Some((_, path)) => *path += &rectangle,
                None => paths.push((fill, rectangle)),
            }
            x += width;
        }
    }

    let mut svg = String::new();
    for (fill, path) in paths {
        svg += &format!("<path fill=\"{}\" d=\"{path}\"/>\n", fill_colour(fill).hex);
    }
    svg
}

fn path(layer: &Layer) -> String {
    if layer.shape.is_empty() {
        return String::new();
    }
    let mut path = String::new();
    for pos in &layer.cells {
        path += &format!("M{} {}{}", pos.col * UNIT, pos.row * UNIT, layer.shape);
    }

    // Programs for slides cannot read `#rrggbbaa`, so the opacity gets its own attribute.
    let (colour, opacity_digits) = layer.style.colour.split_at("#rrggbb".len());
    let mut attributes = match layer.style.line_width {
        Some(width) => format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\""),
        None => format!("fill=\"{colour}\""),
    };
    if let Ok(opacity) = u8::from_str_radix(opacity_digits, 16) {
        attributes += &format!(" opacity=\"{:.2}\"", f64::from(opacity) / 255.0);
    }
    format!("<path {attributes} d=\"{path}\"/>\n")
}

fn labels(cells: &Grid<Cell>) -> String {
    let mut svg = String::new();
    for pos in cells.size().positions() {
        let Label { text, font_size } = label(cells[pos]);
        if text.is_empty() {
            continue;
        }
        // `y` is the bottom of the digits, which are about 3/4 as tall as the font size.
        let half_digit_height = font_size * 3 / 8;
        let x = pos.col * UNIT + UNIT / 2;
        let y = pos.row * UNIT + UNIT / 2 + half_digit_height;
        let colour = text_colour(cells[pos].fill).hex;
        svg += &format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{font_size}\" fill=\"{colour}\">{text}</text>\n"
        );
    }
    svg
}
