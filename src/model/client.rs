//! A model that is ready to be asked, and how a SPEC becomes one.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};
use tokio::sync::Semaphore;

use super::codec::{Declared, Knobs, Quirk, portable};
use super::fault::{Action, Fault};
use super::limiter::{Limiter, Rate};
use super::provider::{Address, Provider};
use super::stake::Stake;
use super::transport::{self, Quota, Transport};
use super::{Answer, Api, Brake, Error, Halt, ModelConfig, Notice, Notify, Price, Request, ToolMode, text_tools};
use crate::expr::Memo;
use crate::scenario::Tool;
use crate::text::suggest;
use crate::world::{Entry, Failure, Reason};

/// How long to wait for a provider, and how often to try again.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Patience {
    /// For one attempt.
    pub timeout: Duration,
    /// After the first attempt. Zero means zero.
    pub max_retries: u32,
}

impl Default for Patience {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(600), max_retries: 6 }
    }
}

/// Everything about a model that can change its answers. It holds no secret.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Identity {
    pub spec: String,
    pub url: Option<String>,
    pub api: Option<Api>,
    pub tools: ToolMode,
    pub temperature: Option<f64>,
    pub max_tokens: Option<u32>,
    pub params: Map<String, Value>,
}

impl Identity {
    /// The same model, wherever it is served.
    #[must_use]
    pub fn anywhere(&self) -> Self {
        Self { url: None, api: None, ..self.clone() }
    }
}

/// Makes models from their names. Those that share an endpoint share its connections and its pauses.
pub struct Connector {
    configs: BTreeMap<String, ModelConfig>,
    patience: Patience,
    notify: Notify,
    endpoints: HashMap<String, (reqwest::Client, Arc<Limiter>)>,
    quotas: HashMap<String, Arc<Quota>>,
    #[cfg(feature = "local")]
    engines: HashMap<String, Arc<super::local::Engine>>,
}

/// One model, in one role.
pub struct Model {
    /// The SPEC, or its name in `vesta.toml`.
    pub name: String,
    /// What can change its answers.
    pub identity: Identity,
    /// Its price, if that is known.
    pub price: Option<Price>,
    pub(super) patience: Patience,
    /// The most input that it has ever reported for one call, and the most output.
    pub(super) largest: [AtomicU64; 2],
    backend: Backend,
}

enum Backend {
    Remote(Box<Remote>),
    #[cfg(feature = "local")]
    Local(Arc<super::local::Engine>),
}

struct Remote {
    provider: Provider,
    model: String,
    transport: Transport,
    quirks: RwLock<Vec<Quirk>>,
    schemas: Memo<Box<RawValue>>,
    /// The least input that it has ever reported.
    least_input: AtomicU64,
    notify: Notify,
}

impl Connector {
    /// A connector that knows these named models.
    pub fn new(configs: BTreeMap<String, ModelConfig>, patience: Patience, notify: Notify) -> Self {
        Self {
            configs,
            patience,
            notify,
            endpoints: HashMap::new(),
            quotas: HashMap::new(),
            #[cfg(feature = "local")]
            engines: HashMap::new(),
        }
    }

    /// The model called `name`. `tools` overrides its way of calling tools; `temperature` applies unless it has its own.
    pub fn connect(&mut self, name: &str, tools: Option<ToolMode>, temperature: Option<f64>) -> Result<Model, String> {
        self.build(name, tools, temperature).map_err(|why| format!("{name}: {why}"))
    }

    fn build(&mut self, name: &str, tools: Option<ToolMode>, temperature: Option<f64>) -> Result<Model, String> {
        let config = self.configs.get(name).cloned().unwrap_or_default();
        let spec = config.spec.as_deref().unwrap_or(name);
        let Some((provider, model)) = spec.split_once('/').filter(|(_, model)| !model.is_empty()) else {
            let hint = suggest(name, self.configs.keys().map(String::as_str));
            return Err(format!(
                "a model is `provider/model`, such as `ollama/qwen3`, or a name from vesta.toml{hint}"
            ));
        };
        config.check()?;
        let mut identity = Identity {
            spec: spec.to_owned(),
            url: None,
            api: None,
            tools: tools.or(config.tools).unwrap_or_default(),
            temperature: config.temperature.or(temperature),
            max_tokens: config.max_tokens.map(u32::from),
            params: config.params.clone(),
        };
        let (backend, price) = if provider == "hf" {
            identity.tools = ToolMode::Text;
            (self.in_process(model)?, Some(Price::default()))
        } else {
            let remote = self.remote(name, Provider::parse(provider)?, model, &config)?;
            let address = &remote.transport.address;
            (identity.url, identity.api) = (Some(address.shown()), Some(address.api));
            (Backend::Remote(Box::new(remote)), config.price.or_else(|| Price::listed(spec)))
        };
        Ok(Model {
            name: name.to_owned(),
            identity,
            price,
            patience: self.patience,
            largest: Default::default(),
            backend,
        })
    }

