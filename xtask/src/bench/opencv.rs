//! Core's `components` example against OpenCV, if Python has it.

use std::process::Command;

use anyhow::{Context, Result};

use super::Bench;
use super::measure::{self, Run};
use super::tables::Table;

/// The densities of random pixels, and random 16-pixel squares.
const MASKS: [&str; 4] = ["0.1", "0.593", "0.9", "squares"];

pub(super) fn components(bench: &Bench<'_>) -> Result<Table> {
    let mut table = Table::new("Mask | OpenCV's best way | OpenCV ms | Ours ms | Ratio");
    let import = || Command::new("python3").args(["-c", "import cv2"]).output();
    for mask in MASKS.into_iter().filter(|mask| bench.wants(&format!("components-{mask}"))) {
        if !import().is_ok_and(|import| import.status.success()) {
            eprintln!("skipped: the components rows need `pip install opencv-python-headless`");
            break;
        }
        eprintln!("measuring components-{mask}");
        let image = tempfile::NamedTempFile::new_in(&bench.folder)?.into_temp_path();
        let mut python = Command::new("python3");
        python.arg(xtask::root().join("xtask/baseline/components.py"));
        python.args([mask, &bench.args.seed.to_string()]).arg(&image);
        let mut example = Command::new(&bench.ours["components"]);
        example.arg(&image).arg("1");

        let (mut theirs, mut ours, mut way) = (Vec::new(), Vec::new(), String::new());
        for _ in 0..bench.args.runs.get() {
            let run = measure::once(&mut python)?;
            let (timing, output) = run.output.split_once('\n').context("no timing from OpenCV")?;
            let (millis, name) = timing.split_once(' ').context("no timing from OpenCV")?;
            way = name.to_owned();
            theirs.push(Run { millis: millis.parse()?, output: output.to_owned(), ..run });
            ours.push(measure::once(&mut example)?);
        }
        let (theirs, ours) = (measure::median(theirs), measure::median(ours));
        measure::same_answers(mask, &ours, &theirs)?;
        let (theirs, ours) = (theirs.millis, ours.millis);
        table.push(&format!("{mask} | {way} | {theirs:.0} | {ours:.1} | {:.1}x", theirs / ours));
    }
    Ok(table)
}
