//! Programs that work on their authors' machines, and that a judge may refuse.

use std::fs;

use crate::{Ran, check, check_file, entries, folder_with, kind, looks_up, run, source, yut};

const READY: &str = "/* table ready */";
const QUICK: &str = "--json --random 0";

/// Checks that the only warning is `standard`, and that it has each of `words` in it.
#[track_caller]
fn assert_too_new(ran: &Ran, code: i32, words: &[&str]) {
    assert_eq!(ran.ids("warnings"), ["standard"], "the judge's version would refuse it: {ran:?}");
    for word in words {
        ran.says(code, word);
    }
}

#[test]
fn what_a_judge_would_refuse_is_checked_and_warned_of() {
    let hungry = "if (dice[0] + dice[9] == 10 && dice[4] + dice[5] == 10 && dice[7] == 5 && dice[8] == 5) { volatile char *p = __builtin_malloc(600 << 20); for (int i = 0; i < 600 << 20; i += 4096) p[i] = 1; int usleep(); usleep(50000); } play(0, 0);";
    for (edit, words, warning) in [
        (("scanf(", "scanf_s("), "", "visual-studio"),
        (("printf(\"%d\", answer);", "printf(\"%d\", answer); system(\"PAUSE\");"), "", "pause"),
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
    let chatters = check("c", &[(READY, "puts(\"debug\");")], QUICK);
    assert_eq!(chatters.says(1, r#""verdict":"wrong-output""#).ids("warnings"), ["extra-output"]);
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
        assert!(
            !check("c", &[guarded, edit], "")
                .says(1, "1 2 3 4 1 2 3 4 1 2")
                .stdout
                .contains("-file")
        );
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

#[test]
fn a_header_beside_the_source_is_found_and_warned_of() {
    let folder = folder_with("a.cpp", kind("own-header.cpp"));
    let ask = || run(yut("check a.cpp").args(QUICK.split(' ')).current_dir(&folder));
    ask().says(2, "own-header.h: No such file");
    fs::write(folder.path().join("own-header.h"), kind("own-header.h")).unwrap();
    assert_eq!(ask().says(0, r#""verdict":"pass""#).ids("warnings"), ["local-module"]);
}

#[test]
fn a_header_that_we_supply_does_not_hide_the_real_errors() {
    let ran = check_file("a.cpp", kind("hidden-error.cpp"), "");
    let errors = ran.says(2, "does not compile").stderr.matches("error: too few arguments").count();
    assert!(errors == 2 && !ran.stderr.contains("pch.h"), "{ran:?}");
}

#[test]
fn a_name_in_the_source_that_no_input_file_can_have_does_not_end_the_check() {
    let too_long = format!("int main() {{ fopen(\"{}\", \"r\"); return 1; }}", "x".repeat(300));
    for text in [kind("makes-a-folder.c"), format!("#include <stdio.h>\n{too_long}")] {
        check_file("a.c", text, QUICK).says(1, r#""verdict":"crash""#);
    }
}

#[test]
fn javascript_that_needs_a_newer_node_is_warned_of() {
    let imports = check_file("a.js", kind("imports.js"), QUICK);
    assert_too_new(&imports, 0, &["Node 16", "line 1", "Cannot use import statement"]);
    let clones = check_file("a.js", kind("newer-node.js"), QUICK);
    assert_too_new(&clones, 0, &["line 6", "structuredClone is not defined"]);

    // These two have a bug as well, and it is that crash which must be shown.
    for newer in ["[2, 1].toSorted()", "require('readline/promises')"] {
        let ran = check_file("a.js", format!("{newer};\nthrow Error('mine');"), QUICK);
        assert_too_new(&ran, 1, &["refuses line 1", "Error: mine"]);
    }
    let typo = check_file("a.js", "[2, 1].srot();", QUICK);
    assert_eq!(typo.says(1, "srot").ids("warnings"), [""; 0], "a typo was blamed on the version");
}

#[test]
fn a_main_that_only_a_newer_java_starts_is_warned_of() {
    // The verdict depends on the Java that is installed, but the warning does not.
    let text = "public class Main {\n static void main() { System.exit(1); } }";
    let words = ["Java 15", "refuses line 2", "public static void main(String[] args)"];
    assert_too_new(&check_file("Main.java", text, QUICK), 1, &words);
}

#[test]
fn a_module_that_python_3_13_has_dropped_is_warned_of() {
    // Debian's PyPy, which is tried first, still has these modules.
    let stray = check_file("a.py", looks_up("from cgi import test\nprint(TABLE[input()])"), QUICK);
    assert_too_new(&stray, 0, &["Python 3.13", "refuses line 1", "No module named 'cgi'"]);

    // The older `email` imports `uu`, which was dropped too. That is not the script's doing.
    for harmless in ["import email.message", "try: import cgi\nexcept ImportError: pass"] {
        let ran = check_file("a.py", format!("{harmless}\nexit(3)"), QUICK);
        assert_eq!(ran.says(1, "exit status: 3").ids("warnings"), [""; 0], "{harmless}");
    }
}

#[cfg(unix)]
#[test]
fn python_that_needs_3_14_is_warned_of() {
    let python = which::which("python3.14").expect("this test needs python3.14 on the path");
    let check_script = |script: &str| {
        let folder = folder_with("a.py", script);
        std::os::unix::fs::symlink(&python, folder.path().join("python3")).unwrap();
        run(yut("check a.py")
            .args(QUICK.split(' '))
            .current_dir(&folder)
            .env("PATH", folder.path()))
    };
    let ran = check_script(&looks_up("def f(dice: List[int]): pass\nprint(TABLE[input()])"));
    assert_too_new(&ran, 0, &["Python 3.13", "refuses line 1", "name 'List' is not defined"]);

    // The other scripts fail at once, which makes their checks short.
    for newer in [
        "class Node:\n next: Node = None",
        "print = None\nasync def f(x: Unknown): pass",
        "try: pass\nexcept KeyError, OSError: pass",
    ] {
        assert_too_new(&check_script(&format!("{newer}\nexit(3)")), 1, &["refuses line 2"]);
    }
    for older in [
        "from __future__ import annotations\ndef f(dice: List[int]): pass",
        "Cell: Cell = int",
        "async def f():\n local: Unknown = 1\ntry: f().send(None)\nexcept StopIteration: pass",
        "def f[T](x: T):\n local: Unknown = x\nf(1)",
    ] {
        let ran = check_script(&format!("{older}\nexit(3)"));
        assert_eq!(ran.says(1, "exit status: 3").ids("warnings"), [""; 0], "{older}");
    }
}
