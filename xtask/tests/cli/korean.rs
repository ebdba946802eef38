//! Choosing the language, and what Korean changes and leaves alone.

use crate::support::{CommandExt, command, english_in, run_in_fixtures, translated_problems};

#[test]
fn the_locale_chooses_the_language_unless_the_flag_does() {
    let hint = |locale: &[(&str, &str)], flag: &str| {
        let mut command = command(&format!("lights hint {flag}"));
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(name);
        }
        command.envs(locale.iter().copied()).run()
    };
    hint(&[("LANG", "en_US.UTF-8")], "--lang ko").assert_says(0, &["힌트 1", "hint 2 --lang ko"]);
    hint(&[("LANG", "ko_KR.UTF-8")], "--lang en").assert_says(0, &["Hint 1"]);
    hint(&[], "--lang xx").assert_error(2, &["en, ko"]);
    // Other systems keep the locale in their settings.
    if cfg!(target_os = "linux") {
        hint(&[("LANG", "ko_KR.UTF-8")], "").assert_says(0, &["힌트 1"]);
        hint(&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "C")], "").assert_says(0, &["Hint 1"]);
        hint(&[("LANG", "fr_FR.UTF-8")], "").assert_says(0, &["Hint 1"]);
        hint(&[], "").assert_says(0, &["Hint 1"]);
    }
}

#[test]
fn every_fixture_has_the_same_answer_and_a_korean_complaint() {
    for problem in translated_problems() {
        for file in xtask::files_under(&xtask::root().join("fixtures").join(&problem)).unwrap() {
            let Some(name) = file.to_str().unwrap().strip_suffix(".in") else { continue };
            let edition = name.split_once('.').map(|(_, edition)| format!("--edition {edition}"));
            let line = format!("{problem} {problem}/{name}.in {}", edition.unwrap_or_default());
            let english = run_in_fixtures(&line);
            let korean = run_in_fixtures(&format!("{line} --lang ko"));
            assert_eq!((korean.status, &korean.stdout), (english.status, &english.stdout));
            assert_eq!(korean.stderr.lines().count(), english.stderr.lines().count());

            // A line with a bar quotes the input.
            for sentence in korean.stderr.lines().filter(|line| !line.starts_with("  |")) {
                assert_eq!(english_in(sentence), None, "{korean}");
            }
        }
    }
}

#[test]
fn an_input_error_keeps_its_values() {
    let outcome = command("lights --lang ko").run_with_input("3 2\n1 1 1 2\n1 1 0 2\n");
    let sentence = "2개 중 2번째 스위치의 대상 방의 행 값은 1 이상 3 이하여야 하는데 0입니다";
    outcome.assert_error(1, &[sentence, "<stdin>:3:5"]);
}

#[test]
fn every_help_is_korean() {
    for problem in translated_problems() {
        let help = |words: &str| command(&format!("{problem} {words}")).env("LANGUAGE", "ko").run();
        let main = help("--help").assert_success();
        let commands = main.lines().skip_while(|&line| line != "명령:").skip(1);
        let names = commands.map_while(|line| line.split_whitespace().next());
        let mut pages = vec![main.clone()];
        pages.extend(
            names
                .filter(|&name| name != "help")
                .map(|name| help(&format!("{name} -h")).assert_success()),
        );
        assert!(pages.len() > 10, "{main}");
        for page in pages {
            // The example is a command too.
            let prose = page.split("$ printf").next().unwrap();
            assert_eq!(english_in(prose), None, "{page}");
            assert!(page.contains("사용법: ") && !page.contains("[default"), "{page}");
        }
    }
}

#[test]
fn an_error_of_usage_is_korean_and_names_its_argument() {
    let errors = [
        ("judge", "<SOURCE>"),
        ("judge --wach a.py", "--watch"),
        ("judge --input", "--input"),
        ("judge --time-limit 0 a.py", "0.001"),
        ("solution go", "cpp, java, py"),
        ("run a.py in --failed", "--failed"),
        ("--json --json", "--json"),
        ("gen random --size 0", "--size"),
        ("gen random --count 1", "--count"),
    ];
    for (words, phrase) in errors {
        let outcome = command(&format!("castle --lang=ko {words}"))
            .run()
            .assert_error(2, &["오류: ", phrase]);
        assert_eq!(english_in(&outcome.stderr), None, "{outcome}");
    }
}

#[test]
fn english_is_found_only_outside_code() {
    assert_eq!(english_in("틀렸습니다: it fails").as_deref(), Some("it fails"));
    assert_eq!(english_in("`using namespace` 다음: lights judge main.cpp"), None);
}
