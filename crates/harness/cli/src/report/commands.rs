//! The commands that a report offers, laid out so that they can be pasted.

use console::measure_text_width;
use gridlab_problem::suite::Test;
use gridlab_words::{Message, message, tokens};

use super::parts::{BOLD, Lines, Report, WIDTH};
use super::sketch::Sketch;
use crate::shell::SHELL;

impl Report<'_> {
    pub(super) fn see_why(&self, test: &Test, sketch: &Sketch) -> Lines {
        let mut command = self.task.suggested_command("explain");
        if let Some(name) = sketch.mistake {
            command += &format!(" --mistake {name}");
        }
        if let Some(step) = sketch.step {
            command += &format!(" --step {step}");
        }
        match &self.file {
            Some(file) => section(message("offer-see-why"), vec![format!("{command} {file}")]),
            None => section(message("offer-see-why"), piped(test, vec![command])),
        }
    }

    pub(super) fn run_again(&self, test: &Test) -> Lines {
        let judge = self.task.suggested_command("judge") + self.options;
        let program = self.arguments;
        let lines = match &self.file {
            Some(file) => continued(&format!("{judge} --input {file}"), program),
            None => piped(test, continued(&format!("{judge} --input -"), program)),
        };
        section(message("offer-run-again"), lines)
    }
}

fn section(title: Message, commands: Lines) -> Lines {
    let mut lines = vec![format!("{BOLD}{title}{BOLD:#}")];
    lines.extend(commands.iter().map(|line| format!("  {line}")));
    lines
}

/// Where a command cannot go on over several lines, one line must do however long it is.
fn fits(line: &str) -> bool {
    measure_text_width(line) + 2 <= WIDTH || !SHELL.continues_lines
}

/// Our commands read any layout, so the input can go on one line. A shell reads on after a line
/// that ends in `|` or `\`.
fn piped(test: &Test, command: Lines) -> Lines {
    let numbers: Vec<&str> = tokens(&test.input).collect();
    let echo = format!("echo {}", numbers.join(" "));
    let whole = format!("{echo} | {}", command[0]);
    if command.len() == 1 && fits(&whole) {
        return vec![whole];
    }
    let parts = textwrap::wrap(&echo, WIDTH - 4);
    let last = parts.len() - 1;
    let mut lines = Lines::new();
    for (index, part) in parts.iter().enumerate() {
        lines.push(format!("{part} {}", if index == last { '|' } else { '\\' }));
    }
    lines.extend(command);
    lines
}

fn continued(start: &str, end: &str) -> Lines {
    let whole = format!("{start} {end}");
    if fits(&whole) { vec![whole] } else { vec![format!("{start} \\"), end.to_owned()] }
}
