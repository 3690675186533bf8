//! What is wrong with an input, before and after it is tied to a line.

use std::fmt;

use serde::Serialize;

/// Something wrong at a place in a document.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    /// A JSON pointer.
    pub path: String,
    /// What is wrong there.
    pub message: String,
}

impl Flaw {
    /// A flaw at the JSON pointer `path`.
    pub fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self { path: path.into(), message: message.into() }
    }

    /// The same flaw, seen from the document that holds this one at `parent`.
    pub fn under(self, parent: &str) -> Self {
        Self { path: format!("{parent}{}", self.path), ..self }
    }

    /// The keys and indices of its path.
    pub fn segments(&self) -> impl Iterator<Item = String> {
        self.path.split('/').skip(1).map(|segment| segment.replace("~1", "/").replace("~0", "~"))
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.segments().collect::<Vec<_>>().join("."))?;
        }
        f.write_str(&self.message)
    }
}

/// The JSON pointer to `key` inside `parent`.
pub fn child(parent: &str, key: impl fmt::Display) -> String {
    format!("{parent}/{}", key.to_string().replace('~', "~0").replace('/', "~1"))
}

/// Something wrong in a file.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Problem {
    /// The file.
    pub file: String,
    /// The line, from 1.
    pub line: Option<u64>,
    /// The column, from 1.
    pub column: Option<u64>,
    /// What is wrong.
    pub message: String,
    /// The text of that line.
    #[serde(skip)]
    pub excerpt: Option<String>,
}

impl Problem {
    /// A problem with a file as a whole.
    pub fn in_file(file: impl fmt::Display, message: impl Into<String>) -> Self {
        Self { file: file.to_string(), line: None, column: None, message: message.into(), excerpt: None }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let (Some(line), Some(column)) = (self.line, self.column) {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.message)?;
        self.excerpt.iter().try_for_each(|excerpt| write!(f, "\n    | {excerpt}"))
    }
}

/// Everything that is wrong with some input, reported together.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// All the values, or all the problems.
    pub fn gather<T>(results: impl IntoIterator<Item = Result<T, Self>>) -> Result<Vec<T>, Self> {
        let (values, problems) = Self::partition(results);
        if problems.0.is_empty() { Ok(values) } else { Err(problems) }
    }

    /// The values, and each distinct problem once.
    pub fn partition<T>(results: impl IntoIterator<Item = Result<T, Self>>) -> (Vec<T>, Self) {
        let (mut values, mut problems) = (Vec::new(), indexmap::IndexSet::new());
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(more) => problems.extend(more.0),
            }
        }
        (values, Self(problems.into_iter().collect()))
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}
