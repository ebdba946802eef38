//! The shape of one arrow: a curve, and a head.
//!
//! It leaves and enters a cell by one of eight ports around the centre. So two heads in one cell are
//! either well apart or exactly the same.
//!
//! ```text
//! \ | /
//! -   -
//! / | \
//! ```

use std::f64::consts::FRAC_1_SQRT_2 as DIAGONAL;

use gridlab_core::{Pos, Size};

use super::vector::Vector;
use crate::palette::UNIT;

/// The direction of each port from the centre of its cell, clockwise.
const PORTS: [Vector; 8] = [
    Vector::new(1.0, 0.0),
    Vector::new(DIAGONAL, DIAGONAL),
    Vector::new(0.0, 1.0),
    Vector::new(-DIAGONAL, DIAGONAL),
    Vector::new(-1.0, 0.0),
    Vector::new(-DIAGONAL, -DIAGONAL),
    Vector::new(0.0, -1.0),
    Vector::new(DIAGONAL, -DIAGONAL),
];
/// From the centre to each port. It keeps an arrow off the cell's number.
const PORT_DISTANCE: f64 = 10.0;

/// How far a curve keeps to the direction of a port, at most.
const MAX_REACH: f64 = 60.0;
/// The space between a curve and the edge of the grid.
const EDGE_GAP: f64 = 3.0;
/// To measure distances, a curve is taken as this many straight lines.
const PIECES: usize = 8;

/// The length of the head at scale 1, and half its width as a part of that length.
const HEAD_LENGTH: f64 = 5.0;
const HEAD_SPREAD: f64 = 0.5;
/// A line that comes closer than this to the middle of a head touches it.
const HEAD_RADIUS: f64 = 7.0;

/// An arrow that leads back to its own cell is three quarters of a small circle, and a head.
const LOOP: &str = "a7 7 0 1 1 7 7l4-2v4z";
const LOOP_START: Vector = Vector::new(3.0, -10.0);

/// At each end, how many ports to the left of the straight way an arrow runs. Below 0 is to the right.
#[derive(Clone, Copy)]
pub(super) struct Bend {
    pub(super) tail: isize,
    pub(super) head: isize,
}

/// An arrow between two different cells.
pub(super) struct Arrow {
    /// A Bézier curve: the tail, two control points, and the base of the head.
    curve: [Vector; 4],
    tip: Vector,
    /// Points along the whole arrow, from its tail to its tip.
    pub(super) points: Vec<Vector>,
}

impl Arrow {
    pub(super) fn new([from, to]: [Pos; 2], bend: Bend, size: Size, scale: usize) -> Self {
        let tail_port = port(centre(to) - centre(from), -bend.tail);
        let head_port = port(centre(from) - centre(to), bend.head);
        let tail = centre(from) + tail_port * PORT_DISTANCE;
        let tip = centre(to) + head_port * PORT_DISTANCE;
        let length = (tip - tail).length();
        let base = tip + head_port * (HEAD_LENGTH * scale as f64).min(length / 2.0);

        // A curve stays between its ends and its control points, so this keeps it in the grid.
        let gap = Vector::new(EDGE_GAP, EDGE_GAP);
        let far_corner = corner(Pos::new(size.height, size.width)) - gap;
        let reach = (length / 4.0).min(MAX_REACH);
        let first_control = (tail + tail_port * reach).clamp(gap, far_corner);
        let second_control = (base + head_port * reach).clamp(gap, far_corner);
        let curve = [tail, first_control, second_control, base];

        let along = (0..=PIECES).map(|piece| point_at(curve, piece as f64 / PIECES as f64));
        Self { curve, tip, points: along.chain([tip]).collect() }
    }

    /// The head is a triangle, which the line through it fills.
    pub(super) fn path(&self) -> String {
        // Counting from the point before keeps the numbers short, and a page small.
        let [tail, first_control, second_control, base] = self.curve.map(Vector::rounded);
        let curve =
            format!("M{tail}c{} {} {}", first_control - tail, second_control - tail, base - tail);
        let forward = self.tip.rounded() - base;
        let half_width = (forward.turned_left() * HEAD_SPREAD).rounded();
        format!(
            "{curve}l{forward} {} {} {}",
            half_width - forward,
            half_width * -2.0,
            half_width + forward
        )
    }

    /// Whether any part of it touches the head of `other`. Sharing that head does not count.
    pub(super) fn touches_head_of(&self, other: &Self) -> bool {
        if self.tip == other.tip {
            return false;
        }
        let head = (other.tip + other.curve[3]) * 0.5;
        self.points.windows(2).any(|line| head.distance_to_line(line[0], line[1]) < HEAD_RADIUS)
    }
}

/// The point of `curve` that is this part of the way along, from 0 to 1.
fn point_at([a, b, c, d]: [Vector; 4], part: f64) -> Vector {
    let between = |start: Vector, end: Vector| start + (end - start) * part;
    let middle = between(b, c);
    between(between(between(a, b), middle), between(middle, between(c, d)))
}

/// The path of an arrow from a cell to itself.
pub(super) fn loop_path(pos: Pos) -> String {
    format!("M{}{LOOP}", centre(pos) + LOOP_START)
}

/// The port that is `turns` places clockwise from the one nearest to `direction`.
fn port(direction: Vector, turns: isize) -> Vector {
    let mut nearest = 0;
    for (index, port) in PORTS.iter().enumerate() {
        if port.dot(direction) > PORTS[nearest].dot(direction) {
            nearest = index;
        }
    }
    PORTS[(nearest as isize + turns).rem_euclid(PORTS.len() as isize) as usize]
}

/// The north-west corner of a cell.
fn corner(pos: Pos) -> Vector {
    Vector::new((pos.col * UNIT) as f64, (pos.row * UNIT) as f64)
}

fn centre(pos: Pos) -> Vector {
    let half = (UNIT / 2) as f64;
    corner(pos) + Vector::new(half, half)
}
