//! The generators. Random switches leave a barn dark, so most of these plan a walk first, and then
//! add switches that change nothing, or that only a wrong walk can reach.

use std::collections::HashSet;

use gridlab_core::{Grid, Pos, Size};
use gridlab_harness::judging::Draw;
use lights::Switch;

use super::listing::{Listing, Order};
use super::{MOST_SIDE, MOST_SWITCHES, START};

pub(super) fn random(draw: &mut Draw) -> Listing {
    Listing::new(draw, Order::Shuffled, |draw, index| {
        let from = if index == 0 { START } else { anywhere(draw, draw.size) };
        Switch { from, to: anywhere(draw, draw.size) }
    })
}

pub(super) fn dark(draw: &mut Draw) -> Listing {
    Listing::new(draw, Order::Shuffled, |draw, index| {
        let (from, to) = (anywhere(draw, draw.size), anywhere(draw, draw.size));
        match from {
            _ if index == 0 && draw.in_turn(2) == 1 => Switch { from: START, to: START },
            START => Switch { from: Pos::new(draw.size - 1, 0), to },
            _ => Switch { from, to },
        }
    })
}

pub(super) fn corners(draw: &mut Draw) -> Listing {
    let last = draw.size - 1;
    let corners = [Pos::new(last, last), Pos::new(0, last), Pos::new(last, 0), START];
    Listing::new(draw, Order::Shuffled, move |_, index| Switch {
        from: corners[(index / 3 + 3) % 4],
        to: corners[index % 3],
    })
}

pub(super) fn echo(draw: &mut Draw) -> Listing {
    let (door, corner) = (Pos::new(0, 1 % draw.size), Pos::new(draw.size - 1, draw.size - 1));
    Listing::new(draw, Order::Backward, move |_, index| match index {
        0 => Switch { from: door, to: corner },
        _ => Switch { from: START, to: door },
    })
}

pub(super) fn hub(draw: &mut Draw) -> Listing {
    let (size, hub) = (Size::square(draw.size), Pos::new(draw.in_turn(2) % draw.size, 0));
    Listing::new(draw, Order::Backward, move |draw, index| match index {
        0 if hub != START => Switch { from: START, to: hub },
        _ if index < size.cells() => Switch { from: hub, to: size.pos(size.cells() - 1 - index) },
        _ => Switch { from: hub, to: size.pos(draw.below(size.cells() / 2)) },
    })
}

pub(super) fn chain(draw: &mut Draw) -> Listing {
    along(draw, Order::Shuffled, snake(draw), |_, step| step - 1)
}

/// The rooms of two rows near the end are lit only from the last room, which is beyond them.
pub(super) fn scatter(draw: &mut Draw) -> Listing {
    let rooms = draw.size.pow(2);
    let cut = rooms - rooms / 10..rooms - rooms / 10 + 2 * draw.size;
    along(draw, Order::Shuffled, snake(draw), move |draw, step| {
        if cut.contains(&step) { rooms - 1 } else { draw.below(step) }
    })
}

/// Along the first row, down the last column, and then through the rest against reading order.
pub(super) fn backward(draw: &mut Draw) -> Listing {
    let last = draw.size - 1;
    let room = move |step: usize| match step.checked_sub(2 * last + 1) {
        None => Pos::new(step.saturating_sub(last), step.min(last)),
        Some(rest) => Pos::new(last - rest / last, last - 1 - rest % last),
    };
    along(draw, Order::Backward, room, |_, step| step - 1)
}

/// The first room lights all but a gate of three rooms and one room more, whose switch is far away.
pub(super) fn floodgate(draw: &mut Draw) -> Listing {
    let (size, side) = (Size::square(draw.size), draw.size);
    let holder = move |_: &mut Draw, step: usize| match step {
        2 => 1,
        _ if step == side || step == side + 1 => 2,
        _ if step == size.cells() - side => size.cells() - 1,
        _ => 0,
    };
    along(draw, Order::Forward, move |step| size.pos(step), holder)
}

