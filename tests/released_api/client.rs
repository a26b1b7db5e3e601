//! `stompede::client`, as released.

use std::fmt::{Debug, Display};
use std::io::Write;
use std::net::SocketAddr;
use std::str::FromStr;
use std::time::Duration;

use stompede::client::{Address, Art, ArtError, Camera, Client, DelayLine, Figure, Lag, LinkHealth, Options, Portrait, Scene, Session, Stats, Status, Viewer, Viewport};
use stompede::shared::{Entity, EntityId, Event, Keys, Point, SeatId, State, World};
use stompede::shared::level::{Level, Tile};
use stompede::shared::pilot::{Skill, Thought};
use stompede::shared::protocol::{Chair, Chat, Command, Couch, Ghost, Glimpse, GuestId, Listing, Record, RoomCode, RoomState};
use stompede::shared::protocol::replay::{Ending, Replay};

// Address
const _: () = {
    fn _traits(it: Address) -> impl Clone + Debug + Display + Eq + From<SocketAddr> + FromStr<Err = String> + Send + Sync { it }
    fn _in_room(it: Address, room: RoomCode) -> Address { Address::in_room(it, room) }
    fn _rooms(it: &Address) -> Result<Vec<Listing>, Status> { Address::rooms(it) }
};

// Art
const _: () = {
    fn _traits(it: Art) -> impl Send + Sync { it }
    fn _load(open: impl FnMut(&str) -> std::io::Result<Vec<u8>>) -> Result<Art, ArtError> { Art::load(open) }
    fn _warnings(it: &Art, level: &Level) -> Vec<String> { Art::warnings(it, level) }
    fn _strip(it: &Art, level: &Level, tiles: &[Tile]) -> std::io::Result<Vec<u8>> { Art::strip(it, level, tiles) }
};

// ArtError
const _: () = {
    fn _traits(it: ArtError) -> impl Send + Sync + std::error::Error { it }
};

// Camera
const _: () = {
    fn _traits(it: Camera) -> impl Clone + Debug + Default + Send + Sync { it }
    fn _origin(it: &Camera) -> (i32, i32) { Camera::origin(it) }
    fn _set_calm(it: &mut Camera, is_calm: bool) { Camera::set_calm(it, is_calm) }
    fn _overlook(it: &mut Camera, figure: Option<&Figure>, level: &Level, view: Viewport, reserved: i32) { Camera::overlook(it, figure, level, view, reserved) }
    fn _follow(it: &mut Camera, figure: Option<&Figure>, level: &Level, view: Viewport, elapsed: Duration) { Camera::follow(it, figure, level, view, elapsed) }
};

// Client
const _: () = {
    fn _traits(it: Client) -> impl Send { it }
    fn _connect(address: &Address, options: Options, lag: Lag) -> Client { Client::connect(address, options, lag) }
    fn _update(it: &mut Client) { Client::update(it) }
    fn _session_mut(it: &mut Client) -> &mut Session { Client::session_mut(it) }
    fn _session(it: &Client) -> &Session { Client::session(it) }
    fn _status(it: &Client) -> &Status { Client::status(it) }
};

// DelayLine
const _: () = {
    fn _new<T>(lag: Lag, seed: u64) -> DelayLine<T> { DelayLine::new(lag, seed) }
    fn _set_lag<T>(it: &mut DelayLine<T>, lag: Lag) { DelayLine::set_lag(it, lag) }
    fn _stall_until<T>(it: &mut DelayLine<T>, end: Duration) { DelayLine::stall_until(it, end) }
    fn _push<T>(it: &mut DelayLine<T>, message: T, now: Duration) { DelayLine::push(it, message, now) }
    fn _pop<T>(it: &mut DelayLine<T>, now: Duration) -> Option<T> { DelayLine::pop(it, now) }
    fn _is_empty<T>(it: &DelayLine<T>) -> bool { DelayLine::is_empty(it) }
};

// Figure
const _: () = {
    fn _traits(it: Figure) -> impl Copy + Debug + Send + Sync { it }
    fn _entity(it: &Figure) -> &Entity { Figure::entity(it) }
    fn _x(it: &Figure) -> f64 { Figure::x(it) }
    fn _y(it: &Figure) -> f64 { Figure::y(it) }
    fn _feet(it: &Figure) -> (f64, f64) { Figure::feet(it) }
    fn _state(it: &Figure) -> State { Figure::state(it) }
    fn _travelled(it: &Figure) -> f64 { Figure::travelled(it) }
    fn _seconds_in_pose(it: &Figure) -> f64 { Figure::seconds_in_pose(it) }
    fn _pixels_in_pose(it: &Figure) -> f64 { Figure::pixels_in_pose(it) }
};

// Lag
const _: () = {
    fn _traits(it: Lag) -> impl Copy + Debug + Default + Eq + Send + Sync { it }
    fn _millis(round_trip: u64) -> Lag { Lag::millis(round_trip) }
    fn _round_trip(it: Lag) -> Duration { Lag::round_trip(it) }
    fn _jitter_millis(it: Lag, jitter: u64) -> Lag { Lag::jitter_millis(it, jitter) }
};

