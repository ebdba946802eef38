//! A line of text in a picture: how it looks, and how wide it is.

use unicode_width::UnicodeWidthStr;

use super::escape::escape;
use crate::palette::{GREY, RED};

pub(super) const LINE_HEIGHT: usize = 22;
/// From the top of a line down to where its letters stand.
const BASELINE: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum TextStyle {
    Plain,
    Bold,
    Small,
    Large,
    LargeRed,
    ColumnNumber,
    RowNumber,
}

impl TextStyle {
    /// The room for one column of text. A Latin letter takes one column, and a Hangul syllable two.
    ///
    /// The reader's font is not known, so these are for a wide one.
    pub(super) fn column_width(self) -> usize {
        match self {
            Self::Small | Self::ColumnNumber | Self::RowNumber => 7,
            Self::Plain => 8,
            Self::Bold => 9,
            Self::Large | Self::LargeRed => 14,
        }
    }

    pub(super) fn width(self, text: &str) -> usize {
        text.width() * self.column_width()
    }

    /// One line, whose top is at `top`.
    pub(super) fn draw(self, x: usize, top: usize, text: &str) -> String {
        let y = top + BASELINE;
        format!("<text x=\"{x}\" y=\"{y}\"{}>{}</text>\n", self.attributes(), escape(text))
    }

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
