//! Each language's own traps.

use gridlab_exec::pattern;

use super::Proposals;
use super::layout::Gap;
use crate::edit::{Change, Cost};
use crate::syntax::Language::{self, C, Cpp, Java, JavaScript, Python};
use crate::syntax::{Kind, Node};

/// In these languages, an expression that matches the pattern may have been meant as the replacement.
#[rustfmt::skip]
pub(super) const REWRITES: &[(&[Language], &str, &str, Cost)] = &[
    // Rows that share one list
    (&[Python], r"\[(\[.*)\] *\* *(.+)", "[$1 for _ in range($2)]", 7),
    (&[JavaScript], r"(?:new )?Array\(([^()]*)\)\.fill\(((?:new |Array|\[).*)\)", "Array.from({ length: $1 }, () => $2)", 7),
    // A shallow copy, or none
    (&[Python], r"(\w+)(?:\[:\]|\.copy\(\))|(?:list|copy|copy\.copy)\((\w+)\)", "[row[:] for row in $1$2]", 9),
    (&[Python], r"\[(\w+) for (\w+) in (\w+)\]", "[$1[:] for $2 in $3]", 9),
    (&[JavaScript], r"\[\.\.\.(\w+)\]|(\w+)\.slice\(\)|Array\.from\((\w+)\)", "$1$2$3.map((row) => [...row])", 9),
    (&[JavaScript], r"(\w+)\.map\(\(?(\w+)\)? *=> *\w+\)", "$1.map(($2) => [...$2])", 9),
    (&[Java], r"(\w+)\.clone\(\)|Arrays\.copyOf\((\w+),.*\)", "java.util.Arrays.stream($1$2).map(int[]::clone).toArray(int[][]::new)", 9),
    // Numbers that are left as text, and the lines that hold them
    (&[Python], r"(?:.*input|.*readline)\(\)(?:\.r?strip\(\))?", "int($0)", 15),
    (&[Python], r"(?:.*input|.*readline)\(\)(?:\.r?strip\(\))?", "$0.split()", 15),
    (&[Python], r".*\.split\(.*\)", "list(map(int, $0))", 12),
    (&[Python], r"map\(.*\)|zip\(.*\)|reversed\(.*\)", "list($0)", 13),
    (&[JavaScript], r"(?s).*\.split\([^()]*\)", "$0.map(Number)", 11),
    (&[JavaScript], r"(?s).*\.(?:toString\(\)|readFileSync\(.*\)|shift\(\))", "$0.trim()", 17),
    (&[JavaScript], r"\w+\[[^\[\]]*\]|\w+\.shift\(\)", "Number($0)", 24),
    // One item taken for several, and a list that starts over
    (&[Python], r"deque\((\(.*\)|\[[^\[(].*\])\)", "deque([$1])", 10),
    (&[Python], r"(.*\.append)\(([^\[(].*,.*)\)", "$1(($2))", 12),
    (&[JavaScript], r"(.*\.push)\(([^\[{].*,.*)\)", "$1([$2])", 12),
    (&[JavaScript], r"(.*\]) = \[(.+)\]", "$1.push($2)", 12),
    (&[Python], r"(.*\]) = (\(.*\)|\[.*\])", "$1.append($2)", 14),
    // Division, order and equality
    (&[JavaScript], r"[^=]* / [^=]*|\w+/\w+", "Math.floor($0)", 13),
    (&[JavaScript], r"(.*)\.sort\(\)", "$1.sort((a, b) => a - b)", 9),
    (&[JavaScript], r"(.*)\.sort\(\)", "$1.sort((a, b) => b - a)", 10),
    (&[JavaScript], r"(Math\.m..)\((\w+)\)", "$1(...$2)", 9),
    (&[JavaScript], r"(Math\.m..)\((\.\.\..*)\)", "$1(0, $2)", 13),
    (&[Python], r"max\(([^,]*)\)", "max($1, default=0)", 13),
    (&[Python], r"range\(([^,]*)\)", "range(1, $1)", 17),
    (&[Python], r"range\(([^,]*)\)", "range(1, $1 + 1)", 14),
    (&[Python], r"range\(1, *([^,]*?) *\+ *1\)", "range($1)", 15),
    (&[Python], r"(.*)\.pop\(\)", "$1.pop(0)", 16),
    (&[Python], r"(.*)\[::-1\]", "$1", 17),
    (&[Python], r"(?:format|bin|list|sorted)\(.*|.*\.zfill\(.*", "$0[::-1]", 17),
    (&[Python], r"zip\(\*(.*)\)", "zip(*$1[::-1])", 15),
    (&[Java], r"(.*\)) *== *(.*\))", "$1.equals($2)", 12),
    (&[Java], r"(.*\)) *!= *(.*\))", "!$1.equals($2)", 12),
    (&[Java], r"(\w+\.write)\((\w+)\)", r#"$1($2 + "\n")"#, 10),
    (&[Java], r"\w+\.append\(\w+\)", r#"$0.append("\n")"#, 14),
    (&[C, Cpp], r"(scanf\(.*, *)([a-zA-Z_].*)", "$1&$2", 9),
    (&[Cpp], r"(?:std::)?cout *<<.*", r"$0 << '\n'", 16),
];

/// The patterns of [`REWRITES`] for one language, each made to match a whole text.
pub(super) fn patterns(language: Language) -> Vec<(regex_lite::Regex, &'static str, Cost)> {
    let own = REWRITES.iter().filter(|(languages, ..)| languages.contains(&language));
    own.map(|&(_, old, new, cost)| (pattern(&format!("^(?:{old})$")), new, cost)).collect()
}

pub(super) fn rewrite<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let kinds = [Kind::Call, Kind::Binary, Kind::Index, Kind::List, Kind::Assignment];
    if (kinds.contains(&node.kind()) || node.name() == "list_comprehension") && !node.is_written() {
        for (old, new, cost) in &out.survey.rewrites {
            out.replace(node, old.replace(node.text(), *new), *cost);
        }
    }
    // `b = a` only gives the same rows a second name.
    let depth = node.assigned_to().and(node.type_())?.depth;
    let name = node.text();
    let copy = match (node.language(), depth) {
        (Python, 2) => format!("[row[:] for row in {name}]"),
        (Python, 1) => format!("{name}[:]"),
        (JavaScript, 2) => format!("{name}.map((row) => [...row])"),
        (JavaScript, 1) => format!("[...{name}]"),
        (Java, 2) => {
            format!("java.util.Arrays.stream({name}).map(int[]::clone).toArray(int[][]::new)")
        }
        (Java, 1) => format!("{name}.clone()"),
        _ => return None,
    };
    out.replace(node, copy, 12);
    Some(())
}

/// `max(best, size);` with no `best =` before it, and a call whose value nobody takes.
pub(super) fn result_thrown_away<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    node.parent_if(Kind::Simple).filter(|_| [Kind::Call, Kind::Binary].contains(&node.kind()))?;
    let is_script = node.language().is_script();
    let type_ = node.type_();
    let is_own = |name: &str| node.names().any(|own| own.text() == name);
    for variable in node.tree.visible(node.start()).filter(|each| !each.is_constant) {
        let name = &variable.name;
        if type_.as_ref() == Some(&variable.type_)
            || (is_script && (type_.is_some() || is_own(name)))
        {
            let cost = if is_own(name) { 13 } else { 21 };
            out.replace(node, format!("{name} = {}", node.text()), cost);
            if variable.type_.is_number() {
                out.replace(node, format!("{name} += {}", node.text()), 18);
            }
        }
    }
    if node.function().is(Kind::Function) && type_.is_some_and(|type_| type_.item != "void") {
        out.replace(node, format!("return {}", node.text()), 20);
    }
    Some(())
}

