//! Printing. A designer's text goes through here, so that it cannot command the terminal.

use std::io::{self, Write};

/// Whether a character could command a terminal, break a line, or reorder the text around it. The marks of
/// direction, such as U+200F, are not among them: each does only what a letter of its direction would.
fn is_active(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text, with its control and bidirectional characters spelt out as `\n` or `\u{1b}`. XML can hold
/// no controls, nor the two non-characters, so the plot uses this too.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_active(character) || matches!(character, '\u{fffe}' | '\u{ffff}') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

pub fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(line))
}

/// JSON lets most active characters stand bare, but a terminal obeys them. A line break can only be layout.
pub fn print_json(value: &impl ToString) -> io::Result<()> {
    let mut line = String::new();
    for character in value.to_string().chars() {
        if is_active(character) && character != '\n' {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    writeln!(io::stdout(), "{line}")
}

pub fn complain(error: &anyhow::Error) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(&format!("{error:#}")));
}
