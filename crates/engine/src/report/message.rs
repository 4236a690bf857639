//! Messages, and the languages that they are worded in. The words are in `i18n`.

use std::borrow::Cow;
use std::path::Path;
use std::sync::OnceLock;
use std::{fmt, io};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use dice_yut::{Cell, Roll};

/// A [`Message`] from the calling crate's `WORDS`: an id, then `name = value` for each variable.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has its own words")]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::report::Message::new(&crate::WORDS, $id, vec![$((stringify!($name), $crate::report::Arg::from($value))),*])
    };
}

/// A message's text in a language.
#[macro_export]
macro_rules! t {
    ($lang:expr, $($message:tt)*) => { msg!($($message)*).text($lang) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Lang {
    En,
    Ko,
}

macro_rules! words {
    ($lang:literal) => {
        concat!(
            include_str!(concat!("../../i18n/", $lang, "/input.ftl")),
            include_str!(concat!("../../i18n/", $lang, "/play.ftl")),
            include_str!(concat!("../../i18n/", $lang, "/mistakes.ftl")),
            include_str!(concat!("../../i18n/", $lang, "/check.ftl")),
            include_str!(concat!("../../i18n/", $lang, "/short-game.ftl")),
            include_str!(concat!("../../i18n/", $lang, "/suspects.ftl")),
        )
    };
}

pub(crate) static WORDS: Words = Words::new(["", ""]);

/// The engine's messages and some more, each language parsed when it is first spoken.
pub struct Words {
    more: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

impl Words {
    /// `more` is Fluent text, in English and in Korean.
    pub const fn new(more: [&'static str; 2]) -> Self {
        Self { more, bundles: [OnceLock::new(), OnceLock::new()] }
    }

    /// A test sees to it that the words parse, and that no id is missing or repeated.
    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.bundles[lang as usize].get_or_init(|| {
            let (tag, own) = [("en", words!("en")), ("ko", words!("ko"))][lang as usize];
            let resource = FluentResource::try_new([own, self.more[lang as usize]].concat());
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(tag.parse()));
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource.unwrap_or_else(|it| it.0));
            bundle
        })
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Words").finish_non_exhaustive()
    }
}

impl Lang {
    /// From a tag or a locale's name, such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn of(tag: &str) -> Self {
        let language = tag.split(['-', '_', '.', ':']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("ko") { Self::Ko } else { Self::En }
    }
}

/// Something to say, in no language yet.
#[derive(Clone, Debug)]
pub struct Message {
    words: &'static Words,
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug)]
pub enum Arg {
    /// Always escaped, since it may be the user's.
    Text(String),
    Count(usize),
    Message(Message),
}

impl Message {
    pub fn new(
        words: &'static Words,
        id: impl Into<Cow<'static, str>>,
        args: Vec<(&'static str, Arg)>,
    ) -> Self {
        Self { words, id: id.into(), args }
    }

    pub fn text(&self, lang: Lang) -> String {
        self.part(None, lang)
    }

    /// The few words that go in front of it: its `.title`.
    pub(crate) fn title(&self, lang: Lang) -> String {
        self.part(Some("title"), lang)
    }

    fn part(&self, attribute: Option<&str>, lang: Lang) -> String {
        let value = |arg: &Arg| match arg {
            Arg::Text(text) => FluentValue::from(escaped(text)),
            Arg::Count(count) => FluentValue::from(count),
            Arg::Message(message) => FluentValue::from(message.text(lang)),
        };
        let args: FluentArgs = self.args.iter().map(|(name, arg)| (*name, value(arg))).collect();
        let (bundle, mut errors) = (self.words.bundle(lang), Vec::new());
        let pattern = bundle.get_message(&self.id).and_then(|message| match attribute {
            Some(name) => Some(message.get_attribute(name)?.value()),
            None => message.value(),
        });
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{self:?} in {lang:?}: {errors:?}");
        text.unwrap_or_else(|| self.id.clone()).into_owned()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Lang::En))
    }
}

impl std::error::Error for Message {}

macro_rules! shown_as_text {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Arg {
            fn from(value: $kind) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}
shown_as_text!(&str, String, &String, Roll, i16, i32, i64, u32, u64, f64);

impl From<Cell> for Message {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::START => msg!("cell-start"),
            Cell::GOAL => msg!("cell-goal"),
            _ => msg!(
                if cell.is_outer() { "cell-outer" } else { "cell-inner" },
                points = cell.points()
            ),
        }
    }
}

impl From<Cell> for Arg {
    fn from(cell: Cell) -> Self {
        Self::Message(cell.into())
    }
}

impl From<usize> for Arg {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Path> for Arg {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

/// The system words its errors in English, so the usual ones are worded here.
impl From<&io::Error> for Arg {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => msg!("io-not-found").into(),
            io::ErrorKind::PermissionDenied => msg!("io-denied").into(),
            io::ErrorKind::IsADirectory => msg!("io-folder").into(),
            io::ErrorKind::StorageFull => msg!("io-full").into(),
            io::ErrorKind::ReadOnlyFilesystem => msg!("io-read-only").into(),
            _ => error.to_string().into(),
        }
    }
}

/// Text that cannot drive a terminal, reorder a line or fill a screen.
pub fn escaped(text: &str) -> String {
    const LONGEST: usize = 400;
    let mut shown = String::new();
    for c in text.chars().take(LONGEST) {
        let reorders_text = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        match c {
            '\t' => shown.push_str("    "),
            _ if c.is_control() || reorders_text => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}
