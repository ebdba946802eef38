//! A named pipe, which another process opens as it would a file.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::os::windows::io::AsRawHandle;
use std::{io, ptr};

use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX};
use windows_sys::Win32::System::Pipes::{
    ConnectNamedPipe, CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS,
};

use super::handles::owned;

const BUFFER_BYTES: u32 = 4096;

/// A new pipe's name, and our end of it. Only one process of this machine can have the other end.
pub(super) fn create() -> io::Result<(String, File)> {
    let name = format!(r"\\.\pipe\gridlab-{:x}", RandomState::new().hash_one(std::process::id()));
    let wide: Vec<u16> = name.encode_utf16().chain([0]).collect();
    // SAFETY: `wide` ends in a zero, null asks for the usual rights, and the call opens a new handle.
    let handle = unsafe {
        owned(CreateNamedPipeW(
            wide.as_ptr(),
            PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE,
            PIPE_REJECT_REMOTE_CLIENTS,
            1,
            BUFFER_BYTES,
            BUFFER_BYTES,
            0,
            ptr::null(),
        ))
    }?;
    Ok((name, handle.into()))
}

/// Waits until the other end has been opened.
pub(super) fn wait_for_other_end(pipe: &File) {
    // The call fails if that has happened already. Any other failure shows at the first read.
    // SAFETY: the handle is open, and null asks the call to wait.
    unsafe { ConnectNamedPipe(pipe.as_raw_handle(), ptr::null_mut()) };
}
