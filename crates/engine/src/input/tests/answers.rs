//! Posted answers, and the list that the page reads.

use super::{CELLS, GAME, NAMES};
use crate::input::GameList;

/// Each game's answer, where `@` in `text` stands for a game.
fn answers(text: &str) -> Vec<Option<i64>> {
    let list = GameList::read(&text.replace('@', "1 2 3 4 1 2 3 4 1 2"));
    list.games.iter().map(|game| game.answer.map(|answer| answer.score)).collect()
}

#[test]
fn a_posted_answer_is_found_however_it_is_written() {
    for text in [
        "@ -> 240",
        "@ = 240",
        "@: 240",
        "@ 240",
        "[@] (240)",
        "@ → 240점",
        "@ // expected 240, got 185",
        "@은 240이 나옵니다",
        "@ 를 넣으면 240이 나와야 하는데 185가 나옵니다",
        "@ 정답은 240 입니다",
        "{\"rolls\":[@],\"score\":240}",
        "@\n240",
        "@\n\n답: 240",
        "@\n240이 나옵니다",
        "@\n240 나와야 합니다",
        "@\n240 점",
        "@\nI get 240",
        "@\nCase #1: 240",
        "@\nOutput 1: 240",
        "@\n30분 전\n정답 240",
        "예제 입력 1\n@\n예제 출력 1\n240",
        "1\n2\n3\n4\n1\n2\n3\n4\n1\n2\n240",
        "no,rolls,seconds,정답\n1,@,12,240",
        &format!("score,{NAMES}\n240,{CELLS}"),
        &format!("{GAME} 240"),
    ] {
        assert_eq!(answers(text), [Some(240)], "{text}");
    }
    assert_eq!(answers("@ 0\n@ -1\n@ -> 4"), [Some(0), Some(-1), Some(4)]);
}

#[test]
fn another_number_is_not_taken_for_an_answer() {
    for text in [
        "@ # took 12 ms",
        "@ -> timeout 10",
        "@ # 1 2 3",
        "@ -> 13x",
        "@ 3번 말이 막힙니다",
        "240 @",
        "@\nOutput 1",
        "@\nCase 12",
        "@\n17825",
        "@\n조회수 42",
        "@\n31줄에서 틀린 것 같아요",
        "@\n7%에서 틀렸습니다",
        "@\n12:30",
        "@ (12 ms)",
        "@\n10 games follow",
        "@\nanswers: 190 133",
        "no,rolls,seconds\n1,@,12",
    ] {
        assert_eq!(answers(text), [None], "{text}");
    }
    // The first answer under a list of games is not the last game's.
    assert_eq!(answers("@\n@\n190\n133"), [None, None]);
    // Nor does the answer to a bad line belong to the game above that line.
    assert_eq!(answers("@\n1 2 3 4 6\n190"), [None]);
    let numbered: Vec<String> = (1..=12).map(|number| format!("{number}\n@")).collect();
    assert_eq!(answers(&numbered.join("\n")), [None; 12]);
}

#[test]
fn a_bad_line_hides_no_other_game() {
    let text =
        format!("{GAME}\r\n1 2 3\r\n{GAME} -> printed 5 5 5 5 5 5 5;\r\n1 6 1\r\n{GAME}\r\n240");
    let list = GameList::read(&text);
    assert_eq!(list.games.iter().map(|game| game.line).collect::<Vec<_>>(), [1, 3, 5]);
    assert_eq!(list.errors.iter().map(|error| error.line).collect::<Vec<_>>(), [2, 4]);
    assert_eq!(list.games[1].rest, " -> printed 5 5 5 5 5 5 5;");
    assert_eq!(list.games[2].answer.map(|answer| answer.line), Some(6));
}

#[test]
fn no_game_is_made_of_what_an_error_left_over() {
    let too_many = "1\n".repeat(21);
    let under_a_bad_header = format!("no,d1,d2,d3,d4,d5,d6,d7,d8,d9\n{CELLS}\n{CELLS}");
    for text in [too_many, under_a_bad_header] {
        let list = GameList::read(&format!("{text}\n\n{GAME}"));
        assert_eq!((list.games.len(), list.errors.len()), (1, 1), "{text}");
    }
}

#[test]
fn a_program_s_output_is_read_among_what_an_ide_prints() {
    let text = format!(
        "\"C:\\jdk-17\\bin\\java.exe\" -Dfile.encoding=UTF-8 YutCheck\n\
         # Running Boj17825. If that is not your solution, set SOLUTION.\n\
         [1/3] 1 2 3 4 1 2 3 4 1 2 -> 190;\n\
         [2/3] {GAME} -> crash X: Index 5 out of bounds at Main.java:7;\n\
         12:05:33 [main] [5, 1, 2, 3, 4, 5, 5, 3, 2, 4]: 214\n\
         #3 5,5,5,5,5,5,5,5,5,5,130"
    );
    assert_eq!(answers(&text), [Some(190), None, Some(214), Some(130)]);
    assert!(GameList::read(&text).errors.is_empty());
}
