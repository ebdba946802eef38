//! `check INPUT OUTPUT`: the judge's comparison alone.
//!
//! Test runners call a checker with three arguments, in one of two ways:
//!
//! ```text
//! check INPUT OUTPUT ANSWER                   exits 0 or 1, as oj and testlib expect
//! check INPUT ANSWER FEEDBACK_DIR < OUTPUT    exits 42 or 43, as Kattis expects
//! ```

use std::path::{Path, PathBuf};

use anyhow::ensure;
use gridlab_problem::suite::is_right;
use gridlab_words::{Message, decode, message, one_line, show_path, tokens};

use crate::context::{Context, Outcome};
use crate::files::input::Input;
use crate::terminal;

/// No answer is nearly this long, and an output need not end.
const MAX_BYTES: u64 = 1 << 24;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input, or `-` for standard input
    input: PathBuf,

    /// The output to check, or `-` for standard input
    output: PathBuf,

    /// Not read: test runners pass their checker the expected output too
    ///
    /// A folder here means the Kattis way, `check INPUT ANSWER FEEDBACK_DIR < OUTPUT`: the output
    /// is standard input, and the status is 42 if it is right and 43 if not.
    #[arg(value_name = "ANSWER")]
    third: Option<PathBuf>,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    if let Some(third) = &args.third {
        if third.is_dir() {
            let is_accepted = check(context, &args.input, Path::new("-"))?;
            let status = if is_accepted { KATTIS_ACCEPTED } else { KATTIS_REJECTED };
            return Ok(Outcome::Status(status));
        }
        // Without it, nothing tells whether the second argument is the output or the answer.
        ensure!(third.exists(), message("check-no-third").with("name", show_path(third)));
    }
    Ok(Outcome::success_if(check(context, &args.input, &args.output)?))
}

/// Prints the verdict, and returns whether the output is right.
fn check(context: &Context, input: &Path, output: &Path) -> anyhow::Result<bool> {
    ensure!(input != "-" || output != "-", message("check-both-piped"));
    let task = context.task;
    let scanned = Input::open(Some(input))?.scan(&context.engine, |scanner| {
        let input = task.read(scanner)?;
        Ok((input.solve(&context.engine)?.output, input))
    });
    let (expected, input) = scanned.report_notes(context.task)?;

    let bytes = Input::open(Some(output))?.read_up_to(MAX_BYTES)?;
    let is_whole = (bytes.len() as u64) < MAX_BYTES;
    let output = decode(&bytes);
    let is_accepted = is_whole && is_right(task, || input.case(), &expected, &output);
    let verdict = if is_accepted {
        message("check-accepted")
    } else {
        rejection(&expected, &output, task.has_checker())
    };
    terminal::print_result(&format!("{verdict}\n"))?;
    Ok(is_accepted)
}

fn rejection(expected: &str, output: &str, has_several_answers: bool) -> Message {
    let is_empty = tokens(output).next().is_none();
    let sentence = match (is_empty, has_several_answers) {
        (false, false) => message("check-wrong").with("found", one_line(output)),
        (false, true) => message("check-wrong-of-several").with("found", one_line(output)),
        (true, false) => message("check-empty"),
        (true, true) => message("check-empty-of-several"),
    };
    sentence.with("expected", one_line(expected))
}
