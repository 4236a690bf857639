//! `yut mistakes`: the catalogue, with examples and shares worked out by the census.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::output::{self, rolls_json};
use crate::Census;
use crate::mistakes::catalogue::CATALOGUE;
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::slip::KINDS;
use crate::render::text::{BOLD, grouped, hanging, join, spaced};
use crate::solver::census::Game;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Show only this mistake
    id: Option<String>,
}

struct Entry {
    id: &'static str,
    wrong_rule: &'static str,
    right_rule: &'static str,
    fix: &'static str,
    /// For a kind of slip: the one that the example and the count are about.
    slip: Option<String>,
    rolls: Game,
    expected: u16,
    got: u16,
    games: usize,
}

pub(super) fn run(args: &Args, json: bool) -> Result<()> {
    let examples = KINDS.iter().map(|kind| Hypothesis::Slip(kind.example));
    let all: Vec<Hypothesis> = CATALOGUE.iter().map(Hypothesis::Named).chain(examples).collect();
    let wanted = |mistake: &&Hypothesis| args.id.as_ref().is_none_or(|id| mistake.ids() == [id]);
    ensure!(
        all.iter().any(|mistake| wanted(&mistake)),
        "no mistake is named {:?}. The ids are:\n  {}",
        args.id.as_deref().unwrap_or_default(),
        join(all.iter().flat_map(|mistake| mistake.ids()), "\n  ")
    );

    let truth = Census::new();
    let entries = all.iter().filter(wanted).filter_map(|&mistake| Entry::new(mistake, &truth));
    if json {
        output::print_json(
            &json!({ "mistakes": entries.map(|entry| entry.json()).collect::<Value>() }),
        )
    } else {
        output::print(&join(entries.map(|entry| entry.text()), "\n"))
    }
}

impl Entry {
    fn new(mistake: Hypothesis, truth: &Census) -> Option<Self> {
        let census = Census::under(&mistake.rules());
        let (id, wrong_rule, right_rule, fix, slip, rolls) = match mistake {
            Hypothesis::Named(named) => {
                (named.id, named.wrong_rule, named.right_rule, named.fix, None, named.example)
            }
            Hypothesis::Slip(slip) => {
                let (kind, (rolls, ..)) = (slip.kind(), truth.differences(&census).next()?);
                (kind.id, kind.wrong_rule, kind.right_rule, kind.fix, Some(slip.to_string()), rolls)
            }
            Hypothesis::Pair(..) => return None,
        };
        let (expected, got) = (truth.score_of(&rolls), census.score_of(&rolls));
        let games = truth.differing_indices(&census).count();
        Some(Self { id, wrong_rule, right_rule, fix, slip, rolls, expected, got, games })
    }

    #[expect(clippy::cast_precision_loss, reason = "both numbers are far below 2^53")]
    fn share(&self) -> f64 {
        self.games as f64 / Census::GAMES as f64
    }

    fn text(&self) -> String {
        let percent = 100.0 * self.share();
        let decimals = if percent < 0.1 { 4 } else { 1 };
        [
            format!("{BOLD}{}{BOLD:#}\n", self.id),
            rule_lines(self.wrong_rule, self.right_rule, self.fix),
            self.slip.as_ref().map_or(String::new(), |slip| hanging("  Such as: ", slip)),
            format!(
                "  Example: {} gives {}, not {}\n",
                spaced(&self.rolls),
                self.got,
                self.expected
            ),
            format!(
                "  Changes: {} of {} games ({percent:.decimals$}%)\n",
                grouped(self.games),
                grouped(Census::GAMES)
            ),
        ]
        .concat()
    }

    fn json(&self) -> Value {
        json!({
            "id": self.id,
            "wrong_rule": self.wrong_rule,
            "right_rule": self.right_rule,
            "fix": self.fix,
            "slip": self.slip,
            "example": { "rolls": rolls_json(&self.rolls), "expected": self.expected, "got": self.got },
            "games": self.games,
            "share": self.share(),
        })
    }
}

pub(super) fn rule_lines(wrong_rule: &str, right_rule: &str, fix: &str) -> String {
    hanging("  Wrong:   ", wrong_rule)
        + &hanging("  Right:   ", right_rule)
        + &hanging("  Fix:     ", fix)
}
