//! The colour and the symbol of everything that a picture can hold, and its unit and fonts.
//!
//! Every fill has its own text colour, so it can be read on any background. No meaning depends on
//! hue alone: groups have walls between them, depths differ in lightness, and marks differ in shape.

use crate::problem::{Fill, Key, Mark};

/// A cell's side, in the units of the paths.
pub(super) const UNIT: usize = 40;

/// The reader's usual font, and then one with Hangul for each system.
pub(super) const FONTS: &str = "system-ui, 'Segoe UI', Helvetica, Arial, 'Apple SD Gothic Neo', \
                                'Malgun Gothic', 'Noto Sans CJK KR', NanumGothic, sans-serif";

pub(super) const WHITE: &str = "#ffffff";
pub(super) const NEAR_BLACK: &str = "#1b2233";
pub(super) const GREY: &str = "#5f6880";
pub(super) const RED: &str = "#d11a45";
pub(super) const ORANGE: &str = "#f2801a";
pub(super) const GREEN: &str = "#35c795";
pub(super) const VIOLET: &str = "#6a35e8";
// These two are `#rrggbbaa`, where the last two digits are the opacity.
pub(super) const GRID_LINE: &str = "#8088a055";
pub(super) const HATCHING: &str = "#1b223340";

#[derive(Clone, Copy)]
pub(super) struct Colour {
    /// For SVG and HTML.
    pub(super) hex: &'static str,
    /// The nearest of a terminal's 256 colours.
    pub(super) ansi: u8,
}

const fn colour(hex: &'static str, ansi: u8) -> Colour {
    Colour { hex, ansi }
}

const GROUP_COLOURS: [Colour; Fill::GROUPS as usize] = [
    colour("#8fb8e8", 111),
    colour("#f3df8e", 222),
    colour("#7fd0b3", 115),
    colour("#ffb8c6", 218),
    colour("#c9b6ea", 183),
    colour("#f5a783", 216),
    colour("#b3e5fa", 159),
    colour("#cbd96b", 149),
];
const DEPTH_COLOURS: [Colour; Fill::DEPTHS as usize] =
    [colour("#d9eefb", 195), colour("#b2daf5", 153), colour("#86c0ec", 117), colour("#5ba2e0", 75)];
const DEPTH_SYMBOLS: [char; Fill::DEPTHS as usize] = ['░', '▒', '▓', '█'];

/// A legend shows only this many of the groups' colours.
const GROUPS_IN_LEGEND: u8 = 3;

impl Fill {
    pub(super) fn colour(self) -> Colour {
        match self {
            Self::Empty => colour("#f3f0e9", 255),
            Self::Off => colour("#39415a", 238),
            Self::Half => colour("#b4d0f5", 153),
            Self::On => colour("#ffd25e", 221),
            Self::Group(group) => GROUP_COLOURS[usize::from(group % Self::GROUPS)],
            Self::Depth(depth) => DEPTH_COLOURS[depth_index(depth)],
        }
    }

    pub(super) fn text_colour(self) -> Colour {
        match self {
            Self::Off => colour(WHITE, 231),
            Self::Empty => colour(GREY, 241),
            _ => colour(NEAR_BLACK, 16),
        }
    }

    /// What stands for it where there is no colour.
    pub(super) fn symbol(self) -> char {
        match self {
            Self::Empty | Self::Off => '·',
            Self::Half => 'o',
            Self::On => '#',
            Self::Group(group) => char::from(b'a' + group % Self::GROUPS),
            Self::Depth(depth) => DEPTH_SYMBOLS[depth_index(depth)],
        }
    }

    /// The fills that a legend shows for it.
    pub(super) fn legend_fills(self) -> Vec<Self> {
        match self {
            Self::Group(_) => (0..GROUPS_IN_LEGEND).map(Self::Group).collect(),
            Self::Depth(_) => (0..Self::DEPTHS).map(Self::Depth).collect(),
            _ => vec![self],
        }
    }
}

/// A depth past the last one is drawn as the last.
fn depth_index(depth: u8) -> usize {
    usize::from(depth.min(Fill::DEPTHS - 1))
}

impl Mark {
    pub(super) fn symbol(self) -> char {
        match self {
            Self::Focus => '*',
            Self::Gain => '+',
            Self::Loss => '↓',
            Self::Alert => '!',
            Self::Differs => '≠',
            Self::Source => '^',
        }
    }

    /// Whether it is drawn in red.
    pub(super) fn is_warning(self) -> bool {
        matches!(self, Self::Alert | Self::Differs)
    }
}

impl Key {
    /// A name that is the same for all the keys that one line of a legend stands for.
    pub(super) fn id(self) -> String {
        match self {
            Self::Fill(fill) => format!("{:?}", fill.legend_fills()[0]),
            _ => format!("{self:?}"),
        }
    }
}
