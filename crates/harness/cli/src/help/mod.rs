//! `--help`, and the errors of usage.
//!
//! Their English is clap's own, and the doc comments of the arguments. Another language has its words
//! in `help.ftl`, which are laid over those.

mod errors;
mod rules;
mod translate;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use gridlab_problem::Task;
use gridlab_words::{ENGLISH, choose_language, shown_language};

pub(crate) use self::translate::describe_knob;
use crate::terminal;

/// Shows the help, the version or the error that these `arguments` have led to.
pub(crate) fn show(
    task: &'static dyn Task,
    command: clap::Command,
    arguments: &[OsString],
) -> ExitCode {
    let words = arguments.iter().skip(1).take_while(|&word| word != "--");
    let words: Vec<&str> = words.map(|word| word.to_str().unwrap_or_default()).collect();
    choose_language(asked_language(&words));
    // Only now are the problem's rules worth putting together.
    let command = command.after_help(rules::rules(task));
    let Err(error) = command.clone().try_get_matches_from(arguments) else {
        return ExitCode::SUCCESS;
    };
    if shown_language() == ENGLISH || error.kind() == ErrorKind::DisplayVersion {
        error.exit();
    }

    let mut chosen = translate::chosen_command(task, command, &words);
    if error.kind() == ErrorKind::DisplayHelp {
        let _ = terminal::print(&chosen.render_help().ansi().to_string());
        return ExitCode::SUCCESS;
    }
    terminal::warn(&errors::describe(&error, &chosen));
    ExitCode::from(error.exit_code() as u8)
}

/// The value of `--lang`. Clap gives no values once it has met an error.
fn asked_language(words: &[&str]) -> Option<String> {
    let apart = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    let joined = words.iter().find_map(|word| word.strip_prefix("--lang="));
    apart.or(joined).map(String::from)
}
