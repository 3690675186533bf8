//! `report`, `compare` and `export`.

use std::path::Path;

use super::{Error, Exit, args, out, work};
use crate::input::has_extension;
use crate::report::compare::{Comparison, Verdict};
use crate::report::export::{self, Format};
use crate::report::{self, Story, Summary};
use crate::store::Store;
use crate::text::{count, suggest};

pub fn report(args: &args::Report) -> Result<Exit, Error> {
    let paths = if args.runs.is_empty() { vec![work::newest_run()?] } else { args.runs.clone() };
    let stores = paths.iter().map(|path| Store::open(path)).collect::<Result<Vec<_>, _>>()?;
    if let Some(id) = args.episode {
        let [store] = &stores[..] else { return Err(Error::Usage("--episode takes one run".into())) };
        let story = Story::new(store, id)?;
        if args.json { out::json(&story.record) } else { out::line(story.text(store)?.trim_end()) }?;
        return Ok(Exit::Done);
    }
    let summaries = stores.iter().map(|store| Summary::new(store, &args.by)).collect::<Result<Vec<_>, _>>()?;
    let runs: Vec<_> = stores.iter().zip(&summaries).collect();
    if let Some(file) = &args.markdown {
        out::to_file(file, |out| Ok(out.write_all(report::markdown(&summaries).as_bytes())?))?;
    }
    if let Some(file) = &args.junit {
        out::to_file(file, |out| report::junit(&runs, out))?;
    }
    if let Some(file) = &args.html {
        out::to_file(file, |out| report::web::write_page(&stores, out))?;
    }
    let files: Vec<_> = [&args.html, &args.markdown, &args.junit].into_iter().flatten().collect();
    if args.json {
        out::json(&report::to_json(&summaries))?;
    } else if files.is_empty() || !args.by.is_empty() {
        let mut page = out::page();
        summaries.iter().for_each(|summary| page.summary(summary, &args.by));
        out::styled(page.finish())?;
    }
    files.iter().filter(|file| file.is_file()).for_each(|file| out::note(format_args!("Wrote {}", file.display())));
    Ok(Exit::Done)
}

/// The run that `RUN` or `RUN:TARGET` names, and the targets that it could mean.
fn side(text: &str) -> Result<(Store, Vec<String>), Error> {
    let split = text
        .match_indices([':', '#'])
        .map(|(at, _)| (&text[..at], &text[at + 1..]))
        .find(|(run, _)| Store::exists(Path::new(run)));
    let (run, named) =
        split.filter(|_| !Store::exists(Path::new(text))).map_or((text, None), |(run, target)| (run, Some(target)));
    let store = Store::open(Path::new(run))?;
    let mut targets = store.targets()?;
    if let Some(name) = named {
        check_target(&targets, name)?;
        targets = vec![name.to_owned()];
    } else if targets.iter().any(|name| !name.starts_with("scripted/")) && targets.len() > 2 {
        targets.retain(|name| !name.starts_with("scripted/"));
    }
    Ok((store, targets))
}

fn check_target(targets: &[String], name: &str) -> Result<(), Error> {
    let hint = || suggest(name, targets.iter().map(String::as_str));
    if targets.iter().any(|it| it == name) {
        Ok(())
    } else {
        Err(Error::Usage(format!("the run has no target `{name}`{}", hint())))
    }
}

pub fn compare(args: &args::Compare) -> Result<Exit, Error> {
    let after = args.after.as_ref().unwrap_or(&args.before);
    let ((old_run, old), (new_run, new)) = (side(&args.before)?, side(after)?);
    let only = |targets: &[String]| {
        let real: Vec<_> =
            targets.iter().filter(|name| targets.len() == 1 || !name.starts_with("scripted/")).cloned().collect();
        <[String; 1]>::try_from(real).ok()
    };
    let (old, new) = match (&old[..], only(&old).zip(only(&new))) {
        ([first, second], _) if *after == args.before && (args.after.is_none() || only(&old).is_none()) => {
            (first.clone(), second.clone())
        }
        (_, Some(([old], [new]))) if args.after.is_some() => (old, new),
        _ => {
            let choices: indexmap::IndexSet<_> = [(&args.before, &old), (after, &new)]
                .iter()
                .flat_map(|(run, all)| all.iter().map(move |it| format!("{run}:{it}")))
                .collect();
            return Err(Error::Usage(format!(
                "name one target on each side, from:\n  {}",
                Vec::from_iter(choices).join("\n  ")
            )));
        }
    };
    let comparison = Comparison::new((&old_run, &old), (&new_run, &new))?;
    if args.json {
        out::json(&comparison)?;
    } else {
        let mut page = out::page();
        page.say("Before: ", &format!("{old} in {}", old_run.folder().display()));
        page.say("After:  ", &format!("{new} in {}", new_run.folder().display()));
        comparison.show(&mut page);
        out::styled(page.finish())?;
    }
    Ok(match comparison.verdict {
        Verdict::Worse => Exit::Failed,
        _ if comparison.is_undecided() => Exit::Incomplete,
        _ => Exit::Done,
    })
}

pub fn export(args: &args::Export) -> Result<Exit, Error> {
    let store = Store::open(&args.run)?;
    let targets = store.targets()?;
    args.target.iter().try_for_each(|name| check_target(&targets, name))?;
    let write = |file: &Path, target: Option<&str>| {
        let records = out::to_file(file, |out| export::export(&store, args.format, target, out))?;
        match (records, args.format) {
            (0, Format::Pairs) => out::note(
                "No pairs: that takes a right and a wrong response to the same prefix. Play more --repeats or targets.",
            ),
            _ if file.is_file() => out::note(format_args!("Wrote {} to {}", count(records, "record"), file.display())),
            _ => {}
        }
        Ok::<_, Error>(())
    };
    let one_file = has_extension(&args.out, &["json"]) && !args.out.is_dir() || args.out == Path::new("-");
    if args.format != Format::Inspect || one_file {
        write(&args.out, args.target.as_deref())?;
    } else if has_extension(&args.out, &["eval"]) {
        return Err(Error::Usage("the Inspect export is JSON; name a .json file or a folder".into()));
    } else {
        // Inspect lists a JSON log only if its name starts with a time.
        let time = store
            .invocations()?
            .first()
            .map(|first| first.started.replace(':', "-").replace('Z', "+00-00"))
            .unwrap_or_default();
        for (target, n) in
            targets.iter().zip(1..).filter(|(name, _)| args.target.as_ref().is_none_or(|only| only == *name))
        {
            let name = crate::text::words(target).filter(|word| word.is_ascii()).take(8).collect::<Vec<_>>().join("-");
            write(&args.out.join(format!("{time}_vesta_{n}-{}.json", crate::text::clip(&name, 80))), Some(target))?;
        }
    }
    Ok(Exit::Done)
}
