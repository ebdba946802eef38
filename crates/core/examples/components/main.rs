//! `components [--diagonal] MASK.pgm [THREADS]` prints the number of components among the non-zero
//! pixels of a binary PGM image, and then the size of the largest. Pixels are joined by their
//! sides, and with `--diagonal` also by their corners.

mod pgm;

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use gridlab_core::{Components, Connectivity, Engine};

const USAGE: &str = "usage: components [--diagonal] MASK.pgm [THREADS]";

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<()> {
    let mut connectivity = Connectivity::Four;
    let mut arguments = Vec::new();
    for argument in std::env::args_os().skip(1) {
        if argument == "--diagonal" {
            connectivity = Connectivity::Eight;
        } else if argument.as_encoded_bytes().starts_with(b"--") {
            bail!("there is no option {}; {USAGE}", argument.display());
        } else {
            arguments.push(argument);
        }
    }
    let (path, engine) = match &arguments[..] {
        [path] => (path, Engine::default()),
        [path, threads] => {
            let threads = threads.to_string_lossy().parse().context("THREADS must be 1 or more")?;
            (path, Engine::default().with_threads(threads))
        }
        _ => bail!(USAGE),
    };

    let cannot_read = || format!("cannot read {}", path.display());
    let file = File::open(path).with_context(cannot_read)?;
    let mask = pgm::read(BufReader::new(file), &engine).with_context(cannot_read)?;

    let components = Components::of_mask_by(&mask, connectivity, &engine);
    writeln!(io::stdout(), "{}\n{}", components.count(), components.largest())?;
    Ok(())
}
