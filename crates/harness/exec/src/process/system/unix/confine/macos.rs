//! macOS, through the system's `sandbox-exec`. Any other system lacks that, and so confines nothing.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

use crate::process::confinement::{Confinement, Role};
use crate::process::job::Job;

/// Patterns.
pub(crate) const SYSTEM_FILES: &[&str] = &[
    // `/System` itself would take in the users' volume.
    "/System/Library",
    "/System/Cryptexes/*",
    "/usr/lib*",
    "/usr/share",
    "/Library/Apple",
    "/Library/Developer/CommandLineTools",
    "/Applications/Xcode*.app",
    "/opt/homebrew/Cellar",
    "/opt/homebrew/lib",
    "/opt/homebrew/etc/openssl*",
    "/usr/local/Cellar",
    "/usr/local/lib",
    "/usr/local/include",
    "/usr/local/etc/openssl*",
    "/nix/store",
    "/etc/fpc*",
    "/etc/ssl/openssl.cnf",
    "/var/db/timezone",
    "/var/select",
    "/dev/zero",
    "/dev/*random",
];

pub(crate) const OTHER_PROGRAM: &str = "/usr/bin/true";

/// Of two rules that match, the later counts.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork sysctl-read file-read-metadata file-map-executable ipc-posix-sem)
(allow signal process-info* (target self))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* (subpath (param "OWN")))
(deny file-write-create (vnode-type SYMLINK) (vnode-type FIFO))
"#;

/// The job's command, behind `sandbox-exec`. Paths are parameters, so that none needs quoting.
pub(crate) fn command(job: &Job, confinement: &Confinement) -> anyhow::Result<Command> {
    let mut words: Vec<OsString> = vec!["/usr/bin/sandbox-exec".into()];
    let mut define = |name: &str, path: &OsStr| {
        words.extend(["-D".into(), [OsStr::new(name), path].join(OsStr::new("="))]);
    };
    define("OWN", Path::new(&job.streams).canonicalize()?.as_os_str());

    // A runtime may start itself again, as Python's framework does. A program can read no folder of
    // other programs, so it can start none of them.
    let mut profile = String::from(PROFILE);
    for (number, path) in confinement.readable.iter().enumerate() {
        define(&format!("READ{number}"), path);
        profile += &format!("(allow file-read* process-exec (subpath (param \"READ{number}\")))\n");
    }
    if confinement.role == Role::SanitizedByClang {
        profile +=
            "(allow mach-task-name mach-priv-task-port process-info* (target same-sandbox))\n";
    }
    words.extend(["-p".into(), profile.into()]);
    words.extend(job.command.iter().cloned());
    Ok(job.to_command(&words)?)
}
