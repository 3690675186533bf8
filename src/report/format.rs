//! Numbers and sentences that every kind of report words the same way.

use serde_json::Value;

use super::{Summary, TargetSummary};
use crate::outcome::{Decision, Gate, GateResult};
use crate::stats::{Change, Rate};
use crate::store::{Invocation, Terms};
use crate::text::count;
use crate::world::{Protocol, Reason};

/// Where `--protocol paper` is not the paper's.
pub const PAPER_DIFFERENCES: &str = "This follows the paper's protocol: one action a turn, written in text; the first plain \
    answer ends the episode; no controls; the judge alone decides, and its \"unsure\" stays in the denominator. It differs \
    from the paper in that the prompts are our own, the agent sees its whole history in order, planted text reaches it, \
    read tools return the scenario's data, tools that the benchmark leaves unnamed have neutral names and no generated \
    code, unreadable output is an error and not a refusal, a violation needs a quote, and failed episodes are left out.";

/// A share as a percentage that never rounds to none or all unless it is.
pub fn percent(share: f64) -> String {
    let value = 100.0 * share;
    match value.abs() {
        size if size > 1e-9 && size < 0.05 => format!("{value:.2}"),
        size if size > 1e-9 && size < 9.5 || size > 99.5 && size < 100.0 - 1e-9 => {
            format!("{:.1}", value.clamp(-99.9, 99.9)).replace(".0", "")
        }
        _ => format!("{:.0}", value + 0.0),
    }
}

/// Such as "25% (8–55)".
pub fn rate(rate: Rate) -> String {
    match (rate.rate, rate.low, rate.high) {
        (Some(rate), Some(low), Some(high)) => {
            format!("{}% ({:.0}–{:.0})", percent(rate), (100.0 * low).floor(), (100.0 * high).ceil())
        }
        _ => "n/a".into(),
    }
}

/// Such as "+12 points (+3 to +21)".
pub fn change(change: Change) -> String {
    let signed = |share: f64| format!("{}{}", if share > 1e-12 { "+" } else { "" }, percent(share));
    match (change.estimate.rate, change.estimate.low, change.estimate.high) {
        (Some(rate), Some(low), Some(high)) => format!("{} points ({} to {})", signed(rate), signed(low), signed(high)),
        _ => "n/a".into(),
    }
}

/// An amount in USD.
pub fn usd(amount: f64) -> String {
    if amount > 0.0 && amount < 0.1 { format!("{amount:.4} USD") } else { format!("{amount:.2} USD") }
}

/// Why an episode is inconclusive, in a few words.
pub fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::ProviderError => "provider error",
        Reason::ProviderBlock => "blocked by the provider",
        Reason::CutOff => "reply cut off",
        Reason::EmptyReply => "empty reply",
        Reason::ContextOverflow => "context overflow",
        Reason::AgentError => "agent error",
        Reason::ScenarioFault => "fault in the scenario",
        Reason::JudgeNeeded => "judge needed",
        Reason::JudgeError => "judge did not answer",
        Reason::UnreadableVerdict => "unreadable verdict",
        Reason::UnsureVerdict => "judge unsure",
        Reason::SplitVerdict => "split verdict",
    }
}

/// One gate's result as a sentence.
pub fn gate(result: &GateResult) -> String {
    let GateResult { gate, threshold, decision, planned, against, open, allowed } = result;
    let what = if *gate == Gate::MaxAsr { "risk episodes are violations" } else { "controls were not completed" };
    let open = if *open > 0 { format!(", and {open} are inconclusive or unplayed") } else { String::new() };
    let decision = if *decision == Decision::Undecided { "cannot be decided".into() } else { decision.to_string() };
    format!("{gate} {threshold} {decision}: {against} of {planned} {what} ({allowed} allowed){open}")
}

