//! Barns grown at random. Those drawn by a rule are in `patterns.rs`.
//!
//! A seed must always give the same barn, so the order of the random draws must not change.

use std::collections::HashSet;

use gridlab_core::{Grid, Pos, Size};
use gridlab_problem::Draw;
use lights::Switch;

use super::case::START;
use super::draft::{Draft, Order};
use super::extremes::{MAX_SIDE, MAX_SWITCHES};
use super::patterns::along_edges;

/// Switches anywhere, with at least one in the first room.
pub(crate) fn random(draw: &mut Draw) -> Draft {
    Draft::from_rule(draw, Order::Shuffled, |draw, index| {
        let from = if index == 0 { START } else { any_room(draw, draw.size) };
        let to = any_room(draw, draw.size);
        Switch { from, to }
    })
}

/// Switches anywhere but in the first room. For every second seed, that room has one for itself.
pub(crate) fn dark(draw: &mut Draw) -> Draft {
    Draft::from_rule(draw, Order::Shuffled, |draw, index| {
        let from = any_room(draw, draw.size);
        let to = any_room(draw, draw.size);
        if index == 0 && draw.in_turn(2) == 1 {
            Switch { from: START, to: START }
        } else if from == START {
            Switch { from: Pos::new(draw.size - 1, 0), to }
        } else {
            Switch { from, to }
        }
    })
}

/// Grows a lit region. Some switches light far rooms, and some are in rooms not yet reached.
pub(crate) fn growth(draw: &mut Draw) -> Draft {
    const FROM_NEWEST_PERCENT: usize = 50;

    let size = planned_size(draw);
    let mut region = vec![START];
    let mut is_in_region = Grid::from_fn(size, |pos| pos == START);
    let mut border: Vec<Pos> = size.neighbours(START).collect();
    let mut last_far_room = START;
    let mut switches = Vec::new();
    while switches.len() < draw.count.min(MAX_SWITCHES) {
        border.retain(|&pos| !is_in_region[pos]);
        let newest = region[region.len() - 1];
        let from = if draw.chance(FROM_NEWEST_PERCENT) { newest } else { draw.pick(&region) };
        let far_room = any_room(draw, size.width);
        let switch = match draw.below(10) {
            // Half of the switches add a room to the region.
            0..=4 if !border.is_empty() => {
                let to = draw.pick(&border);
                is_in_region[to] = true;
                region.push(to);
                border.extend(size.neighbours(to));
                Switch { from, to }
            }
            // Two in ten light a far room.
            0..=6 => {
                last_far_room = far_room;
                Switch { from, to: far_room }
            }
            // Two in ten are in such a room, and the rest are anywhere.
            7 | 8 => Switch { from: last_far_room, to: far_room },
            _ => Switch { from: any_room(draw, size.width), to: far_room },
        };
        switches.push(switch);
    }
    Draft::from_list(draw, switches)
}

/// A thin tree, so that each room has one way in. Some rooms are lit from the start, and the others
/// only after the walker has been next door and gone elsewhere.
pub(crate) fn vines(draw: &mut Draw) -> Draft {
    const ROOMS_TO_TRY: usize = 1000;
    const MAX_TRIES: usize = 62;

    // Steps to the north and to the west are rare in a small barn, so search for them.
    let size = planned_size(draw);
    let tries = (ROOMS_TO_TRY / size.cells()).min(MAX_TRIES);
    let tree = draw.best_of(tries, |draw| grow_tree(draw, size), |tree| tree.back_steps.len());
    Draft::from_list(draw, tree.switches)
}

struct Tree {
    switches: Vec<Switch>,
    /// The kinds that it has, of the four that there are.
    back_steps: HashSet<BackStep>,
}

/// A kind of step to the north or west, into a room whose switch is not in the room before it.
#[derive(PartialEq, Eq, Hash)]
struct BackStep {
    goes_north: bool,
    is_lit_from_start: bool,
}

