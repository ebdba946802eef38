//! Rough types: enough to tell which names could stand in each other's place.

use super::language::Language;
use super::node::Node;
use super::tree::Kind;
use super::variables::words_of;

const NUMBERS: &str =
    "int long short char byte unsigned signed size_t ll lld ull Integer Long double";
const FLAGS: &str = "bool boolean _Bool Boolean";
/// Words in a type that say nothing of its values.
const PASSED_OVER: &str = "std const vector array";
/// The functions and fields of the libraries that give a number.
const GIVE_NUMBERS: &str = "max min abs pow sum len size length count int Number parseInt floor \
                            nextInt first second get getOrDefault";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Type {
    /// `int`, `bool`, or the source's own words.
    pub(crate) item: String,
    /// How many indices lead to an item.
    pub(crate) depth: usize,
}

impl Type {
    fn plain(item: &str) -> Self {
        Self { item: item.into(), depth: 0 }
    }

    pub(crate) fn is_number(&self) -> bool {
        self.depth == 0 && self.item == "int"
    }

    pub(crate) fn is_flag(&self) -> bool {
        self.depth == 0 && self.item == "bool"
    }

    /// The type of a name that this node declares: as it says, or else as the name is used.
    pub(super) fn of_new_name(name: Node<'_>, by: Node<'_>) -> Self {
        let declared = by.part("type").map_or("auto", Node::text);
        if ["auto", "var"].contains(&declared) {
            return Self::by_use(name);
        }
        let around = name.ancestors().take_while(|&node| node != by);
        let is_array =
            |node: &Node<'_>| ["array_declarator", "pointer_declarator"].contains(&node.name());
        let after_name = name.parent().and_then(|parent| parent.part("dimensions"));
        let depth = around.filter(is_array).count()
            + after_name.map_or(0, |brackets| brackets.text().matches('[').count());
        let mut type_ = Self::written(declared);
        type_.depth += depth;
        type_
    }

    fn written(text: &str) -> Self {
        let is_kept = |word: &&str| !is_among(PASSED_OVER, word);
        let words: Vec<&str> = words_of(text).filter(is_kept).collect();
        let item = match words[..] {
            _ if words.iter().all(|word| is_among(NUMBERS, word)) => "int".into(),
            [word] if is_among(FLAGS, word) => "bool".into(),
            _ => words.join(" "),
        };
        let lists = words_of(text).filter(|word| ["vector", "array"].contains(word)).count();
        Self { item, depth: lists + text.matches('[').count() }
    }

    fn by_use(name: Node<'_>) -> Self {
        let mut type_ = Self::plain("int");
        let mut is_object = false;
        let scope = if name.language().is_script() {
            name.function()
        } else {
            name.within(Kind::Block).unwrap_or(name)
        };
        for used in scope.descendants().filter(|node| node.text() == name.text()) {
            let is_indexed = |node: &Node<'_>| {
                node.parent_if(Kind::Index).is_some_and(|index| index.first() == Some(*node))
            };
            type_.depth = type_.depth.max(used.ancestors().take_while(is_indexed).count());
            let is_walked = used.role() == "right"
                && used
                    .parent()
                    .is_some_and(|by| by.part("body").is_some() || by.name() == "for_in_clause");
            let has_members =
                used.parent_if(Kind::Field).is_some_and(|field| field.first() == Some(used));
            is_object |= is_walked || has_members || used.role() == "function";
            let value = used
                .parent()
                .and_then(Node::last)
                .filter(|value| value.assigned_to() == Some(used));
            match value {
                Some(value) if value.descendants().any(|node| node.is(Kind::Boolean)) => {
                    type_.item = "bool".into();
                }
                Some(value) => {
                    is_object |= [Kind::List, Kind::Text, Kind::Function].contains(&value.kind())
                }
                None => {}
            }
        }
        if is_object && type_.depth == 0 { Self::plain("object") } else { type_ }
    }
}

impl Node<'_> {
    /// The type of an expression, if it is plain to see.
    pub(crate) fn type_(self) -> Option<Type> {
        match self.kind() {
            Kind::Number => Some(Type::plain("int")),
            Kind::Boolean => Some(Type::plain("bool")),
            Kind::Brackets | Kind::Step | Kind::Assignment => self.first()?.type_(),
            Kind::Unary if ["!", "not"].contains(&self.operator()) => Some(Type::plain("bool")),
            Kind::Unary | Kind::Choice => self.last()?.type_(),
            Kind::Binary if self.is_comparison() || self.is_logical() => Some(Type::plain("bool")),
            Kind::Binary => {
                let (left, right) = self.sides()?;
                (left.is_number() && right.is_number()).then(|| Type::plain("int"))
            }
            Kind::Index => {
                let Type { item, depth } = self.first()?.type_()?;
                // What is indexed and is no array is nearly always a map or a tuple of numbers.
                Some(depth.checked_sub(1).map_or(Type::plain("int"), |depth| Type { item, depth }))
            }
            Kind::Field => self.type_of_field(),
            Kind::Call => self.type_of_call(),
            _ => self.variable().map(|variable| variable.type_.clone()),
        }
    }

    /// Whether it can be added to. Only Java tells a flag from a number.
    pub(crate) fn is_number(self) -> bool {
        let is_strict = self.language() == Language::Java;
        self.type_().is_some_and(|type_| type_.is_number() || (type_.is_flag() && !is_strict))
    }

    fn type_of_field(self) -> Option<Type> {
        let name = self.last().filter(|_| self.role() != "function")?.text();
        let declared = self.tree.variables.iter().find(|each| each.is_field && each.name == name);
        let is_number = is_among(GIVE_NUMBERS, name)
            || name.ends_with("_VALUE")
            || self.language() != Language::Java;
        declared.map(|field| field.type_.clone()).or_else(|| is_number.then(|| Type::plain("int")))
    }

    fn type_of_call(self) -> Option<Type> {
        let name = self.callee()?.text();
        let is_it =
            |function: &Node<'_>| function.function_name().is_some_and(|own| own.text() == name);
        match self.tree.all(Kind::Function).find(is_it) {
            Some(function) => Some(Type::written(function.part("type").map_or("int", Node::text))),
            // What `get` gives may be a list.
            None if self.parent()?.is(Kind::Loop) || self.role() == "object" => None,
            None => is_among(GIVE_NUMBERS, name).then(|| Type::plain("int")),
        }
    }
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|each| each == word)
}
