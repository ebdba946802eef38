//! The `lights` command.

mod lab;

fn main() -> std::process::ExitCode {
    gridlab_harness::main::<lab::LightsProblem>()
}
