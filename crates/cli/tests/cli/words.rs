//! The messages of the engine, the page and the command.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;

use crate::ROOT;

/// Every file under these folders of `crates`, joined.
fn all_of(folders: &[&str]) -> String {
    folders.iter().map(|folder| sources(&Path::new(ROOT).join("crates").join(folder))).collect()
}

/// Each message's text, by id.
fn messages(words: &str) -> BTreeMap<&str, String> {
    FluentResource::try_new(words.to_owned()).map_err(|(_, errors)| errors).unwrap();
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
    let all = ["en", "ko"]
        .map(|lang| all_of(&[&format!("engine/i18n/{lang}"), &format!("cli/i18n/{lang}")]));
    let [english, korean] = all.each_ref().map(|words| messages(words));
    assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
    for (id, text) in &korean {
        // An id says little in Korean, so a mistake is named by its title too.
        let mut own = variables(text);
        if *id == "name-of-mistake" {
            own.remove("titles");
        }
        assert_eq!(own, variables(&english[id]), "{id}");
    }
}

/// Whether a line of a Fluent file has words for a reader, and none of them is Korean.
fn is_untranslated(line: &str) -> bool {
    let line = line.trim();
    // An id, an attribute's name or a variant's key may come before the text.
    let text = match line.split_once([' ', ']']) {
        _ if line.starts_with('#') => "",
        Some((_, rest)) if line.starts_with(['[', '*']) || rest.starts_with('=') => rest,
        _ => line,
    };
    let mut is_in_placeholder = false;
    let mut has_english = false;
    for letter in text.chars() {
        match letter {
            '가'..='힣' => return false,
            '{' => is_in_placeholder = true,
            '}' => is_in_placeholder = false,
            _ => has_english |= letter.is_ascii_alphabetic() && !is_in_placeholder,
        }
    }
    has_english
}

#[test]
fn english_is_noticed_wherever_it_stands_in_a_message() {
    for line in ["pass = right on { $games } games", "  .title = Pass:", "  *[other] { $n } rolls"]
    {
        assert!(is_untranslated(line), "{line}");
    }
    for line in ["pass = { $games }개 정답", "both = { $text } { $hint }", "  *[other] { $n }"] {
        assert!(!is_untranslated(line), "{line}");
    }
}

#[test]
fn every_line_of_the_korean_messages_is_korean() {
    // These are names of languages, which are the same in Korean text.
    let names = ["other-language =", "by-code ="];
    let korean = all_of(&["engine/i18n/ko", "cli/i18n/ko"]);
    let mut untranslated: Vec<&str> = korean.lines().filter(|line| is_untranslated(line)).collect();
    untranslated.retain(|line| !names.iter().any(|id| line.starts_with(id)));
    assert!(untranslated.is_empty(), "these lines are not translated: {untranslated:#?}");
}

fn sources(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_id_in_the_source_is_worded_and_every_message_is_used() {
    let source: String = all_of(&["engine/src", "cli/src"]).split_whitespace().collect();
    // The page's tests see to its own words.
    let words = all_of(&["engine/i18n/en", "cli/i18n/en"]);
    let words = words.replace(&all_of(&["engine/i18n/en/page.ftl"]), "");
    let words = words.replace(&all_of(&["engine/i18n/en/page-check.ftl"]), "");
    let english = messages(&words);
    let calls = ["msg!(\"", "t!(lang,\"", ".lang,\""];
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
