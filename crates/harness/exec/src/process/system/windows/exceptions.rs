//! A program that crashes ends with the code of its exception as its status.

use std::process::ExitStatus;

use windows_sys::Win32::Foundation::{
    NTSTATUS, STATUS_ACCESS_VIOLATION, STATUS_BREAKPOINT, STATUS_DLL_NOT_FOUND,
    STATUS_ENTRYPOINT_NOT_FOUND, STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_INTEGER_OVERFLOW, STATUS_NO_MEMORY,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};

use crate::process::job::Ending;

const NAMES: [(NTSTATUS, &str); 11] = [
    (STATUS_ACCESS_VIOLATION, "access violation"),
    (STATUS_STACK_OVERFLOW, "stack overflow"),
    (STATUS_INTEGER_DIVIDE_BY_ZERO, "division by zero"),
    (STATUS_INTEGER_OVERFLOW, "integer overflow"),
    (STATUS_ILLEGAL_INSTRUCTION, "illegal instruction"),
    (STATUS_BREAKPOINT, "breakpoint"),
    (STATUS_HEAP_CORRUPTION, "heap corruption"),
    // Newer C libraries end every `abort` with this one.
    (STATUS_STACK_BUFFER_OVERRUN, "abort, or a buffer overrun"),
    (STATUS_NO_MEMORY, "no memory"),
    (STATUS_DLL_NOT_FOUND, "missing DLL"),
    (STATUS_ENTRYPOINT_NOT_FOUND, "wrong DLL"),
];

pub(super) fn ending(status: ExitStatus) -> Ending {
    let code = status.code().unwrap_or(1);
    // Windows' own errors start like this, and `exit(-1)` does not.
    let is_error = code.cast_unsigned() >> 16 == 0xC000;
    if is_error || code == STATUS_BREAKPOINT { Ending::Crash(code) } else { Ending::Status(code) }
}

pub(crate) fn describe_crash(code: i32) -> String {
    match NAMES.iter().find(|&&(known, _)| known == code) {
        Some((_, name)) => format!("exception {code:#X} ({name})"),
        None => format!("exception {code:#X}"),
    }
}
