//! Runs games in parallel, with the result of running them one by one.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result};

use super::program::{Program, Run};
use crate::cli::interrupt;
use crate::solver::census::Game;

/// Hands each run to `accept` in the order of `games`, up to the first that gives no answer.
pub(super) fn run_in_order(
    program: &Program,
    games: &[Game],
    jobs: usize,
    mut accept: impl FnMut(Game, Run),
) -> Result<()> {
    let next = AtomicUsize::new(0);
    // Games from this one on are no longer wanted. Earlier ones must finish: one may fail too.
    let end = AtomicUsize::new(games.len());
    let work = |job: usize, results: mpsc::Sender<(usize, Result<Run>)>| {
        loop {
            let index = next.fetch_add(1, SeqCst);
            let cancelled = || index >= end.load(SeqCst) || interrupt::check().is_err();
            if cancelled() {
                return;
            }
            let Some(run) = program.run(job, &games[index], &cancelled).transpose() else { return };
            if !run.as_ref().is_ok_and(|run| run.answer.is_ok()) {
                end.fetch_min(index + 1, SeqCst);
            }
            let _ = results.send((index, run));
        }
    };

    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for job in 0..jobs.min(games.len()) {
            let (work, sender) = (&work, sender.clone());
            let spawned = thread::Builder::new().spawn_scoped(scope, move || work(job, sender));
            spawned.inspect_err(|_| end.store(0, SeqCst)).context("cannot start so many jobs")?;
        }
        drop(sender);

        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, run) in results {
            early.insert(index, run);
            while let Some(run) = early.remove(&due).filter(|_| due < end.load(SeqCst)) {
                accept(games[due], run?);
                due += 1;
            }
        }
        Ok(interrupt::check()?)
    })
}
