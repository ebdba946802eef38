//! `export DIR`.

use std::path::PathBuf;

use anyhow::Context as _;

use super::context::{Context, Outcome};
use super::terminal;
use crate::pack::{self, Destination};
use crate::problem::{Explained, Judged, command_line};
use crate::process::interrupt;
use crate::suite::DEFAULT_SEED;
use crate::text::{shell_word, show_path};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder to write, which must be new or empty
    dir: PathBuf,

    /// Another seed gives another pack of the same strength
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

pub(super) fn run<P: Judged + Explained>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let name = show_path(&args.dir);
    let destination = Destination::new(&args.dir)?;
    let tests = pack::choose::<P>(context.format(), args.seed)?;
    interrupt::defer()?;
    destination.write(&pack::flat_files(&tests)).with_context(|| format!("cannot write {name}"))?;

    let mut text = format!("wrote {} cases to {name}\n", tests.len());
    if P::checker(context.format()).is_some() {
        let check = command_line::<P>(context.edition, "check");
        let dir = shell_word(&args.dir);
        text += &format!(
            "Several answers can be right in this edition, and each .out holds only one.\n\
             Use `{check} INPUT OUTPUT` as the checker: it exits 0 if OUTPUT is right.\n  \
             oj test -d {dir} -c ./solution --judge-command '{check}'\n"
        );
    }
    terminal::print_result(&text)?;
    Ok(Outcome::Success)
}
