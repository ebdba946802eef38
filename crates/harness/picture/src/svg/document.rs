//! A whole picture: its background, and each part where the layout puts it.

use gridlab_words::message;

use super::escape::escape;
use super::layout::{CAPTION_TOP, Format, HEADING_TOP, Layout, Needs, caption_lines};
use super::text::{LINE_HEIGHT, TextStyle};
use super::{answers, legend, panels};
use crate::frame::Frame;
use crate::palette::{FONTS, NEAR_BLACK};
use crate::replay::Replay;

const MARGIN: usize = 24;
/// The title is a file name, which may be all capitals.
const TITLE_COLUMN_WIDTH: usize = 12;

/// How the background is drawn. `is_ours` knows our pictures by this, so it must not change.
const BORDER: &str = r##"rx="12" fill="#ffffff" stroke="#d5d9e3""##;

/// A picture to stand inside a page, no larger than its frame needs.
pub fn draw(frame: &Frame, title: &str) -> String {
    let layout = Layout::new(&[Needs::of(frame)], Format::INSET);
    document(frame, title, &layout)
}

/// The picture of one step. Every step of `replay` gets the same size and the same layout.
pub fn draw_slide(replay: &Replay, step: Option<usize>, title: &str) -> String {
    let needs: Vec<Needs> = replay.steps().map(|step| Needs::of(&replay.frame(step))).collect();
    let layout = Layout::new(&needs, Format::SLIDE);
    let mut frame = replay.frame(step);
    if frame.answers.is_empty() {
        frame.answers = replay.questions();
    }
    document(&frame, title, &layout)
}

/// Whether `text` is a picture that any release has written.
pub fn is_ours(text: &str) -> bool {
    text.starts_with("<svg ") && text.contains(BORDER)
}

fn document(frame: &Frame, title: &str, layout: &Layout) -> String {
    let parts = [
        header(frame, title, layout.width),
        panels::draw(&frame.panels, layout.cell_side, layout.width, layout.grids_top),
        legend::draw(&frame.legend, layout.legend_columns, layout.width, layout.legend_top),
        answers::draw(frame, layout.width, layout.answers_top),
    ];
    let width = layout.width + 2 * MARGIN;
    let height = layout.height + 2 * MARGIN;
    let language = message("picture-language");
    // The style shrinks it to a narrow container, and resets what a page would hand down to its text.
    // The background stays one pixel inside each edge, so that its border is not cut off.
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" lang=\"{language}\" \
         style=\"max-width: 100%; height: auto; letter-spacing: normal\" fill=\"{NEAR_BLACK}\" \
         font-size=\"14\" font-weight=\"normal\" font-family=\"{FONTS}\">\n\
         <title>{}: {}</title>\n\
         <rect x=\"1\" y=\"1\" width=\"{}\" height=\"{}\" {BORDER}/>\n\
         <g transform=\"translate({MARGIN} {MARGIN})\">\n{}</g>\n\
         </svg>\n",
        escape(title),
        escape(&frame.heading),
        width - 2,
        height - 2,
        parts.concat(),
    )
}

fn header(frame: &Frame, title: &str, width: usize) -> String {
    let title = console::truncate_str(title, width / TITLE_COLUMN_WIDTH, "…");
    let mut svg = TextStyle::Small.draw(0, 0, &title);
    svg += &TextStyle::Large.draw(0, HEADING_TOP, &frame.heading);
    for (index, line) in caption_lines(&frame.paragraphs, width).iter().enumerate() {
        svg += &TextStyle::Plain.draw(0, CAPTION_TOP + index * LINE_HEIGHT, line);
    }
    svg
}
