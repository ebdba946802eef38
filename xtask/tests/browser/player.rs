//! The player under a learner's keys and fingers.

use serde_json::{Value, json};

use super::chromium::{Screen, Tab};
use super::explain_pages::{LAPTOP, PHONE, texts, visit};
use crate::support::drawings::html;
use crate::support::drawn_inputs::storm;
use crate::support::{TestDir, sample};

const TOUCH_PHONE: Screen = Screen { has_touch: true, ..PHONE };

pub(super) fn assert_it_answers_keys_and_fingers(tab: &mut Tab) {
    let dir = TestDir::new();
    dir.run("lights mistakes late-light -o page.html").assert_success();
    let late_light = dir.read("page.html");
    assert_a_cell_is_followed(tab);
    assert_a_mistakes_page_has_every_step(tab, &late_light);
    assert_space_plays_and_back_agrees(tab, &dir);
    assert_a_tap_stays(tab, &late_light);
    assert_the_details_stay_in_view(tab);
}

fn details(tab: &mut Tab) -> String {
    texts(tab, "#details:not([hidden])").concat()
}

fn slider(tab: &mut Tab) -> Value {
    tab.eval("document.querySelector('#slider').valueAsNumber")
}

/// The middle of a canvas, a little toward its grid's.
fn middle_of_canvas(tab: &mut Tab, index: usize) -> Value {
    tab.eval(&format!(
        "{{ const box = boxOf(all('canvas')[{index}]);
            [box.left + box.width / 2 + 10, box.top + box.height / 2 + 10] }}"
    ))
}

fn assert_a_cell_is_followed(tab: &mut Tab) {
    visit(tab, &html("lights", "", &sample("lights")), LAPTOP, |tab| {
        tab.eval("pointAt(0.5, 0.25)");
        assert!(details(tab).starts_with("row 1, column 2\ndark"), "{}", details(tab));
        tab.press("ArrowRight");
        assert!(details(tab).starts_with("row 1, column 2\nlit"), "{}", details(tab));
    });
}

fn assert_a_mistakes_page_has_every_step(tab: &mut Tab, page: &str) {
    visit(tab, page, LAPTOP, |tab| {
        assert!(texts(tab, "h1")[0].starts_with("Step 3 of 4"));
        tab.press("ArrowRight");
        assert_eq!(texts(tab, "h1"), ["Step 4 of 4"]);
        assert_eq!(slider(tab), 4);
        assert_eq!(texts(tab, "canvas").len(), 2);
    });
}

fn assert_space_plays_and_back_agrees(tab: &mut Tab, dir: &TestDir) {
    dir.write("storm.html", html("firestorm", "", &storm(3, 70)));
    tab.open(&dir.path("storm.html"), LAPTOP);
    tab.click("#forward");
    tab.press(" ");
    assert_eq!(texts(tab, "#play"), ["Pause"]);
    tab.press(" ");
    assert_eq!(texts(tab, "#play"), ["Play"]);

    tab.open(&dir.path("page.html"), LAPTOP);
    tab.go_back();
    let heading = format!("Step {} of 70", slider(tab));
    assert_eq!(texts(tab, "h1"), [heading]);
}

fn assert_a_tap_stays(tab: &mut Tab, page: &str) {
    visit(tab, page, TOUCH_PHONE, |tab| {
        for canvas in [0, 1, 0] {
            let place = middle_of_canvas(tab, canvas);
            tab.tap(&place);
            assert!(details(tab).starts_with("row 2, column 2"), "{}", details(tab));
        }
        tab.tap(&json!([5, 5]));
        assert_eq!(details(tab), "");
    });
}

fn assert_the_details_stay_in_view(tab: &mut Tab) {
    visit(tab, &html("firestorm", "", &storm(6, 2)), TOUCH_PHONE, |tab| {
        tab.call("Emulation.setPageScaleFactor", json!({ "pageScaleFactor": 4 }));
        tab.eval("all('canvas')[0].scrollIntoView({ block: 'center', inline: 'center' })");
        assert_eq!(tab.eval("visualViewport.scale == 4 && visualViewport.offsetLeft > 0"), true);
        tab.tap(&json!([40, 60]));
        assert!(details(tab).contains("the amount of ice"), "{}", details(tab));
        let faults = tab.eval(
            "{ const { offsetLeft, offsetTop, width, height } = visualViewport;
               outside(new DOMRect(offsetLeft, offsetTop, width, height), all('#details')) }",
        );
        assert_eq!(faults, json!([]));
    });
}
