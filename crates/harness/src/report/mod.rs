//! What the judge found: in full, as a row of a table, or as JSON.

mod causes;
mod columns;
mod commands;
mod full;
mod json;
mod parts;
mod sketch;
mod table;

pub(crate) use self::full::headline;
pub(crate) use self::json::json;
pub(crate) use self::parts::{MAX_NUMBERS_SHOWN, Report};
pub(crate) use self::table::{Row, table};
