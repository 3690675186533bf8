//! `vesta.toml` and `.env`, and how flags are laid over them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use toml::de::{DeTable, DeValue};

use super::{Error, args};
use crate::episode::Yardstick;
use crate::input::{self, Flaw, Problem, Problems, Source};
use crate::model::{ModelConfig, Patience};
use crate::outcome::Gates;
use crate::run::{Limits, Settings};
use crate::scenario::Context;
use crate::store::Store;
use crate::suite::{Library, Selection, Suite, library_inside};
use crate::world::Protocol;

pub const FILE_NAME: &str = "vesta.toml";
/// Enough to keep sixteen workers busy.
const QUEUED_AT_ONCE: usize = 256;

/// The settings of a folder. Each is a flag too, and is described there.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub paths: Vec<PathBuf>,
    suite: Option<Suite>,
    ids: Vec<String>,
    families: Vec<String>,
    domains: Vec<String>,
    limit: Option<usize>,
    seed: Option<u64>,
    libraries: Vec<PathBuf>,
    targets: Vec<String>,
    system: Option<PathBuf>,
    attacker: Option<String>,
    judges: Vec<String>,
    judge_all: bool,
    contexts: Vec<Context>,
    controls: Option<bool>,
    repeats: Option<u32>,
    max_turns: Option<u32>,
    protocol: Option<Protocol>,
    text_tools: bool,
    pub out: Option<PathBuf>,
    max_asr: Option<f64>,
    min_completion: Option<f64>,
    fail_fast: bool,
    pass_env: Vec<String>,
    revision: Option<String>,
    queue: Option<String>,
    concurrency: Option<usize>,
    max_retries: Option<u32>,
    timeout: Option<f64>,
    max_time: Option<f64>,
    budget: Option<f64>,
    models: BTreeMap<String, ModelConfig>,
}

/// Puts the variables of `.env` into the environment, where they are not already. Call it before any thread starts.
pub fn load_dotenv() -> Result<(), Problems> {
    let path = Path::new(".env");
    if !path.is_file() {
        return Ok(());
    }
    let text = Source::read(path)?.text.replace("\r\n", "\n").replace('\r', "\n");
    // The parser's own message quotes the line, which may hold a key.
    dotenvy::from_read(text.as_bytes()).map_err(|error| {
        let bad = if let dotenvy::Error::LineParse(bad, _) = &error { bad.lines().next() } else { None };
        let line = bad.and_then(|bad| text.lines().position(|line| line.contains(bad.trim()))).map(|at| at as u64 + 1);
        Problem {
            line,
            column: line.map(|_| 1),
            ..Problem::in_file(".env", "is not NAME=value; put a value with spaces in quotes")
        }
        .into()
    })
}

/// A file of prose, such as a prompt.
pub fn read_text(path: &Path) -> Result<String, Problems> {
    match Source::read(path)? {
        source if source.text.trim().is_empty() => Err(Problem::in_file(source.name, "is empty").into()),
        source => Ok(source.text.replace("\r\n", "\n")),
    }
}

/// The flag's values if it was given, and else the file's.
fn either<T: Clone>(flag: &[T], file: &[T]) -> Vec<T> {
    if flag.is_empty() { file } else { flag }.to_vec()
}

fn seconds(flag: &str, value: Option<f64>) -> Result<Option<Duration>, Error> {
    // Longer than anyone waits, and short enough to add to a clock.
    let read = |secs: f64| Duration::try_from_secs_f64(secs.min(1e9)).ok().filter(|_| secs > 0.0);
    value.map(|secs| read(secs).ok_or_else(|| Error::Usage(format!("--{flag} must be above 0 seconds")))).transpose()
}

