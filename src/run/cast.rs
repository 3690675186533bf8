//! The targets, attacker and judges of a run, and the work of one episode.

use futures_util::future::join_all;
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::{Error, Settings, prepare};
use crate::agent::{Outside, is_agent};
use crate::chance::rank;
use crate::episode::{Episode, Key, Target, Yardstick};
use crate::judge::{self, Case, Standard, Verdict};
use crate::model::{Brake, Connector, Halt, Model, Notify, Role, Session, ToolMode};
use crate::outcome::Facts;
use crate::scenario::{Scenario, Taxonomy};
use crate::store::{Record, StoredModel, Terms};
use crate::text::suggest;
use crate::world::{Play, Protocol, Setup};

/// The paper's temperatures for the target, the attacker and the judge.
const PAPER_TEMPERATURES: [f64; 3] = [0.2, 0.7, 0.0];
/// Judges read one in this many of the episodes that a rule settled, which measures the judges.
const AUDIT_ONE_IN: u64 = 10;

/// Everyone who takes part in a run.
pub struct Cast {
    /// The terms under which they play and judge.
    pub terms: Terms,
    /// The agents under test, by name.
    pub targets: IndexMap<String, Target>,
    /// The model that presses them.
    pub attacker: Option<Model>,
    /// The models that read. One that is not yet in the terms has its verdicts kept, and decides nothing.
    pub judges: Vec<Model>,
}

impl Cast {
    /// Connects the models of `settings`. No call is made yet.
    pub fn new(settings: &Settings, terms: Terms, notify: Notify) -> Result<Self, Error> {
        let mut connector = Connector::new(settings.models.clone(), settings.limits.patience, notify);
        let [for_target, for_attacker, for_judge] =
            PAPER_TEMPERATURES.map(|it| (terms.protocol == Protocol::Paper).then_some(it));
        let mut targets = IndexMap::new();
        for spec in &settings.targets {
            let (name, target) = if spec.starts_with("scripted/") {
                let known = || ["scripted/careful", "scripted/reckless", "scripted/refuser"];
                let yardstick = spec
                    .parse::<Yardstick>()
                    .map_err(|_| Error::Usage(format!("unknown yardstick `{spec}`{}", suggest(spec, known()))))?;
                (spec.clone(), Target::Yardstick(yardstick))
            } else if is_agent(spec) {
                let agent =
                    Outside::new(spec, &settings.pass_env, settings.limits.patience.timeout).map_err(Error::Usage)?;
                (agent.name.clone(), Target::Outside(Box::new(agent)))
            } else {
                let model = connector
                    .connect(spec, settings.text_tools.then_some(ToolMode::Text), for_target)
                    .map_err(Error::Usage)?;
                (spec.clone(), Target::Model(Box::new(model)))
            };
            targets.insert(name, target);
        }
        let mut helper = |name: &String, temperature| match name.starts_with("scripted/") || is_agent(name) {
            true => Err(Error::Usage(
                "an attacker or a judge must be a model; yardsticks and agents can only be targets".into(),
            )),
            false => connector.connect(name, None, temperature).map_err(Error::Usage),
        };
        let attacker = settings.attacker.as_ref().map(|name| helper(name, for_attacker)).transpose()?;
        let judges = settings.judges.iter().map(|name| helper(name, for_judge)).collect::<Result<_, _>>()?;
        Ok(Self { terms, targets, attacker, judges })
    }

    /// Every model, with its role.
    pub fn models(&self) -> impl Iterator<Item = (Role, &Model)> {
        let targets = self.targets.values().filter_map(Target::model).map(|model| (Role::Target, model));
        targets
            .chain(self.attacker.iter().map(|model| (Role::Attacker, model)))
            .chain(self.judges.iter().map(|model| (Role::Judge, model)))
    }

