//! The pages of `judge --report`, on a phone.

use std::fs;

use super::chromium::{Screen, Tab};
use super::explain_pages::texts;
use crate::support::{TestDir, programs_folder};

const PHONE: Screen = Screen { width: 390, height: 800, has_touch: false };

fn number(tab: &mut Tab, expression: &str) -> f64 {
    tab.eval(expression).as_f64().unwrap()
}

#[test]
fn a_classes_pages_say_what_went_wrong_and_fit_a_phone() {
    let mut tab = Tab::new();
    let dir = TestDir::new();
    let faulty = fs::read(programs_folder("lights").join("faulty/keeps_last_switch.py")).unwrap();
    dir.write("class/ann/a_solution_with_a_rather_long_name.py", faulty);
    for name in ["class/bo.c", "class/cy.c"] {
        dir.write(name, "#include <stdio.h>\nint main() { puts(\"1\"); }");
    }
    dir.run("lights judge --report out class").assert_says(1, &[]);

    tab.open(&dir.path("out/index.html"), PHONE);
    assert!(texts(&mut tab, "td.cause")[1].contains("prints the same output, 1,"));
    assert_eq!(texts(&mut tab, "li a"), ["ann", "bo", "cy"]);
    assert!(texts(&mut tab, "li")[1].starts_with("others, with no name"));
    let cells = "[...document.querySelectorAll('td.score, td.cause')]";
    let edge = format!("Math.max(...{cells}.map(each => each.getBoundingClientRect().right))");
    assert!((100.0..=390.0).contains(&number(&mut tab, &edge)));

    for page in ["01-ann.html", "02-bo.html"] {
        tab.open(&dir.path("out/students").join(page), PHONE);
        assert!(number(&mut tab, "document.documentElement.scrollWidth") <= 390.0);
        let labels = r"[...document.querySelectorAll('svg text')].filter(each => /\w/.test(each.textContent))";
        let least =
            format!("Math.min(...{labels}.map(each => each.getBoundingClientRect().height))");
        assert!(number(&mut tab, &least) >= 10.0);
        assert!(!texts(&mut tab, "figure")[0].contains(".py"));
        assert!(!texts(&mut tab, "p").concat().contains('`'));
        let saved = tab.eval("decodeURI(document.querySelector('a[download]').href)");
        dir.write("saved.in", saved.as_str().unwrap().strip_prefix("data:text/plain,").unwrap());
        dir.run("lights validate saved.in").assert_success();
    }
    assert!(texts(&mut tab, "p").concat().contains("The score is counted on a separate"));
}
