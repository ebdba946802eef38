//! The pages, in a real browser.

use super::chromium::{Screen, Tab};
use crate::support::drawings::{answers, html, last_step, svg, text};
use crate::support::drawn_inputs::{single_cells, snake, storm};
use crate::support::{CommandExt, TestDir, command, english_in, problems, sample};

pub(super) const PHONE: Screen = Screen { width: 360, height: 640, has_touch: false };
pub(super) const LAPTOP: Screen = Screen { width: 1366, height: 768, has_touch: false };

const NO_FAULTS: [&str; 0] = [];

const WAIT_UNTIL_PAUSED: &str = "new Promise(function check(resolve) {
    if (document.querySelector('#play').textContent == 'Play') resolve();
    else setTimeout(check, 20, resolve);
})";

/// One test, since starting the browser takes longer than all the rest.
#[test]
fn the_pages_work_in_a_browser() {
    let mut tab = Tab::new();
    for problem in problems() {
        let input = sample(&problem);
        visit(&mut tab, &html(&problem, "", &input), PHONE, |tab| {
            assert_steps_like_the_terminal(tab, &problem, &input);
        });
    }
    assert_a_late_step_has_the_right_cells(&mut tab);
    assert_a_mistake_opens_at_its_first_difference(&mut tab);
    assert_a_large_grid_fills_the_window(&mut tab);
    assert_both_runs_are_in_view(&mut tab);
    assert_arrows_follow_the_pointer(&mut tab);
    assert_pictures_share_a_page(&mut tab);
    super::player::assert_it_answers_keys_and_fingers(&mut tab);
}

fn assert_a_late_step_has_the_right_cells(tab: &mut Tab) {
    // Far enough in for the player to start from a checkpoint and replay the turns after it.
    let page = html("firestorm", "--step 45", &storm(3, 70));
    visit(tab, &page, PHONE, |tab| {
        let cells = strings(tab, "detailsOfEveryCell()");
        assert_eq!(cells.len(), 64);
        let mut total = 0;
        for line in cells.join("\n").lines() {
            if let Some(amount) = line.strip_prefix("the amount of ice: ") {
                total += amount.parse::<u32>().unwrap();
            }
        }
        assert_eq!(total.to_string(), answers("firestorm", "", &storm(3, 45))[0]);
    });
}

fn assert_a_mistake_opens_at_its_first_difference(tab: &mut Tab) {
    let page = html("castle", "--mistake same-room", &sample("castle"));
    visit(tab, &page, PHONE, |tab| {
        assert_eq!(texts(tab, "h1"), ["Step 6 of 6: the first difference"]);
        assert_eq!(texts(tab, "figcaption"), ["right", "same-room"]);
        assert_eq!(texts(tab, "tr:nth-child(4) td"), ["16", "18"]);
        assert_eq!(strings(tab, "pageFaults()"), NO_FAULTS);
        let cells = strings(tab, "detailsOfEveryCell()");
        assert_eq!(cells.iter().filter(|details| details.contains("differs")).count(), 7);
    });
}

fn assert_a_large_grid_fills_the_window(tab: &mut Tab) {
    let page = html("castle", "--step 2501", &single_cells(50, 50));
    visit(tab, &page, LAPTOP, |tab| {
        tab.press("End");
        assert_eq!(strings(tab, "pageFaults()"), NO_FAULTS);
        let height = tab.eval("boxOf(all('canvas')[0]).height").as_f64().unwrap();
        assert!(height > 0.9 * LAPTOP.height as f64, "the grid is {height} pixels high");
    });
}

/// This mistake has three panels, long titles and long captions.
fn assert_both_runs_are_in_view(tab: &mut Tab) {
    let page = html("firestorm", "--lang ko --mistake counter-clockwise", &sample("firestorm"));
    for screen in [PHONE, LAPTOP] {
        visit(tab, &page, screen, |tab| {
            assert_eq!(texts(tab, "canvas").len(), 3);
            assert_eq!(strings(tab, "pageFaults()"), NO_FAULTS, "{screen:?}");
            tab.eval("pointAt(0.5, 0.5)");
            assert_eq!(english_in(&texts(tab, "main").concat()), None);
        });
    }
}

