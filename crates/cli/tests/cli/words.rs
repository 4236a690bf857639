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
    let all = ["en", "ko"]
        .map(|lang| all_of(&[&format!("engine/i18n/{lang}"), &format!("cli/i18n/{lang}")]));
    let [english, korean] = all.each_ref().map(|words| messages(words));
    assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
    for (id, text) in &korean {
        // An id says little in Korean, so a mistake is named by its title too.
        let own =
            variables(text).into_iter().filter(|&it| (*id, it) != ("name-of-mistake", "titles"));
        assert_eq!(own.collect::<BTreeSet<_>>(), variables(&english[id]), "{id}");
        let is_korean = text.contains(|c| ('가'..='힣').contains(&c));
        let has_no_words = text.contains('{') || ["other-language", "by-code"].contains(id);
        assert!(is_korean || has_no_words, "{id} is not translated");
    }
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
