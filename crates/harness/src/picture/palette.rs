//! The colour and the symbol of everything that a picture can hold.
//!
//! Every fill brings its own text colour, so it reads on any background. No meaning rests on hue
//! alone: groups are parted by walls, depths differ in lightness, and marks differ in shape.

use crate::problem::{Fill, Key, Mark};

pub(super) const PAPER: &str = "#ffffff";
pub(super) const INK: &str = "#1b2233";
pub(super) const FAINT_INK: &str = "#5f6880";
pub(super) const RED: &str = "#d11a45";

/// A colour for a page, and the nearest of a terminal's 256.
type Colour = (&'static str, u8);

const GROUPS: [Colour; Fill::GROUPS as usize] = [
    ("#8fb8e8", 111),
    ("#f3df8e", 222),
    ("#7fd0b3", 115),
    ("#ffb8c6", 218),
    ("#c9b6ea", 183),
    ("#f5a783", 216),
    ("#b3e5fa", 159),
    ("#cbd96b", 149),
];
const DEPTHS: [Colour; Fill::DEPTHS as usize] =
    [("#d9eefb", 195), ("#b2daf5", 153), ("#86c0ec", 117), ("#5ba2e0", 75)];

impl Fill {
    pub(super) fn colour(self) -> Colour {
        match self {
            Self::Empty => ("#f3f0e9", 255),
            Self::Off => ("#39415a", 238),
            Self::Half => ("#b4d0f5", 153),
            Self::On => ("#ffd25e", 221),
            Self::Group(group) => GROUPS[usize::from(group % Self::GROUPS)],
            Self::Depth(depth) => DEPTHS[usize::from(depth.min(Self::DEPTHS - 1))],
        }
    }

    pub(super) fn text_colour(self) -> Colour {
        match self {
            Self::Off => (PAPER, 231),
            Self::Empty => (FAINT_INK, 241),
            _ => (INK, 16),
        }
    }

    /// What stands for it where there is no colour.
    pub(super) fn glyph(self) -> char {
        match self {
            Self::Empty | Self::Off => '·',
            Self::Half => 'o',
            Self::On => '#',
            Self::Group(group) => char::from(b'a' + group % Self::GROUPS),
            Self::Depth(depth) => ['░', '▒', '▓', '█'][usize::from(depth.min(Self::DEPTHS - 1))],
        }
    }

    /// The fills that a legend shows for it.
    pub(super) fn family(self) -> Vec<Self> {
        match self {
            Self::Group(_) => (0..3).map(Self::Group).collect(),
            Self::Depth(_) => (0..Self::DEPTHS).map(Self::Depth).collect(),
            _ => vec![self],
        }
    }
}

impl Mark {
    pub(super) fn glyph(self) -> char {
        match self {
            Self::Focus => '*',
            Self::Gain => '+',
            Self::Loss => '↓',
            Self::Alert => '!',
            Self::Differs => '≠',
        }
    }
}

impl Key {
    /// The same for all keys that one line of a legend stands for.
    pub(super) fn id(self) -> String {
        match self {
            Self::Fill(fill) => format!("{:?}", fill.family()[0]),
            _ => format!("{self:?}"),
        }
    }
}
