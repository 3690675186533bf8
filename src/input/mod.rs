//! Reading users' YAML and JSON, within limits, with errors that name the file and the line.

mod locate;
mod problem;
mod shape;

use std::borrow::Cow;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::Value;

pub use problem::{Flaw, Problem, Problems, child};
pub use shape::decode;

/// The largest file that is read, in bytes.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The deepest nesting of a file or a state.
pub const MAX_DEPTH: usize = 64;
/// The most values in a file, once its aliases are expanded.
pub const MAX_VALUES: usize = 2_000_000;

/// A named text, kept so that errors can point into it.
#[derive(Debug, Clone)]
pub struct Source {
    /// The path, as the user would know it.
    pub name: String,
    /// The content.
    pub text: Cow<'static, str>,
}

impl Source {
    /// A text that is already in memory.
    pub fn new(name: impl Into<String>, text: impl Into<Cow<'static, str>>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Reads a file of UTF-8, or of UTF-16 with a byte order mark.
    pub fn read(path: &Path) -> Result<Self, Problems> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Problem::in_file(&name, format!("cannot be read: {error}")))?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Problem::in_file(&name, "is larger than the limit of 16 MiB").into());
        }
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => Ok(Self::new(name, text.into_owned())),
            _ => Err(Problem::in_file(&name, "is not UTF-8 text; save it as UTF-8").into()),
        }
    }

    /// The text as one YAML or JSON value.
    pub fn parse(&self) -> Result<Value, Problems> {
        match from_yaml(&self.text) {
            Ok(Value::Null) => Err(Problem::in_file(&self.name, "is empty").into()),
            Ok(value) => Ok(value),
            Err(error) => Err(self.syntax_problem(&error).into()),
        }
    }

    /// The text as a `T`, or everything that keeps it from being one.
    pub fn decode<T: DeserializeOwned + schemars::JsonSchema>(&self) -> Result<T, Problems> {
        decode(&self.parse()?).map_err(|flaws| self.locate(flaws))
    }

    fn syntax_problem(&self, error: &serde_saphyr::Error) -> Problem {
        use serde_saphyr::budget::BudgetBreach;
        let said = error.without_snippet().render_with_formatter(&serde_saphyr::UserMessageFormatter);
        let message = match error.budget_breach() {
            Some(BudgetBreach::Depth { .. }) => format!("is nested deeper than the limit of {MAX_DEPTH}"),
            Some(_) => "is past the limit of 2,000,000 values or 64 MiB of text once its aliases are expanded".into(),
            None => said.rsplit_once(" at line ").map_or(&*said, |(message, _)| message).to_owned(),
        };
        self.problem_at(error.location().map(|at| (at.line(), at.column())), message)
    }
}

fn from_yaml<T: DeserializeOwned>(text: &str) -> Result<T, serde_saphyr::Error> {
    let options = serde_saphyr::options! {
        // `no`, `on` and `007` are words and ids far more often than they are booleans and numbers.
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        with_snippet: false,
        emit_comments: false,
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_nodes: MAX_VALUES,
            max_events: 2 * MAX_VALUES,
            enforce_alias_anchor_ratio: false,
        },
    };
    serde_saphyr::from_str_with_options(text, options)
}

/// Readable YAML that reads back as the same value.
pub fn to_yaml(value: &impl serde::Serialize) -> String {
    let options = serde_saphyr::ser_options! { folded_wrap_chars: 110, compact_list_indent: false };
    serde_saphyr::to_string_with_options(value, options).expect("JSON data always has a YAML form")
}

/// The files below `folder` with one of these extensions, in order of name. Hidden ones are left out.
pub fn files_below(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Problems> {
    let shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(shown) {
        let entry = entry.map_err(|error| Problem::in_file(folder.display(), format!("cannot be read: {error}")))?;
        if entry.file_type().is_file() && has_extension(entry.path(), extensions) {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Whether `path` ends in one of these extensions, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}
