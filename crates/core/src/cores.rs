//! Moving a helper thread off the core of the thread that has woken it.
//!
//! In a virtual machine, Linux often wakes a thread on the core of its waker, although another core
//! is idle. The two then share that core for most of a short run. On other systems this file changes
//! nothing.

/// A function that moves the thread that calls it, if it is on the core that this thread is on now.
#[cfg(target_os = "linux")]
pub(crate) fn leave_my_core() -> impl Fn() + Sync {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    let core = sched_getcpu();
    move || {
        if sched_getcpu() == core
            && core < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(core);
            // The system refuses this if there is no other core. The second call frees the thread
            // again, and so any program that it starts.
            let _ = sched_setaffinity(None, &others);
            let _ = sched_setaffinity(None, &allowed);
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn leave_my_core() -> impl Fn() + Sync {
    || {}
}
