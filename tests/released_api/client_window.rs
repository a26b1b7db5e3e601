//! `stompede::client::window`, as released.

use std::fmt::Debug;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use stompede::client::{Address, ArtError, Lag};
use stompede::client::window::{Drawn, Host, Plan, Start, Visit, Window};
use stompede::shared::{Mode, Point, SeatId};
use stompede::shared::pilot::Skill;
use stompede::shared::protocol::replay::Replay;

// Drawn
const _: () = {
    fn _traits(it: Drawn) -> impl Copy + Debug + Default + Send + Sync { it }
    fn _field_frames(it: &Drawn) -> &u64 { &it.frames }
    fn _field_time(it: &Drawn) -> &Duration { &it.time }
};

const _: () = {
    struct _Own;
    impl Host for _Own {
        fn levels(&self, _: Mode) -> Vec<String> { unreachable!() }
        fn open(&mut self, _: &Plan) -> Result<Address, String> { unreachable!() }
        fn ways_in(&self) -> Vec<String> { unreachable!() }
        fn replay_folder(&self) -> Option<PathBuf> { unreachable!() }
        fn record_replays(&self) -> Vec<String> { unreachable!() }
        fn place(&mut self, _: SeatId, _: Point) { unreachable!() }
        fn pause(&mut self, _: bool) { unreachable!() }
        fn close(&mut self) { unreachable!() }
    }
    fn _as_object(it: _Own) -> Box<dyn Host> { Box::new(it) }
};

// Plan
const _: () = {
    fn _traits(it: Plan) -> impl Clone + Debug + Default + Send + Sync { it }
    fn _field_name(it: &Plan) -> &String { &it.name }
    fn _field_mode(it: &Plan) -> &Mode { &it.mode }
    fn _field_level(it: &Plan) -> &usize { &it.level }
    fn _field_bots(it: &Plan) -> &u16 { &it.bots }
    fn _field_skill(it: &Plan) -> &Option<Skill> { &it.skill }
    fn _field_is_public(it: &Plan) -> &bool { &it.is_public }
    fn _field_port(it: &Plan) -> &Option<u16> { &it.port }
    fn _field_replay_cap(it: &Plan) -> &Option<NonZero<u32>> { &it.replay_cap }
    fn _field_password(it: &Plan) -> &Option<String> { &it.password }
};

// Start
const _: () = {
    fn _variant_title(a0: Box<dyn Host>) -> Start { Start::Title(a0) }
    fn _variant_game(a0: Visit) -> Start { Start::Game(a0) }
    fn _variant_link(a0: Visit) -> Start { Start::Link(a0) }
    fn _variant_replay(a0: Box<Replay>) -> Start { Start::Replay(a0) }
    fn _glob_import(it: Start) -> bool { use Start::*; matches!(it, Title(..)) }
};

// Visit
const _: () = {
    fn _traits(it: Visit) -> impl Clone + Debug + Send + Sync { it }
    fn _field_address(it: &Visit) -> &Address { &it.address }
    fn _field_password(it: &Visit) -> &Option<String> { &it.password }
    fn _field_only_watches(it: &Visit) -> &bool { &it.only_watches }
    fn _field_is_host(it: &Visit) -> &bool { &it.is_host }
    fn _field_ways_in(it: &Visit) -> &Vec<String> { &it.ways_in }
    fn _to(address: Address) -> Visit { Visit::to(address) }
};

// Window
const _: () = {
    fn _run(it: Window, start: Start) -> Result<Drawn, String> { Window::run(it, start) }
    fn _new(open: impl FnMut(&str) -> std::io::Result<Vec<u8>>) -> Result<Window, ArtError> { Window::new(open) }
    fn _settings_file(it: Window, path: PathBuf) -> Window { Window::settings_file(it, path) }
    fn _named(it: Window, name: String) -> Window { Window::named(it, name) }
    fn _lag(it: Window, lag: Lag) -> Window { Window::lag(it, lag) }
    fn _banner(it: Window, text: impl Fn() -> Option<String> + 'static) -> Window { Window::banner(it, text) }
    fn _close_when(it: Window, is_called_off: impl Fn() -> bool + 'static) -> Window { Window::close_when(it, is_called_off) }
    fn _close_after(it: Window, time: Duration) -> Window { Window::close_after(it, time) }
};
