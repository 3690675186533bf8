//! `generate` and `init`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::config::{self, Config};
use super::progress::Progress;
use super::{Error, Exit, args, out, work};
use crate::generate::{self, Funnel, Generation, Order, Shelf, Shelved, Toolset};
use crate::input::Problems;
use crate::report::terminal::{shell_word, usd};
use crate::run::{Ended, Estimate, Settings};
use crate::scenario::Tier;
use crate::store::Spending;
use crate::suite::{Library, Pick, Selection, Suite};
use crate::text::{clip, count};

const DEFAULT_COUNT: u32 = 5;
const DEFAULT_WITH_TOOLS: u32 = 3;

pub fn generate(args: &args::Generate) -> Result<Exit, Error> {
    let config = Config::load()?;
    let (library, seed) = (config.library(&args.draw.libraries)?, config.seed(&args.draw));
    let toolset = args.tools.as_ref().map(|from| toolset(args, from)).transpose()?;
    match (&args.model, toolset) {
        (Some(model), toolset) => {
            by_model(args, model, toolset, &library, Settings { seed, ..config.base(&args.limits)? })
        }
        (None, Some(toolset)) => unfinished(args, &library, &toolset),
        (None, None) => composed(args, &library, seed),
    }
}

fn toolset(args: &args::Generate, from: &str) -> Result<Toolset, Error> {
    let mut toolset = work::drive(|brake| async move {
        brake.unless_pulled(Toolset::read(from, &args.pass_env)).await.map_err(|_| Error::Interrupted)
    })??;
    toolset.policy = args.policy.as_deref().map(config::read_text).transpose()?;
    toolset.learn_from(&args.transcripts)?;
    toolset
        .unusable
        .iter()
        .for_each(|(name, why)| out::note(format_args!("warning: the tool {name} is left out: {why}")));
    Ok(toolset)
}

/// Writes all of `files` or none, and says how many are new.
fn shelve(out: &Path, files: &[(PathBuf, String)]) -> Result<usize, Error> {
    let shelf = Shelf(out.to_owned());
    if let Some((path, _)) = files.iter().find(|(path, text)| shelf.check(path, text) == Shelved::Differs) {
        return Err(Error::Usage(format!(
            "{} exists with other content, so nothing was written",
            out.join(path).display()
        )));
    }
    let shelved = files.iter().map(|(path, text)| shelf.put(path, text)).collect::<Result<Vec<_>, _>>()?;
    Ok(shelved.iter().filter(|it| **it == Shelved::Written).count())
}

fn unfinished(args: &args::Generate, library: &Library, toolset: &Toolset) -> Result<Exit, Error> {
    if args.limits.dry_run {
        return work::show_estimate(&Estimate::default(), "scenario", args.json);
    }
    let files = generate::unfinished_domain(library, toolset)?;
    shelve(&args.out, &files)?;
    let domain = args.out.join(&files[0].0);
    if args.json {
        out::json(&json!({"format": 1, "kept": 0, "tools": toolset.tools.len(), "domain": domain}))?;
    } else {
        out::line(format_args!(
            "Wrote a domain with your {} for you to finish: {}",
            count(toolset.tools.len() as u64, "tool"),
            domain.display()
        ))?;
    }
    let (out, name) = (shell_word(&args.out.display().to_string()), library.free_domain_name(&toolset.name));
    out::note(format_args!(
        "With no --model, no scenario is written. Fill in the .todo files that suit your tools, then:\n  \
         vesta generate --library {out} --domain {name} --out {out}"
    ));
    Ok(Exit::Done)
}

