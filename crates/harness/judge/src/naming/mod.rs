//! Which known mistake a program behaves like.

mod fit;
mod prediction;
mod probes;
mod trivial;

pub(crate) use self::fit::{Naming, name_mistakes};
pub(crate) use self::trivial::Column;
