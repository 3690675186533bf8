//! Small helpers for text that every layer needs.

use std::borrow::Cow;

/// Joins the words of `text` with single spaces.
pub fn fold(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// At most `max` characters of `text`, with an ellipsis where it was cut.
pub fn clip(text: &str, max: usize) -> Cow<'_, str> {
    match text.char_indices().nth(max) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// The lower-case runs of letters and digits in `text`.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// The words of `text`, in lower case, with one space between them.
pub fn spaced_words(text: &str) -> String {
    let (lower, mut spaced) = (text.to_lowercase(), String::with_capacity(text.len()));
    for word in lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        spaced.extend([if spaced.is_empty() { "" } else { " " }, word]);
    }
    spaced
}

/// The known name that `name` is most likely a slip for.
pub fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = clip(name, 200).to_lowercase();
    known
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&name, &candidate.to_lowercase()), candidate))
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

/// The tail of an error about an unknown `name`: the likely one, or else a short list of all.
pub fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    match closest(name, known.iter().copied()) {
        Some(likely) => format!("; did you mean `{likely}`?"),
        None if (1..=24).contains(&known.len()) => format!("; expected one of: {}", known.join(", ")),
        None => String::new(),
    }
}

/// `count` with its noun, such as "1 rule" or "3 rules".
pub fn count(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        n if noun.ends_with("ly") => format!("{n} {}ies", &noun[..noun.len() - 1]),
        n if noun.ends_with("sh") => format!("{n} {noun}es"),
        n => format!("{n} {noun}s"),
    }
}

/// Spells out the characters with which text could drive a terminal or reorder what it shows.
pub fn printable(text: &str) -> Cow<'_, str> {
    escape_hostile(text, |c| c.escape_default().to_string())
}

/// As [`printable`], for JSON text, whose value stays the same.
pub fn printable_json(json: &str) -> Cow<'_, str> {
    escape_hostile(json, |c| format!("\\u{:04x}", u32::from(c)))
}

fn escape_hostile(text: &str, escape: impl Fn(char) -> String) -> Cow<'_, str> {
    let hostile = |c: char| {
        c.is_control() && c != '\n' && c != '\t' || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(hostile) {
        return text.into();
    }
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        if hostile(c) { out.push_str(&escape(c)) } else { out.push(c) }
    }
    out.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clips_at_character_boundaries() {
        assert_eq!(clip("ééé", 2), "éé…");
        assert_eq!(clip("éé", 2), "éé");
    }

    #[test]
    fn escapes_and_reordering_marks_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\r\u{9b}\u{202e}é\n"), "a\\u{1b}[2J\\r\\u{9b}\\u{202e}é\n");
    }
}