/// A variable with no first value, one that hides another, or one that is a copy where it should not be.
pub(super) fn declaration<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let language = node.language();
    match node.text() {
        "const" if language == JavaScript => out.replace(node, "let", 20),
        "var" if language == JavaScript => out.replace(node, "let", 20),
        "in" if language == JavaScript => out.replace(node, "of", 10),
        "static"
            if language.is_c_or_cpp()
                && node.is(Kind::Token)
                && node.within(Kind::Block).is_some() =>
        {
            out.add(node, vec![Change::new(node.start()..node.end() + 1, "")], 14);
        }
        _ => {}
    }
    let variable = node.tree.variables.iter().find(|each| each.declared(node.tree) == node)?;
    let statement = node
        .within(Kind::Declaration)
        .filter(|by| by.is_statement() && by.function() == node.function());
    let Some(statement) = statement else {
        let is_copied =
            language == Cpp && !variable.type_.is_number() && node.parent()?.part("type").is_some();
        out.add(node, Vec::from_iter(is_copied.then(|| Change::insert(node.start(), "&"))), 14);
        return None;
    };
    let declarator = node.ancestors().find(|part| part.parent() == Some(statement))?;
    if declarator.part("value").is_none() {
        let zero = if variable.type_.depth > 0 { " = {0}" } else { " = 0" };
        if language != Java
            && ["int", "bool"].contains(&variable.type_.item.as_str())
            && !statement.text().contains("vector")
        {
            out.add(node, vec![Change::insert(declarator.end(), zero)], 10);
        }
    } else if node.tree.variable(node.text(), statement.start().checked_sub(1)?).is_some() {
        out.add(node, vec![Change::new(statement.start()..declarator.start(), "")], 11);
    }
    Some(())
}

