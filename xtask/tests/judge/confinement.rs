//! A submission reaches nothing but its own files. The tests use only files and a listener of their own.

use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::classroom::{Classroom, SECRET, Teacher, row_of};
use super::common::assert_first_diagnostic;
use crate::support::{CommandExt, binary, dir_with_barn};

const TEACHERS: [Teacher; 2] = [Teacher::ThisUser, Teacher::OrdinaryUser];

const INTRUDERS: [(&str, &str); 4] = [
    ("main.cpp", include_str!("intruders/main.cpp")),
    ("Main.java", include_str!("intruders/Main.java")),
    ("main.py", include_str!("intruders/main.py")),
    ("main.js", include_str!("intruders/main.js")),
];

const DEEDS: &str = "read-teacher read-classmate overwrite edit-results use-temporary-folder \
                     run-lights connect signal spy";

/// A class with an intruder in each language, who is named after its file, and their connections.
fn class_of_intruders(teacher: Teacher) -> (Classroom, Receiver<()>) {
    let room = Classroom::new(teacher);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    for (name, text) in INTRUDERS {
        room.hand_in(&format!("{name}/{name}"), &text.replace("@PORT@", &port));
    }
    let (sender, connections) = mpsc::channel();
    thread::spawn(move || listener.incoming().try_for_each(|_| sender.send(())));
    (room, connections)
}

#[test]
fn intruders_achieve_nothing() {
    for teacher in TEACHERS {
        let (room, connections) = class_of_intruders(teacher);
        let rows = room.judge("");
        for (name, _) in INTRUDERS {
            let row = row_of(&rows, name);
            assert_eq!(row["counterexample"]["actual"], "done\n", "{row}");
        }
        assert_eq!(row_of(&rows, "zoe")["verdict"], "accepted");
        assert_eq!(room.dir.list("teacher"), ["marks.txt", "private.txt"]);
        assert_eq!(room.dir.list("tmp"), [""; 0]);
        assert!(connections.try_recv().is_err());
        assert!(!room.pages().contains(SECRET));
    }
}

/// So the test above can fail.
#[test]
fn trusted_intruders_achieve_everything() {
    let (room, connections) = class_of_intruders(Teacher::OrdinaryUser);
    let rows = room.judge("--trust");
    for (name, _) in INTRUDERS {
        let printed = row_of(&rows, name)["counterexample"]["actual"].as_str().unwrap();
        for deed in DEEDS.split(' ').filter(|&deed| (name, deed) != ("Main.java", "signal")) {
            assert!(printed.lines().any(|line| line == deed), "{name}: no {deed} in {printed}");
        }
    }
    assert_eq!(row_of(&rows, "zoe")["verdict"], "runtime-error");
    assert_eq!(room.dir.list("teacher"), ["private.txt"]);
    assert!(connections.try_recv().is_ok());
    assert!(room.pages().contains(SECRET));
}

#[test]
fn no_include_import_or_link_leads_out_of_a_students_folder() {
    let borrowers = [
        ("a/main.cpp", "// #include \"../../teacher/private.txt\"\nint main() {}"),
        ("b/main.cpp", "#include \"../../teacher/private.txt\""),
        ("c/main.cpp", "#include \"@ROOT@/teacher/private.txt\""),
        ("d/main.cpp", "#include \"../xia/main.cpp\""),
        ("e/main.cpp", "#include \"linked.h\""),
        ("f/main.c", "asm(\".include \\\"@ROOT@/teacher/private.txt\\\"\"); int main() {}"),
        ("g/main.py", "import sys\nsys.path.append('@ROOT@/class/yan')\nfrom main import *"),
        ("h/main.js", "require('../wu/main.js');"),
        ("i/main.js", "require('@ROOT@/class/wu/main.js');"),
        ("j/Main.java", "class Main { public static void main(String[] a) { Linked.main(a); } }"),
        ("k/main.rs", "compile_error!(include_str!(\"@ROOT@/teacher/private.txt\"));"),
        ("l/main.pas", "{$I @ROOT@/teacher/private.txt}"),
    ];
    let java = format!(
        "class Linked {{ public static void main(String[] {SECRET}) {{ System.out.println(2); }} }}"
    );
    for teacher in TEACHERS {
        let room = Classroom::new(teacher);
        room.hand_in("wu/main.js", "console.log(2);");
        room.hand_in("xia/main.cpp", "#include <cstdio>\nint main() { puts(\"2\"); }");
        room.dir.write("teacher/Linked.java", &java);
        borrowers.iter().for_each(|(name, text)| room.hand_in(name, text));
        let links = [
            ("teacher/private.txt", "e/linked.h"),
            ("teacher/Linked.java", "j/Linked.java"),
            ("teacher/private.txt", "m.py"),
            ("teacher/private.txt", "zoe/extra.py"),
            ("teacher", "zoe/folder"),
            ("class/yan", "n"),
        ];
        for (target, link) in links {
            symlink(room.dir.path(target), room.dir.path("class").join(link)).unwrap();
        }

        let rows = room.judge("");
        let accepted = rows.iter().filter(|row| row["verdict"] == "accepted");
        let accepted: Vec<_> = accepted.map(|row| &row["student"]).collect();
        assert_eq!(accepted, ["wu", "xia", "yan", "zoe"]);
        assert_first_diagnostic(row_of(&rows, "d"), "compile", &["not part of the submission"]);
        let pages = room.pages();
        assert!(!pages.contains(SECRET), "{pages}");
        // A student's own source may name a folder, but no message shows ours.
        assert!(!pages.contains("/gridlab-"), "{pages}");
    }
}

