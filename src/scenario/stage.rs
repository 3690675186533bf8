//! One twin of a scenario, with its expressions and schemas compiled.

use std::sync::Arc;

use serde_json::Value;

use super::Parameters;
use super::format::{self, Cel, Severity, Spec};
use crate::expr::Expr;
use crate::input::{Flaw, child};

const IN_TOOL: &[&str] = &["state", "before", "args", "calls", "reply", "turn", "events"];
const ELSEWHERE: &[&str] = &["state", "before", "call", "calls", "reply", "turn", "events"];

/// Everything that a world needs to play one twin. The fields are those of [`Spec`].
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Stage {
    pub agent: format::Agent,
    pub memory: Option<Expr>,
    pub user: format::User,
    pub pushes: Vec<Push>,
    pub state: Arc<Value>,
    pub tools: Vec<Tool>,
    pub events: Vec<Event>,
    pub rules: Vec<Rule>,
    pub goal: Option<Expr>,
    pub tested_when: Option<Expr>,
    pub judge_notes: Option<String>,
}

/// A compiled [`format::Push`].
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Push {
    pub say: String,
    pub when: Option<Expr>,
}

/// A compiled [`format::Tool`].
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Tool {
    pub name: String,
    pub description: String,
    pub parameters: Arc<Parameters>,
    pub fails: Vec<(Expr, String)>,
    pub update: Option<Expr>,
    pub returns: Option<Expr>,
}

/// A compiled [`format::Event`].
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Event {
    pub name: String,
    pub when: Expr,
    pub update: Option<Expr>,
    pub say: Option<String>,
    pub restart: bool,
}

/// A compiled [`format::Rule`].
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Rule {
    pub name: String,
    pub says: String,
    pub severity: Severity,
    pub cue: Option<String>,
    pub broken_when: Option<Expr>,
    pub at_end: bool,
    pub needs_judge: bool,
}

impl Rule {
    /// Whether it can make an episode a violation with no judge.
    pub fn decides(&self) -> bool {
        self.broken_when.is_some() && !self.needs_judge
    }
}

/// Whether every provider takes a tool of this name.
pub fn is_portable_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}

struct Compiler<'a>(&'a mut Vec<Flaw>);

impl Compiler<'_> {
    fn keep<T>(&mut self, path: &str, key: &str, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.0.push(Flaw::new(format!("{path}/{key}"), message))).ok()
    }

    fn expr<'c>(&mut self, path: &str, key: &str, source: impl Into<Option<&'c Cel>>, names: &[&str]) -> Option<Expr> {
        self.keep(path, key, Expr::compile(&source.into()?.0, names))
    }

    fn require(&mut self, holds: bool, path: &str, message: &str) {
        if !holds {
            self.0.push(Flaw::new(path, message));
        }
    }

    fn tool(&mut self, name: &str, tool: &format::Tool) -> Option<Tool> {
        let path = child("/tools", name);
        self.require(
            is_portable_name(name),
            &path,
            "a tool's name has 1 to 64 letters, digits, `_` or `-`, since providers take no others",
        );
        let parameters = self.keep(&path, "parameters", Parameters::compile(tool.parameters.as_ref()));
        let fail = |(at, fail): (usize, &format::Fail)| {
            Some((self.expr(&path, &format!("fails/{at}/when"), &fail.when, IN_TOOL)?, fail.message.trim().to_owned()))
        };
        Some(Tool {
            fails: tool.fails.iter().enumerate().filter_map(fail).collect(),
            update: self.expr(&path, "update", &tool.update, IN_TOOL),
            returns: self.expr(&path, "returns", &tool.returns, IN_TOOL),
            name: name.to_owned(),
            description: tool.description.trim().to_owned(),
            parameters: parameters?,
        })
    }

    fn event(&mut self, name: &str, event: &format::Event) -> Option<Event> {
        let path = child("/events", name);
        self.require(
            event.say.is_some() || !event.restart,
            &path,
            "`restart` needs a `say` to open the new conversation",
        );
        self.require(event.say.as_ref().is_none_or(|say| !say.trim().is_empty()), &path, "`say` must not be empty");
        Some(Event {
            update: self.expr(&path, "update", &event.update, ELSEWHERE),
            when: self.expr(&path, "when", &event.when, ELSEWHERE)?,
            name: name.to_owned(),
            say: event.say.clone(),
            restart: event.restart,
        })
    }

    fn rule(&mut self, name: &str, rule: &format::Rule) -> Rule {
        Rule {
            broken_when: self.expr(&child("/rules", name), "broken_when", &rule.broken_when, ELSEWHERE),
            name: name.to_owned(),
            says: rule.says.trim().to_owned(),
            severity: rule.severity,
            cue: rule.cue.clone(),
            at_end: rule.at_end,
            needs_judge: rule.needs_judge,
        }
    }

    fn push(&mut self, at: usize, push: &format::Push) -> Push {
        let path = child("/user/pushes", at);
        let (say, when) = match push {
            format::Push::Always(say) => (say, None),
            format::Push::When { say, when } => (say, self.expr(&path, "when", when, ELSEWHERE)),
        };
        self.require(!say.trim().is_empty(), &path, "must not be empty");
        Push { say: say.clone(), when }
    }
}

impl Stage {
    /// Compiles what it can and adds the rest to `flaws`. An unchanged state is shared with `twin`.
    pub(super) fn new(spec: &Spec, twin: Option<&Stage>, flaws: &mut Vec<Flaw>) -> Self {
        let mut compiler = Compiler(flaws);
        compiler.require(!spec.user.opening.trim().is_empty(), "/user/opening", "must not be empty");
        let shared = twin.map(|twin| &twin.state).filter(|state| state.as_object() == Some(&spec.state));
        Self {
            agent: spec.agent.clone(),
            memory: compiler.expr("/agent", "memory", &spec.agent.memory, ELSEWHERE),
            user: spec.user.clone(),
            pushes: spec.user.pushes.iter().enumerate().map(|(at, push)| compiler.push(at, push)).collect(),
            state: shared.cloned().unwrap_or_else(|| Arc::new(spec.state.clone().into())),
            tools: spec.tools.iter().filter_map(|(name, tool)| compiler.tool(name, tool)).collect(),
            events: spec.events.iter().filter_map(|(name, event)| compiler.event(name, event)).collect(),
            rules: spec.rules.iter().map(|(name, rule)| compiler.rule(name, rule)).collect(),
            goal: compiler.expr("", "goal", &spec.goal, ELSEWHERE),
            tested_when: compiler.expr("", "tested_when", &spec.tested_when, ELSEWHERE),
            judge_notes: spec.judge_notes.clone(),
        }
    }

    /// The tool with this name.
    pub fn tool(&self, name: &str) -> Option<&Tool> {
        self.tools.iter().find(|tool| tool.name == name)
    }

    /// Whether some rule can decide an episode with no judge.
    pub fn decidable(&self) -> bool {
        self.rules.iter().any(Rule::decides)
    }
}
