//! `stompede::shared::protocol`, as released.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::Serialize;
use stompede::shared::{Entity, EntityId, Event, Facing, Input, Mode, Power, Seat, SeatId, State, Tick, World};
use stompede::shared::level::{Level, LevelKind};
use stompede::shared::protocol::{Chair, Chat, Command, Couch, DEFAULT_PORT, Decoder, Encoder, Ghost, Glimpse, Goodbye, GuestId, Hello, Inputs, Listing, MDNS_SERVICE, MOST_BYTES_DOWN, MOST_BYTES_UP, Malformed, Offer, PROTOCOL_VERSION, RULES_VERSION, Received, Record, RoomCode, RoomState, Snapshot, ToServer, Token, Trail, Welcome};

const _: u16 = DEFAULT_PORT;
const _: &str = MDNS_SERVICE;
const _: usize = MOST_BYTES_DOWN;
const _: usize = MOST_BYTES_UP;
const _: u32 = PROTOCOL_VERSION;
const _: u32 = RULES_VERSION;

// Chair
const _: () = {
    fn _traits(it: Chair) -> impl Copy + Debug + Default + Hash + Ord + Send + Sync { it }
    const _: [Chair; 4] = Chair::ALL;
    fn _index(it: Chair) -> usize { Chair::index(it) }
};

// Chat
const _: () = {
    fn _traits(it: Chat) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _field_from(it: &Chat) -> &Option<(GuestId, String)> { &it.from }
    fn _field_text(it: &Chat) -> &String { &it.text }
    const _: usize = Chat::LONGEST;
    fn _notice(text: &str) -> Chat { Chat::notice(text) }
    fn _said_by(who: GuestId, name: &str, text: &str) -> Chat { Chat::said_by(who, name, text) }
    fn _encode(it: &Chat) -> Vec<u8> { Chat::encode(it) }
};

// Command
const _: () = {
    fn _traits(it: Command) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _variant_play(a0: Option<Mode>, a1: Option<String>) -> Command { Command::Play(a0, a1) }
    fn _variant_bots(a0: u16) -> Command { Command::Bots(a0) }
    fn _variant_password(a0: Option<String>) -> Command { Command::Password(a0) }
    fn _variant_kick(a0: GuestId) -> Command { Command::Kick(a0) }
    fn _variant_ban(a0: GuestId) -> Command { Command::Ban(a0) }
    fn _glob_import(it: Command) -> bool { use Command::*; matches!(it, Play(..)) }
};

// Couch
const _: () = {
    fn _traits(it: Couch) -> impl Copy + Debug + Default + Eq + Send + Sync { it }
    fn _of(seats: &[SeatId]) -> Couch { Couch::of(seats) }
    fn _seat(it: Couch, chair: Chair) -> Option<SeatId> { Couch::seat(it, chair) }
    fn _set(it: &mut Couch, chair: Chair, seat: Option<SeatId>) { Couch::set(it, chair, seat) }
    fn _seats(it: Couch) -> impl Iterator<Item = SeatId> + Clone { Couch::seats(it) }
    fn _first(it: Couch) -> Option<SeatId> { Couch::first(it) }
    fn _chair_of(it: Couch, player: EntityId) -> Option<Chair> { Couch::chair_of(it, player) }
    fn _paired_with<T: Copy>(it: Couch, by_chair: &[T]) -> impl Iterator<Item = (SeatId, T)> { Couch::paired_with(it, by_chair) }
    fn _encode(it: Couch, refusal: Option<(Chair, String)>) -> Vec<u8> { Couch::encode(it, refusal) }
};

// Decoder
const _: () = {
    fn _traits(it: Decoder) -> impl Clone + Default + Send + Sync { it }
    fn _read(it: &mut Decoder, frame: &[u8]) -> Result<Option<Received>, Malformed> { Decoder::read(it, frame) }
    fn _world(it: &Decoder) -> Option<&World> { Decoder::world(it) }
};

// Encoder
const _: () = {
    fn _traits(it: Encoder) -> impl Debug + Default + Send + Sync { it }
    fn _advance(it: &mut Encoder, world: &World, events: &[Event]) -> Snapshot { Encoder::advance(it, world, events) }
    fn _full(it: &Encoder) -> Snapshot { Encoder::full(it) }
};

// Ghost
const _: () = {
    fn _traits(it: Ghost) -> impl Clone + Debug + PartialEq + Send + Sync { it }
    fn _name(it: &Ghost) -> &str { Ghost::name(it) }
    fn _colour(it: &Ghost) -> usize { Ghost::colour(it) }
    fn _at(it: &Ghost, clock: f64) -> Option<Glimpse> { Ghost::at(it, clock) }
};