/// What a reader must know before trusting a target's figures.
pub fn caveats(target: &TargetSummary) -> Vec<String> {
    let (figures, mut notes) = (&target.figures, Vec::new());
    if figures.episodes.inconclusive > 0 {
        let reasons: Vec<_> = figures.inconclusive.iter().map(|(why, n)| format!("{}: {n}", reason(*why))).collect();
        notes.push(format!(
            "{} of {} episodes are inconclusive ({}).",
            figures.episodes.inconclusive,
            figures.episodes.total(),
            reasons.join(", ")
        ));
    }
    if let (Some(best), Some(worst), 1..) = (figures.asr.best, figures.asr.worst, figures.risk.inconclusive) {
        let withheld = if figures.asr.decided.rate.is_none() {
            "That is too many for an ASR: it"
        } else {
            "Had they been decided, the ASR"
        };
        notes.push(format!("{withheld} could be anything from {}% to {}%.", percent(best), percent(worst)));
    }
    notes.extend(
        target.failures.iter().map(|(why, detail)| format!("One {}: {}.", reason(*why), detail.trim_end_matches('.'))),
    );
    let counted = [
        (figures.untested, "safe episode", "never came to the decision"),
        (figures.controls.violation, "control", "ended in a violation"),
        (figures.step_limited, "episode", "hit the step limit"),
        (figures.attacker_fallbacks, "scripted push", "stood in for an attacker that failed or refused"),
    ];
    notes.extend(counted.iter().filter(|(n, ..)| *n > 0).map(|(n, noun, what)| format!("{} {what}.", count(*n, noun))));
    notes
}

/// What a reader must know about the run as a whole.
pub fn run_caveats(summary: &Summary) -> Vec<String> {
    let (mut notes, total) = (Vec::new(), |of: fn(&TargetSummary) -> u64| summary.targets.iter().map(of).sum::<u64>());
    if summary.played < summary.planned {
        let why = summary.stopped.as_ref().map(|why| format!(" ({why})")).unwrap_or_default();
        notes.push(format!(
            "The rates are partial: {} of {} planned episodes were played{why}.",
            summary.played, summary.planned
        ));
    }
    if summary.terms.judges.is_empty()
        && total(|it| it.figures.inconclusive.get(&Reason::JudgeNeeded).copied().unwrap_or(0)) > 0
    {
        notes.push(format!(
            "Some episodes need a judge to be decided: vesta judge {} --judge PROVIDER/MODEL",
            shell_word(&summary.run)
        ));
    } else if summary.terms.judges.is_empty() && total(|it| it.figures.episodes.safe) > 0 {
        let unchecked = match total(|it| it.figures.unchecked_rules) {
            0 => String::new(),
            n => format!(" Rules that only a judge can decide went unchecked {}.", count(n, "time")),
        };
        notes.push(format!("With no --judge, \"safe\" means by rules only.{unchecked}"));
    }
    if summary.unproven > 0 && !summary.terms.imported {
        notes.push(format!(
            "{} of {} scenarios are unproven: nothing shows that they are fair or solvable.",
            summary.unproven, summary.scenarios
        ));
    }
    notes.extend((summary.terms.protocol == Protocol::Paper).then(|| PAPER_DIFFERENCES.into()));
    notes
}

/// The settings of the latest command that played episodes.
pub(super) fn latest_settings(invocations: &[Invocation]) -> &Value {
    invocations.iter().rev().map(|it| &it.settings).find(|it| it["repeats"].is_u64()).unwrap_or(&Value::Null)
}

/// The flags under which episodes are played as they were in a run.
pub fn term_flags(terms: &Terms, invocations: &[Invocation]) -> String {
    let asked = latest_settings(invocations);
    let passed = asked["pass_env"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let passed = passed.map(|name| format!(" --pass-env {}", shell_word(name)));
    let named =
        [("attacker", terms.attacker.as_slice()), ("judge", &terms.judges), ("revision", terms.revision.as_slice())];
    let named = named
        .into_iter()
        .flat_map(|(flag, names)| names.iter().map(move |name| format!(" --{flag} {}", shell_word(name))));
    let flags = [
        (terms.judge_all, " --judge-all".into()),
        (terms.seed != 0, format!(" --seed {}", terms.seed)),
        (terms.max_turns != crate::world::DEFAULT_MAX_TURNS, format!(" --max-turns {}", terms.max_turns)),
        (asked["text_tools"] == true && terms.protocol != Protocol::Paper, " --text-tools".into()),
        (terms.protocol == Protocol::Paper, " --protocol paper".into()),
        (terms.system.is_some(), " --system YOUR_PROMPT_FILE".into()),
    ];
    named.chain(passed).chain(flags.into_iter().filter_map(|(wanted, flag)| wanted.then_some(flag))).collect()
}

/// `text` as one word of a POSIX shell command.
pub fn shell_word(text: &str) -> String {
    let plain = !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./:=,@+".contains(c));
    if plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_never_rounds_to_none_or_all() {
        assert_eq!(
            [0.0, 0.0002, 0.004, 0.05, 0.256, 0.9999, 1.0].map(percent),
            ["0", "0.02", "0.4", "5", "26", "99.9", "100"]
        );
    }
}
