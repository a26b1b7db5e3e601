//! Applies two authors' edits to a document, as a room does, and sends the changes to a client's
//! copy. The first record picks the kind of level. Each other is an author's number and a frame.
#![no_main]

use stompede::shared::editing::{Document, History};
use stompede::shared::formats::Reader;
use stompede::shared::protocol::{
    Decoder, EditorRequest, EditorUpdate, MAX_BYTES_UP, Received, ToServer,
};
use stompede_fuzz::{records, rooms};

/// Saving a larger level is slow enough to starve the fuzzer.
const MAX_SAVED_CELLS: i32 = 20_000;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut records = records::split(input);
    let Some(&[kind, ..]) = records.next() else { return };
    let mut document = rooms::TEMPLATES[usize::from(kind) % rooms::TEMPLATES.len()].clone();
    let (mut copy, mut histories) = (document.clone(), <[History; 2]>::default());
    for record in records.filter(|record| record.len() <= MAX_BYTES_UP) {
        let &[author, ref frame @ ..] = record else { continue };
        let Ok(Some(ToServer::Editor(EditorRequest::Edit(_, edit)))) = ToServer::decode(frame)
        else {
            continue;
        };
        if let Ok(diff) = histories[usize::from(author % 2)].edit(&mut document, &edit) {
            let update = EditorUpdate::Changes { changes: diff.changes(), handled: Some(0) };
            let EditorUpdate::Changes { changes, .. } = deliver(&update) else { panic!() };
            copy.replay(&changes).unwrap();
        }
        assert_eq!(copy, document);
    }
    if document.bounds().width() * document.bounds().height() <= MAX_SAVED_CELLS {
        check_whole(document);
    }
});

/// Checks that the document can be opened after saving, and reaches a client who joins now.
fn check_whole(document: Document) {
    Reader::new("saved.json").read_document(document.to_json().as_bytes()).unwrap();
    std::hint::black_box(document.to_level().is_ok());
    let update = EditorUpdate::Document { document, handled: 0 };
    assert_eq!(deliver(&update), update);
}

fn deliver(update: &EditorUpdate) -> EditorUpdate {
    match Decoder::default().read(&update.encode()) {
        Ok(Some(Received::Editor(update))) => *update,
        _ => panic!("a client cannot read {update:?}"),
    }
}
