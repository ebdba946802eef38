#![allow(unsafe_code, reason = "an allocator, and one system call")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

/// The binaries' allocator: the system's, with an error with exit status 2 in place of an abort when
/// memory runs out.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: every call goes to `System` unchanged, and a failure ends the process without unwinding.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`; `block` came from `System`.
        or_exit(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        let _ = std::io::stderr().write_all(b"error: there is not enough memory for this input\n");
        // SAFETY: `_exit` takes no pointer, and runs no handler that could allocate.
        unsafe { libc::_exit(2) }
    }
    block
}
