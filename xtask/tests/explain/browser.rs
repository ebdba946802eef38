//! The pages, in a real browser.

use std::fs;

use serde_json::{Value, json};

use crate::chromium::Tab;
use crate::inputs::{sample, storm};
use crate::{PROBLEMS, drawn, solved, stdout};

const PHONE: usize = 360;
const DESKTOP: usize = 1200;

/// Sweeps the pointer over the last panel, and gives the details shown for each cell.
const HOVER_EVERYWHERE: &str = "{
    const canvas = [...document.querySelectorAll('canvas')].at(-1), seen = new Set();
    const [box, details] = [canvas.getBoundingClientRect(), document.querySelector('#details')];
    for (let clientY = box.top; clientY < box.bottom; clientY += 20)
        for (let clientX = box.left; clientX < box.right; clientX += 20) {
            canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
            if (!details.hidden) seen.add(details.textContent);
        }
    [...seen]
}";

/// One test, since starting the browser takes longer than all the rest.
#[test]
fn the_pages_work_in_a_browser() {
    let Some(mut tab) = Tab::new() else { return };
    for problem in PROBLEMS {
        let input = sample(problem);
        visit(&mut tab, &drawn(problem, &[], &input, "html"), PHONE, |tab| {
            steps_like_the_terminal(tab, problem, &input);
        });
    }

    // Far enough in for the player to start from a checkpoint and replay the turns after it.
    let page = drawn("firestorm", &["--step", "45"], &storm(3, 70), "html");
    visit(&mut tab, &page, DESKTOP, |tab| {
        let cells = strings(tab.eval(HOVER_EVERYWHERE));
        let amounts = cells.iter().flat_map(|it| it.lines()).filter_map(|line| {
            line.strip_prefix("the amount of ice: ").map(|amount| amount.parse::<u32>().unwrap())
        });
        assert_eq!(cells.len(), 64);
        assert_eq!(amounts.sum::<u32>().to_string(), solved("firestorm", &storm(3, 45))[0]);
    });

    let page = drawn("castle", &["--mistake", "same-room"], &sample("castle"), "html");
    visit(&mut tab, &page, DESKTOP, |tab| {
        assert_eq!(texts(tab, "figcaption"), ["right", "same-room"]);
        assert_eq!(texts(tab, "tr:nth-child(4) td"), ["16", "18"]);
        let cells = strings(tab.eval(HOVER_EVERYWHERE));
        assert_eq!(cells.iter().filter(|it| it.contains("differs")).count(), 7);
    });
}

/// Runs `check` on a page, which must ask for nothing and complain of nothing.
fn visit(tab: &mut Tab, page: &str, width: usize, check: impl FnOnce(&mut Tab)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, page).unwrap();
    tab.open(&path, width);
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

fn steps_like_the_terminal(tab: &mut Tab, problem: &str, input: &str) {
    let assert_at = |tab: &mut Tab, step: u64| {
        let picture = stdout(problem, &["explain", "--step", &step.to_string()], input);
        let words = picture.split("\n\n").next().unwrap().replace('\n', " ");
        assert_eq!(texts(tab, "h1, #caption p").join(" "), words);
        assert_eq!(tab.eval("document.documentElement.scrollWidth <= innerWidth"), json!(true));
    };
    assert_eq!(texts(tab, "td"), solved(problem, input));

    for (key, step) in
        [("Home", 0), ("ArrowLeft", 0), ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)]
    {
        tab.press(key);
        assert_at(tab, step);
    }
    tab.click("#slider", 0.5);
    let middle = tab.eval("document.querySelector('#slider').valueAsNumber").as_u64().unwrap();
    assert!(middle > 1);
    assert_at(tab, middle);
    // The slider has the focus now, and must not add a step of its own.
    tab.press("ArrowRight");
    assert_at(tab, middle + 1);

    tab.press("End");
    tab.press("ArrowLeft");
    tab.click("#play", 0.5);
    tab.eval(
        "new Promise(function wait(done) {
            document.querySelector('#play').textContent == 'Play' ? done() : setTimeout(wait, 20, done);
        })",
    );
    assert_eq!(texts(tab, "td"), solved(problem, input));
}

fn texts(tab: &mut Tab, selector: &str) -> Vec<String> {
    strings(
        tab.eval(&format!(
            "[...document.querySelectorAll('{selector}')].map(it => it.textContent)"
        )),
    )
}

fn strings(value: Value) -> Vec<String> {
    serde_json::from_value(value).unwrap()
}
