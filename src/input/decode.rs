//! Bytes to text.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A stream less its byte-order mark, in UTF-8 if the mark said UTF-16, and otherwise as it is.
pub(crate) fn unmarked(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Decodes as a browser decodes an unlabelled page from Korea: UTF-8, CP949, or what else fits.
pub(crate) fn text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode_without_bom_handling(bytes).0
}

pub(crate) fn file(bytes: &[u8]) -> io::Result<String> {
    let mut rest = Vec::new();
    unmarked(bytes).read_to_end(&mut rest)?;
    Ok(text(&rest).into_owned())
}
