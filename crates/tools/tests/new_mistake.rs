//! One test for each step of "Adding a named mistake" in `CONTRIBUTING.md`.
//!
//! The quick tests go through every mistake. The slow ones take only the last in the catalogue, so
//! that the guide's cycle stays short. `diagnosis.rs` and `suite.rs` do the same for all the others.

use dice_yut::pruned;
use dice_yut_mistakes::catalogue::Mistake;
use dice_yut_mistakes::hypothesis::{Hypothesis, Part};
use dice_yut_mistakes::{listing, suite};
use dice_yut_testing::numbers;
use dice_yut_tools::driver::{SLOW, assert_named, check};
use dice_yut_tools::stand_in::{Bug, StandIn};
use dice_yut_tools::suite::{everything, missed};

const NEWEST: Mistake = Mistake::ALL[Mistake::ALL.len() - 1];

/// Each language's folder, and its messages about mistakes.
const MESSAGES: [(&str, &str); 2] = [
    ("en", include_str!("../../engine/i18n/en/mistakes.ftl")),
    ("ko", include_str!("../../engine/i18n/ko/mistakes.ftl")),
];

/// The first line of the message `id`.
fn message<'a>(messages: &'a str, id: &str) -> Option<&'a str> {
    messages.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "))
}

#[test]
fn step_1_each_worded_mistake_has_one_entry_in_the_catalogue() {
    let parts = listing::examples();
    for (folder, messages) in MESSAGES {
        for line in messages.lines() {
            let Some(rest) = line.strip_prefix("mistake-") else { continue };
            let Some((id, _)) = rest.split_once("-title = ") else { continue };
            let entries = parts.iter().filter(|(part, _)| part.id() == id).count();
            assert_eq!(
                entries, 1,
                "Step 1: i18n/{folder}/mistakes.ftl words `{id}`, so exactly one entry in \
                 catalogue.rs must have that id."
            );
        }
    }
}

#[test]
fn step_2_each_edit_changes_the_answer_to_its_example() {
    for mistake in Mistake::ALL {
        let example = mistake.example();
        assert_ne!(
            Hypothesis::from(Part::Named(mistake)).rules().answer(&example),
            i64::from(pruned::solve(&example).score()),
            "Step 2: {mistake:?} gives the right answer to its example. Either its `edit` changes \
             nothing yet, or it needs another example."
        );
    }
}

#[test]
fn step_3_each_mistake_has_its_messages_in_both_languages() {
    for (folder, messages) in MESSAGES {
        for (part, _) in listing::examples() {
            for aspect in ["title", "wrong", "right", "fix"] {
                let id = format!("mistake-{}-{aspect}", part.id());
                let is_worded = message(messages, &id).is_some();
                assert!(is_worded, "Step 3: add `{id}` to i18n/{folder}/mistakes.ftl.");
            }
            let id = format!("mistake-{}-fix", part.id());
            assert_eq!(
                message(messages, &id).is_some_and(|fix| fix.contains("{ $code }")),
                matches!(part, Part::Named(mistake) if mistake.entry().fix_code.is_some()),
                "Step 3: `{id}` in i18n/{folder}/mistakes.ftl must have `{{ $code }}` if its entry \
                 has a `fix_code`, and only then."
            );
        }
    }
}

#[test]
fn step_4_the_stand_in_has_each_mistake_and_gives_the_same_answers() {
    for mistake in Mistake::ALL {
        let stand_in = StandIn::new(&[Bug::Named(mistake)]);
        let rules = Hypothesis::from(Part::Named(mistake)).rules();
        for game in suite::games().take(8).chain([mistake.example()]) {
            let rolls = numbers(&game);
            assert_eq!(
                stand_in.answer(&rolls),
                rules.answer(&game),
                "Step 4: the stand-in (left) and the checker (right) differ on {rolls:?}. Either \
                 the stand-in does not have {mistake:?} yet, or one of the two is wrong."
            );
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn step_4_a_check_of_the_stand_in_names_the_newest_mistake() {
    let bugs = [Bug::Named(NEWEST)];
    assert_named(&check(&bugs, SLOW), &bugs);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn step_5_the_suite_exposes_the_newest_mistake_alone_and_in_pairs() {
    let mut hypotheses = everything();
    hypotheses.retain(|hypothesis| hypothesis.parts.contains(&Part::Named(NEWEST)));
    let missed = missed(hypotheses);
    assert!(
        missed.is_empty(),
        "Step 5: no game of the suite exposes {missed:?}. Run \
         `cargo run --profile ci -p dice-yut-tools --bin regenerate-suite`."
    );
}
