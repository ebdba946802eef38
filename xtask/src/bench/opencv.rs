//! Core's components against OpenCV, imageproc and kornia-rs, each on one thread.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempPath;

use super::measure::{self, Measurement, same_answers};
use super::setup::Bench;
use super::table::Table;

/// The densities of random pixels, and random 16-pixel squares.
const MASKS: [&str; 4] = ["0.1", "0.593", "0.9", "squares"];

const COUNT_FLOOR: f64 = 3.0;
const LABELS_FLOOR: f64 = 1.5;
const KORNIA_FLOOR: f64 = 1.0;

/// A mask, and how many neighbours a pixel has.
struct Case {
    mask: &'static str,
    neighbours: &'static str,
}

/// The count and the largest size. Ours is a whole process, and OpenCV has the image in memory.
pub(super) fn components(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Mask | Neighbours | OpenCV ms | Ours ms | Ratio | Floor");
    for Case { mask, neighbours } in wanted_cases(bench, "components") {
        let row = format!("components-{mask}-{neighbours}");
        eprintln!("measuring {row}");
        let image = write_mask(bench, mask)?;
        let mut example = Command::new(bench.ours("components"));
        if neighbours == "8" {
            example.arg("--diagonal");
        }
        example.arg(&image).arg("1");

        let mut theirs = Vec::new();
        let mut ours = Vec::new();
        for _ in 0..bench.rounds {
            theirs.push(timed_inside(script(), "count", neighbours, &image)?);
            ours.push(measure::once(&mut example)?);
        }
        let [theirs, ours] = [theirs, ours].map(measure::median);
        same_answers(&row, &ours, &theirs)?;
        let speed = table.check_floor(&row, theirs.millis / ours.millis, COUNT_FLOOR);
        let times = format!("{:.0} | {:.1}", theirs.millis, ours.millis);
        table.push(&format!("{mask} | {neighbours} | {times} | {speed}"));
    }
    Ok(table)
}

/// A label for every pixel. Each library starts from the image in memory, a byte a pixel.
pub(super) fn labels(bench: &Bench) -> Result<Table> {
    let mut table = Table::new(
        "Labels | Neighbours | imageproc ms | kornia-rs ms | OpenCV ms | Ours ms | \
         To OpenCV | Floor | To kornia-rs | Floor",
    );
    let cases = wanted_cases(bench, "labels");
    if cases.is_empty() {
        return Ok(table);
    }
    let manifest = xtask::root().join("xtask/baseline/labels/Cargo.toml");
    let manifest = format!("--manifest-path={}", manifest.display());
    let target = format!("--target-dir={}", bench.folder.join("labels").display());
    let programs = xtask::build(&["--release", &manifest, &target])?;
    let rust = || Command::new(&programs["labels"]);
    let has_kornia = has_module("kornia_rs", "kornia-rs");

    for Case { mask, neighbours } in cases {
        let row = format!("labels-{mask}-{neighbours}");
        eprintln!("measuring {row}");
        let image = write_mask(bench, mask)?;
        let time = |program, library| timed_inside(program, library, neighbours, &image);
        let mut results: [Vec<Measurement>; 3] = Default::default();
        let mut kornia = Vec::new();
        for _ in 0..bench.rounds {
            results[0].push(time(rust(), "imageproc")?);
            results[1].push(time(script(), "opencv")?);
            results[2].push(time(rust(), "ours")?);
            if has_kornia {
                kornia.push(time(script(), "kornia")?);
            }
        }
        let [imageproc, opencv, ours] = results.map(measure::median);
        same_answers(&row, &ours, &opencv)?;
        same_answers(&row, &ours, &imageproc)?;
        let mut kornia_cell = "-".to_owned();
        let mut kornia_speed = "- | -".to_owned();
        if has_kornia {
            let kornia = measure::median(kornia);
            same_answers(&row, &ours, &kornia)?;
            kornia_cell = format!("{:.0}", kornia.millis);
            let row = format!("{row} against kornia-rs");
            kornia_speed = table.check_floor(&row, kornia.millis / ours.millis, KORNIA_FLOOR);
        }
        let speed = table.check_floor(&row, opencv.millis / ours.millis, LABELS_FLOOR);
        table.push(&format!(
            "{mask} | {neighbours} | {:.0} | {kornia_cell} | {:.0} | {:.1} | {speed} | {kornia_speed}",
            imageproc.millis, opencv.millis, ours.millis
        ));
    }
    Ok(table)
}

/// The cases of `group` that the filter lets run, or none if Python has no OpenCV.
fn wanted_cases(bench: &Bench, group: &str) -> Vec<Case> {
    let mut cases = Vec::new();
    for neighbours in ["4", "8"] {
        for mask in MASKS {
            if bench.wants(&format!("{group}-{mask}-{neighbours}")) {
                cases.push(Case { mask, neighbours });
            }
        }
    }
    if !cases.is_empty() && !has_module("cv2", "opencv-python-headless") {
        cases.clear();
    }
    cases
}

/// Whether Python has `module`. If not, it says which package is missing.
fn has_module(module: &str, package: &str) -> bool {
    let import = Command::new("python3").args(["-c", &format!("import {module}")]).output();
    let has_it = import.is_ok_and(|import| import.status.success());
    if !has_it {
        eprintln!("skipped: some figures need `pip install {package}`");
    }
    has_it
}

fn script() -> Command {
    let mut python = Command::new("python3");
    python.arg(xtask::root().join("xtask/baseline/components.py"));
    python
}

fn write_mask(bench: &Bench, mask: &str) -> Result<TempPath> {
    bench.save_output(script().args(["mask", mask, &bench.seed.to_string()]))
}

/// Runs a program that times itself, and prints its milliseconds on a line before its answer.
fn timed_inside(
    mut program: Command,
    task: &str,
    neighbours: &str,
    image: &Path,
) -> Result<Measurement> {
    let whole = measure::once(program.args([task, neighbours]).arg(image))?;
    let (millis, answer) = whole.output.split_once('\n').context("the program printed no time")?;
    Ok(Measurement { millis: millis.parse()?, output: answer.to_owned(), ..whole })
}
