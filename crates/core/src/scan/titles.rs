//! Title lines, such as `Sample Input 1`, which people copy along with an input.

use std::io;

use super::cursor::Cursor;
use super::error::Note;
use super::token;
use crate::phrase;

/// Passes over the lines above the first that begins with a number, with a note if there are any.
pub(super) fn skip(cursor: &mut Cursor<'_>) -> io::Result<Option<Note>> {
    let mut first_place = None;
    let mut count = 0;
    loop {
        let span = cursor.next_token()?;
        if !token::begins_title(cursor.bytes(&span)) {
            break;
        }
        if first_place.is_none() {
            first_place = Some(cursor.place(span));
        }
        count += 1;
        while cursor.peek()?.is_some_and(|byte| byte != b'\n' && byte != b'\r') {
            cursor.chunk.at += 1;
        }
    }
    let Some(place) = first_place else { return Ok(None) };
    let message = match count {
        1 => phrase!("scan-title", "skipped a title line"),
        _ => phrase!("scan-titles", "skipped {count} title lines", count),
    };
    Ok(Some(Note::new(place, message)))
}
