//! `export TARGET`.

use std::path::{Path, PathBuf};

use anyhow::Context as _;
use gridlab_exec::process::interrupt;
use gridlab_problem::suite::DEFAULT_SEED;
use gridlab_words::show_path;

use crate::context::{Context, Outcome};
use crate::pack::{self, Destination, PackFormat};
use crate::shell::shell_word;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to write, which must be new or empty, or a new file whose name ends in .zip
    target: PathBuf,

    /// Which judges the pack is for
    #[arg(long, value_enum, default_value_t = PackFormat::Flat)]
    format: PackFormat,

    /// Another seed gives another pack of the same strength
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let name = show_path(&args.target);
    let destination = Destination::new(&args.target)?;
    let tests = pack::choose(context.task, args.seed)?;
    let files = args.format.files(&tests, context.task)?;
    interrupt::defer()?;
    destination.write(&files).with_context(|| format!("cannot write {name}"))?;

    let advice = match args.format {
        PackFormat::Flat => checker_advice(context, &args.target),
        PackFormat::Kattis => package_advice(&args.target),
        PackFormat::Numbered => limits_advice(context),
    };
    terminal::print_result(&format!("wrote {} cases to {name}\n{advice}", tests.len()))?;
    Ok(Outcome::Success)
}

fn checker_advice(context: &Context, target: &Path) -> String {
    if !context.task.has_checker() {
        return String::new();
    }
    let check = context.task.command_line("check");
    let mut advice = format!(
        "Several answers can be right in this edition, and each .out holds only one.\n\
         Use `{check} INPUT OUTPUT` as the checker: it exits 0 if OUTPUT is right.\n"
    );
    if !pack::is_zip(target) {
        let dir = shell_word(target);
        let check = shell_word(check);
        advice += &format!("  oj test -d {dir} -c ./solution --judge-command {check}\n");
    }
    advice
}

fn package_advice(target: &Path) -> String {
    let mut advice = String::from("Fill in the licence in problem.yaml.\n");
    let short_name = if pack::is_zip(target) { target.file_stem() } else { target.file_name() };
    let bytes = short_name.unwrap_or_default().as_encoded_bytes();
    if !bytes.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        advice += "Kattis takes only a-z and 0-9 in a package's name, so rename it for Kattis.\n";
    }
    advice
}

fn limits_advice(context: &Context) -> String {
    let seconds = context.task.time_limit().as_secs_f64();
    let megabytes = context.task.memory_limit_mb();
    format!(
        "This format holds no limits. Set {seconds} s and {megabytes} MB on the judge's site.\n"
    )
}
