use dice_yut_testing::game;
use std::fs;

use dice_yut_engine::mistakes::listing::examples;
use serde_json::json;

use crate::{entries, pipe, run, yut};

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes a census")]
fn the_catalogue_lists_every_kind_with_an_example_that_it_changes() {
    let listed = &run(&mut yut("mistakes --json")).json()["mistakes"];
    let ids: Vec<_> = listed.as_array().unwrap().iter().map(|entry| &entry["id"]).collect();
    let expected: Vec<&str> = examples().iter().map(|(part, _)| part.id()).collect();
    assert_eq!(ids, expected, "A kind that is not listed probably has no example that it changes.");
    for entry in listed.as_array().unwrap() {
        assert!(
            entry["example"]["got"] != entry["example"]["expected"]
                && entry["games"].as_u64() > Some(0),
            "{entry}"
        );
    }
    run(&mut yut("mistakes split-40")).says(0, "^ illegal: piece").says(0, "on outer-40");
    assert_eq!(listed[0]["games"], 127);
    assert_eq!(
        listed[0]["example"],
        json!({ "rolls": [5, 5, 5, 5, 5, 5, 5, 1, 4, 5], "expected": 146, "got": 163 })
    );
    run(&mut yut("mistakes wrong-landing")).says(0, "a 5 from inner-22 lands on start");
    run(&mut yut("mistakes split-41")).says(2, "split-40");
}

#[test]
fn cases_are_exported_in_pairs_and_replace_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let export = |words| run(yut(words).current_dir(&folder));
    export("cases --out a/b").says(0, "Wrote");
    let out = folder.path().join("a/b");
    let names = entries(&out);
    let listed = run(&mut yut("cases")).stdout;
    assert_eq!(names.len(), 2 * listed.lines().count());
    let mut answers = String::new();
    for pair in names.chunks(2) {
        assert_eq!(pair[0].strip_suffix(".in").unwrap(), pair[1].strip_suffix(".out").unwrap());
        let [rolls, answer] =
            [0, 1].map(|index| fs::read_to_string(out.join(&pair[index])).unwrap());
        assert_eq!(
            answer,
            format!(
                "{}\n",
                dice_yut::memo::solve(&game(rolls.strip_suffix('\n').unwrap())).score()
            )
        );
        answers += &answer;
    }
    assert_eq!(pipe("solve", listed).stdout, answers);

    export("cases --out a/b").says(0, "Wrote");
    fs::write(out.join("001-sample-1.out"), "mine").unwrap();
    export("cases --out a/b").says(2, "--force");
    assert_eq!(fs::read_to_string(out.join("001-sample-1.out")).unwrap(), "mine");
    export("cases --out a/b --force").says(0, "Wrote");
    assert_eq!(fs::read_to_string(out.join("001-sample-1.out")).unwrap(), "190\n");
}
