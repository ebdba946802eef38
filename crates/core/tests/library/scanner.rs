//! The scanner gives the same numbers and errors wherever its buffer ends, on every engine.

use std::cmp::Ordering;
use std::io::{self, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use gridlab_core::scan::{Batch, Fault, InputError, Note, Scanner, Section};
use gridlab_core::{Engine, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

static ENGINES: LazyLock<Vec<Engine>> = LazyLock::new(Engine::every_kind);

/// Hands over at most so many bytes at a time, as a pipe might.
struct SmallReads<'a>(&'a [u8], usize);

impl Read for SmallReads<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

type Scan = (Result<Vec<u16>, InputError>, Vec<Note>);

fn scan(reader: impl Read + Send, count: usize, engine: &Engine) -> Scan {
    let mut scanner = Scanner::new(reader, engine);
    let mut values = Vec::new();
    let section =
        Section { count, range: 0..=65_000, per_line: 1, name: &|at| format!("number {at}") };
    let result = scanner.section(&section, |batch| {
        assert!(!batch.values().is_empty());
        values.extend_from_slice(batch.values());
    });
    let result = result.and_then(|()| scanner.finish("the end"));
    (result.map(|()| values), scanner.notes().to_vec())
}

fn scan_every_way(text: &[u8], count: usize, step: usize) -> Scan {
    let first = scan(text, count, &ENGINES[0]);
    for engine in ENGINES.iter() {
        assert_eq!(scan(text, count, engine), first, "on {engine:?}");
        assert_eq!(scan(SmallReads(text, step), count, engine), first, "by {step} on {engine:?}");
    }
    first
}

/// Numbers, each with its spelling and the separator after it. Mess is rare or absent, so that the
/// fast path has its turn.
fn numbers() -> impl Strategy<Value = Vec<(u16, String)>> {
    let plain = || select(&[" ", " ", " ", "\n", "\r\n", "\r", "\t", ","][..]);
    let messy = || select(&[";", "\u{a0}", "\u{3000}", " \u{200b}", "\u{200b}\n", "\n\n \t"][..]);
    (select(&[9, 99, 999, 9_999, 65_000u16][..]), select(&[0.0, 0.01, 0.5][..])).prop_flat_map(
        move |(max, mess)| {
            let number = (0..=max, prop::bool::weighted(mess), plain(), messy(), 0..7usize);
            let spell = |(value, is_messy, plain, messy, width)| match is_messy {
                true => (value, format!("{value:0width$}{messy}")),
                false => (value, format!("{value}{plain}")),
            };
            vec(number.prop_map(spell), 1..400)
        },
    )
}

fn text(numbers: &[(u16, String)]) -> String {
    numbers.iter().map(|(_, spelling)| spelling.as_str()).collect()
}

proptest! {
    #[test]
    fn good_text_gives_its_numbers(
        numbers in numbers(),
        title in select(&["", "Sample Input 1\n", "예제;\r\n\nz\r"][..]),
        ending in select(&["", "\x1a", "\x1a\r\n"][..]),
        is_trimmed: bool,
        is_utf16: bool,
        step in 1..200usize,
    ) {
        let body = text(&numbers);
        let text = format!("\u{feff}{title}{}{ending}", if is_trimmed { body.trim_end() } else { &body });
        let utf16 = text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
        let (values, notes) = scan_every_way(if is_utf16 { &utf16 } else { text.as_bytes() }, numbers.len(), step);
        prop_assert_eq!(values, Ok(numbers.iter().map(|&(value, _)| value).collect()));
        prop_assert_eq!(notes.is_empty(), title.is_empty());
    }

    #[test]
    fn the_first_bad_token_is_found_and_placed(
        numbers in numbers(),
        at: Index,
        (bad, fault) in select(&[
            ("65001", Fault::OutOfRange), ("65536", Fault::OutOfRange), ("99999", Fault::OutOfRange),
            ("100000", Fault::OutOfRange), ("18446744073709551616", Fault::OutOfRange),
            ("-1", Fault::NotANumber), ("1.5", Fault::NotANumber), ("7x", Fault::NotANumber),
            ("1\u{200b}2", Fault::NotANumber), ("1\0", Fault::NotANumber), ("1:", Fault::NotANumber),
        ][..]),
        step in 1..200usize,
    ) {
        let (before, after) = numbers.split_at(at.index(numbers.len()));
        let whole = format!("{}{bad} {}oops", text(before), text(after));
        let error = scan_every_way(whole.as_bytes(), numbers.len() + 2, step).0.unwrap_err();

        let lead = text(before).replace("\r\n", "\n").replace('\r', "\n");
        let column = lead.rsplit('\n').next().unwrap().chars().count() + 1;
        let place = error.place.unwrap();
        prop_assert_eq!((error.fault, place.line, place.column), (fault, lead.split('\n').count(), column));
        let name = format!("number {} ", before.len());
        prop_assert!(error.message.starts_with(&name));
    }

    #[test]
    fn a_grid_has_its_numbers_in_order(
        (range, values) in select(&[(0, 9), (-1, 1), (5, 70_000), (i64::MIN, i64::MAX)][..])
            .prop_flat_map(|(min, max)| {
                (Just(min..=max), vec(prop_oneof![min..=max, Just(min), Just(max)], 60))
            }),
        width in select(&[1, 6, 60][..]),
        step in 1..200usize,
    ) {
        let size = Size { width, height: 60 / width };
        let line = |row: &[i64]| Vec::from_iter(row.iter().map(i64::to_string)).join(" ") + "\n";
        let clean: String = values.chunks(width).map(line).collect();
        let messy = clean.replace('-', "\u{2212}0").replace(' ', ",\r\n");
        for engine in ENGINES.iter() {
            let strict = Scanner::strict(clean.as_bytes(), engine);
            for mut scanner in [strict, Scanner::new(SmallReads(messy.as_bytes(), step), engine)] {
                let grid = scanner.grid(size, range.clone()).unwrap();
                prop_assert_eq!((grid.size(), grid.cells()), (size, &values[..]));
                prop_assert_eq!(scanner.finish("the grid"), Ok(()));
            }
        }
    }

    #[test]
    fn a_wrong_count_is_an_error(numbers in numbers(), count in 1..400usize, step in 1..200usize) {
        let fault = scan_every_way(text(&numbers).as_bytes(), count, step).0.err().map(|it| it.fault);
        let expected = match count.cmp(&numbers.len()) {
            Ordering::Less => Some(Fault::LeftOver),
            Ordering::Equal => None,
            Ordering::Greater => Some(Fault::Missing),
        };
        prop_assert_eq!(fault, expected);
    }

    #[test]
    fn any_bytes_read_alike_and_are_quoted_safely(
        pieces in vec(prop_oneof![
            vec(any::<u8>(), 1..4),
            (select(&b"09 \n\rx\x1a"[..]), 1..400usize).prop_map(|(byte, len)| vec![byte; len]),
            "[0-9 \n\u{200b}\u{a0}]{1,40}".prop_map(String::into_bytes),
        ], 0..8),
        step in 1..200usize,
    ) {
        if let Err(error) = scan_every_way(&pieces.concat(), 12, step).0 {
            let shown = error.message + &error.place.unwrap().excerpt;
            prop_assert!(shown.len() < 1000 && !shown.contains(char::is_control), "{shown}");
        }
    }
}

#[test]
fn a_failing_reader_is_not_blamed_on_the_input() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    for engine in ENGINES.iter() {
        let text = "1\n".repeat(500);
        let error = scan(text.as_bytes().chain(Failing), 5_000, engine).0.unwrap_err();
        assert_eq!((error.fault, &*error.message), (Fault::Unreadable, "unplugged"));
    }
}

