//! Reading a binary PGM image as a mask, without holding its pixels in memory.
//!
//! The header is `P5`, the width, the height and the largest value, with white space between them.
//! Exactly one white-space character follows it. Then come the pixels, of one byte each, or of two
//! if the largest value is above 255.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use gridlab_core::{BitGrid, Bits, Engine, Size};

/// No word of a header is longer than this.
const MAX_WORD: usize = 32;

/// The non-zero pixels of the first image in `file`.
pub(crate) fn read(mut file: impl Read, engine: &Engine) -> Result<BitGrid> {
    let magic = [header_byte(&mut file)?, header_byte(&mut file)?];
    ensure!(&magic == b"P5", "a binary PGM begins with P5");
    let width = header_number(&mut file, "width")?;
    let height = header_number(&mut file, "height")?;
    let pixel_bytes = match header_number(&mut file, "largest value")? {
        1..=255 => 1,
        256..=65535 => 2,
        _ => bail!("the largest value must be 1 to 65535"),
    };
    let pixels = width.saturating_mul(height);
    ensure!(
        pixels.max(width).max(height) < (1 << 31),
        "the image must have fewer than 2^31 pixels"
    );

    let mut bits = Bits::default();
    let mut buffer = vec![0; 1 << 16];
    while bits.len() < pixels {
        let count = (pixels - bits.len()).min(buffer.len() / pixel_bytes);
        file.read_exact(&mut buffer[..count * pixel_bytes]).context("the image is cut short")?;
        if pixel_bytes == 2 {
            for at in 0..count {
                buffer[at] = buffer[2 * at] | buffer[2 * at + 1];
            }
        }
        bits.extend_from_bytes(&buffer[..count], u8::MAX, engine);
    }
    Ok(BitGrid::from_bits(Size { width, height }, bits))
}

fn header_number(file: &mut impl Read, name: &str) -> Result<usize> {
    let word = header_word(file)?;
    word.parse().with_context(|| format!("the {name} must be a number, found {word:?}"))
}

/// Reads the next word of the header, and the one white-space character after it.
fn header_word(file: &mut impl Read) -> Result<String> {
    let mut word = String::new();
    loop {
        let byte = header_byte(file)?;
        // Space, tab, LF, vertical tab, form feed and CR.
        let is_space = matches!(byte, b' ' | b'\t'..=b'\r');
        if !is_space {
            ensure!(word.len() < MAX_WORD, "this is not the header of a PGM");
            word.push(byte.into());
        } else if !word.is_empty() {
            return Ok(word);
        }
    }
}

/// The next byte that is not in a comment. A comment runs from `#` up to and including the next CR
/// or LF. It may stand in the middle of a word, and its line end is not white space.
fn header_byte(file: &mut impl Read) -> Result<u8> {
    let mut in_comment = false;
    loop {
        let mut byte = [0];
        file.read_exact(&mut byte).context("the header is cut short")?;
        match byte {
            [b'#'] => in_comment = true,
            [b'\r' | b'\n'] if in_comment => in_comment = false,
            [byte] if !in_comment => return Ok(byte),
            _ => {}
        }
    }
}