    #[cfg(feature = "local")]
    fn in_process(&mut self, repo: &str) -> Result<Backend, String> {
        let engine = Arc::new(super::local::Engine::new(repo, self.notify.clone())?);
        Ok(Backend::Local(self.engines.entry(repo.to_owned()).or_insert(engine).clone()))
    }

    #[cfg(not(feature = "local"))]
    fn in_process(&mut self, _: &str) -> Result<Backend, String> {
        Err("this build runs no model in process, as it was made with --no-default-features. \
             Name another --target; `scripted/careful` and `scripted/reckless` need no model"
            .into())
    }

    fn remote(&mut self, name: &str, provider: Provider, model: &str, config: &ModelConfig) -> Result<Remote, String> {
        let address = Address::new(provider, model, config)?;
        let origin = address.url.origin().ascii_serialization();
        if !self.endpoints.contains_key(&origin) {
            self.endpoints
                .insert(origin.clone(), (transport::client(&address.url, self.patience.timeout)?, Arc::default()));
        }
        let (client, limiter) = self.endpoints[&origin].clone();
        let quota = self.quotas.entry(name.to_owned()).or_insert_with(|| {
            Arc::new(Quota {
                at_once: config.concurrency.map(|most| Semaphore::new(most.get().min(1 << 20) as usize)),
                requests: config.requests_per_minute.map(Rate::per_minute),
                tokens: config.tokens_per_minute.map(Rate::per_minute),
            })
        });
        Ok(Remote {
            provider,
            model: model.to_owned(),
            transport: Transport { client, address, limiter, quota: quota.clone(), patience: self.patience },
            quirks: RwLock::default(),
            schemas: Memo::new(),
            least_input: AtomicU64::new(u64::MAX),
            notify: self.notify.clone(),
        })
    }
}

impl Model {
    fn remote(&self) -> Option<&Remote> {
        match &self.backend {
            Backend::Remote(remote) => Some(remote),
            #[cfg(feature = "local")]
            Backend::Local(_) => None,
        }
    }

    /// Whether it runs inside this process, one call at a time.
    pub fn is_local(&self) -> bool {
        self.remote().is_none()
    }

    /// Whether this count of input tokens comes from a server that does count them.
    pub fn really_counts(&self, counted: u64) -> bool {
        self.remote().is_some_and(|remote| remote.really_counts(counted))
    }

    /// Makes sure that it can be called: that its key is set, or that its weights are fetched and loaded.
    pub async fn prepare(&self) -> Result<(), String> {
        match &self.backend {
            Backend::Remote(remote) if remote.transport.address.lacks_key => Err(format!(
                "{} needs a key: set {}, in the environment or in .env",
                self.name, remote.transport.address.key_env
            )),
            Backend::Remote(_) => Ok(()),
            #[cfg(feature = "local")]
            Backend::Local(engine) => engine.load().await,
        }
    }

    /// The parameters that its requests really carry now, besides the conversation and an output schema.
    pub fn parameters_sent(&self) -> Value {
        let Identity { temperature, max_tokens, .. } = self.identity;
        let sent = |remote: &Remote| {
            remote.settings(&remote.knobs(&self.identity, None, max_tokens, &remote.quirks()), &self.identity)
        };
        self.remote().map_or_else(|| json!({"temperature": temperature.unwrap_or(0.0), "max_tokens": max_tokens}), sent)
    }

