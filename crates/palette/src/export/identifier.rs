//! Names that any compiler takes, from names that a user typed.

use std::collections::HashSet;

use heck::{ToKebabCase, ToShoutySnakeCase, ToUpperCamelCase};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    Constant,
    Pascal,
    Kebab,
}

/// An identifier for each name: ASCII letters and digits only, no two alike, and none `reserved`.
pub(super) fn unique<'a>(
    names: impl Iterator<Item = &'a str>,
    case: Case,
    reserved: &[&str],
) -> Vec<String> {
    let mut taken: HashSet<String> = reserved.iter().map(|name| name.to_string()).collect();
    let identifier = |(index, name): (usize, &str)| {
        let words = name.replace(|c: char| !c.is_ascii_alphanumeric(), " ");
        let words = match words.trim().chars().next() {
            None => format!("color {}", index + 1),
            Some('0'..='9') if case != Case::Kebab => format!("color {words}"),
            Some(_) => words,
        };
        let cased = |words: &str| match case {
            Case::Constant => words.to_shouty_snake_case(),
            Case::Pascal => words.to_upper_camel_case(),
            Case::Kebab => words.to_kebab_case(),
        };
        let numbered = (index + 1..).map(|number| cased(&format!("{words} {number}")));
        [cased(&words)]
            .into_iter()
            .chain(numbered)
            .find(|name| taken.insert(name.clone()))
            .unwrap_or_default()
    };
    names.enumerate().map(identifier).collect()
}
