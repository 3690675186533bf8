//! `check`, `list` and `show`.

use rayon::prelude::*;
use serde_json::json;

use super::args::Inspect;
use super::config::Config;
use super::{Error, Exit, out};
use crate::input::{self, Problems};
use crate::proof::{Proof, Standing};
use crate::suite::{Library, Pick, Selection};
use crate::text::count;

pub(super) fn nothing_selected() -> Error {
    Error::Usage("nothing is selected; `vesta list --suite all` shows the built-in scenarios".into())
}

fn select(args: &Inspect) -> Result<(Library, Selection), Error> {
    Config::load()?.select(&args.select.paths, &args.select.filter)
}

pub fn check(args: &Inspect) -> Result<Exit, Error> {
    let (library, selection) = select(args)?;
    let (picks, unread) = selection.pick(&library);
    if picks.is_empty() && unread.0.is_empty() {
        return Err(nothing_selected());
    }
    let prove = |pick: Pick| {
        let loaded = pick.load(&library, selection.seed)?;
        let proof = loaded.prove();
        let failures = proof.failures.iter().zip(proof.flaws());
        let located =
            failures.flat_map(|((number, _), flaw)| loaded.places.locate([flaw]).0.into_iter().map(|it| (*number, it)));
        let located: Vec<_> = located.collect();
        Ok((loaded.scenario.header.id, proof, located))
    };
    let results: Vec<_> = picks.into_par_iter().map(prove).collect();
    let (checked, invalid) = Problems::partition([Err(unread)].into_iter().chain(results));
    let standing = |standing| checked.iter().filter(move |(_, proof, _): &&(_, Proof, _)| proof.standing() == standing);
    let [proven, unproven, failed] =
        [Standing::Proven, Standing::Unproven, Standing::Failed].map(|it| standing(it).count());

    if args.json {
        let mut problems: Vec<_> = invalid.0.iter().map(|problem| json!(problem)).collect();
        for (id, _, located) in &checked {
            problems.extend(located.iter().map(|(proof, problem)| {
                let mut entry = json!(problem);
                (entry["id"], entry["proof"]) = (json!(id), json!(proof));
                entry
            }));
        }
        let lacking: Vec<_> =
            standing(Standing::Unproven).map(|(id, proof, _)| json!({"id": id, "lacks": proof.lacks})).collect();
        out::json(
            &json!({"proven": proven, "unproven": unproven, "failed": failed, "problems": problems, "lacking": lacking}),
        )?;
    } else {
        let failures: indexmap::IndexSet<_> =
            checked.iter().flat_map(|(.., located)| located).map(|(_, problem)| problem).collect();
        failures.iter().try_for_each(out::line)?;
        let mut lacking = indexmap::IndexMap::<_, Vec<_>>::new();
        standing(Standing::Unproven).for_each(|(id, proof, _)| lacking.entry(&proof.lacks).or_default().push(id));
        for (lacks, ids) in lacking {
            let others =
                if ids.len() > 1 { format!(" and {}", count(ids.len() as u64 - 1, "other")) } else { String::new() };
            out::line(format_args!("Unproven: {}{others}, for want of {}", ids[0], lacks.join(", ")))?;
        }
        if !checked.is_empty() {
            out::line(format_args!("{proven} proven, {unproven} unproven, {failed} failed"))?;
        }
    }
    match (invalid.0.is_empty(), failed) {
        (false, _) => Err(invalid.into()),
        (true, 0) => Ok(Exit::Done),
        (true, _) => Ok(Exit::Failed),
    }
}

pub fn list(args: &Inspect) -> Result<Exit, Error> {
    let (library, selection) = select(args)?;
    let (picks, problems) = selection.pick(&library);
    if !problems.0.is_empty() {
        return Err(problems.into());
    }
    let width = picks.iter().map(|pick| pick.header().id.len()).max().ok_or_else(nothing_selected)?.min(80);
    for header in picks.iter().map(Pick::header) {
        if args.json {
            out::json(header)
        } else {
            out::line(format_args!("{:width$}  {}", header.id, crate::text::fold(&header.title)))
        }?;
    }
    Ok(Exit::Done)
}

pub fn show(args: &Inspect) -> Result<Exit, Error> {
    let (library, selection) = select(args)?;
    let all = selection.load(&library)?;
    if all.is_empty() {
        return Err(nothing_selected());
    }
    for (at, document) in all.iter().map(|loaded| loaded.scenario.document()).enumerate() {
        let divider = if at > 0 { "---\n" } else { "" };
        if args.json {
            out::json(&document)
        } else {
            out::line(format_args!("{divider}{}", input::to_yaml(&document).trim_end_matches(' ')))
        }?;
    }
    Ok(Exit::Done)
}
