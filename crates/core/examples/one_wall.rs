//! Finds a shortest way from `S` to `G` through a maze on standard input, for a walker who may break
//! one wall, `#`. It prints the number of steps, and the maze with the way drawn as `*`.
//!
//! A cell is no longer enough to say where the search stands, so `Distances` does not fit. The
//! `pathfinding` crate searches over any state, and the core gives it the grid and the steps.

use std::io;

use anyhow::Context;
use gridlab_core::{Grid, Pos};
use pathfinding::directed::bfs::bfs;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    pos: Pos,
    broken_walls: usize,
}

fn main() -> anyhow::Result<()> {
    let mut maze: Grid<char> = io::read_to_string(io::stdin())?.parse()?;
    let start = maze.position(|&cell| cell == 'S').context("the maze has no S")?;
    let goal = maze.position(|&cell| cell == 'G').context("the maze has no G")?;

    let is_wall = |pos: Pos| maze[pos] == '#';
    let next_states = |&State { pos, broken_walls }: &State| {
        let step = move |pos| State { pos, broken_walls: broken_walls + usize::from(is_wall(pos)) };
        maze.size().neighbours(pos).map(step).filter(|next| next.broken_walls <= 1)
    };
    let first = State { pos: start, broken_walls: 0 };
    let path = bfs(&first, next_states, |state| state.pos == goal);
    let path = path.context("there is no way from S to G through one wall")?;

    let steps = path.len() - 1;
    for state in &path[1..steps] {
        maze[state.pos] = '*';
    }
    println!("{steps}\n{maze}");
    Ok(())
}
