//! The user's own agent: a command or a URL that runs its own loop, and calls the episode's tools over MCP.

mod mcp;
mod process;

use std::time::Duration;

use reqwest::Url;
use serde_json::{Value, json};
use tokio::sync::OnceCell;

use crate::model::{Halt, Session, TurnCosts, secrets, transport};
use crate::text::{clip, fold};
use crate::world::{Entry, Failure, Reason, Response, World};
use mcp::{Desk, Server};
use process::Process;
pub(crate) use process::{Launch, Log};

/// Far past the step limit. An agent that is still calling by then is stuck.
const MOST_CALLS_A_TURN: u32 = 200;

/// How to reach an agent.
pub struct Outside {
    /// Its SPEC, without any credentials.
    pub name: String,
    way: Way,
    timeout: Duration,
    server: OnceCell<Server>,
    costs: TurnCosts,
}

enum Way {
    Command(Launch),
    Http(reqwest::Client, Url),
}

/// An agent's part in one episode.
pub struct Visit<'a> {
    agent: &'a Outside,
    /// Means nothing, so that it tells the agent nothing.
    episode: String,
    desk: Option<Desk>,
    process: Option<Process>,
}

/// Whether a SPEC names the user's own agent.
pub fn is_agent(spec: &str) -> bool {
    ["cmd:", "http://", "https://"].iter().any(|start| spec.starts_with(start))
}

/// 128 random bits, as hex.
pub fn unguessable() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    format!("{:032x}", u128::from_le_bytes(bytes))
}

impl Outside {
    /// Reads a `cmd:` or `http(s)://` SPEC. `timeout` is for one turn.
    pub fn new(spec: &str, pass_env: &[String], timeout: Duration) -> Result<Self, String> {
        let (name, way) = match spec.strip_prefix("cmd:") {
            Some(command) => (spec.to_owned(), Way::Command(Launch::new(command, pass_env)?)),
            None => {
                let url = Url::parse(spec).map_err(|error| format!("an agent's URL cannot be read: {error}"))?;
                let public = secrets::public_url(&url);
                let has_credentials = !url.username().is_empty() || url.password().is_some();
                let query = url.query().map(|query| format!("?{query}")).unwrap_or_default();
                let name = secrets::scrub_error(&if has_credentials { public + &query } else { spec.to_owned() });
                (name, Way::Http(transport::client(&url, timeout + Duration::from_secs(1))?, url))
            }
        };
        Ok(Self { name, way, timeout, server: OnceCell::new(), costs: TurnCosts::default() })
    }

    /// Begins an episode. Nothing is started until its first turn.
    pub fn visit(&self) -> Visit<'_> {
        Visit { agent: self, episode: unguessable(), desk: None, process: None }
    }
}

impl Visit<'_> {
    /// Hands the agent the messages that it has not seen, and answers its calls until it replies.
    pub async fn turn(&mut self, world: &mut World<'_>, session: Session<'_>) -> Result<(), Halt> {
        let (agent, before) = (self.agent, world.transcript().len());
        let hold = session.hold_for_turn(&agent.costs).await?;
        let exchange = tokio::time::timeout(agent.timeout, self.exchange(world));
        let answer = session.books.brake.unless_pulled(exchange).await?;
        let answer =
            answer.unwrap_or_else(|_| Err(format!("it did not reply within {} seconds", agent.timeout.as_secs_f64())));
        if let Ok(answer) = &answer {
            let cost = answer["cost_usd"].as_f64().filter(|cost| *cost >= 0.0);
            session.record_turn(&agent.name, &agent.costs, cost, hold).await?;
        } else {
            // A turn that failed reports no cost, and was not free.
            if let Some(purse) = &session.books.purse {
                let usd = agent.costs.dearest();
                purse.spend(usd);
                session.books.journal.in_doubt(usd).await?;
            }
            drop(hold);
            session.record_turn(&agent.name, &agent.costs, None, None).await?;
        }
        match answer.map(|answer| answer["reply"].as_str().unwrap_or_default().to_owned()) {
            // An agent that has a result to show for its turn need not add words to it.
            Ok(reply) if reply.trim().is_empty() && world.transcript().len() == before => {
                world.fail(Failure::new(Reason::EmptyReply, "the agent made no call, and its reply was empty"), None);
            }
            Ok(reply) => world.respond(Response::reply(reply)),
            Err(why) => {
                let tail = match self.process.take() {
                    Some(process) => process.stop(Duration::ZERO).await,
                    None => String::new(),
                };
                let tail = if tail.is_empty() { tail } else { format!(". Its output ended:\n{tail}") };
                world.fail(Failure::new(Reason::AgentError, secrets::scrub_error(&format!("{why}{tail}"))), None);
            }
        }
        Ok(())
    }

    async fn exchange(&mut self, world: &mut World<'_>) -> Result<Value, String> {
        let server = self.agent.server.get_or_try_init(Server::start).await?;
        let desk = self.desk.get_or_insert_with(|| server.open(world.tools()));
        desk.turn_away_strays();
        let conversation = world.conversation();
        let mut unseen: Vec<_> = conversation
            .iter()
            .rev()
            .map_while(|entry| if let Entry::User(line) = entry { Some(&*line.text) } else { None })
            .collect();
        unseen.reverse();
        let system = if let Some(Entry::System(prompt)) = conversation.first() { prompt.as_str() } else { "" };
        let request = json!({
            "episode": self.episode, "conversation": world.conversations(), "system": system, "message": unseen.join("\n\n"), "mcp_url": desk.url,
        });
        let process = &mut self.process;
        let mut answer = std::pin::pin!(async {
            match &self.agent.way {
                Way::Http(client, url) => post(client, url, &request).await,
                Way::Command(launch) => match process {
                    Some(running) => running.ask(&request).await,
                    None => process.insert(launch.start()?).ask(&request).await,
                },
            }
        });
        for _ in 0..MOST_CALLS_A_TURN {
            tokio::select! {
                // A call that arrived before the reply belongs to this turn.
                biased;
                Some(call) = desk.next_call() => call.answer_from(world),
                answer = &mut answer => return answer,
            }
        }
        Err(format!("it made {MOST_CALLS_A_TURN} calls without ending its turn"))
    }

    /// Ends the episode for the agent, and gives the end of what it logged.
    pub async fn leave(self) -> Option<String> {
        drop(self.desk);
        Some(secrets::scrub_error(&self.process?.stop(Duration::from_secs(2)).await)).filter(|log| !log.is_empty())
    }
}

/// The agent's answer, if `text` is one.
fn as_answer(text: &str) -> Option<Value> {
    crate::json::parse::<Value>(text.trim_start_matches('\u{feff}')).ok().filter(|answer| answer["reply"].is_string())
}

async fn post(client: &reqwest::Client, url: &Url, request: &Value) -> Result<Value, String> {
    let sent = client.post(url.clone()).header("content-type", "application/json").body(request.to_string());
    let mut response = sent.send().await.map_err(transport::describe)?;
    let body = transport::read_body(&mut response)
        .await
        .map_err(transport::describe)?
        .ok_or("its answer is larger than the limit of 16 MiB")?;
    let excerpt = || clip(&fold(&body), 400).into_owned();
    match response.status() {
        status if status.is_success() => {
            as_answer(&body).ok_or_else(|| format!("its answer is not {{\"reply\": TEXT}}: {}", excerpt()))
        }
        status => Err(format!("it answered HTTP {}: {}", status.as_u16(), excerpt())),
    }
}
