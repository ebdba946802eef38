//! Paths that old tools can read.

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;

use windows_sys::Win32::Foundation::MAX_PATH;
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

/// The variable that names the temporary folder.
pub(crate) const TEMP_VARIABLE: &str = "TMP";

/// The path's short form, such as `C:\Users\5C2A~1`, if it has one.
///
/// The temporary folder is named after the user, and MinGW and Java lose every character of an
/// argument that is not in the system's code page.
pub(crate) fn plain_path(path: PathBuf) -> PathBuf {
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: `long` ends in a zero, and `short` has room for `MAX_PATH` characters.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) };
    // Zero is a failure, and a length beyond the buffer is the room that it would need.
    match length {
        1..MAX_PATH => OsString::from_wide(&short[..length as usize]).into(),
        _ => path,
    }
}
