//! Sources with a seeded bug: each short game is true, and most get one. `docs/diagnosis.md` has the result.

use std::collections::HashSet;
use std::fmt::Write;
use std::process::Command;

use crate::shorten::answer_by_hand;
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
const PROGRAMS: [(&str, (&str, &str)); 9] = [
    ("c", ("depth == 10", "depth == @")),
    ("cpp", ("turn < 10", "turn < @")),
    ("queue.cpp", ("from.step > N - 1", "from.step > @ - 1")),
    ("py", ("turn < 10", "turn < @")),
    ("counted.py", ("range(len(dice))", "range(@)")),
    ("js", ("turn < 10", "turn < @")),
    ("rs", ("search(&dice,", "search(&dice[..@],")),
    ("java", ("depth < 10", "depth < @")),
    ("orders.py", ("TURNS = 10", "TURNS = @")),
];

/// How many of `wanted` seeded bugs that have a short game get one; and how many more were passed
/// over, since no edit could be trusted. Each short game must be one on which the reported edit leaves
/// the right program right.
fn reached(name: &str, limit: (&str, &str), wanted: usize, seed: u64) -> (usize, usize) {
    let (text, kind) = (source(name, &[]), name.rsplit('.').next().unwrap());
    let (file, mut rng) = (format!("a.{kind}"), fastrand::Rng::with_seed(seed));
    let (mut programs, mut reached, mut never_right, mut seen) = (0, 0, 0, HashSet::new());
    while programs < wanted {
        let wrong = mutated(&text, limit.0, &mut rng).filter(|it| seen.insert(it.clone()));
        let Some(wrong) = wrong else { continue };
        let report = check_file(&file, &wrong, "--json --random 0 --time-limit 3").json();
        let (short, changed) =
            (&report["shortened"], wrong.lines().zip(text.lines()).find(|(new, old)| new != old));
        if !short.is_null() {
            assert_eq!(
                answer_by_hand(&file, &text, short),
                short["expected"].to_string(),
                "{changed:?}: {short}"
            );
        }
        let is_short = short["rolls"].as_array().is_some_and(|rolls| rolls.len() <= 5);
        // A program that fails every game in the same way needs no short one.
        let is_at_fault = report["verdict"] == "wrong-answer"
            && !report["clues"].to_string().contains("same-answer");
        let mut failures = failures(&wrong, kind, limit).peekable();
        if is_at_fault && !is_short && failures.peek() > Some(&3) {
            never_right += 1;
        } else if is_at_fault && (is_short || failures.any(|count| count > 0)) {
            (programs, reached) = (programs + 1, reached + usize::from(is_short));
            eprintln!("{is_short} {changed:?}");
        }
    }
    (reached, never_right)
}

#[test]
fn the_reported_edit_leaves_the_right_program_right() {
    let quick = [0, 2, 4].map(|index| PROGRAMS[index]);
    assert!(
        quick.into_iter().map(|(name, limit)| reached(name, limit, 2, 1).0).sum::<usize>() >= 3
    );
}

#[test]
#[ignore = "prints the table of docs/diagnosis.md, in half an hour or more"]
fn survey() {
    for (name, limit) in PROGRAMS {
        let (reached, never_right) = reached(name, limit, 5, 3);
        println!(
            "solution.{name}: {reached} of 5, and {never_right} more are not right on one turn"
        );
    }
}
