//! Linux. Landlock says which files a program may use, and seccomp which system calls. Both hold for
//! all its threads and children, and neither needs root.

#[path = "system_calls.rs"]
mod system_calls;

use std::ffi::{CString, OsStr, OsString, c_char};
use std::hash::{BuildHasher, RandomState};
use std::os::fd::IntoRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, io};

use landlock::{
    ABI, Access, AccessFs, PathBeneath, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    RulesetError, RulesetStatus, Scope, make_bitflags, path_beneath_rules,
};
use nix::fcntl::{OFlag, open};
use nix::sys::stat::Mode;
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use crate::process::confinement::{Confinement, Role};
use crate::process::job::Job;

/// Patterns. Most of `/etc` and `/proc` is left out, since it tells of other users and processes.
pub(crate) const SYSTEM_FILES: &[&str] = &[
    "/lib*",
    "/usr/lib*",
    "/usr/include",
    "/usr/share",
    "/usr/local/lib*",
    "/usr/local/include",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/etc/ld.so.*",
    "/etc/localtime",
    "/etc/clang",
    "/etc/fpc*",
    "/etc/java*",
    "/etc/py[pt]*",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.*",
    "/etc/crypto-policies",
    "/dev/zero",
    "/dev/*random",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];

/// A program that a confined job can read, so that only the rule against starting it can stop it.
pub(crate) const OTHER_PROGRAM: &str = "/proc/self/exe";

/// An older kernel enforces as much of this version as it knows, and seccomp refuses the rest.
const LANDLOCK: ABI = ABI::V6;

/// The job's command, which confines itself between `fork` and `exec`.
#[allow(unsafe_code, reason = "system calls")]
pub(crate) fn command(job: &Job, confinement: &Confinement) -> anyhow::Result<Command> {
    let mut command = job.to_command(&job.command)?;
    let mut ruleset = Some(ruleset(job, confinement)?);
    let role = confinement.role;
    let arguments = c_strings(job.command.iter().cloned())?;
    let added = command.get_envs().map(|(name, value)| variable(name, value.unwrap_or_default()));
    let inherited = env::vars_os().map(|(name, value)| variable(&name, &value));
    let variables = c_strings(inherited.chain(added))?;

    let confine_and_start = move || {
        // One `execve` must get through: this one. It has a random number as a fourth argument, which
        // the kernel ignores but seccomp sees. The program never learns it.
        let password = RandomState::new().hash_one(());
        let ruleset = ruleset.take().ok_or(io::ErrorKind::Other)?;
        confine_self(ruleset, role, password).map_err(io::Error::other)?;
        let [arguments, variables] = [&arguments, &variables].map(|list| pointers(list));
        // SAFETY: both lists end in a null pointer, and the strings outlive the call.
        unsafe {
            let program = arguments[0];
            libc::syscall(
                libc::SYS_execve,
                program,
                arguments.as_ptr(),
                variables.as_ptr(),
                password,
            )
        };
        Err(io::Error::last_os_error())
    };
    // SAFETY: the closure allocates, which is safe after this `fork`: the supervisor's one other thread
    // only waits for a signal, and so holds no lock.
    unsafe { command.pre_exec(confine_and_start) };
    Ok(command)
}

fn ruleset(job: &Job, confinement: &Confinement) -> Result<RulesetCreated, RulesetError> {
    // Links and pipes are left out, because the judge itself reads and writes in this folder.
    let own = make_bitflags!(AccessFs::{
        ReadFile | WriteFile | Truncate | MakeReg | RemoveFile | ReadDir | MakeDir | RemoveDir | Refer
    });
    Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&confinement.readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules([&job.streams, OsStr::new("/dev/null")], own))
}

fn confine_self(ruleset: RulesetCreated, role: Role, password: u64) -> anyhow::Result<()> {
    // Of root's powers, only that over files' owners stays. Landlock overrules it.
    let mut powers = capabilities(None)?;
    powers.effective &= CapabilitySet::DAC_OVERRIDE;
    powers.permitted = powers.effective;
    powers.inheritable = CapabilitySet::empty();
    set_capabilities(None, powers)?;

    // The sanitizers read their own entry in `/proc`. It stays open, since the kernel may otherwise make
    // it anew, without our rule.
    let own_entry = open("/proc/self", OFlag::O_PATH, Mode::empty())?;
    let rule = PathBeneath::new(&own_entry, AccessFs::ReadFile | AccessFs::ReadDir);
    let status = ruleset.add_rule(rule)?.restrict_self()?;
    let _ = own_entry.into_raw_fd();
    anyhow::ensure!(status.ruleset != RulesetStatus::NotEnforced, "there is no Landlock");

    Ok(seccompiler::apply_filter(&system_calls::filter(role, password)?)?)
}

fn variable(name: &OsStr, value: &OsStr) -> OsString {
    [name, value].join(OsStr::new("="))
}

fn c_strings(words: impl Iterator<Item = OsString>) -> io::Result<Vec<CString>> {
    words.map(|word| Ok(CString::new(word.as_bytes())?)).collect()
}

fn pointers(strings: &[CString]) -> Vec<*const c_char> {
    strings.iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect()
}
