//! `explain` and `mistakes`.

#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod chromium;
mod command;
mod inputs;
mod korean;
mod outputs;
mod pictures;