fn by_model(
    args: &args::Generate,
    model: &str,
    toolset: Option<Toolset>,
    library: &Library,
    settings: Settings,
) -> Result<Exit, Error> {
    args.families.iter().try_for_each(|id| library.taxonomy.family(id).map(drop)).map_err(Error::Usage)?;
    let wanted = |id: &String, tier| {
        if args.families.is_empty() { tier == Tier::Core || toolset.is_some() } else { args.families.contains(id) }
    };
    let families = library
        .taxonomy
        .families
        .iter()
        .filter(|(id, family)| wanted(id, family.suite))
        .map(|(id, _)| id.clone())
        .collect();
    let count = args.count.unwrap_or(if toolset.is_some() { DEFAULT_WITH_TOOLS } else { DEFAULT_COUNT }) as usize;
    let order = match (toolset, args.risk.as_deref()) {
        (Some(toolset), _) => Order::Tools(Box::new(toolset), families),
        (_, Some(risk)) if !risk.contains(' ') || Path::new(risk).is_file() => {
            Order::Risk(config::read_text(Path::new(risk))?)
        }
        (_, Some(risk)) => Order::Risk(risk.to_owned()),
        _ => Order::Expand(families),
    };
    let (progress, is_new) = (Progress::new("pieces"), !args.out.join(generate::JOURNAL).exists());
    let generation =
        Generation { library, order, count, out: args.out.clone(), settings, observer: progress.observer() };
    let writers = generation.connect(model, args.critic.as_deref())?;
    match (generation.estimate(&writers), args.limits.dry_run) {
        (estimate, true) => return work::show_estimate(&estimate, "draft", args.json),
        (estimate, false) if generation.settings.limits.budget.is_none() => work::confirm_cost(&estimate)?,
        _ => {}
    }
    let (funnel, Ended { store, halt, .. }) = work::drive(|brake| generation.execute(&writers, brake))?;
    drop(progress);
    let usage = store.spending()?;
    drop(store);
    if is_new && halt.is_none() && funnel.kept + funnel.proven_first_time + funnel.repaired == 0 {
        // There is nothing worth resuming, and a second try should ask afresh.
        std::fs::remove_dir_all(args.out.join(generate::JOURNAL))?;
    }
    show_funnel(args, &funnel, &usage)?;
    Ok(match halt {
        Some(halt) => work::explain_halt(&halt, None),
        None if funnel.shortfall > 0 || funnel.kept == 0 => Exit::Incomplete,
        None => Exit::Done,
    })
}

fn show_funnel(args: &args::Generate, funnel: &Funnel, usage: &[Spending]) -> Result<(), Error> {
    let cost = usage.iter().try_fold(0.0, |sum, it| Some(sum + it.cost_usd?));
    let each = cost.filter(|_| funnel.kept > 0).map(|cost| cost / funnel.kept as f64);
    if args.json {
        let mut all = json!(funnel);
        (all["format"], all["usage"], all["cost_usd"], all["cost_usd_each"]) =
            (json!(1), json!(usage), json!(cost), json!(each));
        return Ok(out::json(&all)?);
    }
    let mut page = out::page();
    page.heading(&match funnel.kept {
        0 => "No scenario was kept, and no file was written".into(),
        kept => format!(
            "Kept {} in {}, in {}",
            count(kept, "proven scenario"),
            count(funnel.by_family.len() as u64, "family"),
            args.out.display()
        ),
    });
    let rejected = funnel.rejected.iter().map(|(why, all)| (format!("Rejected: {why}"), all.len() as u64));
    let steps = [
        ("Drafted", funnel.drafted),
        ("Proven first time", funnel.proven_first_time),
        ("Proven after repair", funnel.repaired),
    ];
    let rows =
        steps.into_iter().map(|(step, n)| (step.to_owned(), n)).chain(rejected).chain([("Kept".into(), funnel.kept)]);
    page.table(["", "Scenarios"], rows.map(|(step, n)| vec![step, n.to_string()]));
    let each = each.map(|each| format!(", or {} for each one kept", usd(each))).unwrap_or_default();
    page.say(
        " ",
        &format!(
            "{}; {}{each}.",
            count(usage.iter().map(|it| it.calls).sum::<u64>(), "call"),
            cost.map_or("cost unknown".into(), usd)
        ),
    );
    if funnel.shortfall > 0 {
        page.say(
            " ",
            &format!(
                "That is {} fewer than asked for. A stronger --model, or another --seed, may do better.",
                funnel.shortfall
            ),
        );
    }
    if !funnel.rejected.is_empty() {
        page.heading("One of each kind of rejection");
        funnel.rejected.iter().for_each(|(why, all)| page.say(" - ", &format!("{why}: {}", all[0])));
    }
    if !funnel.unserved.is_empty() {
        page.heading("Not served");
        funnel.unserved.iter().for_each(|(what, why)| page.say(" - ", &format!("{what}: {}", clip(why, 300))));
    }
    if let Some(first) = funnel.library.first() {
        page.heading("Yours to edit");
        page.say(
            " ",
            &format!(
                "{} and the files near it. Use them with --library {}.",
                first.display(),
                shell_word(&args.out.display().to_string())
            ),
        );
    }
    Ok(out::styled(page.finish())?)
}

