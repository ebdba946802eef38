//! A barn whose switches are made as they are written, since one at capacity would fill gigabytes.
//!
//! A shape gives a rule for its switch number `index`, and an [`Order`] turns each line's number
//! into an index. The lowest indices matter most, so a short list is the start of a long one.

use std::io::{self, Write};

use gridlab_problem::{Draw, write_line};
use lights::Switch;

use super::case::{START, write_switch};

pub(crate) struct Draft {
    draw: Draw,
    order: Order,
    rule: Box<Rule>,
}

/// Makes the switch that has a given index.
type Rule = dyn Fn(&mut Draw, usize) -> Switch;

/// The order in which the switches are written.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    Forward,
    /// The last line matters, and a pass over the list advances by one switch.
    Backward,
    Shuffled,
}

impl Draft {
    pub(crate) fn from_rule(
        draw: &Draw,
        order: Order,
        rule: impl Fn(&mut Draw, usize) -> Switch + 'static,
    ) -> Self {
        Self { draw: draw.clone(), order, rule: Box::new(rule) }
    }

    /// Shuffles `switches`, and repeats some of them if there are too few.
    pub(crate) fn from_list(draw: &Draw, mut switches: Vec<Switch>) -> Self {
        // It changes nothing, and makes sure that there is a switch to repeat.
        switches.push(Switch { from: START, to: START });
        Self::from_rule(draw, Order::Shuffled, move |draw, index| match switches.get(index) {
            Some(&switch) => switch,
            None => draw.pick(&switches),
        })
    }

    pub(crate) fn write(mut self, out: &mut dyn Write) -> io::Result<()> {
        let count = self.draw.count;
        let shuffle = Shuffle::new(&mut self.draw);
        write_line(out, [self.draw.size, count])?;
        for line in 0..count {
            let index = match self.order {
                Order::Forward => line,
                Order::Backward => count - 1 - line,
                Order::Shuffled => shuffle.index(line),
            };
            let switch = (self.rule)(&mut self.draw, index);
            write_switch(out, switch)?;
        }
        Ok(())
    }
}

/// A random order of `0..count` that needs no list.
///
/// It scrambles numbers of a fixed number of bits, by steps that can all be undone, so no two
/// numbers get the same result. A result past `count` is scrambled again until it is in range.
struct Shuffle {
    count: usize,
    /// One for each round of scrambling.
    keys: [u64; 3],
}

impl Shuffle {
    /// Odd, so that multiplying by it can be undone modulo any power of two.
    const MULTIPLIER: u64 = 0x9e37_79b1;
    const KEY_LIMIT: usize = 1 << 30;

    fn new(draw: &mut Draw) -> Self {
        let keys = std::array::from_fn(|_| draw.below(Self::KEY_LIMIT) as u64);
        Self { count: draw.count, keys }
    }

    fn index(&self, line: usize) -> usize {
        let bits = self.count.next_power_of_two().ilog2();
        let mask = (1 << bits) - 1;
        let mut index = line as u64;
        loop {
            for key in self.keys {
                index = (index * Self::MULTIPLIER + key) & mask;
                // Mixes the high bits into the low ones. With 6 bits, 110100 ^ 000011 is 110111.
                index ^= index >> (bits / 2 + 1);
            }
            if index < self.count as u64 {
                return index as usize;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Shuffle;

    #[test]
    fn shuffling_keeps_every_index() {
        for count in 1..300 {
            let shuffle = Shuffle { count, keys: [5, 88, 1234] };
            let mut indices: Vec<usize> = (0..count).map(|line| shuffle.index(line)).collect();
            indices.sort_unstable();
            assert_eq!(indices, Vec::from_iter(0..count));
        }
    }
}
