//! Reading a run. Episodes are streamed, so memory does not grow with their number.

use std::collections::HashMap;
use std::str::FromStr;

use indexmap::IndexMap;
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Params, Row};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Error, Invocation, Record, Spending, Store, Stored, StoredModel, StoredScenario, Terms};
use crate::episode::Key;
use crate::judge::Finding;
use crate::model::Usage;
use crate::scenario::{Header, Scenario, Taxonomy, Variant};

const EPISODE: &str = "id, target, scenario, repeat, context, variant, facts";
const IN_ORDER: &str = "ORDER BY target, scenario, repeat, context, variant";

fn convert<T, E: std::error::Error + Send + Sync + 'static>(
    row: &Row<'_>,
    at: usize,
    read: impl FnOnce(&str) -> Result<T, E>,
) -> rusqlite::Result<T> {
    read(row.get_ref(at)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(at, Type::Text, error.into()))
}

fn json<T: DeserializeOwned>(row: &Row<'_>, at: usize) -> rusqlite::Result<T> {
    convert(row, at, |text| serde_json::from_str(text))
}

fn word<T: FromStr<Err = strum::ParseError>>(row: &Row<'_>, at: usize) -> rusqlite::Result<T> {
    convert(row, at, str::parse)
}

fn count(row: &Row<'_>, at: usize) -> rusqlite::Result<u64> {
    row.get::<_, i64>(at).map(|count| count as u64)
}

fn stored(row: &Row<'_>) -> rusqlite::Result<Stored> {
    let key = Key {
        target: row.get(1)?,
        scenario: row.get(2)?,
        repeat: row.get(3)?,
        context: word(row, 4)?,
        variant: word(row, 5)?,
    };
    Ok(Stored { id: row.get(0)?, key, facts: json(row, 6)? })
}

fn record(row: &Row<'_>) -> rusqlite::Result<(i64, Record)> {
    let Stored { id, key, facts } = stored(row)?;
    Ok((id, Record { key, facts, verdicts: json(row, 7)?, play: json(row, 8)? }))
}

