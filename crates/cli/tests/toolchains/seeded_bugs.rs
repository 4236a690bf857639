//! Sources with a seeded bug: each short game is true, and most get one. `docs/diagnosis.md` has the result.

use std::collections::HashSet;
use std::fmt::Write;
use std::process::Command;

use super::shorten::answer_by_hand;
use crate::{check_file, folder_with, run, source};

const SWAPS: [(&str, &str); 12] = [
    ("==", "!="),
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    ("&&", "||"),
    (" and ", " or "),
    ("continue", "break"),
    (" + ", " - "),
    ("++", "--"),
    ("[i]", "[0]"),
    ("[j]", "[i]"),
    ("!=", "=="),
];

/// Runs `a.py` for each line of stdin, in one interpreter.
const PYTHON: &str = "import sys
code = compile(open('a.py').read(), 'a.py', 'exec')
for line in sys.stdin:
    try: exec(code, {'input': lambda: line.strip()})
    except Exception: print('crash')";

/// The same for `a.java`, in one virtual machine.
const JAVA: &str = r#"class Games { public static void main(String[] none) throws Exception {
    for (String line : new String(System.in.readAllBytes()).split("\n")) {
        System.setIn(new java.io.ByteArrayInputStream(line.getBytes()));
        try { boj.gold.Yut17825.main(none); } catch (Throwable crash) { System.out.println("crash"); }
    }
} }"#;

/// One number moved by one, one operator swapped, or one line removed; never the limit on turns.
fn mutated(text: &str, limit: &str, rng: &mut fastrand::Rng) -> Option<String> {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let line = &mut lines[rng.usize(1..text.lines().count())];
    let digits =
        line.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect::<Vec<_>>();
    match rng.u8(..5) {
        0 => line.clear(),
        1 | 2 => {
            let at = rng.choice(digits)?;
            let digit = (line.as_bytes()[at] - b'0' + if rng.bool() { 1 } else { 9 }) % 10;
            line.replace_range(at..=at, &digit.to_string());
        }
        _ => {
            let (old, new) =
                rng.choice(SWAPS.iter().filter(|(old, _)| line.contains(old)).collect::<Vec<_>>())?;
            *line = line.replacen(old, new, 1);
        }
    }
    Some(lines.join("\n") + "\n").filter(|new| new != text && new.contains(limit))
}

/// For each length up to five rolls, how many games fail with the edit that is known to be right.
fn failures(text: &str, kind: &str, (limit, lowered): (&str, &str)) -> impl Iterator<Item = usize> {
    (1..=5).map(move |turns| {
        let (mut input, mut right) = (String::new(), String::new());
        for code in 0..5_u32.pow(turns) {
            let rolls: Vec<u8> = (0..turns)
                .map(|turn| u8::try_from(code / 5_u32.pow(turn) % 5).unwrap() + 1)
                .collect();
            let line = rolls.iter().chain(&[1; 10]).take(10).map(u8::to_string).collect::<Vec<_>>();
            writeln!(input, "{}", line.join(" ")).unwrap();
            writeln!(right, "{}", dice_yut::memo::solve(&dice_yut::rolls(rolls).unwrap()).score())
                .unwrap();
        }
        let folder = folder_with(
            &format!("a.{kind}"),
            text.replace(limit, &lowered.replace('@', &turns.to_string())),
        );
        std::fs::write(folder.path().join("games"), input).unwrap();
        let (script, driver) = match kind {
            "py" => ("python3 -c \"$0\"", PYTHON),
            "java" => ("mv a.java Yut17825.java && printf %s \"$0\" > Games.java && javac -d . *.java && java Games", JAVA),
            "js" => ("while read game; do echo $game > game; echo $(node a.js < game); done", ""),
            "rs" => ("rustc -O -Awarnings a.rs && while read game; do echo $(echo $game | ./a); done", ""),
            _ => ("g++ -O2 -w a.c* && while read game; do echo $(echo $game | ./a.out); done", ""),
        };
        let mut command = Command::new("timeout");
        command.args(["60", "sh", "-c", &format!("exec < games; {script}"), driver]);
        let said = run(command.current_dir(&folder)).stdout;
        let matching = said.lines().zip(right.lines()).filter(|(got, right)| got == right);
        right.lines().count() - matching.count()
    })
}

