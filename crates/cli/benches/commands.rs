//! The `yut` command as a whole process, from its start to its end.

use assert_cmd::Command;
use dice_yut::Census;

use crate::common::line;
use crate::group::Group;

const BATCH: usize = 2_000_000;

pub fn add_to(group: &mut Group) {
    let yut = |words: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_yut"));
        command.args(words.split(' '));
        command
    };
    let mut census = yut("census --json");
    group.task("yut-census", Census::GAMES, || {
        let summary = String::from_utf8(census.unwrap().stdout).unwrap();
        assert!(summary.contains(r#""lowest":113,"highest":284"#));
        0
    });

    let cases = group.games.iter().cycle().take(BATCH);
    let (input, answers): (String, String) =
        cases.map(|(game, answer)| (line(game), format!("{answer}\n"))).unzip();
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("games.txt");
    std::fs::write(&path, input).unwrap();
    let mut solve = yut("solve --file");
    solve.arg(path);
    group.task("yut-solve-2M", BATCH, || {
        assert!(solve.unwrap().stdout == answers.as_bytes());
        0
    });
}
