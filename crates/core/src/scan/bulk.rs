//! Reading a section a chunk at a time: plain chunks by the fast path, the others token by token.

use super::cursor::Cursor;
use super::decode::decode;
use super::error::InputError;
use super::phrase::Phrase;
use super::section::{Batch, Section, Sink};
use super::source::Chunk;
use super::{parallel, token};

/// Reads the rest of `section`, of which `done` numbers have been read, and keeps `done` up to
/// date.
pub(super) fn read(
    cursor: &mut Cursor<'_>,
    section: &Section<'_, Phrase>,
    done: &mut usize,
    sink: &mut Sink<'_>,
) -> Result<(), InputError> {
    let mut buffer = Vec::new();
    while *done < section.count {
        cursor.refill()?;
        let from = cursor.chunk.at;
        let plain = read_plain(cursor, section, *done, &mut buffer);
        let was_plain = plain.is_some();
        let values = match plain {
            Some(values) => values,
            None => read_tokens(cursor, section, *done, &mut buffer)?,
        };
        Batch { values, chunk: &cursor.chunk, from, origin: cursor.origin }.send_to(sink);
        *done += values.len();
        cursor.engine.report("reading", *done, section.count);
        if *done < section.count && cursor.chunk.is_last {
            let end = cursor.chunk.end;
            let name = (section.name)(*done);
            return Err(cursor.unexpected(end..end, name, &section.wide_range()));
        }
        if was_plain {
            parallel::read(cursor, section, done, sink)?;
        }
    }
    Ok(())
}

/// Reads to the end of the chunk or of the section, unless the text is messy or wrong.
fn read_plain<'b>(
    cursor: &mut Cursor<'_>,
    section: &Section<'_, Phrase>,
    done: usize,
    buffer: &'b mut Vec<u16>,
) -> Option<&'b [u16]> {
    let level = cursor.engine.level();
    let all = decode(&cursor.chunk, buffer, level)?;
    let values = &all[..all.len().min(section.count - done)];
    if !section.allows(values, level) {
        return None;
    }
    cursor.chunk.at = if values.len() < all.len() {
        after_plain_numbers(&cursor.chunk, values.len())
    } else {
        cursor.chunk.end
    };
    Some(values)
}

/// Where the next `count` numbers of a plain chunk end. It counts whole blocks while it can.
fn after_plain_numbers(chunk: &Chunk, mut count: usize) -> usize {
    let ends_number = |pair: &[u8]| u8::from((pair[0] >= b'0') & (pair[1] < b'0'));
    let mut at = chunk.at;
    for block_len in [64, 1] {
        while at + block_len < chunk.end {
            let ends: u8 = chunk.bytes[at..=at + block_len].windows(2).map(ends_number).sum();
            if usize::from(ends) >= count {
                break;
            }
            at += block_len;
            count -= usize::from(ends);
        }
    }
    at + 1
}

/// Reads token by token, to the end of the chunk or of the section.
fn read_tokens<'b>(
    cursor: &mut Cursor<'_>,
    section: &Section<'_, Phrase>,
    done: usize,
    values: &'b mut Vec<u16>,
) -> Result<&'b [u16], InputError> {
    values.clear();
    let range = section.wide_range();
    for index in done..section.count {
        let span = token::next(cursor.chunk.text(), cursor.chunk.at);
        cursor.chunk.at = span.end;
        if span.is_empty() {
            break;
        }
        match token::value(cursor.bytes(&span), &range) {
            Some(value) if range.contains(&value) => values.push(value as u16),
            _ => return Err(cursor.unexpected(span, (section.name)(index), &range)),
        }
    }
    Ok(values)
}
