//! A sheet as one SVG picture: words, panels, legend and answers, from the top down. It lies on a
//! card of its own, so it reads on a light page and on a dark one.

mod grid;

pub(super) use self::grid::swatch;
use super::layers::UNIT;
use super::palette::{FAINT_INK, INK, PAPER, RED};
use super::sheet::{Answer, Sheet, wrap};
use crate::problem::{Key, Panel};

const MARGIN: usize = 28;
/// The room for row and column numbers.
const GUTTER: usize = 26;
const GAP: usize = 24;
const LEAST_WIDTH: usize = 640;
const LINE: usize = 22;
/// No font can be counted on, so text is measured as if it were in a wide one.
const LETTER: usize = 8;
pub(super) const SWATCH: [usize; 2] = [48, 24];

/// A picture that grows downward.
struct Card {
    elements: String,
    /// The width between the margins.
    width: usize,
    y: usize,
}

pub(crate) fn draw(sheet: &Sheet, title: &str) -> String {
    let cell = cell_size(&sheet.panels);
    let width = sheet.panels.iter().map(|it| panel_width(it, cell) + GAP).sum::<usize>() - GAP;
    let mut card = Card { elements: String::new(), width: width.max(LEAST_WIDTH), y: MARGIN };
    card.words(sheet, title);
    card.panels(&sheet.panels, cell, (card.width - width) / 2);
    card.legend(&sheet.legend);
    card.answers(&sheet.answers);
    let (width, height) = (card.width + 2 * MARGIN, card.y + MARGIN);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-size=\"14\" fill=\"{INK}\" \
         font-family=\"system-ui, 'Segoe UI', Helvetica, Arial, sans-serif\">\n\
         <title>{}: {}</title>\n\
         <rect x=\"1\" y=\"1\" width=\"{}\" height=\"{}\" rx=\"12\" fill=\"{PAPER}\" stroke=\"#d5d9e3\"/>\n\
         {}</svg>\n",
        escape(title),
        escape(&sheet.heading),
        width - 2,
        height - 2,
        card.elements,
    )
}

/// Whether `text` is a picture that any release of `draw` has written.
pub(crate) fn is_ours(text: &str) -> bool {
    const BORDER: &str = r##"rx="12" fill="#ffffff" stroke="#d5d9e3""##;
    text.starts_with("<svg ") && text.contains(BORDER)
}

/// Keeps text as text, in SVG and in HTML.
pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A cell's side in pixels: large while the picture stays about the size of a slide.
fn cell_size(panels: &[Panel]) -> usize {
    let columns: usize = panels.iter().map(|panel| panel.cells.size().width).sum();
    let rows = panels.iter().map(|panel| panel.cells.size().height).max().unwrap_or(1);
    let room = if columns > 24 { 1200 } else { 720 };
    (room / columns).min(900 / rows).clamp(6, 52)
}

fn panel_width(panel: &Panel, cell: usize) -> usize {
    GUTTER + (panel.cells.size().width * cell).max(panel.title.len() * (LETTER + 1))
}

impl Card {
    /// Writes a line whose top is at `y`.
    fn text(&mut self, x: usize, y: usize, attributes: &str, text: &str) {
        let (x, y, text) = (MARGIN + x, y + 16, escape(text));
        self.elements += &format!("<text x=\"{x}\" y=\"{y}\"{attributes}>{text}</text>\n");
    }

    fn words(&mut self, sheet: &Sheet, title: &str) {
        let title = console::truncate_str(title, self.width / 12, "…");
        self.text(0, self.y - 4, &format!(" font-size=\"12\" fill=\"{FAINT_INK}\""), &title);
        self.text(0, self.y + LINE, " font-size=\"20\" font-weight=\"bold\"", &sheet.heading);
        self.y += 2 * LINE + 8;
        for line in
            sheet.paragraphs.iter().flat_map(|it| wrap(it, self.width / LETTER)).collect::<Vec<_>>()
        {
            self.text(0, self.y, "", &line);
            self.y += LINE;
        }
        self.y += GAP / 2;
    }