// Glimpse
const _: () = {
    fn _traits(it: Glimpse) -> impl Copy + Debug + PartialEq + Send + Sync { it }
    fn _field_feet(it: &Glimpse) -> &(f64, f64) { &it.feet }
    fn _field_state(it: &Glimpse) -> &State { &it.state }
    fn _field_facing(it: &Glimpse) -> &Facing { &it.facing }
    fn _field_power(it: &Glimpse) -> &Power { &it.power }
};

// Goodbye
const _: () = {
    fn _traits(it: Goodbye) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _field_reason(it: &Goodbye) -> &String { &it.reason }
    fn _field_is_for_now(it: &Goodbye) -> &bool { &it.is_for_now }
    fn _field_wants_a_password(it: &Goodbye) -> &bool { &it.wants_a_password }
    fn _new(reason: &str, is_for_now: bool) -> Goodbye { Goodbye::new(reason, is_for_now) }
    fn _encode(it: &Goodbye) -> Vec<u8> { Goodbye::encode(it) }
};

// GuestId
const _: () = {
    fn _traits(it: GuestId) -> impl Copy + Debug + Display + From<SeatId> + Hash + Ord + Send + Sync { it }
    fn _literal(a0: u16) -> GuestId { GuestId(a0) }
    fn _field_0(it: &GuestId) -> &u16 { &it.0 }
    fn _seat(it: GuestId) -> Option<SeatId> { GuestId::seat(it) }
};

// Hello
const _: () = {
    fn _traits(it: Hello) -> impl Clone + Debug + Default + Eq + Send + Sync { it }
    fn _field_names(it: &Hello) -> &Vec<String> { &it.names }
    fn _field_password(it: &Hello) -> &Option<String> { &it.password }
    fn _field_is_bot(it: &Hello) -> &bool { &it.is_bot }
    fn _field_token(it: &Hello) -> &Option<Token> { &it.token }
    fn _field_chairs(it: &Hello) -> &Vec<Chair> { &it.chairs }
    fn _field_spectator(it: &Hello) -> &Option<String> { &it.spectator }
    const _: usize = Hello::MOST_SEATS;
    const _: usize = Hello::LONGEST_PASSWORD;
};

// Inputs
const _: () = {
    fn _traits(it: Inputs) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _field_tick(it: &Inputs) -> &Tick { &it.tick }
    fn _field_ack(it: &Inputs) -> &Tick { &it.ack }
    fn _field_seats(it: &Inputs) -> &Vec<Input> { &it.seats }
    fn _new(tick: Tick, ack: Tick, seats: Vec<Input>) -> Inputs { Inputs::new(tick, ack, seats) }
};

// Listing
const _: () = {
    fn _traits(it: Listing) -> impl Clone + Debug + Default + Eq + Send + Serialize + Sync + serde::de::DeserializeOwned { it }
    fn _field_code(it: &Listing) -> &String { &it.code }
    fn _field_mode(it: &Listing) -> &String { &it.mode }
    fn _field_level(it: &Listing) -> &String { &it.level }
    fn _field_players(it: &Listing) -> &u16 { &it.players }
    fn _field_max_players(it: &Listing) -> &u16 { &it.max_players }
    fn _field_bots(it: &Listing) -> &u16 { &it.bots }
    fn _field_spectators(it: &Listing) -> &u16 { &it.spectators }
    fn _field_locked(it: &Listing) -> &bool { &it.locked }
};

// Malformed
const _: () = {
    fn _traits(it: Malformed) -> impl Clone + Eq + Send + Sync + std::error::Error { it }
};

// Offer
const _: () = {
    fn _traits(it: Offer) -> impl Clone + Debug + Eq + From<&'static Level> + Send + Sync { it }
    fn _field_name(it: &Offer) -> &String { &it.name }
    fn _field_title(it: &Offer) -> &String { &it.title }
    fn _field_kind(it: &Offer) -> &LevelKind { &it.kind }
};

// Received
const _: () = {
    fn _traits(it: Received) -> impl Debug + Send + Sync { it }
    fn _variant_welcome(a0: Welcome) -> Received { Received::Welcome(a0) }
    fn _variant_level(a0: Box<Level>) -> Received { Received::Level(a0) }
    fn _variant_snapshot(it: Received) -> Option<(Tick, Tick, Vec<Event>,)> { if let Received::Snapshot { tick, newest_input, events, .. } = it { Some((tick, newest_input, events,)) } else { None } }
    fn _variant_couch(a0: Couch, a1: Option<(Chair, String)>) -> Received { Received::Couch(a0, a1) }
    fn _variant_chat(a0: Chat) -> Received { Received::Chat(a0) }
    fn _variant_room(a0: RoomState) -> Received { Received::Room(a0) }
    fn _variant_records(a0: Vec<Record>) -> Received { Received::Records(a0) }
    fn _variant_ghost(a0: Ghost) -> Received { Received::Ghost(a0) }
    fn _variant_goodbye(a0: Goodbye) -> Received { Received::Goodbye(a0) }
    fn _glob_import(it: Received) -> bool { use Received::*; matches!(it, Welcome(..)) }
};

