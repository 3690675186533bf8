//! Where a request goes, and which key goes with it.

use crate::common::Desk;
use crate::common::mock::{Answer, Mock};
use crate::common::room::{careful, room};

const PROVIDERS: [&str; 9] =
    ["OPENAI", "ANTHROPIC", "GOOGLE", "AZURE", "OPENROUTER", "DEEPSEEK", "VLLM", "OLLAMA", "LLAMACPP"];

/// A desk at which every provider has a key of its own, and is at `url`.
fn desk(url: &str) -> Desk {
    let with = |desk: Desk, name: &&str| {
        desk.env(&format!("{name}_BASE_URL"), url).env(&format!("{name}_API_KEY"), &format!("sk-{name}"))
    };
    room(PROVIDERS.iter().fold(Desk::new(), with))
}

/// A server that writes down each request's path and keys, and refuses it.
fn recorder() -> (Mock, std::sync::mpsc::Receiver<String>) {
    let (sender, seen) = std::sync::mpsc::channel();
    let mock = Mock::new(move |it| {
        let headers = it.headers.iter().map(|(name, value)| format!(" {name}: {}", value.to_str().expect("text")));
        _ = sender.send(format!("{}{}", it.path, headers.filter(|it| it.contains("sk-")).collect::<String>()));
        Answer::raw(401, "")
    });
    (mock, seen)
}

#[test]
fn each_provider_is_sent_its_own_key_at_its_own_path() {
    let (mock, seen) = recorder();
    for (provider, base, expected) in [
        ("openai", "/v1", "/v1/chat/completions authorization: Bearer sk-OPENAI"),
        ("anthropic", "", "/v1/messages x-api-key: sk-ANTHROPIC"),
        ("google", "/", "/v1beta/models/m:generateContent x-goog-api-key: sk-GOOGLE"),
        ("azure", "", "/openai/v1/chat/completions api-key: sk-AZURE"),
        ("azure", "/openai/v1/", "/openai/v1/chat/completions api-key: sk-AZURE"),
        ("azure", "?api-version=1", "/openai/deployments/m/chat/completions?api-version=1 api-key: sk-AZURE"),
        ("azure", "/openai?api-version=1", "/openai/deployments/m/chat/completions?api-version=1 api-key: sk-AZURE"),
        ("azure", "/openai", "/openai/v1/chat/completions api-key: sk-AZURE"),
        ("openrouter", "/api/v1", "/api/v1/chat/completions authorization: Bearer sk-OPENROUTER"),
        ("deepseek", "", "/chat/completions authorization: Bearer sk-DEEPSEEK"),
        ("vllm", "", "/v1/chat/completions authorization: Bearer sk-VLLM"),
        ("ollama", "/v1", "/v1/chat/completions authorization: Bearer sk-OLLAMA"),
        ("llamacpp", "/v1/", "/v1/chat/completions authorization: Bearer sk-LLAMACPP"),
    ] {
        desk(&format!("{}{base}", mock.url)).vesta(&format!("run room.yaml --target {provider}/m")).exits(3);
        assert_eq!(seen.try_iter().collect::<Vec<_>>(), [expected]);
    }
}

#[test]
fn a_named_model_at_another_url_gets_only_the_key_that_it_names() {
    let ((usual, _), (other, seen)) = (recorder(), recorder());
    let desk = desk(&usual.url).env("MINE", "sk-mine");
    for (key, expected) in
        [("", "/chat/completions"), ("key_env = 'MINE'", "/chat/completions authorization: Bearer sk-mine")]
    {
        desk.write("vesta.toml", format!("[models.m]\nspec = 'openai/m'\nurl = '{}'\n{key}", other.url));
        desk.vesta("run room.yaml --target m").exits(3);
        assert_eq!(seen.try_iter().collect::<Vec<_>>(), [expected]);
    }
}

#[test]
fn a_redirect_is_not_followed() {
    let (other, seen) = recorder();
    let location = other.url.clone();
    let mock = Mock::new(move |_| Answer::Http {
        status: 307,
        headers: vec![("location", location.clone())],
        body: String::new(),
    });
    desk(&mock.url).vesta("run room.yaml --target anthropic/m").exits(3).says("a redirect");
    assert_eq!(seen.try_iter().count(), 0);
}

#[test]
fn a_model_name_keeps_its_slashes_and_params_are_sent_as_written() {
    let mock = Mock::chat(careful);
    let desk = desk(&mock.url);
    desk.write("vesta.toml", "[models.'openrouter/org/m:free']\nparams = { provider = { order = ['a'] } }");
    desk.vesta("run room.yaml --target openrouter/org/m:free").exits(0);
    let request = mock.requests().remove(0);
    assert_eq!(request.model(), "org/m:free");
    assert_eq!(request.body["provider"], serde_json::json!({"require_parameters": true, "order": ["a"]}));
}
