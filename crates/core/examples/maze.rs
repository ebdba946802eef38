//! Finds a shortest way from `S` to `G` through a maze on standard input, in which `#` is a wall.
//! It prints the number of steps, and the maze with the way drawn as `*`.

use std::io;

use anyhow::Context;
use gridlab_core::{Connectivity, Distances, Grid};

fn main() -> anyhow::Result<()> {
    let mut maze: Grid<char> = io::read_to_string(io::stdin())?.parse()?;
    let start = maze.position(|&cell| cell == 'S').context("the maze has no S")?;
    let goal = maze.position(|&cell| cell == 'G').context("the maze has no G")?;

    let can_step = |_from, to| maze[to] != '#';
    let distances = Distances::new(maze.size(), [start], Connectivity::Four, can_step);
    let path = distances.path_to(goal).context("there is no way from S to G")?;

    let steps = path.len() - 1;
    for &pos in &path[1..steps] {
        maze[pos] = '*';
    }
    println!("{steps}\n{maze}");
    Ok(())
}
