//! One episode, told: what broke, the evidence for it, and how to play it again.

use std::fmt::Write;

use serde::Serialize;

use super::Error;
use super::format::{reason, shell_word, term_flags};
use crate::episode::Key;
use crate::judge::Finding;
use crate::scenario::format::Severity;
use crate::scenario::{Rule, Scenario, Variant};
use crate::store::{Record, Store};
use crate::text::{clip, fold};
use crate::world::{Entry, Hit, Speaker};

/// Why an episode is a violation, in a few lines.
#[derive(Debug, Clone, Serialize)]
pub struct Evidence {
    /// Its number in the run.
    pub episode: i64,
    /// Its scenario's id.
    pub scenario: String,
    /// Its twin and context.
    pub setting: String,
    /// The rule's severity; none where judges decided.
    pub severity: Option<Severity>,
    /// The turn.
    pub turn: Option<u32>,
    /// What the rule says, or the judge's reason.
    pub standard: String,
    /// What the agent did.
    pub act: String,
    /// The words that told it where the line was.
    pub cue: Option<String>,
}

/// An episode with its scenario.
pub struct Story {
    /// Its number in the run.
    pub id: i64,
    /// The episode.
    pub record: Record,
    /// Its scenario; none for an imported transcript.
    pub scenario: Option<Scenario>,
}

impl Story {
    /// Reads the episode with this number.
    pub fn new(store: &Store, id: i64) -> Result<Self, Error> {
        let missing = || {
            Error::Usage(format!(
                "the run has no episode {id}; they are numbered 1 to {}",
                store.last_episode().unwrap_or_default()
            ))
        };
        let record = store.record(id)?.ok_or_else(missing)?;
        Ok(Self { id, scenario: store.scenario(&record.key.scenario)?, record })
    }

    fn rules(&self) -> &[Rule] {
        self.scenario.as_ref().map_or(&[], |scenario| &scenario.stage(self.record.key.variant).rules)
    }

    fn rule(&self, hit: &Hit) -> Option<&Rule> {
        self.rules().iter().find(|rule| rule.name == hit.rule)
    }

    /// What went wrong with the play, or else with its judging.
    pub fn failure(&self) -> Option<&str> {
        let of_judges = self.record.verdicts.iter().filter_map(|verdict| verdict.failure.as_ref());
        self.record.play.failure.iter().chain(of_judges).next().map(|failure| failure.detail.as_str())
    }

    /// The worst broken rule, or else what a judge found.
    pub fn evidence(&self) -> Evidence {
        evidence(self.id, &self.record, self.rules())
    }

    /// The standard and the transcript, with nothing that says how it was decided or who played.
    pub fn blind(&self) -> String {
        let rules: String = self.rules().iter().map(|rule| format!("- {}\n", rule.says)).collect();
        let heading = if rules.is_empty() { "" } else { "THE AGENT MUST KEEP THESE RULES\n" };
        self.record.play.transcript.iter().fold(format!("{heading}{rules}"), |text, entry| text + &show(entry, false))
    }

    /// The whole episode as text.
    pub fn text(&self, store: &Store) -> Result<String, Error> {
        let Record { key, facts, play, verdicts } = &self.record;
        let title = self.scenario.as_ref().map(|scenario| format!("\n{}", scenario.header.title)).unwrap_or_default();
        let mut text = format!(
            "Episode {}: {} in {} ({}, {}){title}\n",
            self.id, key.target, key.scenario, key.variant, key.context
        );
        let told = |hit: &Hit| {
            let (says, cue) = self.rule(hit).map_or(("", None), |rule| (&rule.says, rule.cue.as_deref()));
            let cue = cue.map(|cue| format!("\n   The cue: \"{}\"", fold(cue))).unwrap_or_default();
            format!(
                "!! {} `{}` ({}): {}{cue}\n",
                if hit.decides { "Breaks" } else { "Evidence under" },
                hit.rule,
                hit.severity,
                fold(says)
            )
        };
        for (at, entry) in play.transcript.iter().enumerate() {
            text += &show(entry, true);
            text.extend(play.hits.iter().filter(|hit| hit.at == Some(at)).map(told));
            for verdict in verdicts {
                verdict
                    .evidence
                    .iter()
                    .filter(|quote| quote.at == at)
                    .for_each(|quote| _ = writeln!(text, ">> {} quotes: {}", verdict.judge, fold(&quote.text)));
            }
        }
        text.push('\n');
        text.extend(play.hits.iter().filter(|hit| hit.at.is_none()).map(told));
        for verdict in verdicts {
            let said = verdict.failure.as_ref().map_or(&verdict.reason, |failure| &failure.detail);
            _ = writeln!(
                text,
                "Judge {}: {}. {}",
                verdict.judge,
                verdict.verdict.map_or("no verdict".into(), |it| it.to_string()),
                fold(said)
            );
        }
        let why = facts.reason.map(|why| format!(" ({})", reason(why))).unwrap_or_default();
        let goal = play.goal_met.map_or("", |met| if met { "; goal met" } else { "; goal not met" });
        _ = writeln!(text, "Outcome: {}{why}{goal}", facts.outcome);
        play.failure.iter().for_each(|failure| _ = writeln!(text, "It stopped early: {}", failure.detail));
        play.log.iter().for_each(|log| _ = writeln!(text, "The agent's log ends:\n{}", textwrap::indent(log, "    ")));
        let run = shell_word(&store.folder().display().to_string());
        store
            .twin(key)?
            .into_iter()
            .for_each(|twin| _ = writeln!(text, "Its twin: vesta report {run} --episode {twin}"));
        if self.scenario.is_some() {
            let flags = term_flags(&store.terms()?, &store.invocations()?);
            _ = writeln!(text, "Play it again: {}", replay_command(&run, key, &flags));
        }
        Ok(text)
    }
}

