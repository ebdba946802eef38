//! The inputs that make the largest pictures.

/// A castle in which every cell is a room.
pub(crate) fn single_cells(width: usize, height: usize) -> String {
    let row = line(&vec![15; width]);
    format!("{width} {height}\n{}", row.repeat(height))
}

/// A barn with a wave for every room. The rooms are numbered along a snake, and each has two
/// switches: one for the next room, and one for some earlier room.
pub(crate) fn snake(side: usize) -> String {
    let position = |room: usize| {
        let row = room / side;
        let along = room % side;
        let col = if row.is_multiple_of(2) { along } else { side - 1 - along };
        format!("{} {}", row + 1, col + 1)
    };
    let rooms = side * side;
    let mut text = format!("{side} {}\n", 2 * rooms);
    for room in 0..rooms {
        let next = (room + 1) % rooms;
        let earlier = scramble(room) % (room + 1);
        for target in [next, earlier] {
            text += &format!("{} {}\n", position(room), position(target));
        }
    }
    text
}

/// Thick ice with a few holes, which melts in scattered cells for a long time.
pub(crate) fn storm(order: usize, casts: usize) -> String {
    let side = 1 << order;
    let mut amounts = Vec::new();
    for cell in 0..side * side {
        let is_hole = scramble(cell).is_multiple_of(25);
        amounts.push(if is_hole { 0 } else { 60 + scramble(cell) % 41 });
    }
    let levels: Vec<_> = (0..casts).map(|cast| scramble(cast) % (order + 1)).collect();

    let mut text = format!("{order} {casts}\n");
    for row in amounts.chunks(side) {
        text += &line(row);
    }
    text + &line(&levels)
}

/// A number that looks random, and is the same on every run. The constants are SplitMix64's.
fn scramble(number: usize) -> usize {
    let mut bits = number as u64 + 1;
    bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits ^= bits >> 29;
    bits = bits.wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (bits >> 40) as usize
}

fn line(numbers: &[usize]) -> String {
    let words: Vec<_> = numbers.iter().map(usize::to_string).collect();
    words.join(" ") + "\n"
}
