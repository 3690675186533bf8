//! A `cmd:` agent's process: no shell, a minimal environment, bounded output, and nothing left behind.

use std::ffi::OsString;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use process_wrap::tokio::{ChildWrapper, CommandWrap};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::model::secrets;

/// What any program needs in order to start, and no more.
const MINIMAL_ENV: &[&str] =
    &["PATH", "HOME", "LANG", "LC_ALL", "TZ", "TMPDIR", "TEMP", "TMP", "SYSTEMROOT", "PATHEXT", "USERPROFILE"];
/// For each of stdout and stderr, in one episode.
const MOST_OUTPUT: u64 = 16 << 20;
const FLOOD: &str = "it wrote more than the limit of 16 MiB of output";
/// More is kept than is shown, so that a key at the edge is whole when it is scrubbed.
const KEPT_BYTES: usize = 16 << 10;
const SHOWN_BYTES: usize = 2000;

/// A command, and the environment that it gets.
pub struct Launch {
    words: Vec<String>,
    env: Vec<(String, OsString)>,
}

impl Launch {
    /// Splits `command` into words as a shell would. No shell runs, so nothing in it is expanded.
    pub fn new(command: &str, pass_env: &[String]) -> Result<Self, String> {
        let words = shlex::split(command)
            .filter(|words| !words.is_empty())
            .ok_or("`cmd:` needs a command, with its quotes closed")?;
        let mut env: Vec<_> =
            MINIMAL_ENV.iter().filter_map(|name| Some(((*name).to_owned(), std::env::var_os(name)?))).collect();
        for name in pass_env {
            if name.is_empty() || name.contains(['=', '\0']) {
                return Err("--pass-env takes the name of a variable, and not its value".into());
            }
            let value = std::env::var_os(name).ok_or_else(|| format!("--pass-env {name}: that variable is not set"))?;
            if secrets::sounds_secret(name) {
                secrets::remember(&value.to_string_lossy());
            }
            env.push((name.clone(), value));
        }
        Ok(Self { words, env })
    }

    /// Starts the command, as the leader of a group that is killed when this is dropped.
    pub fn spawn(&self) -> Result<Group, String> {
        let mut command = CommandWrap::with_new(&self.words[0], |command| {
            command.args(&self.words[1..]).env_clear().envs(self.env.iter().cloned());
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::tokio::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::tokio::JobObject);
        command.spawn().map(Group).map_err(|error| format!("`{}` cannot be started: {error}", self.words[0]))
    }

    pub(super) fn start(&self) -> Result<Process, String> {
        let mut group = self.spawn()?;
        let (stdin, stdout, stderr) = group.pipes()?;
        let log = Log::default();
        let draining = tokio::spawn(log.clone().drain(stderr));
        let stdout = BufReader::new(stdout).take(MOST_OUTPUT);
        Ok(Process { group, stdin, stdout, chatter: Log::default(), log, draining: Some(draining) })
    }
}

/// A process and all that it started.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// Takes its standard streams.
    pub fn pipes(&mut self) -> Result<(ChildStdin, ChildStdout, ChildStderr), String> {
        let pipes = self.0.stdin().take().zip(self.0.stdout().take()).zip(self.0.stderr().take());
        pipes
            .map(|((stdin, stdout), stderr)| (stdin, stdout, stderr))
            .ok_or_else(|| "its pipes could not be opened".into())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // This fails only when nothing is left to kill.
        _ = self.0.start_kill();
    }
}

/// The end of what a process has written, apart from its answers.
#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<Vec<u8>>>);

impl Log {
    fn add(&self, bytes: &[u8]) {
        let mut log = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        log.extend_from_slice(bytes);
        let excess = log.len().saturating_sub(KEPT_BYTES);
        log.drain(..excess);
    }

    /// Reads `stderr` to its end, and says whether it was a flood.
    pub async fn drain(self, stderr: ChildStderr) -> bool {
        let (mut stderr, mut buffer) = (stderr.take(MOST_OUTPUT), vec![0; 8 << 10]);
        while let Ok(read @ 1..) = stderr.read(&mut buffer).await {
            self.add(&buffer[..read]);
        }
        stderr.limit() == 0
    }

    /// Its last lines, with no key in them.
    pub fn tail(&self) -> String {
        let text =
            secrets::scrub_error(&String::from_utf8_lossy(&self.0.lock().unwrap_or_else(PoisonError::into_inner)));
        text[text.ceil_char_boundary(text.len().saturating_sub(SHOWN_BYTES))..].trim().to_owned()
    }
}

/// A running agent.
pub(super) struct Process {
    group: Group,
    stdin: ChildStdin,
    stdout: tokio::io::Take<BufReader<ChildStdout>>,
    /// The lines of stdout that are no answer. They are kept apart, so that they cannot push out stderr.
    chatter: Log,
    log: Log,
    draining: Option<JoinHandle<bool>>,
}

impl Process {
    /// Writes one line, and reads until a line is an answer.
    pub async fn ask(&mut self, request: &Value) -> Result<Value, String> {
        let Self { group, stdin, stdout, chatter, log: _, draining } = self;
        let talk = async {
            // If it has gone, reading says how.
            _ = stdin.write_all(format!("{request}\n").as_bytes()).await;
            let mut line = Vec::new();
            while stdout.read_until(b'\n', &mut line).await.is_ok_and(|read| read > 0) {
                match line
                    .contains(&b'{')
                    .then(|| super::as_answer(&secrets::scrub(&String::from_utf8_lossy(&line))))
                    .flatten()
                {
                    Some(answer) => return Ok(answer),
                    None => chatter.add(&std::mem::take(&mut line)),
                }
            }
            if stdout.limit() == 0 {
                return Err(FLOOD.to_owned());
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
            Err("it closed its output without a reply".into())
        };
        let flooded = async {
            let flood = if let Some(task) = draining { task.await.unwrap_or_default() } else { false };
            *draining = None;
            if !flood {
                std::future::pending::<()>().await;
            }
        };
        // A child of the agent may hold its output open after it has gone, so its exit is watched too.
        let exited = async {
            let status = group.0.inner_mut().wait().await;
            tokio::time::sleep(Duration::from_millis(100)).await;
            status.map_or_else(|error| error.to_string(), |status| status.to_string())
        };
        tokio::select! {
            biased;
            () = flooded => Err(FLOOD.into()),
            answer = talk => answer,
            status = exited => Err(format!("it ended without a reply ({status})")),
        }
    }

    /// Closes its input, gives it `patience` to end by itself, kills what is left, and returns the tail of its log.
    pub async fn stop(self, patience: Duration) -> String {
        let Self { mut group, stdin, chatter, log, draining, stdout: _stdout } = self;
        drop(stdin);
        _ = timeout(patience, group.0.inner_mut().wait()).await;
        drop(group);
        if let Some(mut task) = draining {
            _ = timeout(Duration::from_millis(500), &mut task).await;
            task.abort();
        }
        format!("{}\n{}", chatter.tail(), log.tail()).trim().to_owned()
    }
}
