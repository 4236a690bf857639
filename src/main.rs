//! What the judge asks: ten rolls on stdin, and the highest score on stdout.

use std::io::{self, Read, Write};
use std::process::ExitCode;

use dice_yut::{JUDGE_TURNS, Roll, memo};

/// Far more than ten rolls need, however they are spaced.
const MOST_BYTES: u64 = 4096;

const USAGE: &str = "\
error: expected no arguments, and ten rolls of 1 to 5 on stdin, such as: 1 2 3 4 1 2 3 4 1 2
For pasted files and everything else, use `yut`: cargo run --release -p dice-yut-cli -- --help
오류: 인자 없이, 1부터 5까지의 주사위 눈 10개를 표준 입력으로 주세요.
붙여 넣은 파일이나 다른 기능은 위 명령으로 `yut`을 실행해서 쓰세요.";

fn read_game() -> Option<Vec<Roll>> {
    let mut input = io::stdin().take(MOST_BYTES);
    let text = io::read_to_string(&mut input).ok().filter(|_| input.limit() > 0)?;
    let words = text.trim_start_matches('\u{FEFF}').split_whitespace();
    let game: Vec<Roll> =
        words.map(|word| Roll::new(word.parse().ok()?).ok()).collect::<Option<_>>()?;
    (game.len() == JUDGE_TURNS).then_some(game)
}

fn main() -> ExitCode {
    let Some(game) = (std::env::args_os().len() == 1).then(read_game).flatten() else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let printed = writeln!(io::stdout(), "{}", memo::solve(&game).score());
    printed.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
