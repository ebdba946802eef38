//! The cache folder: counterexamples, and precompiled headers.

use std::fs;

use super::common::changed;
use crate::support::{BARN, CommandExt, TestDir, dir_with_barn, names_in};

#[test]
fn a_counterexample_is_saved_drawn_run_and_tried_first() {
    let dir = TestDir::new();
    let save =
        |end: &str| dir.write("a.py", changed("lights", "correct/plain.py", &[["len(lit)", end]]));
    dir.run("lights explain --failed").assert_error(2, &["no counterexample", "lights judge"]);
    save("len(visited)");
    let report = dir.run("lights judge --json a.py").assert_verdict("wrong-answer");
    let saved = report["counterexample"]["saved"].as_str().unwrap();
    assert!(saved.starts_with(dir.cache("gridlab").to_str().unwrap()), "{saved}");
    assert_eq!(report["counterexample"]["input"], dir.read(saved));
    assert_eq!(dir.list("."), ["a.py"]);
    dir.run(&format!("lights validate {saved}")).assert_success();
    dir.run("lights explain --failed")
        .assert_prints(&dir.run(&format!("lights explain {saved}")).stdout);
    dir.run("lights run a.py --failed").assert_says(1, &[saved, "1 ← wrong"]);

    // This program is wrong on one input, which the judge would never think of.
    let rare = "77 1\n1 1 53 29\n";
    fs::write(saved, rare).unwrap();
    save("len(lit) + ((53, 29) in lit and n == 77 and m == 1)");
    let report = dir.run("lights judge --json a.py").assert_verdict("wrong-answer");
    assert_eq!(report["counterexample"]["input"], rare);
    assert_eq!(report["last_counterexample_passes"], false);

    save("len(lit) + (n == 2)");
    dir.run("lights judge a.py").assert_says(1, &["The last counterexample now passes."]);
    fs::write(saved, "no input").unwrap();
    let report = dir.run("lights judge --json a.py").assert_verdict("wrong-answer");
    assert_eq!(report["last_counterexample_passes"], false);
}

#[test]
fn each_program_has_its_own_counterexample() {
    let dir = TestDir::new();
    for (name, input) in [("a.py", BARN), ("b.py", "3 1\n1 1 1 2\n")] {
        dir.write(name, "raise ValueError");
        dir.command(&format!("lights judge --input - {name}")).run_with_input(input);
    }
    dir.run("lights explain --failed --step 0").assert_says(0, &["3 by 3"]);
    dir.run("lights run ./a.py --failed").assert_says(1, &["a barn 2 by 2"]);
    dir.run("lights explain --failed --step 0").assert_says(0, &["2 by 2"]);
}

#[test]
fn the_cache_stays_small_and_a_class_does_not_use_it() {
    let dir = dir_with_barn();
    dir.write("class/kim.py", "raise ValueError");
    let report = dir.run("lights judge --json --input barn class").assert_verdict("runtime-error");
    assert!(report["counterexample"]["saved"].is_null());
    assert!(names_in(&dir.cache("")).is_empty());

    for number in 0..25 {
        dir.write(dir.cache(&format!("gridlab/lights/{number}.in")).to_str().unwrap(), BARN);
    }
    let report = dir.run("lights judge --json --input barn -- false").json();
    assert_eq!(names_in(&dir.cache("gridlab/lights")).len(), 20);
    assert_eq!(dir.read(report["counterexample"]["saved"].as_str().unwrap()), BARN);
}

#[test]
fn a_cache_that_cannot_be_written_loses_nothing() {
    let dir = dir_with_barn();
    let temporary = TestDir::new();
    fs::write(dir.cache("gridlab"), "mine").unwrap();
    let mut judge = dir.command("lights judge --json --input barn -- false");
    let report = judge.env("TMPDIR", temporary.path("")).run().json();
    assert_eq!(dir.read(report["counterexample"]["saved"].as_str().unwrap()), BARN);
    assert_eq!(temporary.list(".").len(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_precompiled_header_is_used_and_changes_no_verdict() {
    let dir = dir_with_barn();
    let run = |value: &str| {
        let include = "#include <bits/stdc++.h>\n";
        let main =
            format!("int main() {{\n  std::vector<int> a(2, 2);\n  std::cout << {value};\n}}");
        dir.write("a.cpp", format!("{include}{include}{main}"));
        dir.run("lights judge --json --input barn a.cpp")
    };
    run("a[0]").assert_verdict("accepted");
    let [compiler] = &names_in(&dir.cache("gridlab/headers"))[..] else { panic!("one is kept") };
    let folder = dir.cache("gridlab/headers").join(compiler);

    // The second `#include` reads the plain header beside the precompiled one.
    for build in ["usual", "checked"] {
        assert!(folder.join(build).join("bits/stdc++.h.gch").is_file());
        fs::write(folder.join(build).join("bits/stdc++.h"), "#define IS_CACHED 2").unwrap();
    }
    let report = run("IS_CACHED + 0 * a[2]").assert_verdict("accepted");
    assert_eq!(report["diagnostics"][0]["line"], 5, "{report}");

    for build in ["usual", "checked"] {
        let header =
            fs::File::options().write(true).open(folder.join(build).join("bits/stdc++.h.gch"));
        header.unwrap().set_len(1 << 20).unwrap();
    }
    run("a[0]").assert_verdict("accepted");
}