/// The first room lights half of the barn, and each room there has the one switch for another.
pub(super) fn mirror(draw: &mut Draw) -> Listing {
    let rooms = draw.size.pow(2);
    let holder =
        move |_: &mut Draw, step: usize| if 2 * step < rooms { 0 } else { rooms - 1 - step };
    along(draw, Order::Shuffled, snake(draw), holder)
}

/// Grows a lit region. Some switches light far rooms, and some are in rooms not yet reached.
pub(super) fn growth(draw: &mut Draw) -> Listing {
    let size = Size::square(draw.size.min(MOST_SIDE));
    let (mut region, mut far, mut switches) = (vec![START], vec![START], Vec::new());
    let mut is_lit = Grid::from_fn(size, |pos| pos == START);
    let mut border = Vec::from_iter(size.neighbours(START));
    while switches.len() < draw.count.min(MOST_SWITCHES) {
        border.retain(|&pos| !is_lit[pos]);
        let from = if draw.chance(50) { region[region.len() - 1] } else { draw.pick(&region) };
        let to = anywhere(draw, size.width);
        switches.push(match draw.below(10) {
            0..=4 if !border.is_empty() => {
                let to = draw.pick(&border);
                is_lit[to] = true;
                region.push(to);
                border.extend(size.neighbours(to));
                Switch { from, to }
            }
            0..=6 => {
                far.push(to);
                Switch { from, to }
            }
            7 | 8 => Switch { from: far[far.len() - 1], to },
            _ => Switch { from: anywhere(draw, size.width), to },
        });
    }
    listed(draw, switches)
}

/// A thin tree, so that each room has one way in. Some rooms are lit from the start, and the others
/// only after the walker has been next door and gone elsewhere.
pub(super) fn vines(draw: &mut Draw) -> Listing {
    let size = Size::square(draw.size.min(MOST_SIDE));
    let grow = |draw: &mut Draw| {
        let (mut is_lit, mut last) = (Grid::from_fn(size, |pos| pos == START), START);
        let mut buds = Vec::from_iter(size.neighbours(START).map(|pos| (START, pos)));
        let (mut switches, mut ways_in) = (Vec::new(), HashSet::new());
        while !buds.is_empty() && switches.len() + 1 < draw.count {
            let newest = if draw.chance(70) { buds.len().saturating_sub(2) } else { 0 };
            let (stem, to) = buds.remove(draw.within(newest..=buds.len() - 1));
            if !is_lit[to] && size.neighbours(to).filter(|&next| is_lit[next]).count() == 1 {
                let from = if draw.chance(25) { START } else { last };
                if from != stem && (to.row < stem.row || to.col < stem.col) {
                    ways_in.insert((to.row < stem.row, from == START));
                }
                switches.push(Switch { from, to });
                (is_lit[to], last) = (true, to);
                buds.extend(size.neighbours(to).map(|next| (to, next)));
            }
        }
        let dark = size.positions().find(|&pos| !is_lit[pos]);
        switches.extend(dark.map(|to| Switch { from: last, to }));
        (switches, ways_in.len())
    };
    // Steps to the north and to the west are rare in a small barn.
    let (switches, _) = draw.best_of(1000 / size.cells().max(16), grow, |&(_, ways_in)| ways_in);
    listed(draw, switches)
}

/// The tip of a lit comb lights most rooms between its teeth, and those light the rest.
pub(super) fn comb(draw: &mut Draw) -> Listing {
    let size = Size::square(draw.size.min(MOST_SIDE));
    let (comb, mut gaps): (Vec<_>, Vec<_>) =
        size.positions().partition(|pos| pos.row == 0 || pos.col % 3 == 0);
    draw.shuffle(&mut gaps);
    let (tip, (rest, most)) = (comb[comb.len() - 1], gaps.split_at(gaps.len() / 10));
    let mut switches = Vec::from_iter(comb.iter().skip(1).map(|&to| Switch { from: START, to }));
    switches.extend(most.iter().map(|&to| Switch { from: tip, to }));
    switches.extend(most.iter().zip(rest).map(|(&from, &to)| Switch { from, to }));
    listed(draw, switches)
}

