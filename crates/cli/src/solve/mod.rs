//! `yut solve`: a score for each game, streamed.

mod scores;

use std::time::{Duration, Instant};

use clap::ValueEnum;

use super::games::{Games, WARNINGS_LISTED};
use super::{Output, Result, output};
use dice_yut::{JUDGE_TURNS, Roll, Solution, SolveError, Solver};
use dice_yut_engine::input::{Event, PostedAnswer};
use dice_yut_engine::report::Message;
use scores::Scores;

#[derive(clap::Args, Default)]
pub(super) struct Args {
    #[command(flatten)]
    games: Games,

    #[arg(long, value_name = "dfs|memo|pruned")]
    solver: Option<SolverName>,

    #[arg(long)]
    stats: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum SolverName {
    Dfs,
    Memo,
    Pruned,
}

impl Args {
    fn solver(&self) -> Solver {
        match self.solver {
            Some(SolverName::Dfs) => Solver::Dfs,
            Some(SolverName::Memo) => Solver::Memo,
            Some(SolverName::Pruned) | None => Solver::Pruned,
        }
    }
}

pub(super) fn run(args: &Args, out: Output) -> Result<()> {
    let may_use_census = args.solver.is_none() && !args.stats;
    let mut scores = Scores::new(out.json, may_use_census);
    let mut wrong_answers = 0;

    let result = args.games.read(out, |event| match event {
        Event::Game { rolls, .. } if scores.queue(&rolls) => Ok(()),
        Event::Game { line, rolls, .. } => solve(line, &rolls, args, &mut scores, out),
        Event::Answer(PostedAnswer { score: posted, line }) => {
            let best = scores.latest();
            let is_wrong = posted != i64::from(best);
            wrong_answers += usize::from(is_wrong);
            if is_wrong && wrong_answers <= WARNINGS_LISTED {
                scores.flush()?;
                out.warn(&t!(
                    out.lang,
                    "input-wrong-answer",
                    line = line,
                    posted = posted,
                    best = best
                ));
            }
            Ok(())
        }
        Event::Error(error) => Err(error.into()),
        Event::Warning(_) | Event::Waiting => scores.flush(),
    });
    // The scores before a bad line are still owed.
    let result = scores.flush().and(result);
    if wrong_answers > WARNINGS_LISTED {
        let count = wrong_answers - WARNINGS_LISTED;
        out.warn(&t!(out.lang, "input-wrong-answers-more", count = count));
    }
    if std::env::var_os("YUT_TRACE").is_some() {
        output::note(t!(out.lang, "census-lookups", games = scores.looked_up));
    }
    result
}

/// Solves the game on `line`, and adds its score to `scores`.
fn solve(line: usize, rolls: &[Roll], args: &Args, scores: &mut Scores, out: Output) -> Result<()> {
    let solver = args.solver();
    let started = args.stats.then(Instant::now);
    let solution = match solver.solve(rolls) {
        Ok(solution) => solution,
        Err(SolveError::TooManyRolls { rolls, limit, .. }) => {
            let cause = msg!("too-many-rolls", rolls = rolls, limit = limit);
            return Err(msg!("at-line", line = line, cause = cause).into());
        }
        Err(error) => return Err(msg!("at-line", line = line, cause = error.to_string()).into()),
    };
    let elapsed = started.map(|started| started.elapsed());
    scores.add(rolls, solution.score());
    // A slow game's answer does not wait for the rest of the input that came with it.
    if args.stats || solver == Solver::Dfs || rolls.len() > JUDGE_TURNS {
        scores.flush()?;
    }
    if let Some(elapsed) = elapsed {
        output::note(stats(solver, &solution, elapsed).text(out.lang));
    }
    Ok(())
}

/// The line that `--stats` prints for one game.
fn stats(solver: Solver, solution: &Solution, elapsed: Duration) -> Message {
    msg!(
        if solver == Solver::Memo { "stats-states" } else { "stats-nodes" },
        solver = solver.to_string(),
        nodes = solution.nodes(),
        hits = solution.cache_hits(),
        time = format!("{elapsed:.1?}")
    )
}
