//! Messages, and the languages that they are worded in. The words are in `i18n`.

use std::borrow::Cow;
use std::path::Path;
use std::sync::LazyLock;
use std::{fmt, io};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::game::{Cell, Roll};

/// A [`Message`]: an id, then `name = value` for each of its variables.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::report::Message::new($id, vec![$((stringify!($name), $crate::report::Arg::from($value))),*])
    };
}

/// A message's text in a language.
macro_rules! t {
    ($lang:expr, $($message:tt)*) => { msg!($($message)*).text($lang) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub(crate) enum Lang {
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
            include_str!(concat!("../../i18n/", $lang, "/command.ftl")),
        )
    };
}

const WORDS: [&str; 2] = [words!("en"), words!("ko")];

impl Lang {
    /// From a tag or a locale's name, such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub(crate) fn of(tag: &str) -> Self {
        let language = tag.split(['-', '_', '.', ':']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("ko") { Self::Ko } else { Self::En }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static EN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load("en", WORDS[0]));
        static KO: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load("ko", WORDS[1]));
        match self {
            Self::En => &EN,
            Self::Ko => &KO,
        }
    }
}

/// A test sees to it that the words parse, and that no id is missing or repeated.
fn load(tag: &str, words: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(tag.parse()));
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(words.to_owned()).unwrap_or_else(|it| it.0),
    );
    bundle
}

/// Something to say, in no language yet.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Arg {
    /// Always escaped, since it may be the user's.
    Text(String),
    Count(usize),
    Message(Message),
}

impl Message {
    pub(crate) fn new(id: impl Into<Cow<'static, str>>, args: Vec<(&'static str, Arg)>) -> Self {
        Self { id: id.into(), args }
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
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
        let (bundle, mut errors) = (lang.bundle(), Vec::new());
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
pub(crate) fn escaped(text: &str) -> String {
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

#[cfg(all(test, feature = "cli"))]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's text, by id.
    fn messages(words: &str) -> BTreeMap<&str, String> {
        FluentResource::try_new(words.to_owned()).map_err(|it| it.1).unwrap();
        let (mut messages, mut last) = (BTreeMap::new(), "");
        for line in words.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                Some((id, text)) => {
                    assert!(messages.insert(id, text.to_owned()).is_none(), "{id} is repeated");
                    last = id;
                }
                None => *messages.get_mut(last).unwrap() += line,
            }
        }
        messages
    }

    fn variables(text: &str) -> BTreeSet<&str> {
        text.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()).collect()
    }

    #[test]
    fn both_languages_have_every_message_with_the_same_variables() {
        let page = [include_str!("../../i18n/en/page.ftl"), include_str!("../../i18n/ko/page.ftl")];
        let all = [0, 1].map(|lang| [WORDS[lang], page[lang]].concat());
        let [english, korean] = all.each_ref().map(|words| messages(words));
        assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
        for (id, text) in &korean {
            // An id says little in Korean, so a mistake is named by its title too.
            let own = variables(text)
                .into_iter()
                .filter(|&it| (*id, it) != ("name-of-mistake", "titles"));
            assert_eq!(own.collect::<BTreeSet<_>>(), variables(&english[id]), "{id}");
            let is_korean = text.contains(|c| ('가'..='힣').contains(&c));
            let has_no_words = text.contains('{') || ["other-language", "by-code"].contains(id);
            assert!(is_korean || has_no_words, "{id} is not translated");
        }
    }

    fn sources(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() }
        };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn every_id_in_the_source_is_worded_and_every_message_is_used() {
        let source: String = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
            .split_whitespace()
            .collect();
        let english = messages(WORDS[0]);
        let calls = [concat!("msg", "!(\""), concat!("t", "!(lang,\""), concat!(".lang", ",\"")];
        let ids: Vec<&str> = calls
            .iter()
            .flat_map(|call| source.split(call).skip(1))
            .filter_map(|rest| rest.split('"').next())
            .collect();
        assert!(ids.len() > 150, "{}", ids.len());
        for id in ids {
            assert!(english.contains_key(id), "{id} has no words");
        }
        // Listing the catalogue and printing the help use the ids that are put together at run time.
        let is_composed =
            |id: &str| ["mistake-", "help-", "-"].iter().any(|prefix| id.starts_with(prefix));
        for id in english.keys().filter(|id| !is_composed(id)) {
            assert!(source.contains(&format!("\"{id}\"")), "{id} is never used");
        }
    }
}
