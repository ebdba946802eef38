//! The languages that can be mended, and how each spells what an edit may have to write.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Language {
    /// The one that the judge calls `name`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "C" => Some(Self::C),
            "C++" => Some(Self::Cpp),
            "Java" => Some(Self::Java),
            "JavaScript" => Some(Self::JavaScript),
            "Python" => Some(Self::Python),
            _ => None,
        }
    }

    pub(super) fn grammar(self) -> tree_sitter::Language {
        match self {
            Self::C => tree_sitter_c::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
            Self::Java => tree_sitter_java::LANGUAGE.into(),
            Self::JavaScript => tree_sitter_javascript::LANGUAGE.into(),
            Self::Python => tree_sitter_python::LANGUAGE.into(),
        }
    }

    /// Whether it runs from its text, and declares no types.
    pub(crate) fn is_script(self) -> bool {
        matches!(self, Self::JavaScript | Self::Python)
    }

    pub(crate) fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Its own form of a word of C++.
    pub(crate) fn spell(self, word: &str) -> &str {
        match (self, word) {
            (Self::Python, "&&") => "and",
            (Self::Python, "||") => "or",
            (Self::Python, "!") => "not ",
            (Self::Python, ";") => "",
            (Self::Python, "true") => "True",
            (Self::Python, "false") => "False",
            (Self::Python, "++") => " += 1",
            (Self::Python, "--") => " -= 1",
            (Self::C, "true") => "1",
            (Self::C, "false") => "0",
            (Self::Java | Self::JavaScript, "max") => "Math.max",
            _ => word,
        }
    }

    pub(crate) fn has_operator(self, operator: &str) -> bool {
        match operator {
            "and" | "or" | "//" | "//=" | "is" | "in" | "not in" => self == Self::Python,
            "&&" | "||" | "++" | "--" => self != Self::Python,
            "===" | "!==" => self == Self::JavaScript,
            "**" => self.is_script(),
            _ => true,
        }
    }

    /// How tightly an operator holds its operands. The higher, the tighter.
    pub(crate) fn precedence(self, operator: &str) -> u8 {
        match operator {
            "||" | "or" => 1,
            "&&" | "and" => 2,
            "not" => 3,
            "|" => 5,
            "^" => 6,
            "&" => 7,
            "<<" | ">>" | ">>>" => 10,
            "+" | "-" => 11,
            "*" | "/" | "//" | "%" => 12,
            "**" => 14,
            // What is left compares. Only Python does that after `&`.
            _ if self == Self::Python => 4,
            "==" | "!=" | "===" | "!==" => 8,
            _ => 9,
        }
    }

    /// A statement that is run only if `condition` holds, on one line.
    pub(crate) fn guarded(self, condition: &str, statement: &str) -> String {
        match self {
            Self::Python => format!("if {condition}: {statement}"),
            _ => format!("if ({condition}) {statement}"),
        }
    }
}
