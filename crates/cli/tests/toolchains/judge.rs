//! Programs that the judge accepts, and that must pass.

use std::fs;

use crate::{ROOT, Ran, check, check_file, folder_with, looks_up, run, source, yut};

#[track_caller]
fn passes_cleanly(ran: &Ran) {
    assert_eq!(ran.says(0, r#""verdict":"pass""#).ids("warnings"), [""; 0]);
}

const QUICK: &str = "--json --random 0";

/// Puts a shell script in `folder`, to stand in for the tool called `name`.
#[cfg(unix)]
fn add_tool(folder: &tempfile::TempDir, name: &str, script: &str) {
    use std::os::unix::fs::PermissionsExt;

    let path = folder.path().join(name);
    fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_large_local_array_and_a_deep_recursion_have_room() {
    let array = (
        "/* table ready */",
        "volatile char big[20 << 20]; for (int i = 20 << 20; i--;) big[i] = 1, i &= ~4095;",
    );
    passes_cleanly(&check("c", &[array], QUICK));
    let deep =
        "static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }\n static int search(";
    let judge = "if (System.getProperty(\"ONLINE_JUDGE\") == null) System.setIn(new java.io.FileInputStream(\"input.txt\"));";
    let edits = [
        ("package boj.gold;", ""),
        ("Yut17825", "Main"),
        ("static int search(", deep),
        ("Node ring =", &format!("{judge} Node ring =")),
        (
            "System.out.println(",
            "if (java.util.Arrays.stream(dice).sum() == 50) deep(1500000); System.out.println(",
        ),
    ];
    passes_cleanly(&check("java", &edits, QUICK));
}

#[test]
fn a_newer_standard_that_the_judge_offers_builds() {
    passes_cleanly(&check(
        "cpp",
        &[(
            "for (int &die : dice) std::cin >> die;",
            "std::ranges::for_each(dice, [](int &die) { std::cin >> die; });",
        )],
        QUICK,
    ));
}

/// Apple's compiler is clang with libc++. The Store's `python3` runs nothing.
#[cfg(unix)]
#[test]
fn a_compiler_with_no_bits_header_and_a_python_that_is_a_stub_are_no_fault_of_the_program() {
    let folder = folder_with(
        "a.cpp",
        source("cpp", &[("#include <algorithm>", "#include <bits/stdc++.h>")]),
    );
    fs::write(folder.path().join("a.py"), source("py", &[])).unwrap();
    for (name, script) in [
        ("g++", "exec clang++ -stdlib=libc++ \"$@\""),
        ("pypy3", "exit 49"),
        ("python3", "exit 49"),
    ] {
        add_tool(&folder, name, script);
    }
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    passes_cleanly(&run(yut("check a.cpp --json --random 0")
        .current_dir(&folder)
        .env("PATH", &path)));
    run(yut("check a.py").current_dir(&folder).env("PATH", folder.path()))
        .says(2, "Install Python 3");
}

#[test]
fn pypy_comes_first_and_cpython_takes_what_it_cannot_run() {
    let needs_cpython = (
        "from functools",
        "import sys; assert sys.implementation.name == 'cpython'\nfrom functools",
    );
    let sizes_its_input =
        ("input()", "__import__('os').read(0, __import__('os').fstat(0).st_size).decode()");
    // Named like a module that it imports, which the judge's copy is not.
    let ran = check_file("functools.py", source("py", &[needs_cpython, sizes_its_input]), QUICK);
    passes_cleanly(&ran);
    ran.says(0, "with pypy3. Running your program with python3.");
    assert_eq!(ran.json()["tool"], "python3");
}

#[test]
fn python_is_held_to_its_own_time_limit() {
    let slow = "game = input()\nif set(game) == set('5 '): \n while __import__('time').process_time() < 2.6: pass\nprint(TABLE[game])";
    passes_cleanly(&check_file("a.py", looks_up(slow), QUICK));
}

#[test]
fn node_reads_stdin_by_any_of_its_names_and_prints_no_colour() {
    let script = "const fs = require('fs');
        const names = [0, '/dev/stdin', '/dev/stdin', 'dev/stdin', './dev/stdin', '../../dev/stdin'];
        const games = new Set(names.map((name) => fs.readFileSync(name, 'utf8').trim()));
        if (games.size === 1 && fs.existsSync('dev/stdin')) console.log(TABLE[[...games][0]]);";
    let folder = folder_with("a.js", looks_up(script));
    let mut command = yut("check a.js --json --random 0");
    passes_cleanly(&run(command.current_dir(&folder).env("FORCE_COLOR", "1")));
}

#[test]
fn java_has_korean_names_in_any_locale() {
    let folder = folder_with("윷놀이.java", source("java", &[("Yut17825", "윷놀이")]));
    let scratch = folder.path().join("임시");
    fs::create_dir(&scratch).unwrap();
    let mut command = yut("check 윷놀이.java --json --random 0");
    let ran = run(command.current_dir(&folder).env("LC_ALL", "C").env("TMPDIR", scratch));
    assert_eq!(ran.says(0, "`boj.gold.윷놀이`").ids("warnings"), ["class-name"]);
}

#[test]
fn options_in_the_environment_do_not_reach_a_runtime() {
    // Both programs end at once, with a status that shows that they were started.
    let java = "class Main { public static void main(String[] a) { System.exit(7); } }";
    for (name, text) in [("Main.java", java), ("a.js", "process.exit(7)")] {
        let folder = folder_with(name, text);
        let mut command = yut(&format!("check {name}"));
        command.current_dir(&folder).env("NODE_OPTIONS", "--require=missing");
        for variable in ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"] {
            command.env(variable, "-XX:+UseG1GC");
        }
        run(&mut command).says(1, "exit status: 7");
    }
}

#[cfg(unix)]
#[test]
fn a_runtime_that_cannot_start_is_not_the_program_s_crash() {
    let folder = folder_with("Main.java", source("java", &[]));
    let (java, javac) = (which::which("java").unwrap(), which::which("javac").unwrap());
    add_tool(&folder, "javac", &format!("exec {} \"$@\"", javac.display()));
    add_tool(&folder, "java", &format!("exec {} -XX:+UseG1GC \"$@\"", java.display()));
    run(yut("check Main.java").current_dir(&folder).env("PATH", folder.path()))
        .says(2, "java does not start")
        .says(2, "garbage collectors");
}

#[cfg(unix)]
#[test]
fn a_launcher_of_python_is_not_run_for_every_game() {
    let folder = folder_with("a.py", "exit(7)");
    let (log, python) = (folder.path().join("launches"), which::which("pypy3").unwrap());
    let script = format!("echo >> {}; exec {} \"$@\"", log.display(), python.display());
    add_tool(&folder, "python3", &script);
    run(yut("check a.py").current_dir(&folder).env("PATH", folder.path())).says(1, "status: 7");
    assert_eq!(fs::read_to_string(log).unwrap().lines().count(), 1);
}

#[test]
fn a_comment_is_not_code_and_python_has_its_own_memory_limit_and_encoding() {
    passes_cleanly(&check("c", &[("table ready", "system(\"pause\"); scanf_s")], QUICK));
    let hungry =
        "if dice == [5] * 10: big = b'x' * (650 << 20); __import__('time').sleep(0.1)\nprint(best";
    let text = source("py", &[("print(best", hungry)]) + "exit(0)";
    let saved =
        [b"# coding: cp949\nassert len('\xC1\xA4\xB4\xE4') == 2\n", text.as_bytes()].concat();
    passes_cleanly(&check_file("a.py", saved, QUICK));
}

#[test]
fn a_pause_that_the_judge_s_build_leaves_out_gets_no_warning() {
    let printing = "printf(\"%d\", answer);";
    let then = |lines: &str| format!("{printing}\n{lines}\n");
    for left_out in
        ["#ifndef ONLINE_JUDGE\nsystem(\"pause\");\n#endif", "#define WAIT system(\"pause\")"]
    {
        passes_cleanly(&check("c", &[(printing, &then(left_out))], QUICK));
    }
    let kept = then("#ifndef LOCAL\nsystem(\"pause\");\n#endif");
    assert_eq!(check("c", &[(printing, &kept)], QUICK).ids("warnings"), ["pause"]);
}

#[test]
fn a_capital_c_means_c_plus_plus() {
    passes_cleanly(&check_file("a.C", source("cpp", &[]), QUICK));
}

#[test]
fn our_own_example_for_the_judge_passes() {
    let example = format!("{ROOT}/examples/submit.rs");
    passes_cleanly(&run(yut("check").arg(example).args(QUICK.split(' '))));
}
