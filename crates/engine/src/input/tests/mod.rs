mod accounting;
mod answers;

use std::io;

use dice_yut_testing::{games, seeded};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::report::Frontend;

const TEN: Turns = Turns::Exactly(10);
const GAME: &str = "1234123412";

/// Each game as its digits, then the error if there is one.
fn outcome(source: impl Read, turns: Turns) -> Vec<String> {
    let mut seen = Vec::new();
    let options = Options { turns, typed: false, decode: decode::text };
    let result = read(decode::unmarked(source), options, |event| {
        match event {
            Event::Game { rolls, .. } => seen.push(rolls.iter().map(Roll::to_string).collect()),
            Event::Error(error) => return Err(error),
            _ => {}
        }
        Ok(())
    });
    seen.extend(result.err().map(|error| error.message(Frontend::Command).to_string()));
    seen
}

/// A pipe at its worst.
struct OneByteAtATime<'a>(&'a [u8]);

impl Read for OneByteAtATime<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn what_stands_beside_a_game_is_not_read_as_rolls() {
    for shape in [
        "예제 입력 1: @",
        "예제 입력 1 @",
        "예제입력 2\t@",
        "Case #3: @",
        "case 3 @",
        "Round 2\t@",
        "#1 @",
        "#@",
        "1) @",
        "2. @",
        "[3] @",
        "4: @",
        "- @",
        "> @",
        "/* @ */",
        "<!-- @ -->",
        "| @ | 190 |",
        "반례 @",
        "BOJ 17825 @",
        "@ 190",
        "@ (190)",
        "@->190",
        "@ => 190",
        "@ → 190점",
        "@ 답 190",
        "@ # piece 1, 2 or 3",
        "@.",
        "@ -> 0",
        "1,\"@\",190",
        "int dice[10] = {@};",
        "{\"rolls\":[@],\"score\":190}",
        "echo @ | ./a.out",
        "x @",
        "190\t@",
    ] {
        for rolls in ["1 2 3 4 1 2 3 4 1 2", "1,2,3,4,1,2,3,4,1,2", GAME] {
            let text = shape.replace('@', rolls);
            assert_eq!(outcome(text.as_bytes(), TEN), [GAME], "{text}");
        }
    }
}

#[test]
fn lines_that_are_no_attempt_at_a_game_are_skipped() {
    for other in [
        "예제 입력 1",
        "# 2",
        "190",
        "0",
        "7",
        "답: 205",
        "백준 17825 주사위 윷놀이",
        ";;;;",
        "---",
        "```text",
        "[]",
        "roll 1,roll 2,roll 3,roll 4,roll 5,roll 6,roll 7,roll 8,roll 9,roll 10",
        "turn,1,2,3,4,5,6,7,8,9,10",
        "Saved 2023-12-25T12:34:15",
        "2024. 1. 2.",
        "Page 1 of 3",
        "answers: 190 133 214",
        "1. Samples",
        "[1]",
        "(2)",
        "3)",
        "sep=;",
    ] {
        let text = format!("{other}\n{GAME}\n{other}");
        assert_eq!(outcome(text.as_bytes(), TEN), [GAME], "{other}");
    }
}

#[test]
fn a_line_that_looks_like_a_game_is_never_skipped() {
    for (line, cause) in [
        ("1 2 3 4 1 2 3 4 1", "9 rolls"),
        ("1 2 3 4 1 2 3 4 1 2 3", "11 rolls"),
        ("input 1 2 3 4 1 2 3 4 1 2 3", "11 rolls"),
        ("// 1 2 3 4 1 2 3 4 1 -> 190", "9 rolls"),
        ("1) 1 2 3 4 1 2 3 4 1", "9 rolls"),
        ("[1] 1 2 3 4 1 2 3 4 1", "9 rolls"),
        ("예제 입력 1 1 2 3 4 1 2 3 4 1", "9 rolls"),
        ("입력: 1 2 3", "3 rolls"),
        ("1 2 3 4 1 2 3 4 1 190", "9 rolls"),
        ("1 2 3 4 1 2 3 4 1 2 6", "`6` is not"),
        ("1 2 3 4 5 6 7 8 9 10", "`6` is not"),
        ("rolls: 0 0 0 0 0 0 0 0 0 0", "`0` is not"),
        ("1 2 3 4 1 2 3 4 1 2.5", "`2.5` is not"),
        ("1 2 3 4 −1 2 3 4 1 2", "`-1` is not"),
        ("1 2 3 4 x 1 2 3 4 1 2", "`x` is not"),
        ("1 2 3 4 1 2 3 4 1 x", "`x` is not"),
        ("1-2-3-4-1-2-3-4-1-2", "is not a roll"),
        ("1/2/3/4/1/2/3/4/1/2", "not one list"),
        ("12341l3412", "is not a roll"),
        ("1234123416", "`6` is not"),
        ("input: 1234123410", "`0` is not"),
        ("123412341", "9 digits"),
        ("input: 12341234123", "11 digits"),
        ("1234", "4 digits"),
        ("1234123412 / 5123455324", "more than one"),
        ("1\n2\n3\n4\n1\n2\n3\n4\n1\n2\n3", "lines 2 to 12 hold 11 rolls"),
        ("1 2 3 4 1\n# and then\n2 3 4 1 2", "5 rolls"),
    ] {
        let seen = outcome(format!("{GAME}\n{line}\n{GAME}\n").as_bytes(), TEN);
        assert_eq!(seen.len(), 2, "{line}: {seen:?}");
        assert!(seen[1].starts_with("line 2: ") && seen[1].contains(cause), "{line}: {seen:?}");
    }
}

