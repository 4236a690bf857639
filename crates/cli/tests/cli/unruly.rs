//! Programs that misbehave, as shell scripts. `$YUT` is a right solution for them to lean on.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::{Ran, assert_has, entries, press_ctrl_c, run, wait_until, yut};

/// Works for so many seconds of processor time.
fn burn(seconds: u8) -> String {
    format!("sh -c 'ulimit -c 0; ulimit -t {seconds}; while :; do :; done' 2> /dev/null")
}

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
            wait_until(|| has_ended(&pid));
        }
    }
}

/// What `ps` says of a process, such as `T` if it is paused. It is empty if there is no such process.
fn state(pid: &str) -> String {
    run(Command::new("ps").args(["-o", "state=", "-p", pid])).stdout.trim().to_owned()
}

fn has_ended(pid: &str) -> bool {
    let state = state(pid);
    // A process that has ended is listed as `Z` until its parent collects its exit status.
    state.is_empty() || state.starts_with('Z')
}

fn is_paused(pid: &str) -> bool {
    state(pid).starts_with('T')
}

fn send(signal: &str, pid: &str) {
    assert_eq!(run(Command::new("sh").args(["-c", &format!("kill -{signal} {pid}")])).code, 0);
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
    assert!(report["games"] == 2 && place.pids().len() >= 2);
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
fn ctrl_z_pauses_the_whole_tree_and_the_pause_is_no_time_out() {
    use std::os::unix::process::CommandExt;

    // The first run waits for a child, which waits for the file `go`.
    let script = "if mkdir once 2> /dev/null; then \
        (until [ -e go ]; do sleep 0.01; done) & printf '%s\n' $! $$ > pids; wait; fi; \
        echo >> runs; $YUT";
    let place = Place::new();
    let mut command = place.command("--json --random 0 --jobs 1 --time-limit 1", script);
    // As a shell does, give the check a process group of its own.
    let child = command.process_group(0).stdout(Stdio::piped()).spawn().unwrap();
    let checker = child.id().to_string();
    wait_until(|| place.pids().len() == 2);

    send("TSTP", &checker);
    wait_until(|| is_paused(&checker));
    fs::write(place.0.path().join("go"), "").unwrap();
    // A program that does no work is otherwise stopped after twice its time limit.
    std::thread::sleep(std::time::Duration::from_millis(2200));
    let has_run_on =
        place.0.path().join("runs").exists() || place.pids().iter().any(|pid| has_ended(pid));
    send("CONT", &checker);

    let ran = Ran::from(child.wait_with_output().unwrap());
    assert!(!has_run_on, "the program or its child ran on while yut was paused");
    let games = ran.says(0, "pass").json()["games"].clone();
    let runs = fs::read_to_string(place.0.path().join("runs")).unwrap().len();
    assert_eq!(games, runs, "every game must run once");
    assert!(!ran.stderr.contains("again"), "the paused run was retried: {ran:?}");
    place.assert_nothing_is_left();
}

#[test]
fn an_endless_program_and_its_child_end_after_yut_is_killed() {
    let endless = "while :; do :; done";
    let script = format!(
        "ulimit -c 0; ({endless}) & printf '%s\\n' $! $$ > pids; kill -KILL $PPID; {endless}"
    );
    let place = Place::new();
    let status = place.command("--jobs 1 --time-limit 1", &script).status().unwrap();
    assert_eq!((status.code(), place.pids().len()), (None, 2), "the script did not kill yut");
    for pid in place.pids() {
        wait_until(|| has_ended(&pid));
    }
}

#[test]
fn a_child_that_outlives_the_program_is_ended_and_does_not_hold_up_the_check() {
    let place = Place::new();
    run(&mut place.command("--random 0", "sleep 600 & echo $! >> pids; $YUT")).says(0, "Pass");
    assert!(place.pids().len() > 100);
    place.assert_nothing_is_left();
}

/// Only Linux lets us find a child that has left the program's process group.
#[cfg(target_os = "linux")]
#[test]
fn a_child_that_is_still_forking_when_the_program_ends_is_ended() {
    // The program ends at once, while its child leaves the group and starts one program after
    // another. A check with no answer soon gives up, so this one prints a number.
    let child = "env env env sleep 30 & echo $! >> pids";
    let script = format!("setsid sh -c '{child}' & sleep 0.001; echo 190");
    let place = Place::new();
    run(&mut place.command("--random 200 --all", &script)).says(1, "Wrong answer");
    let is_asleep = |pid: &String| {
        let command_line = fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default();
        command_line.ends_with(b"sleep\x0030\0")
    };
    // A process that has been killed may take a moment to go.
    let started = std::time::Instant::now();
    let mut survivors = place.pids();
    assert!(!survivors.is_empty(), "no child got away in time, so nothing was tested");
    while !survivors.is_empty() && started.elapsed().as_secs() < 5 {
        survivors.retain(is_asleep);
    }
    assert_eq!(survivors, [""; 0], "the search for children missed some during a fork or an exec");
}

#[test]
fn memory_is_measured_whatever_the_program_is_called() {
    // Linux keeps the first 15 bytes of a name. Here they end in the middle of a letter.
    let place = Place::new();
    let script = "read game; if [ \"$game\" = '5 5 5 5 5 5 5 5 5 5' ]; then \
        ln -sf \"$(command -v dd)\" a주사위윷놀이; \
        ./a주사위윷놀이 if=/dev/zero bs=540000k count=1 | (head -c 1 > /dev/null; sleep 0.3); \
        fi; echo $game | $YUT";
    let warnings = run(&mut place.command("--json --random 0", script)).ids("warnings");
    assert!(warnings.contains(&"memory".to_owned()), "527 MB went unmeasured: {warnings:?}");
}

#[test]
fn files_count_towards_their_limit_anywhere_in_the_job_s_folder() {
    for file in ["log", "logs/today/log", "../log", "$TMPDIR/log"] {
        // The file is one long hole, which takes no time to write.
        let script = format!("mkdir -p logs/today; dd of={file} bs=1024k seek=257 count=0; $YUT");
        check("--random 0 --input-file input.txt", &script).says(1, "more than 256 MiB");
    }
}

#[test]
fn a_job_finds_nothing_that_an_earlier_job_left() {
    let script = "mkdir logs ../logs $TMPDIR/logs && $YUT";
    check("--json --random 0 --input-file input.txt", script).says(0, r#""verdict":"pass""#);
}

#[test]
fn a_read_only_folder_is_removed_with_the_scratch_folder() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    let place = Place::new();
    for folder in [&place.0, &place.1] {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
    }
    // Root can remove anything, so root runs the check as another user. That user may not be able
    // to reach the build folder, and so gets a copy of `yut`.
    let copy = place.0.path().join("yut");
    assert_eq!(run(Command::new("cp").arg(env!("CARGO_BIN_EXE_yut")).arg(&copy)).code, 0);
    let script = "mkdir -m 555 mine; ln -s $PWD/mine $TMPDIR/link; cd $TMPDIR; \
        mkdir -p a/b; touch a/b/file; chmod 000 a/b; chmod 555 a .";
    let mut command = Command::new(copy);
    command.args(["check", "--", "sh", "-c", &format!("{script}; echo no score")]);
    command.current_dir(&place.0).env("TMPDIR", place.1.path()).env("LC_ALL", "C");
    let is_root = fs::metadata(&place.0).unwrap().uid() == 0;
    if is_root {
        command.uid(NOBODY).gid(NOBODY);
    }
    run(&mut command).says(1, "No answer");
    place.assert_nothing_is_left();
    let mine = fs::metadata(place.0.path().join("mine")).unwrap();
    assert_eq!(mine.mode() & 0o777, 0o555, "a link was followed out of the scratch folder");
}

#[test]
fn output_is_limited_to_one_mib_and_stderr_is_cut() {
    check("--json --random 0", "yes").says(1, "\"verdict\":\"output-limit\"");
    check("--random 0", "head -c 1048577 /dev/zero").says(1, "Output limit");
    check("--random 0", "head -c 1048576 /dev/zero").says(1, "No answer");
    let ran = check("--random 0", "yes noise | head -c 9000000 >&2; echo the end >&2; exit 3");
    assert!(ran.says(1, "exit status: 3").says(1, "| noise | the end").stdout.len() < 1000);
}

#[test]
fn a_crash_shows_its_signal_and_escapes_control_characters() {
    let ran = check("--random 0", r"printf '\033[2J\377 boom\007' >&2; kill -SEGV $$");
    ran.says(1, "SIGSEGV")
        .says(1, "Rolls: 1 2 3 4 1 2 3 4 1 2")
        .says(1, r"\u{1b}[2J")
        .says(1, r"boom\u{7}");
    check("--random 0", r"printf 'a\033b'").says(1, r"ends in `a\u{1b}b`");
    check("--json --random 0", "true").says(1, "\"verdict\":\"no-answer\"");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn the_first_stop_in_suite_order_wins_and_an_earlier_wrong_answer_is_kept() {
    let script = "read game; case $game in '1 1 1 1 1 1 1 1 1 1') echo 7;; '5 1 2 3 '*) sleep 0.5; exit 9;; '5 5 '*) ;; *) echo $game | $YUT;; esac";
    let report = check("--json --jobs 6 --random 0", script).json();
    assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("crash"), &json!([])));
    assert_eq!(report["counterexample"], json!({ "rolls": ([1; 10]), "expected": 133, "got": 7 }));
    assert_eq!(report["stopped"]["rolls"], json!([5, 1, 2, 3, 4, 5, 5, 3, 2, 4]));
    check("--jobs 6 --random 0", script)
        .says(1, "Crash on game 3")
        .says(1, "Right answer: 133 Your answer: 7");
}

