//! Runs the browser's file system on a local storage in memory.

use std::path::Path;

use super::StorageFull;

#[allow(dead_code, unreachable_pub, unused_imports)]
#[path = "files/browser.rs"]
mod files;

/// The functions of `page.rs` that `files` calls.
#[allow(dead_code, unreachable_pub)]
mod page {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    pub const QUOTA: usize = 1_000;

    thread_local! {
        static ITEMS: RefCell<BTreeMap<String, Vec<u8>>> = RefCell::default();
    }

    pub fn page_date() -> f64 {
        0.0
    }

    pub fn download(_: &str, _: &[u8]) {}

    pub fn stored_keys() -> String {
        ITEMS.with_borrow(|items| Vec::from_iter(items.keys().cloned()).join("\n"))
    }

    pub fn stored(key: &str) -> Option<Vec<u8>> {
        ITEMS.with_borrow(|items| items.get(key).cloned())
    }

    pub fn remove_stored(key: &str) {
        ITEMS.with_borrow_mut(|items| items.remove(key));
    }

    pub fn store(key: &str, value: &[u8]) -> Result<(), String> {
        ITEMS.with_borrow_mut(|items| {
            let others = items.iter().filter(|(other, _)| *other != key);
            if others.map(|(_, it)| it.len()).sum::<usize>() + value.len() > QUOTA {
                return Err("The quota has been exceeded.".into());
            }
            items.insert(key.into(), value.into());
            Ok(())
        })
    }
}

#[test]
fn a_full_storage_loses_nothing_and_says_how_to_make_room() {
    let [cave, hill] = ["levels/cave.json", "levels/hill.json"].map(Path::new);
    let content = vec![b'#'; page::QUOTA * 2 / 3];
    files::save(cave, &content).unwrap();
    let longer = files::save(cave, &content.repeat(2));
    for refused in [longer, files::save(hill, &content), files::rename(cave, hill)] {
        let error = refused.unwrap_err();
        assert!(StorageFull::is_cause_of(&error));
        assert!(error.to_string().ends_with("export some of My levels, and delete them"));
    }
    assert_eq!(files::list(Path::new("levels")).unwrap(), [cave]);
    assert_eq!(files::read(cave).unwrap(), content);

    files::remove_file(cave).unwrap();
    files::save(hill, &content).unwrap();
}

#[test]
fn a_picture_is_read_back_from_a_storage_that_holds_only_text() {
    let bytes = Vec::from_iter(0..=u8::MAX);
    files::save(Path::new("levels/cave.sheet.png"), &bytes).unwrap();
    assert!(String::from_utf8(page::stored("files-1/levels/cave.sheet.png").unwrap()).is_ok());
    assert_eq!(files::read("levels/sprites/../cave.sheet.png").unwrap(), bytes);
}