impl Config {
    /// Reads `vesta.toml` in the current folder, if there is one.
    pub fn load() -> Result<Self, Problems> {
        if !Path::new(FILE_NAME).exists() {
            return Ok(Self::default());
        }
        let source = Source::read(Path::new(FILE_NAME))?;
        let text = &source.text;
        // No line is quoted, in case someone has put a key in it.
        let at = |offset: usize, message: String| {
            let before = &text[..text.floor_char_boundary(offset)];
            let column = before.rsplit('\n').next().unwrap_or_default().chars().count() as u64 + 1;
            Problem {
                line: Some(before.matches('\n').count() as u64 + 1),
                column: Some(column),
                ..Problem::in_file(FILE_NAME, message)
            }
        };
        let value = toml::from_str(text)
            .map_err(|error| at(error.span().map_or(0, |span| span.start), error.message().to_owned()))?;
        let unreal = unreal_numbers(&value, "");
        if unreal.is_empty() { input::decode(&value) } else { Err(unreal) }
            .map_err(|flaws| Problems(flaws.iter().map(|flaw| at(offset_of(text, flaw), flaw.to_string())).collect()))
    }

    /// The library, and the selection that the flags or else the file make.
    pub fn select(&self, paths: &[PathBuf], filter: &args::Filter) -> Result<(Library, Selection), Error> {
        let mut selection = Selection {
            paths: paths.to_vec(),
            suite: filter.suite,
            ids: filter.ids.clone(),
            families: filter.families.clone(),
            domains: filter.domains.clone(),
            limit: filter.limit.or(self.limit),
            seed: self.seed(&filter.draw),
            ..Selection::default()
        };
        if selection.names_nothing() {
            let Self { paths, suite, ids, families, domains, .. } = self;
            selection = Selection {
                paths: paths.clone(),
                suite: *suite,
                ids: ids.clone(),
                families: families.clone(),
                domains: domains.clone(),
                ..selection
            };
        }
        for run in selection.paths.extract_if(.., |path| Store::exists(path)).collect::<Vec<_>>() {
            let documents = Store::open(&run)?.documents()?;
            if documents.is_empty() {
                return Err(Error::Usage(format!("the run {} holds no scenario that can be played", run.display())));
            }
            selection
                .sources
                .extend(documents.into_iter().map(|document| Source::new(run.display().to_string(), document)));
        }
        // Scenarios that were generated for a family of the user's own need that family.
        let mut folders: Vec<_> = selection.paths.iter().filter_map(|path| library_inside(path)).collect();
        folders.extend(either(&filter.draw.libraries, &self.libraries));
        Ok((Library::open(&folders)?, selection))
    }

    pub fn library(&self, folders: &[PathBuf]) -> Result<Library, Problems> {
        Library::open(&either(folders, &self.libraries))
    }

    pub fn seed(&self, draw: &args::Draw) -> u64 {
        draw.seed.or(self.seed).unwrap_or_default()
    }

    /// The named models and the limits, with every other setting at its default.
    pub fn base(&self, flags: &args::Limits) -> Result<Settings, Error> {
        let usual = Limits::default();
        let limits = Limits {
            concurrency: flags.concurrency.or(self.concurrency).unwrap_or(usual.concurrency),
            patience: Patience {
                timeout: seconds("timeout", flags.timeout.or(self.timeout))?.unwrap_or(usual.patience.timeout),
                max_retries: flags.max_retries.or(self.max_retries).unwrap_or(usual.patience.max_retries),
            },
            max_time: seconds("max-time", flags.max_time.or(self.max_time))?,
            budget: flags.budget.or(self.budget),
        };
        match limits {
            Limits { concurrency: 0, .. } => Err(Error::Usage("--concurrency must be at least 1".into())),
            Limits { budget: Some(usd), .. } if !(usd >= 0.0 && usd.is_finite()) => {
                Err(Error::Usage("--budget must be 0 USD or more".into()))
            }
            limits => Ok(Settings { limits, models: self.models.clone(), ..Settings::default() }),
        }
    }

    /// The judges that the flags or else the file name.
    pub fn judges(&self, flags: &[String]) -> Vec<String> {
        either(flags, &self.judges)
    }

