//! A panel's arrows as one SVG path, each bent so as to keep off the heads of the others.

mod arrow;
mod vector;

use gridlab_core::{Pos, Size};

use self::arrow::{Arrow, Bend};

/// The ways in which an arrow can run, from the plainest.
const BENDS: [Bend; 9] = [
    Bend { tail: 0, head: 0 },
    Bend { tail: 1, head: 1 },
    Bend { tail: -1, head: -1 },
    Bend { tail: 1, head: 0 },
    Bend { tail: 0, head: 1 },
    Bend { tail: -1, head: 0 },
    Bend { tail: 0, head: -1 },
    Bend { tail: 1, head: -1 },
    Bend { tail: -1, head: 1 },
];

/// An arrow for each pair of cells, in a grid of this size.
pub(super) fn path(pairs: &[[Pos; 2]], size: Size, scale: usize) -> String {
    let mut path: String = place(pairs, size, scale).iter().map(Arrow::path).collect();
    for &[from, to] in pairs {
        if from == to {
            path += &arrow::loop_path(from);
        }
    }
    path
}

/// Gives each arrow in turn the plainest bend that collides least with those before it.
fn place(pairs: &[[Pos; 2]], size: Size, scale: usize) -> Vec<Arrow> {
    let mut pairs = pairs.to_vec();
    pairs.retain(|[from, to]| from != to);
    // Short arrows have the least room to swerve, so they choose first.
    pairs.sort_by_key(|&pair| span(pair));

    let mut placed: Vec<Arrow> = Vec::new();
    for &[from, to] in &pairs {
        // A straight arrow would cover the cells between its ends, or one that goes the other way.
        let may_be_straight = span([from, to]) == 1 && !pairs.contains(&[to, from]);
        let bends = if may_be_straight { &BENDS[..] } else { &BENDS[1..] };
        let choices = bends.iter().map(|&bend| Arrow::new([from, to], bend, size, scale));
        placed.extend(choices.min_by_key(|arrow| collisions(arrow, &placed)));
    }
    placed
}

/// How many steps a king would take from one cell to the other.
fn span([from, to]: [Pos; 2]) -> usize {
    from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))
}

fn collisions(arrow: &Arrow, others: &[Arrow]) -> usize {
    let collides = |other: &&Arrow| arrow.touches_head_of(other) || other.touches_head_of(arrow);
    others.iter().filter(collides).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_keeps_off_the_head_of_the_one_before_it() {
        let size = Size::square(4);
        for from in size.positions() {
            for middle in size.positions().filter(|&pos| pos != from) {
                for to in size.positions().filter(|&pos| pos != middle) {
                    let arrows = place(&[[from, middle], [middle, to]], size, 1);
                    assert_eq!(collisions(&arrows[0], &arrows[1..]), 0, "{from} {middle} {to}");
                }
            }
        }
    }

    #[test]
    fn a_straight_arrow_collides_with_a_head_on_its_way() {
        let straight = |col: usize| {
            Arrow::new([Pos::new(0, 0), Pos::new(0, col)], BENDS[0], Size::square(4), 1)
        };
        assert!(straight(3).touches_head_of(&straight(1)));
        assert!(!straight(1).touches_head_of(&straight(3)));
    }

    #[test]
    fn a_long_arrow_along_an_edge_stays_in_the_grid() {
        let west = Pos::new(0, 0);
        let east = Pos::new(0, 9);
        let arrows = place(&[[west, east], [east, west]], Size { width: 10, height: 1 }, 1);
        assert_eq!(arrows.len(), 2);
        for point in arrows.iter().flat_map(|arrow| &arrow.points) {
            assert!((0.0..=40.0).contains(&point.y), "{point}");
        }
    }
}
