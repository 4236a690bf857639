use std::fs;

use serde_json::json;

use crate::{SAMPLE, assert_has, pipe, run, yut};

const THIRD: &str = "5 1 2 3 4 5 5 3 2 4";

#[test]
fn the_best_play_has_a_move_for_each_turn() {
    let play = pipe("explain --json", THIRD).json();
    assert_eq!(
        (&play["score"], &play["rolls"]),
        (&json!(214), &json!([5, 1, 2, 3, 4, 5, 5, 3, 2, 4]))
    );
    assert_eq!(play["moves"].as_array().unwrap().len(), 10);
    assert_eq!(
        play["moves"][1],
        json!({ "turn": 2, "roll": 1, "piece": 1, "from": "outer-10", "to": "inner-13", "points": 13 })
    );
    pipe("explain", THIRD)
        .says(0, "inner-13 13 23 shortcut")
        .says(0, "outer-34 34 136 piece 4 must wait");
    pipe("explain --turns any", "5 ".repeat(20))
        .says(0, "the game ends after turn 12. Best score: 160");
    pipe("explain", format!("{SAMPLE}\n{SAMPLE}")).says(2, "line 2: a second game");
}

#[test]
fn the_notes_name_only_pieces_that_did_not_move_and_evidence_has_none() {
    pipe("explain", "5555555555")
        .says(0, "shortcut; the only legal move")
        .says(0, "A piece must wait if");
    let evidence = pipe("explain --got 173", "5555511111").stdout;
    assert!(evidence.contains("^ illegal") && !evidence.contains("must wait"), "{evidence}");
}

#[test]
fn an_illegal_move_stops_the_replay_and_exits_1() {
    pipe("explain --play 3,1,1,1,1,1,1,1,1,1", "5555555555")
        .says(1, "turn 2 (roll 5): piece 1 is blocked by piece 3 on outer-10");
    let ran = pipe("explain --json --play 2,2,2,2,1,1,1,3,3,3", "5555555555");
    assert_eq!(
        (ran.code, &ran.json()["illegal"]),
        (1, &json!({ "turn": 4, "piece": 2, "rule": "finished" }))
    );
    assert_eq!(ran.json()["moves"].as_array().unwrap().len(), 3);
}

#[test]
fn a_legal_replay_shows_each_loss_and_its_better_move() {
    // One piece scores 10, then 13. Two pieces score 10, then 2.
    let review = pipe("explain --json --turns 2 --play 4,1", "5 1").json();
    assert_eq!(
        [
            &review["score"],
            &review["best"],
            &review["moves"][0]["best"],
            &review["moves"][1]["best"]
        ],
        [12, 23, 23, 12]
    );
    assert_has(
        &review,
        &json!({ "illegal": null, "moves": [{ "better": null }, { "better": { "piece": 4 } }] }),
    );
    pipe("explain --turns 2 --play 4,1", "5 1")
        .says(0, "11 points are now out of reach: the best move was piece 4 from outer-10");
    pipe("explain --play 1,1,1,2,3,3,3,3,3,1", THIRD).says(0, "214, the best possible");
    pipe("explain --turns 14 --play 1,1,1,2,2,2,3,3,3,4,4,4", "5".repeat(14))
        .says(0, "ends after turn 12");
}

#[test]
fn a_malformed_play_is_bad_usage() {
    pipe("explain --turns 1 --play 1,1", "1").says(2, "--play names 2 pieces");
    pipe("explain --play 1,5", THIRD).says(2, "pieces are numbered 1 to 4");
}

#[test]
fn the_table_and_the_json_list_every_landing() {
    let table = run(&mut yut("board --table"));
    assert_eq!(
        table
            .says(0, "outer-30 inner-28 inner-27 inner-26 inner-25 inner-30")
            .stdout
            .lines()
            .count(),
        33
    );
    let cells = &run(&mut yut("board --json")).json()["cells"];
    assert_eq!(cells.as_array().unwrap().len(), 33);
    assert_eq!(
        cells[19],
        json!({ "cell": "outer-38", "points": 38, "landings": ["outer-40", "goal", "goal", "goal", "goal"] })
    );
}

