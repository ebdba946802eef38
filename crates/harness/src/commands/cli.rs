//! The arguments, and the exit status.

use std::env;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{CommandFactory, FromArgMatches, Parser};
use gridlab_core::Engine;

use super::context::{Context, Outcome};
use super::input::BadInput;
use super::{audit, check, completions, explain, export, generate, mistakes, solve};
use super::{hint, solution, statement, terminal, validate};
use crate::messages::{self, choose_language, message};
use crate::problem::{Explained, Judged};
use crate::process::{
    interrupt, outlive_file_size_limit, supervise_if_asked, try_forbidden_if_asked,
};
use crate::shell::SHELL;

const NEGATIVE: u8 = 1;
const NOT_CARRIED_OUT: u8 = 2;
/// The status that shells give to Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    solve: solve::Args,

    /// Whose input and output format to use
    #[arg(long, global = true, value_name = "E")]
    edition: Option<String>,

    /// The language of what you read [default: your locale's]
    #[arg(long, global = true, value_name = "L")]
    #[arg(value_parser = PossibleValuesParser::new(messages::CATALOG.languages()))]
    lang: Option<String>,

    /// Use at most N threads [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

// Only the chosen command has its arguments built, which keeps the start quick.
#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the whole problem, with its sample drawn
    Statement,
    /// Give one hint at a time, from a nudge to the whole idea
    Hint(hint::Args),
    /// Print a plain model solution, with comments
    Solution(solution::Args),
    /// Judge a solution: get a small input that it fails, and the reason
    ///
    /// A source is confined where the system allows it. A command after `--` has all your rights.
    Judge(super::judge::Args),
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
    /// Write a shell's completions to standard output
    Completions(completions::Args),
}

/// Runs the command line of `P`.
///
/// The status is 0 for success, 1 for a negative result such as bad input, and 2 when the command
/// could not be carried out.
pub fn main<P: Judged + Explained>() -> ExitCode {
    outlive_file_size_limit();
    if let Some(status) = supervise_if_asked().or_else(try_forbidden_if_asked) {
        return status;
    }
    let matches = command::<P>().get_matches_from((SHELL.expand)(env::args_os().collect()));
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    choose_language(cli.lang.clone());
    match run::<P>(cli) {
        _ if interrupt::is_interrupted() => ExitCode::from(INTERRUPTED),
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::Negative) => ExitCode::from(NEGATIVE),
        Ok(Outcome::Status(status)) => ExitCode::from(status),
        Err(error) => report_error::<P>(&error),
    }
}

fn report_error<P: Judged>(error: &anyhow::Error) -> ExitCode {
    if let Some(bad_input) = error.downcast_ref::<BadInput>() {
        terminal::warn(&bad_input.render(P::messages()));
        return ExitCode::from(NEGATIVE);
    }
    // A pipe that closes under a write of ours has no message of ours around it.
    let cause = error.downcast_ref::<io::Error>().filter(|_| error.chain().len() == 1);
    if cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    terminal::warn_of(error);
    ExitCode::from(NOT_CARRIED_OUT)
}

/// The command line, in this problem's words.
fn command<P: Judged>() -> clap::Command {
    let editions =
        P::EDITIONS.iter().map(|edition| PossibleValue::new(edition.name).help(edition.about));
    let editions = PossibleValuesParser::new(editions);
    Cli::command()
        .name(P::NAME)
        .about(P::ABOUT)
        .after_help((SHELL.adapt_example)(P::statement()))
        .mut_arg("edition", |arg| arg.value_parser(editions).default_value(P::EDITIONS[0].name))
        .mut_subcommands(|command| match command.get_name() {
            "gen" => command.defer(generate::with_arguments::<P>),
            _ => command,
        })
}

fn run<P: Judged + Explained>(cli: Cli) -> anyhow::Result<Outcome> {
    let edition = P::EDITIONS.iter().find(|edition| Some(edition.name) == cli.edition.as_deref());
    let engine = match cli.threads {
        Some(threads) => Engine::default().with_threads(threads),
        None => Engine::default(),
    };
    let context = Context::<P> { edition: edition.unwrap_or(&P::EDITIONS[0]), engine };
    let Some(chosen) = cli.command else { return solve::run(&context, &cli.solve) };
    if cli.solve.is_given() {
        anyhow::bail!(message("command-after-file").with("problem", P::NAME));
    }
    match chosen {
        Command::Statement => statement::run(&context),
        Command::Hint(args) => hint::run(&context, &args),
        Command::Solution(args) => solution::run(&context, &args),
        Command::Judge(args) => super::judge::run(&context, &args),
        Command::Check(args) => check::run(&context, &args),
        Command::Gen(args) => generate::run(&context, &args),
        Command::Export(args) => export::run(&context, &args),
        Command::Audit(args) => audit::run(&context, &args),
        Command::Explain(args) => explain::run(&context, &args),
        Command::Mistakes(args) => mistakes::run(&context, &args),
        Command::Validate(args) => validate::run(&context, &args),
        Command::Completions(args) => completions::run(command::<P>(), &args),
    }
}
