//! `labels ours|imageproc 4|8 MASK.pgm` labels a mask of `components.py` on one thread, starting from
//! its bytes in memory. It prints the better of two times in milliseconds, and the labels' checksum.

use std::error::Error;
use std::num::NonZeroUsize;
use std::time::Instant;

use gridlab_core::{BitGrid, Bits, Components, Connectivity, Engine, Grid, Size};
use imageproc::image::{GrayImage, Luma};
use imageproc::region_labelling::{self, connected_components};

const SIDE: usize = 4096;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [library, neighbours, path] = &arguments[..] else {
        return Err("usage: labels ours|imageproc 4|8 MASK.pgm".into());
    };
    let file = std::fs::read(path)?;
    let header_len = file.len().checked_sub(SIDE * SIDE).ok_or("the mask is too small")?;
    let image = GrayImage::from_raw(SIDE as u32, SIDE as u32, file[header_len..].to_vec());
    let image = image.ok_or("the mask is too small")?;
    let label = if library == "ours" { ours } else { imageproc };

    let mut best = f64::MAX;
    let mut sum = 0;
    for _ in 0..2 {
        let start = Instant::now();
        let labels = label(&image, neighbours == "8");
        best = best.min(start.elapsed().as_secs_f64() * 1e3);
        sum = checksum(labels.cells());
    }
    println!("{best}\n{sum}");
    Ok(())
}

fn ours(image: &GrayImage, diagonal: bool) -> Grid<u32> {
    let engine = Engine::default().with_threads(NonZeroUsize::MIN);
    let mut bits = Bits::default();
    bits.extend_from_bytes(image, u8::MAX, &engine);
    let mask = BitGrid::from_bits(Size::square(SIDE), bits);
    let connectivity = if diagonal { Connectivity::Eight } else { Connectivity::Four };
    Components::of_mask_by(&mask, connectivity, &engine).labels(&engine)
}

fn imageproc(image: &GrayImage, diagonal: bool) -> Grid<u32> {
    use region_labelling::Connectivity::{Eight, Four};
    let labels = connected_components(image, if diagonal { Eight } else { Four }, Luma([0]));
    Grid::from_vec(Size::square(SIDE), labels.into_raw())
}

/// The sum of label * (index + 1)^2, modulo 2^64, as `components.py` has it.
fn checksum(labels: &[u32]) -> u64 {
    let mut sum: u64 = 0;
    for (place, &label) in (1_u64..).zip(labels) {
        sum = sum.wrapping_add(u64::from(label).wrapping_mul(place * place));
    }
    sum
}
