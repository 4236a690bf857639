//! Signs in a learner's code of a technique or of a well-known trap.
//!
//! These go by names and by the shape of a line, so they can be wrong. A report says "looks like"
//! or "seems to" of a technique, and only where the program's runs point the same way.

/// A line's number, and its tokens.
type Line<'a> = (usize, Vec<&'a str>);

/// The writers of Java and Kotlin that hold their output back, even when the program ends.
const WRITERS: [&str; 5] = [
    "BufferedWriter",
    "bufferedWriter",
    "PrintWriter",
    "OutputStreamWriter",
    "BufferedOutputStream",
];
/// The functions of C, C++ and Python that end a program without flushing its output.
const ABRUPT_EXITS: [&str; 3] = ["_exit", "_Exit", "quick_exit"];

/// The line and the class of a writer to standard output that is never flushed or closed.
pub(super) fn unflushed_writer<'a>(lines: &[Line<'a>]) -> Option<(usize, &'a str)> {
    let mut first_writer = None;
    // The writer's variable is among the words of the lines that name its class.
    let mut words_beside_writers: Vec<&str> = Vec::new();
    for (number, tokens) in lines {
        let class = tokens.iter().find(|token| WRITERS.contains(token));
        if let Some(&class) = class
            && tokens[0] != "import"
        {
            first_writer.get_or_insert((*number, class));
            words_beside_writers.extend(tokens);
        }
    }
    let writes_to_stdout = words_beside_writers.contains(&"System");
    // Java's `try (…)` and Kotlin's `use` close the writer themselves.
    let is_closed_for_it = words_beside_writers.contains(&"try") || has_token(lines, &["use"]);
    if !writes_to_stdout || is_closed_for_it || has_token(lines, &["flush"]) {
        return None;
    }

    // Many programs close their reader, and forget their writer.
    for (_, tokens) in lines {
        for (index, &token) in tokens.iter().enumerate() {
            let closes_something_else = match tokens[..index] {
                [.., variable, "."] => !words_beside_writers.contains(&variable),
                _ => false,
            };
            if token == "close" && !closes_something_else {
                return None;
            }
        }
    }
    first_writer
}

/// The line and the name of a call that ends the program with its output still in a buffer.
pub(super) fn exit_without_flushing<'a>(lines: &[Line<'a>]) -> Option<(usize, &'a str)> {
    if has_token(lines, &["flush", "fflush", "endl"]) {
        return None;
    }
    // Rust flushes a `BufWriter` when it is dropped, and `process::exit` drops nothing.
    let has_rust_writer = has_token(lines, &["BufWriter"]);
    for (number, tokens) in lines {
        for pair in tokens.windows(2) {
            let is_abrupt =
                ABRUPT_EXITS.contains(&pair[0]) || (has_rust_writer && pair[0] == "exit");
            if is_abrupt && pair[1] == "(" {
                return Some((*number, pair[0]));
            }
        }
    }
    None
}

/// The first name that looks like a cache's, such as `memo`, `dp` or `lru_cache`.
pub(super) fn cache_name<'a>(lines: &[Line<'a>]) -> Option<&'a str> {
    for (_, tokens) in lines {
        for (index, &name) in tokens.iter().enumerate() {
            // A plain search is often called `dp`, so the name must be used as a table is.
            let is_table = matches!(tokens.get(index + 1), Some(&("[" | ".")));
            let is_decorator = tokens[0] == "@";
            let word = name.to_lowercase();
            let is_named_so = word == "dp"
                || word.contains("cache")
                || (word.contains("memo") && !word.contains("memory"));
            if is_named_so && (is_table || is_decorator) && !name.starts_with(['"', '\'']) {
                return Some(name);
            }
        }
    }
    None
}

/// The first line that gives up on a branch by comparing a sum with the best score so far, as in
/// `if (score + 40 * (10 - turn) <= answer) return;`.
pub(super) fn pruning_line(lines: &[Line]) -> Option<usize> {
    let is_best_so_far = |name: &&str| {
        let word = name.to_lowercase().replace('_', "");
        ["ans", "answer", "best", "res", "result", "ret", "maxscore", "maxsum", "bestscore"]
            .contains(&word.as_str())
    };
    for (index, (number, tokens)) in lines.iter().enumerate() {
        let has = |wanted: &[&str]| tokens.iter().any(|token| wanted.contains(token));
        let compares_a_sum = has(&["if"]) && has(&["+"]) && has(&["<", "<=", ">", ">="]);
        let next_word = lines.get(index + 1).map(|(_, next)| next[0]);
        let gives_up =
            has(&["return", "continue"]) || matches!(next_word, Some("return" | "continue"));
        // A line that assigns is keeping the maximum.
        if compares_a_sum && gives_up && !has(&["="]) && tokens.iter().any(is_best_so_far) {
            return Some(*number);
        }
    }
    None
}

fn has_token(lines: &[Line], wanted: &[&str]) -> bool {
    lines.iter().flat_map(|(_, tokens)| tokens).any(|token| wanted.contains(token))
}
