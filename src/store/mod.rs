//! A run's SQLite file. It is the only record of the run, and its journal too.

mod read;
mod records;
mod write;
mod writer;

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

pub use records::{Invocation, Record, Spending, Stored, StoredModel, StoredScenario, Terms};
pub use writer::Writer;

/// The database inside a run's folder.
pub const FILE_NAME: &str = "run.db";
/// "vsta", which marks the file as ours.
const APPLICATION_ID: i32 = 0x7673_7461;
/// Each brings a run up one format version. A released one is never edited.
const MIGRATIONS: &[M<'_>] = &[M::up(include_str!("migrations/1.sql"))];

/// Why a run cannot be read or written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The path holds no run that this version can open.
    #[error("{0}")]
    NotARun(String),
    /// Another process is writing the run.
    #[error("another vesta is writing {}; wait for it, or choose another --out", .0.display())]
    Locked(PathBuf),
    /// The disk failed.
    #[error("cannot write {}: {}", .0.display(), .1)]
    Io(PathBuf, std::io::Error),
    /// SQLite failed.
    #[error("{}", explain(.0))]
    Database(#[from] rusqlite::Error),
    /// A stored value is not what it should be.
    #[error("the run's database holds a record that cannot be read: {0}")]
    Corrupt(#[from] serde_json::Error),
}

fn explain(error: &rusqlite::Error) -> String {
    match error.sqlite_error_code() {
        Some(rusqlite::ErrorCode::DiskFull) => "the disk is full; free some space".into(),
        Some(rusqlite::ErrorCode::SystemIoFailure) => {
            format!("the run's database cannot be written, and the disk may be full: {error}")
        }
        _ => format!("the run's database failed: {error}"),
    }
}

/// An open run.
pub struct Store {
    db: Connection,
    folder: PathBuf,
    /// Held by the one process that writes episodes. The system lets go of it however that process ends.
    _lock: Option<File>,
}

impl Store {
    /// Whether `folder` holds a run.
    pub fn exists(folder: &Path) -> bool {
        folder.join(FILE_NAME).metadata().is_ok_and(|file| file.len() > 0)
    }

    /// Opens a run to read it, while it is being written or after. `path` is its folder or its database.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let folder = path.parent().filter(|_| path.ends_with(FILE_NAME) && path.is_file()).unwrap_or(path);
        if !Self::exists(folder) {
            return Err(Error::NotARun(format!("{} holds no run: it has no {FILE_NAME}", folder.display())));
        }
        let file = folder.join(FILE_NAME);
        let connect =
            |name: &Path, flags| Connection::open_with_flags(name, flags).and_then(|db| version(&db).map(|_| db));
        let db = connect(&file, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX).or_else(|error| {
            // On a full or read-only disk, SQLite cannot make its index of the log, but one reader can do without.
            let alone = Connection::open_with_flags(&file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            alone
                .pragma_update(None, "locking_mode", "exclusive")
                .and_then(|()| version(&alone))
                .map(|_| alone)
                .map_err(|_| error)
        });
        let db =
            db.map_err(|error| Error::NotARun(format!("{} cannot be opened as a run: {error}", file.display())))?;
        Self::migrated(db, folder, None)
    }

    /// Opens a run to write it, and makes it if there is none.
    pub fn create(folder: &Path) -> Result<Self, Error> {
        let io = |error| Error::Io(folder.to_owned(), error);
        std::fs::create_dir_all(folder).map_err(io)?;
        let lock = File::create(folder.join("run.lock")).map_err(io)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(Error::Locked(folder.to_owned())),
            Err(TryLockError::Error(error)) => return Err(io(error)),
            Ok(()) => {}
        }
        let db = Connection::open(folder.join(FILE_NAME))?;
        let foreign =
            || Error::NotARun(format!("{} is not a vesta run, and is left as it is", folder.join(FILE_NAME).display()));
        let tables = db.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get::<_, i64>(0));
        match tables {
            Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::NotADatabase) => return Err(foreign()),
            Ok(0) => {
                db.execute_batch(&format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA journal_mode = wal;"))?
            }
            other => _ = other?,
        }
        Self::migrated(db, folder, Some(lock))
    }

    fn migrated(mut db: Connection, folder: &Path, lock: Option<File>) -> Result<Self, Error> {
        db.busy_timeout(Duration::from_secs(30))?;
        // With a write-ahead log, this survives a crash of the process; a power cut can lose the last moments, and no more.
        db.pragma_update(None, "synchronous", "normal")?;
        let name = folder.display();
        if db.pragma_query_value(None, "application_id", |row| row.get::<_, i32>(0))? != APPLICATION_ID {
            return Err(Error::NotARun(format!("{name} holds a {FILE_NAME} that is not a vesta run")));
        }
        match version(&db)? as usize {
            found if found > MIGRATIONS.len() => {
                return Err(Error::NotARun(format!(
                    "{name} is in run format {found}, from a newer vesta; this one reads up to {}",
                    MIGRATIONS.len()
                )));
            }
            found if found < MIGRATIONS.len() => {
                Migrations::from_slice(MIGRATIONS).to_latest(&mut db).map_err(|error| match error {
                    rusqlite_migration::Error::RusqliteError { err, .. } => Error::Database(err),
                    other => Error::NotARun(format!("{name} cannot be brought up to date: {other}")),
                })?
            }
            _ => {}
        }
        Ok(Self { db, folder: folder.to_owned(), _lock: lock })
    }

    /// The run's folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Runs `work` on one unchanging view of the run, and keeps its writes only if it succeeds.
    pub fn atomically<T, E: From<Error>>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.transaction(rusqlite::TransactionBehavior::Immediate, work)
    }

    /// Runs `work` on one unchanging view of the run, without holding up its writer.
    pub fn snapshot<T, E: From<Error>>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.transaction(rusqlite::TransactionBehavior::Deferred, work)
    }

    fn transaction<T, E: From<Error>>(
        &self,
        behavior: rusqlite::TransactionBehavior,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        if !self.db.is_autocommit() {
            return work();
        }
        let transaction = rusqlite::Transaction::new_unchecked(&self.db, behavior).map_err(Error::from)?;
        let done = work()?;
        transaction.commit().map_err(Error::from)?;
        Ok(done)
    }
}

fn version(db: &Connection) -> rusqlite::Result<u32> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}
