//! `audit DIR`.

use std::path::PathBuf;

use super::context::{Context, Outcome};
use super::progress::ProgressDisplay;
use super::terminal;
use crate::pack;
use crate::problem::{Explained, Judged};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The pack: NAME.in beside NAME.out or NAME.ans, in subfolders too; or a Kattis package
    dir: PathBuf,

    /// Print the findings as one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run<P: Judged + Explained>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let progress = ProgressDisplay::new(&context.engine);
    let findings = pack::audit::<P>(&args.dir, context.edition, &progress.engine)?;
    drop(progress);

    let text = if args.json { serde_json::to_string(&findings)? + "\n" } else { findings.text() };
    terminal::print_result(&text)?;
    Ok(Outcome::success_if(findings.is_empty()))
}
