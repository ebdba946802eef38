//! The `firestorm` command.

mod lab;

#[global_allocator]
static ALLOCATOR: gridlab_harness::Allocator = gridlab_harness::Allocator;

fn main() -> std::process::ExitCode {
    gridlab_harness::main::<lab::FirestormProblem>()
}
