//! `explain`: one picture in the terminal or as SVG, or all of them as a page.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::context::{Context, Outcome};
use super::input::Input;
use super::picture_file::PictureFile;
use super::{mistakes, terminal};
use crate::messages::message;
use crate::picture::{Replay, text};
use crate::problem::{Explained, Judged, suggested_command};
use crate::suite::first_failing_variant;
use crate::text::show_path;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The input to explain [default: standard input]
    file: Option<PathBuf>,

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

pub(super) fn run<P: Explained + Judged>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let file = args.file.as_deref().filter(|&path| path != "-");
    let mistake = args.mistake.as_deref().map(mistakes::find::<P>).transpose()?;
    let output = args.output.as_deref().map(|path| PictureFile::new(path, file)).transpose()?;

    let scanned = Input::open(file)?.scan(&context.engine, |text| P::read(text, context.format()));
    let input = scanned.report_notes(P::messages())?;
    if let Some(limit) = P::past_drawing_limit(&input) {
        bail!(message("explain-too-large").with("limit", limit));
    }
    let case = P::case(&input);
    let replay = match mistake {
        None => Replay::right::<P>(&case),
        Some(mistake) => {
            let Some(variant) = first_failing_variant::<P>(mistake, &case, context.format()) else {
                let command = format!("mistakes {}", mistake.name);
                let command = suggested_command::<P>(context.edition, &command);
                let warning = message("explain-mistake-not-shown").with("name", mistake.name);
                terminal::warn(&warning.with("command", command).to_string());
                return Ok(Outcome::Negative);
            };
            Replay::beside::<P>(&case, mistake, variant)
        }
    };
    let step = args.step.map(|step| in_range(step, replay.last_step())).transpose()?;

    match output {
        Some(output) => output.save(&replay, step, &title(P::NAME, file))?,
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