    fn panels(&mut self, panels: &[Panel], cell: usize, mut x: usize) {
        let has_titles = panels.iter().any(|panel| !panel.title.is_empty());
        let top = self.y + GUTTER + if has_titles { LINE } else { 0 };
        // Numbers stand far enough apart not to touch.
        let every = [1, 5, 10].into_iter().find(|every| every * cell >= 22).unwrap_or(10);
        let numbers = |count| (1..=count).filter(move |&it| it == 1 || it % every == 0);
        let faint =
            |anchor| format!(" font-size=\"11\" fill=\"{FAINT_INK}\" text-anchor=\"{anchor}\"");
        for panel in panels {
            let (size, left) = (panel.cells.size(), x + GUTTER);
            if has_titles {
                self.text(left, self.y, " font-weight=\"bold\"", &panel.title);
            }
            for col in numbers(size.width) {
                self.text(
                    left + col * cell - cell / 2,
                    top - 25,
                    &faint("middle"),
                    &col.to_string(),
                );
            }
            for row in numbers(size.height) {
                self.text(
                    left - 8,
                    top + row * cell - cell / 2 - 12,
                    &faint("end"),
                    &row.to_string(),
                );
            }
            self.elements += &format!(
                "<g transform=\"translate({} {top}) scale({})\" text-anchor=\"middle\" \
                 stroke-linecap=\"round\" stroke-linejoin=\"round\">\n{}</g>\n",
                MARGIN + left,
                cell as f64 / UNIT as f64,
                grid::draw(panel),
            );
            x += panel_width(panel, cell) + GAP;
        }
        self.y =
            top + panels.iter().map(|it| it.cells.size().height * cell).max().unwrap_or(0) + GAP;
    }

    fn legend(&mut self, legend: &[(Key, &str)]) {
        let longest = legend.iter().map(|(_, meaning)| meaning.len()).max().unwrap_or(0);
        let columns = (self.width / (SWATCH[0] + 10 + longest * LETTER)).max(1);
        for row in legend.chunks(columns) {
            for (column, &(key, meaning)) in row.iter().enumerate() {
                let x = column * self.width / columns;
                self.elements += &swatch(key, MARGIN + x, self.y, SWATCH);
                self.text(x + SWATCH[0] + 10, self.y, "", meaning);
            }
            self.y += LINE + 6;
        }
    }

    /// A column for each answer, with the mistaken value under the right one.
    fn answers(&mut self, answers: &[Answer]) {
        if answers.is_empty() {
            return;
        }
        let is_compared = answers.iter().any(|answer| answer.mistaken.is_some());
        let (top, height) = (self.y + 8, if is_compared { 96 } else { 68 });
        self.elements += &format!(
            "<rect x=\"{MARGIN}\" y=\"{top}\" width=\"{}\" height=\"{height}\" rx=\"8\" fill=\"#f2f4f9\"/>\n",
            self.width,
        );
        let faint = format!(" font-size=\"12\" fill=\"{FAINT_INK}\"");
        let large = " font-size=\"20\" font-weight=\"bold\"";
        let mut x = 16;
        if is_compared {
            self.text(x, top + 34, &faint, "right");
            self.text(x, top + 62, &faint, "mistaken");
            x += 80;
        }
        for Answer { name, right, mistaken, differs } in answers {
            self.text(x, top + 7, &faint, name);
            self.text(x, top + 36, large, right);
            let mistaken = mistaken.as_deref().unwrap_or_default();
            if *differs {
                self.text(
                    x,
                    top + 64,
                    &format!("{large} fill=\"{RED}\""),
                    &format!("{mistaken} ≠"),
                );
            } else if is_compared {
                self.text(x, top + 64, large, mistaken);
            }
            x += (name.len() * 7).max(right.len().max(mistaken.len() + 2) * 13) + GAP;
        }
        self.y = top + height;
    }
}
