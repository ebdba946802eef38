//! Large buffers that are cheap to fill.
//!
//! The first write to each 4 KB page of fresh memory stops the program while the system finds a
//! page. For a buffer of many megabytes that costs more than the work done in it. Linux can hand
//! out 2 MB pages instead, but often does so only when it is asked.
//!
//! Only the label grid asks. On a virtual machine that hands free memory back to its host, the first
//! huge pages of a process can cost twice as much as small ones, so the solvers do without them.

use bytemuck::Zeroable;

/// `len` zeroes, for a caller that will write to most of them.
pub(crate) fn zeroed_buffer<T: Zeroable>(len: usize) -> Vec<T> {
    let mut buffer = bytemuck::zeroed_vec(len);
    ask_for_huge_pages(&mut buffer);
    buffer
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "one system call")]
fn ask_for_huge_pages<T>(buffer: &mut [T]) {
    const HUGE_PAGE: usize = 1 << 21;
    let start = buffer.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let pages = size_of_val(buffer).saturating_sub(skipped) / HUGE_PAGE;
    if pages > 0 {
        let first_page = start.wrapping_add(skipped).cast();
        // SAFETY: the pages lie inside `buffer`, and this advice does not change what they hold.
        // If the system refuses it, the buffer is only slower.
        unsafe { libc::madvise(first_page, pages * HUGE_PAGE, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_buffer: &mut [T]) {}
