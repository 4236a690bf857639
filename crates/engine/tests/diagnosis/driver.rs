//! Drives a check of a Rust function.

use dice_yut::Roll;
use dice_yut_engine::check::protocol::{Ending, Outcome, Reply, Request};
use dice_yut_engine::check::{Check, Options, Pace, Step};
use dice_yut_engine::report::check::CheckReport;
use dice_yut_engine::report::{Lang, join};

/// The JSON of a check with 40 random games.
/// `None` stands for a crash, and each game counts as `seconds`.
pub(crate) fn check_function(
    program: &dyn Fn(&[Roll; 10]) -> Option<i64>,
    seconds: f64,
) -> serde_json::Value {
    let options = Options { random_games: Some(40), ..Options::new(None, Pace::Usual) };
    let (mut check, mut reply) = (Check::new(options), None);
    loop {
        let input = match check.step(reply) {
            Step::Ask(Request::Run { job, .. }, _) => job.input,
            Step::Ask(Request::Build { .. }, _) => String::new(),
            Step::Done(findings) => {
                return serde_json::to_value(CheckReport::new(&findings, Lang::En)).unwrap();
            }
        };
        let rolls: Vec<Roll> =
            input.split_whitespace().filter_map(|it| Roll::new(it.parse().ok()?).ok()).collect();
        let answer = rolls.first_chunk().and_then(program);
        let crash = Ending::Crashed { status: String::new(), cause: None };
        let ending = answer.map_or(crash, |_| Ending::Exited);
        let outcome = Outcome { ending, stdout: join(answer, ""), seconds, ..Outcome::default() };
        reply = Some(Reply::Ran { outcome });
    }
}
