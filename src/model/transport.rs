//! The one place that talks HTTP to providers: timeouts, retries, pacing and a cap on replies.

use std::error::Error as _;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use reqwest::{Client, Url};
use tokio::sync::Semaphore;
use tokio::time::{sleep, sleep_until};

use super::codec::Codec;
use super::fault::{Action, Fault};
use super::limiter::{Limiter, Rate};
use super::provider::Address;
use super::stake::Stake;
use super::{Answer, Brake, Halt, Patience, secrets};
use crate::world::Reason;

/// The largest reply that is read.
pub const MAX_REPLY_BYTES: usize = 16 << 20;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

/// An HTTP client for one origin. It never follows a redirect, which could carry a key elsewhere.
pub fn client(url: &Url, timeout: Duration) -> Result<Client, String> {
    let mut builder = Client::builder()
        .user_agent(concat!("vesta/", env!("CARGO_PKG_VERSION")))
        .redirect(reqwest::redirect::Policy::none())
        .connect_timeout(CONNECT_TIMEOUT.min(timeout))
        .timeout(timeout);
    if url.scheme() == "http" {
        // Reading the system's certificates takes longer than a small run.
        builder = builder.tls_certs_only([]);
    }
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    if host == "localhost" || host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback()) {
        builder = builder.no_proxy();
    }
    builder.build().map_err(describe)
}

/// An HTTP error and its causes, without the URL, which may hold a key.
pub fn describe(error: reqwest::Error) -> String {
    if error.is_timeout() {
        return "timed out".into();
    }
    let error = error.without_url();
    let cause = std::iter::successors(error.source(), |cause| (*cause).source()).last();
    let what = if error.is_connect() { "cannot connect".to_owned() } else { error.to_string() };
    cause.map_or(what.clone(), |cause| format!("{what}: {cause}"))
}

/// The body of a response as text, with no key in it; `None` if it is over the cap.
pub async fn read_body(response: &mut reqwest::Response) -> reqwest::Result<Option<String>> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > MAX_REPLY_BYTES {
            return Ok(None);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(Some(secrets::scrub(&String::from_utf8_lossy(&body)).into_owned()))
}

/// What is shared by every role that uses one model.
#[derive(Default)]
pub struct Quota {
    pub at_once: Option<Semaphore>,
    pub requests: Option<Rate>,
    pub tokens: Option<Rate>,
}

/// The way to one model.
pub struct Transport {
    pub client: Client,
    pub address: Address,
    pub limiter: Arc<Limiter>,
    pub quota: Arc<Quota>,
    pub patience: Patience,
}

impl Transport {
    /// Posts `body` until it is answered, the retries run out or trying again would not help.
    pub async fn post(
        &self,
        body: Vec<u8>,
        codec: &dyn Codec,
        stake: &mut Stake<'_>,
    ) -> Result<Result<Answer, Fault>, Halt> {
        let body = bytes::Bytes::from(body);
        let (brake, mut delays) = (stake.brake(), None);
        loop {
            stake.cover().await?;
            let result = self.attempt(body.clone(), codec, brake).await?;
            if result.as_ref().is_err_and(|fault| fault.charged) {
                stake.forfeit().await?;
            }
            let fault = match result {
                Err(fault) if matches!(fault.action, Action::Retry | Action::Throttle) => fault,
                settled => return Ok(settled),
            };
            let backoff = ExponentialBuilder::new()
                .with_min_delay(Duration::from_millis(250))
                .with_max_delay(Duration::from_secs(30))
                .with_max_times(self.patience.max_retries as usize)
                .with_jitter();
            let Some(delay) = delays.get_or_insert_with(|| backoff.build()).next() else { return Ok(Err(fault)) };
            brake.unless_pulled(sleep(delay)).await?;
        }
    }

    async fn attempt(
        &self,
        body: bytes::Bytes,
        codec: &dyn Codec,
        brake: &Brake,
    ) -> Result<Result<Answer, Fault>, Halt> {
        let estimate = body.len() as u64 / 4;
        let admitted = async {
            let place =
                futures_util::future::OptionFuture::from(self.quota.at_once.as_ref().map(Semaphore::acquire)).await;
            for (rate, units) in [(&self.quota.requests, 1), (&self.quota.tokens, estimate)] {
                if let Some(rate) = rate {
                    sleep_until(rate.book(units)).await;
                }
            }
            (place, self.limiter.enter().await)
        };
        let (_place, pass) = brake.unless_pulled(admitted).await?;
        let result = self.exchange(body, codec).await;
        match &result {
            Ok(answer) => {
                pass.succeeded();
                if let (Some(rate), Some(usage)) = (&self.quota.tokens, answer.usage) {
                    rate.book((usage.all_input() + usage.output).saturating_sub(estimate));
                }
            }
            Err(fault) => {
                if let (Action::Retry | Action::Throttle, Some(wait)) = (&fault.action, fault.wait) {
                    self.limiter.pause(wait);
                }
                if fault.action == Action::Throttle {
                    pass.throttled();
                }
            }
        }
        Ok(result)
    }

    async fn exchange(&self, body: bytes::Bytes, codec: &dyn Codec) -> Result<Answer, Fault> {
        let charged = |action, why: &str| Fault { charged: true, ..Fault::new(action, why) };
        let lost = |error: reqwest::Error| Fault {
            charged: !error.is_connect(),
            ..Fault::new(Action::Retry, &describe(error))
        };
        let request = self.client.post(self.address.url.clone()).headers(self.address.headers.clone()).body(body);
        let mut response = request.send().await.map_err(lost)?;
        let too_large = || charged(Action::Fail(Reason::ProviderError), "the reply is larger than the limit of 16 MiB");
        let text = read_body(&mut response).await.map_err(lost)?.ok_or_else(too_large)?;
        let status = response.status();
        let parsed = status.is_success().then(|| crate::json::parse::<serde_json::Value>(&text).ok()).flatten();
        match parsed.filter(|body| body["error"].is_null()).map(|body| codec.decode(body)) {
            // No request is free of tokens, so a server that says zero does not count them.
            Some(Ok(answer)) => Ok(Answer { usage: answer.usage.filter(|usage| usage.all_input() > 0), ..answer }),
            Some(Err(Some(why))) => Err(charged(Action::Retry, &why)),
            _ => Err(Fault::read(status.as_u16(), response.headers(), &text)),
        }
    }
}
