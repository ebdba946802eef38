//! Starting the Java virtual machine.

use std::path::PathBuf;

use anyhow::Context as _;
use gridlab_words::message;

use crate::toolchain::{Build, Launch, Words};

/// What the machine holds beside its heap.
const OWN_MB: u64 = 72;
const OUTLIVES_RUN: &str =
    r"addShutdownHook|setDaemon|isDaemon|setPropert|setDefault|setSecurityManager|\bIO\.read";
/// A draft's large class is loaded again for each short run, so checking it would be most of the work.
const DRAFT: &str = "-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -XX:-PrintWarnings -XX:TieredStopAtLevel=1";

/// `run` are the arguments that start the program, and `host` those that start our host with it.
pub(crate) fn launch(build: &Build<'_>, run: Words, host: Words) -> anyhow::Result<Launch> {
    let java = Words::of(launcher(build)?).then(flags(build));
    // Fully optimised loops cannot be stopped for a sample.
    let sampling = "-Xss16m -XX:TieredStopAtLevel=1 -XX:MaxJavaStackTraceDepth=50000";
    Ok(Launch {
        starts_slowly: true,
        host: build.host_unless(OUTLIVES_RUN, java.clone().then(host.clone())),
        sampler: Some(java.clone().flags(sampling).then(host)),
        ..Launch::of(java.then(run))
    })
}

fn flags(build: &Build<'_>) -> Words {
    let memory_mb = build.memory_mb;
    // The heap starts at what fits beside the runtime, so garbage is collected before it grows.
    let heap_mb = memory_mb.saturating_sub(OWN_MB).max(memory_mb / 4);
    let young_mb = (memory_mb / 8).min(32);
    // Filling a Java stack is slow, so it gets no more than the problem's memory or BOJ's 512 MB.
    let stack_mb = build.stack_mb.min(build.problem_mb.max(512)).clamp(64, 1024);
    Words::default()
        .flags(format!("-Xms{heap_mb}m -Xmx{memory_mb}m -Xmn{young_mb}m -Xss{stack_mb}m"))
        .flags("-XX:+UseSerialGC -XX:MinHeapFreeRatio=10 -XX:-UsePerfData")
        // With reserved stack pages, a stack overflow takes four times the stack's memory.
        .flags("-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0")
        .flags("-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8")
        .flags("-DONLINE_JUDGE=1 -DBOJ=1")
        .flags(if build.draft.is_some() { DRAFT } else { "" })
}

/// The `java` that belongs to a compiler, or else the one on the PATH.
fn launcher(build: &Build<'_>) -> anyhow::Result<PathBuf> {
    let beside = dunce::canonicalize(build.tool)?.with_file_name("java");
    let places = [Some(beside), build.bin.map(|bin| bin.join("java")), Some("java".into())];
    let found = places.into_iter().flatten().find_map(|place| which::which(place).ok());
    found.context(message("tool-java-missing"))
}