#[test]
fn pictures_are_valid_svg_with_the_ring_the_right_way_round() {
    let folder = tempfile::tempdir().unwrap();
    let longest = format!("explain --turns any {}", "1 ".repeat(90));
    for (words, code) in [("board", 0), (&*longest, 0), ("explain --play 1,2 5555555555", 1)] {
        assert_eq!(run(yut(words).args(["--svg", "a.svg"]).current_dir(&folder)).code, code);
        let text = fs::read_to_string(folder.path().join("a.svg")).unwrap();
        let svg = roxmltree::Document::parse(&text).unwrap();
        let place = |label| {
            let node = svg
                .descendants()
                .find(|node| node.has_tag_name("text") && node.text() == Some(label))
                .unwrap();
            ["x", "y"].map(|axis| node.attribute(axis).unwrap().parse::<f64>().unwrap())
        };
        let [x, y] = place("25");
        assert!(
            place("10")[0] < x && place("20")[1] > y && place("30")[0] > x && place("40")[1] < y
        );
    }
}

#[test]
fn a_picture_never_replaces_another_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sol.py"), "mine").unwrap();
    run(yut("board --svg sol.py").current_dir(&folder)).says(2, "will not be replaced");
    assert_eq!(fs::read_to_string(folder.path().join("sol.py")).unwrap(), "mine");
}

#[test]
fn a_picture_by_another_name_earns_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    run(yut("board --svg g.png").current_dir(&folder)).says(0, "g.png was written as SVG");
}

#[cfg(unix)]
#[test]
fn a_picture_goes_through_a_dangling_link_and_is_not_executable() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    symlink("target.svg", folder.path().join("link.svg")).unwrap();
    run(yut("board --svg link.svg").current_dir(&folder)).says(0, "i25");
    assert!(folder.path().join("link.svg").is_symlink());
    assert_eq!(
        fs::metadata(folder.path().join("target.svg")).unwrap().permissions().mode() & 0o111,
        0
    );
}

#[test]
fn a_file_name_in_a_message_is_escaped() {
    for words in ["solve --file", "check", "board --svg", "census --out"] {
        let ran = run(yut(words).arg("no/\x1b[2J\n.npy").env("CLICOLOR_FORCE", "1"));
        ran.says(2, r"no/\u{1b}[2J\n.npy");
    }
}

#[test]
fn a_wrong_score_gets_its_suspects_and_a_game_that_tells_them_apart() {
    let ask = |words: &str| run(&mut yut(&format!("explain {words}")));
    ask("5555511111 --got 173")
        .says(0, "167, not 173")
        .says(0, "blocked-move-skips-turn")
        .says(0, "^ illegal: piece 2 is blocked");
    ask("5555511111 --got 167").says(0, "167 is the best score");
    ask("5555511111 --got 9999").says(0, "None of the common mistakes");
    ask("--turns 11 55555555555 --got 1").says(2, "at most ten rolls");
    ask("5555511111 = 173").says(0, "add --got 173");
    let zero = ask("5555511111 --got 0").stdout;
    assert_eq!(zero.matches("too-few-pieces (").count(), 1, "{zero}");

    let report = ask("5115534422 --got 209 --json").json();
    let (suspects, next) = (report["suspects"].as_array().unwrap(), &report["next_game"]);
    assert_eq!(
        (&report["score"], &suspects[0]["mistakes"]),
        (&json!(197), &json!(["split-25-to-35"]))
    );
    assert_ne!(next["answers"][0], next["answers"][1]);
    let asked = format!("{} --got {} --json", next["rolls"], next["answers"][0]);
    assert!(ask(&asked).json()["suspects"].to_string().contains("split-25-to-35"));
}

#[test]
fn a_play_that_stops_short_is_reviewed_and_shown_the_best_way_on() {
    let review = pipe("explain --json --play 1,1,2", THIRD).says(0, "continuation").json();
    let (moves, rest) = (&review["moves"], review["continuation"].as_array().unwrap());
    let points: u64 = rest.iter().map(|it| it["points"].as_u64().unwrap()).sum();
    assert_eq!((&review["score"], &rest[0]["turn"], rest.len()), (&json!(27), &json!(4), 7));
    assert_eq!(moves[2]["best"], 27 + points);
    pipe("explain --play 1,1,1", THIRD).says(0, "you have 42").says(0, "end with a total of 214");
}

#[test]
fn a_wrong_score_may_be_that_of_a_short_game_from_a_check() {
    let ask = |words: &str| run(&mut yut(&format!("explain --got 125 {words}")));
    let played = ask("5 5 5 5 5 5 5 1");
    played.says(0, "103, not 125").says(0, "stops after turn 8").says(0, "undo any test edit");
    let padded = "5 5 5 5 5 5 5 1 1 1";
    assert_eq!(ask(&format!("--turns 8 {padded}")).stdout, played.stdout);
    ask(padded).says(0, "add --turns");
    ask(&format!("{padded} (rolls played: 5 5 5 5 5 5 5 1)"))
        .says(2, "only the rolls that are played");
    assert_eq!(run(&mut yut("explain --got 173 5555511111")).stderr, "");
}
