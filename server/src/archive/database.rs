//! The file of records. redb lets one process at a time have it, so it is opened for each use.

use std::error::Error;
use std::fs::{self, File};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use redb::{Database, ReadableTable, Table, TableDefinition, WriteTransaction};

const VERSION: u32 = 1;
const FORMAT: TableDefinition<&str, u32> = TableDefinition::new("format");
const BOARDS: TableDefinition<&str, &str> = TableDefinition::new("boards");
const GHOSTS: TableDefinition<&str, &[u8]> = TableDefinition::new("ghosts");
const CACHE_BYTES: usize = 1 << 20;

pub(super) type Outcome<T> = Result<T, Box<dyn Error>>;

pub(super) struct Tables<'a> {
    /// As JSON.
    pub(super) boards: Table<'a, &'static str, &'static str>,
    pub(super) ghosts: Table<'a, &'static str, &'static [u8]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// With no file, the result is the default.
    Read,
    /// The changes are on the disk once this has returned.
    Write,
}

pub(super) fn with<T: Default>(
    path: &Path,
    purpose: Purpose,
    act: impl FnOnce(&mut Tables) -> Outcome<T>,
) -> Result<T, String> {
    if purpose == Purpose::Read && !path.exists() {
        return Ok(T::default());
    }
    // redb trusts the inside of its file.
    let outcome = catch_unwind(AssertUnwindSafe(|| transact(path, purpose, act)));
    let verb = if purpose == Purpose::Read { "read" } else { "save" };
    outcome
        .unwrap_or_else(|_| Err("the file is damaged".into()))
        .map_err(|cause| format!("cannot {verb} the records in {path:?}: {cause}"))
}

fn transact<T>(
    path: &Path,
    purpose: Purpose,
    act: impl FnOnce(&mut Tables) -> Outcome<T>,
) -> Outcome<T> {
    path.parent().into_iter().try_for_each(fs::create_dir_all)?;
    let turn = File::create(path.with_extension("lock"))?;
    turn.lock()?;
    if !path.exists() {
        create(path)?;
    }
    let database = Database::builder().set_cache_size(CACHE_BYTES).open(path)?;
    let transaction = database.begin_write()?;
    check_the_version(&transaction)?;
    let (boards, ghosts) = (transaction.open_table(BOARDS)?, transaction.open_table(GHOSTS)?);
    let result = act(&mut Tables { boards, ghosts })?;
    if purpose == Purpose::Write {
        transaction.commit()?;
    }
    Ok(result)
}

/// Under another name, since half of a new file would never open.
fn create(path: &Path) -> Outcome<()> {
    let draft = path.with_extension("new");
    File::create(&draft)?;
    let database = Database::create(&draft)?;
    let transaction = database.begin_write()?;
    transaction.open_table(FORMAT)?.insert("version", VERSION)?;
    transaction.commit()?;
    drop(database);
    Ok(fs::rename(draft, path)?)
}

fn check_the_version(transaction: &WriteTransaction) -> Outcome<()> {
    match transaction.open_table(FORMAT)?.get("version")?.map(|it| it.value()) {
        Some(VERSION) => Ok(()),
        Some(later) if later > VERSION => Err("they are from a later Stompede".into()),
        _ => Err("the file is not Stompede's".into()),
    }
}
