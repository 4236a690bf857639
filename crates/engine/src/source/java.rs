//! Finds the names that `javac` and `java` need in a source file, whatever the file is called.

use super::{Language, Source};

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Outline {
    /// What the file must be named after.
    pub public_class: Option<String>,
    /// The binary name, with its package, of the class that has `main`.
    pub main_class: Option<String>,
}

impl Outline {
    /// The class that keeps the judge from compiling `Main.java` and running `Main`.
    pub(crate) fn unlike_the_judges(self) -> Option<String> {
        [self.main_class, self.public_class].into_iter().flatten().find(|name| name != "Main")
    }
}

/// Empty for any other language.
pub(crate) fn outline(source: &Source) -> Outline {
    let tokens = if source.language == Language::Java { source.tokens() } else { Vec::new() };
    let tokens: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let mut outline = Outline::default();
    let mut package = String::new();
    // One entry for each open brace, with the class that it opens.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut public) = (None, false);
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["package", ..] => {
                package = tokens[index + 1..]
                    .iter()
                    .copied()
                    .take_while(|&token| token != ";")
                    .collect::<String>()
                    + ".";
            }
            ["public", ..] => public = scopes.is_empty(),
            ["class" | "interface" | "enum" | "record", name, ..]
                if name.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c))
                    && declared.is_none() =>
            {
                declared = Some(name);
                if public {
                    outline.public_class = Some(name.to_owned());
                }
            }
            ["{", ..] => {
                scopes.push(declared.take());
                public = false;
            }
            ["}", ..] => drop(scopes.pop()),
            [";", ..] => declared = None,
            ["void", "main", "(", ..] => {
                let classes: Vec<&str> = scopes.iter().copied().flatten().collect();
                let preferred = classes.len() == 1
                    && (classes[0] == "Main"
                        || Some(classes[0]) == outline.public_class.as_deref());
                if preferred || outline.main_class.is_none() {
                    // With no class around it, as newer Java allows, it is named after the file.
                    let name =
                        if classes.is_empty() { "Main".to_owned() } else { classes.join("$") };
                    outline.main_class = Some(package.clone() + &name);
                }
            }
            _ => {}
        }
    }
    outline
}

/// The line of `main`, if the source has one and only Java 25 or later would start it. Older versions
/// start nothing but `public static void main(String[] args)`.
pub(crate) fn line_of_a_newer_main(source: &Source) -> Option<usize> {
    if source.language != Language::Java {
        return None;
    }
    let tokens = source.tokens();
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    // The methods of an interface are public without saying so.
    let is_an_interface = words.windows(2).any(|pair| pair == ["interface", "Main"]);
    let mut line = None;
    for (index, token) in tokens.iter().enumerate() {
        let (before, from_here) = words.split_at(index);
        if !from_here.starts_with(&["void", "main", "("]) {
            continue;
        }
        let modifiers = before.rsplit(|word| [";", "{", "}"].contains(word)).next()?;
        let signature = from_here.split(|&word| word == "{").next()?;
        let is_public = is_an_interface || modifiers.contains(&"public");
        if is_public && modifiers.contains(&"static") && signature.contains(&"String") {
            return None;
        }
        line = line.or(Some(token.line));
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_static_main_with_arguments_suits_an_older_java() {
        for (text, line) in [
            ("class Main {\n static void main() {} }", Some(2)),
            ("class Main { public static void main() { String s; } }", Some(1)),
            ("public class Main { static void main(String[] a) {} }", Some(1)),
            ("class Main { static int n; public void main(String[] a) {} }", Some(1)),
            ("class Main { static public final void main(String... a) {} }", None),
            ("class Main { void main() {} public static void main(String a[]) {} }", None),
            ("interface Main { static void main(String[] a) {} }", None),
            ("class Main { /* void main() */ }", None),
        ] {
            let source =
                Source { name: String::new(), language: Language::Java, text: text.into() };
            assert_eq!(line_of_a_newer_main(&source), line, "{text}");
        }
    }

    #[test]
    fn names_are_found_past_comments_strings_and_other_classes() {
        let main = "public static void main(String[] a) {}";
        for (source, public_class, main_class) in [
            (format!("public class Main {{ {main} }}"), Some("Main"), Some("Main")),
            (
                format!(
                    "package a.b; class Node {{}} public final class 윷놀이 {{ public static class In {{}} {main} }}"
                ),
                Some("윷놀이"),
                Some("a.b.윷놀이"),
            ),
            (
                format!(
                    "// public class No {{\n/* package no; */ class A {{ char c = '{{'; String s = \"\\\"}}\"; {main} }}"
                ),
                None,
                Some("A"),
            ),
            (
                format!("class A {{ Object o = A.class; static class B {{ {main} }} }}"),
                None,
                Some("A$B"),
            ),
            (
                format!("class Try {{ {main} }} public class Real {{ {main} }}"),
                Some("Real"),
                Some("Real"),
            ),
            ("public class A { /* void main(".to_owned(), Some("A"), None),
        ] {
            let found = outline(&Source {
                name: String::new(),
                language: Language::Java,
                text: source.clone(),
            });
            assert_eq!(
                (found.public_class.as_deref(), found.main_class.as_deref()),
                (public_class, main_class),
                "{source}"
            );
        }
    }
}
