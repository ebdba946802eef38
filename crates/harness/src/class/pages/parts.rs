//! What the index and the students' pages share.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::class::row::Status;
use crate::messages::{message, shown_language};
use crate::picture::{Replay, svg};
use crate::report::verdict_in_words;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// A whole page, under the heading `title`.
pub(super) fn page(title: &str, subtitle: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(shown_language()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { (title) }
                p.quiet { (subtitle) }
                (body)
            }
        }
    };
    page.into_string()
}

pub(super) fn badge(status: Status) -> Markup {
    let (class, words) = match status {
        Status::Judged(verdict) if status.is_accepted() => ("right", verdict_in_words(verdict)),
        Status::Judged(verdict) => ("wrong", verdict_in_words(verdict)),
        Status::Absent => ("quiet", message("status-absent")),
        Status::NotJudged => ("quiet", message("status-not-judged")),
    };
    html! { strong.badge.(class) { (words) } }
}

/// The picture's own code escapes the text in it.
pub(super) fn figure(replay: &Replay, step: Option<usize>, title: &str) -> Markup {
    html! { figure { (PreEscaped(svg::draw(&replay.frame(step), title))) } }
}
