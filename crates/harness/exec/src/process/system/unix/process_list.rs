//! Finding and measuring a program's processes in the list of all processes.
//!
//! This is the way on macOS, and on a Linux whose `/proc` does not list each process's children.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use nix::unistd::{self, getpgid};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::process::figures::Sample;

/// Reading the whole list takes milliseconds, so only one look in so many searches it.
const LOOKS_FOR_EACH_SEARCH: u32 = 5;

pub(super) struct ProcessList {
    /// The program's process group.
    group: unistd::Pid,
    /// It is made at the first look, which on Linux seldom comes.
    system: LazyCell<Option<System>>,
    looks: u32,
    /// The program's processes that were running at the last search.
    members: HashSet<Pid>,
    /// The processor time of each, and of those that have ended.
    milliseconds: HashMap<Pid, u64>,
}

impl ProcessList {
    pub(super) fn new(group: unistd::Pid) -> Self {
        let members = HashSet::from([Pid::from_u32(group.as_raw().cast_unsigned())]);
        let system = LazyCell::new((|| System::new().ok()) as fn() -> _);
        Self { group, system, looks: 0, members, milliseconds: HashMap::new() }
    }

    pub(super) fn sample(&mut self) -> Sample {
        self.looks += 1;
        if self.looks.is_multiple_of(LOOKS_FOR_EACH_SEARCH) {
            self.search();
        }
        let ids = Vec::from_iter(self.members.iter().copied());
        let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        let Some(system) = &mut *self.system else { return Sample::default() };
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, figures);

        let mut bytes = 0;
        for process in ids.iter().filter_map(|&id| system.process(id)) {
            bytes += process.memory();
            let time = self.milliseconds.entry(process.pid()).or_default();
            *time = process.accumulated_cpu_time().max(*time);
        }
        let processor_time = Duration::from_millis(self.milliseconds.values().sum());
        // The list gives the state of one thread at most, which says nothing of the others.
        Sample { processor_time, bytes, is_awake: None, nameless_bytes: 0 }
    }

    pub(super) fn ids(&self) -> Vec<i32> {
        self.members.iter().map(|id| id.as_u32().cast_signed()).collect()
    }

    /// A member is in the program's group, or is a child of this process or of a member. It stays
    /// one when its parent ends.
    pub(super) fn search(&mut self) {
        let Some(system) = &mut *self.system else { return };
        let parents_only = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, parents_only);
        let all = system.processes();
        self.members.retain(|id| all.contains_key(id));
        self.members.extend(all.keys().filter(|&&id| group_of(id) == Some(self.group)));

        let mut parents = Vec::from_iter(self.members.iter().copied());
        parents.push(Pid::from_u32(std::process::id()));
        while let Some(parent) = parents.pop() {
            for (&id, process) in all {
                if process.parent() == Some(parent) && self.members.insert(id) {
                    parents.push(id);
                }
            }
        }
    }
}

fn group_of(id: Pid) -> Option<unistd::Pid> {
    getpgid(Some(unistd::Pid::from_raw(id.as_u32().cast_signed()))).ok()
}
