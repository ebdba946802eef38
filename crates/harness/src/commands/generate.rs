//! `gen [SHAPE]`.

use std::io::{self, BufWriter, Write};

use anyhow::{Context as _, bail, ensure};

use super::context::{Context, Outcome};
use super::terminal;
use crate::messages::message;
use crate::problem::{Draw, Judged, Knob};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The shape to write, or `sample` [default: list the shapes]
    shape: Option<String>,

    /// The same seed gives the same bytes; of several samples, 0 is the first
    #[arg(long, value_name = "N", default_value_t = 0, requires = "shape")]
    seed: u64,

    #[arg(long, value_name = "SIDE", requires = "shape")]
    size: Option<usize>,

    #[arg(long, value_name = "N", requires = "shape")]
    count: Option<usize>,
}

/// Adds the arguments, with `--size` and `--count` described in the problem's own words.
pub(super) fn with_arguments<P: Judged>(command: clap::Command) -> clap::Command {
    let command = <Args as clap::Args>::augment_args(command);
    let help = |knob: &Knob| format!("Set {} [default: {}]", knob.describe(), knob.usual);
    let command = command.mut_arg("size", |size| size.help(help(&P::SIZE)));
    command.mut_arg("count", |count| match &P::COUNT {
        Some(knob) => count.help(help(knob)),
        None => count.hide(true),
    })
}

pub(super) fn run<P: Judged>(context: &Context<P>, args: &Args) -> anyhow::Result<Outcome> {
    let Some(name) = &args.shape else { return list::<P>() };
    let shape = P::SHAPES.iter().find(|shape| shape.name == name);
    let samples = P::samples();
    if shape.is_none() && name == "sample" && !samples.is_empty() {
        ensure!(args.size.is_none() && args.count.is_none(), message("sample-has-no-size"));
        let sample = &samples[(args.seed % samples.len() as u64) as usize];
        P::write(sample, context.format(), &mut io::stdout().lock())?;
        return Ok(Outcome::Success);
    }
    let shape = shape.with_context(|| {
        let names: Vec<&str> = P::SHAPES.iter().map(|shape| shape.name).collect();
        message("no-such-shape").with("name", format!("{name:?}")).with("shapes", names.join(", "))
    })?;
    let size = setting("--size", &P::SIZE, args.size)?;
    let count = match (&P::COUNT, args.count) {
        (Some(knob), count) => setting("--count", knob, count)?,
        (None, None) => 0,
        (None, Some(_)) => bail!("{} has nothing for --count to set; use --size", P::NAME),
    };
    let draft = (shape.make)(&mut Draw::new(args.seed, size, count));
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    P::write_draft(draft, context.format(), &mut out)?;
    out.flush()?;
    Ok(Outcome::Success)
}

fn setting(flag: &str, knob: &Knob, given: Option<usize>) -> anyhow::Result<usize> {
    let value = given.unwrap_or(knob.usual);
    ensure!(knob.allows(value), "{flag} cannot be {value}; it is {}", knob.describe());
    Ok(value)
}

fn list<P: Judged>() -> anyhow::Result<Outcome> {
    let width = P::SHAPES.iter().map(|shape| shape.name.len()).max().unwrap_or(0);
    let lines = P::SHAPES.iter().map(|shape| format!("{:width$}  {}\n", shape.name, shape.about));
    terminal::print(&lines.collect::<String>())?;
    Ok(Outcome::Success)
}
