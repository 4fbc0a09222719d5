//! The everyday slips behind a fault of syntax, which a parser describes only by what it expected.

pub(super) const JSON_COMMENT: &str = "JSON has no comments; use a \"description\" key";
const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
/// What stands for each character of a quoted text in [`without_texts`].
const HIDDEN: char = '"';

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Toml,
    Json,
}

/// The likely cause of a fault that the parser found in `line`.
pub(super) fn cause(line: &str, format: Format) -> Option<String> {
    let (code, unclosed_text) = without_texts(line, format);
    let (code, comment) = match ["#", "//", "/*"].iter().filter_map(|mark| code.find(mark)).min() {
        Some(start) => code.split_at(start),
        None => (&*code, ""),
    };
    if code.contains(CURLY_QUOTES) || (comment.is_empty() && unclosed_text.contains(CURLY_QUOTES)) {
        return Some("curly quotes cannot enclose a text; use straight ones (\")".into());
    }
    if code.contains(['\u{a0}', '\u{202f}', '\u{3000}']) {
        return Some("this line has a no-break or wide space; use a plain one".into());
    }
    let stray_comment = match format {
        Format::Json if !comment.is_empty() => Some(JSON_COMMENT),
        Format::Toml if comment.starts_with('/') => Some("a comment starts with #"),
        _ => None,
    };
    stray_comment.map(String::from).or_else(|| comma_in_number(code)).or_else(|| unquoted_words(code))
}

/// The line with its quoted texts hidden, and the last text if it has no closing quote.
fn without_texts(line: &str, format: Format) -> (String, &str) {
    let (mut code, mut open, mut escaped) = (String::new(), None, false);
    for (offset, character) in line.char_indices() {
        let was_open = open.is_some();
        match open {
            None if character == '"' || (character == '\'' && format == Format::Toml) => {
                open = Some((character, offset));
            }
            Some((quote, _)) if character == quote && !escaped => open = None,
            _ => {}
        }
        escaped = !escaped && character == '\\' && matches!(open, Some(('"', _)));
        code.push(if was_open || open.is_some() { HIDDEN } else { character });
    }
    (code, open.map_or("", |(_, start)| &line[start..]))
}

/// A value such as `0,5`. In a list, that is two numbers.
fn comma_in_number(code: &str) -> Option<String> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    code.split(['=', ':']).skip(1).find_map(|value| {
        let value = value.trim_start().split([' ', '\t', '}', ']']).next()?.trim_end_matches(',');
        let (whole, rest) = value.split_once(',')?;
        let fraction = rest.split(',').next()?;
        (is_digits(whole.trim_start_matches('-')) && is_digits(fraction) && value.len() <= 40).then(|| {
            let grouped = fraction.len() == 3 && !whole.trim_start_matches('-').starts_with('0');
            let or_grouped = if grouped { format!(" or {whole}{fraction}") } else { String::new() };
            format!("a number takes a decimal point, and no comma; write {whole}.{fraction}{or_grouped}")
        })
    })
}

/// Several bare words in a row, as in `[actions.steal item]` or `wait = 30 days`.
fn unquoted_words(code: &str) -> Option<String> {
    let is_bare = |character: char| character.is_alphanumeric() || matches!(character, '_' | '-' | ' ');
    let mut follows_equals = false;
    for piece in code.split_inclusive(|character| !is_bare(character)) {
        let words = piece.trim_end_matches(|character| !is_bare(character)).trim();
        // In `a = 1 b = 2` it is a comma that is missing.
        let lacks_comma = follows_equals && piece.ends_with(['=', '.']);
        if words.contains(' ') && words.contains(char::is_alphabetic) && !lacks_comma && words.len() <= 128 {
            return Some(match code.contains(&format!(".{words}")) && words.starts_with(char::is_numeric) {
                true => "a value with a space needs quotes around it".into(),
                false => format!("a name or a value with a space needs quotes; write {words:?}"),
            });
        }
        follows_equals = piece.ends_with('=') || (follows_equals && piece.ends_with('.'));
    }
    None
}