// LinkHealth
const _: () = {
    fn _traits(it: LinkHealth) -> impl Copy + Debug + Eq + Send + Sync { it }
    const _: &[LinkHealth] = &[LinkHealth::Good, LinkHealth::Slow, LinkHealth::Unsteady, LinkHealth::Stalled];
    fn _glob_import(it: LinkHealth) -> bool { use LinkHealth::*; matches!(it, Good) }
};

// Options
const _: () = {
    fn _traits(it: Options) -> impl Clone + Debug + Send + Sync { it }
    fn _player(name: impl Into<String>) -> Options { Options::player(name) }
    fn _and_player(it: Options, name: impl Into<String>) -> Options { Options::and_player(it, name) }
    fn _spectator() -> Options { Options::spectator() }
    fn _watching_as(it: Options, name: impl Into<String>) -> Options { Options::watching_as(it, name) }
    fn _name(it: &Options) -> Option<&str> { Options::name(it) }
    fn _password(it: Options, password: impl Into<String>) -> Options { Options::password(it, password) }
    fn _piloted(it: Options, skill: Skill, seed: u64) -> Options { Options::piloted(it, skill, seed) }
    fn _interpolated(it: Options) -> Options { Options::interpolated(it) }
    fn _blind(it: Options) -> Options { Options::blind(it) }
};

// Portrait
const _: () = {
    fn _traits<'a>(it: Portrait<'a>) -> impl Send + Sync { it }
    fn _new<'a>(level: &'a Level, art: &Art) -> Result<Portrait<'a>, ArtError> { Portrait::new(level, art) }
    fn _with_trail<'a>(it: Portrait<'a>, points: &[Point]) -> Portrait<'a> { Portrait::with_trail(it, points) }
    fn _write_png<'a>(it: &Portrait<'a>, out: impl Write) -> std::io::Result<()> { Portrait::write_png(it, out) }
};

// Scene
const _: () = {
    fn _traits<'a>(it: Scene<'a>) -> impl Copy + Send + Sync { it }
    fn _field_level<'s, 'a>(it: &'s Scene<'a>) -> &'s &'a Level { &it.level }
    fn _field_world<'s, 'a>(it: &'s Scene<'a>) -> &'s &'a World { &it.world }
    fn _field_confirmed<'s, 'a>(it: &'s Scene<'a>) -> &'s &'a World { &it.confirmed }
    fn _field_figures<'s, 'a>(it: &'s Scene<'a>) -> &'s &'a [Figure] { &it.figures }
    fn _field_seat<'s, 'a>(it: &'s Scene<'a>) -> &'s Option<SeatId> { &it.seat }
    fn _field_couch<'s, 'a>(it: &'s Scene<'a>) -> &'s Couch { &it.couch }
    fn _field_seconds<'s, 'a>(it: &'s Scene<'a>) -> &'s f64 { &it.seconds }
    fn _field_records<'s, 'a>(it: &'s Scene<'a>) -> &'s &'a [Record] { &it.records }
    fn _field_ghost<'s, 'a>(it: &'s Scene<'a>) -> &'s Option<(&'a Ghost, Glimpse)> { &it.ghost }
    fn _figure<'a>(it: &Scene<'a>, id: EntityId) -> Option<&'a Figure> { Scene::figure(it, id) }
    fn _me<'a>(it: &Scene<'a>) -> Option<&'a Figure> { Scene::me(it) }
};

