//! One module for each command. A new one is a file, a line of [`Command`] and a line of `run`.

mod audit;
mod check;
mod completions;
mod doctor;
mod explain;
mod export;
mod fix;
pub(crate) mod generate;
mod hint;
mod judge;
mod mistakes;
mod run;
mod solution;
pub(crate) mod solve;
mod statement;
mod validate;

use crate::context::{Context, Outcome};

// Only the chosen command has its arguments built, which keeps the start quick.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print the whole problem, with its sample drawn
    Statement,
    /// Give one hint at a time, from a nudge to the whole idea
    Hint(hint::Args),
    /// Print a plain model solution, with comments
    Solution(solution::Args),
    /// Judge a solution: get a small input that it fails, and the reason
    ///
    /// A source is confined where the system allows it. A command after `--` has all your rights.
    Judge(judge::Args),
    /// Run a solution once, and see all that it prints and whether its answer is right
    Run(run::Args),
    /// Search for a small change that makes a solution pass, and print it as a diff
    Fix(fix::Args),
    /// Say whether an output is right for an input
    Check(check::Args),
    /// Write the sample or an input of some shape, or list the shapes
    Gen(generate::Args),
    /// Write a pack of tests, or a judge's package, as a new folder or zip file
    Export(export::Args),
    /// Report what is wrong with a pack of tests, and what it misses
    Audit(audit::Args),
    /// Draw why the answer is what it is, or where a mistake goes wrong
    Explain(explain::Args),
    /// List the known mistakes, or show one with its smallest example
    Mistakes(mistakes::Args),
    /// Check inputs strictly against the judge's limits and layout
    Validate(validate::Args),
    /// Say which languages can be judged here, and how to install the others
    Doctor,
    /// Write a shell's completions to standard output
    Completions(completions::Args),
}

/// Completions need the whole `command_line`.
pub(crate) fn run(
    chosen: Command,
    context: &Context,
    command_line: impl Fn() -> clap::Command,
) -> anyhow::Result<Outcome> {
    match chosen {
        Command::Statement => statement::run(context),
        Command::Hint(args) => hint::run(context, &args),
        Command::Solution(args) => solution::run(context, &args),
        Command::Judge(args) => judge::run(context, &args),
        Command::Run(args) => run::run(context, &args),
        Command::Fix(args) => fix::run(context, &args),
        Command::Check(args) => check::run(context, &args),
        Command::Gen(args) => generate::run(context, &args),
        Command::Export(args) => export::run(context, &args),
        Command::Audit(args) => audit::run(context, &args),
        Command::Explain(args) => explain::run(context, &args),
        Command::Mistakes(args) => mistakes::run(context, &args),
        Command::Validate(args) => validate::run(context, &args),
        Command::Doctor => doctor::run(context),
        Command::Completions(args) => completions::run(command_line(), &args),
    }
}