#[test]
fn a_sign_needs_digits_and_a_range_that_allows_it() {
    let error = |text: &str, range| {
        Scanner::new(format!("0 {text}").as_bytes(), &ENGINES[0])
            .grid::<i64>(Size { width: 2, height: 1 }, range)
            .unwrap_err()
    };
    let endless = format!("-{}1", "0".repeat(100_000));
    for text in ["-", "--1", "1-", "- 1", "-x", "+1", "-\u{200b}", &endless] {
        assert_eq!(error(text, -1..=1).fault, Fault::NotANumber, "{text}");
    }
    assert_eq!(error("-2", -1..=1).to_string(), "1:3: cell (1, 2) must be -1 to 1, found -2");
    assert_eq!(error("-9223372036854775809", i64::MIN..=0).fault, Fault::OutOfRange);
    assert_eq!(error("18446744073709551617", -1..=1).fault, Fault::OutOfRange);
    assert!(error("-0.5", -1..=1).hint.unwrap().contains("whole numbers"));
    assert!(error("-1", 0..=1).hint.unwrap().contains("cannot be negative"));
    assert!(error("", -1..=1).hint.unwrap().contains("promises 2 numbers here; the input has 1"));
}

#[test]
fn a_strict_scanner_takes_one_spelling_of_a_negative_number() {
    for text in ["-01", "-0", "\u{2212}1"] {
        let error = Scanner::strict(text.as_bytes(), &ENGINES[0]).integer("it", -1..=1);
        assert_eq!(error.unwrap_err().fault, Fault::Layout, "{text}");
    }
}

