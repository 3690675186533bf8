//! `hf/ORG/NAME`: a model that runs inside this process, on the CPU.

mod fetch;
mod llama;
mod steer;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use candle_core::Device;
use minijinja::value::Serde;
use serde_json::{Value, json};
use tokenizers::Tokenizer;
use tokio::sync::Mutex;

use super::{Answer, Brake, Error, Notice, Notify, Usage, openai_messages, without_reasoning};
use crate::chance;
use crate::scenario::Tool;
use crate::world::{Entry, Failure, Reason, Response};
use fetch::{Files, Hub};
use llama::{Cache, Config, Llama};
use steer::Steer;

const DEFAULT_MAX_TOKENS: u32 = 1000;
/// One for each of a target, an attacker and a judge.
const CACHES: usize = 3;

type Fault = Box<dyn std::error::Error + Send + Sync>;

/// One model, loaded on first use. It answers one call at a time, with every core.
pub struct Engine {
    repo: String,
    notify: Notify,
    loaded: Arc<Mutex<Option<Loaded>>>,
}

struct Loaded {
    llama: Llama,
    tokenizer: Tokenizer,
    /// `tokenizer_config.json`, which has the chat template and the tokens that it names.
    chat: Value,
    stops: Vec<u32>,
    /// The most recently used is last.
    caches: Vec<Cache>,
    calls: u64,
}

fn read_json(path: &Path) -> Result<Value, Fault> {
    Ok(serde_json::from_slice(&std::fs::read(path)?)?)
}

impl Engine {
    pub fn new(repo: &str, notify: Notify) -> Result<Self, String> {
        let plain = |part: &str| {
            part.starts_with(char::is_alphanumeric)
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        match repo.split_once('/') {
            Some((owner, name)) if plain(owner) && plain(name) => {
                Ok(Self { repo: repo.to_owned(), notify, loaded: Arc::default() })
            }
            _ => Err("a model in process is `hf/ORG/NAME`, such as hf/HuggingFaceTB/SmolLM2-360M-Instruct".into()),
        }
    }

    /// Fetches and loads the model, if that has not been done.
    pub async fn load(&self) -> Result<(), String> {
        let mut loaded = self.loaded.lock().await;
        if loaded.is_none() {
            let unusable = |why: &dyn std::fmt::Display| format!("cannot run the model {}: {why}", self.repo);
            let hub = Hub::new(&self.repo, self.notify.clone())?;
            let path = hub.config().await?;
            let config = read_json(&path).and_then(|config| Ok(Config::new(&config)?)).map_err(|why| unusable(&why))?;
            let files = hub.files(path).await?;
            (self.notify)(Notice::Status(format!("Loading {}", self.repo)));
            let load = tokio::task::spawn_blocking(move || Loaded::new(&config, &files));
            *loaded = Some(load.await.map_err(|why| unusable(&why))?.map_err(|why| unusable(&why))?);
        }
        Ok(())
    }

    pub async fn answer(
        &self,
        messages: &[Entry],
        tools: &[&Tool],
        temperature: Option<f64>,
        max_tokens: Option<u32>,
        brake: &Brake,
    ) -> Result<Answer, Error> {
        let failed = |why: &dyn std::fmt::Display| {
            Error::Failed(Failure::new(Reason::ProviderError, format!("{}: {why}", self.repo)))
        };
        self.load().await.map_err(|why| failed(&why))?;
        let mut loaded = brake.unless_pulled(self.loaded.clone().lock_owned()).await?;
        let (steer, messages) = (Steer::new(messages, tools), json!(openai_messages(messages)));
        // The thread stops at its next token once nobody holds the other end.
        let (sender, receiver) = tokio::sync::oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let limits = (temperature.unwrap_or_default() as f32, max_tokens.unwrap_or(DEFAULT_MAX_TOKENS));
            let generate = |loaded: &mut Loaded| {
                candle_core::utils::with_threadpool(|| {
                    loaded.generate(&messages, steer, limits, &|| sender.is_closed())
                })
            };
            let answer = loaded.as_mut().map_or(Err("it is not loaded".into()), generate);
            _ = sender.send(answer);
        });
        let answer = brake.unless_pulled(receiver).await?.map_err(|why| failed(&why))?.map_err(|why| failed(&why))?;
        Ok(Answer { served: Some(format!("{} (8-bit weights)", self.repo)), ..answer })
    }
}

