//! Grids to text and back, and their turns, against lists of rows.

use gridlab_core::{BitGrid, Direction, Grid, Pos, Size, TextError};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

type Rows = Vec<Vec<char>>;

fn rows(alphabet: &'static [char]) -> impl Strategy<Value = Rows> {
    let width = prop_oneof![1..6usize, select(&[63, 64, 65][..])];
    width.prop_flat_map(move |width| vec(vec(select(alphabet), width), 1..6))
}

fn text(rows: &Rows, line_end: &str) -> String {
    Vec::from_iter(rows.iter().map(String::from_iter)).join(line_end)
}

fn rows_of(grid: &Grid<char>) -> Rows {
    grid.rows().map(<[char]>::to_vec).collect()
}

fn line_end() -> impl Strategy<Value = &'static str> {
    select(&["\n", "\r\n", "\r"][..])
}

proptest! {
    #[test]
    fn text_gives_its_rows_and_back(
        rows in rows(&['a', ' ', '#', '얼']),
        line_end in line_end(),
        mark in select(&["", "\u{feff}"][..]),
        before in 0..3usize,
        after in 0..3usize,
    ) {
        let pasted = [mark, &line_end.repeat(before), &text(&rows, line_end), &line_end.repeat(after)];
        let grid: Grid<char> = pasted.concat().parse().unwrap();
        prop_assert_eq!(&rows_of(&grid), &rows);
        prop_assert_eq!(grid.to_string(), text(&rows, "\n"));
    }

    #[test]
    fn numbers_give_their_rows_and_back(
        rows in (2..6usize).prop_flat_map(|width| vec(vec(any::<i64>(), width), 1..5)),
        gap in select(&[" ", "   ", "\t", ",", "; ", "\u{a0}"][..]),
        line_end in select(&["\n", "\r\n", "\r", " \n \n "][..]),
    ) {
        let write = |gap, line_end| {
            let line = |row: &Vec<i64>| Vec::from_iter(row.iter().map(i64::to_string)).join(gap);
            Vec::from_iter(rows.iter().map(line)).join(line_end)
        };
        let pasted = format!("\u{feff}{}{line_end}", write(gap, line_end));
        let grid: Grid<i64> = pasted.parse().unwrap();
        prop_assert_eq!(&Vec::from_iter(grid.rows()), &rows);
        prop_assert_eq!(grid.to_string(), write(" ", "\n"));
        prop_assert_eq!(pasted.parse::<Grid<char>>(), Err(TextError::SeparateNumbers));
    }

    #[test]
    fn a_ragged_row_is_located(
        mut rows in rows(&['a', '얼']),
        line_end in line_end(),
        at: Index,
        found in 0..70usize,
    ) {
        let expected = rows[0].len();
        prop_assume!(found != expected);
        let row = 1 + at.index(rows.len());
        rows.push(rows[0].clone());
        rows.insert(row, vec!['x'; found]);
        let error = format!("{line_end}{}", text(&rows, line_end)).parse::<Grid<char>>().unwrap_err();
        let place = format!("{}:{}: ", row + 2, found.min(expected) + 1);
        prop_assert!(error.to_string().starts_with(&place));
        prop_assert_eq!(error, TextError::RaggedRow { line: row + 2, expected, found });
    }

    #[test]
    fn a_bit_grid_reads_digits_and_prints_a_picture(rows in rows(&['0', '1', '.', '#'])) {
        let text = text(&rows, "\n");
        let grid: BitGrid = text.parse().unwrap();
        for pos in grid.size().positions() {
            prop_assert_eq!(grid.get(pos), "1#".contains(rows[pos.row][pos.col]));
        }
        prop_assert_eq!(grid.to_string(), text.replace('0', ".").replace('1', "#"));
    }

    #[test]
    fn turning_is_transposing_and_mirroring(rows in rows(&['a', 'b', 'c', 'd'])) {
        let grid: Grid<char> = text(&rows, "\n").parse().unwrap();
        let column = |col: usize| rows.iter().map(move |row| row[col]);
        let cols = 0..rows[0].len();
        let transposed: Rows = cols.clone().map(|col| column(col).collect()).collect();
        let clockwise: Rows = cols.clone().map(|col| column(col).rev().collect()).collect();
        let anticlockwise: Rows = cols.rev().map(|col| column(col).collect()).collect();
        prop_assert_eq!(rows_of(&grid.transposed()), transposed);
        prop_assert_eq!(rows_of(&grid.turned_clockwise()), clockwise);
        prop_assert_eq!(rows_of(&grid.turned_anticlockwise()), anticlockwise);
    }

    #[test]
    fn map_and_position_go_in_reading_order(rows in rows(&['a', 'b', 'c', 'd'])) {
        let text = text(&rows, "\n");
        let grid: Grid<char> = text.parse().unwrap();
        prop_assert_eq!(grid.map(char::to_ascii_uppercase).to_string(), text.to_uppercase());
        let line_len = rows[0].len() + 1;
        let first = text.find('d').map(|at| Pos::new(at / line_len, at % line_len));
        prop_assert_eq!(grid.position(|&cell| cell == 'd'), first);
    }
}

#[test]
fn an_unknown_character_is_located() {
    let error = "#..\r\n.2#".parse::<BitGrid>().unwrap_err();
    assert_eq!(error.to_string(), "2:2: '2' is not a cell of this grid");
}

#[test]
fn an_empty_text_is_an_empty_grid() {
    let grid: Grid<char> = "\n\n".parse().unwrap();
    assert_eq!(grid.size(), Size::square(0));
    assert_eq!(grid.turned_clockwise().to_string(), "");
}

#[test]
fn a_bad_number_is_located() {
    let error = |text: &str| text.parse::<Grid<u8>>().unwrap_err().to_string();
    assert_eq!(error("1 2\n3\u{3000} 256"), "2:4: \"256\" is not a cell of this grid");
    assert_eq!(error("1 2\n\n3"), "3:1: the first row has 2 cells, but this row has 1");
}

#[test]
fn digits_and_spaces_are_still_characters() {
    for (text, width) in [("101\n011", 3), ("# #\n# #", 3), ("5 3 \n 7  ", 4)] {
        assert_eq!(text.parse::<Grid<char>>().unwrap().size(), Size { width, height: 2 });
    }
}

#[test]
fn a_width_lines_numbers_up() {
    let grid = Grid::from_vec(Size::square(2), vec![1, -20, 300, 4]);
    assert_eq!(format!("{grid:3}"), "  1 -20\n300   4");
}

#[test]
fn turns_go_round_the_compass() {
    use Direction::{East, North, South, West};
    let sides = [North, East, South, West];
    assert_eq!(sides.map(Direction::turn_right), [East, South, West, North]);
    assert_eq!(sides.map(Direction::turn_left), [West, North, East, South]);
}
