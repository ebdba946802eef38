//! A whole problem in one file: read some digits, and print their sum and the largest. The harness's
//! own tests use it, and a new problem can start as a copy.
#![allow(missing_docs, reason = "`Problem` has the docs")]

use std::io::{self, Write};
use std::time::Duration;

use gridlab_core::scan::{InputError, Scanner};
use gridlab_core::{Engine, Grid, Size};
use gridlab_words::{Catalog, Message};
use serde_json::json;

use crate::suite::Test;
use crate::{
    Batch, Cases, Cell, Edition, Fill, Knob, Limit, Mistake, Panel, Picture, Problem, Programs,
    Property, Shape, Solution, Statement, Story, Task, TrivialAnswer, write_line,
};

const MAX_COUNT: usize = 400;

static CATALOG: Catalog = Catalog::new(&[(
    "en",
    "title = Digits
rules = Add some digits, and find the largest.
input = The first line has a count, and the second that many digits.
output = Print the sum and the largest, a line each.
capacity = Solving takes no more.
limits = - The count is 1 to { $max }.
some-digits = { $count } digits
line-sum = sum
line-largest = largest
when-several = there are several digits
when-nine = a digit is 9
trivial-count = the number of digits
skips-last-cause = the last digit is not added
skips-last-fix = Add every digit.
first-is-largest-cause = the first digit is taken as the largest
first-is-largest-fix = Compare every digit.",
)]);

pub fn task() -> &'static dyn Task {
    &Toy::EDITIONS[0]
}

pub fn test(digits: &[usize]) -> Test {
    Test::of(&Toy::EDITIONS[0].case(digits.into())).expect("the digits are valid")
}

pub fn digits(test: &Test) -> Vec<usize> {
    test.input.split_whitespace().skip(1).flat_map(str::parse).collect()
}

pub struct Toy;

/// A program, by the mistakes that it makes.
#[derive(Clone, Copy)]
pub struct Program {
    pub skips_last: bool,
    pub takes_first_as_largest: bool,
}

impl Program {
    pub const RIGHT: Self = Self { skips_last: false, takes_first_as_largest: false };

    pub fn output(self, digits: &[usize]) -> String {
        let added = if self.skips_last { &digits[..digits.len() - 1] } else { digits };
        let compared = if self.takes_first_as_largest { &digits[..1] } else { digits };
        format!("{}\n{}\n", added.iter().sum::<usize>(), compared.iter().max().unwrap())
    }
}

impl Problem for Toy {
    type Format = ();
    type Input = Vec<usize>;
    type Case = Vec<usize>;
    type Draft = Vec<usize>;
    type Variant = Program;

    const NAME: &str = "toy";
    const ABOUT: &str = "Add digits, and find the largest";
    const EDITIONS: &[Edition<Self>] = &[Edition {
        name: "one",
        about: "the only one",
        files: None,
        memory_limit_mb: 64,
        has_boj_time: false,
        format: (),
    }];
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const MESSAGES: &Catalog = &CATALOG;

    fn statement((): &()) -> Statement {
        Statement {
            title: CATALOG.message("title"),
            rules: CATALOG.message("rules"),
            input: CATALOG.message("input"),
            output: CATALOG.message("output"),
            limits: CATALOG.message("limits").with("max", MAX_COUNT),
            capacity: CATALOG.message("capacity"),
            example: "2\n3 4\n",
            hints: Vec::new(),
            sample_step: None,
        }
    }

    fn programs((): &()) -> Option<Programs> {
        None
    }

    fn read(scanner: &mut Scanner<'_>, (): &()) -> Result<Vec<usize>, InputError> {
        let count = scanner.number("the count", 1..=MAX_COUNT)?;
        scanner.end_line();
        let digits =
            (0..count).map(|_| scanner.number("a digit", 0..=9)).collect::<Result<_, _>>()?;
        scanner.finish("the last digit")?;
        Ok(digits)
    }

    fn solve(digits: &Vec<usize>, (): &(), _: &Engine) -> Result<Solution, InputError> {
        let json = json!({ "sum": digits.iter().sum::<usize>(), "largest": digits.iter().max() });
        Ok(Solution { output: Program::RIGHT.output(digits), json })
    }

    fn case(digits: &Vec<usize>) -> Vec<usize> {
        digits.clone()
    }

