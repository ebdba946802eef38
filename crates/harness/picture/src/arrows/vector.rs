//! Points and directions in a picture.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A point, or the step from one point to another. `y` grows downward.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Vector {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Vector {
    pub(super) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Unlike `hypot`, this gives the same bits on every platform.
    pub(super) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The dot product, which is largest when the two point the same way.
    pub(super) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn rounded(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }

    pub(super) fn turned_left(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// The distance to the nearest point of the straight line between two different points.
    pub(super) fn distance_to_line(self, start: Self, end: Self) -> f64 {
        let line = end - start;
        let part = (self - start).dot(line) / line.dot(line);
        let nearest = start + line * part.clamp(0.0, 1.0);
        (self - nearest).length()
    }

    /// The nearest point of the rectangle that has these two corners.
    pub(super) fn clamp(self, min: Self, max: Self) -> Self {
        Self::new(self.x.clamp(min.x, max.x), self.y.clamp(min.y, max.y))
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// As a path needs it: `x y`, in whole units.
impl fmt::Display for Vector {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.x.round() as i64, self.y.round() as i64)
    }
}
