use super::answers::{HIGHEST_SCORE, direction};
use super::*;
use crate::check::protocol::{Ending, Outcome};
use crate::check::runs::Run;
use crate::input::decode;
use crate::mistakes::catalogue::Mistake;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::slip::Slip;
use crate::mistakes::suite;
use crate::source::{Language, Source};
use dice_yut::Roll;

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
    from_source(&source, &runs, &so_far)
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
    assert_eq!(from_runs(&right), [Clue::RightNumber { expected: 190, ended_normally: false }]);

    let wrong_once = runs(&exits_with_one(), |score| score.to_string().replace("133", "7").into());
    assert_eq!(from_runs(&wrong_once), [Clue::FailsAfterAnswering]);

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

/// The answers of `program` to the suite.
fn answers_of(program: impl Fn(&Game) -> i64) -> Vec<Answer> {
    suite::games().map(|game| Answer::new(game, program(&game))).collect()
}

fn typo(cell: &str, points: i16) -> Part {
    Part::Slip(Slip::WrongPoints { cell: cell.parse().unwrap(), route: None, points })
}

#[test]
fn a_mistake_that_gives_most_of_many_different_wrong_answers_is_a_resemblance() {
    let mistake = Hypothesis::from(typo("inner-25", 52));
    let rules = mistake.rules();
    let has_second_bug = |game: &Game| game[..2] == [Roll::ALL[4]; 2];
    let answers = answers_of(|game| rules.answer(game) + 1000 * i64::from(has_second_bug(game)));
    let found = resemblance(vec![mistake.clone()], &answers, &[]).unwrap();
    let spoilt = suite::games().filter(has_second_bug).count();
    assert_eq!(found.hypothesis, mistake);
    assert_eq!(found.ten_rolls.answers_given, answers.len() - spoilt);

    let with_a_needless_part = mistake.with(typo("outer-2", 3));
    assert_eq!(resemblance(vec![with_a_needless_part], &answers, &[]), None);
}

#[test]
fn a_match_on_one_answer_or_on_one_repeated_number_is_chance() {
    let mistake = Hypothesis::from(Part::Named(Mistake::NoBlocking));
    let rules = mistake.rules();
    let mut answers = answers_of(|game| rules.answer(game));
    assert!(is_beyond_chance(&mistake, &answers));
    answers.retain(Answer::is_wrong);
    assert!(!is_beyond_chance(&mistake, &answers[..1]), "one answer was taken for a resemblance");

    // With one piece, most games cannot be played to their end, and so score 0.
    let one_piece = Hypothesis::from(Part::Slip(Slip::TooFewPieces(1)));
    assert!(!is_beyond_chance(&one_piece, &answers_of(|_| 0)), "any program can print 0");
}
