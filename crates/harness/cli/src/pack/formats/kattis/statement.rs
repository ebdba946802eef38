//! A package's statement: the words of the `statement` command, in every language that has them.

use gridlab_problem::suite::{Test, samples};
use gridlab_problem::{Statement, Task};
use gridlab_words::{ENGLISH, message, paragraphs};

use crate::pack::formats::PackFile;

const FOLDER: &str = "problem_statement";
const TEXT_WIDTH: usize = 80;

/// The usual fonts of the PDF have no Hangul. plasTeX, which makes the web page, must skip this.
const KOREAN_FONTS: &str = r"\ifplastex\else\IfFontExistsTF{NanumGothic}{
  \setmainfont{NanumGothic}\setsansfont{NanumGothic}\setmonofont{NanumGothicCoding}
}{}\fi
";

pub(super) fn files(
    statement: &Statement,
    task: &'static dyn Task,
) -> anyhow::Result<Vec<PackFile>> {
    let samples = samples(task)?;
    let mut languages = vec![ENGLISH];
    languages.extend(task.messages().languages().filter(|&language| language != ENGLISH));

    let mut files = Vec::new();
    let mut texts = Vec::new();
    for language in languages {
        let name = format!("{FOLDER}/problem.{language}.tex");
        files.push(PackFile::new(name, latex(statement, language)));
        texts.push(plain_text(statement, &samples, language));
    }
    // DOMjudge reads no LaTeX, and shows this one file instead.
    let rule = format!("{}\n\n", "=".repeat(TEXT_WIDTH));
    files.push(PackFile::new(format!("{FOLDER}/problem.txt"), texts.join(&rule)));
    Ok(files)
}

/// The heading and the text of each section after the rules.
fn sections(statement: &Statement, language: &str) -> [(String, String); 3] {
    let sections = [
        (message("statement-input"), &statement.input),
        (message("statement-output"), &statement.output),
        (message("statement-limits"), &statement.limits),
    ];
    sections.map(|(heading, text)| (heading.in_language(language), text.in_language(language)))
}

fn plain_text(statement: &Statement, samples: &[Test], language: &str) -> String {
    let wrapped = |text: &str| -> String {
        let fill = |paragraph: &String| textwrap::fill(paragraph, TEXT_WIDTH) + "\n\n";
        paragraphs(text).iter().map(fill).collect()
    };
    let mut page = format!("{}\n\n", statement.title.in_language(language));
    page += &wrapped(&statement.rules.in_language(language));
    for (heading, text) in sections(statement, language) {
        page += &format!("[{heading}]\n{}", wrapped(&text));
    }
    let input_heading = message("statement-sample-input").in_language(language);
    let output_heading = message("statement-sample-output").in_language(language);
    for Test { input, expected, .. } in samples {
        page += &format!("[{input_heading}]\n{input}\n[{output_heading}]\n{expected}\n");
    }
    page
}

/// The judge adds the samples, the time and the memory itself.
fn latex(statement: &Statement, language: &str) -> String {
    let fonts = if language == "ko" { KOREAN_FONTS } else { "" };
    let title = latex_words(&statement.title.in_language(language));
    let mut page = format!("{fonts}\\problemname{{{title}}}\n");
    page += &latex_paragraphs(&statement.rules.in_language(language));
    for (heading, text) in sections(statement, language) {
        page += &format!("\n\\section*{{{}}}\n", latex_words(&heading));
        page += &latex_paragraphs(&text);
    }
    page
}

fn latex_paragraphs(text: &str) -> String {
    let is_item = |paragraph: &str| paragraph.starts_with("- ");
    let mut latex = String::new();
    for block in paragraphs(text).chunk_by(|first, second| is_item(first) && is_item(second)) {
        if !is_item(&block[0]) {
            latex += &format!("\n{}\n", latex_words(&block[0]));
            continue;
        }
        latex += "\n\\begin{itemize}\n";
        for item in block {
            latex += &format!("  \\item{{}} {}\n", latex_words(&item["- ".len()..]));
        }
        latex += "\\end{itemize}\n";
    }
    latex
}

/// Text between backticks is code, and `2^N` is a power. All else stays as it reads.
fn latex_words(text: &str) -> String {
    let mut latex = String::new();
    for (index, piece) in text.split('`').enumerate() {
        let is_code = index % 2 == 1;
        let piece = escape(piece);
        latex += &if is_code { format!("\\texttt{{{piece}}}") } else { piece };
    }
    latex
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped += &format!("\\{character}"),
            '\\' => escaped += "\\textbackslash{}",
            '~' => escaped += "\\textasciitilde{}",
            '^' if characters.peek().is_some_and(char::is_ascii_alphanumeric) => {
                let next = || characters.next_if(char::is_ascii_alphanumeric);
                let power: String = std::iter::from_fn(next).collect();
                escaped += &format!("${{}}^{{{power}}}$");
            }
            '^' => escaped += "\\textasciicircum{}",
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_and_powers_are_set_and_the_rest_stays_text() {
        assert_eq!(latex_words("`a_b` is 2^N개"), r"\texttt{a\_b} is 2${}^{N}$개");
        assert_eq!(latex_words(r"5% \x ^"), r"5\% \textbackslash{}x \textasciicircum{}");
    }

    #[test]
    fn items_next_to_each_other_make_one_list() {
        let list = "\\begin{itemize}\n  \\item{} b\n  \\item{} c\n\\end{itemize}\n";
        assert_eq!(latex_paragraphs("a\n\n- b\n- c\n\nd"), format!("\na\n\n{list}\nd\n"));
    }
}
