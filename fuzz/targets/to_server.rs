//! Feeds a room frames from several connections. The first record picks the room's level and mode.
#![no_main]

use std::collections::BTreeMap;

use stompede::server::{ConnectionId, Outgoing, Room};
use stompede::shared::protocol::{Decoder, MAX_BYTES_UP};
use stompede_fuzz::records::{self, up};
use stompede_fuzz::rooms;

const CONNECTIONS: u8 = 8;
/// Longer than the room's timeout for a silent client.
const MAX_TICKS: usize = 700;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut records = records::split(input);
    let Some(&[level, mode, ..]) = records.next() else { return };
    let (mut room, mut ticks) = (rooms::room(level, mode), 0..MAX_TICKS);
    let (mut connections, mut decoders) = (BTreeMap::new(), BTreeMap::new());
    for record in records {
        let &[number, kind, ref bytes @ ..] = record else { continue };
        let (number, bytes) = (number % CONNECTIONS, &bytes[..bytes.len().min(MAX_BYTES_UP)]);
        let id = *connections.entry(number).or_insert_with(|| room.connect(number.into()));
        match kind % up::KINDS {
            up::BINARY => room.handle_binary(id, bytes),
            up::TEXT => room.handle_text(id, &String::from_utf8_lossy(bytes)),
            up::PONG => room.handle_pong(id, bytes),
            up::DISCONNECT => {
                room.disconnect(id);
                connections.remove(&number);
            }
            _ => ticks.by_ref().take(bytes.len()).for_each(|_| room.tick()),
        }
        deliver(&mut room, &mut decoders);
    }
    room.tick();
    deliver(&mut room, &mut decoders);
});

/// Checks that, whatever the clients sent, each can decode what the room sends and gets its world.
fn deliver(room: &mut Room, decoders: &mut BTreeMap<ConnectionId, Decoder>) {
    while let Some((id, outgoing)) = room.poll_outgoing() {
        if let Outgoing::Binary(frame) = outgoing {
            decoders.entry(id).or_default().read(&frame).unwrap();
        }
    }
    for world in decoders.values().filter_map(Decoder::world) {
        if world.tick() == room.world().tick() {
            assert_eq!(world, room.world());
        }
    }
}
