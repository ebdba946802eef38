//! `explain`: one picture in the terminal or as SVG, or all of them as a page.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use gridlab_picture::{Replay, text};
use gridlab_problem::suite::first_failing_model;
use gridlab_words::{message, show_path};

use super::mistakes;
use crate::context::{Context, Outcome};
use crate::files::cache::latest_failure;
use crate::files::input::Input;
use crate::files::picture_file::PictureFile;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input to explain [default: standard input]
    file: Option<PathBuf>,

    /// Explain the last counterexample that `judge` has found or `run --failed` has taken
    #[arg(long, conflicts_with = "file")]
    failed: bool,

    /// Draw step K, where 0 is the input [default: the final picture; a page opens on the input]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    step: Option<i64>,

    /// Put the right run beside one with this mistake, at their first difference
    #[arg(long, value_name = "NAME")]
    mistake: Option<String>,

    /// Write one picture to OUT.svg, or a page with every step to OUT.html
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let failed = args.failed.then(|| latest_failure(context.task)).transpose()?;
    let file = failed.as_deref().or(args.file.as_deref()).filter(|&path| path != "-");
    let mistake =
        args.mistake.as_deref().map(|name| mistakes::find(context.task, name)).transpose()?;
    let output = args.output.as_deref().map(|path| PictureFile::new(path, file)).transpose()?;

    let scanned = Input::open(file)?.scan(&context.engine, |text| context.task.read(text));
    let input = scanned.report_notes(context.task)?;
    if let Some(limit) = input.past_drawing_limit() {
        bail!(message("explain-too-large").with("limit", limit));
    }
    let case = input.case();
    let replay = match mistake {
        None => Replay::right(&case),
        Some(mistake) => {
            let Some(model) = first_failing_model(mistake, &case) else {
                let command = format!("mistakes {}", mistake.name);
                let command = context.task.suggested_command(&command);
                let warning = message("explain-mistake-not-shown").with("name", mistake.name);
                terminal::warn(&warning.with("command", command).to_string());
                return Ok(Outcome::Negative);
            };
            Replay::beside(&case, &model)
        }
    };
    let step = args.step.map(|step| in_range(step, replay.last_step())).transpose()?;

    match output {
        Some(output) => output.save(&replay, step, &title(context.task.name(), file))?,
        None => {
            let frame = replay.frame(step.or(replay.default_step()));
            terminal::print(&text::draw(&frame, terminal::width()))?;
        }
    }
    Ok(Outcome::Success)
}

fn in_range(step: i64, last: usize) -> anyhow::Result<usize> {
    let number = usize::try_from(step).unwrap_or(usize::MAX);
    ensure!(
        number <= last,
        message("explain-no-such-step").with("step", step.to_string()).with("last", last)
    );
    Ok(number)
}

/// A picture is made to be shared, so it names the file but not its folders.
fn title(problem: &str, file: Option<&Path>) -> String {
    match file.and_then(Path::file_name) {
        Some(name) => format!("{problem} · {}", show_path(name.as_ref())),
        None => problem.to_owned(),
    }
}
