//! The terminal's colours.

use std::fmt::Display;

use anstyle::{Ansi256Color, Color, Style};
use gridlab_problem::Fill;

use crate::palette::{fill_colour, text_colour};

const WHITE: u8 = 231;
const RED: u8 = 161;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const WARNING: Style = coloured(WHITE, RED).bold();

/// `text` between the escape codes that turn `style` on and off.
pub(super) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// `text` in the colours of `fill`.
pub(super) fn paint_on(fill: Fill, text: impl Display) -> String {
    let style = coloured(text_colour(fill).ansi, fill_colour(fill).ansi);
    paint(style, text)
}

const fn coloured(text: u8, background: u8) -> Style {
    Style::new()
        .fg_color(Some(Color::Ansi256(Ansi256Color(text))))
        .bg_color(Some(Color::Ansi256(Ansi256Color(background))))
}
