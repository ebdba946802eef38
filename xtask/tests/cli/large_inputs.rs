//! Inputs large enough for threads, and for running out of memory.

use crate::support::{CommandExt, command};

/// 700 by 700 single cells, with `change` in place of cell (600, 11).
fn cells(change: &str, line_end: &str) -> String {
    let mut rows = vec![vec!["15"; 700]; 700];
    rows[599][10] = change;
    let mut text = format!("700 700{line_end}");
    for row in rows {
        text += &row.join(" ");
        text += line_end;
    }
    text
}

#[test]
#[ignore = "slow"]
fn answers_and_errors_are_the_same_on_any_number_of_threads() {
    for (threads, line_end) in [(1, "\n"), (2, "\n"), (2, "\r"), (5, "\r\n")] {
        let castle = |change| {
            let input = cells(change, line_end);
            command(&format!("castle --threads {threads}")).run_with_input(input)
        };
        castle("\u{a0}0000000015;").assert_prints("490000\n1\n2\n");
        castle("16").assert_error(1, &["<stdin>:601:31", "cell (600, 11)", "found 16"]);
        castle("x").assert_error(1, &["<stdin>:601:31", "found `x`"]);
        castle("13").assert_error(1, &["<stdin>:601:31", "(599, 11) has a wall to its south"]);
    }
}

#[test]
fn a_million_leading_zeros_change_nothing() {
    let input = format!("2 1 1 1 1 {}2", "0".repeat(1_000_000));
    command("lights").run_with_input(input).assert_prints("2\n");
}

#[cfg(target_os = "linux")]
mod under_a_memory_cap {
    use crate::support::{CommandExt, Outcome, binary, problems};

    fn capped(problem: &str, megabytes: usize, input: &str) -> Outcome {
        let script = format!("ulimit -v {}; exec \"$0\"", megabytes * 1024);
        let mut shell = xtask::clean_command("sh");
        shell.args(["-c", &script]).arg(binary(problem));
        shell.run_with_input(input)
    }

    #[test]
    fn a_header_that_promises_too_much_is_refused() {
        let headers = [
            ("castle", "16385 16385", "16384 16384"),
            ("lights", "16384 268435457", "16384 268435456"),
            ("firestorm", "15 1", "14 10000000"),
        ];
        for (problem, past_capacity, at_capacity) in headers {
            capped(problem, 256, past_capacity).assert_error(1, &["must be"]);
            let cut_short = format!("{at_capacity}\n3 2 2 2\n");
            capped(problem, 256, &cut_short).assert_error(1, &["the end of the input"]);
        }
    }

    #[test]
    fn a_number_with_millions_of_digits_is_refused() {
        let number = "7".repeat(20_000_000);
        for problem in problems() {
            capped(&problem, 256, &number).assert_error(1, &["<stdin>:1:1", "777..."]);
        }
    }

    #[test]
    fn a_huge_barn_with_few_switches_is_solved() {
        capped("lights", 256, "16384 2\n1 1 1 2\n1 2 16384 16384\n").assert_prints("3\n");
    }

    #[test]
    fn running_out_is_an_error_and_no_abort() {
        capped("lights", 64, "16384 0\n").assert_error(2, &["not enough memory"]);
    }
}
