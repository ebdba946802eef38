//! `export` and `audit`.

mod audit;
mod export;
mod package_programs;
mod packages;
