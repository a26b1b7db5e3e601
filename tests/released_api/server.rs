//! `stompede::server`, as released.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::net::SocketAddr;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;
use stompede::server::{Archive, Bans, ConnectionId, Limits, Listen, Network, Outgoing, RecordEntry, Room, Server, Settings, Thinkers, snapshot_as_json};
use stompede::shared::{Mode, Point, SeatId, World};
use stompede::shared::level::Level;
use stompede::shared::pilot::{Skill, Thought};
use stompede::shared::protocol::RoomCode;

fn _snapshot(world: &World, level: &Level, owner: Option<SeatId>) -> String { snapshot_as_json(world, level, owner) }

// Archive
const _: () = {
    fn _traits(it: Archive) -> impl Clone + Default + Send + Sync { it }
    const _: NonZero<u32> = Archive::USUAL_CAP;
    fn _open(folder: PathBuf) -> std::io::Result<Archive> { Archive::open(folder) }
    fn _recording(it: Archive, megabytes: NonZero<u32>) -> Archive { Archive::recording(it, megabytes) }
    fn _replays_in(folder: &Path) -> PathBuf { Archive::replays_in(folder) }
    fn _records(it: &Archive) -> Result<Vec<RecordEntry>, String> { Archive::records(it) }
    fn _strike(it: &Archive, name: &str) -> Result<usize, String> { Archive::strike(it, name) }
};

// Bans
const _: () = {
    fn _traits(it: Bans) -> impl Clone + Default + Send + Sync { it }
    fn _open(path: PathBuf) -> Result<Bans, String> { Bans::open(path) }
};

// ConnectionId
const _: () = {
    fn _traits(it: ConnectionId) -> impl Copy + Debug + Hash + Ord + Send + Sync { it }
};

// Limits
const _: () = {
    fn _traits(it: Limits) -> impl Copy + Debug + Default + Eq + Send + Sync + serde::de::DeserializeOwned { it }
    fn _field_connections(it: &Limits) -> &NonZero<u16> { &it.connections }
    fn _field_connections_per_address(it: &Limits) -> &NonZero<u16> { &it.connections_per_address }
    fn _field_rooms(it: &Limits) -> &NonZero<u16> { &it.rooms }
    fn _field_spectators(it: &Limits) -> &u16 { &it.spectators }
    fn _field_added_bots(it: &Limits) -> &u16 { &it.added_bots }
    fn _field_password_attempts(it: &Limits) -> &NonZero<u16> { &it.password_attempts }
    fn _field_handshake_seconds(it: &Limits) -> &NonZero<u16> { &it.handshake_seconds }
    fn _field_hello_seconds(it: &Limits) -> &NonZero<u16> { &it.hello_seconds }
};

// Listen
const _: () = {
    fn _traits(it: Listen) -> impl Copy + Debug + Display + Eq + Send + Sync { it }
    fn _variant_at(a0: SocketAddr) -> Listen { Listen::At(a0) }
    fn _variant_everywhere(a0: u16) -> Listen { Listen::Everywhere(a0) }
    fn _glob_import(it: Listen) -> bool { use Listen::*; matches!(it, At(..)) }
};

// Network
const _: () = {
    fn _traits(it: Network) -> impl Copy + Debug + Display + Eq + FromStr<Err = String> + Hash + Send + Serialize + Sync + TryFrom<String, Error = String> + serde::de::DeserializeOwned { it }
    fn _0(it: String) -> impl From<Network> { it }
};

// Outgoing
const _: () = {
    fn _traits(it: Outgoing) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _variant_binary(a0: Vec<u8>) -> Outgoing { Outgoing::Binary(a0) }
    fn _variant_text(a0: String) -> Outgoing { Outgoing::Text(a0) }
    fn _variant_ping(a0: Vec<u8>) -> Outgoing { Outgoing::Ping(a0) }
    fn _variant_close(a0: String) -> Outgoing { Outgoing::Close(a0) }
    fn _glob_import(it: Outgoing) -> bool { use Outgoing::*; matches!(it, Binary(..)) }
};

// RecordEntry
const _: () = {
    fn _traits(it: RecordEntry) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _field_level(it: &RecordEntry) -> &String { &it.level }
    fn _field_activity(it: &RecordEntry) -> &String { &it.activity }
    fn _field_rules(it: &RecordEntry) -> &u32 { &it.rules }
    fn _field_place(it: &RecordEntry) -> &usize { &it.place }
    fn _field_name(it: &RecordEntry) -> &String { &it.name }
    fn _field_time(it: &RecordEntry) -> &u32 { &it.time }
    fn _field_replay(it: &RecordEntry) -> &Option<String> { &it.replay }
};

