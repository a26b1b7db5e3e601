//! `stompede::harness`, as released.

use std::fmt::Debug;
use std::hash::Hash;

use stompede::client::{Figure, Lag, Options, Scene, Session, Status};
use stompede::harness::{ClientId, Disagreement, Game, Player};
use stompede::server::Settings;
use stompede::shared::{Deed, Entity, Event, Keys, Mode, Phase, Seat, State, World};
use stompede::shared::level::Level;
use stompede::shared::pilot::Skill;
use stompede::shared::protocol::{Chair, Chat, Command, GuestId};

// ClientId
const _: () = {
    fn _traits(it: ClientId) -> impl Copy + Debug + Hash + Ord + Send + Sync { it }
};

// Disagreement
const _: () = {
    fn _traits(it: Disagreement) -> impl Clone + Eq + Send + Sync + std::error::Error { it }
};

// Game
const _: () = {
    fn _agree(it: &mut Game) -> Result<(), Disagreement> { Game::agree(it) }
    fn _world(it: &Game) -> &World { Game::world(it) }
    fn _level(it: &Game) -> &Level { Game::level(it) }
    fn _seat(it: &Game, client: ClientId) -> &Seat { Game::seat(it, client) }
    fn _player(it: &Game, client: ClientId) -> &Entity { Game::player(it, client) }
    fn _session(it: &Game, client: ClientId) -> &Session { Game::session(it, client) }
    fn _scene(it: &Game, client: ClientId) -> Scene<'_> { Game::scene(it, client) }
    fn _drawn(it: &Game, viewer: ClientId, subject: ClientId) -> &Figure { Game::drawn(it, viewer, subject) }
    fn _events(it: &Game, client: ClientId) -> &[Event] { Game::events(it, client) }
    fn _chat(it: &Game, client: ClientId) -> &[Chat] { Game::chat(it, client) }
    fn _deeds(it: &Game, viewer: ClientId, subject: ClientId) -> Vec<Deed> { Game::deeds(it, viewer, subject) }
    fn _set_lag(it: &mut Game, client: ClientId, lag: Lag) { Game::set_lag(it, client, lag) }
    fn _stall(it: &mut Game, client: ClientId, seconds: f64) { Game::stall(it, client, seconds) }
    fn _pause(it: &mut Game, client: ClientId, seconds: f64) { Game::pause(it, client, seconds) }
    fn _pause_server(it: &mut Game, seconds: f64) { Game::pause_server(it, seconds) }
    fn _send_raw(it: &mut Game, client: ClientId, frame: Vec<u8>) { Game::send_raw(it, client, frame) }
    fn _tamper(it: &mut Game, client: ClientId, change: impl FnMut(&mut Vec<u8>) + 'static) { Game::tamper(it, client, change) }
    fn _break_off(it: &mut Game, client: ClientId) { Game::break_off(it, client) }
    fn _cut(it: &mut Game, client: ClientId) { Game::cut(it, client) }
    fn _restart_server(it: &mut Game, settings: Settings, seconds: f64) { Game::restart_server(it, settings, seconds) }
    fn _new(level: Level) -> Game { Game::new(level) }
    fn _with(settings: Settings, seed: u64) -> Game { Game::with(settings, seed) }
    fn _join(it: &mut Game, player: impl Into<Player>) -> ClientId { Game::join(it, player) }
    fn _connect(it: &mut Game, player: impl Into<Player>) -> ClientId { Game::connect(it, player) }
    fn _leave(it: &mut Game, client: ClientId) { Game::leave(it, client) }
    fn _hold(it: &mut Game, client: ClientId, keys: Keys) { Game::hold(it, client, keys) }
    fn _hold_on(it: &mut Game, client: ClientId, chair: Chair, keys: Keys) { Game::hold_on(it, client, chair, keys) }
    fn _sit(it: &mut Game, client: ClientId, chair: Chair, name: &str) { Game::sit(it, client, chair, name) }
    fn _rise(it: &mut Game, client: ClientId, chair: Chair) { Game::rise(it, client, chair) }
    fn _session_mut(it: &mut Game, client: ClientId) -> &mut Session { Game::session_mut(it, client) }
    fn _tap(it: &mut Game, client: ClientId, keys: Keys) { Game::tap(it, client, keys) }
    fn _steer(it: &mut Game, client: ClientId, pilot: impl FnMut(&Session) -> Keys + 'static) { Game::steer(it, client, pilot) }
    fn _observe(it: &mut Game, client: ClientId, observer: impl FnMut(&Session) + 'static) { Game::observe(it, client, observer) }
    fn _place(it: &mut Game, client: ClientId, x: i32, y: i32) { Game::place(it, client, x, y) }
    fn _revise_levels(it: &mut Game, settings: &Settings) { Game::revise_levels(it, settings) }
    fn _run_ticks(it: &mut Game, ticks: u32) { Game::run_ticks(it, ticks) }
    fn _run_seconds(it: &mut Game, seconds: f64) { Game::run_seconds(it, seconds) }
    fn _run_until(it: &mut Game, seconds: f64, is_done: impl FnMut(&Game) -> bool) -> u32 { Game::run_until(it, seconds, is_done) }
};

// Player
const _: () = {
    fn _traits(it: Player) -> impl Clone + Debug + From<&'static str> + From<Options> + Send + Sync { it }
    fn _named(name: &str) -> Player { Player::named(name) }
    fn _lag(it: Player, lag: Lag) -> Player { Player::lag(it, lag) }
    fn _display_hz(it: Player, rate: u32) -> Player { Player::display_hz(it, rate) }
    fn _clock_drift(it: Player, share: f64) -> Player { Player::clock_drift(it, share) }
};
const _: fn(Lag) -> stompede::harness::Lag = |it| it;
const _: fn(Options) -> stompede::harness::Options = |it| it;
const _: fn(Scene<'static>) -> stompede::harness::Scene<'static> = |it| it;
const _: fn(Session) -> stompede::harness::Session = |it| it;
const _: fn(Status) -> stompede::harness::Status = |it| it;
const _: fn(Settings) -> stompede::harness::Settings = |it| it;
const _: fn(Skill) -> stompede::harness::Skill = |it| it;
const _: fn(Chair) -> stompede::harness::Chair = |it| it;
const _: fn(Chat) -> stompede::harness::Chat = |it| it;
const _: fn(Command) -> stompede::harness::Command = |it| it;
const _: fn(GuestId) -> stompede::harness::GuestId = |it| it;
const _: fn(Deed) -> stompede::harness::Deed = |it| it;
const _: fn(Keys) -> stompede::harness::Keys = |it| it;
const _: fn(Level) -> stompede::harness::Level = |it| it;
const _: fn(Mode) -> stompede::harness::Mode = |it| it;
const _: fn(Phase) -> stompede::harness::Phase = |it| it;
const _: fn(State) -> stompede::harness::State = |it| it;
const _: fn(World) -> stompede::harness::World = |it| it;
