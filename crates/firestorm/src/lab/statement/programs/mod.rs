//! The source files that `solution` prints and `export` packs. The comments of the model solutions
//! are in `solutions.ftl`.

use firestorm::JUDGE;
use gridlab_problem::{Programs, WrongSolution};

const WRONG_SOLUTIONS: [WrongSolution; 3] = [
    WrongSolution {
        name: "melt-in-place",
        about: "Cells melt during the scan, so later cells see ice that has already gone.",
        right: "melting.append((row, col))",
        wrong: "here[col] -= 1",
    },
    WrongSolution {
        name: "counter-clockwise",
        about: "The blocks turn the wrong way.",
        right: "turned[top + j][right - i] = ice[top + i][left + j]",
        wrong: "turned[top + i][left + j] = ice[top + j][right - i]",
    },
    WrongSolution {
        name: "skip-level-zero",
        about: "A cast of level 0 is skipped, melting and all.",
        right: "\n    melt(ice)",
        wrong: "\n        melt(ice)",
    },
];

pub(crate) fn all() -> Programs {
    Programs {
        cpp: include_str!("solution.cpp"),
        java: include_str!("Main.java"),
        python: include_str!("solution.py"),
        validator: include_str!("validator.py"),
        limits: vec![
            ("MIN_ORDER", *JUDGE.order.start()),
            ("MAX_ORDER", *JUDGE.order.end()),
            ("MIN_CASTS", *JUDGE.casts.start()),
            ("MAX_CASTS", *JUDGE.casts.end()),
            ("MAX_AMOUNT", JUDGE.amount.into()),
        ],
        checker: None,
        wrong_solutions: WRONG_SOLUTIONS.to_vec(),
    }
}