const NAMES: &str = "roll1,roll2,roll3,roll4,roll5,roll6,roll7,roll8,roll9,roll10";
const CELLS: &str = "1,2,3,4,1,2,3,4,1,2";

fn table(text: &str) -> Vec<String> {
    let spaced = |cells: &str| cells.replace(',', " ");
    let text = text.replace("NAMES_", &spaced(NAMES)).replace("CELLS_", &spaced(CELLS));
    outcome(text.replace("NAMES", NAMES).replace("CELLS", CELLS).as_bytes(), TEN)
}

#[test]
fn a_header_decides_the_roll_columns_whoever_wrote_it() {
    let numbered = |name: &str, separator: &str| {
        (1..=10)
            .map(|turn| name.replace('@', &turn.to_string()))
            .collect::<Vec<_>>()
            .join(separator)
    };
    let numpy = CELLS.replace(',', ".000000000000000000e+00 ") + ".000000000000000000e+00";
    for text in [
        "no,NAMES,piece,score\n3,CELLS,4,190\nTotal,1,2,3,4,1,2,3,4,1,2,4,190",
        "Games of 2026,,\n\nno,NAMES,note\n1,CELLS,\"two\n\nlines: 1 2 3\"\n,,,\nSource: my notes,,,,,,,,,,,",
        "no,NAMES\nno,NAMES\n1,CELLS,,",
        "NAMES\nCELLS,190",
        "no,NAMES\n\nCELLS_",
        ",0,1,2,3,4,5,6,7,8,9\n0,CELLS",
        "game,1,2,3,4,5,6,7,8,9,10,score\n1,CELLS,190",
        "id,a,b,c,d,e,f,g,h,i,j,answer\n2,CELLS,190",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\",\"V10\"\n\"1\",CELLS",
        "no,roll,roll.1,roll.2,roll.3,roll.4,roll.5,roll.6,roll.7,roll.8,roll.9\n1,CELLS",
        "   NAMES_  score\n1  CELLS_  190",
        "NAMES_\nCELLS_ 190",
        "번호,주사위,정답\n1,\"[CELLS]\",190",
        "input,output\nCELLS,190",
        "NAMES\n[CELLS] # a, b",
        "0,CELLS",
        "1\nCELLS_",
        &format!(
            "번호;{};점수\n1;{};190",
            numbered("@번째 주사위", ";"),
            CELLS.replace(',', ",0;")
        ),
        &format!(
            "{},{}\n{}CELLS",
            numbered("piece @", ","),
            numbered("Roll @", ","),
            "1,".repeat(10)
        ),
        &format!(
            "| no | {} |\n|---|:-:|\n| 1 | {} |",
            numbered("**d@**", " | "),
            CELLS.replace(',', " | ")
        ),
        &format!("# NAMES_\n{numpy}"),
        &numpy,
    ] {
        assert_eq!(table(text), [GAME], "{text}");
    }
    let korean = format!("번호,{}\n1,{CELLS}", numbered("주사위@", ","));
    assert_eq!(outcome(&encode(&korean, "cp949")[..], TEN), [GAME]);
    assert_eq!(outcome(&b"no,d2,d1,d3\n1,4,5,\n"[..], Turns::Any), ["54"]);
}