// Session
const _: () = {
    fn _traits(it: Session) -> impl Send + Sync { it }
    fn _say(it: &mut Session, text: &str) { Session::say(it, text) }
    fn _poll_chat(it: &mut Session) -> Option<Chat> { Session::poll_chat(it) }
    fn _mute(it: &mut Session, who: GuestId, is_muted: bool) { Session::mute(it, who, is_muted) }
    fn _has_muted(it: &Session, who: GuestId) -> bool { Session::has_muted(it, who) }
    fn _couch(it: &Session) -> Couch { Session::couch(it) }
    fn _set_keys_of(it: &mut Session, chair: Chair, keys: Keys) { Session::set_keys_of(it, chair, keys) }
    fn _sit(it: &mut Session, chair: Chair, name: &str) { Session::sit(it, chair, name) }
    fn _rise(it: &mut Session, chair: Chair) { Session::rise(it, chair) }
    fn _poll_refusal(it: &mut Session) -> Option<(Chair, String)> { Session::poll_refusal(it) }
    fn _handle_frame(it: &mut Session, frame: &[u8], now: Duration) { Session::handle_frame(it, frame, now) }
    fn _wants_a_connection(it: &Session) -> bool { Session::wants_a_connection(it) }
    fn _handle_open(it: &mut Session, now: Duration) { Session::handle_open(it, now) }
    fn _handle_close(it: &mut Session, reason: &str) { Session::handle_close(it, reason) }
    fn _wants_a_password(it: &Session) -> bool { Session::wants_a_password(it) }
    fn _end(it: &mut Session, reason: &str) { Session::end(it, reason) }
    fn _new(options: Options, now: Duration) -> Session { Session::new(options, now) }
    fn _set_keys(it: &mut Session, keys: Keys) { Session::set_keys(it, keys) }
    fn _wear(it: &mut Session, colour: u8) { Session::wear(it, colour) }
    fn _rename(it: &mut Session, name: &str) { Session::rename(it, name) }
    fn _command(it: &mut Session, command: Command) { Session::command(it, command) }
    fn _room(it: &Session) -> &RoomState { Session::room(it) }
    fn _owns_the_room(it: &Session) -> bool { Session::owns_the_room(it) }
    fn _update(it: &mut Session, now: Duration) { Session::update(it, now) }
    fn _poll_frame(it: &mut Session) -> Option<Vec<u8>> { Session::poll_frame(it) }
    fn _poll_event(it: &mut Session) -> Option<Event> { Session::poll_event(it) }
    fn _poll_thought(it: &mut Session) -> Option<Thought> { Session::poll_thought(it) }
    fn _scene(it: &Session) -> Option<Scene<'_>> { Session::scene(it) }
    fn _world(it: &Session) -> Option<&World> { Session::world(it) }
    fn _level(it: &Session) -> Option<&Level> { Session::level(it) }
    fn _seat(it: &Session) -> Option<SeatId> { Session::seat(it) }
    fn _status(it: &Session) -> &Status { Session::status(it) }
    fn _rules_differ(it: &Session) -> bool { Session::rules_differ(it) }
    fn _link_health(it: &Session) -> LinkHealth { Session::link_health(it) }
    fn _ticks_played(it: &Session) -> u64 { Session::ticks_played(it) }
    fn _stats(it: &Session) -> Stats { Session::stats(it) }
};

// Stats
const _: () = {
    fn _traits(it: Stats) -> impl Copy + Debug + Default + Eq + Send + Sync { it }
    fn _field_snapshots(it: &Stats) -> &u64 { &it.snapshots }
    fn _field_bytes_down(it: &Stats) -> &u64 { &it.bytes_down }
    fn _field_bytes_up(it: &Stats) -> &u64 { &it.bytes_up }
    fn _field_inputs(it: &Stats) -> &u64 { &it.inputs }
    fn _field_corrections(it: &Stats) -> &u64 { &it.corrections }
    fn _field_reconnections(it: &Stats) -> &u64 { &it.reconnections }
    fn _field_replays(it: &Stats) -> &u64 { &it.replays }
    fn _field_margin(it: &Stats) -> &i64 { &it.margin }
    fn _field_lead(it: &Stats) -> &i64 { &it.lead }
    fn _field_round_trip(it: &Stats) -> &Duration { &it.round_trip }
};

// Status
const _: () = {
    fn _traits(it: Status) -> impl Clone + Debug + Display + Eq + Send + Sync { it }
    fn _variant_reconnecting(a0: String) -> Status { Status::Reconnecting(a0) }
    fn _variant_unreachable(a0: String) -> Status { Status::Unreachable(a0) }
    fn _variant_refused(a0: String) -> Status { Status::Refused(a0) }
    fn _variant_lost(a0: String) -> Status { Status::Lost(a0) }
    const _: &[Status] = &[Status::Joining, Status::Playing];
    fn _glob_import(it: Status) -> bool { use Status::*; matches!(it, Joining) }
    fn _has_ended(it: &Status) -> bool { Status::has_ended(it) }
};

// Viewer
const _: () = {
    fn _traits(it: Viewer) -> impl Send + Sync { it }
    fn _new(replay: Replay) -> Viewer { Viewer::new(replay) }
    fn _play(it: &mut Viewer, time: Duration) -> Vec<Event> { Viewer::play(it, time) }
    fn _seek(it: &mut Viewer, time: f64) { Viewer::seek(it, time) }
    fn _time(it: &Viewer) -> f64 { Viewer::time(it) }
    fn _end(it: &Viewer) -> u32 { Viewer::end(it) }
    fn _ending(it: &Viewer) -> &Ending { Viewer::ending(it) }
    fn _scene(it: &Viewer) -> Scene<'_> { Viewer::scene(it) }
};

// Viewport
const _: () = {
    fn _traits(it: Viewport) -> impl Copy + Debug + Eq + Send + Sync { it }
    fn _field_width(it: &Viewport) -> &i32 { &it.width }
    fn _field_height(it: &Viewport) -> &i32 { &it.height }
    fn _field_zoom(it: &Viewport) -> &i32 { &it.zoom }
    fn _new(width: u32, height: u32) -> Viewport { Viewport::new(width, height) }
    fn _scale(it: Viewport, pixels: f64) -> i32 { Viewport::scale(it, pixels) }
};