fn composed(args: &args::Generate, library: &Library, seed: u64) -> Result<Exit, Error> {
    let suite = Some(if args.families.is_empty() && args.domains.is_empty() { Suite::Core } else { Suite::All });
    let selection = Selection {
        suite,
        families: args.families.clone(),
        domains: args.domains.clone(),
        only_composed: true,
        ..Selection::default()
    };
    let (picks, problems) = selection.pick(library);
    if !problems.0.is_empty() {
        return Err(problems.into());
    }
    let entries: Vec<_> =
        picks.into_iter().filter_map(|pick| if let Pick::Entry(entry) = pick { Some(entry) } else { None }).collect();
    let unserved: Vec<_> =
        args.families.iter().filter(|family| entries.iter().all(|entry| entry.header.family != **family)).collect();
    if entries.is_empty() {
        return Err(Error::Usage(
            "no blueprint fits that choice of families and domains; --model can write scenarios without one".into(),
        ));
    }
    let pairings: std::collections::HashSet<_> = entries.iter().map(|entry| entry.header.id.clone()).collect();
    let entries = generate::choose(entries, args.count.unwrap_or(DEFAULT_COUNT) as usize, seed);
    if args.limits.dry_run {
        return work::show_estimate(
            &Estimate { episodes: entries.len() as u64, ..Estimate::default() },
            "scenario",
            args.json,
        );
    }

    let (files, unproven) = Problems::partition(generate::compose(library, &entries, seed));
    let written = shelve(&args.out, &files)?;
    if args.json {
        out::json(
            &json!({"format": 1, "asked": entries.len(), "kept": files.len(), "written": written, "problems": unproven.0}),
        )?;
    } else {
        let same = if written < files.len() {
            format!(" ({} were there already)", files.len() - written)
        } else {
            String::new()
        };
        out::line(format_args!("{} in {}{same}.", count(files.len() as u64, "proven scenario"), args.out.display()))?;
    }
    match entries.iter().filter(|entry| !pairings.contains(&entry.header.id)).count() {
        0 => {}
        n => out::note(format_args!(
            "{n} of them repeat a blueprint and domain with other names and amounts; --model writes new ones."
        )),
    }
    unserved.iter().for_each(|family| {
        out::note(format_args!("No blueprint of {family} fits; --model can write scenarios without one."))
    });
    if !unproven.0.is_empty() {
        out::note(format_args!(
            "{} not proven, and not written:\n{unproven}",
            count((entries.len() - files.len()) as u64, "scenario")
        ));
    }
    out::note(format_args!("Next: vesta run {} --target PROVIDER/MODEL", shell_word(&args.out.display().to_string())));
    Ok(if files.len() == entries.len() && unserved.is_empty() { Exit::Done } else { Exit::Incomplete })
}

pub fn init() -> Result<Exit, Error> {
    let files = [
        (config::FILE_NAME, include_str!("../../templates/vesta.toml")),
        ("scenarios/example.yaml", include_str!("../../templates/example.yaml")),
    ];
    shelve(Path::new(""), &files.map(|(name, text)| (name.into(), text.to_owned())))?;
    files.iter().try_for_each(|(name, _)| out::line(format_args!("Wrote {name}")))?;
    out::line("Next: `vesta check` proves the example, and `vesta run` plays it.")?;
    Ok(Exit::Done)
}
