//! The system calls that a confined job may make. Any other fails as one that the kernel does not have,
//! so that a library falls back on an older way, if there is one.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use libc::{BPF_ABS, BPF_JA, BPF_JEQ, BPF_JMP, BPF_LD, BPF_RET, BPF_W, c_long};
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use crate::process::confinement::Role;

/// These reach only the job itself, what it has open, and paths that Landlock checks.
#[rustfmt::skip]
const HARMLESS: &[c_long] = {
    use libc::*;
    &[
        // Memory
        SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
        SYS_membarrier,
        // Open files
        SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
        SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
        SYS_getdents64, SYS_ppoll, SYS_pselect6, SYS_eventfd2, SYS_epoll_create1, SYS_epoll_ctl,
        SYS_epoll_pwait,
        // A pair of sockets is as good as a pipe. No other socket can be made, or sent to.
        SYS_socketpair, SYS_recvfrom, SYS_getsockname, SYS_getsockopt, SYS_shutdown,
        // Paths
        SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_fchdir,
        SYS_unlinkat, SYS_renameat, SYS_renameat2,
        // Threads and children, none of which can leave the process group
        SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
        SYS_sched_getaffinity, SYS_getcpu, SYS_prctl, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
        // Its own signals and timers
        SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
        SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer, SYS_nanosleep, SYS_clock_nanosleep,
        // Questions
        SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getpid,
        SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
        SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_uname, SYS_sysinfo, SYS_getrandom,
        SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
        SYS_sched_get_priority_max, SYS_personality,
    ]
};

/// The older forms of those, which only this processor has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = {
    use libc::*;
    &[
        SYS_arch_prctl, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait,
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_unlink, SYS_rmdir,
        SYS_rename, SYS_fork, SYS_vfork, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit,
        SYS_setrlimit,
    ]
};
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

/// Landlock does not check who changes a file's permissions, so only a compiler may.
const FOR_COMPILERS: &[c_long] = &[
    libc::SYS_umask,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_mkdirat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_mkdir,
];

/// A command of `fcntl` that the `libc` crate lacks.
const F_SETOWN_EX: i32 = 15;

/// A test of one argument: its place, the comparison, and the value.
type Test = (u8, SeccompCmpOp, i32);

/// Each call that is allowed, and the rules of which one must hold. With no rule it always is.
#[derive(Default)]
struct Allowed(BTreeMap<c_long, Vec<SeccompRule>>);

/// The filter for the calling process. `execve` is allowed with `password` as its fourth argument.
pub(super) fn filter(role: Role, password: u64) -> Result<BpfProgram, BackendError> {
    let mut allowed = Allowed::default();
    allowed.add_files()?;
    allowed.add_processes()?;

    let knows_password = SeccompCondition::new(3, SeccompCmpArgLen::Qword, Eq, password)?;
    allowed.0.insert(libc::SYS_execve, vec![SeccompRule::new(vec![knows_password])?]);
    if role != Role::Program {
        allowed.always(&[libc::SYS_execve]);
    }
    if role == Role::Compiler {
        allowed.always(FOR_COMPILERS);
    }

    let refusal = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let rules = SeccompFilter::new(allowed.0, refusal, SeccompAction::Allow, ARCH.try_into()?)?;
    let mut filter: BpfProgram = rules.try_into()?;
    // The filter checks the processor, and then loads the call's number.
    let load = step(BPF_LD | BPF_W | BPF_ABS, 0, 0);
    let after_load = 1 + filter.iter().position(|each| *each == load).expect("it loads the number");
    filter.splice(after_load..after_load, allow_quickly(&[HARMLESS, OLDER].concat()));
    Ok(filter)
}

/// One step for each call, where a rule takes five. The kernel compiles the filter anew for each run, and
/// that is most of what confinement costs.
fn allow_quickly(calls: &[c_long]) -> BpfProgram {
    let mut steps = Vec::new();
    for (index, &call) in calls.iter().enumerate() {
        let to_allow = u8::try_from(calls.len() - index).expect("the list is short");
        steps.push(step(BPF_JMP | BPF_JEQ, call as u32, to_allow));
    }
    // Any other call jumps on to the rules.
    steps.push(step(BPF_JMP | BPF_JA, 1, 0));
    steps.push(step(BPF_RET, SeccompAction::Allow.into(), 0));
    steps
}

fn step(code: u32, value: u32, skip_if_true: u8) -> sock_filter {
    sock_filter { code: code as u16, k: value, jt: skip_if_true, jf: 0 }
}

impl Allowed {
    fn always(&mut self, calls: &[c_long]) {
        self.0.extend(calls.iter().map(|&call| (call, Vec::new())));
    }

    /// Allows `call` where all of `tests` hold.
    fn when(&mut self, call: c_long, tests: &[Test]) -> Result<(), BackendError> {
        let condition = |(place, comparison, value): Test| {
            let value = value.cast_unsigned().into();
            SeccompCondition::new(place, SeccompCmpArgLen::Dword, comparison, value)
        };
        let conditions = tests.iter().cloned().map(condition).collect::<Result<_, _>>()?;
        self.0.entry(call).or_default().push(SeccompRule::new(conditions)?);
        Ok(())
    }

    fn add_files(&mut self) -> Result<(), BackendError> {
        // Each of these comes with the place of its flags or its mode.
        let opens = [
            (libc::SYS_openat, 2),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_open, 1),
        ];
        let mkdirs = [
            (libc::SYS_mkdirat, 2),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_mkdir, 1),
        ];

        // Before Linux 6.2, Landlock lets a file be emptied by one who opens it only to read.
        for (call, flags) in opens {
            self.when(call, &[(flags, masked(libc::O_TRUNC), 0)])?;
            self.when(call, &[(flags, masked(libc::O_ACCMODE), libc::O_WRONLY)])?;
            self.when(call, &[(flags, masked(libc::O_ACCMODE), libc::O_RDWR)])?;
        }
        // The judge must be able to measure and remove a folder, so its owner keeps every right.
        for (call, mode) in mkdirs {
            self.when(call, &[(mode, masked(0o700), 0o700)])?;
        }
        // These would have the kernel signal another process, or hold up one that opens a file.
        let refused = [libc::F_SETOWN, F_SETOWN_EX, libc::F_SETLEASE];
        self.when(libc::SYS_fcntl, &refused.map(|command| (1, Ne, command)))?;
        for request in [libc::TCGETS, libc::FIONREAD, libc::FIONBIO, libc::FIOCLEX, libc::FIONCLEX]
        {
            self.when(libc::SYS_ioctl, &[(1, Eq, request as i32)])?;
        }
        Ok(())
    }

    fn add_processes(&mut self) -> Result<(), BackendError> {
        // In a namespace of its own, a process would be root again.
        self.when(libc::SYS_clone, &[(0, masked(libc::CLONE_NEWUSER), 0)])?;
        self.when(libc::SYS_prlimit64, &[(0, Eq, 0)])?;
        // `abort` and `raise` signal the process itself.
        let own_id = std::process::id().cast_signed();
        for call in [libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill] {
            self.when(call, &[(0, Eq, own_id)])?;
        }
        Ok(())
    }
}

/// Compares only these bits of an argument.
fn masked(bits: i32) -> SeccompCmpOp {
    MaskedEq(bits.cast_unsigned().into())
}
