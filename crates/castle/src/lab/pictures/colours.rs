//! Colouring the rooms so that no two neighbours match.
//!
//! Any map has a room with at most five neighbours. Set that room aside, colour the rest, and one
//! of six colours is still free for it.

use std::collections::BTreeSet;

use gridlab_problem::Fill;

use crate::lab::statement::reference::Rooms;

/// Each room's fill.
pub(crate) fn colours(rooms: &Rooms) -> Vec<Fill> {
    let neighbours = neighbouring_rooms(rooms);
    let mut fills = vec![Fill::Empty; neighbours.len()];
    for room in set_aside_order(&neighbours).into_iter().rev() {
        let is_free = |fill: &Fill| neighbours[room].iter().all(|&other| fills[other] != *fill);
        // Each room starts from another colour, so a small castle repeats none.
        let first_choice = room % usize::from(Fill::GROUPS);
        let mut choices = (0..Fill::GROUPS).map(Fill::Group).cycle().skip(first_choice);
        fills[room] = choices.find(is_free).expect("the choices never end");
    }
    fills
}

/// For each room, the other rooms that it touches.
fn neighbouring_rooms(rooms: &Rooms) -> Vec<BTreeSet<usize>> {
    let size = rooms.room_of.size();
    let mut neighbours = vec![BTreeSet::new(); rooms.sizes.len()];
    for pos in size.positions() {
        let room = rooms.room_of[pos];
        for next in size.neighbours(pos) {
            let other = rooms.room_of[next];
            if other != room {
                neighbours[room].insert(other);
            }
        }
    }
    neighbours
}

/// Sets aside the room with the fewest neighbours left, again and again.
fn set_aside_order(neighbours: &[BTreeSet<usize>]) -> Vec<usize> {
    let mut degrees: Vec<usize> = neighbours.iter().map(BTreeSet::len).collect();
    // The rooms that are left, as (degree, room), so that the lowest degree comes first.
    let mut remaining: BTreeSet<(usize, usize)> =
        (0..neighbours.len()).map(|room| (degrees[room], room)).collect();
    let mut order = Vec::new();
    while let Some((_, room)) = remaining.pop_first() {
        order.push(room);
        for &other in &neighbours[room] {
            let was_remaining = remaining.remove(&(degrees[other], other));
            if was_remaining {
                degrees[other] -= 1;
                remaining.insert((degrees[other], other));
            }
        }
    }
    order
}
