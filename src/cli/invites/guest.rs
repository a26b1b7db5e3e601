//! Prepares this process to join by an invite code, with the key in the user's data folder.

use std::error::Error;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use stompede::shared::atomic_save::{Access, save};
pub(in crate::cli) use stompede_quic::wait_for_dialled_streams as finish_as_guest;
use stompede_quic::{GuestConfig, GuestKey, Relay};

use crate::cli::data_folder::DataFolder;
use crate::cli::print_error;

const KEY_FILE: &str = "guest-key.toml";
const VERSION: i64 = 1;

/// The key is read or made only when a code is first used.
pub(in crate::cli) fn prepare_as_guest(relay: Relay) {
    GuestConfig { relay, load_key }.install();
}

/// A failure does not stop the player from joining.
fn load_key() -> GuestKey {
    let key = DataFolder::new(None).map_err(String::from).and_then(|folder| {
        let path = folder.file(KEY_FILE);
        read_or_create(&path).map_err(|cause| format!("{}: {cause}", path.display()))
    });
    key.unwrap_or_else(|error| {
        print_error(format_args!("warning: {error}; joining with a temporary key"));
        GuestKey::generate()
    })
}

/// An error never quotes the file.
fn read_or_create(path: &Path) -> Result<GuestKey, Box<dyn Error>> {
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let key = GuestKey::generate();
            let text = format!("version = {VERSION}\nkey = \"{}\"\n", key.to_hex());
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            save(path, text.as_bytes(), Access::Private)?;
            return Ok(key);
        }
        read => read?,
    };
    let table: toml::Table = text.parse().unwrap_or_default();
    if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION) {
        return Err("it is from a later Stompede".into());
    }
    let key = table.get("key").and_then(|key| GuestKey::from_hex(key.as_str()?));
    Ok(key.ok_or("it holds no key; delete it to get a new one")?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_file_of_version_1_is_read() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/guest-key-version-1.toml");
        assert_eq!(read_or_create(path.as_ref()).unwrap().to_hex(), "0123456789abcdef".repeat(4));
    }

    #[test]
    fn a_new_key_is_kept_and_a_damaged_or_later_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("data").join(KEY_FILE);
        let load = || read_or_create(&path).map(|key| key.to_hex()).map_err(|it| it.to_string());
        assert_eq!(load().unwrap(), load().unwrap());
        for (text, cause) in [("key = \"12", "holds no key"), ("version = 2", "later Stompede")] {
            fs::write(&path, text).unwrap();
            assert!(load().unwrap_err().contains(cause));
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}
