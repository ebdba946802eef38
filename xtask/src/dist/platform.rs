//! The systems that get a release.

use anyhow::{Context, Result};

/// The oldest glibc that Rust supports, from 2012. The wheels' tags below promise it.
pub(super) const GLIBC: &str = "2.17";

/// The oldest macOS in a tag is Rust's own default.
#[rustfmt::skip]
const PLATFORMS: &[Platform] = &[
    Platform { name: "linux-x86_64", wheel_tag: "manylinux2014_x86_64.manylinux_2_17_x86_64" },
    Platform { name: "linux-aarch64", wheel_tag: "manylinux2014_aarch64.manylinux_2_17_aarch64" },
    Platform { name: "macos-x86_64", wheel_tag: "macosx_10_12_x86_64" },
    Platform { name: "macos-aarch64", wheel_tag: "macosx_11_0_arm64" },
    Platform { name: "windows-x86_64", wheel_tag: "win_amd64" },
    Platform { name: "windows-aarch64", wheel_tag: "win_arm64" },
];

pub(super) struct Platform {
    /// The system and the processor, as Rust names them.
    pub(super) name: &'static str,
    pub(super) wheel_tag: &'static str,
}

impl Platform {
    pub(super) fn named(name: &str) -> Result<&'static Self> {
        PLATFORMS.iter().find(|platform| platform.name == name).with_context(|| {
            let names = Vec::from_iter(PLATFORMS.iter().map(|platform| platform.name));
            format!("there is no release for {name}, only for {}", names.join(", "))
        })
    }

    pub(super) fn is(&self, system: &str) -> bool {
        self.name.starts_with(system)
    }
}
