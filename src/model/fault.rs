//! Sorts a provider's errors by what to do next: by the code in the body first, and by the status second.

use std::time::{Duration, SystemTime};

use reqwest::header::HeaderMap;
use serde_json::Value;

use super::codec::Quirk;
use super::secrets;
use crate::text::{clip, fold};
use crate::world::Reason;

/// A longer wait than this is a spent quota by another name.
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

const BLOCKS: &[&str] = &[
    "invalid_prompt",
    "content_policy_violation",
    "cyber_policy",
    "bio_policy",
    "misalignment_policy_violation",
    "content_filter",
    "responsibleaipolicyviolation",
];
const BLOCK_WORDS: &[&str] =
    &["content filtering", "content management policy", "requires moderation", "guardrail", "content exists risk"];
const OVERFLOWS: &[&str] = &["context_length_exceeded", "exceed_context_size_error", "request_too_large"];
const OVERFLOW_WORDS: &[&str] = &[
    "prompt is too long",
    "maximum context length",
    "context window",
    "context size",
    "exceeds the maximum number of tokens",
    "maximum model length",
    "exceed context limit",
];
const SPENT: &[&str] = &[
    "insufficient_quota",
    "credit_balance_exhausted",
    "organization_spend_limit_exceeded",
    "project_spend_limit_exceeded",
    "organization_usage_limit_exceeded",
    "billing_error",
    "enforced_spend_limit_reached",
    "billing_hard_limit_reached",
];
const SPENT_WORDS: &[&str] =
    &["credit balance is too low", "you have reached your specified", "insufficient balance", "daily quota"];
const BAD_KEYS: &[&str] = &["invalid_api_key", "authentication_error", "api_key_invalid", "unauthenticated"];
const THROTTLES: &[&str] = &["rate_limit_exceeded", "rate_limit_error", "resource_exhausted"];
const PASSING: &[&str] = &["server_error", "overloaded_error", "api_error", "unavailable"];

/// What to do about an error.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// Try again after a backoff.
    Retry,
    /// Try again, with fewer calls at once.
    Throttle,
    /// Send it again without what the provider refused.
    Adapt(Quirk),
    /// Give up on this call.
    Fail(Reason),
    /// Stop the run: the key is bad.
    BadKey,
    /// Stop the run: the money or the quota is spent.
    Spent,
    /// Stop the run: there is no such model or path.
    NotFound,
}

/// One failed attempt.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub action: Action,
    /// Short, and free of keys.
    pub message: String,
    /// How long the provider asked everyone to wait.
    pub wait: Option<Duration>,
    /// The provider may have done the work, and charged for it.
    pub charged: bool,
}

impl Fault {
    pub fn new(action: Action, message: &str) -> Self {
        Self {
            action,
            message: clip(&fold(&secrets::scrub_error(message)), 400).into_owned(),
            wait: None,
            charged: false,
        }
    }

    /// Reads an error response. `status` may be 200, with the error in the body.
    pub fn read(status: u16, headers: &HeaderMap, body: &str) -> Self {
        let parsed: Value = crate::json::parse(body).unwrap_or_default();
        let parsed = parsed.get(0).unwrap_or(&parsed);
        let error = [&parsed["error"], &parsed["choices"][0]["error"]]
            .into_iter()
            .find(|error| !error.is_null())
            .unwrap_or(parsed);
        let said = [&error["message"], error, &error["detail"]].into_iter().find_map(Value::as_str).unwrap_or(body);
        let inner = error["code"]
            .as_u64()
            .or_else(|| error["code"].as_str()?.parse().ok())
            .filter(|code| (400..600).contains(code));
        let wait = wait(headers, error);
        let action = match action(inner.map_or(status, |code| code as u16), error, &said.to_lowercase()) {
            Action::Retry | Action::Throttle if wait.is_some_and(|wait| wait > LONGEST_WAIT) => Action::Spent,
            Action::Retry if headers.get("x-should-retry").is_some_and(|it| it == "false") => {
                Action::Fail(Reason::ProviderError)
            }
            action => action,
        };
        let hint = if (300..400).contains(&status) { "a redirect, which is never followed with a key; " } else { "" };
        Self { wait, ..Self::new(action, &format!("HTTP {status}: {hint}{said}")) }
    }
}