/// A counter that is shared with a recursive call, and a macro with no brackets around it.
pub(super) fn leak<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let parent = node.parent()?;
    if parent.name().starts_with("preproc_") && [Kind::Binary, Kind::Choice].contains(&node.kind())
    {
        out.replace(node, format!("({})", node.text()), 8);
    }
    let name = node.first().filter(|name| node.is(Kind::Assignment) && name.is(Kind::Name))?;
    let function = node.within(Kind::Function).filter(|_| node.operator() == "=")?;
    let is_local = name.variable().is_some_and(|variable| function.holds(&variable.scope));
    let word = match node.language() {
        _ if is_local || !parent.is(Kind::Loop) => return None,
        JavaScript => "let",
        _ => "int",
    };
    out.add(node, vec![Change::new(node.range(), format!("{word} {}", node.text()))], 13);
    Some(())
}

/// A missing `global`, and a missing recursion limit.
pub(super) fn python_settings<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let tree = node.tree;
    let name = Some(node)
        .filter(|node| node.is(Kind::Function) && tree.language == Python)?
        .function_name()?;
    let first = Gap { beside: *node.body()?.statements().first()?, is_after: false };
    for written in node.descendants().filter(|part| part.is(Kind::Name) && part.is_written()) {
        if tree.variable(written.text(), node.start().checked_sub(1)?).is_some() {
            let is_global = node.parent()?.function() == tree.root();
            let word = if is_global { "global" } else { "nonlocal" };
            out.add(first.beside, vec![first.insert(&format!("{word} {}", written.text()))], 13);
        }
    }
    node.descendants().find(|call| call.calls(name.text()))?;
    let limit = "sys.setrecursionlimit(10**6)";
    let (gap, text) =
        match tree.root().statements().into_iter().find(|each| each.text() == "import sys") {
            Some(beside) => (Gap { beside, is_after: true }, limit.to_owned()),
            None => (
                Gap { beside: tree.root().first()?, is_after: false },
                format!("import sys\n{limit}"),
            ),
        };
    out.add(
        gap.beside,
        vec![gap.insert(&text)],
        if tree.text.contains("setrecursionlimit") { 30 } else { 4 },
    );
    Some(())
}
