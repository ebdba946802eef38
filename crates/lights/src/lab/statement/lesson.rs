//! The statement and the hints. Their words are in `lesson.ftl`.

use gridlab_problem::Statement;
use gridlab_words::Message;
use lights::{CAPACITY, JUDGE, Limits};

use crate::lab::message;

pub(crate) fn statement() -> Statement {
    let limits = message("limits")
        .with("min_side", *JUDGE.side.start())
        .with("max_side", *JUDGE.side.end())
        .with("min_switches", *JUDGE.switches.start())
        .with("max_switches", *JUDGE.switches.end());
    Statement {
        title: message("title"),
        rules: message("rules"),
        input: message("input"),
        output: message("output"),
        limits,
        capacity: capacity(),
        example: "3 2\n1 1 1 2\n1 2 3 3\n",
        hints: ["hint-two-states", "hint-search", "hint-restart", "hint-whole"].map(message).into(),
        sample_step: None,
    }
}

fn capacity() -> Message {
    let Limits { side, switches, .. } = CAPACITY;
    message("capacity")
        .with("min_side", *side.start())
        .with("max_side", *side.end())
        .with("min_switches", *switches.start())
        .with("max_switches", *switches.end())
}
