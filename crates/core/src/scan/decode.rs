//! The fast path: a chunk of plain digits and blanks to numbers, 64 bytes at a time.
//!
//! Every byte works out the number that would end just before it, from four loads that are each one
//! byte further back. The bytes where a number really ends then keep theirs.
//!
//! ```text
//! text     1  2  _   7  _  3  0   5   _
//! before   .  1  12  .  7  .  3   30  305
//! keep           ^      ^             ^
//! ```
//!
//! It reports no errors. A chunk with anything else in it is read token by token.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use super::source::Chunk;

/// Each plain separator, at the place of its low four bits. They all come before `0` in ASCII.
const BLANKS: [u8; 16] = *b" \0\0\0\0\0\0\0\0\t\n\0,\r\0\0";

const TIMES_TEN: [u8; 16] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0];

/// Decodes the unread text of `chunk` into `buffer`, or returns `None` if it is not plain.
pub(super) fn decode<'b>(
    chunk: &Chunk,
    buffer: &'b mut Vec<u16>,
    level: Level,
) -> Option<&'b [u16]> {
    let is_blank = |byte: u8| BLANKS[usize::from(byte & 15)] == byte;
    if chunk.bytes[chunk.at].is_ascii_digit() && !is_blank(chunk.bytes[chunk.at - 1]) {
        return None;
    }
    // Only an endless run of zeros makes a chunk this long.
    if chunk.end > 1 << 20 {
        return None;
    }
    // A number takes at least two bytes, and the last block may write past the last number.
    let needed = (chunk.end - chunk.at) / 2 + 128;
    if buffer.len() < needed {
        buffer.resize(needed, 0);
    }
    let count = dispatch!(level, simd => decode_blocks(simd, chunk, buffer))?;
    Some(&buffer[..count])
}

#[inline(always)]
fn decode_blocks<S: Simd>(simd: S, chunk: &Chunk, values: &mut [u16]) -> Option<usize> {
    let len = chunk.end - chunk.at;
    // Each block comes with the five bytes before it, since a number may begin there.
    let mut text = &chunk.bytes[chunk.at - 5..];
    let mut out = &mut *values;
    let mut before = 0;
    let mut digits = find_digits(simd, text.first_chunk()?, len)?;
    for done in (64..=len + 64).step_by(64) {
        // Looking at the next block first lets its reads overlap this block's writes.
        let is_last = done > len;
        let next =
            if is_last { 0 } else { find_digits(simd, text[64..].first_chunk()?, len - done)? };
        let count = decode_block(simd, text.first_chunk()?, digits, before, out)?;
        text = &text[64..];
        out = &mut out[count..];
        before = digits;
        digits = next;
    }
    let unused = out.len();
    Some(values.len() - unused)
}

/// The digits among the last 64 bytes of `block`, or `None` if those are not plain. Only the first
/// `len` of them count.
#[inline(always)]
fn find_digits<S: Simd>(simd: S, block: &[u8; 69], len: usize) -> Option<u64> {
    let past_end = if len < 64 { u64::MAX << len } else { 0 };
    let blanks = u8x64::block_splat(u8x16::from_slice(simd, &BLANKS));
    let bytes = u8x64::from_slice(simd, &block[5..]);
    let is_digit = (bytes - b'0').simd_le(9);
    let is_plain = is_digit | blanks.swizzle_dyn_within_blocks(bytes & 15).simd_eq(bytes);
    if !is_plain.all_true() && (is_plain.to_bitmask() | past_end) != u64::MAX {
        return None;
    }
    Some(is_digit.to_bitmask() & !past_end)
}

/// Decodes the numbers that end in the last 64 bytes of `block`, and returns how many there are.
/// `digits` marks the digits of those bytes, and `before` those of the 64 before them.
#[inline(always)]
fn decode_block<S: Simd>(
    simd: S,
    block: &[u8; 69],
    digits: u64,
    before: u64,
    out: &mut [u16],
) -> Option<usize> {
    // The bytes that have a digit `back` places before them.
    let digit_back = |back: u32| (digits << back) | (before >> (64 - back));
    let ends = !digits & digit_back(1);
    let three_or_more = ends & digit_back(2) & digit_back(3);
    let five_or_more = three_or_more & digit_back(4) & digit_back(5);
    let out = out.first_chunk_mut()?;
    if three_or_more == 0 {
        keep_ends::<S, 2>(simd, block, ends, out)?;
    } else if five_or_more == 0 {
        keep_ends::<S, 4>(simd, block, ends, out)?;
    } else if (five_or_more & digit_back(6)) == 0 {
        keep_ends::<S, 5>(simd, block, ends, out)?;
    } else {
        return None;
    }
    Some(ends.count_ones() as usize)
}

/// Writes out the numbers, of up to `DIGITS` digits, that end at the set bits of `ends`.
#[inline(always)]
fn keep_ends<S: Simd, const DIGITS: usize>(
    simd: S,
    block: &[u8; 69],
    ends: u64,
    out: &mut [u16; 64],
) -> Option<()> {
    let width = S::u8s::LEN;
    let zero = S::u8s::splat(simd, 0);
    let times_ten = S::u8s::block_splat(u8x16::from_slice(simd, &TIMES_TEN));
    let mut count = 0;
    for first in (0..64).step_by(width) {
        // digits[k] is worth 10^k, and is 0 once a separator has been passed.
        let mut digits = [zero; 5];
        let mut in_number = !zero;
        for (power, digit) in digits.iter_mut().enumerate().take(DIGITS) {
            let bytes = S::u8s::from_slice(simd, &block[4 + first - power..][..width]);
            *digit = bytes.saturating_sub(S::u8s::splat(simd, b'0')) & in_number;
            if power > 0 {
                in_number = bytes.simd_ge(b'0').select(in_number, zero);
            }
        }
        let ends = (ends >> first) & (u64::MAX >> (64 - width));
        let keep = S::mask8s::from_bitmask(simd, ends);
        let ones = digits[0] + times_ten.swizzle_dyn_within_blocks(digits[1]);
        let hundreds = digits[2] + times_ten.swizzle_dyn_within_blocks(digits[3]);
        // At most every second byte ends a number, so they all fit in the lower half.
        let mut numbers = ones.compress(keep).widen().0;
        if DIGITS > 2 {
            numbers += hundreds.compress(keep).widen().0 * 100;
        }
        if DIGITS > 4 {
            // Five digits fit in 16 bits for certain only below 60,000.
            if (digits[4].simd_gt(5).to_bitmask() & ends) != 0 {
                return None;
            }
            numbers += digits[4].compress(keep).widen().0 * 10_000;
        }
        numbers.store_slice(&mut out[count..count + width / 2]);
        count += ends.count_ones() as usize;
    }
    Some(())
}
