//! The statement and the hints. Their words are in `lesson.ftl`.

use gridlab_harness::Message;
use gridlab_harness::judging::Statement;
use lights::JUDGE;

use super::messages::message;

pub(super) fn statement() -> Statement {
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
        sample_step: None,
    }
}

pub(super) fn hints() -> Vec<Message> {
    ["hint-two-states", "hint-search", "hint-restart", "hint-whole"].map(message).into()
}
