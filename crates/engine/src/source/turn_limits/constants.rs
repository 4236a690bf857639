//! The constants of a source whose value is 9, 10 or 11.
//!
//! A name counts as a constant if the source gives it a value exactly once, whatever its language
//! calls it.

use rustc_hash::FxHashMap;

use super::number_near_ten;
use crate::source::Language;
use crate::source::lexer::{Kind, Token};

pub(super) struct Constants<'a> {
    values: FxHashMap<&'a str, usize>,
    /// For each token, whether it is in a constant's definition, from the name to the value.
    is_in_a_definition: Vec<bool>,
}

/// A place where a name is given a value. Both fields are indices of tokens.
#[derive(Clone, Copy)]
struct Assignment {
    name: usize,
    /// The value's first token.
    value: usize,
}

impl<'a> Constants<'a> {
    pub(super) fn find(tokens: &[Token<'a>], language: Language) -> Self {
        // A name maps to `None` once it has been given a second value.
        let mut only_assignments: FxHashMap<&str, Option<Assignment>> = FxHashMap::default();
        for value in 0..tokens.len() {
            let Some(name) = name_assigned(&tokens[..value], language) else { continue };
            let is_first = !only_assignments.contains_key(tokens[name].text);
            let assignment = is_first.then_some(Assignment { name, value });
            only_assignments.insert(tokens[name].text, assignment);
        }

        let mut values = FxHashMap::default();
        let mut is_in_a_definition = vec![false; tokens.len()];
        for Assignment { name, value } in only_assignments.into_values().flatten() {
            if let Some(number) = number_near_ten(&tokens[value])
                && ends_its_expression(tokens, value)
            {
                values.insert(tokens[name].text, number);
                is_in_a_definition[name..=value].fill(true);
            }
        }
        Self { values, is_in_a_definition }
    }

    pub(super) fn value_of(&self, name: &str) -> Option<usize> {
        self.values.get(name).copied()
    }

    pub(super) fn is_in_a_definition(&self, token: usize) -> bool {
        self.is_in_a_definition[token]
    }
}

/// If the token that follows `before` is a value being given to a name, the index of that name.
fn name_assigned(before: &[Token], language: Language) -> Option<usize> {
    let tokens_back = match before {
        // `N: usize = 10`
        [declaration @ .., Token { text: "=", .. }] if ends_in_a_type(declaration, language) => 4,
        // `N = 10`
        [.., Token { kind: Kind::Word, .. }, Token { text: "=", .. }] => 2,
        // `#define N 10`
        [.., Token { text: "define", .. }, _] => 1,
        _ => return None,
    };
    Some(before.len() - tokens_back)
}

/// Whether `tokens` end in a name, a colon and that name's type. Other colons look the same: in
/// `if quick: N = 10` and in `case FAST: N = 10`, the word after the colon is the name.
fn ends_in_a_type(tokens: &[Token], language: Language) -> bool {
    let [earlier @ .., name, Token { text: ":", .. }, last] = tokens else { return false };
    if name.kind != Kind::Word {
        return false;
    }
    match language {
        Language::Rust | Language::Kotlin => true,
        Language::C | Language::Cpp | Language::Java | Language::JavaScript => false,
        Language::Python => {
            let opens_a_block = ["else", "try", "except", "finally"].contains(&name.text);
            !opens_a_block && name.line == last.line && may_precede_a_target(earlier, name.line)
        }
    }
}

/// Whether a Python statement or parameter may begin on `line`, straight after `earlier`. Only there
/// can a name be given a type. The `self.` of `self.n: int` is a part of the name.
fn may_precede_a_target(mut earlier: &[Token], line: usize) -> bool {
    while let [rest @ .., _, Token { text: ".", .. }] = earlier {
        earlier = rest;
    }
    match earlier.last() {
        Some(previous) => previous.line < line || [";", ":", "(", ","].contains(&previous.text),
        None => true,
    }
}

/// Whether the token at `index` is the last of its expression, as the 10 is not in `N = 10 * 4`.
fn ends_its_expression(tokens: &[Token], index: usize) -> bool {
    match tokens.get(index + 1) {
        Some(next) => next.line > tokens[index].line || [";", ","].contains(&next.text),
        None => true,
    }
}
