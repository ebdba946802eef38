//! A list of switches that is made as it is written, since one at capacity would fill gigabytes.
//!
//! A shape gives a rule for its switch number `index`, and an [`Order`] turns each line's number
//! into an index. The lowest indices matter most, so a short list is the start of a long one.

use std::io::{self, Write};

use gridlab_harness::judging::Draw;
use gridlab_harness::write_line;
use lights::Switch;

pub(crate) struct Listing {
    draw: Draw,
    order: Order,
    rule: Box<Rule>,
}

type Rule = dyn Fn(&mut Draw, usize) -> Switch;

#[derive(Clone, Copy)]
pub(super) enum Order {
    Forward,
    /// The last line matters, and a pass over the list advances by one switch.
    Backward,
    Shuffled,
}

impl Listing {
    pub(super) fn new(
        draw: &Draw,
        order: Order,
        rule: impl Fn(&mut Draw, usize) -> Switch + 'static,
    ) -> Self {
        Self { draw: draw.clone(), order, rule: Box::new(rule) }
    }

    pub(super) fn write(self, out: &mut dyn Write) -> io::Result<()> {
        let Self { mut draw, order, rule } = self;
        let (count, keys) = (draw.count, [(); 3].map(|()| draw.below(1 << 30) as u64));
        write_line(out, [draw.size, count])?;
        (0..count).try_for_each(|line| {
            let index = match order {
                Order::Forward => line,
                Order::Backward => count - 1 - line,
                Order::Shuffled => shuffled(line, count, keys),
            };
            let Switch { from, to } = rule(&mut draw, index);
            write_line(out, [from.row, from.col, to.row, to.col].map(|index| index + 1))
        })
    }
}

/// A permutation of `0..count`. Every step can be undone modulo a power of two, so repeating them
/// until the result is in range hits no number twice.
fn shuffled(line: usize, count: usize, keys: [u64; 3]) -> usize {
    let (bits, mut index) = (count.next_power_of_two().ilog2(), line as u64);
    loop {
        for key in keys {
            index = (index * 0x9e37_79b1 + key) & ((1 << bits) - 1);
            index ^= index >> (bits / 2 + 1);
        }
        if index < count as u64 {
            return index as usize;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn shuffling_keeps_every_index() {
        for count in 1..300 {
            let shuffled = (0..count).map(|line| super::shuffled(line, count, [5, 88, 1234]));
            assert!(std::collections::BTreeSet::from_iter(shuffled).into_iter().eq(0..count));
        }
    }
}
