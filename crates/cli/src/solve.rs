//! `yut solve`: a score for each game, streamed.

use std::io::{self, Write};
use std::time::Instant;

use clap::ValueEnum;

use super::games::Games;
use super::{Output, Result, output};
use dice_yut::{Census, JUDGE_TURNS, Roll, SolveError, Solver};
use dice_yut_engine::input::Event;

/// By this many games, solving one at a time has cost about as much as the census does.
const CENSUS_PAYS_AFTER: usize = 16_384;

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

pub(super) fn run(args: &Args, out: Output) -> Result<()> {
    let json = out.json;
    let solver = match args.solver {
        Some(SolverName::Dfs) => Solver::Dfs,
        Some(SolverName::Memo) => Solver::Memo,
        Some(SolverName::Pruned) | None => Solver::Pruned,
    };
    let may_use_census = args.solver.is_none() && !args.stats;
    let mut scores =
        Scores { json, text: Vec::new(), census: None, queued: Vec::new(), looked_up: 0 };
    let mut ten_roll_games = 0;

    let result = args.games.read(out, |event| {
        let Event::Game { line, rolls } = event else { return scores.flush() };
        if let (Some(_), Ok(game)) = (&scores.census, <[Roll; 10]>::try_from(rolls)) {
            scores.queued.push(game);
            return Ok(());
        }
        let started = args.stats.then(Instant::now);
        let solution = solver.solve(rolls).map_err(|error| {
            let SolveError::TooManyRolls { rolls, limit, .. } = error else {
                return msg!("at-line", line = line, cause = error.to_string());
            };
            msg!(
                "at-line",
                line = line,
                cause = msg!("too-many-rolls", rolls = rolls, limit = limit)
            )
        })?;
        let elapsed = started.map(|started| started.elapsed());
        scores.look_up_queued();
        push_line(&mut scores.text, json, rolls, solution.score());
        // A slow game's answer does not wait for the rest of the input that came with it.
        if args.stats || solver == Solver::Dfs || rolls.len() > JUDGE_TURNS {
            scores.flush()?;
        }
        if let Some(elapsed) = elapsed {
            let (id, time) = (
                if solver == Solver::Memo { "stats-states" } else { "stats-nodes" },
                format!("{elapsed:.1?}"),
            );
            let (nodes, hits) = (solution.nodes(), solution.cache_hits());
            output::note(t!(
                out.lang,
                id,
                solver = solver.to_string(),
                nodes = nodes,
                hits = hits,
                time = time
            ));
        }
        ten_roll_games += usize::from(rolls.len() == JUDGE_TURNS);
        if may_use_census && ten_roll_games == CENSUS_PAYS_AFTER {
            scores.census.get_or_insert_with(Census::new);
        }
        Ok(())
    });
    // The scores before a bad line are still owed.
    let result = scores.flush().and(result);
    if std::env::var_os("YUT_TRACE").is_some() {
        output::note(t!(out.lang, "census-lookups", games = scores.looked_up));
    }
    result
}

/// Answers on their way out. They wait for at most one read of the input, which bounds the memory.
struct Scores {
    json: bool,
    text: Vec<u8>,
    census: Option<Census>,
    queued: Vec<[Roll; 10]>,
    looked_up: usize,
}

impl Scores {
    fn look_up_queued(&mut self) {
        let Some(census) = &self.census else { return };
        self.looked_up += self.queued.len();
        let scores = census.scores_of(&self.queued);
        for (game, score) in self.queued.drain(..).zip(scores) {
            push_line(&mut self.text, self.json, &game, score.into());
        }
    }

    fn flush(&mut self) -> Result<()> {
        self.look_up_queued();
        let mut stdout = io::stdout().lock();
        let result = stdout.write_all(&self.text).and_then(|()| stdout.flush());
        self.text.clear();
        Ok(result?)
    }
}

/// Formatted by hand: in a large batch this is a good part of the work.
#[inline]
fn push_line(text: &mut Vec<u8>, json: bool, rolls: &[Roll], score: u32) {
    if json {
        text.extend(br#"{"rolls":["#);
        text.extend(rolls.iter().flat_map(|roll| [b'0' + roll.get(), b',']));
        text.pop();
        text.extend(br#"],"score":"#);
    }
    // A few pushes beat a call to `memcpy`.
    itoa::Buffer::new().format(score).bytes().for_each(|digit| text.push(digit));
    if json {
        text.push(b'}');
    }
    text.push(b'\n');
}
