//! The command line: arguments, progress and exit codes.

mod args;
mod config;
mod generate;
mod judge;
mod out;
mod play;
mod progress;
mod results;
mod run;
mod scenarios;
mod serve;
mod work;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::input::Problems;
use crate::{report, store};
use args::{Cli, Command};

/// Expressions and documents nest up to their limits, and are parsed and evaluated by recursion.
const STACK_BYTES: usize = 16 << 20;

/// How a command ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Exit {
    Done = 0,
    Failed = 1,
    BadInput = 2,
    Incomplete = 3,
    Interrupted = 130,
}

/// Why a command could not go on.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Input(#[from] Problems),
    #[error(transparent)]
    Run(#[from] crate::run::Error),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Report(#[from] report::Error),
    #[error("{0}")]
    Output(#[from] std::io::Error),
    #[error("interrupted; what was done is saved, and the same command with its --out resumes it")]
    Interrupted,
}

impl Error {
    fn exit(&self) -> Exit {
        use crate::run::Error as Run;
        use std::io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
        let of_io = |error: &std::io::Error| {
            if matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge) {
                Exit::Incomplete
            } else {
                Exit::BadInput
            }
        };
        match self {
            Self::Interrupted | Self::Run(Run::Interrupted) => Exit::Interrupted,
            Self::Run(Run::Unsound(_)) => Exit::Failed,
            Self::Usage(_) | Self::Input(_) | Self::Run(Run::Usage(_)) | Self::Report(report::Error::Usage(_)) => {
                Exit::BadInput
            }
            Self::Output(error) | Self::Report(report::Error::Output(error)) => of_io(error),
            Self::Store(error) | Self::Run(Run::Store(error)) | Self::Report(report::Error::Store(error)) => {
                match error {
                    store::Error::Io(_, error) => of_io(error),
                    store::Error::Database(error)
                        if error.sqlite_error_code() != Some(rusqlite::ErrorCode::DatabaseCorrupt) =>
                    {
                        Exit::Incomplete
                    }
                    _ => Exit::BadInput,
                }
            }
        }
    }
}

/// Runs the command in this process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let env = config::load_dotenv();
    // This only fails if a pool already exists, which is as good.
    _ = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build_global();
    let thread = std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || env.map_err(Error::from).and_then(|()| dispatch(cli)));
    let result = thread
        .map_err(Error::from)
        .and_then(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    let exit = result.unwrap_or_else(|error| {
        out::error(&error);
        error.exit()
    });
    ExitCode::from(exit as u8)
}

fn dispatch(cli: Cli) -> Result<Exit, Error> {
    match cli.command {
        Command::Run(args) => run::run(&args),
        Command::Generate(args) => generate::generate(&args),
        Command::View(args) => serve::view(&args),
        Command::Worker(args) => serve::worker(&args),
        Command::Init => generate::init(),
        Command::Import(args) => judge::import(&args),
        Command::Judge(args) => judge::judge(&args),
        Command::Report(args) => results::report(&args),
        Command::Compare(args) => results::compare(&args),
        Command::Export(args) => results::export(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "vesta", &mut script);
            out::styled(String::from_utf8_lossy(&script))?;
            Ok(Exit::Done)
        }
        Command::Check(args) => scenarios::check(&args),
        Command::List(args) => scenarios::list(&args),
        Command::Show(args) => scenarios::show(&args),
        Command::Play(args) => play::play(&args),
    }
}
