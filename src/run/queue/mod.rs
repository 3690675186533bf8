//! Many machines, on NATS JetStream. Its work queue hands out episodes, and hands one out again if its worker dies.
//!
//! The coordinator alone writes the run. A job names its target and never defines it, so nothing in the queue can make
//! a worker run a command, call a URL or use a key that its operator did not allow.

mod coordinator;
mod worker;

use std::io::Read;
use std::time::Duration;

use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::{self, stream};
use async_nats::{ConnectOptions, ServerAddr};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use coordinator::Coordinator;
pub use worker::Worker;

use crate::episode::Key;
use crate::model::{Answered, CallKey, secrets};
use crate::scenario::Taxonomy;
use crate::store::{Record, Terms};

const JOBS: &str = "VESTA_JOBS";
const RESULTS: &str = "VESTA_RESULTS";
/// A job whose worker has been silent this long goes to another.
const ACK_WAIT: Duration = Duration::from_secs(10);
/// What an abandoned run leaves in the queue goes after this long.
const KEEP: Duration = Duration::from_secs(7 * 24 * 3600);
const MAX_UNPACKED_BYTES: u64 = 64 << 20;

/// One episode for a worker.
#[derive(Serialize, Deserialize)]
struct Order {
    version: String,
    run: String,
    key: Key,
    terms: Terms,
    text_tools: bool,
    /// What each model must be, apart from its URL, by role and name.
    identities: Vec<(String, Value)>,
    /// The scenario's own family.
    taxonomy: Taxonomy,
    scenario: String,
    /// The episode so far, if it is only to be judged.
    played: Option<Record>,
    /// Its calls that are already answered.
    answers: Vec<(CallKey, String)>,
    /// The most that the worker may spend on it, in USD. The run has counted this as spent until it hears back.
    allowance: Option<f64>,
}

/// What a worker made of an order.
#[derive(Serialize, Deserialize)]
struct Delivery {
    key: Key,
    outcome: Delivered,
    calls: Vec<Answered>,
    /// The USD that may have been charged for calls that got no answer.
    in_doubt: f64,
    /// The part of the run's money that this accounts for.
    allowance: Option<f64>,
}

#[derive(Serialize, Deserialize)]
enum Delivered {
    Done(Box<Record>),
    /// The allowance ran out.
    NeedsMore,
    /// The order must be placed anew.
    Dropped,
    /// No episode of this run can succeed on this worker.
    Refused(String),
}

/// A name as one token of a subject.
fn token(name: &str) -> String {
    blake3::hash(name.as_bytes()).to_hex()[..24].to_owned()
}

fn pack(message: &impl Serialize) -> bytes::Bytes {
    let json = serde_json::to_vec(message).expect("a message is JSON data");
    zstd::bulk::compress(&json, 1).expect("compressing in memory cannot fail").into()
}

fn unpack<T: DeserializeOwned>(payload: &[u8]) -> Option<T> {
    let mut json = Vec::new();
    zstd::Decoder::new(payload).ok()?.take(MAX_UNPACKED_BYTES).read_to_end(&mut json).ok()?;
    serde_json::from_slice(&json).ok()
}

/// A connection, with both streams in place.
struct Link {
    client: async_nats::Client,
    jetstream: jetstream::Context,
}

impl Link {
    /// Connects as the `nats` command does: with the URL's credentials, or those in its environment variables.
    async fn connect(url: &str) -> Result<Self, String> {
        let link = async {
            let address: ServerAddr = url.parse().map_err(|_| "--queue takes a URL such as nats://localhost:4222")?;
            let env = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
            let decoded = |text: &str| percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned();
            let (user, password) = (
                address.username().map(decoded).or(env("NATS_USER")),
                address.password().map(decoded).or(env("NATS_PASSWORD")),
            );
            let mut options = ConnectOptions::new().name("vesta");
            options = match (user, password, env("NATS_TOKEN")) {
                (Some(user), Some(password), _) => {
                    secrets::remember(&password);
                    options.user_and_password(user, password)
                }
                (Some(token), None, _) | (None, _, Some(token)) => {
                    secrets::remember(&token);
                    options.token(token)
                }
                _ => options,
            };
            if let Some(file) = env("NATS_CREDS") {
                options = options
                    .credentials_file(file)
                    .await
                    .map_err(|error| format!("NATS_CREDS cannot be read: {error}"))?;
            }
            if let Some(file) = env("NATS_CA") {
                options = options.add_root_certificates(file.into()).require_tls(true);
            }
            if let Some((certificate, key)) = env("NATS_CERT").zip(env("NATS_KEY")) {
                options = options.add_client_certificate(certificate.into(), key.into()).require_tls(true);
            }
            let place = format!("{}:{}", address.host(), address.port());
            let client = options
                .connect(address)
                .await
                .map_err(|error| format!("cannot connect to the queue at {place}: {error}"))?;
            let link = Self { jetstream: jetstream::new(client.clone()), client };
            link.stream(JOBS).await.and(link.stream(RESULTS).await)?;
            Ok::<_, String>(link)
        };
        link.await.map_err(|why| secrets::scrub_error(&why))
    }

    async fn stream(&self, name: &str) -> Result<stream::Stream, String> {
        let jobs = name == JOBS;
        let config = stream::Config {
            name: name.into(),
            subjects: vec![if jobs { "vesta.jobs.>" } else { "vesta.results.>" }.into()],
            retention: stream::RetentionPolicy::WorkQueue,
            max_age: KEEP,
            // Each job has a subject of its own, so placing an order that is already there is refused, and harmless.
            max_messages_per_subject: if jobs { 1 } else { -1 },
            discard: stream::DiscardPolicy::New,
            discard_new_per_subject: jobs,
            ..Default::default()
        };
        self.jetstream
            .get_or_create_stream(config)
            .await
            .map_err(|error| format!("the queue needs JetStream (`nats-server -js`): {error}"))
    }

    /// The one durable consumer of a subject, which all who ask for it share.
    async fn consumer(&self, stream: &str, name: &str, subject: String) -> Result<PullConsumer, String> {
        let config = pull::Config {
            durable_name: Some(name.into()),
            filter_subject: subject,
            ack_wait: ACK_WAIT,
            max_ack_pending: -1,
            ..Default::default()
        };
        self.stream(stream)
            .await?
            .get_or_create_consumer(name, config)
            .await
            .map_err(|error| format!("the queue refused a consumer: {error}"))
    }

    /// Resolves once the server has the message on disk.
    async fn publish(&self, subject: String, payload: bytes::Bytes) -> Result<(), jetstream::context::PublishError> {
        self.jetstream.publish(subject, payload).await?.await.map(drop)
    }

    /// Why a message cannot be sent, if it is too large.
    fn too_large(&self, payload: &[u8]) -> Option<String> {
        let most = self.client.server_info().max_payload;
        (payload.len() + 1024 > most).then(|| {
            format!("an episode takes {} bytes, and the queue allows {most}; raise its max_payload", payload.len())
        })
    }
}
