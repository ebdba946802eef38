//! The layout of an SVG picture. From the top down: the title, the heading, the caption, the panels,
//! the legend and the answers. Lengths are in pixels.

use gridlab_core::Size;

use super::escape::escape;
use super::{grid, swatch};
use crate::picture::frame::{Answer, Frame};
use crate::picture::layers::UNIT;
use crate::picture::palette::{GREY, NEAR_BLACK, RED};
use crate::picture::wrap::wrap;
use crate::problem::{Key, Panel};

const MARGIN: usize = 28;
const MIN_WIDTH: usize = 640;
const GAP: usize = 24;
const SMALL_GAP: usize = 8;
const LINE_HEIGHT: usize = 22;
/// From the top of a line down to where its letters stand.
const BASELINE: usize = 16;

/// How the background is drawn. `is_ours` knows our pictures by this, so it must not change.
const BORDER: &str = r##"rx="12" fill="#ffffff" stroke="#d5d9e3""##;

// The reader's font is not known, so text is measured as if it were in a wide one.
const SMALL_CHAR_WIDTH: usize = 7;
const CHAR_WIDTH: usize = 8;
const BOLD_CHAR_WIDTH: usize = 9;
const LARGE_CHAR_WIDTH: usize = 13;
/// The title is a file name, which may be all capitals.
const TITLE_CHAR_WIDTH: usize = 12;

// The panels try to fit in an area about the size of a slide.
const PANELS_WIDTH: usize = 720;
const WIDE_PANELS_WIDTH: usize = 1200;
const PANELS_HEIGHT: usize = 900;
/// With more columns than this in all, the panels get the wide area.
const MANY_COLUMNS: usize = 24;
const MIN_CELL_SIDE: usize = 6;
const MAX_CELL_SIDE: usize = 52;

/// The space for the row and column numbers.
const GUTTER: usize = 26;
/// Row and column numbers would touch if they were closer than this.
const MIN_NUMBER_SPACING: usize = 22;

const LEGEND_ROW_HEIGHT: usize = 28;
const LEGEND_TEXT_INDENT: usize = swatch::WIDTH + 10;

const TABLE_PADDING: usize = 16;
const TABLE_ROW_HEIGHT: usize = 28;
/// The height of the table with only the names and the right values.
const TABLE_HEIGHT: usize = 68;
/// The space for the words "right" and "mistaken".
const TABLE_LABEL_WIDTH: usize = 80;

#[derive(Clone, Copy)]
enum TextStyle {
    Plain,
    Bold,
    Small,
    Large,
    LargeRed,
    ColumnNumber,
    RowNumber,
}

/// A picture that grows downward. Its `x` counts from the left margin.
struct Document {
    elements: String,
    /// The width between the margins.
    width: usize,
    /// The top of the next part.
    y: usize,
}

pub(crate) fn draw(frame: &Frame, title: &str) -> String {
    let cell_side = cell_side(&frame.panels);
    let width = panels_width(&frame.panels, cell_side).max(MIN_WIDTH);
    let mut document = Document { elements: String::new(), width, y: MARGIN };
    document.add_header(frame, title);
    document.add_panels(&frame.panels, cell_side);
    document.add_legend(&frame.legend);
    if !frame.answers.is_empty() {
        document.add_answers(frame);
    }
    document.finish(&format!("{title}: {}", frame.heading))
}

/// Whether `text` is a picture that any release of `draw` has written.
pub(crate) fn is_ours(text: &str) -> bool {
    text.starts_with("<svg ") && text.contains(BORDER)
}

fn cell_side(panels: &[Panel]) -> usize {
    let columns: usize = panels.iter().map(|panel| panel.cells.size().width).sum();
    let width = if columns > MANY_COLUMNS { WIDE_PANELS_WIDTH } else { PANELS_WIDTH };
    let largest_that_fits = (width / columns).min(PANELS_HEIGHT / max_rows(panels));
    largest_that_fits.clamp(MIN_CELL_SIDE, MAX_CELL_SIDE)
}

fn max_rows(panels: &[Panel]) -> usize {
    panels.iter().map(|panel| panel.cells.size().height).max().unwrap_or(1)
}