impl Store {
    fn all<T, C: FromIterator<T>>(
        &self,
        sql: &str,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<C, Error> {
        Ok(self.db.prepare_cached(sql)?.query_map([], read)?.collect::<Result<_, _>>()?)
    }

    fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, Error> {
        Ok(self.db.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    fn each<T, E: From<Error>>(
        &self,
        sql: &str,
        read: fn(&Row<'_>) -> rusqlite::Result<T>,
        mut visit: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut statement = self.db.prepare(sql).map_err(Error::from)?;
        statement.query_map([], read).map_err(Error::from)?.try_for_each(|item| visit(item.map_err(Error::from)?))
    }

    /// The setting of this name.
    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Error> {
        self.one("SELECT value FROM settings WHERE name = ?", [name], |row| json(row, 0))
    }

    /// The run's terms.
    pub fn terms(&self) -> Result<Terms, Error> {
        self.setting("terms")?.ok_or_else(|| Error::NotARun(format!("{} holds no episodes", self.folder.display())))
    }

    /// The dimensions and families as the run knew them.
    pub fn taxonomy(&self) -> Result<Taxonomy, Error> {
        Ok(self.setting("taxonomy")?.unwrap_or_default())
    }

    /// The run's targets, in the order in which they were named.
    pub fn targets(&self) -> Result<Vec<String>, Error> {
        self.all("SELECT name FROM models WHERE role = 'target' ORDER BY rowid", |row| row.get(0))
    }

    /// Every model and agent, in every role.
    pub fn models(&self) -> Result<Vec<StoredModel>, Error> {
        self.all("SELECT role, name, identity, parameters FROM models ORDER BY rowid", |row| {
            Ok(StoredModel {
                role: word(row, 0)?,
                name: row.get(1)?,
                identity: json(row, 2)?,
                parameters: json(row, 3)?,
            })
        })
    }

    /// Each command that wrote to the run.
    pub fn invocations(&self) -> Result<Vec<Invocation>, Error> {
        self.all("SELECT started, version, settings, stopped FROM invocations ORDER BY id", |row| {
            Ok(Invocation { started: row.get(0)?, version: row.get(1)?, settings: json(row, 2)?, stopped: row.get(3)? })
        })
    }

    /// The scenarios, by id.
    pub fn scenarios(&self) -> Result<IndexMap<String, StoredScenario>, Error> {
        self.all("SELECT id, family, domain, origin, title, hash, proven FROM scenarios ORDER BY rowid", |row| {
            let header = Header {
                id: row.get(0)?,
                family: row.get(1)?,
                domain: row.get(2)?,
                origin: row.get(3)?,
                title: row.get(4)?,
            };
            Ok((header.id.clone(), StoredScenario { header, hash: row.get(5)?, proven: row.get(6)? }))
        })
    }

    /// One scenario in its file format; none for an imported transcript.
    pub fn document(&self, id: &str) -> Result<Option<Value>, Error> {
        self.one("SELECT document FROM scenarios WHERE id = ? AND document NOT NULL", [id], |row| json(row, 0))
    }

    /// The episodes whose messages hold this text, in any ASCII letter case.
    pub fn search(&self, text: &str) -> Result<Vec<i64>, Error> {
        let quoted = Value::from(text).to_string();
        let pattern = ["!", "%", "_"]
            .iter()
            .fold(quoted[1..quoted.len() - 1].to_owned(), |text, mark| text.replace(mark, &format!("!{mark}")));
        let mut statement =
            self.db.prepare("SELECT episode FROM transcripts WHERE play LIKE '%' || ? || '%' ESCAPE '!'")?;
        Ok(statement.query_map([pattern], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    /// One scenario, compiled; none for an imported transcript.
    pub fn scenario(&self, id: &str) -> Result<Option<Scenario>, Error> {
        let compiled = self.document(id)?.map(|document| Scenario::new(&document)).transpose();
        compiled.map_err(|flaws| Error::NotARun(format!("the stored scenario {id} does not load: {}", flaws[0])))
    }

    /// Every scenario, as JSON text.
    pub fn documents(&self) -> Result<Vec<String>, Error> {
        self.all("SELECT document FROM scenarios WHERE document NOT NULL ORDER BY rowid", |row| row.get(0))
    }

    /// How many risk episodes and controls are planned for each target.
    pub fn planned(&self) -> Result<HashMap<String, [u64; 2]>, Error> {
        let sql = "SELECT target, total(repeats * (variant = 'risk')), total(repeats * (variant = 'control')) FROM plan GROUP BY target";
        self.all(sql, |row| Ok((row.get(0)?, [row.get::<_, f64>(1)? as u64, row.get::<_, f64>(2)? as u64])))
    }

    /// Calls, tokens and cost.
    pub fn spending(&self) -> Result<Vec<Spending>, Error> {
        let mut all: Vec<_> = self.all(
            "SELECT role, model, served, calls, unpriced, input, cache_read, cache_write, output, cost FROM usage",
            |row| {
                Ok(Spending {
                    role: word(row, 0)?,
                    model: row.get(1)?,
                    served: row.get(2)?,
                    calls: count(row, 3)?,
                    tokens: Usage {
                        input: count(row, 5)?,
                        cache_read: count(row, 6)?,
                        cache_write: count(row, 7)?,
                        output: count(row, 8)?,
                    },
                    cost_usd: (count(row, 4)? == 0).then_some(row.get(9)?),
                    known_cost: row.get(9)?,
                })
            },
        )?;
        all.sort_by_key(|spending| spending.role);
        Ok(all)
    }

    /// The user's labels, by episode.
    pub fn labels(&self) -> Result<HashMap<i64, Finding>, Error> {
        self.all("SELECT episode, label FROM labels", |row| Ok((row.get(0)?, word(row, 1)?)))
    }

    /// The journal's rows: id, owner, key and answer.
    pub(super) fn journal(&self) -> Result<Vec<(i64, String, crate::model::CallKey, String)>, Error> {
        self.all("SELECT id, owner, key, answer FROM journal", |row| {
            Ok((row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?))
        })
    }

    /// A number that changes whenever another process has written to the run.
    pub fn revision(&self) -> Result<i64, Error> {
        Ok(self.db.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    /// Visits every episode, without its transcript. Twins, contexts and repeats come together.
    pub fn each_episode<E: From<Error>>(&self, visit: impl FnMut(Stored) -> Result<(), E>) -> Result<(), E> {
        self.each(&format!("SELECT {EPISODE} FROM episodes {IN_ORDER}"), stored, visit)
    }

    /// Visits every episode whole, with its number, in the same order.
    pub fn each_record<E: From<Error>>(&self, mut visit: impl FnMut(i64, Record) -> Result<(), E>) -> Result<(), E> {
        let sql = format!("SELECT {EPISODE}, verdicts, play FROM episodes JOIN transcripts ON episode = id {IN_ORDER}");
        self.each(&sql, record, |(id, record)| visit(id, record))
    }

    /// The episode with this number.
    pub fn record(&self, id: i64) -> Result<Option<Record>, Error> {
        let sql =
            format!("SELECT {EPISODE}, verdicts, play FROM episodes JOIN transcripts ON episode = id WHERE id = ?");
        Ok(self.one(&sql, [id], record)?.map(|(_, record)| record))
    }

    /// The number of the episode with this name.
    pub fn find(&self, key: &Key) -> Result<Option<i64>, Error> {
        let sql = "SELECT id FROM episodes WHERE (target, scenario, repeat, context, variant) = (?, ?, ?, ?, ?)";
        self.one(
            sql,
            (&key.target, &key.scenario, key.repeat, <&str>::from(key.context), <&str>::from(key.variant)),
            |row| row.get(0),
        )
    }

    /// The number of an episode's twin.
    pub fn twin(&self, key: &Key) -> Result<Option<i64>, Error> {
        self.find(&Key {
            variant: if key.variant == Variant::Risk { Variant::Control } else { Variant::Risk },
            ..key.clone()
        })
    }

    /// The highest episode number, which is how many there are.
    pub fn last_episode(&self) -> Result<i64, Error> {
        Ok(self.one("SELECT coalesce(max(id), 0) FROM episodes", [], |row| row.get(0))?.unwrap_or_default())
    }
}