#[test]
fn a_grid_that_is_only_promised_takes_no_memory() {
    for range in [0..=1, -1..=1] {
        let mut scanner = Scanner::new("1 0".as_bytes(), &ENGINES[0]);
        let error = scanner.grid(Size::square(usize::MAX), range).unwrap_err();
        assert_eq!(error.fault, Fault::Missing);
    }
}

#[test]
fn rows_of_characters_are_read_wherever_the_buffer_ends() {
    let row = "#..1".repeat(200);
    let text = format!("Sample\r\n2 \r\n {row} \r\n\r\n{row}\n-7");
    for engine in ENGINES.iter() {
        let mut scanner = Scanner::new(SmallReads(text.as_bytes(), 7), engine);
        let height = scanner.number("the height", 2..=2).unwrap();
        let grid = scanner.characters(Size { width: 800, height }, "#.1").unwrap();
        assert_eq!(grid.to_string(), format!("{row}\n{row}"));
        assert_eq!(scanner.integer("the last", -9..=9), Ok(-7));
    }
}

#[test]
fn a_bad_row_of_characters_is_located() {
    for (text, expected) in [
        ("#.\n#\n..", "2:2: cell (2, 2) must be one of `#.`, found the row's end"),
        ("#.\n", "2:1: cell (2, 1) must be one of `#.`, found the input's end"),
        ("#얼\n..", "1:2: cell (1, 2) must be one of `#.`, found `얼`"),
        ("#.\n..#", "2:3: row 2 must end after 2 cells, found `#`"),
    ] {
        for engine in ENGINES.iter() {
            let error = Scanner::new(text.as_bytes(), engine).characters(Size::square(2), "#.");
            assert_eq!(error.unwrap_err().to_string(), expected);
        }
    }
}

#[test]
fn a_sink_that_panics_stops_every_thread() {
    let text = "1\n".repeat(5_000);
    let section = Section { count: 5_000, range: 0..=1, per_line: 1, name: &|at| at };
    for engine in ENGINES.iter() {
        let mut seen = 0;
        let sink = |batch: &Batch<'_>| {
            seen += batch.values().len();
            assert!(seen < 2_000, "the sink is full");
        };
        let read =
            AssertUnwindSafe(|| Scanner::new(text.as_bytes(), engine).section(&section, sink));
        assert!(catch_unwind(read).is_err());
    }
}
