//! `audit DIR`.

use std::path::PathBuf;

use crate::context::{Context, Outcome};
use crate::terminal::progress::ProgressDisplay;
use crate::{pack, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The pack: NAME.in beside NAME.out or NAME.ans, in subfolders too; or a Kattis package
    dir: PathBuf,

    /// Print the findings as one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let progress = ProgressDisplay::new(&context.engine);
    let findings = pack::audit(&args.dir, context.task, &progress.engine)?;
    drop(progress);

    let text = if args.json { serde_json::to_string(&findings)? + "\n" } else { findings.text() };
    terminal::print_result(&text)?;
    Ok(Outcome::success_if(findings.is_empty()))
}
