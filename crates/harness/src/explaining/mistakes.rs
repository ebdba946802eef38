//! `mistakes`: the table of known mistakes, or one of them with its example drawn.

use anyhow::{Context as _, anyhow};
use gridlab_core::scan::Scanner;

use super::runs::Runs;
use super::sheet::wrap;
use super::{Explained, Mistake, text};
use crate::commands::{Context, Outcome};
use crate::judging::Judged;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The mistake to show [default: list them all]
    name: Option<String>,
}

pub(super) fn run<P: Explained + Judged>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    terminal::print(&match &args.name {
        Some(name) => show(context, find::<P>(name)?)?,
        None => list::<P>(),
    })?;
    Ok(Outcome::Success)
}

pub(super) fn find<P: Explained>(name: &str) -> anyhow::Result<&'static Mistake<P::Variant>> {
    P::MISTAKES.iter().find(|mistake| mistake.name == name).ok_or_else(|| {
        let known: Vec<_> = P::MISTAKES.iter().map(|mistake| mistake.name).collect();
        anyhow!("no mistake is named `{}`; there are {}", terminal::escape(name), known.join(", "))
    })
}

fn list<P: Explained>() -> String {
    let width = P::MISTAKES.iter().map(|mistake| mistake.name.len()).max().unwrap_or(0);
    P::MISTAKES.iter().map(|it| format!("{:width$}  {}\n", it.name, it.cause)).collect()
}

fn show<P: Explained + Judged>(
    context: &Context<P>,
    mistake: &Mistake<P::Variant>,
) -> anyhow::Result<String> {
    let Mistake { name, cause, fix, example, .. } = mistake;
    let default = &P::EDITIONS[0].format;
    let case =
        P::case(&P::read(&mut Scanner::strict(example.as_bytes(), &context.engine), default)?);
    let runs = Runs::beside::<P>(&case, mistake, default)
        .with_context(|| format!("the example of {name} does not show it"))?;
    let mut input = Vec::new();
    P::write(&case, &context.edition.format, &mut input)?;

    let width = text::terminal_width();
    let [cause, fix] = [format!("{name}: {cause}."), format!("Fix: {fix}")]
        .map(|sentence| wrap(&sentence, width).join("\n"));
    let mut sheet = runs.sheet(runs.telling_step());
    // Its first paragraph gives the cause again.
    sheet.paragraphs.remove(0);
    let (input, picture) = (String::from_utf8_lossy(&input), text::draw(&sheet, width));
    Ok(format!("{cause}\n{fix}\n\nSmallest example:\n{input}\n{picture}"))
}
