//! Keeps keys out of everything that is stored or printed, even when a server echoes them back.

use std::borrow::Cow;
use std::sync::{PoisonError, RwLock};

use reqwest::Url;

static KNOWN: RwLock<Vec<String>> = RwLock::new(Vec::new());

const SHORTEST_IN_ERRORS: usize = 4;

/// Stand-in keys and plain settings, such as `EMPTY` or `production`, are also ordinary words.
/// Taking one out of a call's arguments could hide a violation.
fn is_ordinary(form: &str) -> bool {
    form.len() < 8 || form.len() < 16 && form.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
}

/// Remembers a value that must never be shown, in each form in which it may come back.
pub fn remember(secret: &str) {
    let secret = secret.trim();
    let quoted = serde_json::Value::from(secret).to_string();
    let json = &quoted[1..quoted.len() - 1];
    let percent = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte) {
            char::from(byte).into()
        } else {
            format!("%{byte:02X}")
        }
    };
    let mut known = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
    for form in [secret.to_owned(), json.to_owned(), json.replace('/', "\\/"), secret.bytes().map(percent).collect()] {
        if form.len() >= SHORTEST_IN_ERRORS && !known.contains(&form) {
            known.push(form);
        }
    }
    known.sort_by_key(|form| std::cmp::Reverse(form.len()));
}

/// What a model or an agent said, with no key in it.
pub fn scrub(text: &str) -> Cow<'_, str> {
    replace(text, |form| !is_ordinary(form))
}

/// An error message, with no key in it, however short.
pub fn scrub_error(text: &str) -> String {
    replace(text, |_| true).into_owned()
}

fn replace(text: &str, wanted: fn(&str) -> bool) -> Cow<'_, str> {
    let known = KNOWN.read().unwrap_or_else(PoisonError::into_inner);
    known.iter().filter(|form| wanted(form)).fold(text.into(), |text: Cow<'_, str>, form| {
        if text.contains(form) { text.replace(form, "[redacted]").into() } else { text }
    })
}

/// Whether the name of a header, a parameter or a variable suggests that its value is a secret.
pub fn sounds_secret(name: &str) -> bool {
    let name = name.to_lowercase();
    ["key", "token", "secret", "sig", "auth", "pass", "cookie", "cred"].iter().any(|word| name.contains(word))
        || name == "code"
}

/// A URL as it may be stored and shown. Its credentials and query are left out, and remembered as secrets.
pub fn public_url(url: &Url) -> String {
    use base64::Engine;
    let credentials = format!("{}:{}", url.username(), url.password().unwrap_or_default());
    if credentials != ":" {
        remember(url.password().unwrap_or(url.username()));
        remember(&base64::engine::general_purpose::STANDARD.encode(credentials));
    }
    url.query_pairs().filter(|(name, _)| sounds_secret(name)).for_each(|(_, value)| remember(&value));
    format!("{}{}", url.origin().ascii_serialization(), url.path())
}
