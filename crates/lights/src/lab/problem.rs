//! The harness's three traits. Each method hands over to the file that holds its part.

use std::io::{self, Write};
use std::time::Duration;

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_harness::explaining::{Explained, Mistake, Story};
use gridlab_harness::judging::{
    Draw, Judged, Knob, Limit, ModelSolutions, PackagePrograms, Property, Shape, Statement,
    TrivialAnswer,
};
use gridlab_harness::{Catalog, Edition, Message, Problem, Solution};
use lights::{Barn, CAPACITY, JUDGE, Limits};
use serde_json::json;

use super::case::Case;
use super::draft::Draft;
use super::extremes::{self, MAX_SIDE, MAX_SWITCHES};
use super::messages::{CATALOG, message};
use super::model::Program;
use super::story::LightsStory;
use super::{
    combine, editions, lesson, mistakes, programs, properties, reference, samples, shapes, shrink,
    tiny,
};

pub(crate) struct LightsProblem;

impl Problem for LightsProblem {
    const NAME: &str = "lights";
    const ABOUT: &str = "Count the rooms of a dark barn that a walker can light";
    const EDITIONS: &[Edition<()>] = editions::ALL;

    type Format = ();
    type Input = Barn;
    type Case = Case;

    fn statement() -> String {
        let judge = limits_in_words(&JUDGE);
        let capacity = limits_in_words(&CAPACITY);
        format!(include_str!("statement.txt"), judge = judge, capacity = capacity)
    }

    fn messages() -> &'static Catalog {
        &CATALOG
    }

    fn read(scanner: &mut Scanner<'_>, _format: &()) -> Result<Barn, InputError> {
        lights::read(scanner)
    }

    fn solve(barn: &Barn, _format: &(), engine: &Engine) -> Result<Solution, InputError> {
        let lit = lights::solve(barn, engine).lit;
        Ok(Solution { output: editions::output(lit), json: json!({ "lit": lit }) })
    }

    fn case(barn: &Barn) -> Case {
        Case { side: barn.side(), switches: barn.switches().collect() }
    }

    fn write(case: &Case, _format: &(), out: &mut dyn Write) -> io::Result<()> {
        case.write(out)
    }

    fn reference(case: &Case, _format: &()) -> Result<String, InputError> {
        Ok(editions::output(reference::solve(case)))
    }
}

impl Judged for LightsProblem {
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const MEMORY_LIMIT_MB: u64 = 512;
    const SHAPES: &[Shape<Draft>] = shapes::ALL;
    const SIZE: Knob = shapes::SIZE;
    const COUNT: Option<Knob> = Some(shapes::COUNT);

    type Draft = Draft;

    fn write_draft(draft: Draft, _format: &(), out: &mut dyn Write) -> io::Result<()> {
        draft.write(out)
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
        message("a-barn").with("side", case.side).with("switches", case.switches.len())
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
        case.size().cells()
    }

    fn tiny_case(draw: &mut Draw) -> Case {
        tiny::random(draw)
    }

    fn varied(case: &Case, draw: &mut Draw) -> Case {
        tiny::varied(case, draw)
    }

    fn tiniest_cases() -> Vec<Case> {
        tiny::tiniest()
    }

    fn answer_names(_format: &()) -> Vec<&'static str> {
        vec!["line-rooms-lit"]
    }

    fn properties() -> Vec<Property<Case>> {
        properties::all()
    }

    fn trivial_answers() -> Vec<TrivialAnswer<Case>> {
        properties::trivial_answers()
    }
}

impl Explained for LightsProblem {
    type Variant = Program;

    const MISTAKES: &[Mistake<Program>] = mistakes::ALL;

    fn mistaken_output(case: &Case, program: &Program, _format: &()) -> Option<String> {
        Some(editions::output(program.answer(case)))
    }

    fn past_drawing_limit(barn: &Barn) -> Option<String> {
        // Counting them all would be slow in a huge barn.
        let has_too_many_switches = barn.switches().nth(MAX_SWITCHES).is_some();
        if barn.side() <= MAX_SIDE && !has_too_many_switches {
            return None;
        }
        let limit = CATALOG.message("drawing-limit").with("side", MAX_SIDE);
        Some(limit.with("switches", MAX_SWITCHES).to_string())
    }

    fn story(case: &Case, program: Option<&Program>) -> Box<dyn Story> {
        let program = program.unwrap_or(&Program::CORRECT);
        Box::new(LightsStory::new(case, program))
    }

    fn combine(first: &Program, second: &Program) -> Option<Program> {
        combine::programs(first, second)
    }
}

fn limits_in_words(Limits { side, switches, .. }: &Limits) -> String {
    format!("N {} to {} and M {} to {}", side.start(), side.end(), switches.start(), switches.end())
}
