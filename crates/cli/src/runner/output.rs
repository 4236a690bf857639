//! Reads what a program has written to a file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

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
