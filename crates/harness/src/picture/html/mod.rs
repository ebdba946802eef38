//! Every step as one page that loads nothing: the frames as JSON, and a small player that draws them.

mod encoder;

use self::encoder::Encoder;
use super::frame::Frame;
use super::svg::escape;

/// A page that opens at the frame with index `start`.
pub(crate) fn draw(frames: impl Iterator<Item = Frame>, start: usize, title: &str) -> String {
    let mut encoder = Encoder::default();
    for frame in frames {
        encoder.add_frame(&frame);
    }
    // A `<` could end the script element. In JSON it can only be in a string, where it has an escape.
    let data = encoder.into_json(start).replace('<', "\\u003c");
    format!(
        include_str!("page.html"),
        title = escape(title),
        style = include_str!("page.css"),
        data = data,
        script = include_str!("player.js"),
    )
}

/// Whether `text` is a page that any release of `draw` has written.
pub(crate) fn is_ours(text: &str) -> bool {
    const ELEMENTS: [&str; 2] = [r#"<div id="panels"></div>"#, r#"<ul id="legend"></ul>"#];
    text.starts_with("<!doctype html>") && ELEMENTS.iter().all(|element| text.contains(element))
}
