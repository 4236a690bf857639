//! Signs in a source that it was written for a desk, and not for a judge.

/// Visual Studio's headers, for which an empty one will do.
pub(crate) const HEADERS: [&str; 6] =
    ["stdafx.h", "pch.h", "windows.h", "Windows.h", "conio.h", "tchar.h"];
const FUNCTIONS: [&str; 5] = ["scanf_s", "printf_s", "fopen_s", "freopen_s", "memcpy_s"];

/// The source's lines, each up to its `comment`.
pub(crate) fn code<'a>(source: &'a str, comment: &'a str) -> impl Iterator<Item = &'a str> {
    source.lines().filter_map(move |line| line.split(comment).next())
}

pub(crate) fn pauses<'a>(mut code: impl Iterator<Item = &'a str>) -> bool {
    let calls = ["system(\"pause", "system('pause"];
    code.any(|line| calls.iter().any(|call| line.to_lowercase().replace(' ', "").contains(call)))
}

pub(crate) fn visual_studio_name<'a>(
    mut code: impl Iterator<Item = &'a str>,
) -> Option<&'static str> {
    code.find_map(|line| FUNCTIONS.into_iter().chain(HEADERS).find(|name| line.contains(name)))
}