#[test]
fn a_row_is_never_dropped_or_misread() {
    for (text, message) in [
        ("no,NAMES\n1,1,2,3,4,1,2,3,4,1,", "line 2: the cell under `roll10` is empty"),
        ("no,NAMES\n1,1,2,3,4,1,2,3,4,1", "line 2: the cell under `roll10` is empty"),
        ("no,NAMES\n1,CELLS\n2,,,,,,,,,,", "line 3: the cell under `roll1` is empty"),
        ("no,NAMES\ncase-1,CELLS\ncase-2,,,,,,,,,,", "line 3: the cell under `roll1` is empty"),
        ("no,NAMES\n1,1,2,x,4,1,2,3,4,1,2", "line 2: under `roll3`, `x` is not a roll"),
        ("no NAMES_\n1 1 2 3 4 1 2 3 4 1", "line 2: the row has 10 cells, but the header has 11"),
        ("NAMES,score\n1,CELLS,190", "line 2: the row has 12 cells"),
        ("no,NAMES,note\n1,CELLS,\"open\n2,CELLS,", "line 2: a quote is never closed"),
        (
            "no,rolls\n1,1.23412E+09",
            "line 2: under `rolls`, `1.23412E+09` is a number that a spreadsheet rounded",
        ),
        ("NAMES\nCELLS\n-,-,-,-,-,-,-,-,-,-", "line 3: under `roll1`, `-` is not a roll"),
        ("NAMES\nCELLS\nNaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN", "line 3: under `roll1`, `NaN`"),
        ("NAMES,piece\n,2,3,4,1,2,3,4,1,2,3", "line 2: the cell under `roll1` is empty"),
        ("no,NAMES\n1,1,2,3,4,1,2,3,4,1,,,x", "line 2: the row has 13 cells"),
        ("no,rolls\n1,1 2 3 4 1 2 3 4 1", "line 2: under `rolls`, 9 rolls"),
        ("no,rolls\n1,1 2 3", "line 2: under `rolls`, 3 rolls"),
        ("no,d1,d2,d3,d4,d5,d6,d7,d8,d9\nCELLS", "line 1: the header names 9 roll columns"),
        ("NAMES,roll3\nCELLS,1", "line 1: the header names `roll3` twice"),
        ("d1,d2,d4,d5,d6,d7,d8,d9,d10,d11\nCELLS", "line 1: the header has no column for roll 3"),
        ("1,1,2,,4,1,2,3,4,1,2", "line 1: the cell after roll 3 is empty"),
        ("1,CELLS\n2,CELLS", "line 1: 11 rolls, but a game has 10. If the first"),
        ("3\nCELLS_", "line 1: this line says that there are 3 games, but the input has 1"),
        ("1 2 3 4 5 6 7 8 9 10", "line 1: `6` is not a roll"),
    ] {
        let seen = table(text);
        assert!(seen.last().unwrap().starts_with(message), "{text}: {seen:?}");
        assert!(!seen.last().unwrap().contains("--turns 11"));
    }
}

#[test]
fn western_windows_text_is_read() {
    assert_eq!(outcome(&b"caf\xE9: \x931\xA02 3 4 1 2 3 4 1 2\x94 \x96> 190"[..], TEN), [GAME]);
    assert!(outcome(io::repeat(0), TEN)[0].contains("64 KiB"));
}

#[test]
fn with_any_turns_each_line_is_a_game_of_separated_rolls() {
    let text = "예제 입력 1\n3\n6\n1, 2 -> 8\n2: [1 2 3]\n123\n1 -> 2\n1) 5 5\n";
    assert_eq!(outcome(text.as_bytes(), Turns::Any), ["3", "12", "123", "1", "55"]);
    for bad in ["1 2 44", "1 2 l 4", "1 2 x", "1 2 / 3 4", "rolls: 1 6", GAME] {
        let seen = outcome(format!("1\n{bad}").as_bytes(), Turns::Any);
        assert!(seen[1].starts_with("line 2: "), "{bad}: {seen:?}");
    }
}

