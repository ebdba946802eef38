//! What differs between operating systems, a file for each.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod family;
#[cfg(not(target_os = "linux"))]
#[path = "other_unix.rs"]
mod family;
mod figures;
mod unix;

pub(super) use self::family::sample;
pub(super) use self::figures::{Sample, Totals};
pub(crate) use self::unix::Channel;
pub(super) use self::unix::{
    Socket, collect_all, describe_signal, ending, hang_up, is_timeout, keeping_nohup, kill_all,
    own_program, spawn_program, spawn_with_socket, survive_file_limit,
};
