//! The seeded programs are well formed. The command's toolchain tests run a sample of them.

use std::collections::HashSet;

use dice_yut_survey::{SeededBug, state_bugs, typos};

#[track_caller]
fn assert_well_formed(bugs: &[SeededBug]) {
    let mut names = HashSet::new();
    let mut sources = HashSet::new();
    for SeededBug { name, right, wrong } in bugs {
        assert_ne!(wrong, right, "{name}: the code to replace is not in the solution");
        assert_eq!(
            wrong.lines().count(),
            right.lines().count(),
            "{name} moves lines, so a short game's edit cannot be made in the right solution"
        );
        assert!(names.insert(name) && sources.insert(wrong), "{name} is there twice");
    }
}

#[test]
fn each_bug_of_state_is_a_program_of_its_own() {
    let bugs = state_bugs::all();
    assert!(bugs.len() >= 60, "there are only {} bugs of state", bugs.len());
    assert_well_formed(&bugs);
}

#[test]
fn each_solution_has_many_typos() {
    for solution in typos::SOLUTIONS {
        let bugs = solution.typos();
        assert!(bugs.len() >= 50, "{} has only {} typos", solution.file, bugs.len());
        assert_well_formed(&bugs);
    }
}