/// Each program, and the edit that is known to lower its turns.
const PROGRAMS: [(&str, (&str, &str)); 8] = [
    ("c", ("depth == 10", "depth == @")),
    ("cpp", ("turn < 10", "turn < @")),
    ("queue.cpp", ("from.step > N - 1", "from.step > @ - 1")),
    ("py", ("turn < 10", "turn < @")),
    ("counted.py", ("range(len(dice))", "range(@)")),
    ("js", ("turn < 10", "turn < @")),
    ("rs", ("search(&dice,", "search(&dice[..@],")),
    ("java", ("depth < 10", "depth < @")),
];

/// How many seeded bugs of one sort there were, and how many got a game of at most five rolls.
#[derive(Debug, Default)]
struct Tally {
    bugs: usize,
    shortened: usize,
}

/// Seeds bugs in `solution.NAME` until `wanted` of them are ordinary: a game of at most five rolls
/// shows the bug, but at least two games of one roll do not. Returns the tally of those, and that
/// of the gross bugs that came up on the way, which spoil four or five of the games of one roll.
///
/// Each short game must be one on which the reported edit leaves the right program right.
fn seed_bugs(name: &str, limit: (&str, &str), wanted: usize, seed: u64) -> (Tally, Tally) {
    let right = source(name, &[]);
    let extension = name.rsplit('.').next().unwrap();
    let file = format!("a.{extension}");
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut seen = HashSet::new();
    let (mut ordinary, mut gross) = (Tally::default(), Tally::default());
    while ordinary.bugs < wanted {
        let Some(wrong) = mutated(&right, limit.0, &mut rng) else { continue };
        if !seen.insert(wrong.clone()) {
            continue;
        }
        let report = check_file(&file, &wrong, "--json --random 0 --time-limit 3").json();
        let short = &report["shortened"];
        let changed_line = wrong.lines().zip(right.lines()).find(|(new, old)| new != old);
        if !short.is_null() {
            assert_eq!(
                answer_by_hand(&file, &right, short),
                short["expected"].to_string(),
                "the edit in {short} spoils the right program too, so it does more than lower the \
                 turns. The seeded bug was {changed_line:?}"
            );
        }
        // A program that gives one answer to every game needs no short game.
        let has_one_answer = report["clues"].to_string().contains("same-answer");
        if report["verdict"] != "wrong-answer" || has_one_answer {
            continue;
        }

        let is_shortened = short["rolls"].as_array().is_some_and(|rolls| rolls.len() <= 5);
        let mut failures = failures(&wrong, extension, limit).peekable();
        let is_gross = failures.peek() > Some(&3);
        if is_gross || is_shortened || failures.any(|count| count > 0) {
            let tally = if is_gross { &mut gross } else { &mut ordinary };
            tally.bugs += 1;
            tally.shortened += usize::from(is_shortened);
            eprintln!("{name}: shortened {is_shortened}, gross {is_gross}, {changed_line:?}");
        }
    }
    (ordinary, gross)
}

#[test]
fn the_reported_edit_leaves_the_right_program_right() {
    let mut shortened = 0;
    for (name, limit) in [PROGRAMS[0], PROGRAMS[2], PROGRAMS[4]] {
        shortened += seed_bugs(name, limit, 2, 1).0.shortened;
    }
    assert!(shortened >= 3, "only {shortened} of 6 seeded bugs got a short game");
}

#[test]
#[ignore = "prints the table of docs/diagnosis.md, in half an hour or more"]
fn survey() {
    for (name, limit) in PROGRAMS {
        let (ordinary, gross) = seed_bugs(name, limit, 5, 3);
        println!("solution.{name}: ordinary {ordinary:?}, gross {gross:?}");
    }
}
