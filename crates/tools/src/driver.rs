//! Drives a check of a Rust function.

use dice_yut::Roll;
use dice_yut_engine::check::protocol::{Ending, Outcome, Reply, Request};
use dice_yut_engine::check::{Check, CheckStep, News, Options, Pace};
use dice_yut_engine::report::check::CheckReport;
use dice_yut_engine::report::{Lang, join};
use serde_json::Value;

use crate::stand_in::{Bug, StandIn};

/// The seconds that a quick program takes for one game.
pub const QUICK: f64 = 0.0;
/// The seconds that a slow program takes for one game. A check of it stops as soon as it can.
pub const SLOW: f64 = 4.0;

/// The JSON of a check of the stand-in with these bugs. Each game counts as `seconds`.
pub fn check(bugs: &[Bug], seconds: f64) -> Value {
    let program = StandIn::new(bugs);
    check_function(&|game| Some(program.answer(&game.map(Roll::get))), seconds, Pace::Usual)
}

/// Panics unless the report's likeliest diagnosis has these bugs and no others.
#[track_caller]
pub fn assert_named(report: &Value, bugs: &[Bug]) {
    let Some(parts) = report["diagnosis"][0]["parts"].as_array() else {
        panic!("A check of the stand-in with {bugs:?} gives no diagnosis: {report}");
    };
    let is_named = |bug: &Bug| parts.iter().any(|part| bug.is(part));
    assert!(
        parts.len() == bugs.len() && bugs.iter().all(is_named),
        "A check of the stand-in with {bugs:?} names something else: {}",
        report["diagnosis"]
    );
}

/// The JSON of a check with 40 random games, and in `suspected_at`, the game after which its last
/// suspect was told. `None` stands for a crash, and each game counts as `seconds`.
pub fn check_function(
    program: &dyn Fn(&[Roll; 10]) -> Option<i64>,
    seconds: f64,
    pace: Pace,
) -> Value {
    let options = Options { random_games: Some(40), ..Options::new(None, pace) };
    let (mut check, mut reply, mut played, mut suspected_at) = (Check::new(options), None, 0, None);
    loop {
        let (input, news) = match check.step(reply) {
            CheckStep::Ask(Request::Run { job, .. }, news) => (job.input, news),
            CheckStep::Ask(Request::Build { .. }, news) => (String::new(), news),
            CheckStep::Done(findings) => {
                let mut report =
                    serde_json::to_value(CheckReport::new(&findings, Lang::En)).unwrap();
                report["suspected_at"] = suspected_at.into();
                return report;
            }
        };
        if news.iter().any(|item| matches!(item, News::Suspect(Some(_)))) {
            suspected_at = Some(played);
        }
        played += 1;
        let rolls: Vec<Roll> = input
            .split_whitespace()
            .filter_map(|word| Roll::new(word.parse().ok()?).ok())
            .collect();
        let answer = rolls.first_chunk().and_then(program);
        let crash = Ending::Crashed { status: String::new(), cause: None };
        let ending = answer.map_or(crash, |_| Ending::Exited);
        let outcome = Outcome { ending, stdout: join(answer, ""), seconds, ..Outcome::default() };
        reply = Some(Reply::Ran { outcome });
    }
}
