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

#[test]
fn a_constant_is_found_after_a_colon_of_any_kind() {
    let python = [
        "if __name__ == \"__main__\":\n    N = 10",
        "def main():\n    N = 10",
        "def main() -> None:\n    N = 10",
        "class Game:\n    N = 10",
        "for case in one, other:\n    N = 10",
        "if quick: N = 10",
        "if options.quick: N = 10",
        "try: N = 10",
        "else:\n    N = 10",
        "else: N = 10",
        "N: int = 10",
        "self.N: int = 10",
        "if quick: N: int = 10",
        "if quick:\n    N: int = 10",
    ];
    let others = [
        (Language::Cpp, "switch (mode) { case FULL: N = 10; }"),
        (Language::Java, "switch (mode) { default: N = 10; }"),
        (Language::JavaScript, "setup: N = 10;"),
        (Language::Rust, "let mut N: usize = 10;"),
        (Language::Kotlin, "const val N: Int = 10"),
    ];
    let python = python.map(|definition| (Language::Python, definition));
    for (language, definition) in python.into_iter().chain(others) {
        let text = format!("over = turn == N\n{definition}\n");
        let source = Source { name: String::new(), language, text };
        assert_eq!(
            source.lowered(&source.turn_limits(), 3),
            format!("over = turn == 3\n{definition}\n"),
            "The definition's colon was probably misread, so that N is not known as a constant."
        );
    }
}
