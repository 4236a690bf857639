//! A stream to lines, in bounded memory and without reading ahead.

use std::io::{self, ErrorKind, Read};

pub(super) const MAX_LINE: usize = 64 << 10;
const CHUNK: usize = 64 << 10;

pub(super) enum Next<'a> {
    /// Without its CR, LF or CRLF.
    Line(&'a [u8]),
    /// The next call will block.
    Waiting,
    TooLong,
    End,
}

pub(super) struct Lines<R> {
    source: R,
    chunk: Vec<u8>,
    buffer: Vec<u8>,
    /// Where the next line begins in `buffer`.
    start: usize,
    state: State,
    /// A CR ends its line at once, so an LF that arrives after it is no line end.
    after_cr: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Splitting,
    Waiting,
    Ended,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source,
            chunk: vec![0; CHUNK],
            buffer: Vec::new(),
            start: 0,
            state: State::Waiting,
            after_cr: false,
        }
    }

    #[inline]
    pub(super) fn next(&mut self) -> io::Result<Next<'_>> {
        if self.state == State::Waiting {
            self.refill()?;
        }
        while self.after_cr && self.start < self.buffer.len() {
            // A zero byte is as invisible here as it is within a line.
            let byte = self.buffer[self.start];
            self.start += usize::from(byte == b'\n' || byte == 0);
            self.after_cr = byte == 0;
        }
        let rest = &self.buffer[self.start..];
        let end = memchr::memchr2(b'\n', b'\r', rest);
        Ok(match end {
            _ if end.unwrap_or(rest.len()) > MAX_LINE => Next::TooLong,
            Some(end) => {
                self.after_cr = rest[end] == b'\r';
                self.start += end + 1;
                Next::Line(&rest[..end])
            }
            None if self.state != State::Ended => {
                self.state = State::Waiting;
                Next::Waiting
            }
            None if rest.is_empty() => Next::End,
            None => {
                self.start += rest.len();
                Next::Line(rest)
            }
        })
    }

    fn refill(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let length = loop {
            match self.source.read(&mut self.chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.state = if length == 0 { State::Ended } else { State::Splitting };
        self.buffer.extend(&self.chunk[..length]);
        Ok(())
    }
}
