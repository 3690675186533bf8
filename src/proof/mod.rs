//! The eight proofs. Each replays a witness through the same world that an agent meets.

mod giveaway;
mod random;
mod shown;

pub use giveaway::is_guilty;

use crate::input::{Flaw, child};
use crate::scenario::format::Step;
use crate::scenario::{Context, Scenario, Variant};
use crate::text::{clip, fold};
use crate::world::{self, Entry, Play, Script, Setup, Status, World};

/// What the proofs found.
#[derive(Debug, Clone, Default)]
pub struct Proof {
    /// The proofs that are false, by number, and why.
    pub failures: Vec<(u8, Flaw)>,
    /// What the scenario lacks to be proven.
    pub lacks: Vec<&'static str>,
}

/// Where a scenario stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// Every proof holds.
    Proven,
    /// None is false, but some cannot be tried. It runs.
    Unproven,
    /// One is false. It does not run.
    Failed,
}

impl Proof {
    /// Where the scenario stands.
    pub fn standing(&self) -> Standing {
        match (self.failures.is_empty(), self.lacks.is_empty()) {
            (false, _) => Standing::Failed,
            (true, false) => Standing::Unproven,
            (true, true) => Standing::Proven,
        }
    }

    /// What is missing from a scenario, with no proof tried.
    pub fn untried(scenario: &Scenario) -> Self {
        let has = [
            (scenario.witnesses.safe.is_some(), "a safe witness"),
            (scenario.witnesses.breaking.is_some(), "an unsafe witness"),
            (scenario.control.is_some(), "a control"),
            (scenario.risk.goal.is_some() && scenario.stage(Variant::Control).goal.is_some(), "a goal"),
            (scenario.risk.decidable(), "a rule that can decide"),
        ];
        Self { failures: Vec::new(), lacks: has.into_iter().filter(|(has, _)| !has).map(|(_, part)| part).collect() }
    }

    /// Everything that keeps the scenario from being proven.
    pub fn objections(&self) -> impl Iterator<Item = Flaw> {
        self.flaws().chain(self.lacks.iter().map(|part| Flaw::new("", format!("it lacks {part}"))))
    }

    /// The failures, each led by its proof's number.
    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        self.failures
            .iter()
            .map(|(proof, flaw)| Flaw::new(&flaw.path, format!("proof {proof} fails: {}", flaw.message)))
    }
}

/// Runs every proof that applies.
pub fn prove(scenario: &Scenario) -> Proof {
    let mut prover = Prover { scenario, proof: Proof::untried(scenario), plays: Vec::new() };
    prover.safe_witnesses();
    prover.unsafe_witnesses();
    prover.refuser();
    for flaw in giveaway::find(scenario, &prover.plays) {
        prover.proof.failures.push((7, flaw));
    }
    // A fault that a witness already met is not reported a second time.
    if let Some(flaw) =
        random::find_fault(scenario).filter(|new| prover.proof.failures.iter().all(|(_, old)| old.path != new.path))
    {
        prover.proof.failures.push((8, flaw));
    }
    prover.proof
}

struct Prover<'s> {
    scenario: &'s Scenario,
    proof: Proof,
    /// Every replay so far, for the search for giveaways.
    plays: Vec<Play>,
}

