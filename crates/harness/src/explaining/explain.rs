//! `explain`: one picture in the terminal or as SVG, or all of them as a page.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::runs::Runs;
use super::save::Destination;
use super::{Explained, html, mistakes, svg, text};
use crate::commands::{Context, Outcome};
use crate::input::Input;
use crate::judging::Judged;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input to explain [default: standard input]
    file: Option<PathBuf>,

    /// Draw step K, where 0 is the input [default: the final picture]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    step: Option<i64>,

    /// Put the right run beside one with this mistake, where they first part
    #[arg(long, value_name = "NAME")]
    mistake: Option<String>,

    /// Write one picture to OUT.svg, or a page with every step to OUT.html
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

enum Form {
    Svg,
    Html,
}

pub(super) fn run<P: Explained + Judged>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let format = &context.edition.format;
    let file = args.file.as_deref().filter(|&path| path != "-");
    let mistake = args.mistake.as_deref().map(mistakes::find::<P>).transpose()?;
    let output = match &args.output {
        Some(path) => Some((form_of(path)?, Destination::new(path, file)?)),
        None => None,
    };

    let input = Input::open(file)?.scan(&context.engine, |scanner| P::read(scanner, format));
    let input = input.report_notes()?;
    if let Some(limit) = P::past_drawing_limit(&input) {
        bail!("this input is too large to draw: the limit is {limit}");
    }
    let case = P::case(&input);
    let runs = match mistake {
        None => Runs::right::<P>(&case),
        Some(mistake) => {
            let Some(runs) = Runs::beside::<P>(&case, mistake, format) else {
                terminal::warn(&format!(
                    "This input does not show {name}: a program with that mistake gets it right.\n\
                     For an input that does, run `{} mistakes {name}`.",
                    P::NAME,
                    name = mistake.name,
                ));
                return Ok(Outcome::Negative);
            };
            runs
        }
    };
    let step = args.step.map(|step| in_range(step, runs.last_step())).transpose()?;
    let step = step.or(runs.telling_step());

    let title = title(P::NAME, file);
    match output {
        None => terminal::print(&text::draw(&runs.sheet(step), text::terminal_width()))?,
        Some((Form::Svg, output)) => output.write(&svg::draw(&runs.sheet(step), &title))?,
        Some((Form::Html, output)) => {
            let (sheets, start) = runs.film(step);
            output.write(&html::draw(sheets, start, &title))?;
        }
    }
    Ok(Outcome::Success)
}

fn form_of(path: &Path) -> anyhow::Result<Form> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => Ok(Form::Svg),
        Some("html" | "htm") => Ok(Form::Html),
        _ => bail!("the name {} must end in .svg or .html", terminal::show_path(path)),
    }
}

fn in_range(step: i64, last: usize) -> anyhow::Result<usize> {
    let number = usize::try_from(step).unwrap_or(usize::MAX);
    ensure!(number <= last, "there is no step {step}: the steps of this input are 0 to {last}");
    Ok(number)
}

/// A picture is made to be shared, so it names the file but not its folders.
fn title(problem: &str, file: Option<&Path>) -> String {
    match file.and_then(Path::file_name) {
        Some(name) => format!("{problem} · {}", terminal::show_path(name.as_ref())),
        None => problem.to_owned(),
    }
}
