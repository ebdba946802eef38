#![allow(unsafe_code, reason = "an allocator, and one system call")]

use std::alloc::{GlobalAlloc, Layout, System};

/// The system's allocator, asking Linux to back large buffers with huge pages.
///
/// The first touch of each small page is a fault, and on a large grid those cost as much as the
/// work itself. This adds one system call to each allocation of 1 MiB or more, and up to 2 MiB to
/// its memory. On other systems it changes nothing.
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: gridlab_core::HugePages = gridlab_core::HugePages;
///
/// assert!(vec![0u8; 4 << 20].iter().all(|&byte| byte == 0));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct HugePages;

// SAFETY: every call goes to `System` unchanged, and the advice alters no memory.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`; `block` came from `System`.
        advise(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[cfg(target_os = "linux")]
fn advise(block: *mut u8, size: usize) -> *mut u8 {
    if size >= 1 << 20 && !block.is_null() {
        let lead = block.addr() % 4096;
        // SAFETY: the range is the pages that hold `block`, and this advice only chooses how the
        // kernel backs them. If it is refused, they stay small.
        unsafe { libc::madvise(block.wrapping_sub(lead).cast(), lead + size, libc::MADV_HUGEPAGE) };
    }
    block
}

#[cfg(not(target_os = "linux"))]
fn advise(block: *mut u8, _size: usize) -> *mut u8 {
    block
}
