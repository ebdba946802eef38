//! The SVG path of an arrow between two points.

use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};

/// How far the curve's control point lies to the side: this part of the arrow's length, but no more
/// than `MAX_BEND`.
const BEND_RATIO: f64 = 0.25;
const MAX_BEND: f64 = 80.0;
/// The space left at each end, so that an arrow does not cover a cell's number.
const END_GAP: f64 = 9.0;
/// The length of the head at scale 1, and half its width as a part of that length.
const HEAD_LENGTH: f64 = 5.0;
const HEAD_SPREAD: f64 = 0.6;

/// An arrow that leads back to its own cell is three quarters of a small circle, and a head.
const LOOP: &str = "a7 7 0 1 1 7 7l3-4m-3 4l4 2";
const LOOP_START: Vector = Vector { x: 2.0, y: -9.0 };

/// A point, or the step from one point to another. `y` grows downward.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Vector {
    pub(super) x: f64,
    pub(super) y: f64,
}

/// An arrow curves to its left. That keeps it off the cells between its ends, and off an arrow that
/// goes the other way.
pub(super) fn path(from: Vector, to: Vector, scale: usize) -> String {
    if from == to {
        return format!("M{}{LOOP}", from + LOOP_START);
    }
    let straight = to - from;
    let middle = (from + to) * 0.5;
    let bend_ratio = BEND_RATIO.min(MAX_BEND / straight.length());
    let control = middle + straight.turned_left() * bend_ratio;

    // At each end, the curve points at its control point.
    let forward = (control - from).normalized();
    let backward = (control - to).normalized();
    let tail = from + forward * END_GAP;
    let tip = to + backward * END_GAP;

    // The head is two short lines that go back from the tip.
    let head_length = HEAD_LENGTH * scale as f64;
    let sideways = backward.turned_left() * HEAD_SPREAD;
    let first_side = (backward - sideways) * head_length;
    let second_side = (backward + sideways) * head_length;
    format!("M{tail}Q{control} {tip}m{first_side}l{} {second_side}", -first_side)
}

impl Vector {
    /// Unlike `hypot`, this gives the same bits on every platform.
    fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction, with length 1.
    fn normalized(self) -> Self {
        let length = self.length();
        Self { x: self.x / length, y: self.y / length }
    }

    fn turned_left(self) -> Self {
        Self { x: self.y, y: -self.x }
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// As a path needs it: `x y`, in whole units.
impl fmt::Display for Vector {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.x.round() as i64, self.y.round() as i64)
    }
}
