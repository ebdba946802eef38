//! What every table needs: the options, the built programs, and a folder for inputs.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::{NamedTempFile, TempPath};
use xtask::Binaries;

use super::baselines;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only the rows whose name contains this, such as `shapes` or `lights-chain`; the
    /// `capacity` and `rounds` rows run only when it names them
    filter: Option<String>,

    /// The seed of the workloads
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How many times each program is timed
    #[arg(long, default_value = "7")]
    runs: NonZeroUsize,

    /// A folder with another build's three programs, for the `rounds` rows to compare with
    #[arg(long, value_name = "DIR")]
    against: Option<PathBuf>,
}

pub(super) struct Bench {
    filter: String,
    pub(super) seed: u64,
    pub(super) rounds: usize,
    pub(super) against: Option<PathBuf>,
    ours: Binaries,
    /// Where baselines and inputs are written: in cargo's target folder, so outside version
    /// control.
    pub(super) folder: PathBuf,
}

impl Bench {
    /// Builds our programs and the baselines.
    pub(super) fn new(args: &Args) -> Result<Self> {
        let compiler = baselines::find_compiler()?;
        let mut ours = xtask::build(&xtask::RELEASE_TARGETS)?;
        ours.extend(xtask::build(&[
            "--release",
            "--package=gridlab-core",
            "--example=components",
        ])?);
        let solver = ours.get("castle").context("cargo built no solver")?;
        let target = solver.ancestors().nth(2).context("the solver is in no target folder")?;
        let folder = target.join("bench");
        std::fs::create_dir_all(&folder)?;
        baselines::build(&compiler, &folder)?;
        let filter = args.filter.clone().unwrap_or_default();
        let against = args.against.clone();
        Ok(Self { filter, seed: args.seed, rounds: args.runs.get(), against, ours, folder })
    }

    /// Whether the filter lets this row run.
    pub(super) fn wants(&self, row: &str) -> bool {
        row.contains(&self.filter)
    }

    /// Whether the filter asks by name for a slow group of rows.
    pub(super) fn asks_for(&self, group: &str) -> bool {
        self.filter.starts_with(group)
    }

    /// One of the workspace's programs.
    pub(super) fn ours(&self, name: &str) -> &Path {
        &self.ours[name]
    }

    /// One of the C++ programs.
    pub(super) fn baseline(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// An empty file that is deleted when it is dropped.
    fn temp_file(&self) -> Result<TempPath> {
        Ok(NamedTempFile::new_in(&self.folder)?.into_temp_path())
    }

    /// Saves what `generator` prints in a file that is deleted when it is dropped.
    pub(super) fn save_output(&self, generator: &mut Command) -> Result<TempPath> {
        let path = self.temp_file()?;
        let file = File::create(&path)?;
        let status = generator.stdout(file.try_clone()?).status()?;
        ensure!(status.success(), "{generator:?} failed: {status}");
        // Otherwise the kernel would write it out in the middle of the timing.
        file.sync_all()?;
        Ok(path)
    }
}
