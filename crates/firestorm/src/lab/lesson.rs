//! The statement and the hints. Their words are in `lesson.ftl`.

use firestorm::JUDGE;
use gridlab_harness::Message;
use gridlab_harness::judging::Statement;

use super::messages::message;

pub(super) fn statement() -> Statement {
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
        // The sample's one cast shows both the turn and the melting.
        sample_step: Some(1),
    }
}

pub(super) fn hints() -> Vec<Message> {
    ["hint-parts", "hint-turn", "hint-melt", "hint-clumps"].map(message).into()
}
