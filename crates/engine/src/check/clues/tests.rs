use super::answers::{HIGHEST_SCORE, direction};
use super::*;
use crate::check::protocol::{Ending, Outcome};
use crate::check::runs::Run;
use crate::input::decode;
use crate::mistakes::fit::Answer;
use crate::mistakes::suite;
use crate::source::{Language, Source};

/// The first games of the suite, run by a program that `prints` these bytes for a right score.
fn runs(ending: &Ending, prints: impl Fn(u32) -> Vec<u8>) -> Vec<Run> {
    let mut runs = Vec::new();
    for rolls in suite::games().take(16) {
        let stdout = decode::text(&prints(dice_yut::pruned::solve(&rolls).score())).into_owned();
        let outcome = Outcome { ending: ending.clone(), stdout, ..Outcome::default() };
        runs.push(Run::new(rolls, &outcome, false));
    }
    runs
}

fn clues_for_output(prints: impl Fn(u32) -> Vec<u8>) -> Vec<Clue> {
    from_runs(&runs(&Ending::Exited, prints))
}

fn exits_with_one() -> Ending {
    Ending::Crashed { status: "exit status: 1".to_owned(), cause: None }
}

/// The clues from the source `text`, for a program that is off by `error` or else prints nothing.
fn clues_for_source(language: Language, text: &str, error: Option<i32>) -> Vec<Clue> {
    let runs = runs(&Ending::Exited, |score| match error {
        Some(error) => (score.cast_signed() + error).to_string().into(),
        None => Vec::new(),
    });
    let answers: Vec<Answer> = runs.iter().filter_map(Run::answer).collect();
    let so_far = if answers.is_empty() { Vec::new() } else { vec![direction(&answers)] };
    let source = Source { name: String::new(), language, text: text.to_owned() };
    from_source(&source, &runs, &so_far, None)
}

#[test]
fn no_game_scores_more_than_the_highest_score() {
    assert_eq!(i64::from(dice_yut::Census::new().summary().highest()), HIGHEST_SCORE);
}

#[test]
fn a_score_that_is_printed_as_a_character_or_a_byte_is_recognised() {
    let as_utf8 = |score| char::from_u32(score).unwrap().to_string().into_bytes();
    let as_byte = |score: u32| vec![score.to_le_bytes()[0]];
    assert_eq!(clues_for_output(as_utf8), [Clue::PrintsACharacter(Some(190))]);
    for line_end in ["", "\n", "\r\n"] {
        let clues = clues_for_output(|score| [as_byte(score), line_end.into()].concat());
        assert_eq!(clues, [Clue::PrintsACharacter(Some(190))], "a byte, and then {line_end:?}");
    }
    for lost in ["\u{FFFD}", "?"] {
        assert_eq!(clues_for_output(|_| lost.into()), [Clue::PrintsACharacter(None)]);
    }
}

#[test]
fn a_character_that_is_not_the_score_is_not_called_the_score() {
    // The first of these has the code of one game's score.
    for output in ["¾", "x\n", "done"] {
        assert_eq!(clues_for_output(|_| output.into()), [], "{output:?}");
    }
}

#[test]
fn a_program_that_answers_and_then_fails_is_told_so_whether_or_not_it_is_right() {
    let right = runs(&exits_with_one(), |score| score.to_string().into());
    assert_eq!(from_runs(&right), [Clue::RightNumber { expected: 190, crashed: true }]);

    let wrong_once = runs(&exits_with_one(), |score| score.to_string().replace("133", "7").into());
    let [Clue::FailsAfterAnswering { games: 16, got, expected, .. }] = from_runs(&wrong_once)[..]
    else {
        panic!("a wrong number hid the exit status: {:?}", from_runs(&wrong_once));
    };
    assert_eq!((expected, got), (133, 7));

    let traces_its_search = runs(&exits_with_one(), |_| "0 1 2".into());
    assert_eq!(from_runs(&traces_its_search), []);
}

#[test]
fn a_silent_program_is_told_of_a_writer_only_if_it_never_flushes_it() {
    let writer = "import java.io.BufferedWriter;
        BufferedWriter out = new BufferedWriter(
            new OutputStreamWriter(System.out));
        out.write(answer);";
    let not_flushed = [Clue::WriterNotFlushed { class: "BufferedWriter".to_owned(), line: 2 }];
    for ending in ["", "// out.flush();", "reader.close();"] {
        let clues = clues_for_source(Language::Java, &format!("{writer} {ending}"), None);
        assert_eq!(clues, not_flushed, "after {ending:?}");
    }
    for text in [
        format!("{writer} out.flush();"),
        format!("{writer}\nout.close();"),
        writer.replace("BufferedWriter out", "try (BufferedWriter out"),
        writer.replace("System.out", "file"),
    ] {
        assert_eq!(clues_for_source(Language::Java, &text, None), [], "{text}");
    }
    assert_eq!(clues_for_source(Language::Java, writer, Some(1)), [], "this one does print");
}

#[test]
fn a_silent_program_is_told_of_an_exit_that_does_not_flush() {
    for (language, text, function) in [
        (Language::C, "printf(\"%d\", answer); _exit(0);", "_exit"),
        (Language::Python, "print(answer); os._exit(0)", "_exit"),
        (Language::Rust, "let out = BufWriter::new(stdout()); process::exit(0);", "exit"),
    ] {
        let clue = Clue::ExitsWithoutFlushing { function: function.to_owned(), line: 1 };
        assert_eq!(clues_for_source(language, text, None), [clue]);
    }
    assert_eq!(clues_for_source(Language::C, "exit(0);", None), []);
}

#[test]
fn a_cache_is_mentioned_only_to_a_program_that_has_one() {
    for (language, text, name) in [
        (Language::Cpp, "int memo[10][129];", "memo"),
        (Language::Java, "if (dp.containsKey(key))", "dp"),
        (Language::Python, "@functools.lru_cache(None)", "lru_cache"),
    ] {
        assert_eq!(clues_for_source(language, text, Some(1)), [Clue::HasACache(name.to_owned())]);
        assert_eq!(clues_for_source(language, text, Some(0)), [], "a right program gets no advice");
    }
    let plain = "#include <memory.h>\nint map[33]; bool visited[33]; int dp(int turn); // memo[0]";
    assert_eq!(clues_for_source(Language::Cpp, plain, Some(1)), []);
}

#[test]
fn pruning_is_mentioned_only_where_it_is_done_and_the_answers_are_too_low() {
    let prunes = "int k;\nif (sum + 20 * (10 - turn) <= answer)\n    return;";
    assert_eq!(clues_for_source(Language::C, prunes, Some(-1)), [Clue::Prunes { line: 2 }]);
    assert_eq!(clues_for_source(Language::C, prunes, Some(1)), []);
    for plain in [
        "if (turn == 10) { if (sum + last > answer) answer = sum + last; return; }",
        "if (cell + roll > GOAL) continue;",
    ] {
        assert_eq!(clues_for_source(Language::C, plain, Some(-1)), [], "{plain}");
    }
}

#[test]
fn a_mark_on_a_cell_is_told_from_a_flag_of_the_board() {
    let marking_line = |text: &str| {
        let source = Source { name: String::new(), language: Language::C, text: text.to_owned() };
        code::marking_line(&source.code_lines())
    };
    assert_eq!(marking_line("is_blue[5] = true;\nvisited[next] = true;"), Some(2));
    assert_eq!(marking_line("is_blue[5] = 1;\npiece[i] = next;"), None);
}
