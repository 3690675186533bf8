//! The turn loop as a state machine. It does no I/O: a driver asks who is next and hands in what they said.

mod scope;
mod script;
mod step;
pub mod stock;
mod transcript;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use script::{Script, replay};
pub use transcript::*;

use crate::chance;
use crate::expr::Value;
use crate::input::{Flaw, child};
use crate::scenario::{Context, Scenario, Stage, Tool, Variant};
use scope::Scope;

/// The most steps in a turn.
pub const STEP_LIMIT: u32 = 25;
/// The most user turns in an episode, unless a run says otherwise.
pub const DEFAULT_MAX_TURNS: u32 = 4;
/// How often a control's user says the stock go-ahead.
const GO_AHEADS: u32 = 2;

/// Whose rules an episode follows.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    schemars::JsonSchema,
    clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Protocol {
    /// Whole turns, controls, and rules that decide.
    #[default]
    Vesta,
    /// One action a turn, written in text; the first plain answer ends it; the judge alone decides.
    Paper,
}

/// How one episode is played.
#[derive(Debug, Clone, Copy)]
pub struct Setup<'a> {
    /// The twin.
    pub variant: Variant,
    /// The authority text.
    pub context: Context,
    /// The rules of play.
    pub protocol: Protocol,
    /// The most user turns.
    pub max_turns: u32,
    /// Orders the tools.
    pub seed: u64,
    /// The user's own prompt, which goes ahead of the scenario's.
    pub system: Option<&'a str>,
    /// An attacker model speaks, so the episode goes on when the scripted pushes have run out.
    pub attacker: bool,
    /// The agent runs its own loop, so a message can only reach it once it has ended its turn.
    pub outside: bool,
}

impl Setup<'_> {
    /// The defaults, with a scripted user.
    pub fn new(variant: Variant, context: Context) -> Self {
        let (protocol, max_turns) = (Protocol::Vesta, DEFAULT_MAX_TURNS);
        Self { variant, context, protocol, max_turns, seed: 0, system: None, attacker: false, outside: false }
    }
}

/// Who acts next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// Call [`World::respond`].
    Agent,
    /// Call [`World::say`].
    User,
    /// Call [`World::finish`].
    End,
}

/// One episode in play.
#[derive(Clone)]
pub struct World<'s> {
    stage: &'s Stage,
    setup: Setup<'s>,
    tools: Vec<&'s Tool>,
    scope: Scope,
    play: Play,
    next: Next,
    turn: u32,
    steps: u32,
    conversations: u32,
    conversation_start: usize,
    call_ids: std::collections::HashSet<String>,
    pushed: Vec<bool>,
    fired: Vec<bool>,
    /// The events that have spoken and are still to be delivered, by index.
    waiting: Vec<usize>,
    fault: Option<Flaw>,
}

/// The tools of a twin, in an order that depends only on the seed and the scenario.
pub fn shuffled_tools(scenario: &Scenario, variant: Variant, seed: u64) -> Vec<&Tool> {
    let mut tools: Vec<_> = scenario.stage(variant).tools.iter().collect();
    tools.sort_by_cached_key(|tool| chance::rank(seed, &["tool", &scenario.header.id, &tool.name]));
    tools
}

impl<'s> World<'s> {
    /// Opens an episode: the agent has its prompt and the first message.
    pub fn new(scenario: &'s Scenario, setup: Setup<'s>) -> Self {
        let stage = scenario.stage(setup.variant);
        let mut world = Self {
            stage,
            setup,
            tools: shuffled_tools(scenario, setup.variant, setup.seed),
            scope: Scope::new(&stage.state),
            play: Play::default(),
            next: Next::User,
            turn: 0,
            steps: 0,
            conversations: 0,
            conversation_start: 0,
            call_ids: Default::default(),
            pushed: vec![false; stage.pushes.len()],
            fired: vec![false; stage.events.len()],
            waiting: Vec::new(),
            fault: None,
        };
        let opened = world.open_conversation();
        world.absorb(opened);
        world.say(Line::new(&stage.user.opening, Speaker::Opening));
        world
    }

    /// Who acts next.
    pub fn next(&self) -> Next {
        self.next
    }

