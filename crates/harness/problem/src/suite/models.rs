//! Which tests catch which known mistakes, found by running the mistakes' models.

use super::build::default_tests;
use super::test::{Test, is_right, read_strictly};
use crate::task::{AnyCase, KnownMistake, Model, Task};

impl Model {
    pub fn fails(&self, test: &Test) -> bool {
        test.case.mistaken_output(&self.variant).is_none_or(|output| !test.accepts(&output))
    }
}

/// The first model of `mistake` that gets `case` wrong. The case need not be a valid test.
pub fn first_failing_model(mistake: KnownMistake, case: &AnyCase) -> Option<Model> {
    let expected = case.reference().ok();
    let mut models = case.task().models().into_iter().filter(|model| model.mistake == mistake);
    models.find(|model| match (&expected, case.mistaken_output(&model.variant)) {
        (Some(expected), Some(output)) => {
            !is_right(case.task(), || case.clone(), expected, &output)
        }
        (None, None) => false,
        _ => true,
    })
}

/// Each mistake's own example.
pub fn examples(task: &'static dyn Task) -> Vec<Test> {
    task.mistakes().into_iter().filter_map(|mistake| example(task, mistake)).collect()
}

fn example(task: &'static dyn Task, mistake: KnownMistake) -> Option<Test> {
    let input = read_strictly(task.default_edition(), mistake.example.as_bytes()).ok()?;
    Test::of(&task.adopt(&input.case())).ok()
}

/// The smallest known test that shows `mistake`, and the model that fails it. If there is none, the
/// edition does not ask for the answers that the mistake gets wrong.
pub fn smallest_example(
    task: &'static dyn Task,
    mistake: KnownMistake,
) -> anyhow::Result<Option<(Test, Model)>> {
    let with_model =
        |test: Test| first_failing_model(mistake, &test.case).map(|model| (test, model));
    if let Some(found) = example(task, mistake).and_then(with_model) {
        return Ok(Some(found));
    }
    Ok(default_tests(task)?.into_iter().filter(Test::is_small).find_map(with_model))
}