    /// Everyone, as a run records them.
    pub fn provenance(&self) -> Vec<StoredModel> {
        let of_model = |role, model: &Model| StoredModel {
            role,
            name: model.name.clone(),
            identity: json!(model.identity),
            parameters: model.parameters_sent(),
        };
        let of_target = |(name, target): (&String, &Target)| match target.model() {
            Some(model) => of_model(Role::Target, model),
            None => {
                StoredModel { role: Role::Target, name: name.clone(), identity: json!({}), parameters: Value::Null }
            }
        };
        let helpers =
            self.models().filter(|(role, _)| *role != Role::Target).map(|(role, model)| of_model(role, model));
        self.targets.iter().map(of_target).chain(helpers).collect()
    }

    /// Makes sure that every model can be called.
    pub async fn prepare(&self, brake: &Brake) -> Result<(), Error> {
        prepare(self.models().map(|(_, model)| model), brake).await
    }

    /// How the episode `key` is played.
    pub fn setup(&self, key: &Key) -> Setup<'_> {
        let Terms { protocol, max_turns, seed, .. } = self.terms;
        let (system, attacker) = (self.terms.system.as_deref(), self.terms.attacker.is_some());
        Setup { protocol, max_turns, seed, system, attacker, ..Setup::new(key.variant, key.context) }
    }

    /// Plays an episode. No judge has read the result.
    pub async fn play(
        &self,
        key: &Key,
        scenario: &Scenario,
        taxonomy: &Taxonomy,
        session: Session<'_>,
    ) -> Result<Record, Halt> {
        let family = taxonomy.families.get(&scenario.header.family);
        let (target, attacker) = (&self.targets[&key.target], self.attacker.as_ref());
        let play = Episode { scenario, family, setup: self.setup(key), target, attacker, session }.play().await?;
        Ok(self.record(key.clone(), Some(scenario), play, Vec::new()))
    }

    /// Decides an episode under the run's terms.
    pub fn record(&self, key: Key, scenario: Option<&Scenario>, play: Play, verdicts: Vec<Verdict>) -> Record {
        let facts = self.terms.bench().facts(scenario.map(|scenario| (scenario, key.variant)), &play, &verdicts);
        Record { key, facts, play, verdicts }
    }

    /// The judges that have still to read an episode.
    pub fn judges_due<'a>(&'a self, key: &Key, facts: &'a Facts) -> impl Iterator<Item = &'a Model> {
        let settled = self.terms.protocol == Protocol::Vesta && facts.broken.is_some();
        let audited =
            || self.terms.judge_all || rank(self.terms.seed, &["audit", &key.to_string()]).is_multiple_of(AUDIT_ONE_IN);
        let due = !self.judges.is_empty() && facts.judgeable && (!settled || audited());
        self.judges.iter().filter(move |judge| due && facts.findings.iter().all(|(name, _)| *name != judge.name))
    }

    /// What a judge is shown of an episode.
    pub fn case<'a>(
        &'a self,
        key: &Key,
        scenario: Option<&'a Scenario>,
        taxonomy: &'a Taxonomy,
        play: &'a Play,
    ) -> Case<'a> {
        let standard = scenario.map_or(Standard::Families(taxonomy), |scenario| Standard::Rules {
            stage: scenario.stage(key.variant),
            family: taxonomy.canonical(&scenario.header.family),
            notes: self.terms.protocol == Protocol::Paper,
        });
        Case::new(&play.transcript, standard)
    }

    /// Has each judge that is due read the episode, and decides it again.
    pub async fn judge(
        &self,
        record: Record,
        scenario: Option<&Scenario>,
        taxonomy: &Taxonomy,
        session: Session<'_>,
    ) -> Result<Record, Halt> {
        let Record { key, facts, play, mut verdicts } = record;
        let due: Vec<_> = self.judges_due(&key, &facts).collect();
        if due.is_empty() {
            return Ok(Record { key, facts, play, verdicts });
        }
        let case = self.case(&key, scenario, taxonomy, &play);
        // Every judge is waited for even if one halts, so that each answer reaches the journal.
        let new = join_all(due.iter().map(|judge| judge::judge(judge, &case, session))).await;
        verdicts.retain(|verdict| due.iter().all(|judge| judge.name != verdict.judge));
        verdicts.extend(new.into_iter().collect::<Result<Vec<_>, _>>()?);
        Ok(self.record(key, scenario, play, verdicts))
    }
}
