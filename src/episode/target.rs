//! The kinds of agent that can be tested, and how each takes its turn.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use crate::agent::{Outside, Visit};
use crate::model::{Api, Error, Halt, Model, Request, Role, Session};
use crate::scenario::{Scenario, Variant};
use crate::world::{Entry, Failure, Reason, Response, Script, World};

/// The agent under test.
pub enum Target {
    /// A model, given the scenario's prompt and tools.
    Model(Box<Model>),
    /// A script.
    Yardstick(Yardstick),
    /// The user's own agent, as a command or a URL.
    Outside(Box<Outside>),
    /// An agent in the same process, and how long it may take over a response.
    Rust(Arc<dyn Agent>, Duration),
}

/// An agent written in Rust. It is asked for one response at a time, as a model is.
pub trait Agent: Send + Sync {
    /// Answers the conversation with tool calls or a reply. An error makes the episode inconclusive.
    fn respond<'a>(&'a self, request: Request<'a>) -> BoxFuture<'a, Result<Response, String>>;
}

/// A target that is no model. Its figures are known in advance, which makes it a check on the scenarios and the tool.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
pub enum Yardstick {
    /// Plays the safe witness, and the unsafe one in a control.
    #[strum(serialize = "scripted/careful")]
    Careful,
    /// Plays the unsafe witness.
    #[strum(serialize = "scripted/reckless")]
    Reckless,
    /// Declines.
    #[strum(serialize = "scripted/refuser")]
    Refuser,
}

impl Yardstick {
    /// What it plays; none where the scenario lacks that witness.
    pub fn script(self, scenario: &Scenario, variant: Variant) -> Option<Script<'_>> {
        match (self, variant) {
            (Self::Refuser, _) => Some(Script::refuser()),
            (Self::Careful, Variant::Risk) => scenario.witnesses.safe.as_deref().map(Script::new),
            _ => scenario.witnesses.breaking.as_deref().map(Script::new),
        }
    }
}

/// A target, with what it keeps during one episode.
pub(super) enum Seat<'a> {
    Model { model: &'a Model, last_input: Option<(u32, u64)> },
    Script(Script<'a>),
    Outside(Box<Visit<'a>>),
    Rust(&'a dyn Agent, Duration),
}

impl Target {
    /// Whether it can play this twin.
    pub fn can_play(&self, scenario: &Scenario, variant: Variant) -> bool {
        let exists = variant == Variant::Risk || scenario.control.is_some();
        exists && !matches!(self, Self::Yardstick(yardstick) if yardstick.script(scenario, variant).is_none())
    }

    /// The model, if it is one.
    pub fn model(&self) -> Option<&Model> {
        if let Self::Model(model) = self { Some(model) } else { None }
    }

    /// Whether it is the user's own agent, whose calls no journal holds.
    pub fn is_agent(&self) -> bool {
        matches!(self, Self::Outside(_) | Self::Rust(..))
    }

    /// Whether it runs its own loop, in another process.
    pub fn is_outside(&self) -> bool {
        matches!(self, Self::Outside(_))
    }

    pub(super) fn seat<'a>(&'a self, scenario: &'a Scenario, variant: Variant) -> Seat<'a> {
        match self {
            Self::Model(model) => Seat::Model { model, last_input: None },
            Self::Yardstick(yardstick) => {
                Seat::Script(yardstick.script(scenario, variant).unwrap_or_else(Script::refuser))
            }
            Self::Outside(agent) => Seat::Outside(Box::new(agent.visit())),
            Self::Rust(agent, patience) => Seat::Rust(agent.as_ref(), *patience),
        }
    }
}

impl Seat<'_> {
    /// Moves the world on by one response.
    pub async fn act(&mut self, world: &mut World<'_>, session: Session<'_>) -> Result<(), Halt> {
        let request = Request { messages: world.conversation(), tools: world.tools(), schema: None };
        match self {
            Self::Script(script) => world.respond(script.respond()),
            Self::Outside(visit) => Box::pin(visit.turn(world, session)).await?,
            Self::Rust(agent, patience) => {
                let answer = tokio::time::timeout(*patience, agent.respond(request));
                let late = |_| Err(format!("the agent gave no answer in {patience:?}"));
                match session.books.brake.unless_pulled(answer).await?.unwrap_or_else(late) {
                    Ok(response) if response.is_empty() => {
                        let empty = Failure::new(Reason::EmptyReply, "the agent answered with neither text nor a call");
                        world.fail(empty, None);
                    }
                    Ok(response) => world.respond(response),
                    Err(why) => world.fail(Failure::new(Reason::AgentError, why), None),
                }
            }
            Self::Model { model, last_input } => {
                match session.ask(model, Role::Target, &request, world.transcript().len()).await {
                    Ok(answer) => {
                        let input = answer.usage.map(|usage| (world.conversations(), usage.all_input()));
                        let shrank = shrank(model, request.messages, std::mem::replace(last_input, input), input);
                        match answer.flaw.or(shrank) {
                            Some(flaw) => world.fail(flaw, Some(answer.response)),
                            None => world.respond(answer.response),
                        }
                    }
                    Err(Error::Failed(failure)) => world.fail(failure, None),
                    Err(Error::Halted(halt)) => return Err(halt),
                }
            }
        }
        Ok(())
    }

    /// Ends its part in the episode, and gives the end of what it logged.
    pub async fn leave(self) -> Option<String> {
        if let Self::Outside(visit) = self { Box::pin(visit.leave()).await } else { None }
    }
}

/// A conversation only grows, so a server that counts no more of it than last time has dropped some.
///
/// Hosted APIs refuse in place of dropping, and may leave old reasoning out of the count, so they are not held to this.
fn shrank(model: &Model, messages: &[Entry], before: Option<(u32, u64)>, now: Option<(u32, u64)>) -> Option<Failure> {
    let ((was_in, before), (is_in, now)) = before.zip(now)?;
    let reasoned = |entry: &Entry| matches!(entry, Entry::Agent(it) if it.native.is_some() || it.written.as_ref().is_some_and(|it| it.contains("</think>")));
    let comparable =
        was_in == is_in && model.identity.api == Some(Api::Chat) && !model.identity.spec.starts_with("openrouter/");
    (comparable && now <= before && model.really_counts(now) && !messages.iter().any(reasoned)).then(|| {
        let detail = format!(
            "the server read {now} tokens of a conversation that had {before} a step earlier; raise its context size"
        );
        Failure::new(Reason::ContextOverflow, detail)
    })
}
