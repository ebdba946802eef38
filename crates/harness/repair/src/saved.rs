//! A source's bytes as plain text and back, so that an edit changes no other byte.
//!
//! A byte that is not UTF-8, as in a comment in CP949, stands in the text as a private character.

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// The private character for the byte 0.
const FIRST_PRIVATE: u32 = 0x10_ff00;

pub(crate) struct Saved {
    /// With no byte order mark, and with `\n` at the end of each line but perhaps the last.
    pub(crate) text: String,
    encoding: Encoding,
    /// The line end that each line has in the file.
    line_ends: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Bytes,
    Utf8WithMark,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Saved {
    pub(crate) fn new(bytes: &[u8]) -> Self {
        let (encoding, whole) = match bytes {
            [0xff, 0xfe, ..] => (Encoding::Utf16LittleEndian, gridlab_words::decode(bytes)),
            [0xfe, 0xff, ..] => (Encoding::Utf16BigEndian, gridlab_words::decode(bytes)),
            [0xef, 0xbb, 0xbf, rest @ ..] => {
                (Encoding::Utf8WithMark, with_private_characters(rest))
            }
            _ => (Encoding::Bytes, with_private_characters(bytes)),
        };
        let line_end = gridlab_exec::pattern(r"\r\n|\r|\n");
        let known =
            |found: &str| ["\r\n", "\r"].into_iter().find(|end| *end == found).unwrap_or("\n");
        let line_ends = line_end.find_iter(&whole).map(|found| known(found.as_str())).collect();
        Self { text: line_end.replace_all(&whole, "\n").into_owned(), encoding, line_ends }
    }

    /// The file as it would be saved with this text. A new line ends as the old one in its place does.
    pub(crate) fn bytes_of(&self, text: &str) -> Vec<u8> {
        let [old, new] = [&self.text, text].map(|text| Vec::from_iter(text.split_inclusive('\n')));
        let mut whole =
            String::from(if self.encoding == Encoding::Bytes { "" } else { "\u{feff}" });
        for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
            let (tag, old_lines, new_lines) = operation.as_tag_tuple();
            for (offset, line) in new[new_lines].iter().enumerate() {
                let index = old_lines.start + if tag == DiffTag::Equal { offset } else { 0 };
                let end = self.line_ends.get(index).or(self.line_ends.last());
                whole += &line.replace('\n', end.unwrap_or(&"\n"));
            }
        }
        match self.encoding {
            Encoding::Utf16LittleEndian => {
                whole.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Encoding::Utf16BigEndian => whole.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Encoding::Bytes | Encoding::Utf8WithMark => without_private_characters(&whole),
        }
    }
}

fn with_private_characters(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(
            chunk
                .invalid()
                .iter()
                .flat_map(|&byte| char::from_u32(FIRST_PRIVATE + u32::from(byte))),
        );
    }
    text
}

fn without_private_characters(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for character in text.chars() {
        match u32::from(character).checked_sub(FIRST_PRIVATE) {
            Some(byte) => bytes.push(byte as u8),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
        let saved = Saved::new(bytes);
        saved.bytes_of(&saved.text.replace(old, new))
    }

    #[test]
    fn an_edit_keeps_every_other_byte() {
        assert_eq!(edited(b"a\r\nb # \xb0\xa1\nc\rd", "b", "x"), b"a\r\nx # \xb0\xa1\nc\rd");
        assert_eq!(edited(b"\xef\xbb\xbfa\r\nb\r\n", "a", "x\na"), b"\xef\xbb\xbfx\r\na\r\nb\r\n");
        assert_eq!(edited(b"a\r\nb", "b", "b\nc"), b"a\r\nb\r\nc");
        assert_eq!(edited(b"\xff\xfea\0\r\0\n\0", "a", "x"), b"\xff\xfex\0\r\0\n\0");
        assert_eq!(edited(b"\xfe\xff\0a\0\n", "a", "x"), b"\xfe\xff\0x\0\n");
    }
}
