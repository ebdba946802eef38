//! Pages, in Chromium.

mod chromium;
mod class_pages;
mod explain_pages;
mod player;
