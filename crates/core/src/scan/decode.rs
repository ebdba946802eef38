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

use fearless_simd::{Level, dispatch, i8x32, prelude::*, u8x16, u8x32, u8x64, u16x16};

use super::source::Chunk;

/// Each plain separator, at the place of its low four bits. They all come before `0` in ASCII.
const BLANKS: [u8; 16] = *b" \0\0\0\0\0\0\0\0\t\n\0,\r\0\0";

const TIMES_TEN: [u8; 16] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0];

/// For each choice among eight 16-bit lanes, the shuffle that moves the chosen to the front.
static KEEP: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut choice = 0;
    while choice < 256 {
        let mut rest = choice as u8;
        let mut kept = 0;
        while rest != 0 {
            shuffles[choice][kept] = 2 * rest.trailing_zeros() as u8;
            shuffles[choice][kept + 1] = shuffles[choice][kept] + 1;
            rest &= rest - 1;
            kept += 2;
        }
        choice += 1;
    }
    shuffles
};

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
    out: &mut [u16; 72],
) -> Option<()> {
    let mut count = 0;
    for half in [0, 32] {
        // digits[k] is worth 10^k, and is 0 once a separator has been passed.
        let mut digits = [u8x32::splat(simd, 0); 5];
        let mut in_number = u8x32::splat(simd, u8::MAX);
        for (power, digit) in digits.iter_mut().enumerate().take(DIGITS) {
            let bytes = u8x32::from_slice(simd, &block[4 + half - power..][..32]);
            *digit = bytes.saturating_sub(u8x32::splat(simd, b'0')) & in_number;
            if power > 0 {
                let is_digit = bytes.bitcast::<i8x32<S>>().simd_gt(b'0' as i8 - 1);
                in_number = is_digit.select(in_number, u8x32::splat(simd, 0));
            }
        }
        // Five digits fit in 16 bits for certain only below 60,000.
        if DIGITS == 5 && (digits[4].simd_gt(5).to_bitmask() & (ends >> half)) != 0 {
            return None;
        }
        let ones = two_digits(simd, digits[0], digits[1]);
        let hundreds = two_digits(simd, digits[2], digits[3]);
        let ten_thousands = digits[4].widen();
        let numbers = [
            ones.0 + hundreds.0 * 100 + ten_thousands.0 * 10_000,
            ones.1 + hundreds.1 * 100 + ten_thousands.1 * 10_000,
        ];
        for (quarter, numbers) in numbers.into_iter().enumerate() {
            let (low, high) = numbers.split();
            for (eighth, numbers) in [low, high].into_iter().enumerate() {
                let choice = (ends >> (half + 16 * quarter + 8 * eighth)) as u8;
                let shuffle = u8x16::from_slice(simd, &KEEP[usize::from(choice)]);
                let kept = numbers.swizzle_dyn_within_blocks(shuffle);
                kept.store_slice(&mut out[count..count + 8]);
                count += choice.count_ones() as usize;
            }
        }
    }
    Some(())
}

/// `ones + 10 * tens`, widened.
#[inline(always)]
fn two_digits<S: Simd>(simd: S, ones: u8x32<S>, tens: u8x32<S>) -> (u16x16<S>, u16x16<S>) {
    let times_ten = u8x32::block_splat(u8x16::from_slice(simd, &TIMES_TEN));
    (ones + times_ten.swizzle_dyn_within_blocks(tens)).widen()
}