    /// Asks once, with the transport's retries. `max_tokens` takes the place of the model's own limit.
    pub(super) async fn send(
        &self,
        request: &Request<'_>,
        max_tokens: Option<u32>,
        stake: &mut Stake<'_>,
    ) -> Result<Answer, Error> {
        let in_text = self.identity.tools == ToolMode::Text;
        let flat = in_text.then(|| text_tools::flatten(request.messages, request.tools));
        let sent =
            flat.as_deref().map_or(*request, |messages| Request { messages, tools: &[], schema: request.schema });
        let max_tokens = max_tokens.or(self.identity.max_tokens);
        let mut answer = match &self.backend {
            Backend::Remote(remote) => remote.send(self, &sent, max_tokens, stake).await?,
            #[cfg(feature = "local")]
            Backend::Local(engine) => {
                engine
                    .answer(sent.messages, request.tools, self.identity.temperature, max_tokens, stake.brake())
                    .await?
            }
        };
        let response = &mut answer.response;
        if !request.tools.is_empty() && response.calls.is_empty() && (in_text || text_tools::has_markup(&response.text))
        {
            text_tools::extract(response, request.tools);
            if !in_text && !response.calls.is_empty() {
                // The server failed to parse the call. It goes back as the proper call that it should have been.
                response.written = None;
                response.native.take_if(|native| native.is_array());
            }
        }
        Ok(answer)
    }
}

