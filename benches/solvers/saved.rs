//! The estimates that criterion saved.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;

/// A mean, with its 95% confidence interval.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub low: f64,
    pub mean: f64,
    pub high: f64,
}

impl Estimate {
    /// The widest ratio that the two intervals allow.
    pub(crate) fn over(self, other: Self) -> Self {
        Self {
            low: self.low / other.high,
            mean: self.mean / other.mean,
            high: self.high / other.low,
        }
    }
}

/// Seconds, by criterion's id.
pub(crate) type Times = HashMap<String, Estimate>;

pub(crate) fn folder() -> PathBuf {
    let usual = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    std::env::var_os("CRITERION_HOME").map_or_else(usual, PathBuf::from)
}

/// What was measured since `start`; or, under `--load-baseline`, all that that baseline holds.
pub(crate) fn since(start: SystemTime) -> Times {
    let args: Vec<String> = std::env::args().collect();
    let mut words = args.iter().flat_map(|arg| arg.splitn(2, '='));
    let loaded = words.find(|&word| word == "--load-baseline").and_then(|_| words.next());
    let oldest = if loaded.is_some() { SystemTime::UNIX_EPOCH } else { start };
    let (mut times, mut folders) = (Times::new(), vec![folder()]);
    while let Some(folder) = folders.pop() {
        times.extend(read(&folder.join(loaded.unwrap_or("new")), oldest));
        folders.extend(folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
    }
    times
}

fn read(run: &Path, oldest: SystemTime) -> Option<(String, Estimate)> {
    let json = |name| serde_json::from_slice::<Value>(&fs::read(run.join(name)).ok()?).ok();
    run.join("estimates.json").metadata().ok()?.modified().ok().filter(|&it| it >= oldest)?;
    let estimates = json("estimates.json")?;
    let seconds = |field| Some(estimates["mean"].pointer(field)?.as_f64()? / 1e9);
    let estimate = Estimate {
        low: seconds("/confidence_interval/lower_bound")?,
        mean: seconds("/point_estimate")?,
        high: seconds("/confidence_interval/upper_bound")?,
    };
    Some((json("benchmark.json")?["full_id"].as_str()?.to_owned(), estimate))
}
