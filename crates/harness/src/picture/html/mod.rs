//! Every step as one page that loads nothing: the film as JSON, and a small player that draws it.

mod film;

use self::film::Film;
use super::sheet::Sheet;
use super::svg::escape;

/// A page that opens at sheet number `start`.
pub(crate) fn draw(sheets: impl Iterator<Item = Sheet>, start: usize, title: &str) -> String {
    let mut film = Film::default();
    sheets.for_each(|sheet| film.add(&sheet));
    format!(
        include_str!("page.html"),
        title = escape(title),
        style = include_str!("page.css"),
        // No `<` may appear in a script element's data, and in JSON it can only be in a string.
        film = film.into_json(start).replace('<', "\\u003c"),
        script = include_str!("player.js"),
    )
}

/// Whether `text` is a page that any release of `draw` has written.
pub(crate) fn is_ours(text: &str) -> bool {
    const MARKS: [&str; 2] = [r#"<div id="panels"></div>"#, r#"<ul id="legend"></ul>"#];
    text.starts_with("<!doctype html>") && MARKS.iter().all(|mark| text.contains(mark))
}
