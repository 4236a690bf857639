//! Programs that work on their authors' machines, and that a judge may refuse.

use std::fs;

use crate::{check, check_file, entries, folder_with, looks_up, run, source, yut};

const READY: &str = "/* table ready */";

#[test]
fn what_a_judge_would_refuse_is_checked_and_warned_of() {
    let hungry = "if (dice[0] + dice[9] == 10 && dice[4] + dice[5] == 10 && dice[7] == 5 && dice[8] == 5) { volatile char *p = __builtin_malloc(600 << 20); for (int i = 0; i < 600 << 20; i += 4096) p[i] = 1; int usleep(); usleep(50000); } play(0, 0);";
    for (edit, words, warning) in [
        (("scanf(", "scanf_s("), "", "visual-studio"),
        (("printf(\"%d\", answer);", "printf(\"%d\", answer); system(\"PAUSE\");"), "", "pause"),
        ((READY, "puts(\"debug\");"), "", "extra-output"),
        (("play(0, 0);", hungry), "", "memory"),
        (
            (READY, "freopen(\"../../in/1.txt\", \"r\", stdin);"),
            "--input-file ../../in/1.txt",
            "input-file",
        ),
        ((READY, "freopen(\"out.txt\", \"w\", stdout);"), "--output-file out.txt", "output-file"),
    ] {
        let ran = check("c", &[edit], &format!("--json --random 0 {words}"));
        let mut warnings = ran.says(0, r#""verdict":"pass""#).ids("warnings");
        // Getting 600 MB can take seconds.
        warnings.retain(|id| warning != "memory" || id != "slow");
        assert_eq!(warnings, [warning]);
    }
    let text = check("c", &[("scanf(", "scanf_s(")], "--random 0").stdout;
    assert!(text.contains("Right, with warnings") && !text.contains("Pass"), "{text}");
}

#[test]
fn the_hint_about_a_file_comes_only_with_evidence() {
    check("c", &[(READY, "freopen(\"input/17825.txt\", \"r\", stdin);")], "")
        .says(1, "`--input-file input/17825.txt`");
    check("c", &[(READY, "freopen(\"out.txt\", \"w\", stdout);")], "")
        .says(1, "`--output-file out.txt`");
    let guarded = (READY, "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif");
    for edit in [
        ("printf(\"%d\", answer);", "return 1;"),
        ("play(0, 0);", ""),
        ("%d\", answer", "%d.0\", answer"),
    ] {
        assert!(!check("c", &[guarded, edit], "").says(1, "Rolls").stdout.contains("-file"));
    }
    for outside in ["../../../../../input.txt", "/input.txt", "a/../b", "."] {
        check("c", &[], &format!("--input-file {outside}")).says(2, "expected a relative path");
    }
}

#[test]
fn a_file_beside_the_script_is_served_and_the_users_own_is_not_touched() {
    let beside = "open(__import__('pathlib').Path(__file__).resolve().parent / 'input.txt').read()";
    let folder =
        folder_with("sol.py", looks_up(&format!("game = {beside}\nprint(TABLE[game.strip()])")));
    fs::write(folder.path().join("input.txt"), "mine").unwrap();
    let ask = |words: &str| run(yut(words).current_dir(&folder));
    ask("check sol.py").says(1, "`--input-file input.txt`");
    ask("check sol.py --random 0 --input-file input.txt").says(0, "Right, with warnings");
    ask("check --random 0 --input-file input.txt -- pypy3 sol.py").says(0, "Right, with warnings");
    assert_eq!(entries(folder.path()), ["input.txt", "sol.py"]);
    assert_eq!(fs::read_to_string(folder.path().join("input.txt")).unwrap(), "mine");
}

#[test]
fn a_module_beside_the_script_is_found_and_warned_of() {
    let folder = folder_with("sol.py", "import helper");
    fs::write(folder.path().join("helper.py"), looks_up("print(TABLE[input()])")).unwrap();
    let ran = run(yut("check sol.py --json --random 0").current_dir(&folder));
    assert_eq!(ran.says(0, "pass").ids("warnings"), ["local-module"]);
}

#[test]
fn a_source_that_the_usual_standard_refuses_is_told_where_and_why() {
    for (added, why) in [
        ("using namespace std; int next[3]; int f() { return next[0]; }", "rename yours"),
        ("using namespace std; int data[3]; int f() { return data[0]; }", "-std=gnu++14"),
        ("char marks[] = {0, 200};", "narrowing"),
    ] {
        let text = source(
            "c",
            &[("#include <stdio.h>", &format!("#include <iostream>\n#include <stdio.h>\n{added}"))],
        );
        let ran = check_file("a.cpp", text, "--json --random 0");
        assert_eq!(
            ran.says(0, "C++17").says(0, "refuses line 4").says(0, why).ids("warnings"),
            ["standard"]
        );
    }
}

#[test]
fn an_installed_module_is_warned_of() {
    let folder = folder_with("sol.py", looks_up("import installed\nprint(TABLE[input()])"));
    let ask = |command: &mut std::process::Command| {
        run(command.current_dir(&folder).env("PYTHONUSERBASE", folder.path()))
    };
    let site =
        ask(std::process::Command::new("python3").args(["-m", "site", "--user-site"])).stdout;
    fs::create_dir_all(site.trim()).unwrap();
    fs::write(format!("{}/installed.py", site.trim()), "").unwrap();
    assert_eq!(
        ask(&mut yut("check sol.py --json --random 0")).says(0, "pass").ids("warnings"),
        ["local-module"]
    );
}