pub(super) fn islands(draw: &mut Draw) -> Listing {
    let size = Size::square(draw.size.min(MOST_SIDE));
    let (mut path, mut at) = (vec![START], START);
    for _ in 0..draw.within(1..=size.cells() / 2) {
        let choices = Vec::from_iter(size.neighbours(at).chain([at]));
        at = draw.pick(&choices);
        if !path.contains(&at) {
            path.push(at);
        }
    }
    surrounded(draw, size, &path)
}

/// Along one edge and half way down the next, so that a step off the grid would land in light.
pub(super) fn moat(draw: &mut Draw) -> Listing {
    let (side, swaps) = (draw.size.min(MOST_SIDE), draw.in_turn(2) == 1);
    let steps =
        (0..side + side / 2).map(|step| (step.saturating_sub(side - 1), step.min(side - 1)));
    let path = steps.map(|(a, b)| if swaps { Pos::new(b, a) } else { Pos::new(a, b) });
    surrounded(draw, Size::square(side), &Vec::from_iter(path))
}

/// Lights `path` step by step, leaves its border dark, and lights most rooms beyond. Every room off
/// the path has a switch for the border, so any wrong step changes the answer.
fn surrounded(draw: &mut Draw, size: Size, path: &[Pos]) -> Listing {
    let mut is_on_path = Grid::filled(size, false);
    path.iter().for_each(|&pos| is_on_path[pos] = true);
    let is_border = |pos: Pos| size.neighbours(pos).any(|next| is_on_path[next]);
    let mut others = Vec::from_iter(size.positions().filter(|&pos| !is_on_path[pos]));
    draw.shuffle(&mut others);
    let border = Vec::from_iter(others.iter().copied().filter(|&pos| is_border(pos)));
    let mut switches = Vec::from_iter(path.windows(2).map(|it| Switch { from: it[0], to: it[1] }));
    for room in others {
        if !is_border(room) && draw.chance(85) {
            switches.push(Switch { from: draw.pick(path), to: room });
        }
        switches.push(Switch { from: room, to: draw.pick(&border) });
    }
    listed(draw, switches)
}

/// Visits `room(0)`, `room(1)` and so on, each lit from the step that `holder` names. The switches
/// left over light rooms of the first half that come before their own, and so change nothing.
fn along(
    draw: &Draw,
    order: Order,
    room: impl Fn(usize) -> Pos + 'static,
    holder: impl Fn(&mut Draw, usize) -> usize + 'static,
) -> Listing {
    let rooms = draw.size.pow(2);
    Listing::new(draw, order, move |draw, index| {
        if index + 1 < rooms {
            return Switch { from: room(holder(draw, index + 1)), to: room(index + 1) };
        }
        let from = draw.below(rooms);
        Switch { from: room(from), to: room(draw.below(from.min(rooms / 2))) }
    })
}

/// Repeats some of `switches` if there are too few.
fn listed(draw: &Draw, mut switches: Vec<Switch>) -> Listing {
    switches.push(Switch { from: START, to: START });
    Listing::new(draw, Order::Shuffled, move |draw, index| {
        switches.get(index).copied().unwrap_or_else(|| draw.pick(&switches))
    })
}

/// Row by row and column by column in turn, reversing at each end.
fn snake(draw: &Draw) -> impl Fn(usize) -> Pos + use<> {
    let (side, swaps) = (draw.size, draw.in_turn(2) == 1);
    move |step| {
        let (line, place) = (step / side, step % side);
        let place = if line % 2 == 0 { place } else { side - 1 - place };
        if swaps { Pos::new(place, line) } else { Pos::new(line, place) }
    }
}

fn anywhere(draw: &mut Draw, side: usize) -> Pos {
    Pos::new(draw.below(side), draw.below(side))
}
