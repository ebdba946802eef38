//! The one place where the harness meets a problem's own types. It is compiled for each problem, so it
//! only hands calls over.

use std::any::Any;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use gridlab_core::Engine;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_words::{Catalog, Message};

use super::{AnyCase, AnyShape, Case, Input, KnownMistake, Model, Task, Variant};
use crate::draw::Draw;
use crate::problem::{Edition, Problem, Solution};
use crate::story::Story;
use crate::tables::{Knob, Limit, Mistake, Programs, Property, Shape, Statement, TrivialAnswer};

struct TypedInput<P: Problem> {
    input: P::Input,
    edition: &'static Edition<P>,
}

struct TypedCase<P: Problem> {
    case: Arc<P::Case>,
    edition: &'static Edition<P>,
}

impl<P: Problem> Edition<P> {
    /// One of the problem's cases, in this edition.
    pub fn case(&'static self, case: P::Case) -> AnyCase {
        Arc::new(TypedCase { case: Arc::new(case), edition: self })
    }
}

fn own_case<P: Problem>(case: &AnyCase) -> &Arc<P::Case> {
    let any: &dyn Any = case.as_ref();
    &any.downcast_ref::<TypedCase<P>>().expect("a program has one problem").case
}

fn own_variant<P: Problem>(variant: &Variant) -> &P::Variant {
    variant.0.downcast_ref().expect("a program has one problem")
}

impl<P: Problem> Task for Edition<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn about(&self) -> &'static str {
        P::ABOUT
    }

    fn messages(&self) -> &'static Catalog {
        P::MESSAGES
    }

    fn time_limit(&self) -> Duration {
        P::TIME_LIMIT
    }

    fn size(&self) -> Knob {
        P::SIZE
    }

    fn count(&self) -> Option<Knob> {
        P::COUNT
    }

    fn editions(&self) -> Vec<&'static dyn Task> {
        P::EDITIONS.iter().map(|edition| edition as &dyn Task).collect()
    }

    fn edition(&self) -> &'static str {
        self.name
    }

    fn about_edition(&self) -> &'static str {
        self.about
    }

    fn files(&self) -> Option<[&'static str; 2]> {
        self.files
    }

    fn memory_limit_mb(&self) -> u64 {
        self.memory_limit_mb
    }

    fn has_boj_time(&self) -> bool {
        self.has_boj_time
    }

    fn has_checker(&self) -> bool {
        P::checker(&self.format).is_some()
    }

    fn statement(&self) -> Statement {
        P::statement(&self.format)
    }

    fn answer_names(&self) -> Vec<&'static str> {
        P::answer_names(&self.format)
    }

    fn programs(&self) -> Option<Programs> {
        P::programs(&self.format)
    }

    fn read(&'static self, scanner: &mut Scanner<'_>) -> Result<Box<dyn Input>, InputError> {
        Ok(Box::new(TypedInput { input: P::read(scanner, &self.format)?, edition: self }))
    }

    fn read_and_solve(&self, scanner: &mut Scanner<'_>) -> Result<Solution, InputError> {
        P::read_and_solve(scanner, &self.format)
    }

    fn adopt(&'static self, case: &AnyCase) -> AnyCase {
        Arc::new(TypedCase { case: own_case::<P>(case).clone(), edition: self })
    }

    fn samples(&'static self) -> Vec<AnyCase> {
        (P::CASES.samples)().into_iter().map(|case| self.case(case)).collect()
    }

    fn shapes(&'static self) -> Vec<AnyShape> {
        let hide = |&Shape { name, about, make, suite }| AnyShape {
            name,
            about,
            suite,
            write: Box::new(move |draw, out| P::write_draft(make(draw), &self.format, out)),
        };
        P::SHAPES.iter().map(hide).collect()
    }

    fn tiny_case(&'static self, draw: &mut Draw) -> AnyCase {
        self.case((P::CASES.tiny)(draw))
    }

    fn tiniest_cases(&'static self) -> Vec<AnyCase> {
        (P::CASES.tiniest)().into_iter().map(|case| self.case(case)).collect()
    }

    fn limits(&self) -> Vec<Limit<AnyCase>> {
        let hide = |Limit::<P::Case> { what, is_reached }| Limit {
            what,
            is_reached: Box::new(move |case| is_reached(own_case::<P>(case))),
        };
        (P::CASES.limits)().into_iter().map(hide).collect()
    }

    fn properties(&self) -> Vec<Property<AnyCase>> {
        let hide = |Property::<P::Case> { clause, holds }| Property {
            clause,
            holds: Box::new(move |case| holds(own_case::<P>(case))),
        };
        (P::CASES.properties)().into_iter().map(hide).collect()
    }

    fn trivial_answers(&self) -> Vec<TrivialAnswer<AnyCase>> {
        let hide = |TrivialAnswer::<P::Case> { answer, what, value }| TrivialAnswer {
            answer,
            what,
            value: Box::new(move |case| value(own_case::<P>(case))),
        };
        (P::CASES.trivial_answers)().into_iter().map(hide).collect()
    }

    fn models(&self) -> Vec<Model> {
        let mut models = Vec::new();
        for &Mistake { name, example, variants, remedies } in P::MISTAKES {
            let mistake = KnownMistake { name, remedies, example, messages: P::MESSAGES };
            for variant in variants {
                models.push(Model { mistake, variant: Variant(Arc::new(variant.clone())) });
            }
        }
        models
    }

    fn combine(&self, first: &Variant, second: &Variant) -> Option<Variant> {
        let both = P::combine(own_variant::<P>(first), own_variant::<P>(second))?;
        Some(Variant(Arc::new(both)))
    }
}

impl<P: Problem> Input for TypedInput<P> {
    fn solve(&self, engine: &Engine) -> Result<Solution, InputError> {
        P::solve(&self.input, &self.edition.format, engine)
    }

    fn case(&self) -> AnyCase {
        self.edition.case(P::case(&self.input))
    }

    fn past_drawing_limit(&self) -> Option<Message> {
        P::past_drawing_limit(&self.input)
    }
}

impl<P: Problem> Case for TypedCase<P> {
    fn task(&self) -> &'static dyn Task {
        self.edition
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        P::write(&self.case, &self.edition.format, out)
    }

    fn reference(&self) -> Result<String, InputError> {
        P::reference(&self.case, &self.edition.format)
    }

    fn checker_accepts(&self, words: &[&str]) -> bool {
        P::checker(&self.edition.format).is_some_and(|checker| checker(&self.case, words))
    }

    fn description(&self) -> Message {
        (P::CASES.description)(&self.case)
    }

    fn cells(&self) -> usize {
        (P::CASES.cells)(&self.case)
    }

    fn effort(&self) -> usize {
        (P::CASES.effort)(&self.case)
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = AnyCase> + '_> {
        Box::new((P::CASES.simpler)(&self.case).map(|case| self.edition.case(case)))
    }

    fn varied(&self, draw: &mut Draw) -> AnyCase {
        self.edition.case((P::CASES.varied)(&self.case, draw))
    }

    fn mistaken_output(&self, variant: &Variant) -> Option<String> {
        P::mistaken_output(&self.case, own_variant::<P>(variant), &self.edition.format)
    }

    fn story(&self, variant: Option<&Variant>) -> Box<dyn Story> {
        P::story(&self.case, variant.map(own_variant::<P>))
    }
}
