//! The statement and the hints. Their words are in `lesson.ftl`.

use firestorm::{CAPACITY, JUDGE, Limits};
use gridlab_problem::Statement;
use gridlab_words::Message;

use crate::lab::message;

pub(crate) fn statement() -> Statement {
    let limits = message("limits")
        .with("min_order", *JUDGE.order.start())
        .with("max_order", *JUDGE.order.end())
        .with("min_casts", *JUDGE.casts.start())
        .with("max_casts", *JUDGE.casts.end())
        .with("max_amount", usize::from(JUDGE.amount));
    Statement {
        title: message("title"),
        rules: message("rules"),
        input: message("input"),
        output: message("output"),
        limits,
        capacity: capacity(),
        example: "2 1\n0 0 0 0\n0 0 0 0\n0 3 0 0\n0 0 0 0\n0\n",
        hints: ["hint-parts", "hint-turn", "hint-melt", "hint-clumps"].map(message).into(),
        // The sample's one cast shows both the turn and the melting.
        sample_step: Some(1),
    }
}

fn capacity() -> Message {
    let Limits { order, casts, amount, .. } = CAPACITY;
    message("capacity")
        .with("min_order", *order.start())
        .with("max_order", *order.end())
        .with("min_casts", *casts.start())
        .with("max_casts", *casts.end())
        .with("max_amount", usize::from(amount))
}
