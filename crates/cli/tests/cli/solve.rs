use dice_yut_testing::{known_cases, line, random_games};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use crate::{ROOT, Ran, SAMPLE, pipe, run, yut};

fn batch(count: usize) -> String {
    random_games::<u8>(count, 10).iter().map(|game| line(game)).collect()
}

#[test]
fn every_way_to_ask_gives_the_known_answers() {
    let (input, answers): (String, String) = known_cases::<u8>()
        .iter()
        .map(|(game, answer)| (line(game), format!("{answer}\n")))
        .unzip();
    for words in [
        "",
        "solve",
        "solve --file -",
        "solve --solver dfs",
        "solve --solver memo",
        "solve --solver pruned",
        "solve --turns any",
    ] {
        let ran = pipe(words, input.clone());
        assert_eq!((ran.code, &ran.stdout, &*ran.stderr), (0, &answers, ""), "{words}");
    }
    assert_eq!(run(yut("solve").arg(SAMPLE)).stdout, "190\n");
    assert_eq!(run(&mut yut("solve 1,2,3,4,1, 2 3 4 1 2")).stdout, "190\n");
    assert_eq!(pipe("solve --turns 30", "5 ".repeat(30)).stdout, "160\n");
}

#[test]
fn json_is_an_object_a_line_and_stats_go_to_stderr() {
    let object = "{\"rolls\":[1,2,3,4,1,2,3,4,1,2],\"score\":190}\n";
    assert_eq!(pipe("--json", format!("{SAMPLE}\n{SAMPLE}")).stdout, object.repeat(2));
    let ran = pipe("solve --json --stats --solver memo", SAMPLE);
    assert_eq!(ran.stdout, object);
    assert!(ran.stderr.starts_with("memo: ") && ran.stderr.contains(" cache hits"), "{ran:?}");
}

#[test]
fn bad_input_exits_2_with_its_line_and_keeps_earlier_scores() {
    let ran = pipe("", format!("{SAMPLE}\n\n1 2 3\n{SAMPLE}\n"));
    assert_eq!(ran.says(2, "line 3: 3 rolls, but a game has 10").stdout, "190\n");
    pipe("solve", "").says(2, "line 1: no game");
    run(&mut yut("solve 1 2 3 4 -1 2 3 4 1 2")).says(2, "line 1: `-1` is not a roll");
    pipe("solve --turns any --solver dfs", "1 ".repeat(15))
        .says(2, "line 1: dfs takes at most 14 rolls");
    run(&mut yut("solve --file absent.txt")).says(2, "cannot open absent.txt");
    run(&mut yut("solve --turns 0")).says(2, "a number from 1 up");
}

