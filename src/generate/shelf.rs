//! The folder that generated files go to. Nothing in it is ever overwritten.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::input::to_yaml;

/// An output folder.
pub struct Shelf(pub PathBuf);

/// What became of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shelved {
    /// It is new.
    Written,
    /// The same bytes were there already.
    Same,
    /// Something else is there, and is left as it is.
    Differs,
}

/// `name` as one harmless part of a path.
pub(super) fn file_stem(name: &str) -> String {
    let stem: String = name
        .chars()
        .map(|c| {
            if c.is_ascii_alphanumeric() || c == '_' {
                c
            } else if c == '/' {
                '.'
            } else {
                '-'
            }
        })
        .take(150)
        .collect();
    stem.trim_matches(['.', '-']).to_owned()
}

impl Shelf {
    /// Where a scenario goes, within the folder, and its text.
    pub fn file_for(document: &Value) -> (PathBuf, String) {
        let [id, family] = ["id", "family"].map(|key| document[key].as_str().unwrap_or_default());
        let name = id.strip_prefix(&format!("{family}/")).unwrap_or(id);
        // A blank line between the larger parts, as a person would write it.
        let parts = ["agent", "user", "state", "tools", "events", "rules", "goal", "witnesses", "control"];
        let text = parts
            .iter()
            .fold(to_yaml(document), |text, key| text.replacen(&format!("\n{key}:"), &format!("\n\n{key}:"), 1));
        (Path::new(&file_stem(family)).join(format!("{}.yaml", file_stem(name))), text)
    }

    /// What would become of `text` at `path`.
    pub fn check(&self, path: &Path, text: &str) -> Shelved {
        let path = self.0.join(path);
        match std::fs::read(&path) {
            Ok(there) if there == text.as_bytes() => Shelved::Same,
            _ if path.symlink_metadata().is_ok() => Shelved::Differs,
            _ => Shelved::Written,
        }
    }

    /// Writes a new file, whole or not at all.
    pub fn put(&self, path: &Path, text: &str) -> io::Result<Shelved> {
        let (shelved, path) = (self.check(path, text), self.0.join(path));
        if shelved == Shelved::Written {
            let write = || {
                let mut file = temporary_beside(&path)?;
                file.write_all(text.as_bytes())?;
                file.persist_noclobber(&path).map_err(io::Error::from)
            };
            write()
                .map_err(|error| io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display())))?;
        }
        Ok(shelved)
    }
}

/// A hidden file in the folder of `path`, which is made if need be. It has the permissions of any new file.
pub fn temporary_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))
}
