//! What the judge found: in full, or as JSON.

mod causes;
mod columns;
mod commands;
mod full;
mod json;
mod parts;
pub(crate) mod patch;
mod printed;
mod sketch;

pub(crate) use self::causes::{cause_and_fix, causes, named_mistakes};
pub(crate) use self::full::{fails_on, headline, worst_use};
pub(crate) use self::json::{json_line, json_object};
pub(crate) use self::parts::{
    MAX_NUMBERS_SHOWN, Report, Rerun, Whereabouts, megabytes, paragraph, seconds, style,
    verdict_in_words,
};
pub(crate) use self::printed::show_printed;
pub(crate) use self::sketch::Sketch;
