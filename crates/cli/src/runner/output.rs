//! Reads what a program has written to a file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::time::{Duration, Instant};

use dice_yut_engine::input::decode;

/// The most bytes that a program may print. An answer takes four bytes, so this leaves room for a
/// good deal of debug output, and still stops a loop that prints for ever.
pub(super) const OUTPUT_LIMIT: u64 = 1 << 20;

/// The end of `file` as text: its last `most_bytes` bytes.
pub(super) fn tail(mut file: &File, most_bytes: u64) -> io::Result<String> {
    let start = file.metadata()?.len().saturating_sub(most_bytes);
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(decode::text(&bytes).into_owned())
}

/// Tells when a program that will not end by itself has printed its answer.
pub(super) struct AnswerWatch {
    size: u64,
    last_growth: Instant,
}

impl AnswerWatch {
    /// The output must stay as it is for this long, since a number may be printed digit by digit.
    const QUIET_TIME: Duration = Duration::from_millis(10);

    pub(super) fn new() -> Self {
        Self { size: 0, last_growth: Instant::now() }
    }

    /// Whether `stdout` ends in a whole number, and has stopped growing. Call this at every poll.
    pub(super) fn is_complete(&mut self, stdout: &File) -> io::Result<bool> {
        let size = stdout.metadata()?.len();
        if size != self.size {
            self.size = size;
            self.last_growth = Instant::now();
        }
        if self.last_growth.elapsed() < Self::QUIET_TIME {
            return Ok(false);
        }
        Ok(last_word(stdout, size)?.parse::<i64>().is_ok())
    }
}

/// The last word in a file of `size` bytes. The running program writes at our own position in the
/// file, so this must not seek, as [`tail`] does.
fn last_word(file: &File, size: u64) -> io::Result<String> {
    /// Room for any whole number, with some blank lines after it.
    const TAIL_BYTES: u64 = 64;
    let start = size.saturating_sub(TAIL_BYTES);
    // Windows does move the position, so the buffer is large enough to take it back to the end.
    let mut buffer = [0; 4096];
    #[cfg(unix)]
    let count = std::os::unix::fs::FileExt::read_at(file, &mut buffer, start)?;
    #[cfg(windows)]
    let count = std::os::windows::fs::FileExt::seek_read(file, &mut buffer, start)?;
    let text = String::from_utf8_lossy(&buffer[..count]);
    Ok(text.split_whitespace().next_back().unwrap_or_default().to_owned())
}
