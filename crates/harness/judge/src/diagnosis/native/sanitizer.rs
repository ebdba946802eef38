//! Reading the reports of the sanitizers, of the C++ library's checks, and of our own probe.

use gridlab_exec::pattern;
use gridlab_words::{Message, message};
use regex_lite::Captures;

use crate::diagnosis::diagnostic::Kind;

/// A line that starts a report. `ABRT` does not: its stack belongs to the message before it.
/// Nor does `gridlab: depth`.
/// The last form is the library's in the GCC 5 and older that some Windows editors come with.
const REPORT_START: &str =
    r"(?m)^\S.*: runtime error: |ERROR: \w+Sanitizer: [^A]|^gridlab: [^d]|^Error: |^ +error: ";

/// The bytes with which the checked build fills new memory, as an `int` and as a `bool`.
const UNSET_VALUES: [&str; 2] = ["-16843010", "value 254,"];

pub(crate) enum Event {
    Fault(Kind, Message),
    /// A comparison that puts an item before itself, and the type that makes it, if that is known.
    LooseComparison(String),
    StackOverflow,
    MissingFile(String),
    RefusedFile(String),
}

/// Each event, with the text that holds its stack.
pub(crate) fn events(errors: &str) -> Vec<(Event, &str)> {
    let starts: Vec<usize> =
        pattern(REPORT_START).find_iter(errors).map(|found| found.start()).collect();
    let ends = starts.iter().copied().skip(1).chain([errors.len()]);
    let mut events = Vec::new();
    for (&start, end) in starts.iter().zip(ends) {
        let report = &errors[start..end];
        // The stacks after a blank line say where memory was made, and not where it was used.
        let stack = report.find("    #0 ").and_then(|at| Some(at + report[at..].find("\n\n")?));
        events.extend(event(report).map(|event| (event, &report[..stack.unwrap_or(report.len())])));
    }
    events
}

fn event(report: &str) -> Option<Event> {
    let first_line = report.lines().next()?;
    if let Some(file) = first_line.strip_prefix("gridlab: missing ") {
        Some(Event::MissingFile(file.into()))
    } else if let Some(file) = first_line.strip_prefix("gridlab: refused ") {
        Some(Event::RefusedFile(file.into()))
    } else if let Some(name) = first_line.strip_prefix("gridlab: unset") {
        // The library copies memory that was never set, such as the spare bits of a `vector<bool>`.
        let reader = report.lines().skip_while(|line| !line.contains("__asan_load")).nth(1)?;
        let is_library = reader.contains("/include/");
        let is_comparison = pattern(r"std::m(?:in|ax)<").is_match(reader);
        (!is_library || is_comparison).then(|| unset(name.trim()))
    } else if let Some((_, detail)) = first_line.split_once(": runtime error: ") {
        Some(undefined_behaviour(detail))
    } else if let Some(rest) = first_line.split_once("Sanitizer: ").map(|(_, rest)| rest) {
        Some(bad_address(rest.split(' ').next()?, report))
    } else if let Some(name) = first_line.strip_prefix("gridlab: crash ") {
        Some(bad_address(name, report))
    } else if report.contains("irreflexive") {
        let functor = pattern(r#""functor".*\s+type = (.*)"#).captures(report);
        Some(Event::LooseComparison(functor.map_or(String::new(), |found| found[1].to_owned())))
    } else if !first_line.starts_with("gridlab: ") && report.contains("Objects involved") {
        let (_, detail) = report.split_once("rror: ")?;
        let words: Vec<&str> = detail.split("\n\n").next()?.split_whitespace().collect();
        let kind =
            if report.contains("out-of-bounds") { Kind::OutOfBounds } else { Kind::Undefined };
        Some(Event::Fault(kind, message("library-stops-it").with("detail", words.join(" "))))
    } else {
        None
    }
}

fn unset(name: &str) -> Event {
    let sentence = match name {
        "" => message("reads-unset-memory"),
        _ => message("reads-unset-array").with("name", name),
    };
    Event::Fault(Kind::Uninitialised, sentence)
}

fn undefined_behaviour(detail: &str) -> Event {
    if UNSET_VALUES.iter().any(|value| detail.contains(value)) {
        return unset("");
    }
    let index = pattern(r"^index (-?\d+) out of bounds for type '(.*?\[(\d*)\*?\].*?)'");
    if let Some(found) = index.captures(detail) {
        let sentence = match &found[3] {
            "" => message("index-outside-type"),
            size => message("index-outside-sized-type").with("size", size),
        };
        let sentence = sentence.with("index", &found[1]).with("type", &found[2]);
        return Event::Fault(Kind::OutOfBounds, sentence);
    }
    let sentence = if detail.contains("reached the end of a value-returning function") {
        message("ends-without-return")
    } else {
        message("undefined-behaviour").with("detail", detail)
    };
    Event::Fault(Kind::Undefined, sentence)
}

fn bad_address(name: &str, report: &str) -> Event {
    let sentence = match name {
        "stack-overflow" => return Event::StackOverflow,
        _ if name.ends_with("flow") => return Event::Fault(Kind::OutOfBounds, overrun(report)),
        "SEGV" | "BUS" => message("uses-foreign-memory"),
        "FPE" => message("divides-by-zero"),
        "heap-use-after-free" => message("uses-freed-memory"),
        _ => message("misuses-memory").with("detail", name),
    };
    Event::Fault(Kind::Undefined, sentence)
}

/// Works the index out from the bytes by which an access misses an array.
fn overrun(report: &str) -> Message {
    let Some(Miss { name, offset, bytes }) = local_miss(report).or_else(|| other_miss(report))
    else {
        return message("index-outside");
    };
    let access = pattern(r"(?:READ|WRITE) of size (\d+)").captures(report);
    let item_bytes = access.map(|found| number(&found, 1));
    // The report names the nearest array, but a pointer may have jumped there from another one.
    // So a name counts only if the access touches that array's edge.
    let touches_edge = (-item_bytes.unwrap_or(0)..=bytes).contains(&offset);
    let array = match name {
        Some(_) if !touches_edge => return message("index-outside"),
        Some(name) => message("named-array").with("name", name),
        None => message("unnamed-array"),
    };
    let sentence = match item_bytes {
        Some(item @ 1..=8) => message("index-outside-array")
            .with("index", (offset / item).to_string())
            .with("size", (bytes / item).to_string()),
        _ => message("bytes-outside-array").with("bytes", bytes.to_string()),
    };
    sentence.with("array", array)
}

/// An access `offset` bytes from the start of an array of so many `bytes`.
struct Miss<'a> {
    name: Option<&'a str>,
    offset: i64,
    bytes: i64,
}

