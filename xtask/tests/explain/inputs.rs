//! The samples, and the inputs that make the largest pages.

use std::fs;

/// The name and text of each of a problem's samples, in the default edition.
pub(crate) fn samples(problem: &str) -> Vec<(String, String)> {
    let folder = xtask::root().join("fixtures").join(problem);
    let names = ["sample".to_owned()].into_iter().chain((1..10).map(|it| format!("sample-{it}")));
    let read = |name: String| {
        let text = fs::read_to_string(folder.join(format!("{name}.in"))).ok()?;
        Some((name, text))
    };
    names.filter_map(read).collect()
}

/// The last sample, which has the most to show.
pub(crate) fn sample(problem: &str) -> String {
    samples(problem).pop().unwrap().1
}

/// A castle in which every cell is a room.
pub(crate) fn cells(width: usize, height: usize) -> String {
    format!("{width} {height}\n{}", line(vec![15; width]).repeat(height))
}

/// A barn with a wave for every room: each lights the next along a snake, and one far behind.
pub(crate) fn snake(side: usize) -> String {
    let room = |at: usize| {
        let (row, along) = (at / side, at % side);
        [row + 1, if row % 2 == 0 { along + 1 } else { side - along }]
    };
    let rooms = side * side;
    let switches =
        (0..rooms).flat_map(|at| [(at, (at + 1) % rooms), (at, scramble(at) % (at + 1))]);
    let switches: String =
        switches.map(|(from, to)| line([room(from), room(to)].concat())).collect();
    format!("{side} {}\n{switches}", 2 * rooms)
}

/// Thick ice with a few holes, which melts in scattered cells for a long time.
pub(crate) fn storm(order: usize, casts: usize) -> String {
    let side = 1 << order;
    let amount = |at| if scramble(at).is_multiple_of(25) { 0 } else { 60 + scramble(at) % 41 };
    let rows: String = (0..side).map(|row| line((row * side..).take(side).map(amount))).collect();
    format!("{order} {casts}\n{rows}{}", line((0..casts).map(|at| scramble(at) % (order + 1))))
}

fn scramble(number: usize) -> usize {
    let mixed = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as usize
}

fn line(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}
