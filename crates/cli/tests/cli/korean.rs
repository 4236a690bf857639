use crate::{SAMPLE, pipe, run, yut};

fn is_korean(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// Korean letters take two columns.
fn width(text: &str) -> usize {
    text.chars().map(|c| 1 + usize::from(is_korean(&c.to_string()))).sum()
}

#[track_caller]
fn assert_korean_within_80_columns(words: &str) {
    let ran = run(yut(words).args(["--lang", "ko"]).env("COLUMNS", "80"));
    assert!(is_korean(&ran.stdout), "{words}: {ran:?}");
    for line in ran.stdout.lines() {
        assert!(width(line) <= 80, "{words}: {line}");
        // These are the words that the argument parser would write by itself.
        for english in ["Usage", "Options", "Print", "default"] {
            assert!(!line.contains(english), "{words}: {line}");
        }
    }
}

#[test]
fn the_help_and_the_quick_commands_speak_korean() {
    for command in ["", "solve", "explain", "check", "mistakes", "cases", "board", "census"] {
        assert_korean_within_80_columns(&format!("{command} --help"));
    }
    for words in ["explain 5123455324", "explain 5555555555 --play 1,2", "board", "board --table"] {
        assert_korean_within_80_columns(words);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "these commands solve millions of games")]
fn the_slow_commands_speak_korean() {
    for words in ["explain 5555511111 --got 173", "mistakes", "census"] {
        assert_korean_within_80_columns(words);
    }
}

#[test]
fn a_table_aligns_by_display_width() {
    let table = run(&mut yut("explain 5123455324 --lang ko")).stdout;
    let column =
        |word: &str| table.lines().find_map(|line| Some(width(line.split_once(word)?.0))).unwrap();
    assert_eq!((column("이동 전"), column("비고")), (column("시작"), column("지름길")));
}

#[test]
fn errors_are_korean_too() {
    pipe("solve --lang=ko", "1 2 6").says(2, "오류: 1번째 줄: 주사위 눈이 아닌 값이 있습니다: `6`");
    for words in [
        "solve --file absent",
        "solve --turns 0",
        "solve --solver x",
        "check",
        "check --jobs x a.c",
        "nonsense",
        "board --x",
    ] {
        let ran = run(yut(words).env("LC_ALL", "ko_KR.UTF-8"));
        assert!(
            ran.code == 2 && ran.stderr.starts_with("오류: ") && !ran.stderr.contains("error"),
            "{ran:?}"
        );
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "a mistake's entry takes a census")]
fn the_locale_chooses_the_language_but_not_of_json() {
    let in_korea = |words: &str| {
        run(yut(words).env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", "ko_KR.UTF-8"))
            .stdout
    };
    assert!(is_korean(&in_korea(&format!("explain {SAMPLE}"))));
    assert!(!is_korean(&in_korea(&format!("explain {SAMPLE} --lang en"))));
    assert!(!is_korean(&in_korea("mistakes split-40 --json")));
    let asked = in_korea("mistakes split-40 --json --lang ko");
    assert!(is_korean(&asked) && asked.contains(r#""id":"split-40","wrong_rule""#));
}

#[test]
fn a_picture_has_korean_words() {
    let folder = tempfile::tempdir().unwrap();
    run(yut("explain 5123455324 --lang ko --svg a.svg").current_dir(&folder)).says(0, "214");
    let text = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let picture = roxmltree::Document::parse(&text).unwrap();
    let words: String = picture
        .descendants()
        .filter(roxmltree::Node::is_text)
        .filter_map(|node| node.text())
        .collect();
    assert!(
        words.contains("도착") && !words.contains(|c: char| c.is_ascii_alphabetic()),
        "{words}"
    );
}
