//! What the text of a Python source shows.

use crate::toolchain::pattern;

/// `from a.b import c` may need `a/__init__.py`, `a/b.py` or `a/b/c.py`, and so on.
pub(super) fn imports(code: &str) -> Vec<String> {
    let statement = pattern(
        r#"(?:\bfrom\s+(\.*)(\S*)\s+)?(?:\bimport\b\s*(\([^)]*|[^;\n]*)|(?:__import__|import_module)\(["']([^"']+))"#,
    );
    let mut paths = Vec::new();
    for found in statement.captures_iter(code) {
        let part = |group: usize| found.get(group).map_or("", |part| part.as_str());
        let up = "../".repeat(part(1).len().saturating_sub(1));
        for name in [part(3), part(4)].concat().replace('(', " ").split(',') {
            let module = name.split_whitespace().next().unwrap_or_default();
            let mut path = up.clone();
            for step in part(2).split('.').chain(module.split('.')).filter(|step| !step.is_empty())
            {
                paths.push(format!("{path}{step}.py"));
                path += &format!("{step}/");
                paths.push(format!("{path}__init__.py"));
            }
        }
    }
    paths
}

/// Whether some function names itself or a later one, as one in every recursion must.
pub(super) fn may_recurse(code: &str) -> bool {
    let header = pattern(r"^(\s*)def\s+([^\s(]+)");
    let lines: Vec<&str> = code.lines().filter(|line| !line.trim().is_empty()).collect();
    let mut later_names = Vec::new();
    for (index, line) in lines.iter().enumerate().rev() {
        let Some(found) = header.captures(line) else { continue };
        later_names.push(format!("{}(", &found[2]));
        let is_inside = |line: &&&str| line.len() - line.trim_start().len() > found[1].len();
        let after_name = &line[found[0].len()..];
        let mut body = lines[index + 1..].iter().take_while(is_inside).chain([&after_name]);
        if body.any(|line| later_names.iter().any(|name| line.contains(name))) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    fn assert_means(code: &str, expected: &[&str]) {
        let paths = super::imports(code);
        assert!(expected.iter().all(|path| paths.contains(&path.to_string())), "{paths:?}");
    }

    #[test]
    fn imports_name_modules_and_packages() {
        assert_means("import os, 격자 as g; import a.b", &["격자.py", "a/b.py"]);
        let from = "from a.b import (\n c,\n d as e)";
        assert_means(from, &["a/__init__.py", "a/b.py", "a/b/c.py", "a/b/d.py"]);
        assert_means("from . import x\nfrom ..y import z", &["x.py", "../y.py"]);
    }
}
