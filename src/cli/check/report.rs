//! A check's findings, for a person.

use std::fmt::Write;

use anyhow::Result;

use super::findings::{Exhibit, Findings, Stop};
use super::program::Failure;
use crate::cli::mistakes::rule_lines;
use crate::mistakes::catalogue::{CATALOGUE, Mistake};
use crate::mistakes::hypothesis::Hypothesis;
use crate::pruned;
use crate::render::text::{BAD, BOLD, GOOD, hanging, play_table, spaced};

pub(super) fn report(
    findings: &Findings,
    exhibit: Option<&Exhibit>,
    suite_games: usize,
) -> Result<String> {
    let mut text = String::new();
    let Some(exhibit) = exhibit else {
        let (games, named) = (findings.games(), CATALOGUE.len());
        writeln!(
            text,
            "{GOOD}Pass:{GOOD:#} right on all {games} games ({suite_games} from the suite, {} random).",
            games - suite_games
        )?;
        return Ok(text
            + &hanging(
                "",
                &format!(
                    "That rules out the {named} named mistakes, alone or in pairs, and every single slip in the board that can change an answer. It is not a proof: a rarer mistake could pass."
                ),
            ));
    };

    if let Some(stop) = &findings.stop {
        stopped(&mut text, stop, findings.games())?;
    }
    let Some(got) = exhibit.got else { return Ok(text) };
    let heading =
        if findings.stop.is_some() { "\nBefore that, a wrong answer" } else { "Wrong answer" };
    writeln!(
        text,
        "{BAD}{heading}{BAD:#} on {} of {} games. The easiest to trace:",
        findings.wrong(),
        findings.answers.len()
    )?;
    writeln!(
        text,
        "  Rolls:   {}\n  Right:   {}\n  Yours:   {got}\n",
        spaced(&exhibit.rolls),
        exhibit.expected
    )?;
    diagnosis(&mut text, findings)?;

    let (play, marks) = (&exhibit.evidence.play, &exhibit.evidence.marks);
    let subject = match (exhibit.is_mistaken, marks.is_empty()) {
        (true, _) => "the play that your program allows",
        (false, false) => "the best play, which your program misses",
        (false, true) => "the best legal play, to compare with your program's",
    };
    write!(text, "\n{BOLD}Evidence:{BOLD:#} {subject}.\n{}", play_table(play, None, marks))?;
    Ok(text)
}

fn stopped(text: &mut String, Stop { rolls, failure, stderr }: &Stop, game: usize) -> Result<()> {
    let (verdict, cause) = match failure {
        Failure::TimeLimit(limit) => {
            ("Time limit", format!("still running after {} s", limit.as_secs_f64()))
        }
        Failure::OutputLimit => ("Output limit", "it printed more than 1 MiB".to_owned()),
        Failure::Crash(status) => ("Crash", status.to_string()),
        Failure::NoAnswer(None) => ("No answer", "it printed nothing".to_owned()),
        Failure::NoAnswer(Some(token)) => {
            ("No answer", format!("its output ends in `{token}`, which is not a score"))
        }
    };
    writeln!(text, "{BAD}{verdict}{BAD:#} on game {game}: {cause}.")?;
    writeln!(text, "  Rolls:   {}\n  Right:   {}", spaced(rolls), pruned::solve(rolls).score())?;
    if !stderr.is_empty() {
        writeln!(text, "The end of its stderr:")?;
        stderr.iter().try_for_each(|line| writeln!(text, "  | {line}"))?;
    }
    Ok(())
}

fn diagnosis(text: &mut String, findings: &Findings) -> Result<()> {
    let games = findings.games();
    let Some((best, others)) = findings.diagnosis.split_first() else {
        let reason = match findings.stop {
            Some(_) => "A diagnosis needs an answer to every game, so fix that first.".to_owned(),
            None => format!(
                "No named mistake, pair of them or single slip gives your answers on all {games} games. Compare your board with `yut board --table`, or replay your program's moves with `yut explain --play`."
            ),
        };
        return Ok(write!(text, "{BOLD}Diagnosis:{BOLD:#} none.\n{}", hanging("  ", &reason))?);
    };

    writeln!(text, "{BOLD}Diagnosis: {}{BOLD:#}", best.hypothesis.ids().join(" + "))?;
    let lines = |mistake: &Mistake| rule_lines(mistake.wrong_rule, mistake.right_rule, mistake.fix);
    text.push_str(&match best.hypothesis {
        Hypothesis::Named(mistake) => lines(mistake),
        Hypothesis::Slip(slip) => {
            rule_lines(&slip.to_string(), &slip.right_rule(), slip.kind().fix)
        }
        Hypothesis::Pair(first, second) => lines(first) + "  and\n" + &lines(second),
    });
    let extra = match findings.extra_games {
        0 => String::new(),
        extra => format!(", {extra} of them run to tell it from others"),
    };
    text.push_str(&hanging(
        "  Match:   ",
        &format!("This gives exactly your answers on all {games} games{extra}."),
    ));

    for habit in best.habits() {
        text.push_str(&hanging("  Given:   ", &format!("In your program, {habit}.")));
    }

    if !others.is_empty() {
        let why = if findings.settled {
            "no ten-roll game tells them apart"
        } else {
            "the games run did not tell them apart"
        };
        writeln!(text, "\nThese fit as well; {why}:")?;
        for other in others.iter().map(|fit| fit.hypothesis) {
            let detail = if let Hypothesis::Slip(slip) = other {
                format!(": {slip}")
            } else {
                String::new()
            };
            writeln!(text, "  {}{detail}", other.ids().join(" + "))?;
        }
    }
    Ok(())
}
