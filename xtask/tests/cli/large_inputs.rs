use crate::run;

/// 700 by 700 single cells, with `change` in place of cell (600, 11).
fn cells(change: &str, line_end: &str) -> String {
    let mut rows = vec![vec!["15"; 700]; 700];
    rows[599][10] = change;
    rows.iter().fold(format!("700 700{line_end}"), |text, row| text + &row.join(" ") + line_end)
}

#[test]
fn answers_and_errors_are_the_same_on_any_number_of_threads() {
    for (threads, line_end) in [(1, "\n"), (2, "\n"), (2, "\r"), (5, "\r\n")] {
        let castle = |change| run(&format!("castle --threads {threads}"), cells(change, line_end));
        castle("\u{a0}0000000015;").prints("490000\n1\n2\n");
        castle("16").fails(1, &["<stdin>:601:31", "cell (600, 11)", "found 16"]);
        castle("x").fails(1, &["<stdin>:601:31", "found `x`"]);
        castle("13").fails(1, &["<stdin>:601:31", "(599, 11) has a wall to its south"]);
    }
}

#[test]
fn a_million_leading_zeros_change_nothing() {
    run("lights", format!("2 1 1 1 1 {}2", "0".repeat(1_000_000))).prints("2\n");
}

#[cfg(target_os = "linux")]
mod under_a_memory_cap {
    use std::process::Command;

    use crate::{Run, feed};

    fn capped(problem: &str, megabytes: usize, input: &str) -> Run {
        let script = format!("ulimit -v {}; exec \"$0\"", megabytes * 1024);
        feed(Command::new("sh").args(["-c", &script]).arg(xtask::binary(problem)), input.as_bytes())
    }

    #[test]
    fn empty_promises_are_refused() {
        let headers = [
            ("castle", "16385 16385", "16384 16384"),
            ("lights", "16384 268435457", "16384 268435456"),
            ("firestorm", "15 1", "14 10000000"),
        ];
        for (problem, past, full) in headers {
            capped(problem, 256, past).fails(1, &["must be"]);
            capped(problem, 256, &format!("{full}\n3 2 2 2\n")).fails(1, &["the end of the input"]);
            capped(problem, 256, &"7".repeat(20_000_000)).fails(1, &["<stdin>:1:1", "777..."]);
        }
    }

    #[test]
    fn a_huge_barn_with_few_switches_is_solved() {
        capped("lights", 256, "16384 2\n1 1 1 2\n1 2 16384 16384\n").prints("3\n");
    }

    #[test]
    fn running_out_is_an_error_and_no_abort() {
        capped("lights", 64, "16384 0\n").fails(2, &["not enough memory"]);
    }
}
