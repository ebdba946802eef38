//! Turning what a system call returns into a `Result`.

use std::io;
use std::os::windows::io::{FromRawHandle, OwnedHandle};

use windows_sys::Win32::Foundation::{FALSE, HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::core::BOOL;

pub(super) fn check(result: BOOL) -> io::Result<()> {
    if result == FALSE { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// A handle that closes when it is dropped. Some calls fail with null, and others with -1.
///
/// # Safety
/// `handle` has just come from a call that opens one, and is closed by nothing else.
pub(super) unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is open, and the caller has promised that it is ours to close.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
