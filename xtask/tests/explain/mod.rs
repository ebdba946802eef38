//! `explain` and `mistakes`.

#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod chromium;
#[cfg(unix)]
mod class_pages;
mod command;
mod inputs;
mod korean;
mod outputs;
mod pictures;
