//! Linux lists the processes below the supervisor in `/proc`, wherever they have moved.

use std::os::unix::fs::MetadataExt;
use std::time::Duration;
use std::{env, fs};

use nix::sys::personality::{self, Persona};
use nix::sys::prctl;
use procfs::process::{Process, Task};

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
    let mut found = children(&Process::myself().ok()?)?;
    let mut next = 0;
    while let Some(&id) = found.get(next) {
        if let Ok(process) = Process::new(id) {
            found.extend(children(&process).unwrap_or_default());
        }
        next += 1;
    }
    Some(found)
}

pub(super) fn sample() -> Option<Sample> {
    let mut sample = Sample::default();
    let mut is_any_awake = false;
    let ids = descendants()?;
    for &id in &ids {
        // A process may end at any moment.
        let Ok(process) = Process::new(id) else { continue };
        let Ok(stat) = process.stat() else { continue };
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        sample.processor_time += Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
        let share = if ids.len() > 1 { share_of_memory(&process) } else { None };
        sample.bytes += share.unwrap_or(stat.rss * procfs::page_size());
        sample.nameless_bytes += nameless_bytes(id);
        is_any_awake |= threads(&process).any(|thread| is_awake(&thread));
    }
    sample.is_awake = Some(is_any_awake);
    Some(sample)
}

/// Its memory, with each page divided among the processes that share it. This is slow to read.
fn share_of_memory(process: &Process) -> Option<u64> {
    let maps = process.smaps_rollup().ok()?.memory_map_rollup;
    maps.iter().next()?.extension.map.get("Pss").copied()
}

fn nameless_bytes(id: i32) -> u64 {
    let open_files = fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten();
    let files = open_files.flat_map(|link| fs::metadata(link.path()));
    files.filter(|file| file.nlink() == 0).map(|file| file.len()).sum()
}

fn children(process: &Process) -> Option<Vec<i32>> {
    let lists: Vec<Vec<u32>> = threads(process).flat_map(|thread| thread.children()).collect();
    if lists.is_empty() {
        return None;
    }
    Some(lists.concat().into_iter().map(u32::cast_signed).collect())
}

fn threads(process: &Process) -> impl Iterator<Item = Task> {
    process.tasks().into_iter().flatten().flatten()
}

/// `R` is running or ready to run, and `D` is waiting for a disk.
fn is_awake(thread: &Task) -> bool {
    thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D'))
}
