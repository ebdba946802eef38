//! `cargo xtask`.

mod bench;
mod dist;
mod test_all;

use std::process::ExitCode;

use clap::Parser;

/// The workspace's own tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every fixture through the real binaries, then every other test
    TestAll(test_all::Args),
    /// Time the solvers side by side with the C++ baselines
    Bench(bench::Args),
    /// Write an archive and a wheel of the binaries to target/dist
    Dist(dist::Args),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::TestAll(args) => test_all::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Dist(args) => dist::run(&args),
    };
    match result {
        Ok(status) => status,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