    fn write(digits: &Vec<usize>, (): &(), out: &mut dyn Write) -> io::Result<()> {
        write_line(out, [digits.len()])?;
        write_line(out, digits.iter().copied())
    }

    fn reference(digits: &Vec<usize>, (): &()) -> Result<String, InputError> {
        let mut sum = 0;
        let mut largest = 0;
        for &digit in digits {
            sum += digit;
            largest = largest.max(digit);
        }
        Ok(format!("{sum}\n{largest}\n"))
    }

    const SHAPES: &[Shape<Vec<usize>>] =
        &[Shape::new("random", |draw| (0..draw.size).map(|_| draw.below(10)).collect())
            .about("any digits")
            .suite(&[
                Batch::of(100, 2..=8),
                Batch::of(2, 350..=390),
                Batch::of(1, MAX_COUNT..=MAX_COUNT).slowest(),
            ])];
    const SIZE: Knob =
        Knob { about: "the count", capacity: 1..=MAX_COUNT, is_power_of_two: false, usual: 5 };
    const COUNT: Option<Knob> = None;
    const CASES: Cases<Vec<usize>> = Cases {
        samples: || vec![vec![3, 1, 4]],
        tiny: |draw| (0..draw.within(1..=6)).map(|_| draw.below(10)).collect(),
        tiniest: Vec::new,
        description: |digits| CATALOG.message("some-digits").with("count", digits.len()),
        cells: Vec::len,
        effort: |digits| 100 * digits.len() / MAX_COUNT,
        simpler: |digits| {
            Box::new((0..digits.len()).map(|gone| [&digits[..gone], &digits[gone + 1..]].concat()))
        },
        varied: |digits, draw| {
            let mut varied = digits.clone();
            varied[draw.below(digits.len())] = draw.below(10);
            varied
        },
        limits: || vec![Limit::new("the most digits", |digits| digits.len() == MAX_COUNT)],
        properties: || {
            vec![
                Property::new("when-several", |digits| digits.len() > 1),
                Property::new("when-nine", |digits| digits.contains(&9)),
            ]
        },
        trivial_answers: || vec![TrivialAnswer::new("line-sum", "trivial-count", Vec::len)],
    };

    fn write_draft(digits: Vec<usize>, (): &(), out: &mut dyn Write) -> io::Result<()> {
        Self::write(&digits, &(), out)
    }

    fn answer_names((): &()) -> Vec<&'static str> {
        vec!["line-sum", "line-largest"]
    }

    const MISTAKES: &[Mistake<Program>] = &[
        Mistake::new("skips-last", "1\n1\n")
            .made_by(&[Program { skips_last: true, ..Program::RIGHT }]),
        Mistake::new("first-is-largest", "2\n0 1\n")
            .made_by(&[Program { takes_first_as_largest: true, ..Program::RIGHT }]),
    ];

    fn mistaken_output(digits: &Vec<usize>, program: &Program, (): &()) -> Option<String> {
        Some(program.output(digits))
    }

    fn combine(first: &Program, second: &Program) -> Option<Program> {
        Some(Program {
            skips_last: first.skips_last || second.skips_last,
            takes_first_as_largest: first.takes_first_as_largest || second.takes_first_as_largest,
        })
    }

    fn past_drawing_limit(_: &Vec<usize>) -> Option<Message> {
        None
    }

    fn story(digits: &Vec<usize>, program: Option<&Program>) -> Box<dyn Story> {
        Box::new(Row { digits: digits.clone(), program: *program.unwrap_or(&Program::RIGHT) })
    }
}

/// The digits in one row, which never changes.
struct Row {
    digits: Vec<usize>,
    program: Program,
}

impl Story for Row {
    fn last_step(&self) -> usize {
        0
    }

    fn step(&self, _: usize) -> Picture {
        self.ending()
    }

    fn ending(&self) -> Picture {
        let size = Size { width: self.digits.len(), height: 1 };
        let cell = |col: usize| Cell { fill: Fill::Empty, number: Some(self.digits[col] as i32) };
        let panel = Panel::new(Grid::from_fn(size, |pos| cell(pos.col)));
        Picture { caption: "The digits.".into(), panels: vec![panel], legend: Vec::new() }
    }

    fn answers(&self) -> Vec<(&'static str, String)> {
        let output = self.program.output(&self.digits);
        Toy::answer_names(&()).into_iter().zip(output.lines().map(String::from)).collect()
    }
}
