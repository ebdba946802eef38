//! `export --format`, and zip files.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;

use zip::ZipArchive;

use crate::support::TestDir;

/// The text of each file under one of the folders of `dir`, by its path from there.
fn files(dir: &TestDir, folder: &str) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for path in xtask::files_under(&dir.path(folder)).unwrap() {
        let name = path.to_str().unwrap();
        files.insert(name.to_owned(), dir.read(&format!("{folder}/{name}")));
    }
    files
}

#[test]
fn a_kattis_package_has_every_part_and_passes_its_audit() {
    let dir = TestDir::new();
    // A folder that exists will do, if it is empty.
    fs::create_dir(dir.path("pack")).unwrap();
    dir.run("castle export pack --format kattis --edition ioi").assert_says(0, &["licence"]);
    let package = files(&dir, "pack");

    let settings = &package["problem.yaml"];
    for line in ["license: unknown", "validation: custom", "  memory: 128"] {
        assert!(settings.lines().any(|found| found == line), "{settings}");
    }
    assert_eq!(package[".timelimit"], "2\n");
    assert_eq!(dir.list("pack/data/sample"), ["01-sample.ans", "01-sample.in"]);
    assert_eq!(package["data/sample/01-sample.ans"], "5\n9\n4 1 E\n");
    assert_eq!(dir.list("pack/data/secret").len(), 2 * 59);
    assert_eq!(dir.list("pack/output_validators"), ["any_answer"]);
    for file in ["solution.cpp", "Main.java", "solution.py"] {
        let (_, language) = file.split_once('.').unwrap();
        let printed = dir.run(&format!("castle solution {language} --edition ioi"));
        printed.assert_prints(&package[&format!("submissions/accepted/{file}")]);
    }

    // Each language's statement has the sentences that the command prints.
    for language in ["en", "ko"] {
        let printed = dir.run(&format!("castle statement --edition ioi --lang {language}"));
        let first_line = printed.stdout.lines().nth(3).unwrap().trim();
        assert!(first_line.len() > 40, "{printed}");
        assert!(package[&format!("problem_statement/problem.{language}.tex")].contains(first_line));
    }

    dir.write("pack/submissions/accepted/a.out", "not a test");
    dir.run("castle audit pack --edition ioi").assert_prints("60 cases: nothing to report\n");
    dir.write("pack/data/sample/01-sample.ans", "5\n9\n1 1 E\n");
    let outcome = dir.run("castle audit pack --edition ioi");
    outcome.assert_says(1, &["wrong answer: data/sample/01-sample.ans", "one finding"]);
}

#[test]
fn a_numbered_pack_lists_its_cases_and_passes_its_audit() {
    let dir = TestDir::new();
    let outcome = dir.run("castle export pack --format numbered --edition usaco");
    outcome.assert_says(0, &["2 s and 256 MB"]);
    let pack = files(&dir, "pack");
    assert_eq!(pack.len(), 2 * 60 + 1);
    assert_eq!(pack["1.out"], "5\n9\n16\n4 1 E\n");
    for number in 1..=60 {
        assert!(pack.contains_key(&format!("{number}.in")));
        assert!(pack["init.yml"].contains(&format!("{{in: {number}.in, out: {number}.out,")));
    }
    dir.run("castle audit pack --edition usaco").assert_prints("60 cases: nothing to report\n");
}

#[test]
fn a_format_without_a_checker_refuses_an_edition_that_needs_one() {
    let dir = TestDir::new();
    let outcome = dir.run("castle export a/pack --format numbered --edition ioi");
    outcome.assert_error(2, &["checker", "--format kattis"]);
    assert!(dir.list(".").is_empty());
}

#[test]
fn a_zip_file_holds_the_folder_and_has_the_same_bytes_for_everyone() {
    let dir = TestDir::new();
    dir.run("castle export pack --format kattis").assert_success();
    dir.run("castle export a/b/one.zip --format kattis").assert_success();
    dir.run("castle export No-2.ZIP --format kattis --lang ko").assert_says(0, &["a-z and 0-9"]);
    assert_eq!(dir.list("a/b"), ["one.zip"]);
    assert!(fs::read(dir.path("a/b/one.zip")).unwrap() == fs::read(dir.path("No-2.ZIP")).unwrap());

    let mut archive = ZipArchive::new(File::open(dir.path("a/b/one.zip")).unwrap()).unwrap();
    let package = files(&dir, "pack");
    assert_eq!(archive.len(), package.len());
    for (name, text) in &package {
        let file = archive.by_name(name).unwrap();
        assert_eq!(file.last_modified().unwrap().year(), 1980);
        assert_eq!(&io::read_to_string(file).unwrap(), text);
    }
    assert!(package["problem.yaml"].contains("validator_flags: case_sensitive"));
    assert!(!dir.path("pack/output_validators").exists());
    dir.run("castle audit No-2.ZIP").assert_error(2, &["unzip it"]);
}
