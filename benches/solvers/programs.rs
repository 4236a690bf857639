//! Contenders that are whole processes: the C baseline and the `yut` command.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use dice_yut::Census;

use crate::common::line;
use crate::contender::{Cases, Contender};

/// Enough that starting the process is lost in the noise.
const BASELINE_GAMES: usize = 25;

/// `baseline.c`, if there is a C compiler to build it.
pub fn baseline(cases: &Cases) -> Option<Contender<'_>> {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("baseline");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/solvers/baseline.c");
    let built = Command::new("cc").args(["-O2", source, "-o"]).arg(&program).status();
    if !built.is_ok_and(|status| status.success()) {
        eprintln!("cc cannot build baseline.c, so speed-ups are against dfs");
        return None;
    }
    let mut batches = cases.chunks_exact(BASELINE_GAMES).cycle();
    Some(Contender::new("baseline.c", BASELINE_GAMES, move || {
        let (input, answers) = text_of(batches.next().unwrap());
        assert_eq!(output_of(&program, &[], &input).replace('\r', ""), answers);
        0
    }))
}

/// None without the `cli` feature.
pub fn commands(cases: &Cases) -> Vec<Contender<'_>> {
    const BATCH: usize = 2_000_000;
    let yut = option_env!("CARGO_BIN_EXE_yut").filter(|_| cfg!(feature = "cli"));
    let Some(yut) = yut.map(PathBuf::from) else { return Vec::new() };
    let (input, answers) = text_of(cases);
    let (input, answers) = (input.repeat(BATCH / cases.len()), answers.repeat(BATCH / cases.len()));
    let census = yut.clone();
    vec![
        Contender::new("yut census", Census::GAMES, move || {
            let summary = output_of(&census, &["census", "--json"], "");
            assert!(summary.contains(r#""lowest":113,"highest":284"#));
            0
        }),
        Contender::new("yut solve, 2M games", BATCH, move || {
            assert!(output_of(&yut, &["solve"], &input) == answers);
            0
        }),
    ]
}

fn text_of(cases: &Cases) -> (String, String) {
    cases.iter().map(|(game, answer)| (line(game), format!("{answer}\n"))).unzip()
}

fn output_of(program: &Path, args: &[&str], input: &str) -> String {
    let mut command = Command::new(program);
    let mut child =
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    })
}
