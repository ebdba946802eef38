//! A unified diff of two files' bytes.

use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

const CONTEXT_LINES: usize = 3;

/// Its lines, from the first `@@` on. As for `patch`, only the byte `\n` ends a line.
pub(crate) fn hunks(old: &[u8], new: &[u8]) -> Vec<Vec<u8>> {
    let [old, new] =
        [old, new].map(|bytes| Vec::from_iter(bytes.split_inclusive(|&byte| byte == b'\n')));
    let mut lines = Vec::new();
    for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT_LINES) {
        lines.push(format!("{}\n", UnifiedHunkHeader::new(&hunk)).into_bytes());
        for change in hunk.iter().flat_map(|operation| operation.iter_changes(&old, &new)) {
            let sign = match change.tag() {
                ChangeTag::Equal => b" ",
                ChangeTag::Delete => b"-",
                ChangeTag::Insert => b"+",
            };
            let line = change.value();
            if line.ends_with(b"\n") {
                lines.push([sign, line].concat());
            } else {
                lines.push([sign, line, b"\n"].concat());
                lines.push(b"\\ No newline at end of file\n".into());
            }
        }
    }
    lines
}
