//! `gen [SHAPE]`.

use std::io::{self, BufWriter, Write};

use anyhow::{Context as _, bail, ensure};
use gridlab_problem::{AnyShape, Draw, Knob, Task};
use gridlab_words::message;

use crate::context::{Context, Outcome};
use crate::help::describe_knob;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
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
pub(crate) fn with_arguments(task: &dyn Task, command: clap::Command) -> clap::Command {
    // The other commands put their arguments off until they are chosen.
    let command = <Args as clap::Args>::augment_args(command).defer(|command| command);
    let help = |knob: &Knob| format!("Set {} [default: {}]", knob.describe(), knob.usual);
    let command = command.mut_arg("size", |size| size.help(help(&task.size())));
    command.mut_arg("count", |count| match &task.count() {
        Some(knob) => count.help(help(knob)),
        None => count.hide(true),
    })
}

pub(super) fn run(context: &Context, args: &Args) -> anyhow::Result<Outcome> {
    let shapes = context.task.shapes();
    let Some(name) = &args.shape else { return list(&shapes) };
    let shape = shapes.iter().find(|shape| shape.name == name);
    let samples = context.task.samples();
    if shape.is_none() && name == "sample" {
        ensure!(args.size.is_none() && args.count.is_none(), message("sample-has-no-size"));
        let sample = &samples[(args.seed % samples.len() as u64) as usize];
        sample.write(&mut io::stdout().lock())?;
        return Ok(Outcome::Success);
    }
    let shape = shape.with_context(|| {
        let names: Vec<&str> = shapes.iter().map(|shape| shape.name).collect();
        message("no-such-shape").with("name", format!("{name:?}")).with("shapes", names.join(", "))
    })?;
    let size = setting(context, "size", &context.task.size(), args.size)?;
    let count = match (&context.task.count(), args.count) {
        (Some(knob), count) => setting(context, "count", knob, count)?,
        (None, None) => 0,
        (None, Some(_)) => bail!(message("has-no-count").with("problem", context.task.name())),
    };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    (shape.write)(&mut Draw::new(args.seed, size, count), &mut out)?;
    out.flush()?;
    Ok(Outcome::Success)
}

fn setting(
    context: &Context,
    name: &str,
    knob: &Knob,
    given: Option<usize>,
) -> anyhow::Result<usize> {
    let value = given.unwrap_or(knob.usual);
    let refusal =
        || message("setting-out-of-range").with("name", name).with("value", value.to_string());
    ensure!(knob.allows(value), refusal().with("meaning", describe_knob(context.task, name, knob)));
    Ok(value)
}

fn list(shapes: &[AnyShape]) -> anyhow::Result<Outcome> {
    let width = shapes.iter().map(|shape| shape.name.len()).max().unwrap_or(0);
    let lines = shapes.iter().map(|shape| format!("{:width$}  {}\n", shape.name, shape.about));
    terminal::print(&lines.collect::<String>())?;
    Ok(Outcome::Success)
}