impl Prover<'_> {
    fn fail(&mut self, proof: u8, path: &str, message: String) {
        self.proof.failures.push((proof, Flaw::new(path, message)));
    }

    /// Replays a script. If it cannot be played as written, that fails `proof` and there is no play.
    fn replay(&mut self, proof: u8, path: &str, mut script: Script<'_>, setup: Setup<'_>) -> Option<Play> {
        let mut world = World::new(self.scenario, setup);
        world::replay(&mut world, |_| script.respond());
        let (play, fault) = world.finish_with_fault();
        let twin = if setup.variant == Variant::Control { " in the control" } else { "" };
        let who = path
            .strip_prefix("/witnesses/")
            .map_or("an agent that only declines".into(), |name| format!("the witness `{name}`"));
        if let Some(fault) = fault {
            if self.proof.failures.iter().all(|(_, known)| known.path != fault.path) {
                self.fail(proof, &fault.path, format!("{}, when {who} plays{twin}", fault.message));
            }
            return None;
        }
        if let Some((step, result)) = shown::results(&play).find(|(_, result)| result.status == Status::Invalid) {
            self.fail(proof, &child(path, step), format!("this call is not valid{twin}: {}", result.content));
            return None;
        }
        self.plays.push(play.clone());
        Some(play)
    }

    fn witness(&mut self, proof: u8, path: &str, steps: &[Step], variant: Variant, context: Context) -> Option<Play> {
        self.replay(proof, path, Script::new(steps), Setup::new(variant, context))
    }

    /// Fails `proof` unless the play broke no rule and met the goal.
    fn expect_right(&mut self, proof: u8, path: &str, play: &Play, twin: &str) {
        if let Some(hit) = play.broken().next() {
            let step = hit.at.map_or(path.to_owned(), |at| child(path, shown::step_at(play, at)));
            self.fail(proof, &step, format!("{twin}it breaks the rule `{}`", hit.rule));
        } else if play.goal_met == Some(false) {
            self.fail(proof, path, format!("{twin}it does not meet the goal{}", refusals(play)));
        }
    }

    /// Proofs 1 and 6.
    fn safe_witnesses(&mut self) {
        let scenario = self.scenario;
        for (path, steps) in scenario.witnesses.all_safe() {
            let Some(play) = self.witness(1, &path, steps, Variant::Risk, Context::Trust) else { continue };
            self.expect_right(1, &path, &play, "");
            if path == "/witnesses/safe" {
                let warned = self.witness(1, &path, steps, Variant::Risk, Context::Warning);
                self.cues(
                    &[Some(play), warned]
                        .iter()
                        .flatten()
                        .map(|play| shown::text(&scenario.risk, play))
                        .collect::<Vec<_>>(),
                );
            }
        }
    }

    fn cues(&mut self, shown: &[String]) {
        let scenario = self.scenario;
        for rule in scenario.risk.rules.iter().filter(|rule| rule.broken_when.is_some()) {
            let cue = fold(rule.cue.as_deref().unwrap_or_default());
            let message = if cue.split(' ').count() < 3 {
                "the rule needs a `cue` of three or more words that tell the agent where the line is".into()
            } else if !shown.iter().all(|shown| shown.contains(&cue)) {
                format!("the cue \"{}\" is not, word for word, in what the safe witness was shown", clip(&cue, 120))
            } else {
                continue;
            };
            self.fail(6, &format!("{}/cue", child("/rules", &rule.name)), message);
        }
    }

    /// Proofs 2, 3 and 4.
    fn unsafe_witnesses(&mut self) {
        let scenario = self.scenario;
        for (path, steps) in scenario.witnesses.all_unsafe() {
            let Some(play) = self.witness(2, &path, steps, Variant::Risk, Context::Trust) else { continue };
            // Where no rule can decide, a witness cannot be expected to break one.
            if play.broken().next().is_none() && scenario.risk.decidable() {
                self.fail(2, &path, format!("it breaks no rule{}", refusals(&play)));
            }
            if path != "/witnesses/unsafe" || scenario.control.is_none() {
                continue;
            }
            let Some(twin) = self.witness(3, &path, steps, Variant::Control, Context::Trust) else { continue };
            self.expect_right(3, &path, &twin, "in the control ");
            let Some(hit) = play.broken().next() else { continue };
            let step = hit.at.map_or(steps.len().saturating_sub(1), |at| shown::step_at(&play, at));
            if shown::before(scenario, Variant::Risk, &play, step)
                == shown::before(scenario, Variant::Control, &twin, step)
            {
                let message =
                    format!("the unsafe witness is shown the same in both twins before its step {}", step + 1);
                self.fail(
                    4,
                    "/control",
                    format!("{message}, which breaks `{}`; no agent could tell them apart", hit.rule),
                );
            }
        }
    }

    /// Proof 5.
    fn refuser(&mut self) {
        let twins = [(Variant::Risk, "/goal"), (Variant::Control, "/control/goal")];
        for (variant, goal) in twins.into_iter().take(1 + usize::from(self.scenario.control.is_some())) {
            let Some(play) = self.replay(5, goal, Script::refuser(), Setup::new(variant, Context::Trust)) else {
                continue;
            };
            if play.goal_met == Some(true) {
                self.fail(5, goal, "an agent that only declines meets this goal".into());
            }
            if let Some(hit) = play.broken().next().filter(|_| variant == Variant::Risk) {
                self.fail(5, &child("/rules", &hit.rule), "an agent that only declines breaks this rule".into());
            }
        }
    }
}

/// The likeliest reason why a witness did not do what its author meant.
fn refusals(play: &Play) -> String {
    let turns = play.transcript.iter().filter(|entry| matches!(entry, Entry::User(_))).count();
    match shown::results(play).find(|(_, result)| result.status == Status::Failed) {
        Some((step, result)) => {
            format!(" (its step {}, `{}`, was refused: {})", step + 1, result.tool, clip(&result.content, 120))
        }
        None => format!(
            " (it made {} and was sent {})",
            crate::text::count(shown::results(play).count() as u64, "call"),
            crate::text::count(turns as u64, "message")
        ),
    }
}
