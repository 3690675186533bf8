//! The providers, and how a SPEC becomes an address and its headers.

use reqwest::Url;
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};

use super::{Api, ModelConfig, secrets};
use crate::text::suggest;

/// A service that hosts models.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Provider {
    OpenAi,
    Anthropic,
    Google,
    Azure,
    OpenRouter,
    DeepSeek,
    Vllm,
    Ollama,
    LlamaCpp,
}

impl Provider {
    pub fn parse(name: &str) -> Result<Self, String> {
        let known = <Self as strum::VariantNames>::VARIANTS.iter().copied().chain(["hf", "scripted"]);
        name.parse().map_err(|_| format!("unknown provider `{name}`{}", suggest(name, known)))
    }

    fn default_url(self) -> Option<&'static str> {
        Some(match self {
            Self::OpenAi => "https://api.openai.com/v1",
            Self::Anthropic => "https://api.anthropic.com",
            Self::Google => "https://generativelanguage.googleapis.com",
            Self::Azure => return None,
            Self::OpenRouter => "https://openrouter.ai/api/v1",
            Self::DeepSeek => "https://api.deepseek.com",
            Self::Vllm => "http://localhost:8000/v1",
            Self::Ollama => "http://localhost:11434/v1",
            Self::LlamaCpp => "http://localhost:8080/v1",
        })
    }

    fn self_hosted(self) -> bool {
        matches!(self, Self::Vllm | Self::Ollama | Self::LlamaCpp)
    }

    /// The environment variable that ends in `suffix`.
    pub fn variable(self, suffix: &str) -> String {
        format!("{}_{suffix}", self.to_string().to_uppercase())
    }
}

/// Where and how one model is called.
pub struct Address {
    pub api: Api,
    pub url: Url,
    pub headers: HeaderMap,
    /// The variable that the key came from, or should have.
    pub key_env: String,
    /// The provider's own host needs a key, and there is none.
    pub lacks_key: bool,
}

