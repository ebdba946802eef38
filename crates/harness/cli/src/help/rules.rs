//! The end of `--help`: the problem's own statement, and a very short example.

use gridlab_core::Engine;
use gridlab_core::scan::Scanner;
use gridlab_problem::{Statement, Task};
use gridlab_words::{Message, indented, message};

use crate::shell::SHELL;
use crate::terminal::prose::wrapped;

pub(super) fn rules(task: &'static dyn Task) -> String {
    let Statement { rules, input, output, limits, capacity, example, .. } = task.statement();
    let section =
        |heading: Message, text: String| format!("{heading}:\n{}\n", indented(&wrapped(&text, 2)));

    let mut scanner = Scanner::new(example.as_bytes(), &Engine::default());
    let answer = task.read_and_solve(&mut scanner).expect("the example is valid").output;
    let typed = format!("$ printf '{}' | {}\n", example.replace('\n', r"\n"), task.name());
    [
        section(message("statement-rules"), rules.to_string()),
        section(message("statement-input"), input.to_string()),
        section(message("statement-output"), output.to_string()),
        section(message("statement-limits"), format!("{limits}\n\n{capacity}")),
        format!(
            "{}:\n{}",
            message("statement-example"),
            indented(&((SHELL.adapt_example)(typed) + &answer))
        ),
    ]
    .concat()
}
