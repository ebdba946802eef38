//! `cargo xtask dist`: an archive and a wheel of the binaries, for people who have no Rust.

mod platform;
mod tools;

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use self::platform::{GLIBC, Platform};
use self::tools::{Tools, run as run_tool};

const PROGRAMS: [&str; 3] = ["castle", "lights", "firestorm"];
/// The whole workspace has one version.
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Refuse unless this git tag is `v` and the workspace's version
    #[arg(long)]
    tag: Option<String>,

    /// Build nothing, and pack the binaries in this folder
    #[arg(long, value_name = "DIR", requires = "platform")]
    from: Option<PathBuf>,

    /// What those were built for, such as windows-x86_64
    #[arg(long, requires = "from")]
    platform: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    if let Some(tag) = &args.tag {
        ensure!(*tag == format!("v{VERSION}"), "the tag is {tag}, but Cargo.toml has {VERSION}");
    }
    let platform = Platform::named(args.platform.as_ref().unwrap_or(&format!("{OS}-{ARCH}")))?;
    let target = xtask::root().join("target");
    let tools = Tools::in_folder(&target.join("dist-tools"))?;
    tools.install(&tools::FOR_PACKING)?;
    let built = match &args.from {
        Some(folder) => folder.clone(),
        None => build(platform, &tools, &target.join("dist-build"))?,
    };

    let name = format!("gridlab-{VERSION}-{}", platform.name);
    let staging = TempDir::new()?;
    let files = [
        archive(platform, &tools, &built, staging.path(), &name)?,
        wheel(platform, &tools, &built, staging.path())?,
    ];
    let dist = target.join("dist");
    fs::create_dir_all(&dist)?;
    let mut checksums = String::new();
    for file in files {
        let bytes = fs::read(staging.path().join(&file))?;
        checksums += &format!("{:x}  {file}\n", Sha256::digest(&bytes));
        save(&dist.join(file), &bytes)?;
    }
    save(&dist.join(format!("{name}.sha256")), checksums.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{:>6} KB  {}", bytes.len().div_ceil(1000), path.display());
    Ok(())
}

/// Builds under `target`, so that the binaries need nothing that an old or a bare system lacks. Gives their folder.
fn build(platform: &Platform, tools: &Tools, target: &Path) -> Result<PathBuf> {
    let host = Command::new("rustc")
        .args(["--print", "host-tuple"])
        .output()
        .context("cannot run rustc")?;
    let host = String::from_utf8(host.stdout)?.trim().to_owned();

    let mut cargo = xtask::cargo();
    if platform.is("linux") {
        tools.install(&tools::FOR_LINUX)?;
        tools.lend_to(&mut cargo)?;
        cargo.args(["zigbuild", "--target", &format!("{host}.{GLIBC}")]);
    } else {
        cargo.args(["build", "--target", &host]);
    }
    if platform.is("windows") {
        // Not every Windows has Visual Studio's C library.
        cargo.env("RUSTFLAGS", "-Ctarget-feature=+crt-static");
    }
    cargo.args(xtask::RELEASE_TARGETS).arg("--locked").env("CARGO_TARGET_DIR", target);
    run_tool(cargo.env("CARGO_PROFILE_RELEASE_STRIP", "true"))?;
    Ok(target.join(host).join("release"))
}

/// Packs the folder `name` in `staging`, and gives the file's name.
fn archive(
    platform: &Platform,
    tools: &Tools,
    built: &Path,
    staging: &Path,
    name: &str,
) -> Result<String> {
    copy_programs(platform, built, &staging.join(name))?;
    let (module, extension) =
        if platform.is("windows") { ("zipfile", "zip") } else { ("tarfile", "tar.gz") };
    let file = format!("{name}.{extension}");
    run_tool(tools.module(module).args(["--create", &file, name]).current_dir(staging))?;
    Ok(file)
}

/// Makes the wheel in `staging`, and gives the file's name.
fn wheel(platform: &Platform, tools: &Tools, built: &Path, staging: &Path) -> Result<String> {
    copy_programs(platform, built, &staging.join("bin"))?;
    let project = include_str!("pyproject.toml").replace("VERSION", VERSION);
    fs::write(staging.join("pyproject.toml"), project)?;
    let file = |tag: &str| format!("gridlab-{VERSION}-py3-none-{tag}.whl");

    let mut hatchling = tools.module("hatchling");
    hatchling.args(["build", "--target", "wheel", "--directory", "."]).env("HATCH_QUIET", "1");
    let mut retag = tools.module("wheel");
    retag.args(["tags", "--platform-tag", platform.wheel_tag, &file("any")]);
    for mut step in [hatchling, retag] {
        run_tool(step.current_dir(staging).stdout(Stdio::null()))?;
    }
    Ok(file(platform.wheel_tag))
}

fn copy_programs(platform: &Platform, built: &Path, folder: &Path) -> Result<()> {
    fs::create_dir(folder)?;
    for program in PROGRAMS {
        let file = format!("{program}{}", if platform.is("windows") { ".exe" } else { "" });
        let copied = fs::copy(built.join(&file), folder.join(&file));
        copied.with_context(|| format!("cannot copy {file} from {}", built.display()))?;
    }
    Ok(())
}