/// Arrows are white. In the sample, (1, 1) has a switch for the last column and (3, 1) has none.
fn assert_arrows_follow_the_pointer(tab: &mut Tab) {
    visit(tab, &html("lights", "", &sample("lights")), PHONE, |tab| {
        let mut white_after =
            |action: &str| tab.eval(&format!("{action}; whiteOnTheRight()")).as_u64().unwrap();
        assert_eq!(white_after(""), 0);
        assert!(white_after("pointAt(0.25, 0.25)") > 0);
        assert_eq!(white_after("pointAt(0.25, 0.8)"), 0);
    });
}

/// Each picture stands once at its own size, and once in a column as narrow as a phone.
fn assert_pictures_share_a_page(tab: &mut Tab) {
    let drawn = [
        ("castle", "--mistake same-room"),
        ("lights", "--step 3"),
        ("firestorm", "--mistake counter-clockwise"),
    ];
    let mut page = "<!doctype html><meta charset=utf-8><link rel=icon href=data:,>".to_owned();
    page += "<body style='font: bold 30px serif; letter-spacing: 3px'>";
    for (problem, arguments) in drawn {
        for language in ["en", "ko"] {
            let picture = svg(problem, &format!("{arguments} --lang {language}"), &sample(problem));
            page += &format!("<div>{picture}</div><div style='width: 320px'>{picture}</div>");
        }
    }
    visit(tab, &page, LAPTOP, |tab| {
        assert_eq!(texts(tab, "div > svg").len(), 12);
        assert_eq!(strings(tab, "pictureFaults()"), NO_FAULTS);
    });
}

/// Runs `check` on a page, which must load nothing else and report no error.
pub(super) fn visit(tab: &mut Tab, page: &str, screen: Screen, check: impl FnOnce(&mut Tab)) {
    let dir = TestDir::new();
    dir.write("page.html", page);
    tab.open(&dir.path("page.html"), screen);
    tab.eval(include_str!("measure.js"));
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
        assert_eq!(strings(tab, "pageFaults()"), NO_FAULTS);
    };
    // It opens on the input, and gives no answer away.
    assert_at(tab, 0);
    assert!(texts(tab, "td").is_empty());

    let keys = [
        ("End", end),
        ("Home", 0),
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("ArrowRight", 2),
        ("ArrowLeft", 1),
    ];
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
    assert_eq!(texts(tab, "td"), answers(problem, "", input));
}

/// The text of each element that `selector` matches.
pub(super) fn texts(tab: &mut Tab, selector: &str) -> Vec<String> {
    let elements = format!("[...document.querySelectorAll('{selector}')]");
    strings(tab, &format!("{elements}.map(element => element.textContent)"))
}

/// The value of a JavaScript expression that gives a list of strings.
fn strings(tab: &mut Tab, expression: &str) -> Vec<String> {
    serde_json::from_value(tab.eval(expression)).unwrap()
}

#[test]
fn the_largest_pages_are_under_5_mb() {
    // A mistake's page holds every step before the first difference, and here that comes last.
    let largest = [
        ("castle", "--mistake rooms-by-size", single_cells(50, 50)),
        ("lights", "--mistake double-count", snake(100)),
        ("firestorm", "", storm(6, 1000)),
        ("firestorm", "--mistake counter-clockwise", storm(6, 1000)),
    ];
    for (problem, arguments, input) in largest {
        command(problem).arg("validate").run_with_input(&input).assert_success();
        let bytes = html(problem, arguments, &input).len();
        assert!(bytes < 5_000_000, "{problem}'s page has {bytes} bytes");
    }
}
