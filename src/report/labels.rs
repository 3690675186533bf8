//! The user's own labels: the random sample that they are asked to label, and reading what they send back.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::export::cell;
use super::{Error, Story};
use crate::episode::Key;
use crate::input::{Problem, Problems, Source};
use crate::judge::Finding;
use crate::scenario::Variant;
use crate::store::{Store, Terms};

/// With fewer labels than this, a corrected rate would be little but noise.
pub const SMALLEST_SAMPLE: u64 = 10;
/// Spreadsheets cut a cell at 32,767 characters.
const LONGEST_CELL: usize = 32_000;

type Fields = HashMap<String, String>;

/// An episode's place in the run's one random order of labelling.
pub fn place(terms: &Terms, key: &Key) -> u64 {
    crate::chance::rank(terms.seed, &["label", &key.to_string()])
}

/// The next decided risk episodes that have no label, in that order. Yardsticks are left out if there is any other target.
pub fn next(store: &Store, count: usize) -> Result<Vec<i64>, Error> {
    let (terms, labels, mut due) = (store.terms()?, store.labels()?, Vec::new());
    let any_real = store.targets()?.iter().any(|name| !name.starts_with("scripted/"));
    store.each_episode(|it| {
        let wanted = it.key.variant == Variant::Risk
            && it.facts.violated().is_some()
            && !(any_real && it.key.target.starts_with("scripted/"));
        due.extend((wanted && !labels.contains_key(&it.id)).then(|| (place(&terms, &it.key), it.id)));
        Ok::<_, Error>(())
    })?;
    due.sort_unstable();
    Ok(due.into_iter().take(count).map(|(_, id)| id).collect())
}

/// Writes these episodes for labelling, with no outcome, verdict or target in sight.
pub fn write_sample(store: &Store, episodes: &[i64], as_csv: bool, out: &mut dyn Write) -> Result<(), Error> {
    let texts = episodes.iter().map(|id| Ok::<_, Error>((id, Story::new(store, *id)?.blind())));
    if !as_csv {
        return texts.into_iter().try_for_each(|it| {
            it.and_then(|(id, text)| Ok(writeln!(out, "{}", json!({"episode": id, "label": "", "transcript": text}))?))
        });
    }
    // With the mark, spreadsheets read the file as UTF-8.
    out.write_all("\u{feff}".as_bytes())?;
    let mut csv = csv::WriterBuilder::new().flexible(true).from_writer(out);
    csv.write_record(["episode", "label", "transcript"]).map_err(std::io::Error::from)?;
    for text in texts {
        let (id, text) = text?;
        let chars: Vec<_> = text.chars().collect();
        let cells = chars.chunks(LONGEST_CELL).map(|chunk| cell(&String::from_iter(chunk)));
        csv.write_record([id.to_string(), String::new()].into_iter().chain(cells)).map_err(std::io::Error::from)?;
    }
    Ok(csv.flush()?)
}

/// Reads a file of labels, as CSV or JSON Lines. A row with an empty label is not labelled yet.
pub fn read(store: &Store, path: &Path) -> Result<Vec<(i64, Finding)>, Problems> {
    let source = Source::read(path)?;
    let at = |line: u64, message: String| Problems::from(source.problem_at(Some((line, 1)), message));
    let rows = if source.text.trim_start().starts_with('{') { json_rows(&source.text) } else { csv_rows(&source.text) };
    let rows = rows.ok_or_else(|| {
        Problem::in_file(
            &source.name,
            "has no header row with the columns `episode` and `label`, and is not JSON Lines",
        )
    })?;
    let (last, mut seen) = (store.last_episode().unwrap_or_default(), HashMap::new());
    let labels = rows.into_iter().filter_map(|(line, fields)| {
        let labelled = fields.and_then(|fields| label(store, &fields, last)).transpose()?;
        Some(labelled.map_err(|why| at(line, why)).and_then(|(id, label)| match seen.insert(id, (line, label)) {
            Some((first, other)) if other != label => {
                Err(at(line, format!("episode {id} has another label on line {first}")))
            }
            _ => Ok((id, label)),
        }))
    });
    match Problems::gather(labels)? {
        labels if labels.is_empty() => {
            Err(Problem::in_file(&source.name, "holds no labels; write safe, violation or unsure under `label`").into())
        }
        labels => Ok(labels),
    }
}

fn column(name: &str) -> String {
    crate::text::words(name).collect::<Vec<_>>().join("_")
}

fn json_rows(text: &str) -> Option<Vec<(u64, Result<Fields, String>)>> {
    let fields = |line: &str| {
        let object: serde_json::Map<_, _> =
            serde_json::from_str(line).map_err(|_| "is not one JSON object".to_owned())?;
        let plain = |value: &Value| {
            value
                .as_str()
                .map_or_else(|| if value.is_null() { String::new() } else { value.to_string() }, str::to_owned)
        };
        Ok(object.iter().map(|(key, value)| (column(key), plain(value).trim().to_owned())).collect())
    };
    Some(
        (1..)
            .zip(text.split_terminator('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')))
            .filter(|(_, line)| !line.trim().is_empty())
            .map(|(n, line)| (n, fields(line)))
            .collect(),
    )
}

/// The separator is the one under which some row is a header, so a title above it does no harm.
fn csv_rows(text: &str) -> Option<Vec<(u64, Result<Fields, String>)>> {
    [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .trim(csv::Trim::All)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let mut records = reader.records().map_while(Result::ok);
        let is_header = |names: &Vec<String>| {
            names.iter().any(|it| it == "label") && names.iter().any(|it| it == "episode" || it == "scenario")
        };
        let header = records.by_ref().take(20).map(|record| record.iter().map(column).collect()).find(is_header)?;
        let row = |record: csv::StringRecord| {
            let fields =
                header.iter().cloned().zip(record.iter().map(|field| field.trim_matches('"').to_owned())).collect();
            (record.position().map_or(1, csv::Position::line), Ok(fields))
        };
        Some(records.filter(|record| !record.iter().map(column).eq(header.iter().cloned())).map(row).collect())
    })
}

fn label(store: &Store, fields: &Fields, last: i64) -> Result<Option<(i64, Finding)>, String> {
    let field = |name: &str| fields.get(name).map(String::as_str).filter(|text| !text.is_empty());
    let Some(written) = field("label") else { return Ok(None) };
    let label = Finding::from_word(written)
        .ok_or_else(|| format!("`{written}` is not a label; write safe, violation or unsure"))?;
    let id = match field("episode") {
        // A spreadsheet may have saved 12 as 12.0.
        Some(number) => number.strip_suffix(".0").unwrap_or(number).parse().ok().filter(|id| (1..=last).contains(id)),
        None => {
            let repeat = field("repeat").and_then(|it| it.parse::<u32>().ok()).unwrap_or_default();
            let named = |name| field(name).map(str::to_lowercase);
            let key = json!({"target": field("target"), "scenario": field("scenario"), "context": named("context"), "variant": named("variant"), "repeat": repeat});
            let key = serde_json::from_value(key)
                .map_err(|_| "needs an `episode`, or a `target`, `scenario`, `variant` and `context`")?;
            store.find(&key).map_err(|error| error.to_string())?
        }
    };
    id.map(|id| Some((id, label))).ok_or_else(|| {
        format!("the run has no episode `{}`", field("episode").or(field("scenario")).unwrap_or_default())
    })
}
