//! Runs the survey of seeded bugs, and prints its totals. `docs/diagnosis.md` has the last results.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use dice_yut_survey::audit::false_statements;
use dice_yut_survey::program::Language;
use dice_yut_survey::report::{self, Report};
use dice_yut_survey::{Result, SeededBug, state_bugs, typos};

/// The typos that count for each solution. Most typos do not count, so each costs several checks.
const TYPOS_PER_SOLUTION: usize = 5;

/// Seeds bugs in right solutions, and tests what `yut check` says of them.
///
/// The exit code is 1 if any program is told something false.
#[derive(Parser)]
struct Args {
    /// The bugs to seed
    bugs: Bugs,
    /// The `yut` executable to survey
    yut: PathBuf,
    /// Takes only the programs whose names have this text, such as `no-undo` or `.py`
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    only: String,
    /// Keeps each wrong program and its report in this folder, in place of those of an earlier run
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Bugs {
    /// A missing or wrong undo, a missing reset, or a shared list
    State,
    /// Random typos that give wrong answers
    Typos,
}

/// The counts of the programs in one language.
#[derive(Default)]
struct Totals {
    programs: usize,
    with_a_short_game: usize,
    with_a_cause: usize,
    told_something_false: usize,
}

#[derive(Default)]
struct Results {
    by_language: BTreeMap<&'static str, Totals>,
    /// The names of the programs that were told each mistake, by the mistake's id and fix.
    by_mistake: BTreeMap<(String, String), Vec<String>>,
}

fn main() -> ExitCode {
    let results = match survey(&Args::parse()) {
        Ok(results) => results,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::from(2);
        }
    };
    results.print();
    let is_all_true = results.by_language.values().all(|totals| totals.told_something_false == 0);
    if is_all_true { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn survey(args: &Args) -> Result<Results> {
    let mut results = Results::default();
    let is_wanted = |bug: &SeededBug| bug.name.contains(&args.only);
    match args.bugs {
        Bugs::State => {
            for bug in state_bugs::all().into_iter().filter(is_wanted) {
                results.add(&bug, &check(args, &bug)?)?;
            }
        }
        Bugs::Typos => {
            for solution in typos::SOLUTIONS {
                let mut counted = 0;
                for bug in solution.typos().into_iter().filter(is_wanted) {
                    let report = check(args, &bug)?;
                    // A program that gives one answer to every game needs no short game.
                    if report.verdict == "wrong-answer" && !report.has_clue("same-answer") {
                        results.add(&bug, &report)?;
                        counted += 1;
                    }
                    if counted == TYPOS_PER_SOLUTION {
                        break;
                    }
                }
            }
        }
    }
    if results.by_language.is_empty() {
        return Err(format!("no wrong program has `{}` in its name", args.only).into());
    }
    Ok(results)
}

fn check(args: &Args, bug: &SeededBug) -> Result<Report> {
    let json = report::check(&args.yut, bug)?;
    if let Some(folder) = &args.keep {
        fs::create_dir_all(folder)?;
        fs::write(folder.join(&bug.name), &bug.wrong)?;
        fs::write(folder.join(format!("{}.json", bug.name)), &json)?;
    }
    Ok(serde_json::from_str(&json)?)
}

impl Results {
    /// Audits one report, prints a line about it, and counts it.
    fn add(&mut self, bug: &SeededBug, report: &Report) -> Result<()> {
        println!("{}: {}", bug.name, outline(report));
        let falsehoods = false_statements(bug, report)?;
        for falsehood in &falsehoods {
            println!("    FALSE: {falsehood}");
        }
        // Every program that is counted has a bug that changes answers.
        let is_missed = report.verdict == "pass";
        if is_missed {
            println!("    FALSE: The program is not right.");
        }

        let likeliest_cause = report.causes().next();
        let totals = self.by_language.entry(Language::of(&bug.name)?.name).or_default();
        totals.programs += 1;
        totals.with_a_short_game += usize::from(report.shortened.is_some());
        totals.with_a_cause += usize::from(likeliest_cause.is_some());
        totals.told_something_false += usize::from(is_missed || !falsehoods.is_empty());

        if let Some(cause) = likeliest_cause {
            for part in &cause.parts {
                let mistake = (part.id.clone(), part.fix.clone());
                self.by_mistake.entry(mistake).or_default().push(bug.name.clone());
            }
        }
        Ok(())
    }

    fn print(&self) {
        println!("\nThe causes that were given. Judge whether each fix helps those programs.");
        for ((id, fix), names) in &self.by_mistake {
            println!("\n{id}: {fix}");
            for name in names {
                println!("    {name}");
            }
        }

        println!("\n| Language | Programs | Short game | Cause | Told something false |");
        println!("|---|--:|--:|--:|--:|");
        for (language, totals) in &self.by_language {
            let Totals { programs, with_a_short_game, with_a_cause, told_something_false } = totals;
            println!(
                "| {language} | {programs} | {with_a_short_game} | {with_a_cause} | {told_something_false} |"
            );
        }
    }
}

/// A report in one line: its verdict, short game, causes and clues.
fn outline(report: &Report) -> String {
    let mut fields = vec![report.verdict.clone()];
    match &report.shortened {
        Some(short) => fields.push(format!("short game {:?}", short.answer.rolls)),
        None => fields.push("no short game".to_owned()),
    }
    for (label, causes) in [("diagnosis", &report.diagnosis), ("likely", &report.likely)] {
        if let Some(cause) = causes.first() {
            fields.push(format!("{label} {}", cause.mistakes.join(" + ")));
        }
    }
    for clue in &report.clues {
        fields.push(format!("clue {}", clue.id));
    }
    fields.join("; ")
}
