//! Words in both of the page's languages.

use serde::Serialize;

use crate::check::News;
use crate::report::Lang;
use crate::report::check::text;

/// The page may change its language at any time.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct InBoth<T> {
    en: T,
    ko: T,
}

impl<T> InBoth<T> {
    pub(super) fn new(worded: impl Fn(Lang) -> T) -> Self {
        Self { en: worded(Lang::En), ko: worded(Lang::Ko) }
    }
}

impl InBoth<String> {
    /// `None` for news that has no words.
    pub(super) fn of_news(news: &News) -> Option<Self> {
        let worded = |lang| text::news(news, lang).map(|message| message.text(lang));
        Some(Self { en: worded(Lang::En)?, ko: worded(Lang::Ko)? })
    }
}
