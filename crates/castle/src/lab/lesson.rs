//! The statement and the hints, put together for each edition. Their words are in `lesson.ftl`.

use castle::Header;
use gridlab_harness::Message;
use gridlab_harness::judging::Statement;

use super::editions::{Format, TieBreak};
use super::extremes::MAX_SIDE;
use super::messages::message;
use super::{reference, samples};

pub(super) fn statement(format: &Format) -> Statement {
    let input = match format.header {
        Header::WidthFirst => message("input-width-first"),
        Header::HeightFirst => message("input-height-first"),
    };
    let output = match format.asks_wall {
        Some(TieBreak::Westmost) => message("output-westmost-wall"),
        Some(TieBreak::Any) => message("output-any-wall"),
        None if format.asks_size => message("output-three-answers"),
        None => message("output-two-answers"),
    };
    let rules = match format.asks_wall {
        Some(_) => message("rules-wall"),
        None if format.asks_size => message("rules-three-answers"),
        None => message("rules-two-answers"),
    };
    // Each step finds one room, and only the step after those removes a wall.
    let last_room = reference::solve(&samples::all()[0]).rooms;
    Statement {
        title: message("title"),
        rules,
        input,
        output,
        limits: message("limits").with("side", MAX_SIDE),
        sample_step: if format.removes_a_wall() { None } else { Some(last_room) },
    }
}

pub(super) fn hints(format: &Format) -> Vec<Message> {
    let mut hints = vec![message("hint-graph"), message("hint-flood")];
    if !format.removes_a_wall() {
        hints.push(message("hint-reading"));
    } else if format.asks_wall == Some(TieBreak::Westmost) {
        hints.extend([message("hint-labels"), message("hint-westmost-wall")]);
    } else {
        hints.extend([message("hint-labels"), message("hint-walls")]);
    }
    hints
}
