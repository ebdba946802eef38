//! The harness's three traits. Each method hands over to the file that holds its part.

use std::io::{self, Write};
use std::time::Duration;

use firestorm::{Answer, CAPACITY, JUDGE, Limits, Storm};
use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_harness::explaining::{Explained, Mistake, Story};
use gridlab_harness::judging::{
    Draw, Judged, Knob, Limit, ModelSolutions, PackagePrograms, Property, Shape, Statement,
    TrivialAnswer,
};
use gridlab_harness::{Catalog, Edition, Message, Problem, Solution};
use serde_json::json;

use super::case::Case;
use super::extremes::{self, MAX_CASTS, MAX_SIDE};
use super::messages::{CATALOG, message};
use super::model::Program;
use super::story::FirestormStory;
use super::{
    combine, editions, lesson, mistakes, programs, properties, reference, samples, shapes, shrink,
    tiny,
};

pub(crate) struct FirestormProblem;

impl Problem for FirestormProblem {
    const NAME: &str = "firestorm";
    const ABOUT: &str = "Turn and melt a grid of ice, and measure what is left";
    const EDITIONS: &[Edition<()>] = editions::ALL;

    type Format = ();
    type Input = Storm;
    type Case = Case;

    fn statement() -> String {
        let judge = limits_in_words(&JUDGE);
        let capacity = limits_in_words(&CAPACITY);
        format!(include_str!("statement.txt"), judge = judge, capacity = capacity)
    }

    fn messages() -> &'static Catalog {
        &CATALOG
    }

    fn read(scanner: &mut Scanner<'_>, _format: &()) -> Result<Storm, InputError> {
        firestorm::read(scanner)
    }

    fn solve(storm: &Storm, _format: &(), engine: &Engine) -> Result<Solution, InputError> {
        let Answer { total, largest_clump, .. } = firestorm::solve(storm, engine);
        let json = json!({ "total": total, "largest_clump": largest_clump });
        Ok(Solution { output: editions::output(total, largest_clump), json })
    }

    fn case(storm: &Storm) -> Case {
        Case { ice: storm.ice().clone(), levels: storm.levels().to_vec() }
    }

    fn write(case: &Case, _format: &(), out: &mut dyn Write) -> io::Result<()> {
        case.write(out)
    }

    fn reference(case: &Case, _format: &()) -> Result<String, InputError> {
        let answers = reference::solve(case);
        Ok(editions::output(answers.total, answers.largest_clump))
    }
}

impl Judged for FirestormProblem {
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const MEMORY_LIMIT_MB: u64 = 512;
    const SHAPES: &[Shape<Case>] = shapes::ALL;
    const SIZE: Knob = shapes::SIZE;
    const COUNT: Option<Knob> = Some(shapes::COUNT);

    type Draft = Case;

    fn write_draft(case: Case, _format: &(), out: &mut dyn Write) -> io::Result<()> {
        case.write(out)
    }

    fn samples() -> Vec<Case> {
        samples::all()
    }

    fn limits() -> Vec<Limit<Case>> {
        extremes::all()
    }

    fn describe(case: &Case) -> String {
        Self::description(case).to_string()
    }

    fn description(case: &Case) -> Message {
        message("a-storm").with("side", case.side()).with("casts", case.levels.len())
    }

    fn full_statement(_format: &()) -> Option<Statement> {
        Some(lesson::statement())
    }

    fn hints(_format: &()) -> Vec<Message> {
        lesson::hints()
    }

    fn model_solutions() -> Option<ModelSolutions> {
        Some(programs::MODEL_SOLUTIONS)
    }

    fn package_programs(_format: &()) -> Option<PackagePrograms> {
        Some(programs::package())
    }

    fn effort(case: &Case) -> usize {
        extremes::effort(case)
    }

    fn simpler(case: &Case) -> impl Iterator<Item = Case> {
        shrink::simpler(case)
    }

    fn cells(case: &Case) -> usize {
        case.ice.size().cells()
    }

    fn tiny_case(draw: &mut Draw) -> Case {
        tiny::random(draw)
    }

    fn varied(case: &Case, draw: &mut Draw) -> Case {
        tiny::varied(case, draw)
    }

    fn answer_names(_format: &()) -> Vec<&'static str> {
        vec!["line-total-ice", "line-largest-clump"]
    }

    fn properties() -> Vec<Property<Case>> {
        properties::all()
    }

    fn trivial_answers() -> Vec<TrivialAnswer<Case>> {
        properties::trivial_answers()
    }
}

impl Explained for FirestormProblem {
    type Variant = Program;

    const MISTAKES: &[Mistake<Program>] = mistakes::ALL;

    fn mistaken_output(case: &Case, program: &Program, _format: &()) -> Option<String> {
        let outcome = program.outcome(case);
        Some(editions::output(outcome.total, outcome.largest_clump))
    }

    fn past_drawing_limit(storm: &Storm) -> Option<String> {
        if storm.ice().size().width <= MAX_SIDE && storm.levels().len() <= MAX_CASTS {
            return None;
        }
        let limit = CATALOG.message("drawing-limit").with("side", MAX_SIDE);
        Some(limit.with("casts", MAX_CASTS).to_string())
    }

    fn story(case: &Case, program: Option<&Program>) -> Box<dyn Story> {
        let program = program.unwrap_or(&Program::CORRECT);
        Box::new(FirestormStory::new(case, program))
    }

    fn combine(first: &Program, second: &Program) -> Option<Program> {
        combine::programs(first, second)
    }

    fn why_tolerated(mistake: &str) -> Option<&'static str> {
        mistakes::why_tolerated(mistake)
    }
}

fn limits_in_words(Limits { order, casts, amount, .. }: &Limits) -> String {
    let order = format!("N {} to {}", order.start(), order.end());
    let casts = format!("Q {} to {}", casts.start(), casts.end());
    format!("{order}, {casts} and amounts 0 to {amount}")
}
