//! `mistakes`: the table of known mistakes, or one of them with its example drawn.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use console::{Alignment, measure_text_width, pad_str};

use super::context::{Context, Outcome};
use super::picture_file::PictureFile;
use super::terminal;
use crate::messages::{Message, message};
use crate::picture::{Replay, cause_sentence, text, wrap};
use crate::problem::{Explained, Judged, Mistake};
use crate::suite::{first_failing_variant, smallest_example};
use crate::text::escape;

const GAP: &str = "  ";

#[derive(clap::Args)]
pub(super) struct Args {
    /// The mistake to show [default: list them all]
    name: Option<String>,

    /// Write its picture to OUT.svg, or a page with every step to OUT.html
    #[arg(short, long, value_name = "OUT", requires = "name")]
    output: Option<PathBuf>,
}

/// The smallest input that shows a mistake, and the two runs on it.
struct Example {
    input: String,
    replay: Replay,
}

pub(super) fn run<P: Explained + Judged>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let Some(name) = &args.name else {
        // A script that reads the list gets one line for each mistake.
        let width = if io::stdout().is_terminal() { terminal::width() } else { usize::MAX };
        terminal::print(&list::<P>(width))?;
        return Ok(Outcome::Success);
    };
    let mistake = find::<P>(name)?;
    match &args.output {
        Some(path) => save(context, mistake, path),
        None => {
            terminal::print(&show(context, mistake)?)?;
            Ok(Outcome::Success)
        }
    }
}

pub(super) fn find<P: Explained>(name: &str) -> anyhow::Result<&'static Mistake<P::Variant>> {
    P::MISTAKES.iter().find(|mistake| mistake.name == name).with_context(|| {
        let known: Vec<&str> = P::MISTAKES.iter().map(|mistake| mistake.name).collect();
        message("mistakes-unknown").with("name", escape(name)).with("names", known.join(", "))
    })
}

/// Each name, and beside it the cause on as many lines as it needs.
fn list<P: Explained>(width: usize) -> String {
    let name_widths = P::MISTAKES.iter().map(|mistake| measure_text_width(mistake.name));
    let name_width = name_widths.max().unwrap_or(0);
    let cause_width = width.saturating_sub(name_width + GAP.len());

    let mut text = String::new();
    for mistake in P::MISTAKES {
        let cause = P::messages().message(mistake.cause).to_string();
        for (index, line) in wrap(&cause, cause_width).iter().enumerate() {
            let name = if index == 0 { mistake.name } else { "" };
            let name = pad_str(name, name_width, Alignment::Left, None);
            text += &format!("{name}{GAP}{line}\n");
        }
    }
    text
}

fn show<P: Explained + Judged>(
    context: &Context<P>,
    mistake: &Mistake<P::Variant>,
) -> anyhow::Result<String> {
    let width = terminal::width();
    let wrapped = |sentence: String| wrap(&sentence, width).join("\n");
    let cause = wrapped(cause_sentence::<P>(mistake));
    let fix = message("mistakes-fix").with("fix", P::messages().message(mistake.fix));
    let fix = wrapped(fix.to_string());
    let Some(Example { input, replay }) = example(context, mistake)? else {
        let advice = wrapped(other_editions::<P>(mistake)?.to_string());
        return Ok(format!("{cause}\n{fix}\n\n{advice}\n"));
    };

    let mut frame = replay.frame(replay.default_step());
    // Its first paragraph gives the cause again.
    frame.paragraphs.remove(0);
    let picture = text::draw(&frame, width);
    let label = message("mistakes-example");
    Ok(format!("{cause}\n{fix}\n\n{label}\n{input}\n{picture}"))
}

fn save<P: Explained + Judged>(
    context: &Context<P>,
    mistake: &Mistake<P::Variant>,
    path: &Path,
) -> anyhow::Result<Outcome> {
    let file = PictureFile::new(path, None)?;
    let Some(example) = example(context, mistake)? else {
        terminal::warn(&other_editions::<P>(mistake)?.to_string());
        return Ok(Outcome::Negative);
    };
    file.save(&example.replay, None, P::NAME)?;
    Ok(Outcome::Success)
}

/// `None` if the mistake cannot show in the chosen edition.
fn example<P: Explained + Judged>(
    context: &Context<P>,
    mistake: &Mistake<P::Variant>,
) -> anyhow::Result<Option<Example>> {
    let Some(test) = smallest_example::<P>(mistake, context.format())? else { return Ok(None) };
    let variant = first_failing_variant::<P>(mistake, &test.case, context.format())
        .context(message("mistakes-bad-example").with("name", mistake.name))?;
    let replay = Replay::beside::<P>(&test.case, mistake, variant);
    Ok(Some(Example { input: test.input, replay }))
}

/// Says where to look for a mistake that the chosen edition cannot show.
fn other_editions<P: Explained + Judged>(mistake: &Mistake<P::Variant>) -> anyhow::Result<Message> {
    for edition in P::EDITIONS {
        if smallest_example::<P>(mistake, &edition.format)?.is_some() {
            return Ok(message("mistakes-in-other-edition").with("edition", edition.name));
        }
    }
    Ok(message("mistakes-not-in-edition"))
}

#[cfg(test)]
mod tests {
    use super::list;
    use crate::problem::toy::Toy;

    #[test]
    fn a_long_cause_wraps_beside_its_name() {
        let end = "first-is-largest  the first digit is taken\n                  as the largest\n";
        let list = list::<Toy>(42);
        assert!(list.ends_with(end), "{list}");
    }
}
