//! The arguments, and the exit status.

use std::env;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{CommandFactory, FromArgMatches, Parser};
use gridlab_core::Engine;
use gridlab_exec::process::{
    interrupt, outlive_file_size_limit, supervise_if_asked, try_forbidden_if_asked,
};
use gridlab_problem::Task;
use gridlab_words::{CATALOG, choose_language, message};

use crate::commands::{self, Command, generate, solve};
use crate::context::{Context, Outcome};
use crate::files::input::BadInput;
use crate::shell::SHELL;
use crate::{help, terminal};

const NEGATIVE: u8 = 1;
const NOT_CARRIED_OUT: u8 = 2;
/// The status that shells give to Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(Default, Parser)]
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
    #[arg(value_parser = PossibleValuesParser::new(CATALOG.languages()))]
    lang: Option<String>,

    /// Use at most N threads [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

/// `task` is the problem in its default edition.
pub(crate) fn main(task: &'static dyn Task) -> ExitCode {
    outlive_file_size_limit();
    if let Some(status) = supervise_if_asked().or_else(try_forbidden_if_asked) {
        return status;
    }
    let arguments = (SHELL.expand)(env::args_os().collect());
    // Building the command line takes as long as solving a small input, so plain solving does without.
    let cli = if arguments.len() == 1 {
        Cli::default()
    } else if let Ok(matches) = command(task).try_get_matches_from(&arguments) {
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    } else {
        return help::show(task, command(task), &arguments);
    };
    choose_language(cli.lang.clone());
    match run(task, cli) {
        _ if interrupt::is_interrupted() => ExitCode::from(INTERRUPTED),
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::Negative) => ExitCode::from(NEGATIVE),
        Ok(Outcome::Status(status)) => ExitCode::from(status),
        Err(error) => report_error(task, &error),
    }
}

fn report_error(task: &dyn Task, error: &anyhow::Error) -> ExitCode {
    if let Some(bad_input) = error.downcast_ref::<BadInput>() {
        terminal::warn(&bad_input.render(task.messages()));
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
fn command(task: &'static dyn Task) -> clap::Command {
    let value = |task: &dyn Task| PossibleValue::new(task.edition()).help(task.about_edition());
    let editions = PossibleValuesParser::new(task.editions().into_iter().map(value));
    Cli::command()
        .name(task.name())
        .about(task.about())
        .mut_arg("edition", |arg| arg.value_parser(editions).default_value(task.edition()))
        .mut_subcommands(|command| match command.get_name() {
            "gen" => generate::with_arguments(task, command),
            _ => command,
        })
}

fn run(task: &'static dyn Task, cli: Cli) -> anyhow::Result<Outcome> {
    let edition =
        task.editions().into_iter().find(|task| Some(task.edition()) == cli.edition.as_deref());
    let engine = match cli.threads {
        Some(threads) => Engine::default().with_threads(threads),
        None => Engine::default(),
    };
    let context = Context { task: edition.unwrap_or(task), engine };
    let Some(chosen) = cli.command else { return solve::run(&context, &cli.solve) };
    if cli.solve.is_given() {
        anyhow::bail!(message("command-after-file").with("problem", task.name()));
    }
    commands::run(chosen, &context, || command(task))
}
