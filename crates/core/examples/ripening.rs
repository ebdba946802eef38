//! Reads `width height` and a grid of tomatoes from standard input: 1 is ripe, 0 is unripe, and -1
//! is an empty place. Each day ripeness spreads to the four neighbours. It prints the days until all
//! are ripe, or -1 if some never are.
//!
//! ```text
//! 3 2
//! 1 -1 0     takes 4 days
//! 0  0 0
//! ```

use gridlab_core::scan::Scanner;
use gridlab_core::{Connectivity, Distances, Engine, Size};

const MAX_CELLS: usize = 1 << 28;

fn main() -> anyhow::Result<()> {
    let mut scanner = Scanner::new(std::io::stdin(), &Engine::default());
    let width = scanner.number("the width", 1..=MAX_CELLS)?;
    let height = scanner.number("the height", 1..=MAX_CELLS / width)?;
    let tomatoes = scanner.grid::<i8>(Size { width, height }, -1..=1)?;
    scanner.finish("the last row")?;
    scanner.notes().iter().for_each(|note| eprintln!("{}: {}", note.place, note.message));

    let ripe = tomatoes.positions(|&tomato| tomato == 1);
    let days = Distances::new(tomatoes.size(), ripe, Connectivity::Four, |_, to| tomatoes[to] == 0);
    let all_ripen = tomatoes.positions(|&tomato| tomato == 0).all(|pos| days.get(pos).is_some());
    let last_day = days.farthest().map_or(0, |(_, day)| day);
    println!("{}", if all_ripen { last_day as isize } else { -1 });
    Ok(())
}
