//! Colouring the rooms so that no two neighbours match.
//!
//! Any map has a room with at most five neighbours. Set that room aside, colour the rest, and one
//! of six colours is still free for it.

use std::collections::BTreeSet;

use gridlab_harness::explaining::Fill;

use crate::lab::reference::Rooms;

/// Each room's fill.
pub(super) fn colours(rooms: &Rooms) -> Vec<Fill> {
    let (size, count) = (rooms.of.size(), rooms.sizes.len());
    let mut neighbours = vec![BTreeSet::new(); count];
    for pos in size.positions() {
        let others = size.neighbours(pos).map(|next| rooms.of[next]);
        neighbours[rooms.of[pos]].extend(others.filter(|&other| other != rooms.of[pos]));
    }

    let mut by_degree: BTreeSet<_> =
        (0..count).map(|room| (neighbours[room].len(), room)).collect();
    let mut set_aside = Vec::new();
    while let Some((_, room)) = by_degree.pop_first() {
        let remaining = std::mem::take(&mut neighbours[room]);
        for &other in &remaining {
            by_degree.remove(&(neighbours[other].len(), other));
            neighbours[other].remove(&room);
            by_degree.insert((neighbours[other].len(), other));
        }
        set_aside.push((room, remaining));
    }

    let mut fills = vec![Fill::Empty; count];
    for (room, coloured) in set_aside.into_iter().rev() {
        // Each room starts from another colour, so a small castle repeats none.
        let mut choices =
            (0..Fill::GROUPS).map(Fill::Group).cycle().skip(room % usize::from(Fill::GROUPS));
        let free = choices.find(|&fill| coloured.iter().all(|&other| fills[other] != fill));
        fills[room] = free.expect("the choices never end");
    }
    fills
}

#[cfg(test)]
mod tests {
    use gridlab_core::Size;
    use proptest::prelude::{prop_assert_ne, proptest};

    use crate::lab::case::Case;
    use crate::lab::reference;

    proptest! {
        #[test]
        fn neighbouring_rooms_differ(walls in proptest::collection::vec(0..4, 512), density in 1..=4) {
            let (size, mut walls) = (Size::square(16), walls.into_iter());
            let rooms = reference::rooms(&Case::from_walls(size, |_, _| walls.next() < Some(density)));
            let fills = super::colours(&rooms);
            for pos in size.positions() {
                for next in size.neighbours(pos).filter(|&next| rooms.of[next] != rooms.of[pos]) {
                    prop_assert_ne!(fills[rooms.of[pos]], fills[rooms.of[next]]);
                }
            }
        }
    }
}
