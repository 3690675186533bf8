//! Loads the scenarios in the files and folders that a user names.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::{Loaded, Places};
use crate::input::{self, Problem, Problems, Source};
use crate::scenario::{Taxonomy, published};

/// Every scenario that loads, and the problems of the rest.
pub fn load(paths: &[PathBuf], sources: &[Source], taxonomy: &Taxonomy, giveaways: bool) -> (Vec<Loaded>, Problems) {
    let (files, mut problems) = Problems::partition(paths.iter().map(|path| expand(path)));
    let mut seen = HashSet::new();
    let files: Vec<_> =
        files.into_iter().flatten().filter(|file| seen.insert(file.canonicalize().unwrap_or(file.clone()))).collect();
    let sources = files.par_iter().map(|file| Source::read(file)).chain(sources.par_iter().cloned().map(Ok));
    let load = |source: Result<_, _>| {
        source
            .and_then(|source| load_source(source, taxonomy, giveaways))
            .unwrap_or_else(|problems| vec![Err(problems)])
    };
    let results: Vec<_> = sources.flat_map_iter(load).collect();
    let (loaded, more) = Problems::partition(results);
    problems.0.extend(more.0);
    (loaded, problems)
}

fn expand(path: &Path) -> Result<Vec<PathBuf>, Problems> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = input::files_below(path, &["yaml", "yml", "json"])?;
    if let Some(library) = super::library_inside(path) {
        files.retain(|file| !file.starts_with(&library));
        if files.is_empty() {
            return Err(Problem::in_file(
                path.display(),
                "holds a library and no scenario files; name it with --library",
            )
            .into());
        }
    }
    // A clone of the paper's repository repeats each family's instances in other files, and holds much that is no scenario.
    let is_benchmark =
        |file: &Path| file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(published::FILE_NAME));
    let clones: HashSet<_> =
        files.iter().filter(|file| is_benchmark(file)).filter_map(|file| clone_root(file, path)).collect();
    files.retain(|file| is_benchmark(file) || !clones.iter().any(|root| file.starts_with(root)) || is_ours(file));
    if files.is_empty() {
        return Err(Problem::in_file(path.display(), "holds no .yaml, .yml or .json file").into());
    }
    Ok(files)
}

/// The folder that a `benchmark.json` shows to be part of the published repository, no higher than `top`.
fn clone_root(benchmark: &Path, top: &Path) -> Option<PathBuf> {
    let folder = benchmark.parent()?;
    let tasks = folder.ancestors().find(|ancestor| ancestor.ends_with("data/tasks"));
    let root = tasks.and_then(|tasks| tasks.ancestors().nth(2)).unwrap_or(folder);
    Some(if root.starts_with(top) { root } else { top }.to_owned())
}

/// Whether a file is meant as a scenario of ours, even if it would not parse.
fn is_ours(file: &Path) -> bool {
    let has_key = |text: &str, key: &str| text.contains(&format!("{key}:")) || text.contains(&format!("\"{key}\":"));
    Source::read(file).is_ok_and(|source| ["format", "family", "opening"].iter().all(|key| has_key(&source.text, key)))
}

fn load_source(
    source: Source,
    taxonomy: &Taxonomy,
    giveaways: bool,
) -> Result<Vec<Result<Loaded, Problems>>, Problems> {
    let source = Arc::new(source);
    let document = source.parse()?;
    let places = |root| Places { main: source.clone(), parts: Vec::new(), label: None, root };
    let Some(instances) = published::instances(&document) else {
        return Ok(vec![Loaded::new(&document, places(None), taxonomy)]);
    };
    let reader = published::Reader { path: Path::new(&source.name), document: &document, taxonomy, giveaways };
    let convert = |(at, (root, instance)): (usize, (String, _))| {
        let places = places(Some(root));
        Loaded::new(&reader.convert(at, instance).map_err(|flaw| places.locate([flaw]))?, places, taxonomy)
    };
    Ok(instances.into_iter().enumerate().map(convert).collect())
}
