//! `export`.

use crate::{Desk, PROBLEMS, hash};

/// Exports into `pack`, checks that `audit` has nothing to say, and gives the hash of it all.
fn export(desk: &Desk, problem: &str, edition: &str, seed: &str) -> String {
    desk.run(&format!("{problem} export pack --edition {edition}{seed}")).says(0, &["60 cases"]);
    desk.run(&format!("{problem} audit pack --edition {edition}")).says(0, &["60 cases: nothing"]);
    let files = desk.list("pack").into_iter().map(|name| desk.read(format!("pack/{name}")) + &name);
    hash(&files.collect::<String>())
}

#[test]
fn each_default_pack_is_pinned_and_passes_its_audit() {
    let pinned = [
        ("castle", "boj", "d7b0dce52adbb3f9"),
        ("castle", "usaco", "5d1b897d663801bb"),
        ("castle", "ioi", "a4642492b22f6e4d"),
        ("castle", "openjudge", "703eee6d5386a77e"),
        ("lights", "boj", "2aedf6669d02d232"),
        ("lights", "usaco", "2aedf6669d02d232"),
        ("firestorm", "boj", "86ca4c65d7244a06"),
    ];
    let hashes = pinned.map(|(problem, edition, _)| export(&Desk::new(), problem, edition, ""));
    assert_eq!(hashes, pinned.map(|it| it.2));
}

#[test]
fn a_pack_is_valid_and_in_order_and_its_seed_changes_it() {
    let (desk, other) = (Desk::new(), Desk::new());
    // A folder that exists will do, if it is empty.
    std::fs::create_dir(desk.path("pack")).unwrap();
    assert_ne!(export(&desk, "castle", "boj", " --seed 9"), export(&other, "castle", "boj", ""));
    desk.paste("castle validate pack/*.in").says(0, &["60 of 60"]);
    let names = desk.list("pack");
    assert_eq!(names[..2], ["01-sample.in", "01-sample.out"]);
    assert!(
        names[2..].iter().step_by(2).map(|it| desk.read(format!("pack/{it}")).len()).is_sorted()
    );
}

#[test]
#[ignore = "slow: exports and audits 30 packs"]
fn every_seed_gives_a_full_pack() {
    for problem in PROBLEMS {
        for seed in (1..10).chain([u64::MAX]) {
            export(&Desk::new(), problem, "boj", &format!(" --seed {seed}"));
        }
    }
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::new();
    desk.write("pack/.notes", "mine").write("file", "mine");
    desk.run("castle export pack").says(2, &["not empty"]);
    desk.run("castle export file").says(2, &["cannot use file"]);
    assert_eq!(desk.list("pack"), [".notes"]);
    assert_eq!(desk.read("file"), "mine");
}

#[test]
fn a_failed_export_leaves_nothing() {
    let desk = Desk::new();
    // The small files fit, and the large ones do not.
    desk.paste("ulimit -f 2; castle export pack").says(2, &["cannot write pack"]);
    assert!(desk.list(".").is_empty());
}

#[test]
fn an_edition_with_several_answers_is_told_of_its_checker() {
    let desk = Desk::new();
    desk.run("castle export a/b --edition ioi")
        .says(0, &["castle check --edition ioi INPUT OUTPUT"]);
}
