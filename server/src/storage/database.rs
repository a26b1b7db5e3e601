//! The file of records, a redb database.
//!
//! redb writes to a file even to open it, and can abort on a damaged one. So it is given only a
//! copy in memory, whose checksums it verifies first, and each change replaces the whole file.

use std::error::Error;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use redb::backends::InMemoryBackend;
use redb::{BackendError, Database, ReadableTable, StorageBackend, Table, TableDefinition};
use stompede_shared::atomic_save::{Access, save};

const VERSION: u32 = 1;
const FORMAT: TableDefinition<&str, u32> = TableDefinition::new("format");
const BOARDS: TableDefinition<&str, &str> = TableDefinition::new("boards");
const GHOSTS: TableDefinition<&str, &[u8]> = TableDefinition::new("ghosts");
const CACHE_BYTES: usize = 1 << 20;

pub(super) type DbResult<T> = Result<T, Box<dyn Error>>;

pub(super) struct Tables<'a> {
    /// Each board as JSON.
    pub(super) boards: Table<'a, &'static str, &'static str>,
    pub(super) ghosts: Table<'a, &'static str, &'static [u8]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DbAccess {
    /// Nothing is written. If there is no file, the result is its default value.
    Read,
    /// The changes are on the disk when the call returns.
    Write,
}

/// Opens the database, and runs `act` in one transaction.
pub(super) fn with<T: Default>(
    path: &Path,
    access: DbAccess,
    act: impl FnOnce(&mut Tables) -> DbResult<T>,
) -> Result<T, String> {
    let outcome = catch_unwind(AssertUnwindSafe(|| transact(path, access, act)));
    let verb = if access == DbAccess::Read { "read" } else { "save" };
    outcome
        .unwrap_or_else(|_| Err("the file is damaged".into()))
        .map_err(|cause| format!("cannot {verb} the records in {path:?}: {cause}"))
}

fn transact<T: Default>(
    path: &Path,
    access: DbAccess,
    act: impl FnOnce(&mut Tables) -> DbResult<T>,
) -> DbResult<T> {
    let _lock = lock(path, access)?;
    let (memory, is_new) = match fs::read(path) {
        Ok(bytes) => (MemoryFile::with_content(&bytes)?, false),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
        Err(_) if access == DbAccess::Read => return Ok(T::default()),
        Err(_) => (MemoryFile::default(), true),
    };
    let database = Database::builder()
        .set_cache_size(CACHE_BYTES)
        .set_check_integrity_on_open(true)
        .create_with_backend(memory.clone())
        .map_err(|cause| format!("the file is damaged ({cause})"))?;
    let transaction = database.begin_write()?;
    let mut format = transaction.open_table(FORMAT)?;
    if is_new {
        format.insert("version", VERSION)?;
    }
    check_version(format.get("version")?.map(|it| it.value()))?;
    drop(format);
    let (boards, ghosts) = (transaction.open_table(BOARDS)?, transaction.open_table(GHOSTS)?);
    let result = act(&mut Tables { boards, ghosts })?;
    if access == DbAccess::Write {
        transaction.commit()?;
        database.close()?;
        save(path, &memory.bytes()?, Access::Default)?;
    }
    Ok(result)
}

/// A writer takes an exclusive lock. A reader takes a shared lock, because Stompede's first release
/// writes the database in place. If there is no lock file, a reader goes on without a lock.
fn lock(path: &Path, access: DbAccess) -> DbResult<Option<File>> {
    let path = path.with_extension("lock");
    if access == DbAccess::Read {
        return Ok(File::open(path).ok().filter(|file| file.lock_shared().is_ok()));
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let file = File::create(path)?;
    file.lock()?;
    Ok(Some(file))
}

fn check_version(version: Option<u32>) -> DbResult<()> {
    match version {
        Some(VERSION) => Ok(()),
        Some(later) if later > VERSION => Err("they are from a later Stompede".into()),
        _ => Err("the file is not Stompede's".into()),
    }
}

/// redb's in-memory storage, shared so that it can be read after the database has closed.
#[derive(Clone, Debug, Default)]
struct MemoryFile(Arc<InMemoryBackend>);

impl MemoryFile {
    fn with_content(bytes: &[u8]) -> Result<MemoryFile, BackendError> {
        let file = MemoryFile::default();
        file.set_len(bytes.len() as u64)?;
        file.write(0, bytes).map(|()| file)
    }

    fn bytes(&self) -> Result<Vec<u8>, BackendError> {
        let mut bytes = vec![0; self.len()? as usize];
        self.read(0, &mut bytes).map(|()| bytes)
    }
}

impl StorageBackend for MemoryFile {
    fn len(&self) -> Result<u64, BackendError> {
        self.0.len()
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        self.0.read(offset, out)
    }

    fn set_len(&self, len: u64) -> Result<(), BackendError> {
        self.0.set_len(len)
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        Ok(())
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        self.0.write(offset, data)
    }
}
