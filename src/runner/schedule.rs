//! Runs games in parallel, with the result of running them one by one.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;
use std::thread;

use super::program::Program;
use super::{Result, interrupt};
use crate::check::Outcome;
use crate::solver::census::Game;

/// Hands each outcome to `accept` in the order of `games`, until one `is_last` or is declined.
pub(super) fn run_in_order(
    program: &Program,
    games: &[Game],
    jobs: usize,
    is_last: impl Fn(&Outcome) -> bool + Sync,
    mut accept: impl FnMut(Game, Outcome) -> bool,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    // Games from this one on are no longer wanted. Earlier ones must finish: one may be last too.
    let end = AtomicUsize::new(games.len());
    let work = |job: usize, results: mpsc::Sender<(usize, Result<Outcome>)>| {
        loop {
            let index = next.fetch_add(1, SeqCst);
            let cancelled = || index >= end.load(SeqCst) || interrupt::check().is_err();
            if cancelled() {
                return;
            }
            let Some(run) = program.run(job, &games[index], &cancelled).transpose() else { return };
            if run.as_ref().map_or(true, &is_last) {
                end.fetch_min(index + 1, SeqCst);
            }
            let _ = results.send((index, run));
        }
    };

    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for job in 0..jobs.min(games.len()) {
            let (work, sender) = (&work, sender.clone());
            if let Err(error) =
                thread::Builder::new().spawn_scoped(scope, move || work(job, sender))
            {
                end.store(0, SeqCst);
                return Err(msg!("too-many-jobs", error = &error).into());
            }
        }
        drop(sender);

        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, run) in results {
            early.insert(index, run);
            while let Some(run) = early.remove(&due).filter(|_| due < end.load(SeqCst)) {
                if !accept(games[due], run?) {
                    end.store(0, SeqCst);
                }
                due += 1;
            }
        }
        Ok(interrupt::check()?)
    })
}