// Room
const _: () = {
    fn _traits(it: Room) -> impl Send { it }
    fn _connect(it: &mut Room, token: u128) -> ConnectionId { Room::connect(it, token) }
    fn _disconnect(it: &mut Room, id: ConnectionId) { Room::disconnect(it, id) }
    fn _leave(it: &mut Room, id: ConnectionId) { Room::leave(it, id) }
    fn _poll_thought(it: &mut Room) -> Option<Thought> { Room::poll_thought(it) }
    fn _handle_binary(it: &mut Room, id: ConnectionId, frame: &[u8]) { Room::handle_binary(it, id, frame) }
    fn _handle_text(it: &mut Room, id: ConnectionId, frame: &str) { Room::handle_text(it, id, frame) }
    fn _handle_pong(it: &mut Room, id: ConnectionId, payload: &[u8]) { Room::handle_pong(it, id, payload) }
    fn _new(settings: Settings, seed: u64) -> Room { Room::new(settings, seed) }
    fn _tick(it: &mut Room) { Room::tick(it) }
    fn _poll_outgoing(it: &mut Room) -> Option<(ConnectionId, Outgoing)> { Room::poll_outgoing(it) }
    fn _place(it: &mut Room, seat: SeatId, position: Point) { Room::place(it, seat, position) }
    fn _pause(it: &mut Room, is_paused: bool) { Room::pause(it, is_paused) }
    fn _revise_levels(it: &mut Room, settings: &Settings) { Room::revise_levels(it, settings) }
    fn _world(it: &Room) -> &World { Room::world(it) }
    fn _level(it: &Room) -> &Level { Room::level(it) }
};

// Server
const _: () = {
    fn _traits(it: Server) -> impl Send + Sync { it }
    async fn _start(place: Listen, settings: Settings) -> std::io::Result<Server> { Server::start(place, settings).await }
    fn _address(it: &Server) -> SocketAddr { Server::address(it) }
    fn _with_room(it: &Server, code: &RoomCode, act: impl FnOnce(&mut Room) + Send + 'static) { Server::with_room(it, code, act) }
    fn _revise_levels(it: &Server, settings: &Settings) { Server::revise_levels(it, settings) }
    fn _console(it: &Server, line: &str, load: impl FnOnce(&str) -> Result<Settings, String>) -> Result<String, String> { Server::console(it, line, load) }
    fn _report_to_agones(it: &Server, port: u16, idle: Duration) -> impl Future<Output = ()> + Send + use<> { Server::report_to_agones(it, port, idle) }
    async fn _shut_down(it: &Server, reason: &str) { Server::shut_down(it, reason).await }
    async fn _shut_down_for_now(it: &Server, reason: &str) { Server::shut_down_for_now(it, reason).await }
};

// Settings
const _: () = {
    fn _traits(it: Settings) -> impl Clone + Send + Sync { it }
    const _: u16 = Settings::DEFAULT_MAX_PLAYERS;
    fn _new(level: Level) -> Settings { Settings::new(level) }
    fn _then(it: Settings, level: Level) -> Settings { Settings::then(it, level) }
    fn _beside(it: Settings, level: Level) -> Settings { Settings::beside(it, level) }
    fn _spare(it: Settings, level: Level) -> Settings { Settings::spare(it, level) }
    fn _mode(it: Settings, mode: Mode) -> Settings { Settings::mode(it, mode) }
    fn _max_players(it: Settings, count: u16) -> Settings { Settings::max_players(it, count) }
    fn _bots(it: Settings, count: u16) -> Settings { Settings::bots(it, count) }
    fn _skill(it: Settings, skill: Skill) -> Settings { Settings::skill(it, skill) }
    fn _password(it: Settings, password: impl Into<String>) -> Settings { Settings::password(it, password) }
    fn _without_owners(it: Settings) -> Settings { Settings::without_owners(it) }
    fn _limits(it: Settings, limits: Limits) -> Settings { Settings::limits(it, limits) }
    fn _proxy(it: Settings, proxy: Network) -> Settings { Settings::proxy(it, proxy) }
    fn _bans(it: Settings, bans: Bans) -> Settings { Settings::bans(it, bans) }
    fn _archive(it: Settings, archive: Archive) -> Settings { Settings::archive(it, archive) }
    fn _web_file(it: Settings, name: &'static str, content: &'static [u8]) -> Settings { Settings::web_file(it, name, content) }
};

// Thinkers
const _: () = {
    fn _traits(it: Thinkers) -> impl Default + Send + Sync { it }
    fn _submit(it: &Thinkers, thought: Thought) { Thinkers::submit(it, thought) }
};