fn panel_width(panel: &Panel, cell_side: usize) -> usize {
    let grid_width = panel.cells.size().width * cell_side;
    let title_width = panel.title.len() * BOLD_CHAR_WIDTH;
    GUTTER + grid_width.max(title_width)
}

fn panels_width(panels: &[Panel], cell_side: usize) -> usize {
    let widths: usize = panels.iter().map(|panel| panel_width(panel, cell_side)).sum();
    widths + (panels.len() - 1) * GAP
}

/// Which of the numbers from 1 to `count` are written beside a grid.
fn axis_numbers(count: usize, cell_side: usize) -> Vec<usize> {
    let has_room = |interval: usize| interval * cell_side >= MIN_NUMBER_SPACING;
    let interval = [1, 5].into_iter().find(|&interval| has_room(interval)).unwrap_or(10);
    (1..=count).filter(|&number| number == 1 || number.is_multiple_of(interval)).collect()
}

impl TextStyle {
    fn attributes(self) -> String {
        match self {
            Self::Plain => String::new(),
            Self::Bold => r#" font-weight="bold""#.to_owned(),
            Self::Small => format!(r#" font-size="12" fill="{GREY}""#),
            Self::Large => r#" font-size="20" font-weight="bold""#.to_owned(),
            Self::LargeRed => format!(r#" font-size="20" font-weight="bold" fill="{RED}""#),
            Self::ColumnNumber => format!(r#" font-size="11" fill="{GREY}" text-anchor="middle""#),
            Self::RowNumber => format!(r#" font-size="11" fill="{GREY}" text-anchor="end""#),
        }
    }
}

impl Document {
    /// Adds one line of text whose top is at `top`.
    fn add_text(&mut self, x: usize, top: usize, style: TextStyle, text: &str) {
        let x = MARGIN + x;
        let y = top + BASELINE;
        let attributes = style.attributes();
        let text = escape(text);
        self.elements += &format!("<text x=\"{x}\" y=\"{y}\"{attributes}>{text}</text>\n");
    }

    fn add_header(&mut self, frame: &Frame, title: &str) {
        let title = console::truncate_str(title, self.width / TITLE_CHAR_WIDTH, "…");
        self.add_text(0, self.y - SMALL_GAP / 2, TextStyle::Small, &title);
        self.y += LINE_HEIGHT;
        self.add_text(0, self.y, TextStyle::Large, &frame.heading);
        self.y += LINE_HEIGHT + SMALL_GAP;

        for paragraph in &frame.paragraphs {
            for line in wrap(paragraph, self.width / CHAR_WIDTH) {
                self.add_text(0, self.y, TextStyle::Plain, &line);
                self.y += LINE_HEIGHT;
            }
        }
        self.y += GAP / 2;
    }

    /// The panels stand side by side, in the middle.
    fn add_panels(&mut self, panels: &[Panel], cell_side: usize) {
        let has_titles = panels.iter().any(|panel| !panel.title.is_empty());
        let titles_height = if has_titles { LINE_HEIGHT } else { 0 };
        let top = self.y + titles_height + GUTTER;
        let mut x = (self.width - panels_width(panels, cell_side)) / 2;
        for panel in panels {
            let left = x + GUTTER;
            if has_titles {
                self.add_text(left, self.y, TextStyle::Bold, &panel.title);
            }
            self.add_axis_numbers(left, top, panel.cells.size(), cell_side);
            self.elements += &format!(
                "<g transform=\"translate({} {top}) scale({})\" text-anchor=\"middle\" \
                 stroke-linecap=\"round\" stroke-linejoin=\"round\">\n{}</g>\n",
                MARGIN + left,
                cell_side as f64 / UNIT as f64,
                grid::draw(panel),
            );
            x += panel_width(panel, cell_side) + GAP;
        }
        self.y = top + max_rows(panels) * cell_side + GAP;
    }

    /// Numbers the columns and rows of the grid whose corner is at `left` and `top`.
    fn add_axis_numbers(&mut self, left: usize, top: usize, size: Size, cell_side: usize) {
        /// From the top of a line down to the middle of these small digits.
        const DIGIT_MIDDLE: usize = 12;
        let middle_of = |number: usize| number * cell_side - cell_side / 2;

        for col in axis_numbers(size.width, cell_side) {
            let line_top = top - GUTTER / 2 - DIGIT_MIDDLE;
            self.add_text(
                left + middle_of(col),
                line_top,
                TextStyle::ColumnNumber,
                &col.to_string(),
            );
        }
        for row in axis_numbers(size.height, cell_side) {
            let line_top = top + middle_of(row) - DIGIT_MIDDLE;
            self.add_text(left - SMALL_GAP, line_top, TextStyle::RowNumber, &row.to_string());
        }
    }

    /// The entries stand in as many columns as fit.
    fn add_legend(&mut self, legend: &[(Key, &str)]) {
        let longest = legend.iter().map(|(_, meaning)| meaning.len()).max().unwrap_or(0);
        let entry_width = LEGEND_TEXT_INDENT + longest * CHAR_WIDTH;
        let columns = (self.width / entry_width).max(1);
        for row in legend.chunks(columns) {
            for (column, &(key, meaning)) in row.iter().enumerate() {
                let x = column * self.width / columns;
                self.elements += &swatch::swatch(key, MARGIN + x, self.y);
                self.add_text(x + LEGEND_TEXT_INDENT, self.y, TextStyle::Plain, meaning);
            }
            self.y += LEGEND_ROW_HEIGHT;
        }
    }

    /// A column for each answer: its name, the right value, and then any mistaken value.
    fn add_answers(&mut self, frame: &Frame) {
        // From the top of the table down to each kind of text in its first rows.
        const NAME_OFFSET: usize = 7;
        const LABEL_OFFSET: usize = 34;
        const VALUE_OFFSET: usize = 36;

        let top = self.y + SMALL_GAP;
        let is_compared = frame.compares_answers();
        let height = if is_compared { TABLE_HEIGHT + TABLE_ROW_HEIGHT } else { TABLE_HEIGHT };
        self.elements += &format!(
            "<rect x=\"{MARGIN}\" y=\"{top}\" width=\"{}\" height=\"{height}\" rx=\"8\" fill=\"#f2f4f9\"/>\n",
            self.width,
        );

        let mut x = TABLE_PADDING;
        if is_compared {
            self.add_text(x, top + LABEL_OFFSET, TextStyle::Small, "right");
            self.add_text(x, top + LABEL_OFFSET + TABLE_ROW_HEIGHT, TextStyle::Small, "mistaken");
            x += TABLE_LABEL_WIDTH;
        }
        let mistaken_top = top + VALUE_OFFSET + TABLE_ROW_HEIGHT;
        for answer in &frame.answers {
            self.add_text(x, top + NAME_OFFSET, TextStyle::Small, answer.name);
            self.add_text(x, top + VALUE_OFFSET, TextStyle::Large, &answer.right);
            let mistaken = answer.mistaken.as_deref().unwrap_or_default();
            if answer.differs {
                self.add_text(x, mistaken_top, TextStyle::LargeRed, &format!("{mistaken} ≠"));
            } else if is_compared {
                self.add_text(x, mistaken_top, TextStyle::Large, mistaken);
            }
            x += answer_width(answer) + GAP;
        }
        self.y = top + height;
    }

    fn finish(self, title: &str) -> String {
        let width = self.width + 2 * MARGIN;
        let height = self.y + MARGIN;
        // The background stays one pixel inside each edge, so that its border is not cut off.
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-size=\"14\" fill=\"{NEAR_BLACK}\" \
             font-family=\"system-ui, 'Segoe UI', Helvetica, Arial, sans-serif\">\n\
             <title>{}</title>\n\
             <rect x=\"1\" y=\"1\" width=\"{}\" height=\"{}\" {BORDER}/>\n\
             {}</svg>\n",
            escape(title),
            width - 2,
            height - 2,
            self.elements,
        )
    }
}

fn answer_width(answer: &Answer) -> usize {
    let mistaken = answer.mistaken.as_deref().unwrap_or_default();
    let mistaken_length = mistaken.len() + " ≠".chars().count();
    let values_width = answer.right.len().max(mistaken_length) * LARGE_CHAR_WIDTH;
    let name_width = answer.name.len() * SMALL_CHAR_WIDTH;
    name_width.max(values_width)
}
