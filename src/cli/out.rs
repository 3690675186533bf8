//! All printing goes through here, so that no text from a file or a model can drive the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use console::style;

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
