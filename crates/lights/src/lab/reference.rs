//! The plain solver: walk, and try a room again whenever it is lit or a neighbour is entered.

use gridlab_core::{Grid, Pos};

use super::case::Case;

/// The number of rooms that can be lit.
pub(crate) fn solve(case: &Case) -> usize {
    let (size, start) = (case.size(), Pos::new(0, 0));
    let mut switches = Grid::filled(size, Vec::new());
    for switch in &case.switches {
        switches[switch.from].push(switch.to);
    }
    let (mut lit, mut entered) = (Grid::filled(size, false), Grid::filled(size, false));
    lit[start] = true;
    let mut to_try = vec![start];
    while let Some(room) = to_try.pop() {
        let in_reach = room == start || size.neighbours(room).any(|next| entered[next]);
        if lit[room] && in_reach && !entered[room] {
            entered[room] = true;
            switches[room].iter().for_each(|&target| lit[target] = true);
            to_try.extend(switches[room].iter().copied().chain(size.neighbours(room)));
        }
    }
    lit.cells().iter().filter(|&&is_lit| is_lit).count()
}
