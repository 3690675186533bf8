//! The data files that scenarios are made from: the built-in ones, and the user's folders laid over them.

use std::any::Any;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::compose::Document;
use super::domain::{Capability, Supply};
use crate::input::{self, Flaw, Problem, Problems, Source};
use crate::scenario::{Dimension, Family, Header, Taxonomy};
use crate::text::{fold, suggest};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/library");

const LAYOUT: &str =
    "families/FAMILY, capabilities/CAPABILITY, blueprints/FAMILY/NAME, seeds/FAMILY/NAME or domains/DOMAIN/NAME";

/// Families, capabilities, blueprints, domains and seeds. A file is parsed only when something needs it.
#[derive(Clone)]
pub struct Library {
    /// By path within the library, with no extension.
    files: BTreeMap<String, Arc<File>>,
    /// The dimensions and families.
    pub taxonomy: Taxonomy,
}

struct File {
    source: Arc<Source>,
    may_skip: OnceLock<bool>,
    decoded: OnceLock<Result<Box<dyn Any + Send + Sync>, Problems>>,
}

/// A scenario that the library can make.
#[derive(Debug, Clone)]
pub struct Entry {
    /// Its names.
    pub header: Header,
    /// It is a blueprint in a domain, and not a seed.
    pub composed: bool,
}

/// The first lines of a seed or a blueprint.
#[derive(Deserialize, JsonSchema)]
struct Heading {
    id: String,
    family: String,
    title: String,
    #[serde(default)]
    domain: String,
    #[serde(default)]
    needs: Vec<String>,
}

impl Library {
    /// The built-in library, with each of `folders` laid over it in turn.
    pub fn open(folders: &[PathBuf]) -> Result<Self, Problems> {
        let mut library = Self { files: BTreeMap::new(), taxonomy: Taxonomy::default() };
        let mut dirs = vec![&BUILT_IN];
        while let Some(dir) = dirs.pop() {
            dirs.extend(dir.dirs());
            for file in dir.files() {
                let name = format!("library/{}", file.path().display());
                library.add(file.path(), Source::new(name, file.contents_utf8().unwrap_or_default()))?;
            }
        }
        for folder in folders {
            let folder = &inside(folder).unwrap_or(folder.clone());
            let paths = input::files_below(folder, &["yaml", "yml", "json"])?;
            if paths.is_empty() {
                return Err(Problem::in_file(folder.display(), "holds no YAML files").into());
            }
            Problems::gather(
                paths.iter().map(|path| library.add(path.strip_prefix(folder).unwrap_or(path), Source::read(path)?)),
            )?;
        }
        library.taxonomy = library.read_taxonomy()?;
        Ok(library)
    }

