//! How each judge asks the problem, and how it wants the answers.

use std::fmt;

use castle::Header::{self, HeightFirst, WidthFirst};
use gridlab_core::scan::{Fault, InputError};
use gridlab_core::{Direction, Pos};
use gridlab_harness::Edition;

pub(crate) const ALL: [Edition<Format>; 4] = [
    Edition {
        name: "boj",
        about: "width first; rooms, largest, largest after removal",
        files: None,
        format: Format { header: WidthFirst, asks_size: true, asks_wall: None },
    },
    Edition {
        name: "usaco",
        about: "as boj, and then the wall, such as `4 1 E`",
        files: Some(["castle.in", "castle.out"]),
        format: Format { header: WidthFirst, asks_size: true, asks_wall: Some(Choice::Westmost) },
    },
    Edition {
        name: "ioi",
        about: "height first; rooms, largest, any best wall",
        files: Some(["INPUT.TXT", "OUTPUT.TXT"]),
        format: Format { header: HeightFirst, asks_size: false, asks_wall: Some(Choice::Any) },
    },
    Edition {
        name: "openjudge",
        about: "height first; rooms, largest",
        files: None,
        format: Format { header: HeightFirst, asks_size: false, asks_wall: None },
    },
];

pub(crate) struct Format {
    pub(crate) header: Header,
    /// Whether it asks for the largest size after a removal.
    pub(crate) asks_size: bool,
    pub(crate) asks_wall: Option<Choice>,
}

/// Which of several equally good walls is right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The westmost cell, then the southmost, then north before east.
    Westmost,
    Any,
}

/// Everything that any edition asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answers {
    pub(crate) rooms: usize,
    pub(crate) largest: usize,
    pub(crate) largest_after_removal: usize,
    pub(crate) wall: Option<Wall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wall {
    pub(crate) cell: Pos,
    pub(crate) side: Direction,
}

impl Format {
    pub(crate) fn output(&self, answers: &Answers) -> Result<String, InputError> {
        let mut output = format!("{}\n{}\n", answers.rooms, answers.largest);
        if self.asks_size {
            output += &format!("{}\n", answers.largest_after_removal);
        }
        if self.asks_wall.is_some() {
            let wall = answers.wall.ok_or_else(|| {
                let message =
                    "this edition must name a wall between two rooms, but there is one room";
                let hint = "the `boj` and `openjudge` editions name no wall";
                InputError::new(Fault::Rule, message).with_hint(hint)
            })?;
            output += &format!("{wall}\n");
        }
        Ok(output)
    }
}

impl From<castle::Answer> for Answers {
    fn from(answer: castle::Answer) -> Self {
        let castle::Answer { rooms, largest, largest_after_removal, wall, .. } = answer;
        let wall = wall.map(|wall| Wall { cell: wall.cell, side: wall.side });
        Self { rooms, largest, largest_after_removal, wall }
    }
}

impl Wall {
    pub(crate) fn letter(self) -> char {
        ['W', 'N', 'E', 'S'][self.side as usize]
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.cell.row + 1, self.cell.col + 1, self.letter())
    }
}