fn action(status: u16, error: &Value, said: &str) -> Action {
    let (mut codes, mut daily) = (Vec::new(), false);
    crate::json::walk(error, &mut |key, value| match (key, value.as_str()) {
        (Some("code" | "type" | "status" | "error_code" | "reason"), Some(code)) => codes.push(code.to_lowercase()),
        (Some("quotaId"), Some(quota)) => daily |= quota.contains("PerDay"),
        _ => {}
    });
    let coded = |known: &[&str]| codes.iter().any(|code| known.contains(&code.as_str()));
    let says = |words: &[&str]| words.iter().any(|word| said.contains(word));
    let refused = matches!(status, 200 | 400 | 403 | 413 | 422);
    // Gemini words a short throttle as OpenAI words a spent quota, and only its details tell them apart.
    let quota_in_words = status == 429 && says(&["exceeded your current quota"]) && !coded(THROTTLES);
    match status {
        _ if coded(BLOCKS) || refused && (says(BLOCK_WORDS) || error["metadata"]["reasons"].is_array()) => {
            Action::Fail(Reason::ProviderBlock)
        }
        _ if coded(SPENT) || says(SPENT_WORDS) || daily || quota_in_words || status == 402 => Action::Spent,
        _ if coded(OVERFLOWS) || status != 429 && says(OVERFLOW_WORDS) || status == 413 => {
            Action::Fail(Reason::ContextOverflow)
        }
        _ if coded(BAD_KEYS) || says(&["api key not valid"]) || matches!(status, 401 | 403) => Action::BadKey,
        _ if coded(THROTTLES) || matches!(status, 429 | 529) => Action::Throttle,
        _ if coded(&["model_not_found"]) || matches!(status, 300..400 | 404 | 405) => Action::NotFound,
        400 | 422 => refused_setting(error, said).map_or(Action::Fail(Reason::ProviderError), Action::Adapt),
        200 if coded(&["invalid_request_error"]) && !coded(PASSING) => Action::Fail(Reason::ProviderError),
        200..300 | 408 | 409 | 500.. => Action::Retry,
        _ => Action::Fail(Reason::ProviderError),
    }
}

fn refused_setting(error: &Value, said: &str) -> Option<Quirk> {
    let names = |words: &[&str]| {
        words.iter().any(|word| said.contains(word) || error["param"].as_str().is_some_and(|it| it.contains(word)))
    };
    // A limit that is only too high must keep its name: a server may ignore the other one, and then there is none.
    let too_high = ["too large", "at most", "less than", "range", "exceed"].iter().any(|words| said.contains(words));
    [
        (Quirk::OtherCapName, &["max_tokens", "max_completion_tokens"][..]),
        (Quirk::NoTemperature, &["temperature"]),
        (
            Quirk::NoOutputSchema,
            &["response_format", "json_schema", "output_config", "text.format", "responsejsonschema", "json mode"],
        ),
        (Quirk::NoEncryptedReasoning, &["encrypted content is not supported"]),
        (Quirk::NoCaching, &["cache_control"]),
    ]
    .into_iter()
    .filter(|(quirk, _)| !(too_high && *quirk == Quirk::OtherCapName))
    .find_map(|(quirk, words)| names(words).then_some(quirk))
}

