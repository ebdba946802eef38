//! The statement and the hints, put together for each edition. Their words are in `lesson.ftl`.

use castle::{CAPACITY, Header};
use gridlab_problem::Statement;
use gridlab_words::Message;

use super::editions::{Format, TieBreak};
use super::{reference, samples};
use crate::lab::cases::extremes::MAX_SIDE;
use crate::lab::message;

pub(crate) fn statement(format: &Format) -> Statement {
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
        capacity: message("capacity").with("cells", CAPACITY.cells),
        example: "3 1\n11 14 15\n",
        hints: hints(format),
        sample_step: if format.removes_a_wall() { None } else { Some(last_room) },
    }
}

fn hints(format: &Format) -> Vec<Message> {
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
