//! Making fresh memory cheaper to fill.
//!
//! The first write to each 4 KB page stops the program while the system finds a page. For a buffer
//! of many megabytes that costs more than the work done in it. Linux can be asked for many pages at
//! once, or for pages of 2 MB. On other systems this file changes nothing.

use bytemuck::Zeroable;

#[derive(Clone, Copy)]
enum Advice {
    HugePages,
    FindPagesNow,
}

/// `len` zeroes in huge pages, for a caller that will write to most of them.
///
/// On a virtual machine that hands free memory back to its host, a process's first huge pages can
/// cost twice as much as small ones. So the solvers do without them.
pub(crate) fn zeroed_buffer<T: Zeroable>(len: usize) -> Vec<T> {
    let buffer = bytemuck::zeroed_vec(len);
    advise(&buffer, Advice::HugePages);
    buffer
}

/// Finds all the pages of `buffer` in one step, just before it is filled. Not a stable interface.
#[doc(hidden)]
pub fn prefault<T>(buffer: &[T]) {
    // For a few pages the system call costs more than it saves.
    if size_of_val(buffer) >= (1 << 16) {
        advise(buffer, Advice::FindPagesNow);
    }
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "one system call")]
fn advise<T>(buffer: &[T], advice: Advice) {
    let (page_size, advice) = match advice {
        Advice::HugePages => (1 << 21, libc::MADV_HUGEPAGE),
        Advice::FindPagesNow => (1 << 12, libc::MADV_POPULATE_WRITE),
    };
    let start = buffer.as_ptr().cast_mut().cast::<u8>();
    let skipped = start.align_offset(page_size);
    let pages = size_of_val(buffer).saturating_sub(skipped) / page_size;
    if pages > 0 {
        let first_page = start.wrapping_add(skipped).cast();
        // SAFETY: the pages lie inside `buffer`, and neither advice changes what they hold. If the
        // system refuses it, the buffer is only slower.
        unsafe { libc::madvise(first_page, pages * page_size, advice) };
    }
}

#[cfg(not(target_os = "linux"))]
fn advise<T>(_buffer: &[T], _advice: Advice) {}