#[test]
fn a_number_that_may_belong_to_a_label_is_not_played_as_a_roll() {
    let nine = "2 3 4 1 2 3 4 1 2";
    for (text, turns) in [
        ("game 2 5 1 2".to_owned(), Turns::Any),
        ("#3 5 1 2".to_owned(), Turns::Any),
        ("No. 3 5 1".to_owned(), Turns::Any),
        ("게임 1,5,1,2".to_owned(), Turns::Any),
        ("Trial 2\t5 1 2".to_owned(), Turns::Any),
        (format!("game 1 {nine}"), TEN),
        (format!("Test case 1 {nine} -> 190"), TEN),
        (format!("Trial 1\t{nine}"), TEN),
        // These two labels often have no number, but here the first line shows that they do.
        (format!("#1 1 {nine}\n#2 {nine}"), TEN),
        (format!("반례 1 1 {nine}\n반례 2 {nine}"), TEN),
    ] {
        let seen = outcome(text.as_bytes(), turns);
        let is_refused = seen.last().unwrap().contains("the label's number or the first roll");
        assert!(is_refused, "a reading of `{text}` was guessed: {seen:?}");
    }
}

#[test]
fn a_label_that_plainly_ends_leaves_the_rolls_after_it() {
    for label in ["game 2:", "game:", "#3:", "#", "Case #3", "game 7", "game 12", "# rolls", "2)"] {
        let text = format!("{label} 5 1 2");
        assert_eq!(outcome(text.as_bytes(), Turns::Any), ["512"], "{text}");
    }
    assert_eq!(outcome(&b"game 2 [5 1]"[..], Turns::Any), ["51"]);
}

#[test]
fn a_header_is_not_guessed_to_apply_after_an_empty_line_and_a_title() {
    let swapped = NAMES.replace("roll1,roll2", "roll2,roll1");
    for (header, row) in [(swapped.clone(), "CELLS"), (format!("no,{swapped}"), "1,CELLS")] {
        for gap in ["\nWeek two", ",,,\nWeek 2,,,", "\n## 둘째 주", "Week two\n"] {
            let text = format!("{header}\n{row}\n{gap}\n{row}");
            let seen = table(&text);
            assert!(seen[1].starts_with("line 5: this row follows"), "{text}: {seen:?}");
        }
        // The header holds past an empty line alone, past a note alone, and when it is repeated.
        for gap in [String::new(), "a note".to_owned(), format!("\nWeek two\n{header}")] {
            let text = format!("{header}\n{row}\n{gap}\n{row}");
            assert_eq!(table(&text), ["2134123412"; 2], "{text}");
        }
    }
    // Under columns that are in order, the row can mean only one game.
    assert_eq!(table("no,NAMES\n1,CELLS\n\nWeek two\n2,CELLS"), [GAME; 2]);
    // With no fixed length, the first cell could be a roll.
    let seen = outcome(&b"no,d1,d2,d3\n1,5,1,2\n\nMore\n2,5,1,2"[..], Turns::Any);
    assert!(seen[1].starts_with("line 5: this row follows"), "{seen:?}");
}

#[test]
fn rolls_on_lines_of_their_own_may_have_bullets() {
    for shape in ["- @", "* @", "> @", "// @", "# @", "@.", "[@]", "N. @", "N) @"] {
        let line = |(index, roll): (usize, char)| {
            shape.replace('N', &(index + 1).to_string()).replace('@', &roll.to_string()) + "\n"
        };
        let text = GAME.chars().enumerate().map(line).collect::<String>() + "5555555555";
        assert_eq!(outcome(text.as_bytes(), TEN), [GAME, "5555555555"], "{text}");
    }
}

#[test]
fn a_table_with_a_row_for_each_turn_gives_an_error_and_no_score() {
    for (header, shape, cause) in [
        ("turn,roll", "N,@", "copy only the column `roll`"),
        ("turn roll", "N @", "copy only the column `roll`"),
        ("주사위;턴;말", "@;N;1", "copy only the column `주사위`"),
        ("step,value", "N,@", "`6` is not a roll"),
        ("", "N\t@", "`6` is not a roll"),
    ] {
        let mut text = header.to_owned();
        for (turn, roll) in (1..).zip(GAME.chars()) {
            text.push('\n');
            text += &shape.replace('N', &turn.to_string()).replace('@', &roll.to_string());
        }
        let seen = outcome(text.as_bytes(), TEN);
        assert!(seen.len() == 1 && seen[0].contains(cause), "{text}: {seen:?}");
        assert!(GameList::read(&text).games.is_empty(), "{text}");
    }
}