#[test]
fn the_answer_is_the_last_token_and_chatter_is_wrong_output() {
    check("--random 0", r"printf '\377\376 debug 1\r\n%s\r\n' $($YUT)")
        .says(1, "Wrong output: your numbers are right")
        .says(1, "prints more than its answer");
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
        assert_has(
            &report,
            &json!({ "verdict": "pass", "games": games.len() / 20, "counterexample": null, "diagnosis": [], "evidence": null, "stopped": null }),
        );
        games
    };
    let first = games(1);
    assert!(first == games(1) && first != games(2));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn a_slow_game_earns_a_warning_and_one_answer_to_everything_a_hint() {
    let ran = check(
        "--random 0",
        &format!("read game; [ \"$game\" = '1 1 1 1 1 1 1 1 1 1' ] && {}; echo 190", burn(3)),
    );
    ran.says(1, "the judge allows 2 s in C")
        .says(1, "the same answer, 190, to every")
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
    run(&mut place.command("--random 0 --input-file input.txt", "sh sol.sh"))
        .says(0, "Right, with warnings");
    assert_eq!(entries(place.0.path()), ["sol.sh"]);
}

#[test]
fn a_time_out_or_a_silence_that_does_not_repeat_is_no_verdict() {
    for (hiccup, said) in [("sleep 600", "Pass"), ("exit 0", "printed nothing for 5 5 5 5 5")] {
        let script = format!(
            "read game; [ \"$game\" = '5 5 5 5 5 5 5 5 5 5' ] && mkdir once && {hiccup}; echo $game | $YUT"
        );
        check("--random 0 --time-limit 2", &script).says(0, said);
    }
}

