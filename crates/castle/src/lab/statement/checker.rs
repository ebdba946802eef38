//! Checking an output for an edition that accepts any best wall.

use gridlab_core::Direction;

use super::answers::Wall;
use super::reference;
use crate::lab::cases::case::Case;

/// Whether `tokens` are the rooms, the largest, and any best wall from either of its sides.
pub(crate) fn accepts_any_best_wall(case: &Case, tokens: &[&str]) -> bool {
    let answers = reference::solve(case);
    let output = tokens.join(" ");
    let first_answers = format!("{} {} ", answers.rooms, answers.largest);
    let Some(named_wall) = output.strip_prefix(&first_answers) else { return false };

    let rooms = reference::find_rooms(case);
    for cell in case.size().positions() {
        for side in Direction::ALL {
            let wall = Wall { cell, side };
            let is_best = rooms.size_after_removing(wall) == Some(answers.largest_after_removal);
            if is_best && wall.to_string() == named_wall {
                return true;
            }
        }
    }
    false
}