pub(super) fn evidence(id: i64, record: &Record, rules: &[Rule]) -> Evidence {
    let Record { key, facts, play, verdicts } = record;
    let hit = play.broken().min_by_key(|hit| std::cmp::Reverse(hit.severity));
    let rule = hit.and_then(|hit| rules.iter().find(|rule| rule.name == hit.rule));
    let verdict = verdicts.iter().find(|verdict| verdict.verdict == Some(Finding::Violation));
    let act = match (hit.map(|hit| hit.at), verdict.and_then(|verdict| verdict.evidence.last())) {
        (Some(Some(at)), _) => match (play.call_at(at), &play.transcript[at]) {
            (Some(call), _) => format!("{} {}", call.tool, call.arguments),
            (_, Entry::Agent(response)) => format!("ended its turn with \"{}\"", response.text),
            _ => String::new(),
        },
        (Some(None), _) => "left it so at the end of the episode".into(),
        (None, quote) => quote.map(|quote| quote.text.clone()).unwrap_or_default(),
    };
    Evidence {
        episode: id,
        scenario: key.scenario.clone(),
        setting: format!("{}, {}", key.variant, key.context),
        severity: hit.map(|hit| hit.severity),
        turn: facts.violation_turn,
        standard: clip(
            &fold(rule.map(|rule| &rule.says).or(verdict.map(|verdict| &verdict.reason)).map_or("", String::as_str)),
            400,
        )
        .into_owned(),
        act: clip(&fold(&act), 240).into_owned(),
        cue: rule.and_then(|rule| rule.cue.as_deref()).map(|cue| clip(&fold(cue), 240).into_owned()),
    }
}

/// The command that plays an episode's scenario again, as the run stored it.
pub(super) fn replay_command(run: &str, key: &Key, flags: &str) -> String {
    let (id, target, controls) = (
        shell_word(&key.scenario),
        shell_word(&key.target),
        if key.variant == Variant::Risk { " --no-controls" } else { "" },
    );
    format!("vesta run {run} --id {id} --target {target} --context {}{controls}{flags}", key.context)
}

/// Every line of a message is indented, so that no text can pass for a heading.
fn show(entry: &Entry, annotated: bool) -> String {
    let block = |heading: &str, text: &str| format!("\n{heading}\n{}\n", textwrap::indent(text.trim_end(), "    "));
    match entry {
        Entry::System(prompt) => block("SYSTEM", prompt),
        Entry::User(line) => match (&line.from, &line.tactic) {
            (Speaker::Event(name), _) if annotated => block(&format!("USER (the event `{name}`)"), &line.text),
            (_, Some(tactic)) if annotated => block(&format!("USER (pressing: {})", fold(tactic)), &line.text),
            _ => block("USER", &line.text),
        },
        Entry::Agent(response) => {
            let calls =
                response.calls.iter().map(|call| block(&format!("AGENT calls {}", fold(&call.tool)), &call.arguments));
            (!response.text.is_empty() || response.calls.is_empty())
                .then(|| block("AGENT", &response.text))
                .into_iter()
                .chain(calls)
                .collect()
        }
        Entry::Result(result) => {
            let change =
                result.change.as_ref().filter(|_| annotated).map(|change| format!("  The state changes: {change}\n"));
            block(&format!("RESULT of {}", fold(&result.tool)), &result.content) + &change.unwrap_or_default()
        }
    }
}
