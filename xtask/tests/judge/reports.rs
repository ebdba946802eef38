//! What a rejected program's author is told.

use crate::{BARN, Desk, Run, has, program};

fn line_after<'a>(report: &'a Run, title: &str) -> &'a str {
    report.stdout.lines().skip_while(|&line| line != title).nth(1).expect(title)
}

#[test]
fn a_report_names_the_mistake_and_its_commands_work() {
    if has("gcc") {
        let (desk, source) = (Desk::new(), program("castle", "faulty/compares_room_sizes.c"));
        let report = desk.run_with("castle judge", &[source]).says(
            1,
            &[
                "wrong answer on a castle 2 wide and 1 high",
                "input\n  2 1\n  15 15\npicture\n",
                "behaves like rooms-by-size: ",
            ],
        );
        desk.paste(line_after(&report, "see why")).says(0, &["rooms-by-size"]);
        assert_eq!(desk.paste(line_after(&report, "run this input again")).stdout, report.stdout);
    }
}

#[test]
fn a_failure_is_shrunk_the_same_way_on_any_number_of_threads() {
    // It is right unless a switch is in row 3.
    let script =
        format!("tee in | {} && ! sed 1d in | grep -q '^3 '", xtask::binary("lights").display());
    let [one, many] = [1, 4].map(|threads| {
        let line = format!("lights judge --json --threads {threads} -- sh -c");
        Desk::new().run_with(&line, &[&script]).is("runtime-error")
    });
    assert_eq!(one["counterexample"]["input"], "3 1\n3 1 1 1\n");
    assert_eq!(one["counterexample"], many["counterexample"]);
    assert_eq!(one["behaves_like"], serde_json::json!([]));
}

#[test]
fn a_large_input_goes_to_a_new_file() {
    let desk = Desk::new();
    desk.write("castle-failure-1.in", "mine");
    desk.paste("castle gen random | castle judge --input - -- true")
        .says(1, &["2502 numbers, saved as castle-failure-2.in"]);
    assert_eq!(desk.read("castle-failure-1.in"), "mine");
    assert_eq!(desk.read("castle-failure-2.in"), desk.run("castle gen random").stdout);
}

#[test]
fn a_programs_output_cannot_drive_the_terminal() {
    let (desk, script) =
        (Desk::new(), r"printf '\033[2J\302\233'; printf '\033]0;x\007' >&2; exit 1");
    desk.write("barn", BARN).write("a.sh", script);
    for flags in ["", "--json "] {
        let mut judge = desk.command(&format!("lights judge {flags}--input barn -- sh a.sh"));
        let report =
            Run::of(judge.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1")).says(1, &["[2J"]);
        assert!(
            ["\x1b[2J", "\x1b]", "\x07", "\u{9b}"].iter().all(|it| !report.stdout.contains(it))
        );
    }
}

#[test]
fn several_sources_give_one_table_or_a_line_each() {
    if has("gcc") {
        let desk = Desk::new();
        let printing = |answer| format!("#include <stdio.h>\nint main() {{ puts(\"{answer}\"); }}");
        desk.write("barn", BARN)
            .write("민수.c", printing(2))
            .write("b.c", printing(0))
            .write("c.c", "(");
        desk.run("lights judge --input barn 민수.c b.c c.c").says(
            1,
            &[
                "\n민수.c   accepted ",
                "\nb.c      wrong-answer ",
                "2 1 / 1 1 1 2\nc.c      compile-error\n",
                "1 of 3 accepted",
            ],
        );
        assert_eq!(
            desk.run("lights judge --json --input barn c.c 민수.c")
                .says(1, &[])
                .stdout
                .lines()
                .count(),
            2
        );
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_rejection() {
    let desk = Desk::new();
    desk.write("a.in", BARN).write("a.out", "3\n");
    for line in ["lights judge --input a.in -- true", "lights check a.in a.out", "lights audit ."] {
        let (_, closed) = std::io::pipe().unwrap();
        assert_eq!(Run::of(desk.command(line).stdout(closed)).says(1, &[]).stderr, "");
    }
}