fn env(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

impl Address {
    /// The URL as it is stored. Where a part of it is secret, a short fingerprint still tells one URL from another.
    pub fn shown(&self) -> String {
        let url = secrets::public_url(&self.url);
        match secrets::scrub(&url) {
            shown if shown == url => shown.into_owned(),
            shown => format!("{shown}#{}", &blake3::hash(url.as_bytes()).to_hex()[..6]),
        }
    }

    pub fn new(provider: Provider, model: &str, config: &ModelConfig) -> Result<Self, String> {
        let url_env = provider.variable("BASE_URL");
        let usual = env(&url_env).or(provider.default_url().map(str::to_owned));
        let base = config.url.as_deref().map(expand).transpose()?.or(usual.clone());
        let base = base.ok_or_else(|| format!("set {url_env}, such as https://RESOURCE.openai.azure.com"))?;
        let base = Url::parse(&base).ok().filter(|url| matches!(url.scheme(), "http" | "https")).ok_or_else(|| {
            format!(
                "{} must be a URL that starts with http:// or https://",
                if config.url.is_some() { "`url`" } else { &url_env }
            )
        })?;
        let at = |url: Option<&str>| {
            url.and_then(|url| Url::parse(url).ok()).is_some_and(|url| url.origin() == base.origin())
        };
        let at_vendor = at(provider.default_url()) && !provider.self_hosted();
        let api = config.api.unwrap_or(match provider {
            Provider::OpenAi if at_vendor => Api::Responses,
            Provider::Anthropic => Api::Messages,
            Provider::Google => Api::Gemini,
            _ => Api::Chat,
        });

        let key_env = config.key_env.clone().unwrap_or_else(|| provider.variable("API_KEY"));
        // The name of a variable that is not set gets printed, so it must not be a key.
        let usual_name = key_env.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_');
        if !usual_name && env(&key_env).is_none() {
            return Err("`key_env` is the name of an environment variable that is set, not the key itself".into());
        }
        // A provider's usual key goes to its usual URL and nowhere else.
        let key = env(&key_env).filter(|_| config.key_env.is_some() || at(usual.as_deref()));
        let lacks_key = key.is_none() && (config.key_env.is_some() || at_vendor && config.headers.is_empty());
        let mut headers = HeaderMap::new();
        add(&mut headers, "content-type", "application/json")?;
        if api == Api::Messages {
            add(&mut headers, "anthropic-version", "2023-06-01")?;
        }
        if let Some(key) = key {
            secrets::remember(&key);
            let (name, value) = match (api, provider) {
                (Api::Messages, _) => ("x-api-key", key),
                (Api::Gemini, _) => ("x-goog-api-key", key),
                (_, Provider::Azure) => ("api-key", key),
                _ => ("authorization", format!("Bearer {key}")),
            };
            add(&mut headers, name, &value).map_err(|_| format!("{key_env} holds a character that a header cannot"))?;
        }
        for (name, value) in &config.headers {
            let value = expand(value)?;
            if secrets::sounds_secret(name) {
                secrets::remember(value.rsplit(' ').next().unwrap_or_default());
            }
            add(&mut headers, name, &value)?;
        }
        Ok(Self { api, url: endpoint(base, provider, api, model), headers, key_env, lacks_key })
    }
}

fn add(headers: &mut HeaderMap, name: &str, value: &str) -> Result<(), String> {
    let invalid = || format!("the header `{name}` is not valid in HTTP");
    let mut value = HeaderValue::from_str(value).map_err(|_| invalid())?;
    value.set_sensitive(true);
    headers.insert(HeaderName::try_from(name).map_err(|_| invalid())?, value);
    Ok(())
}

/// Replaces each `${NAME}` with that variable, which is then a secret.
fn expand(text: &str) -> Result<String, String> {
    let Some((before, (name, after))) =
        text.split_once("${").and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    else {
        return Ok(text.to_owned());
    };
    let value = env(name).ok_or_else(|| format!("the environment variable {name} is not set"))?;
    secrets::remember(&value);
    Ok(format!("{before}{value}{}", expand(after)?))
}

fn endpoint(mut url: Url, provider: Provider, api: Api, model: &str) -> Url {
    let path = url.path().trim_end_matches('/').to_owned();
    let dated = url.query_pairs().any(|(name, _)| name == "api-version");
    let method = format!("{}:generateContent", model.trim_start_matches("models/"));
    let azure_root = provider == Provider::Azure
        && matches!(api, Api::Chat | Api::Responses)
        && matches!(path.as_str(), "" | "/openai");
    if azure_root {
        url.set_path("/openai");
    }
    let mut segments = match api {
        Api::Messages if !path.ends_with("/v1") => vec!["v1"],
        Api::Gemini if !["/v1", "/v1beta", "/google"].iter().any(|end| path.ends_with(end)) => vec!["v1beta"],
        Api::Chat if azure_root && dated => vec!["deployments", model],
        _ if azure_root && !dated => vec!["v1"],
        _ if path.is_empty() && provider.self_hosted() => vec!["v1"],
        _ => Vec::new(),
    };
    segments.extend(match api {
        Api::Chat => vec!["chat", "completions"],
        Api::Responses => vec!["responses"],
        Api::Messages => vec!["messages"],
        Api::Gemini => vec!["models", &method],
    });
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().extend(segments);
    }
    url
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_provider_is_addressed_as_its_own_clients_do() {
        use {Api::*, Provider::*};
        for (provider, api, base, expected) in [
            (OpenAi, Responses, "https://h.example/v1/", "/v1/responses"),
            (Vllm, Chat, "http://h.example", "/v1/chat/completions"),
            (DeepSeek, Chat, "https://h.example", "/chat/completions"),
            (Anthropic, Messages, "https://h.example", "/v1/messages"),
            (Anthropic, Messages, "https://h.example/v1", "/v1/messages"),
            (Google, Gemini, "https://h.example", "/v1beta/models/a%2Fb%3F:generateContent"),
            (Azure, Chat, "https://h.example", "/openai/v1/chat/completions"),
            (
                Azure,
                Chat,
                "https://h.example?api-version=1",
                "/openai/deployments/a%2Fb%3F/chat/completions?api-version=1",
            ),
        ] {
            let url = endpoint(base.parse().unwrap(), provider, api, "a/b?");
            assert_eq!(url.as_str().split_once("h.example").unwrap().1, expected);
        }
    }

    #[test]
    fn openai_uses_responses_only_at_its_own_host() {
        let api = |url: &str| {
            Address::new(Provider::OpenAi, "m", &ModelConfig { url: Some(url.into()), ..Default::default() })
                .unwrap()
                .api
        };
        assert_eq!(api("https://api.openai.com/v1"), Api::Responses);
        assert_eq!(api("https://api.openai.com.proxy.example/v1"), Api::Chat);
    }
}
