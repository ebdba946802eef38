//! Where nothing confines a program, an edit must not be able to turn it on the user's files.

use gridlab_exec::{Place, Source};

/// What writes or removes a file, or starts a process, in any of the languages.
const RISKY: &[&str] = &[
    r#"\b(?:f|fre)?open(?:64|_s|Sync)?\s*\(.*["'][rb]*[wax+][bt+]*["']"#,
    r"\bO_(?:WRONLY|RDWR|CREAT)|\bo?fstream\b|\bfilesystem\b|\bcreat\s*\(",
    r"(?:^|[^.\w>])(?:remove|rename|unlink|rmdir|truncate|system|popen|fork|exec[lv]\w*|eval)\s*\(",
    r"\b(?:posix_spawn|CreateProcess|ShellExecute|WinExec|DeleteFile)\w*",
    r"\b(?:FileWriter|FileOutputStream|RandomAccessFile|ProcessBuilder|getRuntime|renameTo)\b",
    r#"\bFiles\s*\.|\bnew\s+File\s*\(|\bPrint(?:Writer|Stream)\s*\(\s*""#,
    r"\b(?:subprocess|shutil|pathlib|multiprocessing|ctypes|child_process|worker_threads)\b",
    r"\bos\s*\.\s*(?:remove|unlink|re[np]\w*|rmdir|system|popen|exec|spawn|fork|open|trunc|start)|\bfrom\s+os\s+import",
    r"\b(?:writeFile|appendFile|createWriteStream|copyFile|unlink|rm|rmdir|rename|truncate)(?:Sync)?\s*\(",
];

/// The first line of the source or of a helper that may do such a thing, other than to write the `answer_file`.
pub(crate) fn risky_line(source: &Source, answer_file: Option<&str>) -> Option<Place> {
    let is_answer = |place: &Place| {
        answer_file.is_some_and(|name| {
            place.text.contains(&format!("\"{name}\"")) || place.text.contains(&format!("'{name}'"))
        })
    };
    let is_header = |place: &Place| {
        place.text.trim_start().starts_with("#include")
            || place.text.trim_start().starts_with("import java")
    };
    let places = source.files.find_in_all(&RISKY.join("|"));
    places.into_iter().find(|place| !is_answer(place) && !is_header(place))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_risky(name: &str, code: &str) -> bool {
        risky_line(&Source::of_text(name, code).unwrap(), Some("castle.out")).is_some()
    }

    #[test]
    fn what_writes_removes_or_starts_is_found() {
        assert!(is_risky("a.py", "log = open('log.txt', 'a')"));
        assert!(is_risky("a.py", "from os import remove as drop"));
        assert!(is_risky("a.c", r#"system("pause");"#));
        assert!(is_risky("a.cpp", r#"ofstream log("log.txt");"#));
        assert!(is_risky("a.java", r#"new File("log").delete();"#));
        assert!(is_risky("a.js", "fs.writeFileSync(name, text);"));
    }

    #[test]
    fn reading_and_the_answer_file_are_safe() {
        assert!(!is_risky("a.py", "rooms.remove(open('input.txt', 'r'))  # os.system"));
        assert!(!is_risky("a.cpp", "#include <fstream>\nofstream out(\"castle.out\");"));
    }
}
