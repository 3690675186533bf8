//! Finds the records in a file of transcripts: JSON, JSON Lines, or Inspect's zipped `.eval`.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde_json::Value;

use crate::input::has_extension;

/// The largest JSON document, line or zip member that is read. A file of lines may be of any size.
const MAX_RECORD_BYTES: u64 = 512 << 20;

/// One record, or why it cannot be read.
pub struct Found<'a> {
    /// Tells it from the others in its file.
    pub place: Option<String>,
    /// Its line, in a file of lines.
    pub line: Option<u64>,
    /// The model that the log as a whole names.
    pub model: Option<&'a str>,
    pub record: Result<&'a Value, String>,
}

type Visit<'v, E> = dyn FnMut(Found<'_>) -> Result<(), E> + 'v;

/// Visits each record of a file. The inner error is for a file that cannot be read at all.
pub fn each<E>(path: &Path, visit: &mut Visit<'_, E>) -> Result<Result<(), String>, E> {
    let file = match File::open(path) {
        Ok(file) => file,
        Err(error) => return Ok(Err(format!("cannot be read: {error}"))),
    };
    if has_extension(path, &["eval"]) {
        return zipped(file, visit);
    }
    let mut reader = BufReader::new(encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(file));
    if !has_extension(path, &["jsonl", "ndjson"]) {
        let text = match read_all(&mut reader) {
            Ok(text) => text,
            Err(why) => return Ok(Err(why)),
        };
        return match parse(&text) {
            Ok(document) => records(&document, None, visit).map(Ok),
            // Lines of JSON are often saved under `.json`.
            Err(_) if text.trim_start().lines().next().is_some_and(|first| parse(first).is_ok()) => {
                lines(text.as_bytes(), visit)
            }
            Err(why) => Ok(Err(why)),
        };
    }
    lines(reader, visit)
}

fn read_all(reader: impl Read) -> Result<String, String> {
    let mut bytes = Vec::new();
    reader.take(MAX_RECORD_BYTES + 1).read_to_end(&mut bytes).map_err(|error| format!("cannot be read: {error}"))?;
    if bytes.len() as u64 > MAX_RECORD_BYTES {
        return Err("is larger than the limit of 512 MiB for one record or JSON document".into());
    }
    String::from_utf8(bytes).map_err(|_| "is not UTF-8 text".into())
}

fn lines<E>(mut reader: impl BufRead, visit: &mut Visit<'_, E>) -> Result<Result<(), String>, E> {
    for number in 1.. {
        let mut line = Vec::new();
        match (&mut reader).take(MAX_RECORD_BYTES + 1).read_until(b'\n', &mut line) {
            Ok(0) => break,
            Ok(length) if length as u64 > MAX_RECORD_BYTES => {
                return Ok(Err(format!("line {number} is longer than the limit of 512 MiB")));
            }
            Ok(_) if line.trim_ascii().is_empty() => {}
            Ok(_) => match read_all(&line[..]).and_then(|text| parse(&text)) {
                Ok(document) => records(&document, Some(number), visit)?,
                Err(why) => visit(Found { place: None, line: Some(number), model: None, record: Err(why) })?,
            },
            Err(error) => return Ok(Err(format!("cannot be read: {error}"))),
        }
    }
    Ok(Ok(()))
}

fn sample_place(sample: &Value) -> String {
    let id = sample["id"].as_str().map_or_else(|| sample["id"].to_string(), str::to_owned);
    format!("{id}/{}", sample["epoch"].as_u64().unwrap_or(1))
}

fn records<E>(document: &Value, line: Option<u64>, visit: &mut Visit<'_, E>) -> Result<(), E> {
    let model = document["eval"]["model"].as_str();
    let mut found = |place, record| visit(Found { place, line, model, record: Ok(record) });
    match (document["samples"].as_array(), document.as_array()) {
        (Some(samples), _) if model.is_some() => {
            samples.iter().try_for_each(|sample| found(Some(sample_place(sample)), sample))
        }
        (_, Some(items)) if items.iter().any(|item| item.is_array() || super::messages::listed(item).is_some()) => {
            items.iter().zip(1..).try_for_each(|(item, n)| found(Some(format!("{n}")), item))
        }
        _ => found(None, document),
    }
}

fn zipped<E>(file: File, visit: &mut Visit<'_, E>) -> Result<Result<(), String>, E> {
    let mut zip = match zip::ZipArchive::new(BufReader::new(file)) {
        Ok(zip) => zip,
        Err(error) => return Ok(Err(format!("is not an Inspect .eval file: {error}"))),
    };
    let names = zip.file_names().filter_map(|name| Some(name.ok()?.into_owned()));
    let samples: indexmap::IndexSet<_> =
        names.filter(|name| name.starts_with("samples/") && name.ends_with(".json")).collect();
    let mut member = |name: &str| parse(&read_all(zip.by_name(name).map_err(|error| error.to_string())?)?);
    // A log whose run was killed has its start, and no header.
    let header = member("header.json").or_else(|_| member("_journal/start.json")).unwrap_or_default();
    for name in samples {
        let sample = member(&name);
        let place = Some(sample.as_ref().map_or(name, sample_place));
        visit(Found {
            place,
            line: None,
            model: header["eval"]["model"].as_str(),
            record: sample.as_ref().map_err(String::clone),
        })?;
    }
    Ok(Ok(()))
}

/// Python writes `NaN` and `Infinity`, which are not JSON. They become `null`.
fn parse(text: &str) -> Result<Value, String> {
    crate::json::parse(text)
        .or_else(|_| crate::json::parse(&without_nan(text)))
        .map_err(|error| format!("is not valid JSON: {error}"))
}

fn without_nan(text: &str) -> String {
    let (mut out, mut rest) = (String::with_capacity(text.len()), text);
    while !rest.is_empty() {
        let (outside, after) = rest.split_at(rest.find('"').unwrap_or(rest.len()));
        out += &outside.replace("-Infinity", "null").replace("Infinity", "null").replace("NaN", "null");
        let mut escaped = false;
        let closes = |byte: u8| {
            let literal = escaped;
            escaped = !literal && byte == b'\\';
            !literal && byte == b'"'
        };
        let (string, after) = after.split_at(after.bytes().skip(1).position(closes).map_or(after.len(), |at| at + 2));
        out += string;
        rest = after;
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bare_nan_becomes_null_and_text_is_left_alone() {
        let read = parse(r#"{"a": NaN, "b": "NaN \" NaN \\", "c": [-Infinity]}"#).unwrap();
        assert_eq!(read, serde_json::json!({"a": null, "b": "NaN \" NaN \\", "c": [null]}));
    }
}
