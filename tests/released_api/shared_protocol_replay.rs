//! `stompede::shared::protocol::replay`, as released.

use std::fmt::Debug;
use std::io::{BufRead, Write};

use serde::Serialize;
use stompede::shared::{Event, SeatId, World};
use stompede::shared::level::Level;
use stompede::shared::protocol::Malformed;
use stompede::shared::protocol::replay::{EXTENSION, Ending, Heading, Playhead, Reel, Replay, Unplayable, Writer};

const _: &str = EXTENSION;

// Ending
const _: () = {
    fn _traits(it: Ending) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _variant_damaged(a0: String) -> Ending { Ending::Damaged(a0) }
    const _: &[Ending] = &[Ending::Whole, Ending::CutShort];
    fn _glob_import(it: Ending) -> bool { use Ending::*; matches!(it, Whole) }
};

// Heading
const _: () = {
    fn _traits(it: Heading) -> impl Clone + Debug + Default + Eq + Send + Serialize + Sync + serde::de::DeserializeOwned { it }
    fn _field_title(it: &Heading) -> &String { &it.title }
    fn _field_activity(it: &Heading) -> &String { &it.activity }
    fn _field_players(it: &Heading) -> &Vec<String> { &it.players }
    fn _of(world: &World, level: &Level) -> Heading { Heading::of(world, level) }
    fn _read(file: &mut impl BufRead) -> Result<Heading, Unplayable> { Heading::read(file) }
};

// Playhead
const _: () = {
    fn _traits(it: Playhead) -> impl Clone + Send + Sync { it }
    fn _advance(it: &mut Playhead, replay: &Replay) -> Result<bool, Malformed> { Playhead::advance(it, replay) }
    fn _position(it: &Playhead) -> u32 { Playhead::position(it) }
    fn _world(it: &Playhead) -> &World { Playhead::world(it) }
    fn _events(it: &Playhead) -> &[Event] { Playhead::events(it) }
    fn _level(it: &Playhead) -> &Level { Playhead::level(it) }
    fn _owner(it: &Playhead) -> Option<SeatId> { Playhead::owner(it) }
};

// Reel
const _: () = {
    fn _traits(it: Reel) -> impl Debug + Default + Send + Sync { it }
    fn _push(it: &mut Reel, frame: &[u8]) { Reel::push(it, frame) }
    fn _size(it: &Reel) -> usize { Reel::size(it) }
};

// Replay
const _: () = {
    fn _traits(it: Replay) -> impl Send + Sync { it }
    fn _read(file: impl BufRead) -> Result<Replay, Unplayable> { Replay::read(file) }
    fn _length(it: &Replay) -> u32 { Replay::length(it) }
    fn _ending(it: &Replay) -> &Ending { Replay::ending(it) }
    fn _start(it: &Replay) -> Playhead { Replay::start(it) }
};

// Unplayable
const _: () = {
    fn _traits(it: Unplayable) -> impl From<std::io::Error> + Send + Sync + std::error::Error { it }
    fn _variant_later(a0: u32) -> Unplayable { Unplayable::Later(a0) }
    fn _variant_damaged(a0: String) -> Unplayable { Unplayable::Damaged(a0) }
    fn _variant_unreadable(a0: std::io::Error) -> Unplayable { Unplayable::Unreadable(a0) }
    const _: &[Unplayable] = &[Unplayable::Foreign];
    fn _glob_import(it: Unplayable) -> bool { use Unplayable::*; matches!(it, Foreign) }
};

// Writer
const _: () = {
    fn _new<W: Write>(file: W, heading: &Heading) -> std::io::Result<Writer<W>> { Writer::new(file, heading) }
    fn _append<W: Write>(it: &mut Writer<W>, reel: &Reel) -> std::io::Result<u64> { Writer::append(it, reel) }
    fn _close<W: Write>(it: Writer<W>) -> std::io::Result<W> { Writer::close(it) }
};
