//! A stream to lines, in bounded memory and without reading ahead.

use std::io::{self, ErrorKind, Read};

use encoding_rs::Decoder;

use super::decode;

const MAX_LINE: usize = 64 << 10;
const CHUNK: usize = 64 << 10;

pub(super) enum Next<'a> {
    /// Without its CR, LF or CRLF. UTF-16 arrives as UTF-8; other encodings are left as they are.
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
    utf16: Option<Decoder>,
    state: State,
    /// A CR ends its line at once, so an LF that arrives after it is no line end.
    after_cr: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unread,
    Splitting,
    Waiting,
    Ended,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        let (chunk, buffer) = (vec![0; CHUNK], Vec::new());
        Self { source, chunk, buffer, start: 0, utf16: None, state: State::Unread, after_cr: false }
    }

    #[inline]
    pub(super) fn next(&mut self) -> io::Result<Next<'_>> {
        if matches!(self.state, State::Unread | State::Waiting) {
            self.refill()?;
        }
        if self.after_cr && self.start < self.buffer.len() {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_cr = false;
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
        let mut length = self.read_at(0)?;
        let mut ended = length == 0;
        if self.state == State::Unread {
            // It takes two bytes to recognise UTF-16.
            if length == 1 {
                length += self.read_at(1)?;
                ended = length == 1;
            }
            let encoding = decode::utf16(&self.chunk[..length]);
            self.utf16 = encoding.map(encoding_rs::Encoding::new_decoder_with_bom_removal);
        }
        self.state = if ended { State::Ended } else { State::Splitting };

        let bytes = &self.chunk[..length];
        if let Some(decoder) = &mut self.utf16 {
            let mut text =
                String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or(0));
            let _ = decoder.decode_to_string(bytes, &mut text, ended);
            self.buffer.extend(text.as_bytes());
        } else {
            self.buffer.extend(bytes);
        }
        Ok(())
    }

    fn read_at(&mut self, offset: usize) -> io::Result<usize> {
        loop {
            match self.source.read(&mut self.chunk[offset..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}
