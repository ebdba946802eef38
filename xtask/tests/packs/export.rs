//! `export`.

use std::collections::BTreeMap;
use std::fs;

use crate::support::{TestDir, editions, hash, problems};

/// The hash of the pack with the default seed. A problem is tested even if it has no row here.
const PINNED_HASHES: [(&str, &str); 7] = [
    ("castle boj", "ab0ceda5707c8873"),
    ("castle usaco", "51534e0df53b0f5a"),
    ("castle ioi", "07381b8aa0e13e9a"),
    ("castle openjudge", "19fb226fb4208d4e"),
    ("lights boj", "1e895ba287709e74"),
    ("lights usaco", "1e895ba287709e74"),
    ("firestorm boj", "831b9d2f4dd9961b"),
];

/// Exports into `pack`, and checks that `audit` has nothing to say.
#[track_caller]
fn export_and_audit(dir: &TestDir, problem: &str, edition: &str, flags: &str) {
    let export = format!("{problem} export pack --edition {edition} {flags}");
    dir.run(&export).assert_says(0, &["60 cases"]);
    let audit = format!("{problem} audit pack --edition {edition}");
    dir.run(&audit).assert_says(0, &["60 cases: nothing"]);
}

/// The hash of the contents and the name of every file in `pack`.
fn pack_hash(dir: &TestDir) -> String {
    let mut everything = String::new();
    for name in dir.list("pack") {
        everything += &dir.read(&format!("pack/{name}"));
        everything += &name;
    }
    hash(&everything)
}

#[test]
fn each_default_pack_passes_its_audit_and_never_changes() {
    let mut hashes = BTreeMap::new();
    for problem in problems() {
        for edition in editions(&problem) {
            let dir = TestDir::new();
            export_and_audit(&dir, &problem, &edition, "");
            hashes.insert(format!("{problem} {edition}"), pack_hash(&dir));
        }
    }
    let found = PINNED_HASHES.map(|(pack, _)| (pack, hashes[pack].as_str()));
    assert_eq!(found, PINNED_HASHES);
}

#[test]
fn a_pack_is_valid_and_in_order_and_its_seed_changes_it() {
    let dir = TestDir::new();
    // A folder that exists will do, if it is empty.
    fs::create_dir(dir.path("pack")).unwrap();
    export_and_audit(&dir, "castle", "boj", "--seed 9");
    dir.run_in_shell("castle validate pack/*.in").assert_says(0, &["60 of 60"]);

    let names = dir.list("pack");
    assert_eq!(names[..2], ["01-sample.in", "01-sample.out"]);
    let mut input_sizes = Vec::new();
    for name in &names[2..] {
        if name.ends_with(".in") {
            input_sizes.push(dir.read(&format!("pack/{name}")).len());
        }
    }
    assert!(input_sizes.is_sorted(), "{input_sizes:?}");

    let default_dir = TestDir::new();
    default_dir.run("castle export pack").assert_success();
    assert_ne!(pack_hash(&dir), pack_hash(&default_dir));
}

#[test]
fn every_seed_gives_a_full_pack() {
    for problem in problems() {
        let edition = &editions(&problem)[0];
        for seed in [1, 2, 3, 4, u64::MAX] {
            export_and_audit(&TestDir::new(), &problem, edition, &format!("--seed {seed}"));
        }
    }
}

#[test]
fn nothing_is_overwritten() {
    let dir = TestDir::new();
    dir.write("pack/.notes", "mine");
    dir.write("file", "mine");
    dir.run("castle export pack").assert_error(2, &["not empty"]);
    dir.run("castle export file").assert_error(2, &["cannot use file"]);
    dir.write("pack.zip", "mine");
    dir.run("castle export pack.zip").assert_error(2, &["pack.zip exists"]);
    assert_eq!(dir.read("pack.zip"), "mine");
    assert_eq!(dir.list("pack"), [".notes"]);
    assert_eq!(dir.read("file"), "mine");
}

#[test]
fn a_failed_export_leaves_nothing() {
    let dir = TestDir::new();
    fs::create_dir(dir.path("mine")).unwrap();
    for arguments in ["pack", "mine --format kattis", "mine/a/b/pack", "a/b/pack.zip"] {
        // Under this limit on a file's size, the small files fit and the large ones do not.
        let outcome = dir.run_in_shell(&format!("ulimit -f 2; castle export {arguments}"));
        outcome.assert_error(2, &["cannot write"]);
        assert_eq!(dir.list("."), ["mine"]);
        assert!(dir.list("mine").is_empty());
    }
}

#[test]
fn an_edition_with_several_answers_is_told_of_its_checker() {
    let outcome = TestDir::new().run("castle export a/b --edition ioi");
    outcome.assert_says(0, &["castle check --edition ioi INPUT OUTPUT"]);
}
