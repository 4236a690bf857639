//! Each line that has a digit is played, is reported, or is of a kind that the manual lists as ignored.

use dice_yut_testing::seeded;
use proptest::prelude::*;
use proptest::sample::select;

use crate::input::{Cause, Event, InputError, Options, Turns, Warning, read};

/// Lines that the manual lists as ignored, and whose digits are therefore never rolls: headers,
/// labels with their numbers, and lone numbers.
const IGNORED: [&str; 9] = [
    "",
    "예제 입력 1",
    "Case #2:",
    "test 3",
    "#4",
    "190",
    "17825",
    "no,rolls,score",
    "input|output",
];

/// What a line may have around its numbers, which stand at the `@`.
#[rustfmt::skip]
const SHAPES: [&str; 20] = [
    "@", "@", "@", "- @", "[@]", "@.", "// @", "roll: @", "@ steps", "turn @", "1턴: @", "@칸",
    "@은 190이", "@ -> 190", "x@", "7,@,190", "input: @", "@,,,", "(@) and (@)", "Sum,@",
];

const SEPARATORS: [&str; 9] = [" ", " ", ",", "", "\t", "|", "/", "-", " or "];

/// A line, and how many rolls were written on it.
type Written = (String, usize);

/// One ignored line, or a few lines of one shape.
fn block() -> impl Strategy<Value = Vec<Written>> {
    let numbers = prop::collection::vec(prop_oneof![30 => 1..=5_u8, 1 => 0..=12_u8], 120);
    let lengths = select(&[1, 1, 1, 2, 3, 5, 9, 10, 10, 11]);
    let heights = select(&[1, 1, 1, 2, 5, 10]);
    let shaped = (select(&SHAPES), select(&SEPARATORS), numbers, lengths, heights).prop_map(
        |(shape, separator, numbers, length, height): (_, _, Vec<u8>, usize, usize)| {
            let write = |numbers: &[u8]| {
                let words: Vec<String> = numbers.iter().map(u8::to_string).collect();
                // Digits that run together are one number, and not so many rolls.
                let is_one_number = separator.is_empty() && length > 1;
                let rolls = numbers.iter().filter(|number| (1..=5).contains(*number)).count();
                (shape.replace('@', &words.join(separator)), if is_one_number { 0 } else { rolls })
            };
            numbers.chunks(length).take(height).map(write).collect()
        },
    );
    prop_oneof![select(&IGNORED).prop_map(|line| vec![(line.to_owned(), 0)]), shaped]
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Played,
    Reported,
    Ignored,
}

/// The fate of each line up to the first error, at which the command stops.
fn fates(lines: &[Written], turns: Turns) -> Vec<Fate> {
    let text: Vec<&str> = lines.iter().map(|(line, _)| line.as_str()).collect();
    let mut fates = vec![Fate::Ignored; lines.len()];
    let options = Options { turns, typed: false, decode: String::from_utf8_lossy };
    let result = read(text.join("\n").as_bytes(), options, |event| {
        match event {
            Event::Game { line, rolls, .. } => {
                // The game takes as many lines as are needed to supply its digits, in order.
                let mut missing = rolls.iter().map(ToString::to_string).peekable();
                for (index, written) in text.iter().enumerate().skip(line - 1) {
                    fates[index] = Fate::Played;
                    for c in written.chars() {
                        missing.next_if_eq(&c.to_string());
                    }
                    if missing.peek().is_none() {
                        break;
                    }
                }
                assert!(missing.peek().is_none(), "The rolls {rolls:?} are not in the text.");
            }
            Event::Answer(answer) if fates[answer.line - 1] == Fate::Ignored => {
                fates[answer.line - 1] = Fate::Reported;
            }
            Event::Warning(Warning::Skipped { first, last }) => {
                for fate in &mut fates[first - 1..last] {
                    if *fate == Fate::Ignored {
                        *fate = Fate::Reported;
                    }
                }
            }
            Event::Error(InputError::Bad { cause: Cause::NoGame, .. }) => return Err(1),
            Event::Error(InputError::Bad { line, .. }) => return Err(line),
            _ => {}
        }
        Ok(())
    });
    if let Err(line) = result {
        // What was ignored since the last game may be a part of the error.
        let last_game = fates[..line - 1].iter().rposition(|&fate| fate == Fate::Played);
        fates.truncate(last_game.unwrap_or(0));
    }
    fates
}

fn any_turns(fewest: usize) -> impl Strategy<Value = Turns> {
    prop_oneof![4 => Just(Turns::default()), 1 => Just(Turns::Any), 1 => (fewest..12).prop_map(Turns::Exactly)]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn what_is_ignored_in_silence_is_too_little_to_be_a_game(
        blocks in prop::collection::vec(block(), 1..4),
        // With fewer turns, a title such as `1턴:` names all the columns of a table.
        turns in any_turns(3),
    ) {
        // With a game at the end, the input is not refused for having none.
        let mut lines = blocks.concat();
        lines.extend([(String::new(), 0), ("5 ".repeat(turns.usual()), turns.usual())]);
        let mut stray_rolls = 0;
        for ((line, rolls), fate) in lines.iter().zip(fates(&lines, turns)) {
            if fate == Fate::Played {
                stray_rolls = 0;
            } else if fate == Fate::Ignored && !IGNORED.contains(&line.as_str()) {
                stray_rolls += rolls;
                let digits = line.matches(char::is_numeric).count();
                prop_assert!(stray_rolls < 3, "Rolls were dropped in silence, up to `{line}`.");
                prop_assert!(digits < turns.usual().max(8), "`{line}` was dropped in silence.");
            }
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic_even_after_an_error(
        text in "([0-7 ,;|.#()\\[\"x\t\r\n\u{2028}+-]|예제 입력 |case |1 2 3 |1,2,3,4,5|１|은|->|E\\+|total|\nno,d1,d2,d3\n|\nno rolls d2 d1 d3\n|\nturn,roll\n|\nrolls,score\n|\\PC){0,40}",
        turns in any_turns(1),
        typed: bool,
    ) {
        let mut results = 0;
        let options = Options { turns, typed, decode: String::from_utf8_lossy };
        read(text.as_bytes(), options, |event| {
            if let Event::Game { rolls, .. } = &event {
                prop_assert!(turns == Turns::Any || turns == Turns::Exactly(rolls.len()));
            }
            results += usize::from(matches!(event, Event::Game { .. } | Event::Error(_)));
            Ok(())
        })?;
        prop_assert!(results > 0, "There is neither a game nor an error.");
    }
}
