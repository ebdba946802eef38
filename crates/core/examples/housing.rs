//! Finds the blocks of houses on a map of digit rows, such as `0110100`, on standard input. `1` is
//! a house, and houses that share a side are one block. It prints the number of blocks, and then
//! each block's size and place, smallest first.

use std::io;

use gridlab_core::{BitGrid, Components, Engine, Rect, Region};

fn main() -> anyhow::Result<()> {
    let map: BitGrid = io::read_to_string(io::stdin())?.parse()?;
    let engine = Engine::default();
    let mut blocks = Components::of_mask(&map, &engine).regions(&engine);
    blocks.sort_by_key(Region::size);

    println!("{}", blocks.len());
    for block in &blocks {
        let Rect { min, max } = block.bounds();
        println!("{} from {min} to {max}", block.size());
    }
    Ok(())
}
