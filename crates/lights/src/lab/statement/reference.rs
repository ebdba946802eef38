//! The plain solver. The fast one is tested against it, and shares no code with it.
//!
//! The walker can enter a room once two things are true: it is lit, and it shares a side with a
//! room that she has entered. They can come true in either order:
//!
//! ```text
//! +---+---+     She starts in `a`, whose switch lights `b`. Room `c` is beside her, but dark.
//! | a | b |     The switch in `b` lights `c`, so she goes back through `a` and enters it.
//! +---+---+
//! | c |   |     A plain search looks at `c` only once, too early, and misses it.
//! +---+---+
//! ```
//!
//! So a room is tried whenever one of the two may have changed: when a switch lights it, and when
//! a neighbour is entered. Each room is entered at most once, so the time is O(rooms + switches).

use gridlab_core::{Grid, Pos};

use crate::lab::cases::case::{Case, START};

/// The number of rooms that can be lit.
pub(crate) fn solve(case: &Case) -> usize {
    let size = case.size();

    // For each room, the rooms that its switches light.
    let mut targets: Grid<Vec<Pos>> = Grid::filled(size, Vec::new());
    for switch in &case.switches {
        targets[switch.from].push(switch.to);
    }

    let mut is_lit = Grid::filled(size, false);
    let mut is_entered = Grid::filled(size, false);
    is_lit[START] = true;

    let mut to_try = vec![START];
    while let Some(room) = to_try.pop() {
        if is_entered[room] || !is_lit[room] {
            continue;
        }
        let is_in_reach = room == START || size.neighbours(room).any(|next| is_entered[next]);
        if !is_in_reach {
            continue;
        }

        is_entered[room] = true;
        // Its switches may light rooms that were already in reach.
        for &target in &targets[room] {
            is_lit[target] = true;
            to_try.push(target);
        }
        // Its neighbours are now in reach, and may be lit already.
        for next in size.neighbours(room) {
            to_try.push(next);
        }
    }

    // A lit room counts even if she never enters it.
    is_lit.cells().iter().filter(|&&lit| lit).count()
}
