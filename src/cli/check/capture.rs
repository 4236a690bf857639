//! Collects what a process writes to a pipe, in bounded memory.

use std::io::{self, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

const OUTPUT_LIMIT: usize = 1 << 20;
const STDERR_KEPT: usize = 256 << 10;

#[derive(Clone, Copy)]
pub(super) enum Keep {
    Beginning,
    End,
}

/// What a thread has read from a pipe so far.
pub(super) struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    /// `open` is dropped when the reading ends.
    pub(super) fn start(
        pipe: Option<impl Read + Send + 'static>,
        keep: Keep,
        open: Sender<()>,
    ) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(io::ErrorKind::NotConnected)?;
        let shared = Arc::default();
        let capture = Self(Arc::clone(&shared));
        thread::Builder::new().spawn(move || {
            let _open = open;
            let mut chunk = vec![0; 64 << 10];
            loop {
                let length = match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => return,
                    Ok(length) => length,
                };
                let mut bytes = capture.bytes();
                bytes.extend(&chunk[..length]);
                match (keep, bytes.len()) {
                    (Keep::Beginning, kept) if kept > OUTPUT_LIMIT => return,
                    (Keep::End, kept) if kept > STDERR_KEPT => {
                        drop(bytes.drain(..kept - STDERR_KEPT));
                    }
                    _ => {}
                }
            }
        })?;
        Ok(Self(shared))
    }

    fn bytes(&self) -> std::sync::MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn overflowed(&self) -> bool {
        self.bytes().len() > OUTPUT_LIMIT
    }

    pub(super) fn take(self) -> Vec<u8> {
        std::mem::take(&mut self.bytes())
    }
}
