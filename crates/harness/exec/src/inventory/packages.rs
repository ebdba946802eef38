//! The command that installs tools on this system.

use crate::toolchain::find;

pub struct PackageManager {
    /// Its first word is the manager's program.
    command: &'static str,
    needs_root: bool,
    /// A tool's usual name, and the packages that it needs.
    packages: &'static [(&'static str, &'static str)],
}

/// Debian's Kotlin is far older than the judges'.
const APT: PackageManager = PackageManager {
    command: "apt install",
    needs_root: true,
    packages: &[
        ("gcc", "gcc libc6-dev"),
        ("g++", "g++"),
        ("javac", "default-jdk-headless"),
        ("pypy3", "pypy3"),
        ("python3", "python3"),
        ("node", "nodejs"),
        ("rustc", "rustc"),
        ("fpc", "fp-compiler"),
    ],
};
const DNF: PackageManager = PackageManager {
    command: "dnf install",
    needs_root: true,
    packages: &[
        ("gcc", "gcc libasan libubsan"),
        ("g++", "gcc-c++ libasan libubsan"),
        ("javac", "java-devel"),
        ("python3", "python3"),
        ("node", "nodejs"),
        ("rustc", "rust"),
    ],
};
const PACMAN: PackageManager = PackageManager {
    command: "pacman -S --needed",
    needs_root: true,
    packages: &[
        ("gcc", "gcc"),
        ("g++", "gcc"),
        ("javac", "jdk-openjdk"),
        ("kotlinc", "jdk-openjdk kotlin"),
        ("pypy3", "pypy3"),
        ("python3", "python"),
        ("node", "nodejs"),
        ("rustc", "rust"),
        ("fpc", "fpc"),
    ],
};
/// Homebrew itself needs Apple's C and C++.
const BREW: PackageManager = PackageManager {
    command: "brew install",
    needs_root: false,
    packages: &[
        ("javac", "temurin"),
        ("kotlinc", "temurin kotlin"),
        ("pypy3", "pypy3"),
        ("python3", "python"),
        ("node", "node"),
        ("rustc", "rust"),
        ("fpc", "fpc"),
    ],
};
const WINGET: PackageManager = PackageManager {
    command: "winget install --exact",
    needs_root: false,
    packages: &[
        ("gcc", "BrechtSanders.WinLibs.POSIX.UCRT"),
        ("g++", "BrechtSanders.WinLibs.POSIX.UCRT"),
        ("javac", "EclipseAdoptium.Temurin.21.JDK"),
        ("py", "Python.Python.3.13"),
        ("node", "OpenJS.NodeJS.LTS"),
    ],
};

impl PackageManager {
    /// Windows 10 and later come with theirs.
    pub fn of_this_system() -> Option<&'static Self> {
        let is_installed = |manager: &&Self| {
            manager.command.split(' ').next().is_some_and(|name| find(name.as_ref()).is_some())
        };
        match std::env::consts::OS {
            "windows" => Some(&WINGET),
            "macos" => Some(&BREW).filter(is_installed),
            _ => [&APT, &DNF, &PACMAN].into_iter().find(is_installed),
        }
    }

    /// Whether it can install the tool of this usual name.
    pub fn has(&self, tool: &str) -> bool {
        self.packages.iter().any(|(name, _)| *name == tool)
    }

    /// The command for those of the `tools` that it has, if there are any.
    pub fn command_for(&self, tools: &[&str]) -> Option<String> {
        let rows = self.packages.iter().filter(|(tool, _)| tools.contains(tool));
        let mut packages = Vec::new();
        for package in rows.flat_map(|(_, packages)| packages.split(' ')) {
            if !packages.contains(&package) {
                packages.push(package);
            }
        }
        let sudo = if self.needs_root && find("sudo".as_ref()).is_some() { "sudo " } else { "" };
        (!packages.is_empty()).then(|| format!("{sudo}{} {}", self.command, packages.join(" ")))
    }
}
