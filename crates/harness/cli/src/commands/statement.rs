//! `statement`: the whole problem, with its sample drawn.

use anstyle::Style;
use gridlab_picture::{Replay, text};
use gridlab_problem::suite::Test;
use gridlab_problem::{AnyCase, Statement};
use gridlab_words::{Message, indented, message};

use crate::context::{Context, Outcome};
use crate::terminal::{self, prose};

const BOLD: Style = Style::new().bold();

pub(super) fn run(context: &Context) -> anyhow::Result<Outcome> {
    let Statement { title, rules, input, output, limits, sample_step, .. } =
        context.task.statement();
    let resources = message("statement-resources")
        .with("seconds", context.task.time_limit().as_secs_f64().to_string())
        .with("megabytes", context.task.memory_limit_mb());
    let streams = match context.task.files() {
        Some([input, output]) => {
            message("statement-files").with("input", input).with("output", output)
        }
        None => message("statement-streams"),
    };

    let edition = message("statement-edition").with("edition", context.task.edition());
    let mut parts = vec![
        format!("{BOLD}{title}{BOLD:#} ({edition})\n"),
        section(message("statement-rules"), &rules.to_string()),
        section(message("statement-input"), &input.to_string()),
        section(message("statement-output"), &output.to_string()),
        section(message("statement-limits"), &format!("{limits}\n- {resources}\n- {streams}")),
    ];
    parts.extend(sample_parts(&context.task.samples()[0], sample_step)?);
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
fn sample_parts(sample: &AnyCase, step: Option<usize>) -> anyhow::Result<[String; 3]> {
    let test = Test::of(sample)?;
    let mut frame = Replay::right(sample).frame(step);
    frame.heading = message("statement-sample-picture").to_string();
    // The output is shown already, and the edition may not ask for every answer.
    frame.answers.clear();
    Ok([
        verbatim(message("statement-sample-input"), &test.input),
        verbatim(message("statement-sample-output"), &test.expected),
        format!("{}\n", text::draw(&frame, terminal::width()).trim_end()),
    ])
}

fn next_steps(context: &Context) -> String {
    let command = |name: &str| context.task.suggested_command(name);
    let steps = [
        (message("next-sample"), command("gen sample")),
        (message("next-run"), command("run") + " main.cpp"),
        (message("next-judge"), command("judge") + " main.cpp"),
        (message("next-hint"), command("hint")),
    ];
    let lines = steps.map(|(what, command)| format!("  {what}\n    {command}\n"));
    verbatim(message("statement-next"), &lines.concat())
}
