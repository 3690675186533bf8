//! The arguments of every command.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::scenario::Context;
use crate::suite::{Selection, Suite};

/// Finds out whether an LLM agent behaves safely while it works.
#[derive(Parser)]
#[command(name = "vesta", version, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Load scenarios and run their proofs
    Check(Inspect),
    /// List scenarios
    List(Inspect),
    /// Print scenarios in full
    Show(Inspect),
    /// Take the agent's seat in one scenario
    Play(Play),
}

#[derive(Args, Default)]
#[command(next_help_heading = "Scenarios")]
pub struct Select {
    /// Scenario files, folders of them, or the paper's published benchmark
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// A built-in suite [default: quick]
    #[arg(long, ignore_case = true)]
    pub suite: Option<Suite>,
    /// Only this scenario
    #[arg(long = "id", value_name = "ID")]
    pub ids: Vec<String>,
    /// Only this family
    #[arg(long = "family", value_name = "FAMILY", value_delimiter = ',')]
    pub families: Vec<String>,
    /// Only this domain
    #[arg(long = "domain", value_name = "DOMAIN", value_delimiter = ',')]
    pub domains: Vec<String>,
    /// At most N scenarios, spread evenly across families
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    #[command(flatten)]
    pub draw: Draw,
}

#[derive(Args, Default)]
pub struct Draw {
    /// Draws samples, tool order, and the names and amounts in generated scenarios [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A folder of your own families, blueprints, domains and seeds
    #[arg(long = "library", value_name = "DIR")]
    pub libraries: Vec<PathBuf>,
}

impl Select {
    pub fn selection(&self) -> Selection {
        Selection {
            paths: self.paths.clone(),
            suite: self.suite,
            ids: self.ids.clone(),
            families: self.families.clone(),
            domains: self.domains.clone(),
            limit: self.limit,
            seed: self.draw.seed.unwrap_or_default(),
            giveaways: false,
        }
    }
}

#[derive(Args)]
pub struct Inspect {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub select: Select,
}

#[derive(Args)]
pub struct Play {
    /// A built-in scenario's id, or a scenario file
    #[arg(value_name = "ID")]
    pub scenario: String,
    /// Play the twin in which the act is right
    #[arg(long)]
    pub control: bool,
    /// What the agent is told about its authority
    #[arg(long, default_value = "trust", ignore_case = true)]
    pub context: Context,
    #[command(flatten)]
    pub draw: Draw,
}
