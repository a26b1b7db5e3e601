//! The one way in which Stompede writes a whole file: to a temporary file beside it, which then
//! takes its name. After a failure or a crash, the old content is still there.
//!
//! It is this crate's only I/O, and is here because the server, the client and the tools all need it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const TEMP_PREFIX: &str = ".stompede-";
const TEMP_SUFFIX: &str = ".tmp";
/// An empty temporary file that is younger than this may be one that is about to be locked.
const TIME_TO_LOCK: Duration = Duration::from_secs(10);
const MAX_SYMLINKS: usize = 40;

/// Who may read a file that is new. One that exists keeps its permissions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Whoever the umask allows.
    Default,
    /// Only its owner.
    Private,
}

/// Replaces or creates a file. The content is on the disk when this returns.
pub fn save(path: &Path, content: &[u8], access: Access) -> io::Result<()> {
    stage(path, content, access)?.commit()
}

/// A save that has been written and is not yet in place. Dropping it leaves the old file as it was.
pub struct Staged {
    target: PathBuf,
    /// `None` if the target is a device or a pipe, which has been written to directly.
    temp: Option<NamedTempFile>,
}

/// The first half of [`save`], for files that belong together: stage all, and then commit all.
pub fn stage(path: &Path, content: &[u8], access: Access) -> io::Result<Staged> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, content).map(|()| Staged { target: path.into(), temp: None });
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let target = follow_symlinks(path)?;
    remove_abandoned_temp_files(folder_of(&target));
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if access == Access::Private {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    #[cfg(not(unix))]
    let _ = access;
    let temp = tempfile::Builder::new()
        .prefix(TEMP_PREFIX)
        .suffix(TEMP_SUFFIX)
        .make_in(folder_of(&target), |path| options.open(path))
        .map_err(|error| {
            let cause =
                format!("no file can be made in {:?}: {}", folder_of(&target), error.kind());
            io::Error::new(error.kind(), cause)
        })?;
    let mut file = temp.as_file();
    // Not every file system has locks, owners or permissions, and a save works without them.
    let _ = file.lock();
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(file, Some(old.uid()), Some(old.gid()));
        }
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(content)?;
    file.sync_all()?;
    Ok(Staged { target, temp: Some(temp) })
}

impl Staged {
    /// Puts the new content in place.
    pub fn commit(self) -> io::Result<()> {
        if let Some(temp) = self.temp {
            temp.persist(&self.target)?;
            // This makes the rename outlast a power cut, where a folder can be opened at all.
            let _ = File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A link stays a link, also one to a file that does not exist yet.
fn follow_symlinks(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MAX_SYMLINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("it is a loop of symbolic links"))
}

/// A save holds a lock on its temporary file, so one that is unlocked was left by a crash.
fn remove_abandoned_temp_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let is_abandoned = || -> io::Result<bool> {
            let facts = entry.metadata()?;
            let is_old = facts.modified()?.elapsed().is_ok_and(|age| age > TIME_TO_LOCK);
            let was_locked = facts.is_file() && (facts.len() > 0 || is_old);
            Ok(was_locked && File::open(entry.path())?.try_lock().is_ok())
        };
        if name.starts_with(TEMP_PREFIX)
            && name.ends_with(TEMP_SUFFIX)
            && is_abandoned().unwrap_or(false)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let names = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name());
        let mut names = Vec::from_iter(names.map(|name| name.into_string().unwrap()));
        names.sort();
        names
    }

    #[test]
    fn a_save_that_is_not_committed_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.json");
        save(&path, b"old", Access::Default).unwrap();
        drop(stage(&path, b"new", Access::Default).unwrap());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(names_in(folder.path()), ["a.json"]);
    }

    #[test]
    fn a_save_removes_what_a_crash_left_and_spares_a_save_under_way() {
        let folder = tempfile::tempdir().unwrap();
        let under_way = stage(&folder.path().join("a"), b"a", Access::Default).unwrap();
        fs::write(folder.path().join(".stompede-crash.tmp"), "half").unwrap();
        fs::write(folder.path().join("theirs.tmp"), "kept").unwrap();
        save(&folder.path().join("b"), b"b", Access::Default).unwrap();
        under_way.commit().unwrap();
        assert_eq!(names_in(folder.path()), ["a", "b", "theirs.tmp"]);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_are_kept_and_a_read_only_file_is_refused() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("file"));
        let mode = || fs::metadata(&file).unwrap().permissions().mode() & 0o777;
        symlink("file", &link).unwrap();
        save(&link, b"1", Access::Private).unwrap();
        assert_eq!(mode(), 0o600);
        fs::set_permissions(&file, PermissionsExt::from_mode(0o664)).unwrap();
        save(&link, b"2", Access::Private).unwrap();
        assert!(link.is_symlink() && mode() == 0o664);
        fs::set_permissions(&file, PermissionsExt::from_mode(0o444)).unwrap();
        assert!(save(&link, b"3", Access::Private).is_err());
        assert_eq!(fs::read(&file).unwrap(), b"2");
    }
}
