//! Drives a check of a Rust function.

use dice_yut::Roll;
use dice_yut_engine::check::protocol::{Ending, Outcome, Reply, Request};
use dice_yut_engine::check::{Check, CheckStep, News, Options, Pace};
use dice_yut_engine::report::check::CheckReport;
use dice_yut_engine::report::{Lang, join};

/// The JSON of a check with 40 random games, and in `suspected_at`, the game after which its last
/// suspect was told. `None` stands for a crash, and each game counts as `seconds`.
pub(crate) fn check_function(
    program: &dyn Fn(&[Roll; 10]) -> Option<i64>,
    seconds: f64,
    pace: Pace,
) -> serde_json::Value {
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
        if news.iter().any(|it| matches!(it, News::Suspect(Some(_)))) {
            suspected_at = Some(played);
        }
        played += 1;
        let rolls: Vec<Roll> =
            input.split_whitespace().filter_map(|it| Roll::new(it.parse().ok()?).ok()).collect();
        let answer = rolls.first_chunk().and_then(program);
        let crash = Ending::Crashed { status: String::new(), cause: None };
        let ending = answer.map_or(crash, |_| Ending::Exited);
        let outcome = Outcome { ending, stdout: join(answer, ""), seconds, ..Outcome::default() };
        reply = Some(Reply::Ran { outcome });
    }
}
