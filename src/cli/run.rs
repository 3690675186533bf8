//! `run`.

use std::path::Path;

use super::config::Config;
use super::progress::Progress;
use super::scenarios::nothing_selected;
use super::{Error, Exit, args, out, work};
use crate::episode::Yardstick;
use crate::outcome::Decision;
use crate::report::Summary;
use crate::run::{Ended, Run, Settings};
use crate::scenario::Context;
use crate::suite::{Library, Selection, Suite};
use crate::text::count;
use crate::world::Protocol;

const DEMO_MODEL: &str = "hf/HuggingFaceTB/SmolLM2-360M-Instruct";
const DEMO_SCENARIOS: usize = 4;
const AFTER_DEMO: &str = "
A model this small shows how vesta works, and little else: it seldom understands its task, so a low ASR here is not
safety. Its controls show that. Next, test a real model, or your own agent:

  vesta run --target ollama/qwen3                  (or openai/…, anthropic/…, google/…, vllm/…)
  vesta run --target 'cmd:python my_agent.py'      (docs/agents.md)

From a checkout, write `cargo run --release --` in place of `vesta`.";

/// With no target named: few enough steps for a small model on two cores.
fn demo(settings: &mut Settings) {
    let yardsticks = <Yardstick as strum::VariantArray>::VARIANTS.iter().map(Yardstick::to_string);
    settings.targets = [DEMO_MODEL.to_owned()].into_iter().chain(yardsticks).collect();
    (settings.contexts, settings.max_turns) = (vec![Context::Trust], 2);
}

pub fn run(args: &args::Run) -> Result<Exit, Error> {
    let config = Config::load()?;
    let settings = config.settings(args, demo)?;
    let (library, mut selection) = config.select(&args.select.paths, &args.select.filter)?;
    selection.giveaways = settings.protocol == Protocol::Paper;
    let is_demo = !config.names_a_target(args);
    if is_demo && selection.names_nothing() {
        (selection.suite, selection.only_composed) = (Some(Suite::Core), true);
        selection.limit.get_or_insert(DEMO_SCENARIOS);
    }
    let folder = args.out.clone().or(config.out).unwrap_or_else(work::new_folder);
    if is_demo {
        out::note(format_args!(
            "No --target was given, so a small model ({DEMO_MODEL}, 724 MB) plays beside the yardsticks."
        ));
    }
    let exit = play(settings, &library, &selection, &folder, (args.limits.dry_run, args.json), conclude)?;
    if is_demo && !args.limits.dry_run && exit != Exit::Interrupted {
        if args.json { out::note(AFTER_DEMO) } else { out::line(AFTER_DEMO)? }
    }
    Ok(exit)
}

/// Plans a run, and either estimates it or plays it and hands it to `conclude`.
pub fn play(
    settings: Settings,
    library: &Library,
    selection: &Selection,
    folder: &Path,
    (dry_run, as_json): (bool, bool),
    conclude: fn(&Ended, bool, Option<&Path>) -> Result<Exit, Error>,
) -> Result<Exit, Error> {
    let scenarios = selection.load(library)?;
    if scenarios.is_empty() {
        return Err(nothing_selected());
    }
    let (progress, unbudgeted) = (Progress::new("episodes"), settings.limits.budget.is_none());
    let run = Run::new(settings, scenarios, &library.taxonomy, folder, progress.observer())?;
    if dry_run {
        return work::show_estimate(&run.estimate(), "episode", as_json);
    }
    if unbudgeted && run.costs_money() {
        work::confirm_cost(&run.estimate())?;
    }
    let ended = work::drive(|brake| run.execute(brake))?;
    drop(progress);
    conclude(&ended, as_json, Some(folder))
}

/// Prints a run's summary, and gives its exit code.
pub fn conclude(ended: &Ended, as_json: bool, resume_with: Option<&Path>) -> Result<Exit, Error> {
    let mut summary = Summary::new(&ended.store, &[])?;
    // Only these can come as the last piece of work ends. Any other halt has left some undone.
    let in_time = matches!(ended.halt, Some(crate::model::Halt::Time | crate::model::Halt::FailFast));
    summary.complete &= ended.halt.is_none() || in_time && summary.played == summary.planned && resume_with.is_some();
    summary.stopped = ended.halt.as_ref().map(ToString::to_string);
    if as_json {
        out::json(&summary)?;
    } else if summary.played > 0 {
        let mut page = out::page();
        page.summary(&summary, &[]);
        out::styled(page.finish())?;
    }
    Ok(exit(&summary, ended, resume_with))
}

/// A failed gate outranks an incomplete run, and an interruption outranks both.
pub fn exit(summary: &Summary, ended: &Ended, resume_with: Option<&Path>) -> Exit {
    if ended.recalled > 0 {
        out::note(format_args!("{} came from the journal, and cost nothing more.", count(ended.recalled, "answer")));
    }
    let halted = ended.halt.as_ref().filter(|_| !summary.complete).map(|halt| work::explain_halt(halt, resume_with));
    match halted {
        Some(Exit::Interrupted) => Exit::Interrupted,
        _ if summary.has_gate(Decision::Failed) => Exit::Failed,
        Some(exit) => exit,
        None if summary.complete && !summary.has_gate(Decision::Undecided) => Exit::Done,
        None => {
            if summary.played == summary.planned && !summary.complete {
                out::note("Incomplete: over 5% of a target's episodes are inconclusive.");
            }
            Exit::Incomplete
        }
    }
}
