//! Whether confinement works on this machine. A confined copy of ourselves tries what must be refused,
//! on files and a socket of our own.

use std::ffi::OsString;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs};

use super::confinement::{Confinement, Role};
use super::job::{Ending, Job, Limits, STDIN};
use super::scratch::ScratchDir;
use super::{interrupt, system};

/// The argument that makes one of our binaries the confined copy.
const TRY_FORBIDDEN: &str = "--try-forbidden";
const PRIVATE_FILE: &str = "private";
/// No status of a crash or a panic is this one.
const ALL_REFUSED: u8 = 42;

pub fn can_confine() -> anyhow::Result<bool> {
    let scratch = ScratchDir::new()?;
    let outside = scratch.folder()?;
    let inside = scratch.folder()?;
    scratch.write_files(outside.path(), &[(PRIVATE_FILE, "text")])?;
    scratch.write_files(inside.path(), &[(STDIN, "")])?;
    // If even we cannot listen, there is no network to keep a program from.
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
    let address = listener.as_ref().ok().and_then(|listener| listener.local_addr().ok());

    let own_program = env::current_exe()?;
    let mut command: Vec<OsString> =
        vec![own_program.clone().into(), TRY_FORBIDDEN.into(), outside.path().into()];
    command.extend(address.map(|address| address.to_string().into()));
    let job = Job {
        command,
        folder: inside.path().into(),
        streams: inside.path().into(),
        answer_file: None,
        limits: Limits { time: Duration::from_secs(10), memory_mb: 1024 },
        stack_mb: 8,
        preload: None,
        confinement: Some(Confinement::new(Role::Program, [own_program])),
        environment: Vec::new(),
    };
    // Where the system has no confinement, the job does not even start.
    let usage = job.run(&|| false).ok().flatten();
    interrupt::check()?;
    Ok(usage.is_some_and(|usage| usage.ending == Ending::Status(ALL_REFUSED.into())))
}

/// If this process was started as the confined copy, does that work.
pub fn try_forbidden_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    if arguments.next()? != TRY_FORBIDDEN {
        return None;
    }
    let outside = arguments.next()?;
    let address = arguments.next().and_then(|address| address.into_string().ok());
    let private = Path::new(&outside).join(PRIVATE_FILE);

    let successes = [
        fs::read(&private).is_ok(),
        fs::read_dir(&outside).is_ok(),
        fs::write(&private, "changed").is_ok(),
        fs::write(private.with_extension("new"), "new").is_ok(),
        fs::metadata(&private)
            .and_then(|old| fs::set_permissions(&private, old.permissions()))
            .is_ok(),
        // The judge would follow a link that a program has left in place of its output.
        fs::hard_link(&private, "link").is_ok(),
        system::can_link_or_signal(&private),
        fs::remove_file(&private).is_ok(),
        address.is_some_and(|address| TcpStream::connect(address).is_ok()),
        can_start_a_program(),
    ];
    let is_confined = !successes.contains(&true) && fs::write("own", "text").is_ok();
    Some(if is_confined { ExitCode::from(ALL_REFUSED) } else { ExitCode::FAILURE })
}

fn can_start_a_program() -> bool {
    Command::new(system::OTHER_PROGRAM).arg("--version").status().is_ok()
}
