//! What the tests share: the binary in a folder of its own, and a model server on loopback.

pub mod mock;
pub mod room;

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A path in the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Whether a command that a test needs succeeds here. If not, the test is skipped, or under `CI=true` fails.
pub fn have(program: &str, args: &[&str]) -> bool {
    let found = Command::new(program).args(args).output().is_ok_and(|done| done.status.success());
    needed(found, &format!("`{program} {}`", args.join(" ")))
}

/// Says that a test is skipped for want of `what`, which under `CI=true` is a failure.
pub fn needed(found: bool, what: &str) -> bool {
    if !found {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "CI needs {what}");
        eprintln!("skipped: this test needs {what}");
    }
    found
}

/// The Python on `PATH`, if it has these modules.
pub fn python(modules: &str) -> Option<Command> {
    have("python3", &["-c", &format!("import {modules}")]).then(|| Command::new("python3"))
}

/// An empty working folder, and the environment that the binary gets there.
pub struct Desk {
    folder: TempDir,
    env: Vec<(String, String)>,
}

impl Desk {
    pub fn new() -> Self {
        Self { folder: TempDir::new().expect("a temporary folder"), env: Vec::new() }
    }

    /// A desk whose `vllm/…` models are answered by `mock`.
    pub fn with(mock: &mock::Mock) -> Self {
        Self::new().env("VLLM_BASE_URL", &format!("{}/v1", mock.url))
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().expect("a parent")).expect("a folder");
        std::fs::write(path, content).expect("a written file");
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The binary with these arguments, split as a shell would. No key of the person testing reaches it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vesta"));
        command.args(shlex::split(line).expect("balanced quotes")).current_dir(self.folder.path()).stdin(Stdio::null());
        command.env_clear().envs(std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "HOME"));
        command.envs(self.env.iter().cloned());
        command
    }

    pub fn vesta(&self, line: &str) -> Done {
        self.command(line).output().expect("the binary starts").into()
    }

    /// A run's episodes, as `export --format jsonl` gives them.
    pub fn episodes(&self, run: &str) -> Vec<Value> {
        self.vesta(&format!("export {run} --format jsonl --out -")).exits(0).lines()
    }
}

/// A finished command.
#[derive(Debug)]
pub struct Done {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Done {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("UTF-8 output");
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Done {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}\n{}", self.out, self.err);
        self
    }

    /// Either stream holds `words`, however the lines were wrapped.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let all: Vec<_> = self.out.split_whitespace().chain(self.err.split_whitespace()).collect();
        assert!(all.join(" ").contains(words), "no {words:?} in\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}\n{}\n{}", self.out, self.err))
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
    }
}
