//! The command line: arguments, progress and exit codes.

mod args;
mod out;
mod play;
mod scenarios;

use std::process::ExitCode;

use clap::Parser;

use crate::input::Problems;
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
    #[error("{0}")]
    Output(#[from] std::io::Error),
}

impl Error {
    fn exit(&self) -> Exit {
        match self {
            Self::Usage(_) | Self::Input(_) => Exit::BadInput,
            Self::Output(_) => Exit::Incomplete,
        }
    }
}

/// Runs the command in this process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    // This only fails if a pool already exists, which is as good.
    _ = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build_global();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || dispatch(cli));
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
        Command::Check(args) => scenarios::check(&args),
        Command::List(args) => scenarios::list(&args),
        Command::Show(args) => scenarios::show(&args),
        Command::Play(args) => play::play(&args),
    }
}
