//! `statement`: the whole problem, with its sample drawn.

use anstyle::Style;

use super::context::{Context, Outcome};
use super::{prose, terminal};
use crate::messages::{Message, message};
use crate::picture::{Replay, text};
use crate::problem::{Explained, Judged, Statement, suggested_command};
use crate::suite::Test;
use crate::text::indented;

const BOLD: Style = Style::new().bold();

pub(super) fn run<P: Judged + Explained>(context: &Context<P>) -> anyhow::Result<Outcome> {
    let Some(statement) = P::full_statement(context.format()) else {
        terminal::print(&format!("{}\n", P::statement().trim_end()))?;
        return Ok(Outcome::Success);
    };
    let Statement { title, rules, input, output, limits, sample_step } = statement;
    let resources = message("statement-resources")
        .with("seconds", P::TIME_LIMIT.as_secs_f64().to_string())
        .with("megabytes", P::memory_limit_mb(context.format()));
    let streams = match context.edition.files {
        Some([input, output]) => {
            message("statement-files").with("input", input).with("output", output)
        }
        None => message("statement-streams"),
    };

    let edition = message("statement-edition").with("edition", context.edition.name);
    let mut parts = vec![
        format!("{BOLD}{title}{BOLD:#} ({edition})\n"),
        section(message("statement-rules"), &rules.to_string()),
        section(message("statement-input"), &input.to_string()),
        section(message("statement-output"), &output.to_string()),
        section(message("statement-limits"), &format!("{limits}\n- {resources}\n- {streams}")),
    ];
    if let Some(sample) = P::samples().first() {
        parts.extend(sample_parts(context, sample, sample_step)?);
    }
    parts.push(next_steps(context));
    terminal::print(&parts.join("\n"))?;
    Ok(Outcome::Success)
}

fn section(heading: Message, text: &str) -> String {
    verbatim(heading, &indented(&prose::wrapped(text, 2)))
}

fn verbatim(heading: Message, text: &str) -> String {
    format!("{BOLD}{heading}{BOLD:#}\n{text}")
}

/// The input and the output are not indented, so that they can be copied as they are.
fn sample_parts<P: Judged + Explained>(
    context: &Context<P>,
    sample: &P::Case,
    step: Option<usize>,
) -> anyhow::Result<[String; 3]> {
    let test = Test::<P>::of(sample, context.format())?;
    let mut frame = Replay::right::<P>(sample).frame(step);
    frame.heading = message("statement-sample-picture").to_string();
    // The output is shown already, and the edition may not ask for every answer.
    frame.answers.clear();
    Ok([
        verbatim(message("statement-sample-input"), &test.input),
        verbatim(message("statement-sample-output"), &test.expected),
        format!("{}\n", text::draw(&frame, terminal::width()).trim_end()),
    ])
}

fn next_steps<P: Judged>(context: &Context<P>) -> String {
    let command = |name: &str| suggested_command::<P>(context.edition, name);
    let steps = [
        (message("next-sample"), command("gen sample")),
        (message("next-judge"), command("judge") + " main.cpp"),
        (message("next-hint"), command("hint")),
    ];
    let lines = steps.map(|(what, command)| format!("  {what}\n    {command}\n"));
    verbatim(message("statement-next"), &lines.concat())
}
