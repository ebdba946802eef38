//! The command line, and the exit status.

use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{CommandFactory, FromArgMatches, Parser};
use gridlab_core::Engine;

use crate::commands::{Context, Outcome, completions, solve, validate};
use crate::explaining::{self, Explained};
use crate::input::BadInput;
use crate::judging::{self, Judged};
use crate::{Problem, terminal};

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

    /// Use at most N threads [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Judging(judging::Command),
    #[command(flatten)]
    Explaining(explaining::Command),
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
    let cli =
        Cli::from_arg_matches(&command::<P>().get_matches()).unwrap_or_else(|error| error.exit());
    let error = match run::<P>(cli) {
        Ok(Outcome::Success) => return ExitCode::SUCCESS,
        Ok(Outcome::Negative) => return ExitCode::from(1),
        Err(error) => error,
    };
    if let Some(bad_input) = error.downcast_ref::<BadInput>() {
        terminal::warn(&bad_input.render());
        return ExitCode::from(1);
    }
    if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    terminal::warn(&format!("error: {error:#}"));
    ExitCode::from(2)
}

fn command<P: Problem>() -> clap::Command {
    let editions =
        P::EDITIONS.iter().map(|edition| PossibleValue::new(edition.name).help(edition.about));
    let editions = PossibleValuesParser::new(editions);
    Cli::command()
        .name(P::NAME)
        .about(P::ABOUT)
        .after_help(P::statement())
        .mut_arg("edition", |arg| arg.value_parser(editions).default_value(P::EDITIONS[0].name))
}

fn run<P: Judged + Explained>(cli: Cli) -> anyhow::Result<Outcome> {
    let chosen = P::EDITIONS.iter().find(|edition| Some(edition.name) == cli.edition.as_deref());
    let engine = cli.threads.into_iter().fold(Engine::default(), Engine::with_threads);
    let context = Context::<P> { edition: chosen.unwrap_or(&P::EDITIONS[0]), engine };
    match cli.command {
        None => solve::run(&context, &cli.solve),
        Some(_) if cli.solve.is_given() => {
            anyhow::bail!("a command comes before its FILE or --json; see `{} --help`", P::NAME)
        }
        Some(Command::Judging(command)) => judging::run(&context, command),
        Some(Command::Explaining(command)) => explaining::run(&context, command),
        Some(Command::Validate(args)) => validate::run(&context, &args),
        Some(Command::Completions(args)) => completions::run(command::<P>(), &args),
    }
}