#[test]
fn files_as_people_save_them_give_the_expected_results() {
    let rows = [
        ("inputs", include_str!("../data/inputs/expected.tsv")),
        ("tables", include_str!("../data/tables/expected.tsv")),
    ];
    let rows: Vec<_> = rows
        .iter()
        .flat_map(|(folder, rows)| {
            rows.lines().skip(1).map(move |row| (folder, row.split_once('\t').unwrap()))
        })
        .collect();
    assert_eq!(rows.len(), 27);
    for (folder, (name, expected)) in rows {
        let ran =
            run(yut("solve --file").arg(format!("{ROOT}/crates/cli/tests/data/{folder}/{name}")));
        match expected.strip_prefix("error") {
            Some(place) => drop(ran.says(2, &(place.replace(" at", "error:") + ":"))),
            None => assert_eq!(
                (ran.code, ran.stdout),
                (0, expected.replace(' ', "\n") + "\n"),
                "{name}"
            ),
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes a census")]
fn a_batch_large_enough_for_the_census_gives_identical_output() {
    let mixed = format!("{}1 2 3\n{}{}1 6\n", batch(20_000), batch(300), "1 ".repeat(12) + "\n");
    for (words, input) in [("solve", batch(40_000)), ("solve --json --turns any", mixed)] {
        let traced = |words: &str| -> Ran {
            assert_cmd::Command::from_std(yut(words))
                .env("YUT_TRACE", "1")
                .write_stdin(&*input)
                .output()
                .unwrap()
                .into()
        };
        let (automatic, pruned) = (traced(words), traced(&format!("{words} --solver pruned")));
        let ten_roll_games = input.lines().filter(|line| line.len() == 19).count();
        automatic
            .says(pruned.code, &format!("census: {} games looked up", ten_roll_games - 16_384));
        pruned.says(automatic.code, "census: 0 games");
        assert!(automatic.stdout.lines().count() > 20_000);
        assert!(automatic.stdout == pruned.stdout && automatic.code == pruned.code, "{words}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes a census")]
fn a_waiting_program_gets_each_answer_at_once_even_after_a_large_batch() {
    let mut child = yut("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let mut ask = |text: &str, games: usize| {
        stdin.write_all(text.as_bytes()).unwrap();
        (0..games)
            .map(|_| answers.recv_timeout(Duration::from_secs(30)).unwrap())
            .fold(String::new(), |_, last| last)
    };
    assert_eq!(ask(&format!("{SAMPLE}\r"), 1), "190");
    assert_eq!(ask(&format!("\n{SAMPLE}\n5 5 5"), 1), "190");
    assert_eq!(ask(" 5 5 5 5 5 5 5\n", 1), "130");
    ask(&batch(20_000), 20_000);
    assert_eq!(ask(&format!("{SAMPLE}\n"), 1), "190");
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for words in [&format!("solve {SAMPLE}"), "board", "census --json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let Ran { code, stderr, .. } = run(yut(words).stdout(writer));
        assert_eq!((code, &*stderr), (0, ""), "{words}");
    }
}

#[test]
fn rows_are_not_joined_silently() {
    pipe("solve", "1,2,3,4,1\n2,3,4,1,2\n")
        .says(0, "190 warning: lines 1 to 2 were read as one game");
}

#[test]
fn a_line_that_may_have_held_a_game_is_reported_and_no_other() {
    let header = "name,roll1,roll2,roll3,roll4,roll5,roll6,roll7,roll8,roll9,roll10";
    let row = SAMPLE.replace(' ', ",");
    for (words, input, line) in [
        ("--turns 3", "512 -> 42\n516".to_owned(), Some(2)),
        ("--turns any", "123\n1 2".to_owned(), Some(1)),
        ("", format!("{header}\nA,{row}\nSum,{row}"), Some(3)),
        ("", format!("{header}\n합계,{row}\nA,{row}"), Some(2)),
        ("", format!("{SAMPLE}\n{}", SAMPLE.replace(' ', r"\n")), Some(2)),
        ("", r"1234123412\n5555555555".to_owned(), Some(1)),
        ("", format!("{SAMPLE}\n⑤ ① ② ③ ④ ⑤ ⑤ ③ ② ④"), Some(2)),
        ("", format!("{SAMPLE}\n⑤①②③④⑤⑤③②④"), Some(2)),
        ("", format!("모 도 개 걸 윷 모 모 걸 개 윷\n{SAMPLE}"), Some(1)),
        ("", format!("백준 17825\n예제 입력 1\n{SAMPLE} -> 190\n예제 출력 1\n190"), None),
    ] {
        let ran = pipe(&format!("solve {words}"), input);
        let warning =
            line.map(|line| format!("warning: line {line} may hold a game that was not read.\n"));
        assert_eq!(
            (ran.code, ran.stdout.lines().count(), ran.stderr),
            (0, 1, warning.unwrap_or_default())
        );
    }
    let many = pipe("solve --turns 3", format!("512 -> 42\n{}", "516\n".repeat(1000)));
    assert_eq!(many.says(0, "995 more lines").stderr.lines().count(), 6);
}

#[test]
fn rolls_that_are_scattered_over_ignored_lines_are_reported() {
    let turns: Vec<String> = SAMPLE.split(' ').map(|roll| format!("roll: {roll}\n")).collect();
    pipe("solve", turns.concat() + SAMPLE).says(0, "lines 1 to 10 may hold a game");
}

#[test]
fn a_first_line_that_may_count_games_of_any_length_earns_a_warning() {
    let ran = pipe("solve --turns any", "2\n5 1\n5 1 2\n");
    assert_eq!(ran.says(0, "line 1 was solved as a game of one roll").stdout, "4\n23\n42\n");
    assert_eq!(pipe("solve --turns any", "5\n4\n3\n").stderr, "");
}

#[test]
fn a_posted_answer_that_is_not_the_best_score_earns_a_warning() {
    let ran = pipe("solve", format!("{SAMPLE} = 190\n{SAMPLE}\n185\n"));
    assert_eq!((ran.code, &*ran.stdout), (0, "190\n190\n"));
    assert_eq!(ran.stderr, "warning: line 3 gives the answer 185, but the best score is 190.\n");
    // By then the census answers.
    let late = pipe("solve", batch(17_000) + &format!("{SAMPLE} 190\n{SAMPLE} 185\n").repeat(7));
    late.says(0, "line 17002 gives the answer 185, but the best score is 190")
        .says(0, "2 more answers");
}
