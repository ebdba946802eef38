//! Linux lists the processes below the supervisor in `/proc`, wherever they have moved.
//!
//! A process may end at any moment, so any of its files may be gone. `man proc` has their formats.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, process};

use nix::sys::personality::{self, Persona};
use nix::sys::prctl;
use nix::unistd::{SysconfVar, sysconf};

use crate::process::figures::Sample;

/// The bytes in one unit of `getrusage`'s peak memory.
pub(super) const MAX_RSS_UNIT: u64 = 1024;

/// With this variable set, Linux goes the way of other systems, so that it can be tested here.
const WITHOUT_PROC: &str = "GRIDLAB_WITHOUT_PROC";

/// A container may refuse either setting, and judging still works.
pub(super) fn prepare() {
    let _ = prctl::set_child_subreaper(true);
    // With fixed addresses, a stray read finds the same rubbish on every run.
    if let Ok(persona) = personality::get() {
        let _ = personality::set(persona | Persona::ADDR_NO_RANDOMIZE);
    }
}

/// The ids of all the processes below this one, or `None` if `/proc` does not list them.
pub(super) fn descendants() -> Option<Vec<i32>> {
    if env::var_os(WITHOUT_PROC).is_some() {
        return None;
    }
    let mut found = children(process::id().cast_signed())?;
    let mut next = 0;
    while let Some(&id) = found.get(next) {
        found.extend(children(id).unwrap_or_default());
        next += 1;
    }
    Some(found)
}

pub(super) fn sample() -> Option<Sample> {
    let ticks_per_second = sysconf(SysconfVar::CLK_TCK).ok()?? as u64;
    let page_bytes = sysconf(SysconfVar::PAGE_SIZE).ok()?? as u64;
    let mut sample = Sample::default();
    let mut is_any_awake = false;
    let ids = descendants()?;
    for &id in &ids {
        let Some(stat) = Stat::read(Path::new(&format!("/proc/{id}"))) else { continue };
        sample.processor_time += Duration::from_millis(stat.ticks * 1000 / ticks_per_second);
        let share = if ids.len() > 1 { share_of_memory(id) } else { None };
        sample.bytes += share.unwrap_or(stat.pages * page_bytes);
        sample.nameless_bytes += nameless_bytes(id);
        let mut threads = entries(id, "task").flat_map(|thread| Stat::read(&thread));
        is_any_awake |= threads.any(|thread| thread.is_awake);
    }
    sample.is_awake = Some(is_any_awake);
    Some(sample)
}

/// The `stat` file of a process or a thread.
struct Stat {
    is_awake: bool,
    /// Its processor time, and that of the children that it has waited for.
    ticks: u64,
    pages: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // The name, in brackets, may hold anything. Field 3 is the first after it.
        let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        Some(Self {
            // `R` is running or ready to run, and `D` is waiting for a disk.
            is_awake: matches!(*fields.first()?, "R" | "D"),
            ticks: (14..=17).flat_map(number).sum(),
            pages: number(24)?,
        })
    }
}

/// Its memory, with each page divided among the processes that share it. This is slow to read.
fn share_of_memory(id: i32) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
    let kilobytes = text.split_whitespace().skip_while(|&word| word != "Pss:").nth(1)?;
    Some(kilobytes.parse::<u64>().ok()? * 1024)
}

fn nameless_bytes(id: i32) -> u64 {
    let files = entries(id, "fd").flat_map(fs::metadata);
    files.filter(|file| file.nlink() == 0).map(|file| file.len()).sum()
}

fn children(id: i32) -> Option<Vec<i32>> {
    let lists = entries(id, "task").flat_map(|thread| fs::read_to_string(thread.join("children")));
    let all = lists.reduce(|all, list| all + " " + &list)?;
    Some(all.split_whitespace().flat_map(str::parse).collect())
}

/// The paths in one of a process's folders.
fn entries(id: i32, folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{id}/{folder}"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}
