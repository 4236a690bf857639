//! Programs that misbehave, as shell scripts. `$YUT` is a right solution for them to lean on.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::{Ran, entries, press_ctrl_c, run, wait_until, yut};

/// A working folder, and a folder for temporary files that must end up empty.
struct Place(TempDir, TempDir);

impl Place {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap())
    }

    fn command(&self, words: &str, script: &str) -> Command {
        let mut command = yut(&format!("check {words} -- sh -c"));
        command
            .arg(script)
            .current_dir(&self.0)
            .env("TMPDIR", self.1.path())
            .env("YUT", env!("CARGO_BIN_EXE_yut"));
        command
    }

    /// The processes that the script listed in the file `pids`.
    fn pids(&self) -> Vec<String> {
        fs::read_to_string(self.0.path().join("pids"))
            .unwrap_or_default()
            .lines()
            .map(str::to_owned)
            .collect()
    }

    fn assert_nothing_is_left(&self) {
        assert_eq!(entries(self.1.path()), [""; 0]);
        for pid in self.pids() {
            let state = || run(Command::new("ps").args(["-o", "stat=", "-p", &pid])).stdout;
            wait_until(|| matches!(state().trim().chars().next(), None | Some('Z')));
        }
    }
}

fn check(words: &str, script: &str) -> Ran {
    let place = Place::new();
    let ran = run(&mut place.command(words, script));
    place.assert_nothing_is_left();
    ran
}

#[test]
fn a_time_out_ends_the_whole_tree() {
    let escapes = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!(
        "mktemp; sleep 600 & echo $! >> pids; ({escapes} sleep 600 & echo $! >> pids); wait"
    );
    let place = Place::new();
    let report =
        run(&mut place.command("--json --time-limit 1", &script)).says(1, "time-limit").json();
    assert_eq!(
        report["counterexample"],
        json!({ "rolls": [1, 2, 3, 4, 1, 2, 3, 4, 1, 2], "expected": 190, "got": null })
    );
    assert!(report["games"] == 1 && place.pids().len() >= 2);
    place.assert_nothing_is_left();
}

#[test]
fn ctrl_c_ends_the_whole_tree() {
    let place = Place::new();
    let mut child = place
        .command("--jobs 2 --time-limit 600", "sleep 600 & echo $! >> pids; wait")
        .spawn()
        .unwrap();
    wait_until(|| place.pids().len() == 2);
    press_ctrl_c(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    place.assert_nothing_is_left();
}

#[test]
fn a_child_that_outlives_the_program_does_not_hold_up_the_check() {
    check("--random 0", "sleep 600 & $YUT").says(0, "Pass");
}

#[test]
fn output_is_limited_to_one_mib_and_stderr_is_cut() {
    check("--json", "yes").says(1, "\"verdict\":\"output-limit\"");
    check("", "head -c 1048577 /dev/zero").says(1, "Output limit");
    check("", "head -c 1048576 /dev/zero").says(1, "No answer");
    let ran = check("", "yes noise | head -c 9000000 >&2; echo the end >&2; exit 3");
    assert!(ran.says(1, "exit status: 3").says(1, "| noise | the end").stdout.len() < 1000);
}

#[test]
fn a_crash_shows_its_signal_and_escapes_control_characters() {
    let ran = check("", r"printf '\033[2J\377boom\007' >&2; kill -SEGV $$");
    ran.says(1, "SIGSEGV")
        .says(1, "Rolls: 1 2 3 4 1 2 3 4 1 2")
        .says(1, r"\u{1b}[2J")
        .says(1, r"boom\u{7}");
    check("", r"printf 'a\033b'").says(1, r"ends in `a\u{1b}b`");
    check("--json", "true").says(1, "\"verdict\":\"no-answer\"");
}

#[test]
fn the_first_stop_in_suite_order_wins_and_an_earlier_wrong_answer_is_kept() {
    let script = "read game; case $game in '1 1 '*) echo 7;; '5 1 '*) sleep 0.5; exit 9;; '5 5 '*) ;; *) echo $game | $YUT;; esac";
    let report = check("--json --jobs 6", script).json();
    assert_eq!(
        (&report["verdict"], &report["games"], &report["diagnosis"]),
        (&json!("crash"), &json!(3), &json!([]))
    );
    assert_eq!(report["counterexample"], json!({ "rolls": ([1; 10]), "expected": 133, "got": 7 }));
    assert_eq!(report["stopped"]["rolls"], json!([5, 1, 2, 3, 4, 5, 5, 3, 2, 4]));
    check("--jobs 6", script).says(1, "Crash on game 3").says(1, "Right: 133 Yours: 7");
}

#[test]
fn the_answer_is_the_last_token_and_chatter_earns_a_warning() {
    check("--random 0", r"printf '\377\376 debug 1\r\n%s\r\n' $($YUT)")
        .says(0, "a judge would reject");
    assert_eq!(check("--random 0", r"printf '\357\273\277%s' $($YUT)").says(0, "Pass").stderr, "");
}

#[test]
fn the_input_is_exactly_one_line_and_the_seed_chooses_the_random_games() {
    let games = |seed: u8| {
        let place = Place::new();
        let report = run(&mut place
            .command(&format!("--json --jobs 1 --random 3 --seed {seed}"), "tee -a games | $YUT"))
        .json();
        let games = fs::read_to_string(place.0.path().join("games")).unwrap();
        assert!(games.starts_with("1 2 3 4 1 2 3 4 1 2\n1 1 1 1 1 1 1 1 1 1\n"));
        assert_eq!(
            report,
            json!({ "verdict": "pass", "games": games.len() / 20, "counterexample": null, "diagnosis": [], "evidence": null, "stopped": null })
        );
        games
    };
    let first = games(1);
    assert!(first == games(1) && first != games(2));
}

#[test]
fn a_slow_game_earns_a_warning_and_one_answer_to_everything_a_hint() {
    let ran = check(
        "--random 0",
        "read game; [ \"$game\" = '1 1 1 1 1 1 1 1 1 1' ] && sleep 2.1; echo 190",
    );
    ran.says(1, "the judge allows 2 s")
        .says(1, "one answer to every game")
        .says(1, "Diagnosis: none");
}

#[test]
fn the_first_failure_is_shown_while_the_rest_still_run() {
    let place = Place::new();
    let script = "read game; case $game in '1 2 3 4 1 '*) echo 1;; *) sleep 600;; esac";
    let mut child =
        place.command("--time-limit 60", script).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    press_ctrl_c(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(first.contains("1 2 3 4 1 2 3 4 1 2 gives 1, not 190"), "{first}");
}

#[test]
fn a_shell_line_still_finds_its_script_when_an_input_file_is_served() {
    let place = Place::new();
    fs::write(place.0.path().join("sol.sh"), "$YUT < input.txt; echo > output.txt").unwrap();
    run(&mut place.command("--random 0 --input-file input.txt", "sh sol.sh")).says(0, "Pass");
    assert_eq!(entries(place.0.path()), ["sol.sh"]);
}
