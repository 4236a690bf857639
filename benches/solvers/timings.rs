//! The times that go into the tables and charts.
//!
//! Criterion decides how often to run each contender, but it returns no results, and under some of
//! its flags it saves none. So the benchmark keeps each time that it reports to criterion.

use std::collections::HashMap;
use std::path::PathBuf;

use serde_json::Value;

/// How many samples criterion takes, unless `--sample-size` is given. It allows no fewer, and more
/// would make a whole run too long.
pub(crate) const SAMPLES: usize = 10;

/// In a normal distribution, 95% of values lie within this many standard deviations of the mean.
const DEVIATIONS_FOR_95_PERCENT: f64 = 1.96;

/// A mean, with its 95% confidence interval.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub low: f64,
    pub mean: f64,
    pub high: f64,
}

impl Estimate {
    /// A single sample, which `--quick` may give for a slow contender, has an interval of no width.
    #[expect(clippy::cast_precision_loss, reason = "counts are far below 2^53")]
    fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        let standard_error = (squares / (count - 1.0).max(1.0) / count).sqrt();
        let margin = DEVIATIONS_FOR_95_PERCENT * standard_error;
        // One huge sample can make the margin exceed the mean, but no time is below the fastest.
        let fastest = samples.iter().copied().fold(mean, f64::min);
        Self { low: fastest.max(mean - margin), mean, high: mean + margin }
    }

    /// The ratio of two estimates, with the widest range that their intervals allow.
    pub(crate) fn over(self, other: Self) -> Self {
        Self {
            low: self.low / other.high,
            mean: self.mean / other.mean,
            high: self.high / other.low,
        }
    }
}

/// One call from criterion, in which a contender solved all its games `iterations` times.
pub(crate) struct Batch {
    pub iterations: u64,
    pub seconds_per_game: f64,
}

/// Every batch that was run, by criterion's name for the benchmark, such as `ten-rolls/memo`.
#[derive(Default)]
pub(crate) struct Timings(HashMap<String, Vec<Batch>>);

impl Timings {
    pub(crate) fn record(&mut self, id: &str, batch: Batch) {
        self.0.entry(id.to_owned()).or_default().push(batch);
    }

    /// The seconds that one game takes, if the benchmark `id` was timed or loaded from a baseline.
    pub(crate) fn seconds(&self, id: &str) -> Option<Estimate> {
        // In its test mode, criterion runs each contender once, only to see that it works.
        if has_flag("--test") || !has_flag("--bench") {
            return None;
        }
        let samples = match flag_value("--load-baseline") {
            Some(baseline) => saved_samples(id, &baseline)?,
            None => without_warm_up(self.0.get(id)?),
        };
        Some(Estimate::of(&samples))
    }
}

/// The seconds per game of the samples alone. Criterion warms up with batches that double in size,
/// and then takes its samples as batches of one size. Under `--quick` the size doubles to the end,
/// and the last two batches are the samples.
fn without_warm_up(batches: &[Batch]) -> Vec<f64> {
    let sample_size = flag_value("--sample-size").and_then(|size| size.parse().ok());
    let mut samples = Vec::new();
    for batch in batches.iter().rev().take(sample_size.unwrap_or(SAMPLES)) {
        let has_final_size = batch.iterations == batches[batches.len() - 1].iterations;
        if !has_final_size && samples.len() >= 2 {
            break;
        }
        samples.push(batch.seconds_per_game);
    }
    samples
}

/// The samples of the benchmark `id` that criterion saved under the name `baseline`, in seconds.
fn saved_samples(id: &str, baseline: &str) -> Option<Vec<f64>> {
    let home = std::env::var_os("CRITERION_HOME").unwrap_or("target/criterion".into());
    let path = PathBuf::from(home).join(id).join(baseline).join("sample.json");
    let saved: Value = serde_json::from_slice(&std::fs::read(path).ok()?).ok()?;
    let mut samples = Vec::new();
    for (nanoseconds, iterations) in
        saved["times"].as_array()?.iter().zip(saved["iters"].as_array()?)
    {
        samples.push(nanoseconds.as_f64()? / iterations.as_f64()? / 1e9);
    }
    Some(samples)
}

fn has_flag(flag: &str) -> bool {
    std::env::args().any(|argument| argument == flag)
}

/// The value of one of criterion's flags, whether it is written `--flag value` or `--flag=value`.
pub(crate) fn flag_value(flag: &str) -> Option<String> {
    let arguments: Vec<String> = std::env::args().collect();
    let mut words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
    words.find(|&word| word == flag)?;
    words.next().map(str::to_owned)
}
