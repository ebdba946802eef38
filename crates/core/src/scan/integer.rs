//! The types that a number can be read as. Inside the scanner every number is an `i128`.

use std::ops::RangeInclusive;

/// What a number may be.
pub(super) type Bounds = RangeInclusive<i128>;

/// A type of whole number with up to 64 bits, such as `i8`, `u32` or `usize`.
pub trait Integer: Copy + Send {
    /// The same number, in a type that holds them all.
    fn widen(self) -> i128;

    /// The same number, which must fit.
    fn narrow(value: i128) -> Self;
}

macro_rules! integer {
    ($($kind:ty),*) => {$(
        impl Integer for $kind {
            fn widen(self) -> i128 {
                self as i128
            }

            fn narrow(value: i128) -> Self {
                value as Self
            }
        }
    )*};
}

integer!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

pub(super) fn bounds<T: Integer>(range: &RangeInclusive<T>) -> Bounds {
    range.start().widen()..=range.end().widen()
}