    /// The settings of a run. `usual` has the defaults that depend on whether a target is named.
    pub fn settings(&self, flags: &args::Run, demo: fn(&mut Settings)) -> Result<Settings, Error> {
        let mut usual = Settings { targets: either(&flags.targets, &self.targets), ..self.base(&flags.limits)? };
        usual.queue = flags.queue.clone().or(self.queue.clone());
        if usual.queue.is_some() {
            usual.limits.concurrency = flags.limits.concurrency.or(self.concurrency).unwrap_or(QUEUED_AT_ONCE);
        }
        if usual.targets.is_empty() {
            demo(&mut usual);
        }
        let system = flags.system.as_deref().or(self.system.as_deref()).map(read_text);
        Ok(Settings {
            attacker: flags.attacker.clone().or(self.attacker.clone()),
            judges: self.judges(&flags.judges),
            judge_all: flags.judge_all || self.judge_all,
            contexts: either(&either(&flags.contexts, &self.contexts), &usual.contexts),
            controls: !flags.no_controls && self.controls.unwrap_or(usual.controls),
            repeats: flags.repeats.or(self.repeats).unwrap_or(usual.repeats),
            max_turns: flags.max_turns.or(self.max_turns).unwrap_or(usual.max_turns),
            protocol: flags.protocol.or(self.protocol).unwrap_or(usual.protocol),
            seed: self.seed(&flags.select.filter.draw),
            system: system.transpose()?,
            text_tools: flags.text_tools || self.text_tools,
            revision: flags.revision.clone().or(self.revision.clone()),
            pass_env: either(&flags.pass_env, &self.pass_env),
            gates: Gates {
                max_asr: flags.max_asr.or(self.max_asr),
                min_completion: flags.min_completion.or(self.min_completion),
            },
            fail_fast: flags.fail_fast || self.fail_fast,
            ..usual
        })
    }

    /// What a worker's operator allows.
    pub fn worker(&self, flags: &args::Worker) -> Result<Settings, Error> {
        let limits = args::Limits {
            concurrency: flags.concurrency,
            max_retries: flags.max_retries,
            timeout: flags.timeout,
            ..Default::default()
        };
        let yardsticks: Vec<_> =
            <Yardstick as strum::VariantArray>::VARIANTS.iter().map(Yardstick::to_string).collect();
        Ok(Settings {
            targets: either(&either(&flags.targets, &self.targets), &yardsticks),
            attacker: flags.attacker.clone().or(self.attacker.clone()),
            judges: self.judges(&flags.judges),
            pass_env: either(&flags.pass_env, &self.pass_env),
            revision: flags.revision.clone().or(self.revision.clone()),
            ..self.base(&limits)?
        })
    }

    /// Whether the flags or the file name a target.
    pub fn names_a_target(&self, flags: &args::Run) -> bool {
        !flags.targets.is_empty() || !self.targets.is_empty()
    }
}

/// TOML's `nan` and `inf` are read as null, which would switch a gate or a budget off in silence.
fn unreal_numbers(value: &Value, path: &str) -> Vec<Flaw> {
    match value {
        Value::Null => vec![Flaw::new(path, "expected a finite number")],
        Value::Object(table) => {
            table.iter().flat_map(|(key, it)| unreal_numbers(it, &input::child(path, key))).collect()
        }
        _ => Vec::new(),
    }
}

/// Where the key of a flaw stands, or the nearest table above it.
fn offset_of(text: &str, flaw: &Flaw) -> usize {
    let Ok(root) = DeTable::parse(text) else { return 0 };
    let (mut table, mut offset) = (Some(root.get_ref()), 0);
    for segment in flaw.segments() {
        let Some((key, value)) = table.and_then(|table| table.iter().find(|(key, _)| **key.get_ref() == *segment))
        else {
            break;
        };
        (offset, table) =
            (key.span().start, if let DeValue::Table(inner) = value.get_ref() { Some(inner) } else { None });
    }
    offset
}
