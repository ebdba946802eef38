//! What is measured. `baseline/workload.cpp` writes the inputs.

use std::fs::File;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempPath;

use super::Bench;

/// A workload's name, and its size and count where they are not the usual ones.
#[derive(Clone, Copy)]
pub(super) struct Workload(pub(super) &'static str, pub(super) &'static [u32]);

/// Each with the least ratio to the baseline that we hold it to.
pub(super) const SPEED: [(Workload, u32); 8] = [
    (Workload("castle-random", &[]), 4),
    (Workload("castle-cells", &[]), 4),
    (Workload("castle-halls", &[]), 8),
    (Workload("lights-chain", &[]), 8),
    (Workload("lights-scatter", &[]), 6),
    (Workload("firestorm-solid", &[]), 25),
    (Workload("firestorm-random", &[]), 12),
    (Workload("firestorm-slush", &[]), 5),
];

pub(super) const JUDGE_SIZES: [Workload; 3] = [
    Workload("castle-random", &[50]),
    Workload("lights-scatter", &[100, 20_000]),
    Workload("firestorm-solid", &[6, 1_000]),
];

/// The second of each pair is ten times the work of the first.
pub(super) const GROWTH: [[Workload; 2]; 3] = [
    [Workload("castle-random", &[2_000]), Workload("castle-random", &[6_325])],
    [
        Workload("lights-scatter", &[1_000, 2_000_000]),
        Workload("lights-scatter", &[3_162, 20_000_000]),
    ],
    [Workload("firestorm-slush", &[10, 40]), Workload("firestorm-slush", &[11, 100])],
];

pub(super) const CAPACITY: [Workload; 4] = [
    Workload("castle-random", &[16_384]),
    Workload("lights-scatter", &[16_384, 1 << 28]),
    Workload("firestorm-random", &[14, 100]),
    Workload("firestorm-random", &[6, 10_000_000]),
];

impl Workload {
    pub(super) fn problem(self) -> &'static str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// As the generator's arguments, without the seed.
    pub(super) fn title(self) -> String {
        self.1.iter().fold(self.0.to_owned(), |title, number| format!("{title} {number}"))
    }

    pub(super) fn generator(self, bench: &Bench<'_>) -> Command {
        let mut command = Command::new(bench.baselines.path("workload"));
        command
            .arg(self.0)
            .arg(bench.args.seed.to_string())
            .args(self.1.iter().map(u32::to_string));
        command
    }

    /// Writes the input to a file that is deleted when it is dropped.
    pub(super) fn write(self, bench: &Bench<'_>) -> Result<TempPath> {
        eprintln!("measuring {}", self.title());
        let path = tempfile::NamedTempFile::new_in(&bench.folder)?.into_temp_path();
        let file = File::create(&path)?;
        let status = self.generator(bench).stdout(file.try_clone()?).status()?;
        ensure!(status.success(), "cannot write {}", self.title());
        // Otherwise the kernel would write it out in the middle of the timing.
        file.sync_all()?;
        Ok(path)
    }
}
