//! Barns drawn by a rule, which gives each switch from its index alone. They can be of any size.
//!
//! Random switches leave a barn dark, so most rules plan a walk first, and then add switches that
//! change nothing.

use gridlab_core::{Pos, Size};
use gridlab_problem::Draw;
use lights::Switch;

use super::case::START;
use super::draft::{Draft, Order};

/// Switches in the corners, for the corners.
pub(crate) fn corners(draw: &mut Draw) -> Draft {
    let last = draw.size - 1;
    let targets = [Pos::new(last, last), Pos::new(0, last), Pos::new(last, 0)];
    let sources = [START, targets[0], targets[1], targets[2]];
    Draft::from_rule(draw, Order::Shuffled, move |_, index| {
        let from = sources[(index / targets.len()) % sources.len()];
        let to = targets[index % targets.len()];
        Switch { from, to }
    })
}

/// One switch over and over, and on the last line one more that matters.
pub(crate) fn echo(draw: &mut Draw) -> Draft {
    let last = draw.size - 1;
    let next_door = Pos::new(0, last.min(1));
    Draft::from_rule(draw, Order::Backward, move |_, index| match index {
        0 => Switch { from: next_door, to: Pos::new(last, last) },
        _ => Switch { from: START, to: next_door },
    })
}

/// One room holds the switches for all: the first room and the one below it, in turn.
pub(crate) fn hub(draw: &mut Draw) -> Draft {
    let size = Size::square(draw.size);
    let rooms = size.cells();
    let hub_row = draw.in_turn(2).min(size.height - 1);
    let hub = Pos::new(hub_row, 0);
    Draft::from_rule(draw, Order::Backward, move |draw, index| {
        if index == 0 && hub != START {
            return Switch { from: START, to: hub };
        }
        let target = if index < rooms { rooms - 1 - index } else { draw.below(rooms / 2) };
        Switch { from: hub, to: size.pos(target) }
    })
}

/// The first room holds nearly every switch. Each other room has just one, and these are spread
/// evenly from the first line to the last, so a list that loses any stretch loses a light.
///
/// The last lines belong to the two rooms next door. In an array of lists, their lists lie where
/// the first room's list runs over, and so they overwrite some of it.
pub(crate) fn haystack(draw: &mut Draw) -> Draft {
    /// The rooms next door get one line in so many.
    const LINES_PER_NEXT_DOOR: usize = 200;

    let size = Size::square(draw.size);
    let count = draw.count;
    let lights = count.min(size.cells() - 1);
    let first_room_lines = count - count / LINES_PER_NEXT_DOOR;
    let next_door: Vec<Pos> = size.neighbours(START).collect();
    // The newest room that is lit once a line is read: 1 at the first, and `lights` at the last.
    let newest_room = move |index: usize| 1 + index * (lights - 1) / (count - 1).max(1);

    Draft::from_rule(draw, Order::Forward, move |_, index| {
        if lights == 0 {
            return Switch { from: START, to: START };
        }
        let is_next_door = index >= first_room_lines;
        let from = if is_next_door { next_door[index % next_door.len()] } else { START };
        let is_new = index == 0 || newest_room(index) > newest_room(index - 1);
        let to = if is_new { size.pos(newest_room(index)) } else { START };
        Switch { from, to }
    })
}

/// Each room along a snake lights the next.
pub(crate) fn chain(draw: &mut Draw) -> Draft {
    along_path(draw, Order::Shuffled, snake(draw), |_, step| step - 1)
}

/// Each room along a snake is lit from any before it, up to a gap of two rows that stays dark.
pub(crate) fn scatter(draw: &mut Draw) -> Draft {
    let rooms = draw.size.pow(2);
    let gap_start = rooms - rooms / 10;
    let gap = gap_start..gap_start + 2 * draw.size;
    along_path(draw, Order::Shuffled, snake(draw), move |draw, step| {
        // The gap's switches are in the last room, which is beyond it.
        if gap.contains(&step) { rooms - 1 } else { draw.below(step) }
    })
}

