//! Threads that run jobs before the check asks for them.
//!
//! The check asks for one job at a time, and names the jobs that it is likely to want next. The
//! pool starts those too, and keeps their replies until they are asked for.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

use super::{IsCancelled, Result, interrupt};
use dice_yut_engine::check::protocol::{Job, Reply};

/// The most threads that `--jobs` can ask for. More would only use up the system's processes.
const MOST_THREADS: usize = 256;

/// Runs a job. It replies [`Reply::Stop`] if the job was cancelled.
type RunJob<'a> = dyn Fn(&Job, IsCancelled) -> Result<Reply> + Sync + 'a;

/// The pool's threads end when it is dropped.
pub(super) struct Pool {
    shared: Arc<Shared>,
}

/// What the pool shares with its threads.
#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    /// Notified after every change to the queue that another thread may be waiting for.
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    /// The jobs whose replies are wanted, soonest first. Any other running job is cancelled.
    wanted: Vec<Job>,
    /// The most jobs that may run at once.
    width: usize,
    running: Vec<Job>,
    /// The replies that have not been asked for yet.
    finished: Vec<(Job, Result<Reply>)>,
    is_closed: bool,
}

impl Pool {
    pub(super) fn start<'a>(
        scope: &'a Scope<'a, '_>,
        run_job: &'a RunJob,
        threads: usize,
    ) -> Result<Self> {
        let pool = Self { shared: Arc::default() };
        for _ in 0..threads.min(MOST_THREADS) {
            let shared = Arc::clone(&pool.shared);
            thread::Builder::new()
                .spawn_scoped(scope, move || shared.work(run_job))
                .map_err(|error| msg!("too-many-jobs", error = &error))?;
        }
        Ok(pool)
    }

    /// Waits for the reply to `job`, while the jobs in `ahead` begin, `width` at a time.
    ///
    /// With a width of 1 and nothing ahead, the job runs alone: every other job has ended before it
    /// starts, and no reply is used that came from a run beside others.
    pub(super) fn run(&self, job: Job, ahead: Vec<Job>, width: usize) -> Result<Reply> {
        let must_run_alone = width == 1 && ahead.is_empty();
        let mut wanted = vec![job];
        wanted.extend(ahead);

        let mut queue = self.shared.lock();
        let ran_side_by_side = queue.width > 1;
        if must_run_alone && ran_side_by_side {
            queue.want(Vec::new());
            while !queue.running.is_empty() {
                queue = self.shared.wait_for_a_change(queue);
            }
        }
        queue.want(wanted);
        queue.width = width;
        self.shared.changed.notify_all();
        loop {
            if let Some(reply) = queue.take_first_reply() {
                return reply;
            }
            queue = self.shared.wait_for_a_change(queue);
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let mut queue = self.shared.lock();
        queue.want(Vec::new());
        queue.is_closed = true;
        self.shared.changed.notify_all();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_for_a_change<'a>(&self, queue: MutexGuard<'a, Queue>) -> MutexGuard<'a, Queue> {
        self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner)
    }

    /// The life of one thread: it runs jobs until the pool is closed.
    fn work(&self, run_job: &RunJob) {
        while let Some(job) = self.wait_for_a_job() {
            let is_cancelled = || interrupt::has_arrived() || !self.lock().wanted.contains(&job);
            // A panic must become a reply, or the check would wait for this job for ever.
            let reply = catch_unwind(AssertUnwindSafe(|| run_job(&job, &is_cancelled)))
                .unwrap_or_else(|_| Err(msg!("worker-failed")));
            self.lock().finish(job, reply);
            self.changed.notify_all();
        }
    }

    /// The next job for this thread to run, or `None` once the pool is closed.
    fn wait_for_a_job(&self) -> Option<Job> {
        let mut queue = self.lock();
        while !queue.is_closed {
            if let Some(job) = queue.start_next() {
                return Some(job);
            }
            queue = self.wait_for_a_change(queue);
        }
        None
    }
}

impl Queue {
    /// Replaces the wanted jobs, and forgets the replies to all others.
    fn want(&mut self, jobs: Vec<Job>) {
        self.finished.retain(|(job, _)| jobs.contains(job));
        self.wanted = jobs;
    }

