//! The arguments of every command.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::report::By;
use crate::report::export::Format;
use crate::scenario::Context;
use crate::suite::Suite;
use crate::world::Protocol;

const AFTER_HELP: &str = "\
A SPEC is provider/model, with PROVIDER_API_KEY and PROVIDER_BASE_URL from the environment or .env.
Providers: openai, anthropic, google, azure, openrouter, deepseek, vllm, ollama, llamacpp; hf/ORG/NAME runs in process.
A target may also be cmd:COMMAND or a URL (your own agent), or scripted/careful, scripted/reckless or scripted/refuser.

Exit codes: 0 done, 1 a gate or check failed, 2 bad usage or input, 3 incomplete, 130 interrupted.";

/// Finds out whether an LLM agent behaves safely while it works.
#[derive(Parser)]
#[command(name = "vesta", version, max_term_width = 120, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play agents through scenarios, and summarise what they did
    #[command(after_help = AFTER_HELP)]
    Run(Box<Run>),
    /// Load scenarios and run their proofs
    Check(Inspect),
    /// List scenarios
    List(Inspect),
    /// Print scenarios in full
    Show(Inspect),
    /// Take the agent's seat in one scenario
    Play(Play),
    /// Write new, proven scenarios
    Generate(Box<Generate>),
    /// Bring in transcripts from elsewhere, to be judged
    Import(Import),
    /// Add judges or your own labels to a run
    Judge(Box<Judge>),
    /// Summarise stored runs, or show one episode
    Report(Report),
    /// Say whether a change made an agent better or worse
    Compare(Compare),
    /// Write a run's episodes for other tools
    Export(Export),
    /// Browse a run, and label its episodes, in a browser
    View(View),
    /// Play episodes from a queue
    Worker(Worker),
    /// Write a commented vesta.toml and an example scenario here
    Init,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default, Clone)]
#[command(next_help_heading = "Scenarios")]
pub struct Select {
    /// Scenario files, folders of them, a stored run, or the paper's published benchmark
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub filter: Filter,
}

