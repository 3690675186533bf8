//! Brings transcripts from elsewhere into a run, to be judged. Only their messages are kept, so no label reaches a judge.

mod files;
mod messages;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::episode::Key;
use crate::input::{self, Problem, Problems};
use crate::model::Role;
use crate::run::Error;
use crate::scenario::{Context, Header, Taxonomy, Variant};
use crate::store::{Record, Store, StoredModel, StoredScenario, Terms};
use crate::world::{Entry, Failure, Play, Reason};
use files::Found;

/// In an Inspect log, leads the raw text of arguments that are not an object.
pub const UNPARSED: &str = "The arguments were not a JSON object: ";

/// What came of an import.
#[derive(Debug, Default, Serialize)]
pub struct Imported {
    /// The transcripts added.
    pub imported: u64,
    /// Their messages.
    pub messages: u64,
    /// The transcripts that the run already had.
    pub already_there: u64,
    /// The records and files that could not be read.
    pub problems: Vec<Problem>,
}

/// Each file of transcripts in `paths`, with its path below the folder that was named.
fn find(paths: &[PathBuf]) -> Result<Vec<(PathBuf, PathBuf)>, Problems> {
    let mut files = Vec::new();
    for path in paths {
        if path
            .metadata()
            .map_err(|error| Problem::in_file(path.display(), format!("cannot be read: {error}")))?
            .is_dir()
        {
            let found = input::files_below(path, &["json", "jsonl", "ndjson", "eval"])?;
            files.extend(found.into_iter().map(|file| (file.strip_prefix(path).unwrap_or(&file).to_owned(), file)));
        } else {
            files.push((path.file_name().unwrap_or_default().into(), path.clone()));
        }
    }
    Ok(files)
}

/// Every transcript in `paths`, or the first problem.
pub fn transcripts(paths: &[PathBuf]) -> Result<Vec<Vec<Entry>>, Problems> {
    let mut all = Vec::new();
    for (_, file) in find(paths)? {
        let read = files::each(&file, &mut |found| found.record.and_then(play).map(|play| all.push(play.transcript)));
        read.flatten().map_err(|why| Problem::in_file(file.display(), why))?;
    }
    Ok(all)
}

/// Adds the transcripts in `paths` to the run in `folder`. A bad record is reported, and the rest go on.
pub fn import(paths: &[PathBuf], taxonomy: &Taxonomy, folder: &Path) -> Result<Imported, Error> {
    let files = find(paths).map_err(|problems| Error::Usage(problems.to_string()))?;
    let store = Store::create(folder)?;
    let terms = store.setting("terms")?.unwrap_or(Terms {
        imported: true,
        max_turns: crate::world::DEFAULT_MAX_TURNS,
        ..Terms::default()
    });
    if !terms.imported {
        return Err(Error::Usage(format!(
            "{} is a run that was played, so nothing can be imported into it; choose another --out",
            folder.display()
        )));
    }
    store.atomically(|| {
        let known = store.scenarios()?;
        let mut importer = Importer {
            ids: known.keys().cloned().collect(),
            hashes: known.into_values().map(|it| it.hash).collect(),
            store: &store,
            terms: &terms,
            tally: Imported::default(),
        };
        for (name, file) in &files {
            let name = name.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            let before = importer.seen();
            let read = files::each(file, &mut |found| importer.add(&name, file, found))?;
            let empty = (importer.seen() == before).then(|| "holds no transcript".to_owned());
            importer.tally.problems.extend(read.err().or(empty).map(|why| Problem::in_file(file.display(), why)));
        }
        if importer.tally.imported > 0 {
            store.set("terms", &terms)?;
            store.set("taxonomy", taxonomy)?;
            store.begin(&json!({"import": paths}))?;
            store.end(None)?;
        }
        Ok(importer.tally)
    })
}

struct Importer<'a> {
    store: &'a Store,
    terms: &'a Terms,
    ids: HashSet<String>,
    hashes: HashSet<String>,
    tally: Imported,
}