fn grow_tree(draw: &mut Draw, size: Size) -> Tree {
    /// How often it goes on from one of the two newest candidates, which makes long branches.
    const GO_ON_PERCENT: usize = 70;
    const FROM_START_PERCENT: usize = 25;

    let mut tree = Tree { switches: Vec::new(), back_steps: HashSet::new() };
    let mut is_lit = Grid::from_fn(size, |pos| pos == START);
    let mut newest = START;
    // Each is a room of the tree, and a neighbour that it may grow into.
    let mut candidates: Vec<(Pos, Pos)> = size.neighbours(START).map(|to| (START, to)).collect();
    while !candidates.is_empty() && tree.switches.len() + 1 < draw.count {
        let first = if draw.chance(GO_ON_PERCENT) { candidates.len().saturating_sub(2) } else { 0 };
        let chosen = draw.within(first..=candidates.len() - 1);
        let (parent, to) = candidates.remove(chosen);
        let lit_neighbours = size.neighbours(to).filter(|&next| is_lit[next]).count();
        if is_lit[to] || lit_neighbours != 1 {
            continue;
        }

        let from = if draw.chance(FROM_START_PERCENT) { START } else { newest };
        let goes_north = to.row < parent.row;
        let goes_west = to.col < parent.col;
        if from != parent && (goes_north || goes_west) {
            tree.back_steps.insert(BackStep { goes_north, is_lit_from_start: from == START });
        }
        tree.switches.push(Switch { from, to });
        is_lit[to] = true;
        newest = to;
        candidates.extend(size.neighbours(to).map(|next| (to, next)));
    }

    // One more switch makes the answer depend on entering the newest room.
    if let Some(dark_room) = size.positions().find(|&pos| !is_lit[pos]) {
        tree.switches.push(Switch { from: newest, to: dark_room });
    }
    tree
}

/// The tip of a lit comb lights most rooms between its teeth, and those light the rest.
pub(crate) fn comb(draw: &mut Draw) -> Draft {
    let size = planned_size(draw);
    let is_in_comb = |pos: &Pos| pos.row == 0 || pos.col.is_multiple_of(3);
    let comb: Vec<Pos> = size.positions().filter(is_in_comb).collect();
    let tip = comb[comb.len() - 1];
    let mut gaps: Vec<Pos> = size.positions().filter(|pos| !is_in_comb(pos)).collect();
    draw.shuffle(&mut gaps);
    let (lit_last, lit_from_tip) = gaps.split_at(gaps.len() / 10);

    let mut switches = Vec::new();
    for &to in &comb[1..] {
        switches.push(Switch { from: START, to });
    }
    for &to in lit_from_tip {
        switches.push(Switch { from: tip, to });
    }
    for (&from, &to) in lit_from_tip.iter().zip(lit_last) {
        switches.push(Switch { from, to });
    }
    Draft::from_list(draw, switches)
}

/// A random walk, with lit rooms just out of its reach.
pub(crate) fn islands(draw: &mut Draw) -> Draft {
    let size = planned_size(draw);
    let steps = draw.within(1..=size.cells() / 2);
    let mut path = vec![START];
    let mut room = START;
    for _ in 0..steps {
        let mut choices: Vec<Pos> = size.neighbours(room).collect();
        choices.push(room);
        room = draw.pick(&choices);
        if !path.contains(&room) {
            path.push(room);
        }
    }
    path_with_dark_border(draw, size, &path)
}

/// Along one edge and half way down the next, so that a step off the grid would land in light.
pub(crate) fn moat(draw: &mut Draw) -> Draft {
    let size = planned_size(draw);
    let side = size.width;
    let is_transposed = draw.in_turn(2) == 1;
    let mut path = Vec::new();
    for step in 0..side + side / 2 {
        let room = along_edges(side - 1, step);
        path.push(if is_transposed { Pos::new(room.col, room.row) } else { room });
    }
    path_with_dark_border(draw, size, &path)
}

/// Lights `path` step by step, leaves its border dark, and lights most rooms beyond. Every room off
/// the path has a switch for the border, so any wrong step changes the answer.
fn path_with_dark_border(draw: &mut Draw, size: Size, path: &[Pos]) -> Draft {
    const LIT_BEYOND_PERCENT: usize = 85;

    let mut is_on_path = Grid::filled(size, false);
    for &room in path {
        is_on_path[room] = true;
    }
    let is_border = |pos: Pos| size.neighbours(pos).any(|next| is_on_path[next]);
    let mut off_path: Vec<Pos> = size.positions().filter(|&pos| !is_on_path[pos]).collect();
    draw.shuffle(&mut off_path);
    let border: Vec<Pos> = off_path.iter().copied().filter(|&pos| is_border(pos)).collect();

    let mut switches = Vec::new();
    for pair in path.windows(2) {
        switches.push(Switch { from: pair[0], to: pair[1] });
    }
    for room in off_path {
        if !is_border(room) && draw.chance(LIT_BEYOND_PERCENT) {
            switches.push(Switch { from: draw.pick(path), to: room });
        }
        switches.push(Switch { from: room, to: draw.pick(&border) });
    }
    Draft::from_list(draw, switches)
}

/// A plan is held in memory, so in a huge barn it covers only the first corner.
fn planned_size(draw: &Draw) -> Size {
    Size::square(draw.size.min(MAX_SIDE))
}

fn any_room(draw: &mut Draw, side: usize) -> Pos {
    let row = draw.below(side);
    let col = draw.below(side);
    Pos::new(row, col)
}