fn local_miss(report: &str) -> Option<Miss<'_>> {
    let line = pattern(r"\[(\d+), (\d+)\) '(\w+)'.* <== Memory access at offset (\d+)");
    let found = line.captures(report)?;
    let start = number(&found, 1);
    let name = found.get(3).map(|name| name.as_str());
    Some(Miss { name, offset: number(&found, 4) - start, bytes: number(&found, 2) - start })
}

/// In a global array or on the heap. Between two arrays, the report names both; the nearer is meant.
fn other_miss(report: &str) -> Option<Miss<'_>> {
    let line = pattern(
        r"is located (\d+) bytes (to the right of|after|to the left of|before) (?:global variable '(\w+)'.* of size )?(\d+)",
    );
    let found = line.captures_iter(report).min_by_key(|found| number(found, 1))?;
    let distance = number(&found, 1);
    let bytes = number(&found, 4);
    let is_after = ["to the right of", "after"].contains(&&found[2]);
    let offset = if is_after { bytes + distance } else { -distance };
    Some(Miss { name: found.get(3).map(|name| name.as_str()), offset, bytes })
}

fn number(found: &Captures<'_>, group: usize) -> i64 {
    found[group].parse().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn messages(errors: &str) -> Vec<String> {
        let message = |(event, _)| {
            if let Event::Fault(_, text) = event { Some(text.to_string()) } else { None }
        };
        events(errors).into_iter().filter_map(message).collect()
    }

    #[test]
    fn an_index_is_worked_out_from_bytes() {
        let heap = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n\
                    WRITE of size 4 at 0x1 thread T0\n\n\
                    0x1 is located 8 bytes after 40-byte region [0x0,0x28)\n";
        assert_eq!(messages(heap), ["Index 12 is out of bounds for an array of size 10."]);

        let stack = "==1==ERROR: AddressSanitizer: stack-buffer-underflow on address 0x1\n\
                     READ of size 8 at 0x1 thread T0\n\n\
                     [32, 72) 'seen' (line 5) <== Memory access at offset 24 underflows this\n";
        assert_eq!(messages(stack), ["Index -1 is out of bounds for `seen` of size 5."]);
    }

    #[test]
    fn of_two_globals_the_nearer_is_blamed() {
        let report = "ERROR: AddressSanitizer: global-buffer-overflow\nREAD of size 4\n\
            0x1 is located 60 bytes to the left of global variable 'b' defined in 'a.c' of size 4\n\
            0x1 is located 0 bytes to the right of global variable 'a' defined in 'a.c' of size 40\n";
        assert_eq!(messages(report), ["Index 10 is out of bounds for `a` of size 10."]);
    }

    #[test]
    fn an_array_that_a_far_access_lands_near_is_not_blamed() {
        let places = [
            "0x1 is located 28 bytes after global variable 'other' defined in 'a.c' of size 64",
            "0x1 is located 8 bytes before global variable 'other' defined in 'a.c' of size 64",
            "[32, 72) 'other' (line 5) <== Memory access at offset 76 overflows this",
        ];
        for place in places {
            let report =
                format!("ERROR: AddressSanitizer: buffer-overflow\nREAD of size 4\n{place}\n");
            assert_eq!(messages(&report), ["An index is out of bounds."], "{place}");
        }
    }

    #[test]
    fn a_programs_own_chatter_is_no_report() {
        assert!(messages("Error: no such room\ngridlab: sample\n").is_empty());
    }
}
