//! Runs jobs ahead of the check's need for them, with the result of running them one by one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

use super::{Result, interrupt};
use dice_yut_engine::check::protocol::{Job, Reply};

const MOST_THREADS: usize = 256;

/// Does a job on the thread with this number, unless it is cancelled.
type Work<'a> = dyn Fn(&Job, usize, &dyn Fn() -> bool) -> Result<Reply> + Sync + 'a;

#[derive(Default)]
struct Queue {
    /// Soonest needed first. Only `width` of them run at once.
    wanted: Vec<Job>,
    width: usize,
    running: Vec<Job>,
    done: Vec<(Job, Result<Reply>)>,
    is_closed: bool,
}

#[derive(Default)]
struct Shared(Mutex<Queue>, Condvar);

/// Its threads end when it is dropped.
pub(super) struct Pool(Arc<Shared>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until `take` gets something from the queue.
    fn wait<T>(&self, mut take: impl FnMut(&mut Queue) -> Option<T>) -> T {
        let mut queue = self.lock();
        loop {
            match take(&mut queue) {
                Some(taken) => return taken,
                None => queue = self.1.wait(queue).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }

    fn change(&self, change: impl FnOnce(&mut Queue)) {
        change(&mut self.lock());
        self.1.notify_all();
    }

    fn work(&self, work: &Work, thread: usize) {
        let next = |queue: &mut Queue| {
            let is_new = |job: &&Job| {
                !queue.running.contains(job) && !queue.done.iter().any(|(done, _)| done == *job)
            };
            let job = queue
                .wanted
                .iter()
                .find(is_new)
                .filter(|_| queue.running.len() < queue.width)
                .cloned();
            queue.running.extend(job.clone());
            (queue.is_closed || job.is_some()).then_some(job)
        };
        while let Some(job) = self.wait(next) {
            let is_cancelled = || interrupt::check().is_err() || !self.lock().wanted.contains(&job);
            let reply = catch_unwind(AssertUnwindSafe(|| work(&job, thread, &is_cancelled)));
            let reply = reply.unwrap_or_else(|_| Err(msg!("worker-failed")));
            // A job that was cancelled may be wanted again by now.
            let counts = !matches!(reply, Ok(Reply::Stop)) || interrupt::check().is_err();
            self.change(|queue| {
                queue.running.retain(|other| *other != job);
                if counts && queue.wanted.contains(&job) {
                    queue.done.push((job, reply));
                }
            });
        }
    }
}

impl Pool {
    pub(super) fn start<'a>(
        scope: &'a Scope<'a, '_>,
        work: &'a Work,
        threads: usize,
    ) -> Result<Self> {
        let pool = Self(Arc::default());
        for number in 0..threads.min(MOST_THREADS) {
            let shared = Arc::clone(&pool.0);
            let started =
                thread::Builder::new().spawn_scoped(scope, move || shared.work(work, number));
            started.map_err(|error| msg!("too-many-jobs", error = &error))?;
        }
        Ok(pool)
    }

    pub(super) fn run(&self, job: Job, ahead: Vec<Job>, width: usize) -> Result<Reply> {
        self.0.change(|queue| {
            (queue.wanted, queue.width) = ([job].into_iter().chain(ahead).collect(), width);
            queue.done.retain(|(done, _)| queue.wanted.contains(done));
        });
        self.0.wait(|queue| {
            let place = queue.done.iter().position(|(done, _)| *done == queue.wanted[0])?;
            queue.wanted.remove(0);
            Some(queue.done.swap_remove(place).1)
        })
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.0.change(|queue| (queue.wanted, queue.is_closed) = (Vec::new(), true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_s_panic_is_an_error_and_hangs_nothing() {
        let job = Job { recipe: None, input: String::new(), input_file: None, most_seconds: None };
        let work = |_: &Job, _, _: &dyn Fn() -> bool| panic!("on purpose");
        let reply = thread::scope(|scope| Pool::start(scope, &work, 2)?.run(job, Vec::new(), 2));
        assert!(reply.unwrap_err().to_string().contains("a fault in yut itself"));
    }
}
