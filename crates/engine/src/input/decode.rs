//! Bytes to text: the one place that does it, for the command and the page.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A stream less its byte-order mark, in UTF-8 if the mark said UTF-16, and otherwise as it is.
pub fn unmarked(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Decodes as a browser decodes an unlabelled page from Korea: by its byte-order mark, or as UTF-8,
/// CP949 or what else fits.
pub fn file(bytes: &[u8]) -> String {
    guess(bytes).decode(bytes).0.into_owned()
}

/// Likewise, for a part of a stream, which has no mark of its own.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).decode_without_bom_handling(bytes).0
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}