/// Along the first row, down the last column, and then through the rest against reading order.
pub(crate) fn backward(draw: &mut Draw) -> Draft {
    let last = draw.size - 1;
    let edge_steps = 2 * last + 1;
    let room_at = move |step: usize| {
        if step < edge_steps {
            return along_edges(last, step);
        }
        // What is left is a square of `last` by `last` rooms.
        let rest = step - edge_steps;
        Pos::new(last - rest / last, last - 1 - rest % last)
    };
    along_path(draw, Order::Backward, room_at, |_, step| step - 1)
}

/// Along the first row, and then through each row from the right, two rooms at a step.
///
/// No room is next to the one that lights it, and a search from the start has gone past it by then.
pub(crate) fn hops(draw: &mut Draw) -> Draft {
    let size = Size::square(draw.size);
    let room_at = move |step: usize| {
        let Pos { row, col } = size.pos(step);
        // The second time along a row takes the rooms that the first has left out.
        let from_right = if 2 * col < size.width { 2 * col } else { (2 * col - size.width) | 1 };
        Pos::new(row, if row == 0 { col } else { size.width - 1 - from_right })
    };
    along_path(draw, Order::Shuffled, room_at, |_, step| step - 1)
}

/// The first room lights all but a gate of three rooms and one room more, whose switch is far away.
pub(crate) fn floodgate(draw: &mut Draw) -> Draft {
    let side = draw.size;
    let size = Size::square(side);
    let last_row_start = size.cells() - side;
    // The path is in reading order, so the gate is steps 2, `side` and `side + 1`.
    let lit_from = move |_: &mut Draw, step: usize| {
        if step == 2 {
            1
        } else if step == side || step == side + 1 {
            2
        } else if step == last_row_start {
            size.cells() - 1
        } else {
            0
        }
    };
    along_path(draw, Order::Forward, move |step| size.pos(step), lit_from)
}

/// The first room lights half of the barn, and each room there has the one switch for another.
pub(crate) fn mirror(draw: &mut Draw) -> Draft {
    let rooms = draw.size.pow(2);
    along_path(draw, Order::Shuffled, snake(draw), move |_, step| {
        let is_in_first_half = 2 * step < rooms;
        if is_in_first_half { 0 } else { rooms - 1 - step }
    })
}

/// The room at a step of the path along the first row and down column `last`.
pub(crate) fn along_edges(last: usize, step: usize) -> Pos {
    if step <= last { Pos::new(0, step) } else { Pos::new(step - last, last) }
}

/// Visits `room_at(0)`, `room_at(1)` and so on, each lit from the step that `lit_from` names.
fn along_path(
    draw: &Draw,
    order: Order,
    room_at: impl Fn(usize) -> Pos + 'static,
    lit_from: impl Fn(&mut Draw, usize) -> usize + 'static,
) -> Draft {
    let rooms = draw.size.pow(2);
    Draft::from_rule(draw, order, move |draw, index| {
        let step = index + 1;
        if step < rooms {
            let source = lit_from(draw, step);
            return Switch { from: room_at(source), to: room_at(step) };
        }
        // The switches left over light rooms of the first half that come before their own, and so
        // change nothing.
        let source = draw.below(rooms);
        let target = draw.below(source.min(rooms / 2));
        Switch { from: room_at(source), to: room_at(target) }
    })
}

/// A path that turns round at the end of each line. It goes by rows and by columns in turn.
fn snake(draw: &Draw) -> impl Fn(usize) -> Pos + use<> {
    let side = draw.size;
    let goes_by_columns = draw.in_turn(2) == 1;
    move |step| {
        let line = step / side;
        let steps_in_line = step % side;
        let place = if line.is_multiple_of(2) { steps_in_line } else { side - 1 - steps_in_line };
        if goes_by_columns { Pos::new(place, line) } else { Pos::new(line, place) }
    }
}
