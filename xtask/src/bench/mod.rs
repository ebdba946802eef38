//! `cargo xtask bench`: whole processes, run in turns, with their answers compared.

mod baselines;
mod measure;
mod opencv;
mod tables;
mod workloads;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use xtask::Binaries;

use self::baselines::Baselines;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only the rows whose name contains this; the `capacity` rows run only when it names them
    filter: Option<String>,

    /// The seed of the workloads
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How many times each program is timed
    #[arg(long, default_value = "7")]
    runs: NonZeroUsize,
}

struct Bench<'a> {
    args: &'a Args,
    ours: Binaries,
    baselines: Baselines,
    /// Where inputs are written: in cargo's target folder, so outside version control.
    folder: PathBuf,
}

impl Bench<'_> {
    fn wants(&self, row: &str) -> bool {
        self.args.filter.as_ref().is_none_or(|filter| row.contains(filter))
    }
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let compiler = baselines::find_compiler()?;
    let mut ours = xtask::build(&["--release", "--workspace", "--exclude=xtask"])?;
    ours.append(&mut xtask::build(&["--release", "--package=gridlab-core", "--examples"])?);
    let release = ours.get("castle").and_then(|binary| binary.parent());
    let folder = release.and_then(Path::parent).context("cargo built no solver")?.join("bench");
    std::fs::create_dir_all(&folder)?;
    let bench = Bench { args, ours, baselines: Baselines::build(&compiler, &folder)?, folder };

    let tables =
        [tables::speed, tables::judge_sizes, tables::growth, opencv::components, tables::capacity];
    let mut rows = 0;
    for table in tables {
        rows += table(&bench)?.print();
    }
    ensure!(rows > 0, "no row was measured; a filter is part of a name such as `castle-random`");
    Ok(ExitCode::SUCCESS)
}
