//! What is measured. `baseline/workload.cpp` writes the inputs.

use std::process::Command;

use anyhow::Result;
use tempfile::TempPath;

use super::setup::Bench;

#[derive(Clone, Copy)]
pub(super) struct Workload {
    pub(super) name: &'static str,
    /// Its size and count, where they are not the usual ones.
    numbers: &'static [u32],
}

/// Each with the least ratio to the baseline that we hold it to.
pub(super) const SPEED: [(Workload, f64); 8] = [
    (Workload::new("castle-random", &[]), 4.0),
    (Workload::new("castle-cells", &[]), 4.0),
    (Workload::new("castle-halls", &[]), 8.0),
    (Workload::new("lights-chain", &[]), 8.0),
    (Workload::new("lights-scatter", &[]), 6.0),
    (Workload::new("firestorm-solid", &[]), 25.0),
    (Workload::new("firestorm-random", &[]), 12.0),
    (Workload::new("firestorm-slush", &[]), 5.0),
];

/// Storms from side 2,048 up, on which a second thread must pay.
pub(super) const THREADS: [Workload; 3] = [
    Workload::new("firestorm-slush", &[11, 100]),
    Workload::new("firestorm-random", &[11, 250]),
    Workload::new("firestorm-random", &[12, 250]),
];

/// Castles that are longer than `gen` makes them: the long side, and the percentage of open sides.
pub(super) const THIN_CASTLES: [Workload; 8] = [
    Workload::new("castle-row", &[8_000_000, 50]),
    Workload::new("castle-two-rows", &[4_000_000, 0]),
    Workload::new("castle-two-rows", &[4_000_000, 50]),
    Workload::new("castle-two-rows", &[4_000_000, 100]),
    Workload::new("castle-column", &[8_000_000, 0]),
    Workload::new("castle-column", &[8_000_000, 50]),
    Workload::new("castle-column", &[8_000_000, 100]),
    Workload::new("castle-two-columns", &[4_000_000, 50]),
];

pub(super) const JUDGE_SIZES: [Workload; 3] = [
    Workload::new("castle-random", &[50]),
    Workload::new("lights-scatter", &[100, 20_000]),
    Workload::new("firestorm-solid", &[6, 1_000]),
];

/// The second of each pair is ten times the work of the first.
pub(super) const GROWTH: [[Workload; 2]; 3] = [
    [Workload::new("castle-random", &[2_000]), Workload::new("castle-random", &[6_325])],
    [
        Workload::new("lights-scatter", &[1_000, 2_000_000]),
        Workload::new("lights-scatter", &[3_162, 20_000_000]),
    ],
    [Workload::new("firestorm-slush", &[10, 40]), Workload::new("firestorm-slush", &[11, 100])],
];

pub(super) const CAPACITY: [Workload; 4] = [
    Workload::new("castle-random", &[16_384]),
    Workload::new("lights-scatter", &[16_384, 1 << 28]),
    Workload::new("firestorm-random", &[14, 100]),
    Workload::new("firestorm-random", &[6, 10_000_000]),
];

impl Workload {
    const fn new(name: &'static str, numbers: &'static [u32]) -> Self {
        Self { name, numbers }
    }

    pub(super) fn problem(self) -> &'static str {
        self.name.split('-').next().unwrap_or_default()
    }

    /// As the generator's arguments, without the seed.
    pub(super) fn title(self) -> String {
        let mut title = self.name.to_owned();
        for number in self.numbers {
            title += &format!(" {number}");
        }
        title
    }

    pub(super) fn generator(self, bench: &Bench) -> Command {
        let mut command = Command::new(bench.baseline("workload"));
        command.arg(self.name).arg(bench.seed.to_string());
        command.args(self.numbers.iter().map(u32::to_string));
        command
    }

    /// Writes the input to a file that is deleted when it is dropped.
    pub(super) fn write(self, bench: &Bench) -> Result<TempPath> {
        eprintln!("measuring {}", self.title());
        bench.save_output(&mut self.generator(bench))
    }
}
