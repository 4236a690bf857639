//! The constants of a source whose value is 9, 10 or 11.
//!
//! A name counts as a constant if the source gives it a value exactly once, whatever its language
//! calls it.

use rustc_hash::FxHashMap;

use super::number_near_ten;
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
    pub(super) fn find(tokens: &[Token<'a>]) -> Self {
        // A name maps to `None` once it has been given a second value.
        let mut only_assignments: FxHashMap<&str, Option<Assignment>> = FxHashMap::default();
        for value in 0..tokens.len() {
            let Some(name) = name_assigned(&tokens[..value]) else { continue };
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
fn name_assigned(before: &[Token]) -> Option<usize> {
    let tokens_back = match before {
        // `N: usize = 10`
        [.., _, Token { text: ":", .. }, _, Token { text: "=", .. }] => 4,
        // `N = 10`
        [.., Token { kind: Kind::Word, .. }, Token { text: "=", .. }] => 2,
        // `#define N 10`
        [.., Token { text: "define", .. }, _] => 1,
        _ => return None,
    };
    Some(before.len() - tokens_back)
}

/// Whether the token at `index` is the last of its expression, as the 10 is not in `N = 10 * 4`.
fn ends_its_expression(tokens: &[Token], index: usize) -> bool {
    match tokens.get(index + 1) {
        Some(next) => next.line > tokens[index].line || [";", ","].contains(&next.text),
        None => true,
    }
}
