//! Every step as one page that loads nothing: the frames as JSON, and a small player that draws them.

mod encoder;

use gridlab_words::message;

use self::encoder::Encoder;
use crate::frame::Frame;
use crate::palette::FONTS;
use crate::svg::escape;

/// The player's files make one script. Each uses only those before it.
const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("player/frames.js"),
    include_str!("player/layout.js"),
    include_str!("player/canvas.js"),
    include_str!("player/details.js"),
    include_str!("player/page.js"),
    include_str!("player/controls.js"),
);

/// A page that opens at the frame with index `start`.
pub fn draw(frames: impl Iterator<Item = Frame>, start: usize, title: &str) -> String {
    let mut encoder = Encoder::default();
    for frame in frames {
        encoder.add_frame(&frame);
    }
    // A `<` could end the script element. In JSON it can only be in a string, where it has an escape.
    let data = encoder.into_json(start).replace('<', "\\u003c");

    let words = |id| escape(&message(id).to_string());
    // The player fills in the row and the column.
    let position = message("player-position").with("row", "{row}").with("column", "{column}");
    format!(
        include_str!("page.html"),
        language = words("picture-language"),
        title = escape(title),
        fonts = FONTS,
        style = include_str!("page.css"),
        needs_script = words("player-needs-script"),
        play = words("player-play"),
        pause = words("player-pause"),
        back = words("player-back"),
        forward = words("player-forward"),
        slider = words("player-slider"),
        keys = words("player-keys"),
        pointing = words("player-pointing"),
        right = words("picture-right"),
        mistaken = words("picture-mistaken"),
        position = escape(&position.to_string()),
        data = data,
        script = SCRIPT,
    )
}

/// Whether `text` is a page that any release of `draw` has written.
pub fn is_ours(text: &str) -> bool {
    const ELEMENTS: [&str; 2] = [r#"<div id="panels"></div>"#, r#"<ul id="legend"></ul>"#];
    text.starts_with("<!doctype html>") && ELEMENTS.iter().all(|element| text.contains(element))
}
