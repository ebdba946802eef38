//! A barn's switches, grouped by room in one flat list.
//!
//! Hundreds of mistaken programs are tried on every input, and each builds this table. A `Vec` for
//! each room would spend most of that time allocating.
//!
//! ```text
//! targets  a b c d      Room 0 lights a and b, room 1 nothing, and room 2 lights c and d.
//! starts   0 2 2 4      Room r has targets[starts[r]..starts[r + 1]].
//! ```

use gridlab_core::{Pos, Size};

use crate::lab::cases::case::{Case, START};

/// Which of a room's switches a program keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keeps {
    All,
    First,
    Last,
}

pub(crate) struct SwitchTable {
    size: Size,
    keeps: Keeps,
    starts: Vec<usize>,
    targets: Vec<Pos>,
}

impl SwitchTable {
    /// Groups the switches by a counting sort, which keeps each room's in the input's order.
    pub(crate) fn new(case: &Case, keeps: Keeps) -> Self {
        let size = case.size();

        // Count each room's switches, and add up the counts to get where each room's part ends.
        let mut starts = vec![0; size.cells() + 1];
        for switch in &case.switches {
            starts[size.index(switch.from)] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }

        // Fill each part from its end, which moves its entry back to where it starts.
        let mut targets = vec![START; case.switches.len()];
        for switch in case.switches.iter().rev() {
            let start = &mut starts[size.index(switch.from)];
            *start -= 1;
            targets[*start] = switch.to;
        }
        Self { size, keeps, starts, targets }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The rooms that the switches kept for `room` light.
    pub(crate) fn targets(&self, room: Pos) -> &[Pos] {
        let index = self.size.index(room);
        let all = &self.targets[self.starts[index]..self.starts[index + 1]];
        match self.keeps {
            Keeps::First if !all.is_empty() => &all[..1],
            Keeps::Last if !all.is_empty() => &all[all.len() - 1..],
            _ => all,
        }
    }
}
