//! The hosts talk through Unix pipes, so Windows has none: every run gets a fresh process.

use std::io::{self, ErrorKind};

use crate::process::job::Job;

/// It has no value, so only `start` can ever be called.
pub enum WarmProcess {}

impl WarmProcess {
    pub fn start(_: &Job) -> io::Result<Self> {
        Err(ErrorKind::Unsupported.into())
    }

    pub fn send(&mut self, _: &[u8]) -> io::Result<()> {
        match *self {}
    }

    pub fn receive(&mut self) -> Option<String> {
        match *self {}
    }

    pub fn has_ended(&mut self) -> bool {
        match *self {}
    }
}