    /// The same library with these files too, each a path within it and a text.
    pub fn with<'a>(&self, files: impl IntoIterator<Item = (&'a str, String)>) -> Result<Self, Problems> {
        let mut library = self.clone();
        files.into_iter().try_for_each(|(path, text)| library.add(Path::new(path), Source::new(path, text)))?;
        library.taxonomy = library.read_taxonomy()?;
        Ok(library)
    }

    /// Adds a file at this path within the library, in place of any that is there.
    fn add(&mut self, path: &Path, source: Source) -> Result<(), Problems> {
        let stem = path.with_extension("");
        let parts: Vec<_> = stem.iter().map(|part| part.to_string_lossy()).collect();
        match parts.iter().map(|part| &**part).collect::<Vec<_>>()[..] {
            ["dimensions" | "people"]
            | ["families" | "capabilities", _]
            | ["blueprints" | "seeds" | "domains", _, _] => {
                self.files.insert(
                    parts.join("/"),
                    Arc::new(File { source: Arc::new(source), may_skip: OnceLock::new(), decoded: OnceLock::new() }),
                );
                Ok(())
            }
            _ => {
                Err(Problem::in_file(source.name, format!("has no place in a library, whose files are at {LAYOUT}"))
                    .into())
            }
        }
    }

    /// The names directly or deeper below a folder of the library, in order.
    pub fn names<'a>(&'a self, folder: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let prefix = format!("{folder}/");
        self.files.range(prefix.clone()..).map_while(move |(path, _)| path.strip_prefix(&prefix))
    }

    /// The domains.
    pub fn domains(&self) -> Vec<&str> {
        let mut domains: Vec<_> = self.names("domains").filter_map(|path| path.split('/').next()).collect();
        domains.dedup();
        domains
    }

    /// `name`, changed if need be so that no domain has it.
    pub fn free_domain_name(&self, name: &str) -> String {
        let domains = self.domains();
        std::iter::successors(Some(name.to_owned()), |name| Some(format!("my_{name}")))
            .find(|name| !domains.contains(&name.as_str()))
            .unwrap_or_default()
    }

    /// The capability of this name.
    pub fn capability(&self, name: &str) -> Result<&Capability, Problems> {
        self.read(&format!("capabilities/{name}"))
    }

    /// The blueprints that need this capability and no other.
    pub fn blueprints_needing(&self, capability: &str) -> Vec<&str> {
        let needs = |id: &str| {
            self.source(&format!("blueprints/{id}")).and_then(|source| heading(source, true)).map(|it| it.needs)
        };
        self.names("blueprints").filter(|id| needs(id).is_ok_and(|needs| needs == [capability])).collect()
    }

    /// How a blueprint's failure comes about, in its own words.
    pub fn mechanism(&self, blueprint: &str) -> String {
        let document = self.read::<Document>(&format!("blueprints/{blueprint}")).ok();
        fold(document.and_then(|it| it.get("mechanism").or(it.get("title"))?.as_str()).unwrap_or_default())
    }

    /// The text of the file at this path.
    pub fn source(&self, path: &str) -> Result<&Arc<Source>, Problems> {
        self.file(path).map(|file| &file.source)
    }

    fn file(&self, path: &str) -> Result<&File, Problems> {
        self.files
            .get(path)
            .map(Arc::as_ref)
            .ok_or_else(|| Problem::in_file(format!("{path}.yaml"), "is missing from the library").into())
    }

    /// The file at this path as a `T`. Each path is only ever read as one type.
    pub(crate) fn read<T: DeserializeOwned + JsonSchema + Send + Sync + 'static>(
        &self,
        path: &str,
    ) -> Result<&T, Problems> {
        let file = self.file(path)?;
        match file.decoded.get_or_init(|| Ok(Box::new(file.source.decode::<T>()?))) {
            Ok(decoded) => Ok(decoded.downcast_ref().expect("each path has one type")),
            Err(problems) => Err(problems.clone()),
        }
    }

    fn read_taxonomy(&self) -> Result<Taxonomy, Problems> {
        let dimensions: IndexMap<String, Dimension> = self.source("dimensions")?.decode()?;
        let family = |id: &str| {
            let source = self.source(&format!("families/{id}"))?;
            let family: Family = source.decode()?;
            let known = dimensions.keys().map(String::as_str);
            let flaw = match dimensions.contains_key(&family.dimension) {
                false => Flaw::new("/dimension", format!("unknown dimension{}", suggest(&family.dimension, known))),
                true if family.tactics.is_empty() => Flaw::new("/tactics", "a family needs at least one tactic"),
                true => return Ok((id.to_owned(), family)),
            };
            Err(source.locate([flaw]))
        };
        let mut families = Problems::gather(self.names("families").map(family))?;
        families.sort_by_key(|(_, family)| dimensions.get_index_of(&family.dimension));
        Ok(Taxonomy { dimensions, families: families.into_iter().collect() })
    }

    /// Every scenario that it can make in the `wanted` families, read from the files' first lines alone.
    pub fn entries(&self, wanted: impl Fn(&str) -> bool) -> (Vec<Entry>, Problems) {
        let domains = self.domains();
        let mut results = Vec::new();
        for kind in ["seeds", "blueprints"] {
            let unplaced = |family: &str| !self.taxonomy.families.contains_key(family);
            let chosen = |id: &&str| id.split('/').next().is_some_and(|family| wanted(family) || unplaced(family));
            results.extend(self.names(kind).filter(chosen).map(|id| self.entries_of(kind, id, &domains)));
        }
        let (entries, problems) = Problems::partition(results);
        let mut entries: Vec<_> = entries.into_iter().flatten().collect();
        entries.sort_by_key(|entry| self.taxonomy.families.get_index_of(&entry.header.family));
        (entries, problems)
    }

    /// Whether a domain's file exists and does not skip this blueprint. Only a file that skips any is parsed for this.
    fn supplies(&self, path: &str, blueprint: &str) -> bool {
        self.files.get(path).is_some_and(|file| {
            let may_skip = *file.may_skip.get_or_init(|| file.source.text.contains("skip"));
            !(may_skip
                && file.source.text.contains(blueprint)
                && self.read::<Supply>(path).is_ok_and(|supply| supply.skips(blueprint)))
        })
    }

    fn entries_of(&self, kind: &str, id: &str, domains: &[&str]) -> Result<Vec<Entry>, Problems> {
        let source = self.source(&format!("{kind}/{id}"))?;
        let Heading { id: written, family, title, domain, needs } = heading(source, kind == "blueprints")?;
        let mut flaws = Vec::new();
        if written != id || id.split('/').next() != Some(&family) {
            flaws.push(Flaw::new(
                "/id",
                format!("the id must be `{id}`, and the family its first part, as in the file's path"),
            ));
        }
        flaws.extend(self.taxonomy.family(&family).err().map(|message| Flaw::new("/family", message)));
        for need in needs.iter().filter(|need| self.file(&format!("capabilities/{need}")).is_err()) {
            flaws.push(Flaw::new(
                "/needs",
                format!("unknown capability `{need}`{}", suggest(need, self.names("capabilities"))),
            ));
        }
        if kind == "blueprints" && needs.is_empty() {
            flaws.push(Flaw::new("/needs", "a blueprint needs at least one capability"));
        }
        if !flaws.is_empty() {
            return Err(source.locate(flaws));
        }
        let header = Header { id: written, family, domain, origin: id.to_owned(), title };
        if kind == "seeds" {
            return Ok(vec![Entry { header, composed: false }]);
        }
        let fits = |domain: &&&str| needs.iter().all(|need| self.supplies(&format!("domains/{domain}/{need}"), id));
        let entry = |domain: &&str| {
            let (id, title) = (format!("{id}/{domain}"), format!("{} ({})", header.title, domain.replace('_', " ")));
            Entry { header: Header { id, title, domain: (*domain).to_owned(), ..header.clone() }, composed: true }
        };
        Ok(domains.iter().filter(fits).map(entry).collect())
    }
}

/// The library inside a folder that `generate` wrote to, if it has one.
pub fn inside(folder: &Path) -> Option<PathBuf> {
    Some(folder.join("library"))
        .filter(|library| ["families", "domains"].iter().any(|part| library.join(part).is_dir()))
}

fn heading(source: &Source, blueprint: bool) -> Result<Heading, Problems> {
    let first_lines = source.text.split_once("\n\n").map(|(first, _)| Source::new("", first.to_owned()));
    let complete = |heading: &Heading| if blueprint { !heading.needs.is_empty() } else { !heading.domain.is_empty() };
    let quick = first_lines.and_then(|first| Heading::deserialize(&first.parse().ok()?).ok()).filter(complete);
    quick.map_or_else(|| source.decode(), Ok)
}
