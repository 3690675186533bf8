//! All printing goes through here, so that no text from a file or a model can drive the terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use console::style;

use crate::generate::temporary_beside;
use crate::report::{self, terminal::Page};
use crate::store;
use crate::text::printable;

/// Writes a line of results. A reader that has had enough, such as `head`, is no error.
pub fn line(text: impl Display) -> io::Result<()> {
    styled(printable(&text.to_string()))
}

/// Writes a line whose untrusted parts were made printable before they were styled.
pub fn styled(text: impl Display) -> io::Result<()> {
    match writeln!(io::stdout().lock(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Writes a line of JSON. What a terminal would obey is escaped the way JSON does it, so the value is unchanged.
pub fn json(value: &impl serde::Serialize) -> io::Result<()> {
    styled(crate::text::printable_json(&serde_json::to_string(value)?))
}

/// Writes a line of progress. There is nowhere to report that this failed.
pub fn note(text: impl Display) {
    _ = writeln!(io::stderr().lock(), "{}", printable(&text.to_string()));
}

/// Writes an error.
pub fn error(error: &impl Display) {
    _ = writeln!(
        io::stderr().lock(),
        "{} {}",
        style("error:").for_stderr().red().bold(),
        printable(&error.to_string())
    );
}

/// An empty page as wide as the terminal.
pub fn page() -> Page {
    Page::new(console::Term::stdout().size_checked().map_or(120, |(_, columns)| columns.into()))
}

/// Writes a file whole or not at all, so that a failure never spoils the one that was there. `-` is stdout.
pub fn to_file<T: Default>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, report::Error>,
) -> Result<T, report::Error> {
    let buffered = |out: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        write(&mut out).and_then(|done| Ok(out.flush().map(|()| done)?))
    };
    let written = match path.metadata() {
        _ if path == Path::new("-") => buffered(&mut io::stdout().lock()),
        _ if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(store::FILE_NAME.as_bytes())) => {
            return Err(report::Error::Usage(format!(
                "{} is the name of a run's own file; choose another",
                path.display()
            )));
        }
        // A pipe or a device cannot be replaced, and a link should not be.
        Ok(there) if !there.is_file() || path.is_symlink() => {
            std::fs::File::create(path).map_err(Into::into).and_then(|mut file| buffered(&mut file))
        }
        _ => temporary_beside(path).map_err(Into::into).and_then(|mut file| {
            let done = buffered(&mut file)?;
            file.persist(path).map_err(io::Error::from)?;
            Ok(done)
        }),
    };
    match written {
        Err(report::Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(T::default()),
        Err(report::Error::Output(error)) => {
            Err(io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display())).into())
        }
        other => other,
    }
}
