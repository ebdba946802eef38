//! `mistakes`: the table of known mistakes, or one of them with its example drawn.

use anyhow::Context as _;

use super::context::{Context, Outcome};
use super::terminal;
use crate::picture::{Replay, text, wrap};
use crate::problem::{Explained, Judged, Mistake};
use crate::suite::{first_failing_variant, smallest_example};
use crate::text::escape;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The mistake to show [default: list them all]
    name: Option<String>,
}

pub(super) fn run<P: Explained + Judged>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let text = match &args.name {
        Some(name) => show(context, find::<P>(name)?)?,
        None => list::<P>(),
    };
    terminal::print(&text)?;
    Ok(Outcome::Success)
}

pub(super) fn find<P: Explained>(name: &str) -> anyhow::Result<&'static Mistake<P::Variant>> {
    P::MISTAKES.iter().find(|mistake| mistake.name == name).with_context(|| {
        let known: Vec<&str> = P::MISTAKES.iter().map(|mistake| mistake.name).collect();
        format!("no mistake is named `{}`; there are {}", escape(name), known.join(", "))
    })
}

fn list<P: Explained>() -> String {
    let width = P::MISTAKES.iter().map(|mistake| mistake.name.len()).max().unwrap_or(0);
    let line = |mistake: &Mistake<P::Variant>| {
        format!("{:width$}  {}\n", mistake.name, P::messages().message(mistake.cause))
    };
    P::MISTAKES.iter().map(line).collect()
}

fn show<P: Explained + Judged>(
    context: &Context<P>,
    mistake: &Mistake<P::Variant>,
) -> anyhow::Result<String> {
    let width = terminal::width();
    let cause =
        wrap(&format!("{}: {}.", mistake.name, P::messages().message(mistake.cause)), width)
            .join("\n");
    let fix = wrap(&format!("Fix: {}", P::messages().message(mistake.fix)), width).join("\n");
    let Some(example) = smallest_example::<P>(mistake, context.format())? else {
        return Ok(format!("{cause}\n{fix}\n\n{}", other_editions::<P>(mistake)?));
    };

    let variant = first_failing_variant::<P>(mistake, &example.case, context.format());
    let replay = Replay::beside::<P>(&example.case, mistake, variant.context("no variant fails")?);
    let mut frame = replay.frame(replay.default_step());
    // Its first paragraph gives the cause again.
    frame.paragraphs.remove(0);
    let picture = text::draw(&frame, width);
    Ok(format!("{cause}\n{fix}\n\nSmallest example:\n{}\n{picture}", example.input))
}

/// Says where to look for a mistake that the chosen edition cannot show.
fn other_editions<P: Explained + Judged>(mistake: &Mistake<P::Variant>) -> anyhow::Result<String> {
    let mut text = "It cannot show in this edition".to_owned();
    for edition in P::EDITIONS {
        if smallest_example::<P>(mistake, &edition.format)?.is_some() {
            text += &format!("; for an example, use --edition {}", edition.name);
            break;
        }
    }
    Ok(text + "\n")
}
