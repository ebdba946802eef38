//! What the index and the students' pages share.

use std::path::Path;

use gridlab_exec::pattern;
use gridlab_picture::{Replay, svg};
use gridlab_words::{message, shown_language};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use regex_lite::Captures;

use crate::class::row::Status;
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

/// The right run, alone or beside that of a `mistake`. The picture's own code escapes the text in it.
pub(super) fn figure(replay: &Replay, step: Option<usize>, mistake: Option<&str>) -> Markup {
    let title = message(if mistake.is_some() { "figure-with-mistake" } else { "figure-right" });
    let caption = match mistake {
        Some(name) => message("figure-with-mistake-caption").with("mistake", name),
        None => message("figure-right-caption"),
    };
    html! {
        figure {
            div.scrolls { (PreEscaped(svg::draw(&replay.frame(step), &title.to_string()))) }
            figcaption.quiet { (caption) }
        }
    }
}

/// Our sentences, with what stands between backticks as code.
pub(super) fn prose(text: &str) -> Markup {
    let text = without_folders(text);
    // A linker opens a quote with a backtick, and closes it with an apostrophe.
    let text = pattern(r"`([\w:(), *&<>]+)'(\W|$)").replace_all(&text, "'$1'$2");
    let pieces: Vec<&str> = text.split('`').collect();
    html! {
        @for (index, piece) in pieces.iter().enumerate() {
            @if index % 2 == 0 { (piece) }
            @else if index + 1 < pieces.len() { code { (piece) } }
            @else { "`" (piece) }
        }
    }
}

/// A page is handed out, so it shows none of this machine's folders. Each path keeps its last name.
pub(super) fn without_folders(text: &str) -> String {
    let folders =
        pattern(r#"(^|[^\w./\\]|file://)((/[^/\s"':]+|[A-Za-z]:)[/\\](?:[^/\\\s"':]+[/\\]+)*)"#);
    let shorten = |found: &Captures<'_>| {
        // In `a /b/ c` there is no path, and `/dev/stdin` is the same everywhere.
        let is_path = &found[2] != "/dev/" && Path::new(&found[3]).is_dir();
        if is_path {
            format!("{}.../", found[1].trim_start_matches("file://"))
        } else {
            found[0].to_owned()
        }
    };
    folders.replace_all(text, shorten).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backticks_become_code_and_all_else_stays_text() {
        let html = prose("Write `a < b`; no `main' in `<b>`, and one `.").into_string();
        assert_eq!(
            html,
            "Write <code>a &lt; b</code>; no 'main' in <code>&lt;b&gt;</code>, and one `."
        );
    }

    #[test]
    #[cfg(unix)]
    fn only_a_path_loses_its_folders() {
        let text = r#"File "/usr/x/a.py", at (file:///usr/b.js:3) /dev/shm/c.h: a /b/ c, /dev/stdin, ../usr/d"#;
        assert_eq!(
            without_folders(text),
            r#"File ".../a.py", at (.../b.js:3) .../c.h: a /b/ c, /dev/stdin, ../usr/d"#
        );
    }
}
