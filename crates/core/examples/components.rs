//! `components MASK.pgm [THREADS]` prints the number of side-connected components among the non-zero pixels
//! of a binary PGM image, and then the size of the largest.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use gridlab_core::{BitGrid, Bits, Components, Engine, Size};

fn main() -> std::process::ExitCode {
    let Err(error) = run() else { return 0.into() };
    eprintln!("error: {error:#}");
    1.into()
}

fn run() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (path, engine) = match &arguments[..] {
        [path] => (path, Engine::default()),
        [path, threads] => {
            let threads = threads.to_string_lossy().parse().context("THREADS must be 1 or more")?;
            (path, Engine::default().with_threads(threads))
        }
        _ => bail!("usage: components MASK.pgm [THREADS]"),
    };
    let mask = File::open(path)
        .map_err(Into::into)
        .and_then(|file| read_pgm(BufReader::new(file), &engine))
        .with_context(|| format!("cannot read {}", path.display()))?;

    let components = Components::of_mask(&mask, &engine);
    Ok(writeln!(std::io::stdout(), "{}\n{}", components.count(), components.largest())?)
}

fn read_pgm(mut file: impl BufRead, engine: &Engine) -> Result<BitGrid> {
    ensure!(header_word(&mut file)? == "P5", "a binary PGM begins with P5");
    let mut number = |name: &str| -> Result<usize> {
        let word = header_word(&mut file)?;
        word.parse().with_context(|| format!("the {name} must be a number, found {word:?}"))
    };
    let size = Size { width: number("width")?, height: number("height")? };
    let depth = match number("largest value")? {
        1..=255 => 1,
        256..=65535 => 2,
        _ => bail!("the largest value must be 1 to 65535"),
    };
    let pixels = size.width.checked_mul(size.height).filter(|&pixels| pixels < 1 << 31);
    let pixels = pixels.context("the image must have fewer than 2^31 pixels")?;

    let mut bits = Bits::default();
    let mut buffer = vec![0; 1 << 16];
    while bits.len() < pixels {
        let count = (pixels - bits.len()).min(buffer.len() / depth);
        file.read_exact(&mut buffer[..count * depth]).context("the image is cut short")?;
        if depth == 2 {
            for at in 0..count {
                buffer[at] = buffer[2 * at] | buffer[2 * at + 1];
            }
        }
        bits.extend_from_bytes(&buffer[..count], u8::MAX, engine);
    }
    Ok(BitGrid::from_bits(size, bits))
}

/// The next word of the header, and the one blank after it. A comment counts as a blank.
fn header_word(file: &mut impl BufRead) -> Result<String> {
    let mut word = String::new();
    loop {
        let mut byte = file.bytes().next().context("the header is cut short")??;
        if byte == b'#' {
            file.skip_until(b'\n')?;
            byte = b'\n';
        }
        match byte.is_ascii_whitespace() {
            true if word.is_empty() => {}
            false if word.len() < 32 => word.push(byte.into()),
            _ => return Ok(word),
        }
    }
}