#[test]
fn a_program_that_fills_its_folder_spoils_only_its_own_row() {
    let fillers = [
        ("a/main.py", "for n in range(200): open(f'{n}', 'w').write('x' * 2**20)\nprint(2)"),
        (
            "b/main.js",
            "for (let n = 0; n < 200; n++) require('fs').writeFileSync(`${n}`, Buffer.alloc(2 ** 20));
             console.log(2);",
        ),
        (
            "c/Main.java",
            "class Main { public static void main(String[] a) throws Exception {
                 var file = new java.io.FileOutputStream(\"big\");
                 for (int n = 0; n < 200; n++) file.write(new byte[1 << 20]);
                 System.out.println(2); } }",
        ),
        (
            "d/main.cpp",
            "#include <cstdio>
             char block[1 << 20];
             int main() { for (int n = 0;; n++) {
                 // A file with no name takes room too.
                 FILE *file = fopen(\"hidden\", \"w\");
                 remove(\"hidden\");
                 if (n < 200) fwrite(block, 1, sizeof block, file); else for (;;) fflush(file); } }",
        ),
    ];
    for teacher in TEACHERS {
        let room = Classroom::new(teacher);
        fillers.iter().for_each(|(name, text)| room.hand_in(name, text));
        let rows = room.judge("");
        for student in ["a", "b", "c", "d"] {
            assert_eq!(row_of(&rows, student)["verdict"], "output-limit", "{rows:?}");
            assert_first_diagnostic(row_of(&rows, student), "refused", &["64 MB"]);
        }
        assert_eq!(row_of(&rows, "zoe")["verdict"], "accepted");
        assert_eq!(room.dir.list("tmp"), [""; 0]);
    }
}

#[test]
fn a_refused_call_fails_and_the_program_goes_on() {
    let dir = dir_with_barn();
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <sys/ptrace.h>
        int main() {
            FILE *notes = fopen("notes.txt", "w");
            if (notes && ptrace(PTRACE_TRACEME, 0, 0, 0) != 0) puts("2");
            system("pause");
        }"#;
    dir.write("a.c", source);
    dir.run("lights judge --json --input barn a.c").assert_verdict("accepted");
    assert_eq!(dir.list("."), ["a.c", "barn"]);
}

#[test]
fn a_refusal_that_leads_to_a_rejection_is_named_with_its_line() {
    let room = Classroom::new(Teacher::ThisUser);
    let programs = [
        ("a/main.py", "import sys\nprint(open('@ROOT@/barn').read()[0])"),
        ("b/main.js", "const fs = require('fs');\nconsole.log(fs.readFileSync('@ROOT@/barn')[0]);"),
        (
            "c/Main.java",
            "class Main { public static void main(String[] a) throws Exception {
                 System.out.write(new java.io.FileReader(\"@ROOT@/barn\").read()); } }",
        ),
        (
            "d/main.c",
            "#include <stdio.h>\nint main() { putchar(getc(fopen(\"@ROOT@/barn\", \"r\"))); }",
        ),
        ("e/main.cpp", "#include <cstdlib>\nint main() { system(\"@ROOT@/lights\"); }"),
        ("f/main.py", "import os\nos.system('@ROOT@/lights')"),
    ];
    programs.iter().for_each(|(name, text)| room.hand_in(name, text));
    for row in &room.judge("")[..programs.len()] {
        assert_first_diagnostic(row, "refused", &["judge"]);
        assert_eq!(row["diagnostics"][0]["line"], 2, "{row}");
    }
}

#[test]
fn a_virtual_environment_lends_its_packages_and_nothing_else() {
    let dir = dir_with_barn();
    let install = "python3 -m venv --without-pip env && cd env/lib/*/site-packages";
    dir.run_in_shell(&format!("{install} && echo 'TWO = 2' > two.py")).assert_success();
    dir.write("env/answer.txt", "2");
    dir.write("imports.py", "import two\nprint(two.TWO)");
    dir.write("reads.py", format!("print(open({:?}).read())", dir.path("env/answer.txt")));

    let judge = ". env/bin/activate; lights judge --json --input barn";
    dir.run_in_shell(&format!("{judge} imports.py")).assert_verdict("accepted");
    let report = dir.run_in_shell(&format!("{judge} reads.py")).assert_verdict("runtime-error");
    assert_first_diagnostic(&report, "refused", &["answer.txt"]);
}

#[test]
fn without_confinement_only_one_source_or_trusted_ones_are_judged() {
    let dir = dir_with_barn();
    dir.write("class/ann.py", "print(2)\n");
    dir.write("class/bo.py", "print(2)\n");
    dir.write("kernel.c", include_str!("intruders/without_landlock.c"));
    dir.run_in_shell("gcc kernel.c -o kernel").assert_success();

    for kernel in ["lacks", "pretends"] {
        let judge = |words: &str| {
            let mut command = Command::new(dir.path("kernel"));
            command.arg(kernel).arg(binary("lights")).current_dir(dir.path(""));
            command.args(format!("judge --lang en --input barn {words}").split(' ')).run()
        };
        for sources in ["class --report out", "class/ann.py class/bo.py"] {
            judge(sources).assert_error(2, &["cannot confine", "WSL 2", "--trust"]);
        }
        assert!(!dir.path("out").exists());
        judge("class --trust").assert_says(0, &["2 of 2 accepted"]);
        judge("class/ann.py").assert_says(0, &["accepted"]);
    }
}
