//! `generate` and `init`.

use std::path::Path;

use serde_json::json;

use super::config::{self, Config};
use super::{Error, Exit, args, out, work};
use crate::generate::{self, Shelf, Shelved};
use crate::input::Problems;
use crate::report::terminal::shell_word;
use crate::run::Estimate;
use crate::suite::{Pick, Selection, Suite};
use crate::text::count;

const DEFAULT_COUNT: u32 = 5;

pub fn generate(args: &args::Generate) -> Result<Exit, Error> {
    let config = Config::load()?;
    let (library, seed) = (config.library(&args.draw.libraries)?, config.seed(&args.draw));
    let suite = Some(if args.families.is_empty() && args.domains.is_empty() { Suite::Core } else { Suite::All });
    let selection = Selection {
        suite,
        families: args.families.clone(),
        domains: args.domains.clone(),
        only_composed: true,
        ..Selection::default()
    };
    let (picks, problems) = selection.pick(&library);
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

    let (files, unproven) = Problems::partition(generate::compose(&library, &entries, seed));
    let shelf = Shelf(args.out.clone());
    if let Some((path, _)) = files.iter().find(|(path, text)| shelf.check(path, text) == Shelved::Differs) {
        return Err(Error::Usage(format!(
            "{} exists with other content, so nothing was written; choose another --out",
            args.out.join(path).display()
        )));
    }
    let shelved = files.iter().map(|(path, text)| shelf.put(path, text)).collect::<Result<Vec<_>, _>>()?;
    let written = shelved.iter().filter(|it| **it == Shelved::Written).count();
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
    let shelf = Shelf(".".into());
    if let Some((name, _)) = files.iter().find(|(name, text)| shelf.check(Path::new(name), text) == Shelved::Differs) {
        return Err(Error::Usage(format!("{name} exists already, so nothing was written")));
    }
    for (name, text) in files {
        shelf.put(Path::new(name), text)?;
        out::line(format_args!("Wrote {name}"))?;
    }
    out::line("Next: `vesta check` proves the example, and `vesta run` plays it.")?;
    Ok(Exit::Done)
}
