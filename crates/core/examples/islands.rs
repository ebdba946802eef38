//! Counts the islands of a map on standard input. `#` or `1` is land, `.` or `0` is sea, and land
//! that touches at a corner is one island.
//!
//! ```text
//! #..#
//! .#..     has 3 islands
//! ...#
//! ```

use std::io;

use gridlab_core::{BitGrid, Components, Connectivity, Engine};

fn main() -> anyhow::Result<()> {
    let map: BitGrid = io::read_to_string(io::stdin())?.parse()?;
    let islands = Components::of_mask_by(&map, Connectivity::Eight, &Engine::default());
    println!("{}", islands.count());
    Ok(())
}