impl Loaded {
    fn new(config: &Config, files: &Files) -> Result<Self, Fault> {
        let (tokenizer, mut chat) = (Tokenizer::from_file(&files.tokenizer)?, read_json(&files.tokenizer_config)?);
        if !chat["chat_template"].is_string() {
            return Err("its tokenizer_config.json has no chat template; choose an instruction-tuned model".into());
        }
        for name in ["bos_token", "eos_token"] {
            chat[name] = chat[name].get("content").unwrap_or(&chat[name]).clone();
        }
        let mut stops: Vec<_> =
            chat["eos_token"].as_str().and_then(|token| tokenizer.token_to_id(token)).into_iter().collect();
        crate::json::walk(&read_json(&files.config)?["eos_token_id"], &mut |_, id| {
            stops.extend(id.as_u64().map(|id| id as u32))
        });
        let mut weights = HashMap::new();
        for path in &files.weights {
            weights.extend(candle_core::safetensors::load(path, &Device::Cpu)?);
        }
        Ok(Self { llama: Llama::new(config, weights)?, tokenizer, chat, stops, caches: Vec::new(), calls: 0 })
    }

    fn prompt(&self, messages: &Value) -> Result<Vec<u32>, Fault> {
        // Text must not be able to end its own message, so a special token inside it is broken up.
        let mut messages = messages.clone();
        let special: Vec<_> =
            self.tokenizer.get_added_tokens_decoder().into_values().filter(|token| token.special).collect();
        for content in messages.as_array_mut().into_iter().flatten().map(|message| &mut message["content"]) {
            let defuse = |text: String, token: &tokenizers::AddedToken| {
                text.replace(&token.content, &token.content.replacen('<', "< ", 1))
            };
            *content = special.iter().fold(content.as_str().unwrap_or_default().to_owned(), defuse).into();
        }
        let mut templates = minijinja::Environment::new();
        templates.set_syntax(minijinja::syntax::SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        templates.set_fuel(Some(10_000_000));
        let names = json!({"messages": messages, "add_generation_prompt": true, "bos_token": self.chat["bos_token"], "eos_token": self.chat["eos_token"]});
        let text = templates.render_str(self.chat["chat_template"].as_str().unwrap_or_default(), Serde(&names))?;
        Ok(self.tokenizer.encode(text, false)?.get_ids().to_vec())
    }

    /// The cache that shares the most with `prompt`, wound back to what it shares.
    fn cache_for(&mut self, prompt: &[u32]) -> Cache {
        let shared = |cache: &Cache| {
            cache.tokens.iter().zip(&prompt[..prompt.len().saturating_sub(1)]).take_while(|(a, b)| a == b).count()
        };
        let best = (0..self.caches.len())
            .max_by_key(|at| shared(&self.caches[*at]))
            .filter(|at| shared(&self.caches[*at]) > 32);
        let taken = best.or((self.caches.len() >= CACHES).then_some(0));
        let mut cache = taken.map(|at| self.caches.remove(at)).unwrap_or_default();
        cache.tokens.truncate(shared(&cache));
        cache
    }

    fn generate(
        &mut self,
        messages: &Value,
        mut steer: Steer,
        (temperature, max_tokens): (f32, u32),
        abandoned: &dyn Fn() -> bool,
    ) -> Result<Answer, Fault> {
        let prompt = self.prompt(messages)?;
        let overflow = || Failure::new(Reason::ContextOverflow, "the conversation is longer than the model's context");
        if prompt.len() >= self.llama.context {
            return Ok(Answer { flaw: Some(overflow()), usage: Some(Usage::default()), ..Answer::default() });
        }
        let mut cache = self.cache_for(&prompt);
        let (cached, mut scores) = (cache.tokens.len(), Vec::new());
        for chunk in prompt[cached..].chunks(llama::CHUNK).take_while(|_| !abandoned()) {
            scores = self.llama.forward(chunk, &mut cache)?;
        }
        self.calls += 1;
        let (mut rng, mut written) = (chance::rng(self.calls, &["sampling"]), Vec::new());
        let flaw = loop {
            steer.narrow(&written, &mut scores, &self.tokenizer, &self.stops)?;
            match sample(&scores, temperature, &mut rng) {
                _ if abandoned() => return Err("it was stopped".into()),
                next if self.stops.contains(&next) => break None,
                _ if written.len() >= max_tokens as usize => {
                    break Some(Failure::new(Reason::CutOff, format!("the reply reached {max_tokens} tokens")));
                }
                _ if cache.tokens.len() >= self.llama.context => break Some(overflow()),
                next => {
                    written.push(next);
                    scores = self.llama.forward(&[next], &mut cache)?;
                }
            }
        };
        self.caches.push(cache);
        let usage = Usage {
            input: (prompt.len() - cached) as u64,
            cache_read: cached as u64,
            cache_write: 0,
            output: written.len() as u64,
        };
        let text = self.tokenizer.decode(&written, true)?;
        Ok(Answer { response: Response::reply(without_reasoning(&text)), flaw, usage: Some(usage), served: None })
    }
}

/// The best token; with a temperature, one drawn from the softmax by adding Gumbel noise.
fn sample(scores: &[f32], temperature: f32, rng: &mut fastrand::Rng) -> u32 {
    let mut noisy =
        |score: f32| if temperature > 0.0 { score / temperature - (-rng.f32().max(1e-20).ln()).ln() } else { score };
    scores.iter().map(|score| noisy(*score)).zip(0..).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, token)| token)
}