#[test]
fn a_first_line_may_count_any_number_of_games() {
    for count in [2, 12, 1000, 1234] {
        let text = format!("{count}\n{}", format!("{GAME}\n").repeat(count));
        assert_eq!(outcome(text.as_bytes(), TEN), vec![GAME; count]);
    }
    let too_few = outcome(format!("1234\n{GAME}").as_bytes(), TEN);
    assert_eq!(
        too_few,
        [GAME, "line 1: this line says that there are 1234 games, but the input has 1"]
    );
    assert!(outcome(&b"1234"[..], TEN)[0].contains("4 digits run together"));
}

#[test]
fn three_digits_are_a_game_only_when_a_game_has_three_turns() {
    assert_eq!(outcome(&b"123\n60\n190\n"[..], Turns::Exactly(3)), ["123"]);
}

#[test]
fn an_endless_line_is_refused_and_a_line_of_64_kib_is_not() {
    assert_eq!(outcome(io::repeat(b'1'), TEN), ["line 1: the line is longer than 64 KiB"]);
    let longest = GAME.to_owned() + &" ".repeat(65_536 - GAME.len());
    assert_eq!(outcome(longest.as_bytes(), TEN), [GAME]);
    assert!(outcome((longest + " \n").as_bytes(), TEN)[0].contains("64 KiB"));
}

#[test]
fn a_typed_game_is_answered_before_the_next_line_is_read() {
    let mut events = Vec::new();
    read::<InputError>(
        &b"1 2\n3\n"[..],
        Options { turns: Turns::Exactly(3), typed: true, decode: decode::text },
        |event| {
            events.extend(match event {
                Event::Game { line, .. } => Some(line),
                Event::Waiting => Some(0),
                _ => None,
            });
            Ok(())
        },
    )
    .unwrap();
    assert_eq!(events[events.len() - 2..], [1, 0], "the game, and then a wait");
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        "utf-8-bom" => marked.into_bytes(),
        "utf-16le" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "utf-16le-bare" => format!("\n{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "cp949" => encoding_rs::EUC_KR.encode(text).0.into_owned(),
        _ => text.as_bytes().to_vec(),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_bytes_give_games_or_a_line_number(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..200),
            "([0-7 ,.#()\\[\"x\r\n-]|예제 입력 |case |1 2 3 |１){0,40}".prop_map(String::into_bytes),
        ],
        turns in prop_oneof![Just(Turns::Any), (1..12usize).prop_map(Turns::Exactly)],
    ) {
        let seen = outcome(&bytes[..], turns);
        prop_assert!(!seen.is_empty());
        for game in seen.iter().filter(|text| !text.starts_with("line ")) {
            prop_assert!(turns == Turns::Any || turns == Turns::Exactly(game.len()));
        }
    }

    #[test]
    fn a_game_in_any_accepted_shape_reads_back_as_itself(
        games in prop::collection::vec(games(10..=10), 1..4),
        separator in select(&[" ", "  ", ",", ", ", ";", "\t", "\",\"", "\u{3000}", "", "\n"]),
        (open, close) in select(&[("", ""), ("[", "]"), ("(", ")"), ("{", "};"), ("\"", "\"")]),
        (label, answer) in select(&[("", ""), ("입력: ", ""), ("// ", " -> 190"), ("예제 입력 2 ", " 답: 205")]),
        between in select(&["", "190", "예제 출력 1", ",,,"]),
        line_end in select(&["\n", "\r\n", "\r"]),
        encoding in select(&["utf-8", "utf-8-bom", "utf-16le", "utf-16be", "utf-16le-bare", "cp949"]),
        full_width: bool,
    ) {
        let (label, answer) = if separator == "\n" { ("", "") } else { (label, answer) };
        // With no byte-order mark, only the ASCII of UTF-16 is read.
        prop_assume!(encoding != "utf-16le-bare" || !(full_width || separator == "\u{3000}"));
        let digit = |roll: &Roll| char::from_u32(u32::from(if full_width { '０' } else { '0' }) + u32::from(roll.get())).unwrap();
        let written = games.iter().map(|game| {
            let rolls: Vec<String> = game.iter().map(|roll| digit(roll).to_string()).collect();
            [label, open, &rolls.join(separator), close, answer, "\n", between].concat()
        });
        let bytes = encode(&written.collect::<Vec<_>>().join("\n").replace('\n', line_end), encoding);
        let expected: Vec<String> = games.iter().map(|game| game.iter().map(Roll::to_string).collect()).collect();
        prop_assert_eq!(&outcome(&bytes[..], TEN), &expected);
        prop_assert_eq!(&outcome(OneByteAtATime(&bytes), TEN), &expected);
    }
}