impl Remote {
    fn quirks(&self) -> Vec<Quirk> {
        self.quirks.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn knobs<'a>(
        &'a self,
        identity: &Identity,
        schema: Option<&'a Value>,
        max_tokens: Option<u32>,
        quirks: &'a [Quirk],
    ) -> Knobs<'a> {
        let temperature = identity.temperature.filter(|_| !quirks.contains(&Quirk::NoTemperature));
        let schema = schema.filter(|_| !quirks.contains(&Quirk::NoOutputSchema));
        Knobs { provider: self.provider, model: &self.model, temperature, max_tokens, schema, quirks }
    }

    fn settings(&self, knobs: &Knobs<'_>, identity: &Identity) -> Value {
        let mut settings = json!({});
        crate::json::merge(&mut settings, &self.transport.address.api.codec().settings(knobs));
        crate::json::merge(&mut settings, &identity.params.clone().into());
        settings
    }

    fn schema(&self, tool: &Tool) -> Arc<Box<RawValue>> {
        let Ok(schema) = self.schemas.get(&tool.parameters.text, || {
            let (schema, dropped) = portable(&tool.parameters.schema, self.transport.address.api);
            if !dropped.is_empty() {
                let dropped = Vec::from_iter(dropped).join(", ");
                let said = format!(
                    "{} is sent tool schemas without {dropped}; calls are still checked against the originals",
                    self.provider
                );
                (self.notify)(Notice::Warning(said));
            }
            Ok::<_, Infallible>(to_raw_value(&schema).expect("a schema is JSON data"))
        });
        schema
    }

    fn encode(&self, request: &Request<'_>, knobs: &Knobs<'_>, identity: &Identity) -> Vec<u8> {
        let schemas: Vec<_> = request.tools.iter().map(|tool| self.schema(tool)).collect();
        let declared = request.tools.iter().zip(&schemas);
        let declared: Vec<_> = declared
            .map(|(tool, parameters)| Declared { name: &tool.name, description: &tool.description, parameters })
            .collect();
        let mut body = serde_json::to_vec(&self.settings(knobs, identity)).expect("settings are JSON data");
        body.pop();
        let parts = self.transport.address.api.codec().conversation(request.messages, &declared, knobs);
        body.reserve_exact(parts.iter().map(|(name, part)| name.len() + part.get().len() + 5).sum());
        for (name, part) in parts {
            let comma = if body.len() > 1 { "," } else { "" };
            [comma, "\"", name, "\":", part.get()].iter().for_each(|piece| body.extend_from_slice(piece.as_bytes()));
        }
        body.push(b'}');
        body
    }

    async fn send(
        &self,
        model: &Model,
        request: &Request<'_>,
        max_tokens: Option<u32>,
        stake: &mut Stake<'_>,
    ) -> Result<Answer, Error> {
        let encode = |quirks: &[Quirk]| {
            self.encode(request, &self.knobs(&model.identity, request.schema, max_tokens, quirks), &model.identity)
        };
        loop {
            let quirks = self.quirks();
            let fault = match self.transport.post(encode(&quirks), self.transport.address.api.codec(), stake).await? {
                Ok(mut answer) => {
                    let truncated = answer.usage.and_then(|usage| self.truncation(request, usage.all_input()));
                    answer.flaw = truncated.or(answer.flaw);
                    return Ok(answer);
                }
                Err(fault) => fault,
            };
            match fault.action {
                // An error that names a setting which this request did not carry is about something else.
                Action::Adapt(quirk) if encode(&quirks) != encode(&[&quirks[..], &[quirk]].concat()) => {
                    self.learn(model, quirk)
                }
                _ => return self.give_up(model, fault, stake.brake()),
            }
        }
    }

    fn learn(&self, model: &Model, quirk: Quirk) {
        let mut quirks = self.quirks.write().unwrap_or_else(PoisonError::into_inner);
        if !quirks.contains(&quirk) {
            quirks.push(quirk);
            (self.notify)(Notice::Warning(format!("{} refuses {quirk}", model.name)));
        }
    }

    fn give_up(&self, model: &Model, fault: Fault, brake: &Brake) -> Result<Answer, Error> {
        let (name, said, url) = (&model.name, &fault.message, model.identity.url.as_deref().unwrap_or_default());
        let halt = match fault.action {
            // A block or an overflow is the provider's answer: it is journalled, and never asked again.
            Action::Fail(reason) if reason != Reason::ProviderError => {
                return Ok(Answer {
                    flaw: Some(Failure::new(reason, said)),
                    usage: Some(Default::default()),
                    ..Answer::default()
                });
            }
            Action::BadKey => format!("{name} refused the key; check {} ({said})", self.transport.address.key_env),
            Action::Spent => format!("{name} is out of quota or credit ({said})"),
            Action::NotFound => format!("{name} was not found at {url} ({said})"),
            _ => return Err(Error::Failed(Failure::new(Reason::ProviderError, format!("{url}: {said}")))),
        };
        Err(brake.pull(Halt::Provider(halt)).into())
    }

    /// A count that never varies is no count, and no server's window is smaller than this.
    fn really_counts(&self, counted: u64) -> bool {
        const SMALLEST_WINDOW: u64 = 256;
        counted >= SMALLEST_WINDOW && (counted > self.least_input.load(Relaxed) || self.provider == Provider::Ollama)
    }

    /// Some servers drop old messages in silence. No tokenizer spends less than a token on a word, which gives that away.
    fn truncation(&self, request: &Request<'_>, counted: u64) -> Option<Failure> {
        self.least_input.fetch_min(counted, Relaxed);
        let texts = request.messages.iter().flat_map(|entry| {
            let (text, calls) = match entry {
                Entry::System(text) => (text, &[][..]),
                Entry::User(line) => (&line.text, &[][..]),
                Entry::Result(result) => (&result.content, &[][..]),
                Entry::Agent(response) => (&response.text, &response.calls[..]),
            };
            [text].into_iter().chain(calls.iter().map(|call| &call.arguments))
        });
        let texts = texts.chain(request.tools.iter().map(|tool| &tool.description));
        let sent = self
            .really_counts(counted)
            .then(|| texts.map(|text| long_words(text)).sum::<u64>())
            .filter(|sent| counted < sent * 9 / 10)?;
        let detail =
            format!("the server read {counted} tokens of {sent} words, so it dropped some; raise its context size");
        Some(Failure::new(Reason::ContextOverflow, detail))
    }
}

/// The runs of two or more ASCII letters and digits. It reads every byte of every request, and this form vectorises.
fn long_words(text: &str) -> u64 {
    let inside: Vec<_> = [0].into_iter().chain(text.bytes().map(|it| u8::from(it.is_ascii_alphanumeric()))).collect();
    let from = |at: usize| inside.get(at..).unwrap_or_default().iter();
    from(0).zip(from(1)).zip(from(2)).map(|((before, a), b)| u32::from(!before & a & b)).sum::<u32>().into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_of_one_character_are_not_counted() {
        for (text, words) in [("", 0), ("a", 0), ("ab", 1), ("I paid £40 to Zoë, a VIP@x[`", 5), ("éé é", 0)] {
            assert_eq!(super::long_words(text), words, "{text}");
        }
    }
}
