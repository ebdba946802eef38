//! The input and the two outputs, as columns that stand side by side.

use gridlab_judge::Counterexample;
use gridlab_problem::suite::{Answer, Test, answers};
use gridlab_words::{Message, clipped, message};

use super::parts::{BOLD, Lines, MAX_NUMBERS_SHOWN, RED, WIDTH};

const MAX_ANSWER_WIDTH: usize = 20;
const MAX_OUTPUT_WIDTH: usize = 32;

/// The input in columns of at most `height` lines, or none if it is too large to show.
pub(super) fn input(test: &Test, height: usize) -> Vec<Lines> {
    if test.numbers > MAX_NUMBERS_SHOWN {
        return Vec::new();
    }
    // A row that is wider than the screen carries on, indented.
    let options = textwrap::Options::new(WIDTH).subsequent_indent("  ");
    let wrapped = test.input.lines().flat_map(|row| textwrap::wrap(row, &options));
    let lines: Lines = wrapped.map(String::from).collect();
    let columns = lines.len().div_ceil(height - 1);
    let mut titles = [message("column-input")].into_iter();
    let column =
        |part: &[String]| titled(titles.next().unwrap_or(message("column-continued")), part);
    lines.chunks(lines.len().div_ceil(columns)).map(column).collect()
}

/// Each answer's name, the expected value and the program's, with the wrong ones marked.
pub(super) fn outputs(failure: &Counterexample, height: usize) -> Vec<Lines> {
    let Counterexample { test, result } = failure;
    let names =
        test.task.answer_names().into_iter().map(|name| test.task.message(name).to_string());
    let mut columns = vec![titled(message("column-answer"), names)];
    columns.push(titled(message("column-expected"), test.expected.lines()));
    let title = message("column-output");
    columns.push(match answers(test, &result.output) {
        _ if result.is_silent() => titled(title, [message("nothing-printed").to_string()]),
        Some(answers) => titled(title, answers.iter().map(marked)),
        None => {
            let lines = result
                .output
                .lines()
                .map(|line| clipped(&line.replace('\t', " "), MAX_OUTPUT_WIDTH));
            let mut column = titled(title, lines.take(height));
            if column.len() > height {
                column.truncate(height - 1);
                column.push("...".into());
            }
            column
        }
    });
    columns
}

fn marked(answer: &Answer) -> String {
    let value = match answer.actual.as_str() {
        "" => message("nothing-printed").to_string(),
        actual => clipped(actual, MAX_ANSWER_WIDTH),
    };
    if answer.is_wrong { format!("{RED}{value} ← {}{RED:#}", message("wrong")) } else { value }
}

fn titled(title: Message, lines: impl IntoIterator<Item = impl Into<String>>) -> Lines {
    let mut column = vec![format!("{BOLD}{title}{BOLD:#}")];
    column.extend(lines.into_iter().map(Into::into));
    column
}
