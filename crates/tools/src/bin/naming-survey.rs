//! Prints the table of `docs/diagnosis.md` that says how often a check names the cause. Each program
//! that is not named rightly is listed on stderr.
//!
//! ```text
//! cargo run --profile ci -p dice-yut-tools --bin naming-survey
//! ```

use dice_yut_tools::driver::{QUICK, SLOW};
use dice_yut_tools::mixes::{Tally, survey};

const SEED: u64 = 1;

fn main() {
    println!(
        "| Bugs at once | Programs | Rightly | Partly | Equivalently | Wrongly | Not at all | Missed |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (row, bugs_at_once, programs, seconds) in [
        ("One", 1, 20, QUICK),
        ("One, in a slow program", 1, 10, SLOW),
        ("Two", 2, 10, QUICK),
        ("Two, in a slow program", 2, 5, SLOW),
        ("Three", 3, 5, QUICK),
    ] {
        let Tally { rightly, partly, equivalently, wrongly, not_at_all, missed } =
            survey(bugs_at_once, programs, seconds, SEED);
        println!(
            "| {row} | {programs} | {rightly} | {partly} | {equivalently} | {wrongly} | \
             {not_at_all} | {missed} |"
        );
    }
}
