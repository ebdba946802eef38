//! An input that breaks each rule, for `validate` and for the packages' validators.

pub(crate) struct BrokenInput {
    pub(crate) problem: &'static str,
    pub(crate) edition: &'static str,
    pub(crate) input: String,
    /// The line and the column at which `validate` must point.
    pub(crate) place: &'static str,
    /// A part of what it must say.
    pub(crate) rule: String,
}

pub(crate) fn broken_inputs() -> Vec<BrokenInput> {
    let mut table = Table(Vec::new());
    layout(&mut table);
    castle(&mut table);
    lights(&mut table);
    firestorm(&mut table);
    table.0
}

struct Table(Vec<BrokenInput>);

impl Table {
    /// `owner` is a problem and an edition, and `input` has slashes for line ends.
    fn add(&mut self, owner: &'static str, input: &str, place: &'static str, rule: &str) {
        let (problem, edition) = owner.split_once(' ').unwrap();
        let input = input.replace('/', "\n");
        self.0.push(BrokenInput { problem, edition, input, place, rule: rule.to_owned() });
    }
}

fn layout(table: &mut Table) {
    for (input, place, rule) in [
        ("2 1/1 1 1 2", "2:8", "must end with a line end"),
        ("2 1/1 1 1 2//", "3:1", "blank lines"),
        ("2 1//1 1 1 2/", "2:1", "blank lines"),
        ("/2 1/1 1 1 2/", "1:1", "blank lines"),
        ("2 1\r/1 1 1 2/", "1:4", "LF alone"),
        ("2 1/1 1  1 2/", "2:5", "one space apart"),
        ("2 1/1 1 1 2 /", "2:8", "must end here"),
        ("2 1/ 1 1 1 2/", "2:1", "begin with a space"),
        ("2 1 1 1 1 2/", "1:4", "must end here"),
        ("2 1/1 1/1 2/", "2:4", "too few numbers"),
        ("2 1/1\t1 1 2/", "2:2", "separated by spaces"),
        ("2 1/1,1 1 2/", "2:2", "separated by spaces"),
        ("2 1/1 01 1 2/", "2:3", "leading zeros"),
        ("\u{feff}2 1/1 1 1 2/", "1:1", "ASCII"),
        ("2 1/1\u{a0}1 1 2/", "2:2", "ASCII"),
        ("2 1/1\u{200b} 1 1 2/", "2:2", "ASCII"),
        ("2 1/1 1 1 2/\x1a", "3:1", "control characters"),
        ("Input/2 1/1 1 1 2/", "1:1", "found `Input`"),
        ("2 1/1 +1 1 2/", "2:3", "found `+1`"),
        ("2 1/1 1 1 2/3/", "3:1", "must end after the last switch"),
        ("2 2/1 1 1 2/", "3:1", "the end of the input"),
    ] {
        table.add("lights boj", input, place, rule);
    }
    table.add("castle ioi", "1 2/15 15/", "1:2", "must end here");
    table.add("castle boj", "2/1/15 15/", "1:2", "too few numbers");
}

fn castle(table: &mut Table) {
    table.add(
        "castle boj",
        &format!("51 1/{}15/", "15 ".repeat(50)),
        "1:1",
        "width must be 1 to 50",
    );
    table.add("castle boj", &format!("1 51/{}", "15/".repeat(51)), "1:3", "height must be 1 to 50");
    table.add("castle boj", "0 1/", "1:1", "width must be 1 to 50");
    table.add("castle boj", "2 1/15 31/", "2:4", "must be 0 to 15");
    table.add("castle boj", "2 1/11 15/", "2:4", "has none to its east");
    table.add("castle boj", "2 1/11 14/", "2:1", "at least two rooms");
    for (cells, place, side) in [
        ("14 15", "2:1", "west"),
        ("15 13", "2:4", "north"),
        ("15 11", "2:4", "east"),
        ("7 15", "2:1", "south"),
    ] {
        table.add(
            "castle boj",
            &format!("2 1/{cells}/"),
            place,
            &format!("gap on the {side} side"),
        );
    }
}

fn lights(table: &mut Table) {
    table.add("lights boj", "1 1/1 1 1 1/", "1:1", "must be 2 to 100");
    table.add("lights boj", "101 1/1 1 1 1/", "1:1", "must be 2 to 100");
    table.add("lights boj", "2 0/", "1:3", "must be 1 to 20000");
    let switches = "1 1 1 1/".repeat(20_001);
    table.add("lights boj", &format!("2 20001/{switches}"), "1:3", "must be 1 to 20000");
    table.add("lights boj", "2 1/0 1 1 1/", "2:1", "must be 1 to 2");
    table.add("lights boj", "2 1/1 1 1 3/", "2:7", "must be 1 to 2");
}

fn firestorm(table: &mut Table) {
    let grid = "1 1 1 1/".repeat(4);
    table.add("firestorm boj", "1 1/1 1/1 1/0/", "1:1", "must be 2 to 6");
    let wide_row = "1 ".repeat(127) + "1/";
    let wide_grid = wide_row.repeat(128);
    table.add("firestorm boj", &format!("7 1/{wide_grid}0/"), "1:1", "must be 2 to 6");
    table.add("firestorm boj", &format!("2 0/{grid}"), "1:3", "must be 1 to 1000");
    let levels = "0 ".repeat(1000) + "0/";
    table.add("firestorm boj", &format!("2 1001/{grid}{levels}"), "1:3", "must be 1 to 1000");
    table.add("firestorm boj", &format!("2 1/10{grid}0/"), "2:1", "must be 0 to 100");
    table.add("firestorm boj", &format!("2 1/{grid}3/"), "6:1", "must be 0 to 2");
    table.add("firestorm boj", &format!("2 2/{grid}1/1/"), "6:2", "too few numbers");
}
