//! The system calls on one process.

use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, OwnedHandle};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FALSE, WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, OpenProcess, OpenThread, PROCESS_QUERY_INFORMATION, PROCESS_SYNCHRONIZE,
    PROCESS_VM_READ, ResumeThread, THREAD_SUSPEND_RESUME, WaitForSingleObject,
};

use super::handles::{check, owned};

/// A process's working set: the memory that it has touched, as on other systems.
#[derive(Default)]
pub(super) struct Memory {
    pub(super) bytes: u64,
    pub(super) peak_bytes: u64,
}

/// This process.
pub(super) fn own() -> BorrowedHandle<'static> {
    // SAFETY: the call gives a constant that always stands for this process, and is never closed.
    unsafe { BorrowedHandle::borrow_raw(GetCurrentProcess()) }
}

/// A handle with the rights to measure a process and to wait for it.
pub(super) fn open(id: u32) -> io::Result<OwnedHandle> {
    let rights = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
    // SAFETY: the call takes no pointer, and opens a new handle.
    unsafe { owned(OpenProcess(rights, FALSE, id)) }
}

pub(super) fn memory(process: BorrowedHandle<'_>) -> io::Result<Memory> {
    let size = size_of::<PROCESS_MEMORY_COUNTERS>() as u32;
    let mut counters = PROCESS_MEMORY_COUNTERS { cb: size, ..Default::default() };
    // SAFETY: the handle is open, and `counters` has `size` bytes.
    check(unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) })?;
    Ok(Memory {
        bytes: counters.WorkingSetSize as u64,
        peak_bytes: counters.PeakWorkingSetSize as u64,
    })
}

/// Whether a process ends within `time`.
pub(super) fn ends_within(process: BorrowedHandle<'_>, time: Duration) -> io::Result<bool> {
    // SAFETY: the handle stays open during the wait.
    match unsafe { WaitForSingleObject(process.as_raw_handle(), time.as_millis() as u32) } {
        WAIT_OBJECT_0 => Ok(true),
        WAIT_TIMEOUT => Ok(false),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Lets a process run that was started suspended.
pub(super) fn resume(id: u32) -> io::Result<()> {
    for thread_id in threads(id)? {
        // SAFETY: the call takes no pointer, and opens a new handle.
        let thread = unsafe { owned(OpenThread(THREAD_SUSPEND_RESUME, FALSE, thread_id)) }?;
        // SAFETY: the handle is open.
        if unsafe { ResumeThread(thread.as_raw_handle()) } == u32::MAX {
            return Err(io::Error::last_os_error());
        }
    }
    Ok(())
}

/// The ids of a process's threads. `Child` does not give out the handle of its first one.
fn threads(id: u32) -> io::Result<Vec<u32>> {
    // SAFETY: the call takes no pointer, and opens a new handle.
    let snapshot = unsafe { owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }?;
    let size = size_of::<THREADENTRY32>() as u32;
    let mut entry = THREADENTRY32 { dwSize: size, ..Default::default() };
    // SAFETY: the handle is open, and `entry` gives its own size.
    check(unsafe { Thread32First(snapshot.as_raw_handle(), &mut entry) })?;
    let mut found = Vec::new();
    loop {
        // The snapshot holds the threads of every process.
        if entry.th32OwnerProcessID == id {
            found.push(entry.th32ThreadID);
        }
        entry.dwSize = size;
        // SAFETY: as for the first.
        if unsafe { Thread32Next(snapshot.as_raw_handle(), &mut entry) } == FALSE {
            return Ok(found);
        }
    }
}