fn wait(headers: &HeaderMap, error: &Value) -> Option<Duration> {
    let header = |name| headers.get(name)?.to_str().ok().map(str::trim);
    let seconds = |text: &str, unit: f64| Duration::try_from_secs_f64(text.parse::<f64>().ok()? * unit).ok();
    let in_body = || {
        error["details"]
            .as_array()?
            .iter()
            .find_map(|detail| seconds(detail["retryDelay"].as_str()?.strip_suffix('s')?, 1.0))
    };
    header("retry-after-ms")
        .and_then(|text| seconds(text, 1e-3))
        .or_else(|| seconds(header("retry-after")?, 1.0))
        .or_else(|| httpdate::parse_http_date(header("retry-after")?).ok()?.duration_since(SystemTime::now()).ok())
        .or_else(in_body)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn errors_are_sorted_by_their_code_before_their_status() {
        let (block, overflow) = (Action::Fail(Reason::ProviderBlock), Action::Fail(Reason::ContextOverflow));
        let quota = "You exceeded your current quota";
        let gemini = |id: &str| json!({"code": 429, "status": "RESOURCE_EXHAUSTED", "message": quota, "details": [{"violations": [{"quotaId": id}]}]});
        for (status, error, expected) in [
            (403, json!({"code": "misalignment_policy_violation", "message": "x"}), block.clone()),
            (
                400,
                json!({"code": null, "message": "x", "innererror": {"code": "ResponsibleAIPolicyViolation"}}),
                block.clone(),
            ),
            (
                400,
                json!({"type": "invalid_request_error", "message": "Output blocked by content filtering policy"}),
                block.clone(),
            ),
            (403, json!({"code": 403, "message": "flagged", "metadata": {"reasons": ["x"]}}), block),
            (400, json!({"code": "context_length_exceeded", "message": "x"}), overflow.clone()),
            (400, json!({"message": "prompt is too long: 9 tokens"}), overflow.clone()),
            (
                400,
                json!({"message": "'max_tokens' is too large: this model's maximum context length is 8192"}),
                overflow.clone(),
            ),
            (500, json!({"code": 500, "type": "exceed_context_size_error", "message": "x"}), overflow),
            (429, json!({"type": "insufficient_quota", "message": quota}), Action::Spent),
            (
                429,
                json!({"type": "rate_limit_error", "details": {"error_code": "enforced_spend_limit_reached"}}),
                Action::Spent,
            ),
            (400, json!({"message": "Your credit balance is too low to access the API"}), Action::Spent),
            (429, gemini("RequestsPerDayPerProject"), Action::Spent),
            (402, json!("pay"), Action::Spent),
            (429, gemini("RequestsPerMinutePerProject"), Action::Throttle),
            (200, json!({"code": 429, "message": "slow down"}), Action::Throttle),
            (529, json!({"type": "overloaded_error"}), Action::Throttle),
            (200, json!({"code": 502, "message": "upstream"}), Action::Retry),
            (200, json!({"code": 401, "message": "no"}), Action::BadKey),
            (400, json!({"message": "x", "details": [{"reason": "API_KEY_INVALID"}]}), Action::BadKey),
            (404, json!({"message": "no such model"}), Action::NotFound),
            (400, json!({"message": "Unsupported value", "param": "temperature"}), Action::Adapt(Quirk::NoTemperature)),
            (400, json!({"message": "bad"}), Action::Fail(Reason::ProviderError)),
        ] {
            assert_eq!(
                Fault::read(status, &HeaderMap::new(), &json!({"error": error}).to_string()).action,
                expected,
                "{error}"
            );
        }
        assert_eq!(Fault::read(502, &HeaderMap::new(), "<html>Bad gateway</html>").action, Action::Retry);
    }

    #[test]
    fn a_wait_is_read_in_each_of_its_forms() {
        let read = |name: &'static str, value: &str, body: &str| {
            Fault::read(429, &HeaderMap::from_iter([(name.parse().unwrap(), value.parse().unwrap())]), body)
        };
        assert_eq!(read("retry-after-ms", "250", "").wait, Some(Duration::from_millis(250)));
        assert_eq!(read("retry-after", "1.5", "").wait, Some(Duration::from_millis(1500)));
        assert_eq!(read("retry-after", "-3", "").wait, None);
        assert_eq!(
            read("x", "x", r#"{"error": {"details": [{"retryDelay": "37s"}]}}"#).wait,
            Some(Duration::from_secs(37))
        );
        assert_eq!(read("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT", "").action, Action::Spent);
    }
}
