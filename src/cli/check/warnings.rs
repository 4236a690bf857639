//! What a judge would mind, or the user may have overlooked, whatever the verdict.

use std::time::Duration;

use super::findings::Findings;
use super::program::Failure;
use crate::render::text::hanging;

const JUDGE_TIME_LIMIT: Duration = Duration::from_secs(2);

pub(super) fn warnings(findings: &Findings, has_input_file: bool) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut say = |lead: &str, text: &str| warnings.push(hanging(lead, text).trim_end().to_owned());
    if findings.printed_more {
        say(
            "warning: ",
            "the program prints something before its answer. Only the last token was checked, but a judge would reject the rest.",
        );
    }
    if findings.slowest > JUDGE_TIME_LIMIT {
        let seconds = findings.slowest.as_secs_f64();
        say(
            "warning: ",
            &format!("the slowest game took {seconds:.1} s, and the judge allows 2 s."),
        );
    }
    if let Some(sign) = ignores_stdin(findings).filter(|_| !has_input_file) {
        say(
            "hint: ",
            &format!(
                "the program {sign}. If it reads a file instead of stdin, name that file with `--input-file input.txt`."
            ),
        );
    }
    warnings
}

fn ignores_stdin(findings: &Findings) -> Option<&'static str> {
    let Findings { answers, stop, .. } = findings;
    // C's `fopen` fails without a word.
    let fails_silently = stop.as_ref().is_some_and(|stop| {
        stop.stderr.is_empty() && matches!(stop.failure, Failure::Crash(_) | Failure::NoAnswer(_))
    });
    if findings.misses_a_file && (stop.is_some() || findings.wrong() > 0) {
        Some("cannot open a file")
    } else if answers.len() > 1 && answers.iter().all(|answer| answer.got == answers[0].got) {
        Some("gives one answer to every game")
    } else {
        (answers.is_empty() && fails_silently).then_some("failed on the very first game")
    }
}