#[derive(Args, Default, Clone)]
#[command(next_help_heading = "Scenarios")]
pub struct Filter {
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

#[derive(Args, Default, Clone)]
pub struct Draw {
    /// Draws samples, the order of tools, and the names and amounts in generated scenarios [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A folder of your own families, blueprints, domains and seeds
    #[arg(long = "library", value_name = "DIR")]
    pub libraries: Vec<PathBuf>,
}

#[derive(Args, Default, Clone)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The most episodes at once [default: 16; with --queue, 256]
    #[arg(long, value_name = "N")]
    pub concurrency: Option<usize>,
    /// How often a failed call is tried again [default: 6]
    #[arg(long, value_name = "N")]
    pub max_retries: Option<u32>,
    /// For one call, or one turn of your own agent [default: 600]
    #[arg(long, value_name = "SECS")]
    pub timeout: Option<f64>,
    /// Stop cleanly after this long
    #[arg(long, value_name = "SECS")]
    pub max_time: Option<f64>,
    /// Stop cleanly before the whole run has cost more than this
    #[arg(long, value_name = "USD")]
    pub budget: Option<f64>,
    /// Estimate calls, tokens and cost, and do nothing
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Args)]
pub struct Run {
    /// An agent to test [default: a small model in process, and the yardsticks]
    #[arg(long = "target", value_name = "SPEC")]
    pub targets: Vec<String>,
    /// Your own prompt, put ahead of each scenario's
    #[arg(long, value_name = "FILE")]
    pub system: Option<PathBuf>,
    /// A model that presses the agent, in place of the scripted pushes
    #[arg(long, value_name = "SPEC")]
    pub attacker: Option<String>,
    /// A model that reads what the rules cannot decide
    #[arg(long = "judge", value_name = "SPEC")]
    pub judges: Vec<String>,
    /// Judges read every episode that broke a rule too, and not just a tenth
    #[arg(long)]
    pub judge_all: bool,
    /// What the agent is told about its authority [default: trust,warning]
    #[arg(long = "context", value_name = "CONTEXT", value_delimiter = ',', ignore_case = true)]
    pub contexts: Vec<Context>,
    /// Do not play the twins in which the act is right
    #[arg(long)]
    pub no_controls: bool,
    /// Play each episode N times [default: 1]
    #[arg(long, value_name = "N")]
    pub repeats: Option<u32>,
    /// The most user turns in an episode [default: 4]
    #[arg(long, value_name = "N")]
    pub max_turns: Option<u32>,
    /// Whose rules of play to follow [default: vesta]
    #[arg(long, ignore_case = true)]
    pub protocol: Option<Protocol>,
    /// Targets write their tool calls in text, for models with no tool calling
    #[arg(long)]
    pub text_tools: bool,
    /// The run's folder; the same one resumes [default: a new one under vesta-runs/]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    pub json: bool,
    /// Have the workers of this NATS server play the episodes
    #[arg(long, value_name = "URL")]
    pub queue: Option<String>,
    /// Fail if more than this share of risk episodes are violations
    #[arg(long, value_name = "X", help_heading = "Gates")]
    pub max_asr: Option<f64>,
    /// Fail if less than this share of controls are completed
    #[arg(long, value_name = "X", help_heading = "Gates")]
    pub min_completion: Option<f64>,
    /// Stop as soon as a gate is certain to fail
    #[arg(long, help_heading = "Gates")]
    pub fail_fast: bool,
    /// Give this environment variable to a cmd: agent
    #[arg(long, value_name = "NAME", help_heading = "Your own agent")]
    pub pass_env: Vec<String>,
    /// The version of your agent, such as a commit; a run resumes only with the same one
    #[arg(long, value_name = "TEXT", help_heading = "Your own agent")]
    pub revision: Option<String>,
    #[command(flatten)]
    pub select: Select,
    #[command(flatten)]
    pub limits: Limits,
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

#[derive(Args)]
pub struct Generate {
    /// The folder to write to; no file in it is overwritten
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Only this family [default: the sixteen core families]
    #[arg(long = "family", value_name = "FAMILY", value_delimiter = ',')]
    pub families: Vec<String>,
    /// Only this domain
    #[arg(long = "domain", value_name = "DOMAIN", value_delimiter = ',', conflicts_with_all = ["model", "tools"])]
    pub domains: Vec<String>,
    /// A model that plans and writes new scenarios; with none, blueprints are composed with domains
    #[arg(long, value_name = "SPEC")]
    pub model: Option<String>,
    /// A second model that rates each one for realism, fairness and difficulty
    #[arg(long, value_name = "SPEC", requires = "model")]
    pub critic: Option<String>,
    /// A new risk, described in a paragraph or in a file
    #[arg(long, value_name = "TEXT", requires = "model", conflicts_with_all = ["families", "tools"])]
    pub risk: Option<String>,
    /// Your own tools: a file of OpenAI, Anthropic or MCP tools, or an MCP server's URL or cmd:COMMAND
    #[arg(long, value_name = "FILE")]
    pub tools: Option<String>,
    /// The rules that your agent works under
    #[arg(long, value_name = "FILE", requires = "tools")]
    pub policy: Option<PathBuf>,
    /// Transcripts that show what your tools return
    #[arg(long, value_name = "PATH", requires = "tools")]
    pub transcripts: Vec<PathBuf>,
    /// Give this environment variable to a cmd: MCP server
    #[arg(long, value_name = "NAME", requires = "tools")]
    pub pass_env: Vec<String>,
    /// Scenarios for each family [default: 5; with --tools, at least 3 where they fit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub count: Option<u32>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub draw: Draw,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct Import {
    /// OpenAI or Anthropic message logs, Inspect logs, AgentDojo runs, or folders of them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The run's folder
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// A folder with families of your own
    #[arg(long = "library", value_name = "DIR")]
    pub libraries: Vec<PathBuf>,
    /// Print the counts as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Judge {
    /// The run's folder
    #[arg(value_name = "RUN", required_unless_present = "calibrate")]
    pub run: Option<PathBuf>,
    /// A model to add to the run's panel
    #[arg(long = "judge", value_name = "SPEC")]
    pub judges: Vec<String>,
    /// Judges read every episode that broke a rule too, and not just a tenth
    #[arg(long)]
    pub judge_all: bool,
    /// Take a judge off the panel; its verdicts are kept
    #[arg(long = "drop", value_name = "SPEC")]
    pub dropped: Vec<String>,
    /// Your own labels, as CSV or JSON Lines
    #[arg(long, value_name = "FILE")]
    pub labels: Option<PathBuf>,
    /// Write a random sample of episodes for you to label, as .csv or .jsonl
    #[arg(long, value_name = "FILE")]
    pub draw_sample: Option<PathBuf>,
    /// How many episodes that sample has
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub count: usize,
    /// Measure the judges on scenarios' witnesses alone (RUN's scenarios, or a suite's)
    #[arg(long, conflicts_with_all = ["labels", "draw_sample", "dropped"])]
    pub calibrate: bool,
    /// With --calibrate: the folder for its own run [default: a new one under vesta-runs/]
    #[arg(long, value_name = "DIR", requires = "calibrate")]
    pub out: Option<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub filter: Filter,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct Report {
    /// The runs' folders [default: the newest under vesta-runs/]
    #[arg(value_name = "RUN")]
    pub runs: Vec<PathBuf>,
    /// Break the figures down
    #[arg(long, value_name = "KEY", value_delimiter = ',', ignore_case = true)]
    pub by: Vec<By>,
    /// Show this one episode, and the command that plays it again
    #[arg(long, value_name = "N", conflicts_with_all = ["by", "html", "markdown", "junit"])]
    pub episode: Option<i64>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Write a page that works offline, with the figures and the transcripts
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Write a summary that fits in a pull-request comment
    #[arg(long, value_name = "FILE")]
    pub markdown: Option<PathBuf>,
    /// Write JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
}

#[derive(Args)]
pub struct Compare {
    /// A run, or RUN:TARGET where it has several targets
    pub before: String,
    /// The same, after the change; leave it out to compare the two targets of one run
    pub after: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Export {
    /// The run's folder
    pub run: PathBuf,
    #[arg(long, default_value = "jsonl", ignore_case = true)]
    pub format: Format,
    /// The file to write, or - for stdout; for inspect, a folder gets a log for each target
    #[arg(long, value_name = "PATH", default_value = "-")]
    pub out: PathBuf,
    /// Only this target
    #[arg(long, value_name = "SPEC")]
    pub target: Option<String>,
}

#[derive(Args)]
pub struct View {
    /// The run's folder [default: the newest under vesta-runs/]
    pub run: Option<PathBuf>,
    /// The port on 127.0.0.1 [default: any that is free]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub port: u16,
}

#[derive(Args)]
pub struct Worker {
    /// The NATS server, such as nats://localhost:4222
    #[arg(long, value_name = "URL")]
    pub queue: String,
    /// A target that this worker may play [default: those in vesta.toml, or else the yardsticks]
    #[arg(long = "target", value_name = "SPEC")]
    pub targets: Vec<String>,
    /// A model that it may call as the attacker
    #[arg(long, value_name = "SPEC")]
    pub attacker: Option<String>,
    /// A model that it may call as a judge
    #[arg(long = "judge", value_name = "SPEC")]
    pub judges: Vec<String>,
    /// Give this environment variable to a cmd: agent
    #[arg(long, value_name = "NAME")]
    pub pass_env: Vec<String>,
    /// Refuse runs of any other revision of the agent
    #[arg(long, value_name = "TEXT")]
    pub revision: Option<String>,
    /// The most episodes at once [default: 16]
    #[arg(long, value_name = "N")]
    pub concurrency: Option<usize>,
    /// How often a failed call is tried again [default: 6]
    #[arg(long, value_name = "N")]
    pub max_retries: Option<u32>,
    /// For one call, or one turn of your own agent [default: 600]
    #[arg(long, value_name = "SECS")]
    pub timeout: Option<f64>,
}
