//! The colour and the symbol of everything that a picture can hold, and its unit and fonts.
//!
//! Every fill has its own text colour, so it can be read on any background. No meaning depends on
//! hue alone: groups have walls between them, depths differ in lightness, and marks differ in shape.

use gridlab_problem::{Fill, Key, Mark};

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

pub(super) fn fill_colour(fill: Fill) -> Colour {
    match fill {
        Fill::Empty => colour("#f3f0e9", 255),
        Fill::Off => colour("#39415a", 238),
        Fill::Half => colour("#b4d0f5", 153),
        Fill::On => colour("#ffd25e", 221),
        Fill::Group(group) => GROUP_COLOURS[usize::from(group % Fill::GROUPS)],
        Fill::Depth(depth) => DEPTH_COLOURS[depth_index(depth)],
    }
}

pub(super) fn text_colour(fill: Fill) -> Colour {
    match fill {
        Fill::Off => colour(WHITE, 231),
        Fill::Empty => colour(GREY, 241),
        _ => colour(NEAR_BLACK, 16),
    }
}

/// What stands for it where there is no colour.
pub(super) fn fill_symbol(fill: Fill) -> char {
    match fill {
        Fill::Empty | Fill::Off => '·',
        Fill::Half => 'o',
        Fill::On => '#',
        Fill::Group(group) => char::from(b'a' + group % Fill::GROUPS),
        Fill::Depth(depth) => DEPTH_SYMBOLS[depth_index(depth)],
    }
}

/// The fills that a legend shows for it.
pub(super) fn legend_fills(fill: Fill) -> Vec<Fill> {
    match fill {
        Fill::Group(_) => (0..GROUPS_IN_LEGEND).map(Fill::Group).collect(),
        Fill::Depth(_) => (0..Fill::DEPTHS).map(Fill::Depth).collect(),
        _ => vec![fill],
    }
}

/// A depth past the last one is drawn as the last.
fn depth_index(depth: u8) -> usize {
    usize::from(depth.min(Fill::DEPTHS - 1))
}

pub(super) fn mark_symbol(mark: Mark) -> char {
    match mark {
        Mark::Focus => '*',
        Mark::Gain => '+',
        Mark::Loss => '↓',
        Mark::Alert => '!',
        Mark::Differs => '≠',
        Mark::Source => '^',
    }
}

/// Whether it is drawn in red.
pub(super) fn is_warning(mark: Mark) -> bool {
    matches!(mark, Mark::Alert | Mark::Differs)
}

/// A name that is the same for all the keys that one line of a legend stands for.
pub(super) fn key_id(key: Key) -> String {
    match key {
        Key::Fill(fill) => format!("{:?}", legend_fills(fill)[0]),
        _ => format!("{key:?}"),
    }
}
