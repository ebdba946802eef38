//! `check INPUT OUTPUT`: the judge's comparison alone.

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context as _, ensure};

use super::test::{decode, is_right};
use super::words::one_line;
use super::{Judged, announce, outcome};
use crate::commands::{Context, Outcome};
use crate::input::Input;

/// No answer is nearly this long, and an output need not end.
const MOST_BYTES: u64 = 1 << 24;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input, or `-` for standard input
    input: PathBuf,

    /// The output to check, or `-` for standard input
    output: PathBuf,

    /// Not read: test runners pass their checker the expected output too
    #[arg(value_name = "ANSWER")]
    _answer: Option<PathBuf>,
}

pub(super) fn run<P: Judged>(context: &Context<P>, args: &Args) -> anyhow::Result<Outcome> {
    let both_piped = [&args.input, &args.output].iter().all(|path| path.as_os_str() == "-");
    ensure!(!both_piped, "only one of INPUT and OUTPUT can be standard input");
    let (format, engine) = (&context.edition.format, &context.engine);
    let scanned = Input::open(Some(&args.input))?.scan(engine, |scanner| {
        let input = P::read(scanner, format)?;
        Ok((P::solve(&input, format, engine)?.output, input))
    });
    let (expected, input) = scanned.report_notes()?;

    let (Input { name, reader }, mut bytes) = (Input::open(Some(&args.output))?, Vec::new());
    let read = reader.take(MOST_BYTES).read_to_end(&mut bytes);
    let is_whole = (read.with_context(|| format!("cannot read {name}"))? as u64) < MOST_BYTES;
    let output = decode(&bytes);

    let accepted = is_whole && is_right::<P>(format, || P::case(&input), &expected, &output);
    if accepted {
        announce("accepted\n")?;
    } else {
        let or_other = if P::checker(format).is_some() { " or one as good" } else { "" };
        let (expected, output) = (one_line(&expected), one_line(&output));
        announce(&format!("wrong answer: expected {expected}{or_other}, found {output}\n"))?;
    }
    Ok(outcome(accepted))
}