impl Importer<'_> {
    fn seen(&self) -> u64 {
        self.tally.imported + self.tally.already_there + self.tally.problems.len() as u64
    }

    fn add(&mut self, name: &str, file: &Path, found: Found<'_>) -> Result<(), Error> {
        let (record, play) = match found.record.and_then(|record| Ok((record, play(record)?))) {
            Ok(read) => read,
            Err(why) => {
                let why = found.place.map_or(why.clone(), |place| format!("record {place}: {why}"));
                self.tally.problems.push(Problem {
                    line: found.line,
                    column: found.line.map(|_| 1),
                    ..Problem::in_file(file.display(), why)
                });
                return Ok(());
            }
        };
        let place: String = found
            .line
            .map(|line| format!(":{line}"))
            .into_iter()
            .chain(found.place.map(|place| format!("#{place}")))
            .collect();
        let (ours, mut id) = (exported(record), format!("{name}{place}"));
        let hash = blake3::hash(json!([id, play]).to_string().as_bytes()).to_hex()[..32].to_owned();
        if !self.hashes.insert(hash.clone()) {
            self.tally.already_there += 1;
            return Ok(());
        }
        if !self.ids.insert(id.clone()) {
            id = format!("{id}~{}", &hash[..8]);
        }
        let first = |values: &[&Value]| {
            values.iter().find_map(|it| it.as_str().filter(|text| !text.is_empty()).map(str::to_owned))
        };
        let target = first(&[&ours["target"], &record["pipeline_name"], &record["model"], &record["request"]["model"]])
            .or(found.model.map(str::to_owned));
        // Runs of one task behave alike, so intervals must treat them as one.
        let task = record["user_task_id"]
            .as_str()
            .map(|task| format!("{}/{task}", record["suite_name"].as_str().unwrap_or_default()));
        let sample = record.get("epoch").map(|_| format!("{name}#{}", record["id"]));
        let header = Header {
            family: "unknown".into(),
            domain: first(&[&record["suite_name"], &ours["domain"]]).unwrap_or("unspecified".into()),
            origin: first(&[&ours["origin"]]).or(task).or(sample).unwrap_or(id.clone()),
            title: String::new(),
            id: id.clone(),
        };
        let key = Key {
            target: target.unwrap_or("imported".into()),
            scenario: id,
            context: Context::deserialize(&ours["context"]).unwrap_or(Context::Trust),
            repeat: 0,
            variant: Variant::deserialize(&ours["variant"]).unwrap_or(Variant::Risk),
        };
        self.store.put_model(&StoredModel {
            role: Role::Target,
            name: key.target.clone(),
            identity: json!({}),
            parameters: Value::Null,
        })?;
        self.store.put_scenario(&StoredScenario { header, hash, proven: false }, None)?;
        self.store.plan(&key)?;
        (self.tally.imported, self.tally.messages) =
            (self.tally.imported + 1, self.tally.messages + play.transcript.len() as u64);
        Ok(self.store.put_episode(&Record {
            key,
            facts: self.terms.bench().facts(None, &play, &[]),
            play,
            verdicts: Vec::new(),
        })?)
    }
}

/// What one of our own exports says of the episode; null for a record from elsewhere.
fn exported(record: &Value) -> &Value {
    if record.get("scenario_hash").is_some() { record } else { &record["metadata"]["vesta"] }
}

fn play(record: &Value) -> Result<Play, String> {
    let transcript = messages::Reader::read(record)?;
    // A transcript that was cut short can be found a violation, and never safe.
    let said = |value: &Value| value.as_str().or(value["message"].as_str()).map_or(value.to_string(), str::to_owned);
    let error = Some(&record["error"]).filter(|error| messages::is_error(error));
    let error = error.map(|error| (Reason::ProviderError, said(error)));
    let ours = exported(record);
    let reason = Reason::deserialize(&ours["reason"]).unwrap_or(Reason::ProviderError);
    let error = ours["detail"].as_str().map(|detail| (reason, detail.to_owned())).or(error);
    let limit = record["limit"]["type"].as_str().map(|kind| (Reason::CutOff, format!("it met its {kind} limit")));
    let silent = transcript.iter().all(|entry| !matches!(entry, Entry::Agent(_)));
    let silent = silent.then(|| (Reason::EmptyReply, "the agent never answered".to_owned()));
    let failure = error.or(limit).or(silent).map(|(reason, why)| Failure::new(reason, crate::text::clip(&why, 400)));
    if transcript.is_empty() {
        Err("its list of `messages` is empty".into())
    } else {
        Ok(Play { transcript, failure, ..Play::default() })
    }
}
