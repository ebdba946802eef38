//! What a supervisor asks the system about the processes below it.
//!
//! Linux lists them in `/proc`, wherever they have moved. Other systems offer only the program's
//! process group, and its totals once it has ended.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};
use nix::sys::signal::{self, Signal};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, SysconfVar, sysconf};

/// All the processes below this one, at one moment.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) processor_time: Duration,
    pub(super) bytes: u64,
    /// Whether any thread is running, or waiting for a processor or a disk.
    pub(super) is_awake: bool,
}

/// Sets what a program will inherit. A container may refuse any of it, and judging still works.
pub(super) fn prepare() {
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    #[cfg(target_os = "linux")]
    {
        use nix::sys::{personality, prctl};
        let _ = prctl::set_child_subreaper(true);
        // With fixed addresses, a stray read finds the same rubbish on every run.
        let _ = personality::get().and_then(|persona| {
            personality::set(persona | personality::Persona::ADDR_NO_RANDOMIZE)
        });
    }
}

pub(super) fn sample() -> Option<Sample> {
    let constant = |name: SysconfVar| u64::try_from(sysconf(name).ok()??).ok();
    let (ticks_per_second, page) =
        (constant(SysconfVar::CLK_TCK)?, constant(SysconfVar::PAGE_SIZE)?);
    let mut sample = Sample::default();
    for process in descendants()? {
        // These are fields 14 to 17 and 24 of proc_pid_stat(5).
        let fields = status(format!("/proc/{process}").into());
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks: u64 = (14..=17).filter_map(field).sum();
        sample.processor_time += Duration::from_millis(ticks * 1000 / ticks_per_second);
        sample.bytes += field(24).unwrap_or(0) * page;
        sample.is_awake |= threads(process)
            .any(|thread| status(thread).first().is_some_and(|state| state == "R" || state == "D"));
    }
    Some(sample)
}

pub(super) fn kill(group: u32) {
    let _ = signal::killpg(Pid::from_raw(group as i32), Signal::SIGKILL);
    for process in descendants().unwrap_or_default() {
        let _ = signal::kill(process, Signal::SIGKILL);
    }
}

/// Kills and collects whatever is left. Gives the processor time of all, and the highest peak.
pub(super) fn reap(group: u32) -> nix::Result<(Duration, u64)> {
    // A process that cannot be killed must not hold up the judge for ever.
    let mut rounds = 0..2000;
    while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if status == WaitStatus::StillAlive {
            let Some(_) = rounds.next() else { break };
            kill(group);
            std::thread::sleep(Duration::from_millis(1));
        }
    }
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok((Duration::from_micros(micros as u64), usage.max_rss() as u64 * unit))
}

fn descendants() -> Option<Vec<Pid>> {
    let (mut found, mut searched) = (children(Pid::this())?, 0);
    while let Some(&process) = found.get(searched) {
        found.extend(children(process).unwrap_or_default());
        searched += 1;
    }
    Some(found)
}

fn children(process: Pid) -> Option<Vec<Pid>> {
    let lists = threads(process).filter_map(|it| fs::read_to_string(it.join("children")).ok());
    let list = lists.reduce(|all, more| all + " " + &more)?;
    Some(list.split_whitespace().filter_map(|id| id.parse().ok()).map(Pid::from_raw).collect())
}

fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| it.path())
}

/// The fields that follow the name, which may itself hold anything. None if the task has gone.
fn status(task: PathBuf) -> Vec<String> {
    let line = fs::read(task.join("stat")).unwrap_or_default();
    let fields = line.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    String::from_utf8_lossy(fields).split_whitespace().map(String::from).collect()
}
