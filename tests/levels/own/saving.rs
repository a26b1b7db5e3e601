//! Saving the level that is being edited, and its earlier versions.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use stompede::content;
use stompede::content::saving::{LevelFile, Versions};
use stompede::server::DocumentStore;
use stompede::shared::editing::{Brush, Document};
use stompede::shared::protocol::SaveState;
use stompede::shared::{Cell, SeatId};
use tempfile::TempDir;

const BY_HAND: &str = "// Mind the gap\n{\"rows\": [\"......\", \"S....G\", \"###.##\"]}";

fn opened() -> (TempDir, PathBuf, LevelFile, Document) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("gap.json");
    fs::write(&path, BY_HAND).unwrap();
    let (file, document) = LevelFile::open(&path).unwrap();
    (folder, path, file, document)
}

fn paint(document: &mut Document, symbol: char, x: i32) -> &Document {
    let (brush, seat) = (Brush::for_symbol(symbol).unwrap(), SeatId::new(1).unwrap());
    document.apply(&document.paint(&brush, [Cell { x, y: 0 }], seat)).unwrap();
    document
}

fn top_row(path: &Path) -> String {
    content::level(path).unwrap().level.map_rows().next().unwrap()
}

fn originals(path: &Path) -> Vec<String> {
    let versions = Versions::of(path).list().into_iter().filter(|it| it.is_original);
    versions.map(|it| fs::read_to_string(it.path).unwrap()).collect()
}

#[test]
fn a_document_that_has_not_changed_writes_nothing() {
    let (folder, path, mut file, document) = opened();
    assert_eq!(file.save(&document), SaveState::Saved);
    assert_eq!(fs::read_to_string(path).unwrap(), BY_HAND);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_with_comments_is_kept_for_good_and_the_editors_own_files_as_ordinary_versions() {
    let (_folder, path, mut file, mut document) = opened();
    assert_eq!(file.save(paint(&mut document, '#', 1)), SaveState::Saved);
    file.save(paint(&mut document, '#', 2));
    assert_eq!((top_row(&path), Versions::of(&path).list().len()), (".##...".into(), 1));

    let (mut file, mut document) = LevelFile::open(&path).unwrap();
    file.save(paint(&mut document, '#', 4));
    let versions = Versions::of(&path);
    assert_eq!([top_row(&path), top_row(&versions.list()[0].path)], [".##.#.", ".##..."]);
    versions.thin(UNIX_EPOCH + Duration::from_secs(u32::MAX.into()));
    assert_eq!(originals(&path), [BY_HAND]);
}

#[test]
fn a_file_that_was_changed_or_removed_outside_is_left_so_and_the_work_goes_beside_it() {
    for theirs in [Some("{\"rows\": [\"SG\", \"##\"]}"), None] {
        let (_folder, path, mut file, mut document) = opened();
        file.save(paint(&mut document, '#', 1));
        theirs.map_or_else(|| fs::remove_file(&path), |it| fs::write(&path, it)).unwrap();
        for x in [2, 3] {
            let state = file.save(paint(&mut document, '#', x));
            assert_eq!(state, SaveState::SavedAs("gap-edited.json".into()));
        }
        assert_eq!(fs::read_to_string(&path).ok().as_deref(), theirs);
        assert_eq!(top_row(&path.with_file_name("gap-edited.json")), ".###..");
    }
}

#[test]
fn a_file_that_cannot_be_written_is_reported_and_the_work_is_kept_elsewhere_until_it_can() {
    let (folder, path, file, mut document) = opened();
    // The first is a file, and so no folder to write in.
    let mut file = file.with_rescue_in(vec![path.clone(), folder.path().join("rescue")]);
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    for x in [1, 2] {
        let state = file.save(paint(&mut document, '#', x));
        assert_eq!(state, SaveState::Failed("permission denied".into()));
    }
    let rescued = folder.path().join("rescue/gap-rescued.json");
    assert_eq!([top_row(&path), top_row(&rescued)], ["......", ".##..."]);

    fs::set_permissions(&path, writable).unwrap();
    assert_eq!(file.save(&document), SaveState::Saved);
    assert!(top_row(&path) == ".##..." && !rescued.exists());
    assert_eq!(originals(&path), [BY_HAND]);
}

#[test]
fn a_file_is_not_written_over_while_its_original_cannot_be_kept() {
    let (folder, path, mut file, mut document) = opened();
    fs::write(folder.path().join("earlier-versions"), "in the way").unwrap();
    assert!(matches!(file.save(paint(&mut document, '#', 1)), SaveState::Failed(_)));
    assert_eq!(fs::read_to_string(path).unwrap(), BY_HAND);
}

#[test]
fn versions_thin_out_with_age_and_each_sessions_last_one_stays() {
    let folder = tempfile::tempdir().unwrap();
    let versions = Versions::of(&folder.path().join("a.json"));
    fs::create_dir_all(versions.folder()).unwrap();
    let minute = |it: u64| UNIX_EPOCH + Duration::from_secs(60 * it);
    // Half an hour of work on each of 100 days.
    for at in (0..100u64).flat_map(|day| (0..30).map(move |it| 1_440 * day + it)) {
        fs::write(versions.folder().join(format!("{}.json", 60_000 * at)), "").unwrap();
    }
    versions.thin(minute(1_440 * 99 + 30));
    let kept = Vec::from_iter(versions.list().into_iter().map(|it| it.saved_at));
    let today = (0..30).rev().map(|it| 1_440 * 99 + it);
    let earlier_days = (39..99).rev().chain([29]).map(|day| 1_440 * day + 29);
    assert_eq!(kept, Vec::from_iter(today.chain(earlier_days).map(minute)));

    for millis in 0..300u64 {
        fs::write(versions.folder().join(format!("{}.json", 60_000 * 1_440 * 100 + millis)), "")
            .unwrap();
    }
    versions.thin(minute(1_440 * 100 + 1));
    assert_eq!(versions.list().len(), 200);
}
