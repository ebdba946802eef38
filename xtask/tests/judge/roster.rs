//! Everything that is handed in gets a row, or is named with the reason.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::common::{spreadsheet, starts};
use crate::support::dir_with_barn;

/// Both are judged on the one input `barn`.
const RIGHT: &[u8] = b"print(2)\n";
const WRONG: &[u8] = b"print(3)\n";

const JUDGE: &str = "lights judge --input barn --report out";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A zip file with one name in exactly these bytes, and nothing to say that they are UTF-8.
fn zip_with_raw_name(name: &[u8], bytes: &[u8]) -> Vec<u8> {
    let stand_in = "#".repeat(name.len());
    let mut archive = zip(&[(&stand_in, bytes)]);
    while let Some(at) = archive.windows(name.len()).position(|part| part == stand_in.as_bytes()) {
        archive[at..at + name.len()].copy_from_slice(name);
    }
    archive
}

#[test]
fn every_entry_at_the_top_has_a_row() {
    let dir = dir_with_barn();
    dir.write("class/.kim/a.py", RIGHT);
    dir.write("class/cho/homework.pdf", "%PDF");
    dir.write("class/han.ipynb", "{}");
    dir.write("class/jung.cpp.txt", "int main() {}");
    dir.write("class/park.zip", zip(&[("work/a.py", RIGHT), ("__MACOSX/work/._a.py", b"")]));
    dir.write("class/venv/a.py", RIGHT);
    dir.write("class/env/pyvenv.cfg", "");

    let outcome = dir.run(&format!("{JUDGE} class"));
    outcome.assert_says(2, &["rename it to jung.cpp", "env has no row: a tool has made it"]);
    let rows = [
        ".kim a.py accepted",
        "cho homework.pdf not-judged",
        "han han.ipynb not-judged",
        "jung jung.cpp.txt not-judged",
        "park park.zip/work/a.py accepted",
        "venv a.py accepted",
    ];
    assert_eq!(starts(&dir, 3), rows);
    assert!(dir.read("out/index.html").contains("env has no row"));
}

#[test]
fn moodles_zip_file_is_a_class_and_each_students_best_row_counts() {
    let dir = dir_with_barn();
    let windows = zip(&[(r"src\main.py", b"import two"), (r"src\two.py", RIGHT)]);
    let files = [
        ("Ann_1_assignsubmission_file_/a.py", WRONG),
        ("Ann_1_assignsubmission_file_/b.py", RIGHT),
        ("Ann_1_assignsubmission_file_/c.py", RIGHT),
        ("Bo_2_assignsubmission_file_/work.zip", &windows),
        ("Cy_3_assignsubmission_file_a.py", b"print(("),
        ("Cy_3_assignsubmission_file_b.py", WRONG),
        ("Di_4_assignsubmission_file_/mac.zip", &zip_with_raw_name("풀이.py".as_bytes(), RIGHT)),
    ];
    dir.write("class.zip", zip(&files));

    dir.run(&format!("{JUDGE} class.zip")).assert_says(1, &["4 of 7 accepted"]);
    let mut rows = spreadsheet(&dir);
    rows.retain(|row| row[9] == "yes");
    let counted: Vec<String> = rows.iter().map(|row| row[..2].join(" ")).collect();
    assert_eq!(
        counted,
        ["Ann_1 b.py", "Bo_2 work.zip/src/main.py", "Cy_3 b.py", "Di_4 mac.zip/풀이.py"]
    );
    assert_eq!(dir.list("."), ["barn", "class.zip", "out"]);
}

#[test]
fn a_zip_file_that_breaks_a_limit_spoils_only_its_own_row() {
    let dir = dir_with_barn();
    let mut nested = zip(&[("a.py", RIGHT)]);
    for _ in 0..3 {
        nested = zip(&[("inner.zip", &nested)]);
    }
    let names: Vec<String> = (0..=2000).map(|number| number.to_string()).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), RIGHT)).collect();
    let outside = dir.path("escaped.py").display().to_string();
    let climbing = format!("{}{outside}", "../".repeat(9));
    let archives = [
        (zip(&[("a.py", &vec![b' '; 33 << 20])]), "more than 32 MB"),
        (zip(&many), "more than 2000 files"),
        (nested, "inside 3 other zip files"),
        (zip(&[(&climbing, RIGHT)]), "leads out of its folder"),
        (b"PK cut short".to_vec(), "cannot unpack 4.zip"),
    ];
    for (number, (archive, _)) in archives.iter().enumerate() {
        dir.write(&format!("class/{number}.zip"), archive);
    }
    dir.write("class/absolute.zip", zip_with_raw_name(outside.as_bytes(), RIGHT));
    // The name 김, as a Korean Windows stores it.
    dir.write("class/windows.zip", zip_with_raw_name(b"\xb1\xe8.py", RIGHT));

    dir.run(&format!("{JUDGE} class")).assert_says(2, &[]);
    let rows = spreadsheet(&dir);
    for (row, (_, reason)) in rows.iter().zip(&archives) {
        assert!(row[2] == "not-judged" && row[7].contains(reason), "{row:?}");
    }
    assert_eq!(rows[6][2], "accepted");
    assert_eq!(dir.list("."), ["barn", "class", "out"]);
}

#[test]
fn java_in_several_files_is_one_program() {
    let dir = dir_with_barn();
    let main = "public class Main {
        public static void main(String[] words) { System.out.println(new Room().lit); } }";
    let room = "public class Room { public int lit = 2; }";
    for folder in ["class", "class/ann"] {
        dir.write(&format!("{folder}/Main.java"), main);
        dir.write(&format!("{folder}/Room.java"), room);
    }
    dir.write("class/bo/src/app/Main.java", format!("package app; import model.*; {main}"));
    dir.write("class/bo/src/model/Room.java", format!("package model; {room}"));

    dir.run(&format!("{JUDGE} class")).assert_says(0, &["Room.java has no row"]);
    assert_eq!(starts(&dir, 2), ["Main Main.java", "ann Main.java", "bo src/app/Main.java"]);
    dir.run("lights judge --input barn class/ann/Main.java").assert_says(0, &["accepted"]);
}
