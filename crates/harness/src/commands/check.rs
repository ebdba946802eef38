//! `check INPUT OUTPUT`: the judge's comparison alone.

use std::path::PathBuf;

use anyhow::ensure;

use super::context::{Context, Outcome};
use super::input::Input;
use super::terminal;
use crate::problem::Judged;
use crate::suite::is_right;
use crate::text::{decode, one_line};

/// No answer is nearly this long, and an output need not end.
const MAX_BYTES: u64 = 1 << 24;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The input, or `-` for standard input
    input: PathBuf,

    /// The output to check, or `-` for standard input
    output: PathBuf,

    /// Not read: test runners pass their checker the expected output too
    #[arg(value_name = "ANSWER")]
    _answer: Option<PathBuf>,
}

pub(super) fn run<P: Judged>(context: &Context<P>, args: &Args) -> anyhow::Result<Outcome> {
    let both_piped = args.input.as_os_str() == "-" && args.output.as_os_str() == "-";
    ensure!(!both_piped, "only one of INPUT and OUTPUT can be standard input");
    let format = context.format();
    let scanned = Input::open(Some(&args.input))?.scan(&context.engine, |scanner| {
        let input = P::read(scanner, format)?;
        Ok((P::solve(&input, format, &context.engine)?.output, input))
    });
    let (expected, input) = scanned.report_notes()?;

    let bytes = Input::open(Some(&args.output))?.read_up_to(MAX_BYTES)?;
    let is_whole = (bytes.len() as u64) < MAX_BYTES;
    let output = decode(&bytes);
    if is_whole && is_right::<P>(format, || P::case(&input), &expected, &output) {
        terminal::print_result("accepted\n")?;
        return Ok(Outcome::Success);
    }
    let or_other = if P::checker(format).is_some() { " or one as good" } else { "" };
    let expected = one_line(&expected);
    let output = one_line(&output);
    terminal::print_result(&format!(
        "wrong answer: expected {expected}{or_other}, found {output}\n"
    ))?;
    Ok(Outcome::Negative)
}
