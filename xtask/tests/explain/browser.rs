//! The pages, in a real browser.

use serde_json::json;

use super::chromium::Tab;
use super::inputs::storm;
use super::outputs::{answers, html, last_step, text};
use crate::support::{TestDir, problems, sample};

const PHONE_WIDTH: usize = 360;
const DESKTOP_WIDTH: usize = 1200;

/// Moves the pointer all over the last panel, and gives the details shown for each cell.
const HOVER_EVERYWHERE: &str = "{
    const canvas = [...document.querySelectorAll('canvas')].at(-1);
    const box = canvas.getBoundingClientRect();
    const details = document.querySelector('#details');
    const seen = new Set();
    for (let clientY = box.top; clientY < box.bottom; clientY += 20) {
        for (let clientX = box.left; clientX < box.right; clientX += 20) {
            canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
            if (!details.hidden) seen.add(details.textContent);
        }
    }
    [...seen]
}";

const WAIT_UNTIL_PAUSED: &str = "new Promise(function check(resolve) {
    if (document.querySelector('#play').textContent == 'Play') resolve();
    else setTimeout(check, 20, resolve);
})";

/// One test, since starting the browser takes longer than all the rest.
#[test]
fn the_pages_work_in_a_browser() {
    let Some(mut tab) = Tab::new() else { return };
    for problem in problems() {
        let input = sample(&problem);
        visit(&mut tab, &html(&problem, "", &input), PHONE_WIDTH, |tab| {
            assert_steps_like_the_terminal(tab, &problem, &input);
        });
    }

    // Far enough in for the player to start from a checkpoint and replay the turns after it.
    let page = html("firestorm", "--step 45", &storm(3, 70));
    visit(&mut tab, &page, DESKTOP_WIDTH, |tab| {
        let cells = strings(tab, HOVER_EVERYWHERE);
        assert_eq!(cells.len(), 64);
        let mut total = 0;
        for line in cells.join("\n").lines() {
            if let Some(amount) = line.strip_prefix("the amount of ice: ") {
                total += amount.parse::<u32>().unwrap();
            }
        }
        assert_eq!(total.to_string(), answers("firestorm", "", &storm(3, 45))[0]);
    });

    let page = html("castle", "--mistake same-room", &sample("castle"));
    visit(&mut tab, &page, DESKTOP_WIDTH, |tab| {
        assert_eq!(texts(tab, "figcaption"), ["right", "same-room"]);
        assert_eq!(texts(tab, "tr:nth-child(4) td"), ["16", "18"]);
        let cells = strings(tab, HOVER_EVERYWHERE);
        assert_eq!(cells.iter().filter(|details| details.contains("differs")).count(), 7);
    });
}

/// Runs `check` on a page, which must load nothing else and report no error.
fn visit(tab: &mut Tab, page: &str, width: usize, check: impl FnOnce(&mut Tab)) {
    let dir = TestDir::new();
    dir.write("page.html", page);
    tab.open(&dir.path("page.html"), width);
    check(tab);
    for event in &tab.events {
        match event["method"].as_str().unwrap() {
            "Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded" => {
                panic!("{event}")
            }
            "Network.requestWillBeSent" => {
                let url = event["params"]["request"]["url"].as_str().unwrap();
                assert!(url.ends_with("/page.html") || url == "data:,", "{url}");
            }
            _ => {}
        }
    }
}

fn assert_steps_like_the_terminal(tab: &mut Tab, problem: &str, input: &str) {
    // The slider has a place for each step, and one more for the final picture.
    let end = last_step(problem, input) + 1;
    let assert_at = |tab: &mut Tab, place: usize| {
        let arguments = if place < end { format!("--step {place}") } else { String::new() };
        let picture = text(problem, &arguments, input);
        let (heading_and_caption, _) = picture.split_once("\n\n").unwrap();
        let shown = texts(tab, "h1, #caption p").join(" ");
        assert_eq!(shown, heading_and_caption.replace('\n', " "));

        let fits = tab.eval("document.documentElement.scrollWidth <= innerWidth");
        assert_eq!(fits, json!(true), "the page is wider than the screen");
    };
    let answers = answers(problem, "", input);
    assert_eq!(texts(tab, "td"), answers);

    let keys =
        [("Home", 0), ("ArrowLeft", 0), ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)];
    for (key, place) in keys {
        tab.press(key);
        assert_at(tab, place);
    }

    tab.click("#slider");
    let slider_value = tab.eval("document.querySelector('#slider').valueAsNumber");
    let middle = slider_value.as_u64().unwrap() as usize;
    assert!(middle.abs_diff(end / 2) <= 1, "{middle} is not the middle of 0 to {end}");
    assert_at(tab, middle);
    // The slider has the focus now, and must not add a step of its own.
    tab.press("ArrowRight");
    assert_at(tab, middle + 1);

    tab.press("End");
    tab.press("ArrowLeft");
    tab.click("#play");
    tab.eval(WAIT_UNTIL_PAUSED);
    assert_eq!(texts(tab, "td"), answers);
}

/// The text of each element that `selector` matches.
fn texts(tab: &mut Tab, selector: &str) -> Vec<String> {
    let elements = format!("[...document.querySelectorAll('{selector}')]");
    strings(tab, &format!("{elements}.map(element => element.textContent)"))
}

/// The value of a JavaScript expression that gives a list of strings.
fn strings(tab: &mut Tab, expression: &str) -> Vec<String> {
    serde_json::from_value(tab.eval(expression)).unwrap()
}