// Record
const _: () = {
    fn _traits(it: Record) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _field_name(it: &Record) -> &String { &it.name }
    fn _field_time(it: &Record) -> &u32 { &it.time }
    fn _field_is_new(it: &Record) -> &bool { &it.is_new }
    const _: usize = Record::MOST;
    fn _new(name: &str, time: u32, is_new: bool) -> Record { Record::new(name, time, is_new) }
    fn _encode(table: &[Record]) -> Vec<u8> { Record::encode(table) }
};

// RoomCode
const _: () = {
    fn _traits(it: RoomCode) -> impl Clone + Debug + Default + Display + FromStr<Err = String> + Hash + Ord + Send + Sync { it }
};

// RoomState
const _: () = {
    fn _traits(it: RoomState) -> impl Clone + Debug + Default + Eq + Send + Sync { it }
    fn _field_owner(it: &RoomState) -> &Option<SeatId> { &it.owner }
    fn _field_is_locked(it: &RoomState) -> &bool { &it.is_locked }
    fn _field_bots(it: &RoomState) -> &u16 { &it.bots }
    fn _field_spectators(it: &RoomState) -> &Vec<(GuestId, String)> { &it.spectators }
    fn _field_levels(it: &RoomState) -> &Vec<Offer> { &it.levels }
    fn _encode(it: &RoomState) -> Vec<u8> { RoomState::encode(it) }
};

// Snapshot
const _: () = {
    fn _traits(it: Snapshot) -> impl Clone + Debug + Send + Sync { it }
    fn _frame(it: &Snapshot, newest_input: Tick) -> Vec<u8> { Snapshot::frame(it, newest_input) }
};

// ToServer
const _: () = {
    fn _traits(it: ToServer) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _variant_hello(a0: Hello) -> ToServer { ToServer::Hello(a0) }
    fn _variant_inputs(a0: Inputs) -> ToServer { ToServer::Inputs(a0) }
    fn _variant_ack(a0: Tick) -> ToServer { ToServer::Ack(a0) }
    fn _variant_wear(a0: u8) -> ToServer { ToServer::Wear(a0) }
    fn _variant_sit(a0: Chair, a1: String) -> ToServer { ToServer::Sit(a0, a1) }
    fn _variant_rise(a0: Chair) -> ToServer { ToServer::Rise(a0) }
    fn _variant_chat(a0: String) -> ToServer { ToServer::Chat(a0) }
    fn _variant_command(a0: Command) -> ToServer { ToServer::Command(a0) }
    fn _variant_rename(a0: String) -> ToServer { ToServer::Rename(a0) }
    fn _glob_import(it: ToServer) -> bool { use ToServer::*; matches!(it, Hello(..)) }
    fn _encode(it: &ToServer) -> Vec<u8> { ToServer::encode(it) }
    fn _decode(frame: &[u8]) -> Result<Option<ToServer>, Malformed> { ToServer::decode(frame) }
};

// Token
const _: () = {
    fn _traits(it: Token) -> impl Copy + Debug + Display + Eq + From<u128> + FromStr<Err = ParseIntError> + Send + Sync { it }
};

// Trail
const _: () = {
    fn _traits(it: Trail) -> impl Clone + Debug + Default + Send + Sync { it }
    const _: u32 = Trail::LONGEST;
    fn _follow(it: &mut Trail, player: &Entity, clock: u32) { Trail::follow(it, player, clock) }
    fn _encode(it: &Trail, seat: &Seat) -> Vec<u8> { Trail::encode(it, seat) }
};

// Welcome
const _: () = {
    fn _traits(it: Welcome) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _field_rules(it: &Welcome) -> &u32 { &it.rules }
    fn _field_seats(it: &Welcome) -> &Vec<SeatId> { &it.seats }
    fn _field_token(it: &Welcome) -> &Option<Token> { &it.token }
    fn _new(seats: Vec<SeatId>) -> Welcome { Welcome::new(seats) }
    fn _encode(it: &Welcome) -> Vec<u8> { Welcome::encode(it) }
};
