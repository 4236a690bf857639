//! What the judge asks: ten rolls on stdin, and the highest score on stdout.

use std::io::{self, Read, Write};
use std::process::ExitCode;

use dice_yut::{JUDGE_TURNS, Roll, memo};

/// The most input that is read, so that an endless stream is refused. Ten rolls need far less,
/// however they are spaced.
const MOST_BYTES: u64 = 4096;

const USAGE: &str = "\
error: expected no arguments, and ten rolls of 1 to 5 on stdin, such as: 1 2 3 4 1 2 3 4 1 2
For pasted files and everything else, use `yut`: cargo run --release -p dice-yut-cli -- --help
오류: 인자 없이, 1부터 5까지의 주사위 눈 10개를 표준 입력으로 주세요.
붙여 넣은 파일이나 다른 기능은 위 명령으로 `yut`을 실행해서 쓰세요.";

/// The game on stdin, or `None` unless the input is exactly ten rolls.
fn read_game() -> Option<Vec<Roll>> {
    let mut input = io::stdin().take(MOST_BYTES);
    let text = io::read_to_string(&mut input).ok()?;
    let is_too_long = input.limit() == 0;
    if is_too_long {
        return None;
    }

    let mut game = Vec::new();
    // Windows editors may begin a file with a byte order mark.
    for word in text.trim_start_matches('\u{FEFF}').split_whitespace() {
        let number = word.parse().ok()?;
        game.push(Roll::new(number).ok()?);
    }
    (game.len() == JUDGE_TURNS).then_some(game)
}

fn main() -> ExitCode {
    let has_arguments = std::env::args_os().len() > 1;
    let game = if has_arguments { None } else { read_game() };
    let Some(game) = game else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    match writeln!(io::stdout(), "{}", memo::solve(&game).score()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}
