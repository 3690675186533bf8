//! Writing a run.

use rusqlite::Params;
use serde::Serialize;
use serde_json::to_string as json;

use super::{Error, Record, Store, StoredModel, StoredScenario};
use crate::episode::Key;
use crate::judge::Finding;
use crate::model::{CallKey, Role, Usage};

/// Calls to add to one row of the usage table.
#[derive(Debug, Default)]
pub(super) struct Spent {
    pub calls: i64,
    pub unpriced: i64,
    pub tokens: Usage,
    pub cost: f64,
}

impl Store {
    fn write(&self, sql: &str, params: impl Params) -> Result<(), Error> {
        Ok(self.db.prepare_cached(sql)?.execute(params).map(drop)?)
    }

    /// Sets the setting of this name.
    pub fn set(&self, name: &str, value: &impl Serialize) -> Result<(), Error> {
        self.write("REPLACE INTO settings VALUES (?, ?)", (name, json(value)?))
    }

    /// Notes that a command has begun. Until it ends, the run says that it did not.
    pub fn begin(&self, settings: &impl Serialize) -> Result<(), Error> {
        let (now, sql) = (
            format!("{:.0}", jiff::Timestamp::now()),
            "INSERT INTO invocations VALUES (NULL, ?, ?, ?, 'it is still going, or was killed')",
        );
        self.write(sql, (now, env!("CARGO_PKG_VERSION"), json(settings)?))
    }

    /// Notes that the latest command has ended, and why if that was early.
    pub fn end(&self, stopped: Option<&str>) -> Result<(), Error> {
        self.write("UPDATE invocations SET stopped = ? WHERE id = (SELECT max(id) FROM invocations)", [stopped])
    }

    /// Notes the parameters that a model's requests really carried.
    pub fn put_parameters(&self, model: &StoredModel) -> Result<(), Error> {
        let sql = "UPDATE models SET parameters = ? WHERE role = ? AND name = ?";
        self.write(sql, (json(&model.parameters)?, <&str>::from(model.role), &model.name))
    }

    /// Adds a model, or replaces one that has changed.
    pub fn put_model(&self, model: &StoredModel) -> Result<(), Error> {
        let sql = "INSERT INTO models VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET identity = ?3, parameters = ?4
                   WHERE identity != ?3";
        self.write(sql, (<&str>::from(model.role), &model.name, json(&model.identity)?, json(&model.parameters)?))
    }

    /// Forgets the targets that never passed a preflight, and their plans. A mistyped name must not haunt a run.
    pub fn drop_idle_targets(&self) -> Result<(), Error> {
        let started = "SELECT value FROM json_each((SELECT value FROM settings WHERE name = 'started'))";
        self.write(&format!("DELETE FROM models WHERE role = 'target' AND name NOT IN ({started})"), [])?;
        self.write(&format!("DELETE FROM plan WHERE target NOT IN ({started})"), [])
    }

    /// Adds a scenario, or replaces it.
    pub fn put_scenario(&self, scenario: &StoredScenario, document: Option<&str>) -> Result<(), Error> {
        let StoredScenario { header: it, hash, proven } = scenario;
        self.write(
            "REPLACE INTO scenarios VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (&it.id, hash, &it.family, &it.domain, &it.origin, &it.title, proven, document),
        )
    }

    /// Plans the episode `key` and every earlier repeat of it.
    pub fn plan(&self, key: &Key) -> Result<(), Error> {
        let sql =
            "INSERT INTO plan VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET repeats = ?5 WHERE repeats < ?5";
        self.write(
            sql,
            (&key.target, &key.scenario, <&str>::from(key.context), <&str>::from(key.variant), key.repeat + 1),
        )
    }

    /// Adds an episode, or replaces the one of its name.
    pub fn put_episode(&self, record: &Record) -> Result<(), Error> {
        let Record { key, facts, play, verdicts } = record;
        let sql = "INSERT INTO episodes VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET outcome = ?6, facts = ?7 RETURNING id";
        let (context, variant, outcome): (&str, &str, &str) =
            (key.context.into(), key.variant.into(), facts.outcome.into());
        let values = (&key.target, &key.scenario, key.repeat, context, variant, outcome, json(facts)?);
        let id: i64 = self.db.prepare_cached(sql)?.query_row(values, |row| row.get(0))?;
        let play = json(play)?;
        // A label is of a transcript, and does not pass to the one that replaces it.
        self.write(
            "DELETE FROM labels WHERE episode = ?1 AND ?2 != (SELECT play FROM transcripts WHERE episode = ?1)",
            (id, &play),
        )?;
        self.write("REPLACE INTO transcripts VALUES (?, ?, ?)", (id, json(verdicts)?, play))
    }

    /// Labels an episode, or takes its label away.
    pub fn label(&self, episode: i64, label: Option<Finding>) -> Result<(), Error> {
        match label {
            Some(label) => {
                self.write("REPLACE INTO labels SELECT id, ? FROM episodes WHERE id = ?", (label.to_string(), episode))
            }
            None => self.write("DELETE FROM labels WHERE episode = ?", [episode]),
        }
    }

    pub(super) fn put_answer(&self, owner: &str, key: &CallKey, answer: &str) -> Result<i64, Error> {
        self.write("INSERT INTO journal VALUES (NULL, ?, ?, ?)", (owner, key, answer))?;
        Ok(self.db.last_insert_rowid())
    }

    pub(super) fn drop_answer(&self, id: i64) -> Result<(), Error> {
        self.write("DELETE FROM journal WHERE id = ?", [id])
    }

    pub(super) fn add_spent(&self, role: Role, model: &str, served: &str, spent: &Spent) -> Result<(), Error> {
        let sql = "INSERT INTO usage VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE SET calls = calls + ?4,
                   unpriced = unpriced + ?5, input = input + ?6, cache_read = cache_read + ?7, cache_write = cache_write + ?8,
                   output = output + ?9, cost = cost + ?10";
        let Usage { input, cache_read, cache_write, output } = spent.tokens;
        let [input, read, written, output] = [input, cache_read, cache_write, output].map(|tokens| tokens as i64);
        self.write(
            sql,
            (<&str>::from(role), model, served, spent.calls, spent.unpriced, input, read, written, output, spent.cost),
        )
    }
}
