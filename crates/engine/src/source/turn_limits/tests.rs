use super::*;
use crate::source::Language;

fn first_edit(language: Language, text: &str) -> (usize, String, String) {
    let source = Source { name: String::new(), language, text: text.to_owned() };
    let Edit { line, from, to } = source.edit(&source.turn_limits()[0], 3);
    (line, from, to)
}

#[test]
fn a_lone_ten_is_tried_first_and_a_constant_where_it_is_used() {
    for (language, text, line, from, to) in [
        (Language::C, "int d[10], b[] = {8, 10};\n// t == 10\nif (t == 10) return;", 3, "10", "3"),
        (
            Language::C,
            "#define N 10\nint d[N];\nif (INF && t > N && x != 100) return;",
            3,
            "> N",
            "> 3",
        ),
        (Language::Rust, "const T: usize = 10;\n'a: while t < T {}", 2, "T", "3"),
        (
            Language::Rust,
            "let best = 9; if best > t {}\nif t > 9usize {} else { best = 0; }",
            2,
            "9usize",
            "2",
        ),
    ] {
        assert_eq!(first_edit(language, text), (line, from.to_owned(), to.to_owned()), "{text}");
    }
}

#[test]
fn a_flood_of_tens_gives_few_trials() {
    let text = format!("int a[] = {{{}}}; if (t == 10) return;", "10, ".repeat(100_000));
    let source = Source { name: String::new(), language: Language::C, text };
    assert_eq!(source.turn_limits().len(), MOST_LIMITS);
    assert_eq!(first_edit(Language::C, &source.text).1, "== 10");
}
