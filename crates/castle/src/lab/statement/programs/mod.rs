//! The source files that `solution` prints and `export` packs. The comments of the model solutions
//! are in `solutions.ftl`.

use gridlab_problem::{Programs, WrongSolution};

use super::editions::{Format, TieBreak};
use crate::lab::cases::extremes::MAX_SIDE;

const WRONG_ROOMS: [WrongSolution; 2] = [
    WrongSolution {
        name: "first-room-only",
        about: "The first room is taken for the largest.",
        right: "max(sizes)",
        wrong: "sizes[0]",
    },
    WrongSolution {
        name: "start-not-marked",
        about: "A search does not mark its first cell, and so counts it twice.",
        right: "    room[start_row][start_col] = number\n",
        wrong: "",
    },
];

const WRONG_REMOVALS: [WrongSolution; 2] = [
    WrongSolution {
        name: "same-room",
        about: "A wall with the same room on both sides counts that room twice.",
        right: "    if first == second:\n        return 0\n",
        wrong: "",
    },
    WrongSolution {
        name: "rooms-by-size",
        about: "Rooms are told apart by their sizes, so two equal rooms never merge.",
        right: "if first == second:",
        wrong: "if sizes[first] == sizes[second]:",
    },
];

const WRONG_TIE: WrongSolution = WrongSolution {
    name: "wrong-tie",
    about: "Of equally good walls the last is kept, and not the first.",
    right: "> best:",
    wrong: ">= best:",
};

pub(crate) fn all(format: &Format) -> Programs {
    let mut wrong_solutions = WRONG_ROOMS.to_vec();
    if format.removes_a_wall() {
        wrong_solutions.extend(WRONG_REMOVALS);
    }
    if format.asks_wall == Some(TieBreak::Westmost) {
        wrong_solutions.push(WRONG_TIE);
    }
    let takes_any_wall = format.asks_wall == Some(TieBreak::Any);
    Programs {
        cpp: include_str!("solution.cpp"),
        java: include_str!("Main.java"),
        python: include_str!("solution.py"),
        validator: include_str!("validator.py"),
        limits: vec![("MAX_SIDE", MAX_SIDE)],
        checker: takes_any_wall.then_some(include_str!("checker.cpp")),
        wrong_solutions,
    }
}