    /// Marks the first wanted job that has not begun as running, if there is room for it.
    fn start_next(&mut self) -> Option<Job> {
        if self.running.len() >= self.width {
            return None;
        }
        let job = self.wanted.iter().find(|job| !self.has_begun(job))?.clone();
        self.running.push(job.clone());
        Some(job)
    }

    fn has_begun(&self, job: &Job) -> bool {
        self.running.contains(job) || self.finished.iter().any(|(finished, _)| finished == job)
    }

    fn finish(&mut self, job: Job, reply: Result<Reply>) {
        self.running.retain(|running| *running != job);
        // A cancelled job may be wanted again by now. Its reply is dropped, so that it runs again.
        let was_cancelled = matches!(reply, Ok(Reply::Stop)) && !interrupt::has_arrived();
        if !was_cancelled && self.wanted.contains(&job) {
            self.finished.push((job, reply));
        }
    }

    /// Takes the first wanted job off the queue, if it has finished.
    fn take_first_reply(&mut self) -> Option<Result<Reply>> {
        let first = self.wanted.first()?;
        let index = self.finished.iter().position(|(job, _)| job == first)?;
        self.wanted.remove(0);
        let (_, reply) = self.finished.swap_remove(index);
        Some(reply)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dice_yut_engine::check::protocol::Outcome;

    fn job(input: &str) -> Job {
        Job {
            recipe: None,
            input: input.to_owned(),
            input_file: None,
            output_file: None,
            ends_at_answer: false,
            most_seconds: None,
        }
    }

    /// What has happened to the jobs, in order.
    #[derive(Default)]
    struct Log(Mutex<Vec<String>>);

    impl Log {
        /// Runs a job. The first run of a job whose name begins with "slow" lasts until it is
        /// cancelled.
        fn run(&self, job: &Job, is_cancelled: IsCancelled) -> Reply {
            let start = format!("start {}", job.input);
            let is_slow = job.input.starts_with("slow") && !self.events().contains(&start);
            self.0.lock().unwrap().push(start);
            while is_slow && !is_cancelled() {
                thread::yield_now();
            }
            self.0.lock().unwrap().push(format!("end {}", job.input));
            if is_slow { Reply::Stop } else { Reply::Ran { outcome: Outcome::default() } }
        }

        fn events(&self) -> Vec<String> {
            self.0.lock().unwrap().clone()
        }
    }

    /// Lets three jobs begin ahead, and then asks for the one called `name`, with nothing ahead.
    /// Returns what happened from then until its reply.
    fn events_after_asking_for(name: &str, width: usize) -> Vec<String> {
        let log = Log::default();
        let run_job = |job: &Job, is_cancelled: IsCancelled| Ok(log.run(job, is_cancelled));
        thread::scope(|scope| {
            let pool = Pool::start(scope, &run_job, 4).unwrap();
            pool.run(job("first"), vec![job("quick"), job("slow 1"), job("slow 2")], 4).unwrap();
            // The two quick jobs start and end, and the two slow ones start.
            let events_before = 6;
            while log.events().len() < events_before || pool.shared.lock().finished.is_empty() {
                thread::yield_now();
            }
            pool.run(job(name), Vec::new(), width).unwrap();
            log.events().split_off(events_before)
        })
    }

    #[test]
    fn a_job_that_must_run_alone_starts_afresh_once_all_others_have_ended() {
        for name in ["new", "quick"] {
            let mut events = events_after_asking_for(name, 1);
            let own_run = events.split_off(events.len().saturating_sub(2));
            assert_eq!(own_run, [format!("start {name}"), format!("end {name}")], "an old reply");
            events.sort();
            assert_eq!(events, ["end slow 1", "end slow 2"], "{name} ran beside other jobs");
        }
    }

    #[test]
    fn a_job_that_ran_ahead_is_otherwise_not_run_again() {
        let events = events_after_asking_for("quick", 4);
        assert!(!events.contains(&"start quick".to_owned()), "a reply was wasted: {events:?}");
    }

    #[test]
    fn a_worker_s_panic_is_an_error_and_hangs_nothing() {
        let run_job = |_: &Job, _: IsCancelled| panic!("on purpose");
        let reply =
            thread::scope(|scope| Pool::start(scope, &run_job, 2)?.run(job(""), Vec::new(), 2));
        assert!(reply.unwrap_err().to_string().contains("a fault in yut itself"));
    }
}
