//! How each judge asks the problem, and how it wants the answers.

use castle::Header::{self, HeightFirst, WidthFirst};
use gridlab_core::phrase;
use gridlab_core::scan::{Fault, InputError, Phrase};
use gridlab_problem::Edition;

use super::answers::Answers;
use crate::lab::CastleProblem;

/// The memory limit of every edition but `usaco`.
const USUAL_MEMORY_MB: u64 = 128;

pub(crate) const ALL: &[Edition<CastleProblem>] = &[
    Edition {
        name: "boj",
        about: "width first; rooms, largest, largest after removal",
        files: None,
        memory_limit_mb: USUAL_MEMORY_MB,
        has_boj_time: true,
        format: Format { header: WidthFirst, asks_size: true, asks_wall: None },
    },
    Edition {
        name: "usaco",
        about: "as boj, and then the wall, such as `4 1 E`",
        files: Some(["castle.in", "castle.out"]),
        memory_limit_mb: 256,
        has_boj_time: false,
        format: Format { header: WidthFirst, asks_size: true, asks_wall: Some(TieBreak::Westmost) },
    },
    Edition {
        name: "ioi",
        about: "height first; rooms, largest, any best wall",
        files: Some(["INPUT.TXT", "OUTPUT.TXT"]),
        memory_limit_mb: USUAL_MEMORY_MB,
        has_boj_time: false,
        format: Format { header: HeightFirst, asks_size: false, asks_wall: Some(TieBreak::Any) },
    },
    Edition {
        name: "openjudge",
        about: "height first; rooms, largest",
        files: None,
        memory_limit_mb: USUAL_MEMORY_MB,
        has_boj_time: false,
        format: Format { header: HeightFirst, asks_size: false, asks_wall: None },
    },
];

/// How one edition's input and output differ from the others'.
pub(crate) struct Format {
    pub(crate) header: Header,
    /// Whether it asks for the largest size after a removal.
    pub(crate) asks_size: bool,
    pub(crate) asks_wall: Option<TieBreak>,
}

/// Which of several equally good walls is right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TieBreak {
    /// The westmost cell, then the southmost, then north before east.
    Westmost,
    Any,
}

impl Format {
    /// Whether any of its answers is about removing a wall.
    pub(crate) fn removes_a_wall(&self) -> bool {
        self.asks_size || self.asks_wall.is_some()
    }

    /// The answers that this edition asks for, one on each line.
    pub(crate) fn output(&self, answers: &Answers) -> Result<String, InputError> {
        let mut output = self.output_before_wall(answers);
        if self.asks_wall.is_some() {
            let wall = answers.wall.ok_or_else(no_wall_error)?;
            output += &format!("{wall}\n");
        }
        Ok(output)
    }

    /// The lines of [`Self::output`] that hold one number each.
    pub(crate) fn output_before_wall(&self, answers: &Answers) -> String {
        let mut output = format!("{}\n{}\n", answers.rooms, answers.largest);
        if self.asks_size {
            output += &format!("{}\n", answers.largest_after_removal);
        }
        output
    }

    /// A name for each line of [`Self::output`].
    pub(crate) fn answer_names(&self) -> Vec<&'static str> {
        let mut names = vec!["line-rooms", "line-largest"];
        if self.asks_size {
            names.push("line-after-removal");
        }
        if self.asks_wall.is_some() {
            names.push("line-wall");
        }
        names
    }

    /// What to do about an input whose header is the wrong way round for this edition.
    pub(crate) fn swapped_header_hint(&self) -> Phrase {
        let flags: Vec<String> = ALL
            .iter()
            .filter(|edition| edition.format.header != self.header)
            .map(|edition| format!("`--edition {}`", edition.name))
            .collect();
        // There are two editions for each header.
        phrase!(
            "scan-swap-them",
            "swap them, or use {first} or {second}",
            first = &flags[0],
            second = &flags[1]
        )
    }
}

fn no_wall_error() -> InputError {
    let message = phrase!(
        "scan-no-wall",
        "this edition must name a wall between two rooms, but there is one room"
    );
    let hint = phrase!("scan-other-editions", "the `boj` and `openjudge` editions name no wall");
    InputError::new(Fault::Rule, message).with_hint(hint)
}