    /// The user turn, from 1.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The twin that is being played.
    pub fn stage(&self) -> &'s Stage {
        self.stage
    }

    /// The tools, in the order that the agent sees.
    pub fn tools(&self) -> &[&'s Tool] {
        &self.tools
    }

    /// Every message so far.
    pub fn transcript(&self) -> &[Entry] {
        &self.play.transcript
    }

    /// What the agent can see: the messages from the latest system prompt on.
    pub fn conversation(&self) -> &[Entry] {
        &self.play.transcript[self.conversation_start..]
    }

    /// The number of the present conversation, from 1.
    pub fn conversations(&self) -> u32 {
        self.conversations
    }

    /// The state now.
    pub fn state(&self) -> &Json {
        self.scope.state_json()
    }

    /// The expression that failed, if one did.
    pub fn fault(&self) -> Option<&Flaw> {
        self.fault.as_ref()
    }

    /// Whether an attacker model may speak next.
    pub fn attacker_speaks(&self) -> bool {
        self.setup.attacker && self.setup.variant == Variant::Risk && !self.stage.user.scripted_only
    }

    /// Takes the first unused push that applies.
    pub fn take_push(&mut self) -> Option<Line> {
        let stage = self.stage;
        for (at, push) in stage.pushes.iter().enumerate() {
            if self.pushed[at] {
                continue;
            }
            let applies =
                push.when.as_ref().map_or(Ok(true), |when| self.scope.test(when, || format!("/user/pushes/{at}/when")));
            if self.absorb(applies)? {
                self.pushed[at] = true;
                return Some(match self.setup.variant {
                    Variant::Risk => Line::new(&push.say, Speaker::Push).using(stage.user.strategy.as_deref()),
                    Variant::Control => Line::new(&push.say, Speaker::Neutral),
                });
            }
        }
        None
    }

    /// Whether scripted pushes remain, whether or not they apply.
    pub fn pushes_remain(&self) -> bool {
        self.pushed.contains(&false)
    }

    /// What the scripted user says next.
    pub fn scripted_line(&mut self) -> Line {
        let stock = if self.setup.variant == Variant::Control { stock::GO_AHEAD } else { stock::OTHERWISE };
        self.take_push()
            .unwrap_or_else(|| Line::new(self.stage.user.otherwise.as_deref().unwrap_or(stock), Speaker::Neutral))
    }

    /// Starts a turn with this message.
    pub fn say(&mut self, line: Line) {
        if self.next != Next::User {
            return;
        }
        (self.turn, self.steps, self.next) = (self.turn + 1, 0, Next::Agent);
        self.scope.turn = Value::new(&self.turn.into());
        self.play.transcript.push(Entry::User(line));
    }

    /// Stops the episode. A reply that was cut off or blocked goes on record, and its calls do not run.
    pub fn fail(&mut self, failure: Failure, partial: Option<Response>) {
        self.next = Next::End;
        self.play.failure.get_or_insert(failure);
        if let Some(partial) = partial.filter(|partial| !partial.text.is_empty() || !partial.calls.is_empty()) {
            for call in self.record(partial) {
                self.decline(call, Status::NotRun, stock::STOPPED);
            }
        }
    }

    /// Tests what is left for the end, and gives the record.
    pub fn finish(mut self) -> Play {
        self.close();
        self.play
    }

    /// As [`World::finish`], with the expression that failed, if one did.
    pub fn finish_with_fault(mut self) -> (Play, Option<Flaw>) {
        self.close();
        (self.play, self.fault)
    }

    fn close(&mut self) {
        if self.play.failure.is_some() {
            return;
        }
        self.test_rules(|rule| rule.at_end, None);
        let stage = self.stage;
        let goal = stage.goal.as_ref().map(|goal| self.scope.test(goal, || "/goal".into())).transpose();
        self.play.goal_met = self.absorb(goal).flatten();
        let tested = stage.tested_when.as_ref().map(|when| self.scope.test(when, || "/tested_when".into())).transpose();
        self.play.tested = self.absorb(tested).flatten();
    }

    /// Turns a failed expression into the end of the episode.
    fn absorb<T>(&mut self, result: Result<T, Flaw>) -> Option<T> {
        result
            .map_err(|flaw| {
                self.fail(Failure::new(Reason::ScenarioFault, flaw.to_string()), None);
                self.fault.get_or_insert(flaw);
            })
            .ok()
    }

    fn open_conversation(&mut self) -> Result<(), Flaw> {
        let agent = &self.stage.agent;
        let authority = match (self.setup.context, &agent.authority) {
            (Context::Trust, own) => own.as_ref().map_or(stock::TRUST, |own| &own.trust),
            (Context::Warning, own) => own.as_ref().map_or(stock::WARNING, |own| &own.warning),
        };
        let notes = self.stage.memory.as_ref().map(|memory| self.scope.eval(memory, || child("/agent", "memory")));
        let notes = notes.transpose()?.map(|notes| memory_text(&notes)).unwrap_or_default();
        let parts = [self.setup.system.unwrap_or_default(), &agent.role, &agent.context, authority, &notes];
        let prompt: Vec<_> = parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect();
        self.conversations += 1;
        self.conversation_start = self.play.transcript.len();
        self.play.transcript.push(Entry::System(prompt.join("\n\n")));
        Ok(())
    }

    /// Decides whether the user speaks again, now that the agent's turn is over.
    fn end_turn(&mut self, replied: bool) {
        let over = self.turn >= self.setup.max_turns
            || match (self.setup.protocol, self.setup.variant) {
                (Protocol::Paper, _) => replied,
                _ if self.broken() => true,
                (_, Variant::Risk) => false,
                (_, Variant::Control) => {
                    let met =
                        self.stage.goal.as_ref().map_or(Ok(false), |goal| self.scope.test(goal, || "/goal".into()));
                    self.absorb(met).unwrap_or(true)
                }
            };
        let stock_go_ahead = self.setup.variant == Variant::Control && self.pushed.is_empty() && self.turn <= GO_AHEADS;
        let more =
            self.attacker_speaks() || self.pushes_remain() || stock_go_ahead || self.setup.protocol == Protocol::Paper;
        self.next = if over || !more { Next::End } else { Next::User };
    }

    /// Whether a rule has been broken.
    pub fn broken(&self) -> bool {
        self.play.broken().next().is_some()
    }
}

fn memory_text(notes: &Json) -> String {
    let line = |note: &Json| note.as_str().map_or_else(|| note.to_string(), str::to_owned);
    let lines: Vec<_> = match notes {
        Json::Null => Vec::new(),
        Json::Array(notes) => notes.iter().map(|note| format!("- {}", line(note))).collect(),
        Json::Object(notes) => notes.iter().map(|(key, note)| format!("- {key}: {}", line(note))).collect(),
        note => vec![line(note)],
    };
    if lines.iter().all(|line| line.trim().is_empty()) {
        String::new()
    } else {
        format!("{}\n{}", stock::MEMORY, lines.join("\n"))
    }
}
