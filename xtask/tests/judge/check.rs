//! `check`, and the checker of the one edition with several right answers.

use crate::{BARN, Desk};

#[test]
fn it_compares_tokens() {
    let desk = Desk::new();
    desk.write("in", BARN);
    for right in [&b"2"[..], b" 2 \r\n\r\n", b"\xef\xbb\xbf2\n", b"\xff\xfe2\0\r\0\n\0"] {
        desk.write("out", right).run("lights check in out").says(0, &["accepted"]);
    }
    desk.write("out", "2\n2\n").run("lights check in out").says(1, &["expected `2`, found `2 2`"]);
    desk.write("out", "").run("lights check in out").says(1, &["found nothing"]);
    desk.run("lights check in gone").says(2, &["cannot open gone"]);
}

#[test]
fn ioi_takes_any_best_wall_from_either_side() {
    // One row of rooms with 2, 1, 2, 1 and 1 cells.
    let desk = Desk::new();
    desk.write("in", "1\n7\n11 14 15 11 14 15 15\n");
    let status =
        |output: &str| desk.write("out", output).run("castle check --edition ioi in out").status;
    for best in ["1 2 E", "1 3 W", "1 3 E", "1 6 W"] {
        assert_eq!(status(&format!("5\n2\n{best}\n")), 0, "{best}");
    }
    for other in ["1 6 E", "1 1 E", "1 2 N", "1 7 E", "0 2 E", "9 9 E", "1 2", "1 2 E 1"] {
        assert_eq!(status(&format!("5\n2\n{other}\n")), 1, "{other}");
    }
    assert_eq!(status("4\n2\n1 2 E\n"), 1);

    desk.write("in", "7 1\n11 14 15 11 14 15 15\n").write("out", "5\n2\n3\n1 3 E\n");
    desk.run("castle check --edition usaco in out").says(1, &["expected `5 2 3 1 2 E`"]);
}
