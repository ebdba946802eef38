//! The source files that `solution` prints and `export` packs. The comments of the model solutions
//! are in `solutions.ftl`.

use gridlab_problem::{Programs, WrongSolution};
use lights::JUDGE;

const WRONG_SOLUTIONS: [WrongSolution; 3] = [
    WrongSolution {
        name: "counts-visited",
        about: "The rooms reached are counted, and not the rooms lit.",
        right: "print(lit_count)",
        wrong: "print(sum(map(sum, visited)))",
    },
    WrongSolution {
        name: "late-light",
        about: "The walk never goes back for a room that is lit after it was passed.",
        right: "        if touches_visited(a, b):\n            enter(a, b)\n",
        wrong: "",
    },
    WrongSolution {
        name: "teleport",
        about: "Every lit room is entered, whether or not it can be reached.",
        right: "if touches_visited(a, b):",
        wrong: "if not visited[a][b]:",
    },
];

pub(crate) fn all() -> Programs {
    Programs {
        cpp: include_str!("solution.cpp"),
        java: include_str!("Main.java"),
        python: include_str!("solution.py"),
        validator: include_str!("validator.py"),
        limits: vec![
            ("MIN_SIDE", *JUDGE.side.start()),
            ("MAX_SIDE", *JUDGE.side.end()),
            ("MIN_SWITCHES", *JUDGE.switches.start()),
            ("MAX_SWITCHES", *JUDGE.switches.end()),
        ],
        checker: None,
        wrong_solutions: WRONG_SOLUTIONS.to_vec(),
    }
}
