//! What a source uses that only Windows or Visual Studio has. The judge runs Linux.

use super::Source;
use super::lexer::Token;

/// Visual Studio's headers, for which an empty one will do.
pub(crate) const VISUAL_STUDIO_HEADERS: [&str; 6] =
    ["stdafx.h", "pch.h", "windows.h", "Windows.h", "conio.h", "tchar.h"];
const VISUAL_STUDIO_FUNCTIONS: [&str; 5] =
    ["scanf_s", "printf_s", "fopen_s", "freopen_s", "memcpy_s"];

impl Source {
    /// Whether the source has a call of `system("pause")`.
    pub(crate) fn pauses(&self) -> bool {
        !self.pause_commands().is_empty()
    }

    /// The source's text, with `replacement` for the string in each `system("pause")`.
    pub(crate) fn with_pause_commands_as(&self, replacement: &str) -> String {
        let mut text = self.text.clone();
        for command in self.pause_commands().iter().rev() {
            text.replace_range(command.bytes(), replacement);
        }
        text
    }

    fn pause_commands(&self) -> Vec<Token<'_>> {
        let mut commands = Vec::new();
        for call in self.tokens().windows(3) {
            let command = call[2].quoted().unwrap_or_default().trim().to_lowercase();
            if call[0].text == "system" && command.starts_with("pause") {
                commands.push(call[2]);
            }
        }
        commands
    }

    /// Whether the source allows for compilers other than Visual Studio.
    pub(crate) fn guards_visual_studio(&self) -> bool {
        let defines = |pair: &[Token]| pair[0].text == "define" && pair[1].text == "scanf_s";
        self.has_word(&["_MSC_VER", "_WIN32"]) || self.tokens().windows(2).any(defines)
    }

    /// The first function or header of Visual Studio's that the source uses.
    pub(crate) fn visual_studio_name(&self) -> Option<&'static str> {
        if !self.language.is_c_family() {
            return None;
        }
        for (_, words) in self.code_lines() {
            let line = words.concat();
            for header in VISUAL_STUDIO_HEADERS {
                if line.starts_with("#include") && line.contains(header) {
                    return Some(header);
                }
            }
            for function in VISUAL_STUDIO_FUNCTIONS {
                if words.contains(&function) {
                    return Some(function);
                }
            }
        }
        None
    }
}
