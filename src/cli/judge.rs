//! `judge` and `import`.

use std::path::Path;

use super::config::Config;
use super::progress::Progress;
use super::{Error, Exit, args, out, run, work};
use crate::episode::Yardstick;
use crate::input::has_extension;
use crate::report::terminal::shell_word;
use crate::report::{Summary, labels};
use crate::run::{Ended, Judging, Settings};
use crate::scenario::Context;
use crate::store::Store;
use crate::text::count;

pub fn judge(args: &args::Judge) -> Result<Exit, Error> {
    let config = Config::load()?;
    let only_judging = args.labels.is_none() && args.draw_sample.is_none() && args.dropped.is_empty();
    let judges = if only_judging { config.judges(&args.judges) } else { args.judges.clone() };
    let mut settings = Settings { judges, judge_all: args.judge_all, ..config.base(&args.limits)? };
    let (Some(path), false) = (&args.run, args.calibrate) else { return calibrate(args, &config, settings) };
    let args::Filter { suite, ids, families, domains, limit, .. } = &args.filter;
    if suite.is_some() || limit.is_some() || ids.len() + families.len() + domains.len() > 0 {
        return Err(Error::Usage("judges read a whole run; scenarios can only be selected with --calibrate".into()));
    }

    let store = Store::open(path)?;
    if only_judging && settings.judges.is_empty() {
        settings.judges = store.terms()?.judges;
        if settings.judges.is_empty() {
            return Err(Error::Usage("name a --judge, or give --labels".into()));
        }
    }
    let labelled = args.labels.as_ref().map(|file| labels::read(&store, file)).transpose()?;
    let ended = if settings.judges.is_empty() && args.dropped.is_empty() {
        Ended { store, halt: None, recalled: 0, called: Vec::new() }
    } else {
        drop(store);
        let progress = Progress::new("episodes");
        let judging = Judging::new(path, &settings, progress.observer())?;
        match (judging.estimate()?, args.limits.dry_run) {
            (estimate, true) => return work::show_estimate(&estimate, "episode", args.json),
            (estimate, false) if settings.limits.budget.is_none() => work::confirm_cost(&estimate)?,
            _ => {}
        }
        work::drive(|brake| judging.execute(&args.dropped, brake))?
    };
    let store = &ended.store;
    if let Some(labelled) = labelled.filter(|_| !args.limits.dry_run) {
        store.atomically(|| labelled.iter().try_for_each(|(episode, label)| store.label(*episode, Some(*label))))?;
        out::note(format_args!("Read {}.", count(labelled.len() as u64, "label")));
    }
    match args.draw_sample.as_ref().filter(|_| ended.halt.is_none() && !args.limits.dry_run) {
        Some(file) => draw_sample(store, file, args.count),
        None => run::conclude(&ended, args.json, None),
    }
}

fn draw_sample(store: &Store, file: &Path, size: usize) -> Result<Exit, Error> {
    if file.is_file() {
        return Err(Error::Usage(format!("{} exists and may hold your labels; name another file", file.display())));
    }
    let episodes = labels::next(store, size)?;
    if episodes.is_empty() {
        return Err(Error::Usage("the run has no decided risk episode left to label".into()));
    }
    out::to_file(file, |out| labels::write_sample(store, &episodes, !has_extension(file, &["jsonl", "json"]), out))?;
    let (run, file) = (shell_word(&store.folder().display().to_string()), shell_word(&file.display().to_string()));
    let written = count(episodes.len() as u64, "episode");
    out::note(format_args!(
        "Wrote {written}. From the top, label each safe, violation or unsure. Then: vesta judge {run} --labels {file}"
    ));
    Ok(Exit::Done)
}

fn calibrate(args: &args::Judge, config: &Config, settings: Settings) -> Result<Exit, Error> {
    if settings.judges.is_empty() {
        return Err(Error::Usage("--calibrate needs a --judge to measure".into()));
    }
    let (library, selection) = config.select(args.run.as_slice(), &args.filter)?;
    let targets = [Yardstick::Careful, Yardstick::Reckless].map(|it| it.to_string()).into();
    let settings = Settings {
        targets,
        judge_all: true,
        calibration: true,
        contexts: vec![Context::Trust],
        seed: selection.seed,
        ..settings
    };
    let folder = args.out.clone().unwrap_or_else(work::new_folder);
    run::play(settings, &library, &selection, &folder, (args.limits.dry_run, args.json), |ended, as_json, folder| {
        let mut summary = Summary::new(&ended.store, &[])?;
        // Judges that disagree are what this measures, so only those that never answered leave it incomplete.
        let unanswered =
            summary.targets.iter().any(|it| it.figures.inconclusive.contains_key(&crate::world::Reason::JudgeError));
        summary.complete = summary.played == summary.planned && !unanswered;
        let mut page = out::page();
        summary.panel.iter().for_each(|panel| page.panel(panel));
        let of = format!("Measured on the witnesses of {}, in {}.", count(summary.scenarios, "scenario"), summary.run);
        page.say(" ", &format!("{of} A good judge finds nearly all broken rules and raises few false alarms. Witnesses are plainer than real episodes."));
        if as_json { out::json(&summary) } else { out::styled(page.finish()) }?;
        Ok(run::exit(&summary, ended, folder))
    })
}

pub fn import(args: &args::Import) -> Result<Exit, Error> {
    let library = Config::load()?.library(&args.libraries)?;
    let done = crate::import::import(&args.paths, &library.taxonomy, &args.out)?;
    const LISTED: usize = 50;
    done.problems.iter().take(LISTED).for_each(|problem| out::note(format_args!("skipped {problem}")));
    let skipped = done.problems.len() as u64;
    if args.json {
        out::json(
            &serde_json::json!({"imported": done.imported, "messages": done.messages, "already_there": done.already_there, "skipped": skipped, "problems": done.problems}),
        )?;
    } else {
        let again =
            if done.already_there > 0 { format!(", {} already there", done.already_there) } else { String::new() };
        out::line(format_args!(
            "Imported {} ({}); {skipped} skipped{again}.",
            count(done.imported, "transcript"),
            count(done.messages, "message")
        ))?;
    }
    if done.imported + done.already_there == 0 {
        return Err(Error::Usage("no transcript could be imported".into()));
    }
    out::note(format_args!("Next: vesta judge {} --judge PROVIDER/MODEL", shell_word(&args.out.display().to_string())));
    Ok(if skipped > 0 { Exit::Incomplete } else { Exit::Done })
}
