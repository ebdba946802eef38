//! Core's `components` example against OpenCV, if Python has it.

use std::process::Command;

use anyhow::{Context, Result};

use super::measure::{self, Measurement};
use super::setup::Bench;
use super::table::Table;

/// The densities of random pixels, and random 16-pixel squares.
const MASKS: [&str; 4] = ["0.1", "0.593", "0.9", "squares"];

pub(super) fn components(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Mask | OpenCV's best way | OpenCV ms | Ours ms | Ratio");
    let import = || Command::new("python3").args(["-c", "import cv2"]).output();
    for mask in MASKS.into_iter().filter(|mask| bench.wants(&format!("components-{mask}"))) {
        if !import().is_ok_and(|import| import.status.success()) {
            eprintln!("skipped: the components rows need `pip install opencv-python-headless`");
            break;
        }
        eprintln!("measuring components-{mask}");
        let image = bench.temp_file()?;
        let mut python = Command::new("python3");
        python.arg(xtask::root().join("xtask/baseline/components.py"));
        python.args([mask, &bench.seed.to_string()]).arg(&image);
        let mut example = Command::new(bench.ours("components"));
        example.arg(&image).arg("1");

        let mut theirs = Vec::new();
        let mut ours = Vec::new();
        let mut way = String::new();
        for _ in 0..bench.rounds {
            let script = measure::once(&mut python)?;
            let (timing, output) =
                script.output.split_once('\n').context("no timing from OpenCV")?;
            let (millis, name) = timing.split_once(' ').context("no timing from OpenCV")?;
            way = name.to_owned();
            theirs.push(Measurement {
                millis: millis.parse()?,
                output: output.to_owned(),
                ..script
            });
            ours.push(measure::once(&mut example)?);
        }
        let theirs = measure::median(theirs);
        let ours = measure::median(ours);
        measure::same_answers(mask, &ours, &theirs)?;
        let theirs = theirs.millis;
        let ours = ours.millis;
        table.push(&format!("{mask} | {way} | {theirs:.0} | {ours:.1} | {:.1}x", theirs / ours));
    }
    Ok(table)
}