#[test]
fn time_spent_suspended_does_not_count() {
    // The script stops `yut` and itself for longer than the limit, on every try of one game.
    let pause = "(sleep 1.5; kill -CONT $PPID $$) & kill -STOP $PPID $$; sleep 0.1";
    let script = format!(
        "read game; if [ \"$game\" = '5 5 5 5 5 5 5 5 5 5' ]; then {pause}; fi; echo $game | $YUT"
    );
    check("--random 0 --time-limit 1", &script).says(0, "Pass");
}

#[test]
fn a_right_number_in_the_wrong_form_is_called_right_and_gets_no_hint_about_files() {
    for script in [
        "echo $($YUT).0",
        "echo $($YUT)점",
        "printf 'score:%s' $($YUT)",
        "$YUT; exit 1",
        "$YUT; echo 7",
    ] {
        assert_eq!(check("--json --random 0", script).ids("clues"), ["right-number"], "{script}");
    }
    assert_eq!(check("--json --random 0", "true").ids("clues"), [""; 0]);
    assert_eq!(check("--json --random 0", "cat input.txt").ids("clues"), ["reads-a-file"]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn a_slow_program_stops_early_unless_all_is_asked_for() {
    let script =
        format!("read game; case $game in '1 1 1 1 1 1 1 1 1 1') {};; esac; echo 190", burn(4));
    let games = |words: &str| check(words, &script).json()["games"].as_u64().unwrap();
    assert!(games("--json --jobs 8 --random 300") < 30 && games("--json --random 300 --all") > 300);
}

#[test]
fn time_is_processor_time_so_a_wait_is_not_slow_and_a_child_s_work_is() {
    let on_one_game = |it: &str| {
        format!("read game; [ \"$game\" = '5 5 5 5 5 5 5 5 5 5' ] && {it}; echo $game | $YUT")
    };
    let ran = check("--json --random 0 --time-limit 2", &on_one_game("sleep 2.5"));
    assert_eq!(ran.says(0, "pass").ids("warnings"), [""; 0]);
    check("--json --random 0 --time-limit 1", &on_one_game(&burn(2))).says(1, "time-limit");
}

#[test]
fn a_program_that_never_answers_is_told_of_no_pass() {
    let ran = check("--jobs 1", "read game; sleep 0.2; exit 1");
    assert!(!ran.says(1, "Crash").stderr.contains("pass"), "{ran:?}");
}

#[test]
fn a_full_scratch_folder_is_our_failure() {
    // No file may grow, as on a full disk.
    for limit in [0, 100] {
        let line = format!("ulimit -f {limit}; exec \"$0\" check -- true");
        let mut command = Command::new("sh");
        run(command.args(["-c", &line, env!("CARGO_BIN_EXE_yut")]).env("LC_ALL", "C"))
            .says(2, "scratch folder");
    }
}

#[test]
fn a_hang_up_ends_a_check_unless_it_runs_under_nohup() {
    let script = "mkdir once 2> /dev/null && kill -HUP $PPID; $0";
    for (launcher, code) in [("nohup", 0), ("env", 129)] {
        let (folder, yut) = (tempfile::tempdir().unwrap(), env!("CARGO_BIN_EXE_yut"));
        let words = [yut, "check", "--random", "0", "--", "sh", "-c", script, yut];
        let ran = run(Command::new(launcher).args(words).current_dir(&folder));
        assert!(ran.code == code || (launcher == "env" && !cfg!(target_os = "linux")), "{ran:?}");
    }
}

#[test]
fn a_picture_does_not_replace_a_source_through_a_link() {
    let place = Place::new();
    let source = place.0.path().join("sol.py");
    fs::write(&source, "mine").unwrap();
    std::os::unix::fs::symlink("sol.py", place.0.path().join("link.svg")).unwrap();
    run(&mut place.command("--svg link.svg", "echo 1")).says(2, "will not be replaced");
    assert_eq!(fs::read_to_string(source).unwrap(), "mine");
}

#[test]
fn what_a_judge_would_refuse_of_right_answers_is_warned_of() {
    for script in ["echo +00$($YUT)", "echo 0$($YUT)"] {
        let ran = check("--json --random 0", script);
        assert_eq!(ran.says(1, "wrong-output").ids("warnings"), ["number-format"], "{script}");
    }
    let now_and_then = "echo >> runs; [ $(($(wc -l < runs) % 20)) = 0 ] || $YUT";
    let ran = check("--json --random 0", now_and_then);
    assert_eq!(ran.says(0, "pass").ids("warnings"), ["unsteady"]);
}

#[test]
fn the_kernel_s_signal_for_too_much_time_is_a_time_out_and_no_crash() {
    check("--json --random 0", "ulimit -c 0; kill -XCPU $$").says(1, r#""verdict":"time-limit""#);
}

#[test]
fn a_program_that_answers_and_never_ends_costs_only_one_time_limit() {
    let place = Place::new();
    // Only a run that is left alone for a while reaches the `echo`.
    let script = "$YUT; sleep 1.5; echo >> waits; sleep 600";
    let ran = run(&mut place.command("--json --random 0 --jobs 1 --time-limit 1", script));
    assert!(ran.says(1, "time-limit").json()["games"].as_u64().unwrap() > 10, "{ran:?}");
    let waits = fs::read_to_string(place.0.path().join("waits")).unwrap_or_default().len();
    assert!(waits <= 3, "{waits} runs went on after their answers");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn answers_that_say_nothing_of_the_rules_get_no_clue_about_rules() {
    let counts = "set -- $(cat); shift; echo \"#1 $(echo $* 1 | cut -c-19 | $YUT)\"";
    for (script, clue) in [
        ("echo >> runs; echo $(($($YUT) + $(wc -l < runs) % 3))", "unsteady"),
        ("echo >> runs; echo $(($($YUT) + ($(wc -l < runs) % 50 == 0)))", "unsteady"),
        (counts, "reads-a-count"),
        // Its answers are also those of a program that leaves its first roll unused.
        ("set -- $(cat); shift; echo $* | $YUT solve --turns any", "reads-a-count"),
    ] {
        let ran = check("--json --random 0 --jobs 1", script);
        assert_eq!(ran.says(1, r#""diagnosis":[]"#).ids("clues"), [clue], "{script}");
    }
}

#[test]
fn a_folder_check_lists_all_that_it_leaves_out() {
    let folder = tempfile::tempdir().unwrap();
    let script = "mkdir a empty; touch a/b.c a/c.swift; ln -s a link; mkfifo f.c";
    run(Command::new("sh").args(["-c", script]).current_dir(&folder));
    let ask = |words: &str| run(yut(words).current_dir(&folder).env("PATH", ""));
    // With no compiler, as for one file.
    let ran = ask("check . empty");
    for text in [
        "./a/b.c: cannot find gcc",
        "./f.c: it is not an ordinary file",
        "./a/c.swift: not a kind of source",
        "./link: a link to a folder",
        "- empty: it is empty",
    ] {
        assert!(!ran.says(2, text).stdout.contains("0 of"));
    }
    assert_eq!(ask("check --json .").json()["not_checked"].as_array().unwrap().len(), 3);
    ask("check f.c").says(2, "not an ordinary file");
}
