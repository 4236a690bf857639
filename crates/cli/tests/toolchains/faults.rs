//! Clues, such as the line at fault, when no named mistake explains a failure.

use crate::check_kind;
use crate::{check, source};

/// `file:line` of the line that has `text`, as the report writes it.
fn place(extension: &str, text: &str) -> String {
    let line = source(extension, &[]).lines().position(|line| line.contains(text)).unwrap() + 1;
    format!("`my 17825.{extension}:{line}`")
}

#[test]
fn a_read_past_an_array_is_traced_though_nothing_crashes() {
    let old = "play(depth + 1, sum + worth[there]);";
    let ran = check(
        "c",
        &[(old, "play(depth + 1, sum + worth[there] + (worth[there + depth] & 1));")],
        "--random 0",
    );
    ran.says(1, "Diagnosis: none").says(1, &place("c", old)).says(1, "out of bounds");
}

#[test]
fn a_slip_that_comes_of_a_read_past_a_table_gets_its_line_too() {
    let edits = [
        ("static const int worth[33] = {", "static struct { int worth[32], next[9]; } t = {{"),
        ("28, 27, 26};", "28, 27}};"),
        ("worth[there]", "t.worth[there]"),
    ];
    let ran = check("c", &edits, "--random 0");
    ran.says(1, "Diagnosis: wrong-points").says(1, "inner-26");
    ran.says(1, &place("c", "worth[there]")).says(1, "index 32 out of bounds");
}

#[test]
fn a_bad_index_into_a_vector_is_traced() {
    let old = "return done() ? 0 : route[way][index];";
    let ran = check(
        "cpp",
        &[(old, "return done() ? route[way][index] % 2 + index % 3 : route[way][index];")],
        "--random 0",
    );
    ran.says(1, &place("cpp", old)).says(1, "__n < this->size()");
}

#[test]
fn a_missing_return_is_shown() {
    let old = "return a.way == b.way && a.index == b.index;";
    let ran = check(
        "cpp",
        &[(old, "if (a.way == b.way && a.index == b.index) return true;")],
        "--random 0 --time-limit 1",
    );
    ran.says(1, "control reaches end of non-void function");
}

#[test]
fn java_shows_its_exception_and_not_its_last_frames() {
    let endless = ("int best = 0;", "if (depth == 3) return search(3); int best = 0;");
    let ran = check("java", &[endless], "--time-limit 5");
    ran.says(1, "| Exception in thread \"main\" java.lang.StackOverflowError")
        .says(1, &place("java", "int best = 0;"));
}

#[test]
fn python_shows_its_line() {
    let old = "number = INSIDE[number]";
    check("py", &[(old, "number = INSIDE[number + 1]")], "--random 0")
        .says(1, &place("py", old))
        .says(1, "`KeyError:");
}

#[test]
fn a_failure_inside_a_library_is_traced_to_the_users_own_line() {
    for name in ["q.py", "decoder.py"] {
        crate::check_file(
            name,
            "import heapq, json\n\nheapq.nsmallest(2, [1, 2, 3], key=json.loads)",
            "",
        )
        .says(1, &format!("At `{name}:3`"));
    }
}

#[test]
fn a_score_that_is_printed_as_a_character_is_called_so() {
    assert_eq!(check_kind("WritesAChar.java", "--json").ids("clues"), ["prints-a-character"]);
    for printing in ["putchar(answer)", "printf(\"%c\\n\", answer)"] {
        check("c", &[("printf(\"%d\", answer)", printing)], "")
            .says(1, "prints its score as a character")
            .says(1, "whose code is 190");
    }
}

#[test]
fn output_that_is_never_flushed_is_called_so() {
    let ran = check_kind("NeverFlushes.java", "--json");
    assert_eq!(ran.says(1, "NeverFlushes.java:44").ids("clues"), ["not-flushed"]);
    let exits_at_once =
        ("printf(\"%d\", answer)", "printf(\"%d\", answer); void _Exit(int); _Exit(0)");
    assert_eq!(check("c", &[exits_at_once], "--json").ids("clues"), ["not-flushed"]);
}

#[test]
fn a_program_that_answers_and_exits_with_1_is_told_to_return_0() {
    let ran = check_kind("returns-one.cpp", "--random 0");
    ran.says(1, "printed 190, and then ended with an error (exit status: 1)")
        .says(1, "`return 0`")
        .says(1, "Diagnosis: unguarded-cell");
    assert!(!ran.stdout.contains("no answer"), "it did answer:\n{}", ran.stdout);
}

#[test]
fn advice_about_a_cache_or_pruning_goes_only_to_programs_that_have_them() {
    let clues = |ran: crate::Ran| ran.says(1, "wrong-answer").ids("clues");
    let advice = ["has-a-cache", "prunes"].map(String::from);
    let unnamed = ("\", answer", "\", answer - (answer % 7 == 0)");
    let prunes =
        ("for (int h = 0;", "if (sum + 18 * (10 - depth) <= answer) return;\nfor (int h = 0;");
    for (clues, wanted) in [
        (clues(check("c", &[unnamed], "--json --random 0")), None),
        (clues(check("c", &[prunes], "--json --random 0")), Some("prunes")),
    ] {
        let given: Vec<&String> = clues.iter().filter(|id| advice.contains(id)).collect();
        assert_eq!(given, Vec::from_iter(wanted), "among {clues:?}");
    }
}
