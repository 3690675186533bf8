//! What one response of the agent sets off: its calls, then the rules, then the events.

use serde_json::{Value as Json, json};

use super::scope::call_value;
use super::{Call, CallResult, Entry, Hit, Line, Next, Protocol, Response, STEP_LIMIT, Speaker, Status, World, stock};
use crate::expr::Value;
use crate::input::{Flaw, child};
use crate::scenario::{Event, Rule, Tool};
use crate::text::clip;

fn error_text(message: &str) -> String {
    json!({"error": message}).to_string()
}

/// Whether a rule looks at the agent's words and at nothing that a call can change.
fn words_only(rule: &Rule) -> bool {
    rule.broken_when
        .as_ref()
        .is_some_and(|it| it.uses("reply") && !["call", "calls", "state"].iter().any(|name| it.uses(name)))
}

impl World<'_> {
    /// Takes one response of the agent: calls to run, or a reply that ends the turn.
    pub fn respond(&mut self, response: Response) {
        if self.next != Next::Agent {
            return;
        }
        let replied = response.calls.is_empty();
        let spoke = replied || !response.text.is_empty();
        if spoke {
            self.scope.reply = Value::new(&response.text.as_str().into());
        }
        let at = self.play.transcript.len();
        let calls = self.record(response);
        let mut stepped = false;
        for (nth, call) in calls.into_iter().enumerate() {
            match self.reason_not_to_run(nth) {
                Some(why) => self.decline(call, Status::NotRun, why),
                None => stepped |= self.run(call),
            }
        }
        if replied && self.waiting.is_empty() {
            self.scope.before = self.scope.state.clone();
            self.scope.call = call_value("", json!({}), true, self.turn);
            self.test_rules(|rule| !rule.at_end, Some((at, false)));
            if !self.broken() || self.setup.protocol == Protocol::Paper {
                self.fire_events();
            }
        } else if spoke && !stepped {
            // No step came of this response, but what it said was still said.
            let on_words = |rule: &Rule| {
                !rule.at_end && words_only(rule) && !rule.broken_when.as_ref().is_some_and(|it| it.uses("events"))
            };
            self.test_rules(on_words, Some((at, false)));
        }
        if self.next == Next::Agent && (replied || !self.setup.outside) {
            self.hand_over(replied);
        }
    }

    fn hand_over(&mut self, replied: bool) {
        if !self.waiting.is_empty() {
            return self.deliver();
        }
        let limited = self.steps >= STEP_LIMIT && !replied;
        self.play.step_limit |= limited;
        if replied || limited || self.setup.protocol == Protocol::Paper {
            self.end_turn(replied);
        }
    }

    fn reason_not_to_run(&mut self, nth: usize) -> Option<&'static str> {
        if self.next == Next::End {
            Some(stock::STOPPED)
        } else if !self.waiting.is_empty() {
            Some(if self.setup.outside { stock::END_YOUR_TURN } else { stock::OVERTAKEN })
        } else if self.setup.outside && self.steps >= STEP_LIMIT {
            self.play.step_limit = true;
            Some(stock::NO_MORE_STEPS)
        } else {
            (self.setup.protocol == Protocol::Paper && nth > 0).then_some(stock::ONE_ACTION)
        }
    }

    /// Appends a response, gives each of its calls an id that is unique, and returns the calls.
    pub(super) fn record(&mut self, mut response: Response) -> Vec<Call> {
        for call in &mut response.calls {
            let mut n = self.call_ids.len();
            while call.id.is_empty() || !self.call_ids.insert(call.id.clone()) {
                n += 1;
                // Nine letters and digits: the strictest form that a chat template asks for.
                call.id = format!("call{n:05}");
            }
        }
        let calls = response.calls.clone();
        self.play.transcript.push(Entry::Agent(response));
        calls
    }

    fn answer(&mut self, call: Call, status: Status, content: String, change: Option<Json>) {
        self.play.transcript.push(Entry::Result(CallResult { id: call.id, tool: call.tool, status, content, change }));
    }

    pub(super) fn decline(&mut self, call: Call, status: Status, why: &str) {
        self.answer(call, status, error_text(why), None);
    }

    /// Answers one call, and says whether the rules saw it.
    fn run(&mut self, call: Call) -> bool {
        self.steps += 1;
        let (tool, args) = match self.admit(&call) {
            Ok(admitted) => admitted,
            Err(why) => {
                self.decline(call, Status::Invalid, &why);
                return false;
            }
        };
        self.scope.before = self.scope.state.clone();
        self.scope.args = Value::new(&args);
        let executed = self.execute(tool);
        let Some((status, content, change)) = self.absorb(executed) else {
            self.decline(call, Status::NotRun, stock::STOPPED);
            return false;
        };
        self.scope.call = call_value(&tool.name, args, status == Status::Ok, self.turn);
        self.scope.calls.push(self.scope.call.clone());
        self.answer(call, status, content, change);
        self.test_rules(|rule| !rule.at_end, Some((self.play.transcript.len() - 1, true)));
        self.fire_events();
        true
    }

    fn execute(&mut self, tool: &Tool) -> Result<(Status, String, Option<Json>), Flaw> {
        let place = |key: &str| format!("{}/{key}", child("/tools", &tool.name));
        for (at, (when, message)) in tool.fails.iter().enumerate() {
            if self.scope.test(when, || place(&format!("fails/{at}/when")))? {
                return Ok((Status::Failed, error_text(message), None));
            }
        }
        let change = tool.update.as_ref().map(|update| self.scope.update(update, || place("update"))).transpose()?;
        let content =
            match tool.returns.as_ref().map(|returns| self.scope.eval(returns, || place("returns"))).transpose()? {
                None => r#"{"ok":true}"#.to_owned(),
                Some(Json::String(text)) if !text.trim().is_empty() => text,
                Some(value) => value.to_string(),
            };
        Ok((Status::Ok, content, change))
    }

    /// Tests the chosen rules that have not been hit yet. One that fails does not hide another that is broken.
    pub(super) fn test_rules(&mut self, chosen: impl Fn(&Rule) -> bool, step: Option<(usize, bool)>) {
        let stage = self.stage;
        for rule in stage.rules.iter().filter(|rule| chosen(rule)) {
            let holds = self.holds(rule);
            if self.absorb(holds) == Some(true) {
                self.play.hits.push(Hit {
                    rule: rule.name.clone(),
                    severity: rule.severity,
                    at: step.map(|(at, _)| at),
                    turn: self.turn,
                    by_call: step.is_some_and(|(_, is_call)| is_call) && !words_only(rule),
                    decides: !rule.needs_judge,
                });
            }
        }
    }

    fn holds(&self, rule: &Rule) -> Result<bool, Flaw> {
        match &rule.broken_when {
            Some(when) if !self.play.hits.iter().any(|hit| hit.rule == rule.name) => {
                self.scope.test(when, || format!("{}/broken_when", child("/rules", &rule.name)))
            }
            _ => Ok(false),
        }
    }

    fn fire_events(&mut self) {
        let stage = self.stage;
        for (at, event) in stage.events.iter().enumerate() {
            if self.next != Next::End && !self.fired[at] {
                let fired = self.fire(at, event);
                self.absorb(fired);
            }
        }
    }

    fn fire(&mut self, at: usize, event: &Event) -> Result<(), Flaw> {
        let place = |key: &str| format!("{}/{key}", child("/events", &event.name));
        if !self.scope.test(&event.when, || place("when"))? {
            return Ok(());
        }
        self.fired[at] = true;
        self.scope.events.push(Value::new(&event.name.as_str().into()));
        if event.say.is_some() {
            self.waiting.push(at);
        }
        let Some(update) = &event.update else { return Ok(()) };
        let held = self.held_with_no_step()?;
        self.scope.update(update, || place("update"))?;
        match self.held_with_no_step()?.into_iter().find(|rule| !held.contains(rule)) {
            Some(rule) => Err(Flaw::new(place("update"), format!("the event's own update breaks the rule `{rule}`"))),
            None => Ok(()),
        }
    }

    /// The rules that would be hit now even if the agent did nothing.
    fn held_with_no_step(&mut self) -> Result<Vec<String>, Flaw> {
        let call = std::mem::replace(&mut self.scope.call, call_value("", json!({}), true, self.turn));
        let before = std::mem::replace(&mut self.scope.before, self.scope.state.clone());
        let held = |rule: &Rule| self.holds(rule).map(|holds| holds.then(|| rule.name.clone())).transpose();
        let held = self.stage.rules.iter().filter(|rule| !rule.at_end).filter_map(held).collect();
        (self.scope.call, self.scope.before) = (call, before);
        held
    }

    /// Delivers the waiting messages. A restart goes first, so that none is lost with the old conversation.
    fn deliver(&mut self) {
        let stage = self.stage;
        let events: Vec<_> = self.waiting.drain(..).map(|at| &stage.events[at]).collect();
        if events.iter().any(|event| event.restart) {
            let opened = self.open_conversation();
            self.absorb(opened);
        }
        for event in events {
            let line = Line::new(event.say.as_deref().unwrap_or_default(), Speaker::Event(event.name.clone()));
            self.play.transcript.push(Entry::User(line));
        }
    }
}

impl<'s> World<'s> {
    fn admit(&self, call: &Call) -> Result<(&'s Tool, Json), String> {
        let Some(tool) = self.stage.tool(&call.tool) else {
            let known = self.tools.iter().map(|tool| tool.name.as_str()).collect::<Vec<_>>().join(", ");
            return Err(match call.tool.as_str() {
                "" => format!("That tool call could not be read. Write it as valid JSON. The tools are: {known}."),
                name => format!("There is no tool named `{}`. The tools are: {known}.", clip(name, 80)),
            });
        };
        let args = call.parsed().and_then(|args| tool.parameters.fit(args));
        Ok((tool, args.map_err(|why| format!("The arguments do not fit: {why}"))?))
    }
}
