//! `stompede::shared`, as released.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, AddAssign, BitOr, BitOrAssign, Mul, Neg, Sub, SubAssign};
use std::time::Duration;

use stompede::shared::{Activity, Cell, Deed, Entity, EntityId, Event, Facing, Flame, Input, Item, Keys, Kind, Kit, Mode, Order, Phase, Point, Power, Rect, Seat, SeatId, Sequel, Speed, Square, Standing, Stash, State, Subpixels, Tick, Velocity, World, printable};
use stompede::shared::level::{Level, LevelKind};
use stompede::shared::protocol::GuestId;

fn _printable(text: &str, longest: usize) -> String { printable(text, longest) }

// Activity
const _: () = {
    fn _traits(it: Activity) -> impl Copy + Debug + Default + Eq + Hash + Send + Sync { it }
    const _: &[Activity] = &[Activity::Coop, Activity::Race, Activity::Bomber, Activity::Vote];
    const _: &[Activity] = &[Activity::Podium];
    fn _glob_import(it: Activity) -> bool { use Activity::*; matches!(it, Coop) }
    fn _name(it: Activity) -> &'static str { Activity::name(it) }
};

// Cell
const _: () = {
    fn _traits(it: Cell) -> impl Copy + Debug + Default + Hash + Ord + Send + Sync { it }
    fn _literal(x: i32, y: i32) -> Cell { Cell { x, y } }
    fn _field_x(it: &Cell) -> &i32 { &it.x }
    fn _field_y(it: &Cell) -> &i32 { &it.y }
    fn _offset(it: Cell, right: i32, down: i32) -> Cell { Cell::offset(it, right, down) }
    fn _corner(it: Cell) -> Point { Cell::corner(it) }
    fn _bounds(it: Cell) -> Rect { Cell::bounds(it) }
};

// Deed
const _: () = {
    fn _traits(it: Deed) -> impl Copy + Debug + Eq + Send + Sync { it }
    fn _variant_stomped(a0: EntityId) -> Deed { Deed::Stomped(a0) }
    fn _variant_took_coin(a0: Cell) -> Deed { Deed::TookCoin(a0) }
    fn _variant_reached_checkpoint(a0: u16) -> Deed { Deed::ReachedCheckpoint(a0) }
    fn _variant_killed_by(a0: EntityId) -> Deed { Deed::KilledBy(a0) }
    fn _variant_took_door(a0: u16) -> Deed { Deed::TookDoor(a0) }
    fn _variant_bumped(a0: Cell) -> Deed { Deed::Bumped(a0) }
    fn _variant_broke(a0: Cell) -> Deed { Deed::Broke(a0) }
    fn _variant_revealed(a0: Cell) -> Deed { Deed::Revealed(a0) }
    fn _variant_took_item(a0: Item) -> Deed { Deed::TookItem(a0) }
    fn _variant_launched(a0: EntityId) -> Deed { Deed::Launched(a0) }
    fn _variant_kicked(a0: EntityId) -> Deed { Deed::Kicked(a0) }
    fn _variant_defeated(a0: EntityId) -> Deed { Deed::Defeated(a0) }
    fn _variant_wounded(a0: EntityId) -> Deed { Deed::Wounded(a0) }
    fn _variant_sprang(a0: EntityId) -> Deed { Deed::Sprang(a0) }
    fn _variant_planted(a0: Cell) -> Deed { Deed::Planted(a0) }
    fn _variant_exploded(a0: Cell) -> Deed { Deed::Exploded(a0) }
    fn _variant_blasted_by(a0: EntityId) -> Deed { Deed::BlastedBy(a0) }
    fn _variant_voted(a0: u8) -> Deed { Deed::Voted(a0) }
    fn _variant_readied(a0: bool) -> Deed { Deed::Readied(a0) }
    const _: &[Deed] = &[Deed::Jumped, Deed::Bounced, Deed::Fell, Deed::Respawned];
    const _: &[Deed] = &[Deed::Finished, Deed::Shrank, Deed::Swam, Deed::Splashed];
    const _: &[Deed] = &[Deed::EnteredPipe, Deed::Spiked, Deed::Burned, Deed::Crushed];
    fn _glob_import(it: Deed) -> bool { use Deed::*; matches!(it, Jumped) }
    fn _points(it: Deed) -> u32 { Deed::points(it) }
    fn _is_death(it: Deed) -> bool { Deed::is_death(it) }
};

// Entity
const _: () = {
    fn _traits(it: Entity) -> impl Copy + Debug + Eq + Send + Sync { it }
    fn _id(it: &Entity) -> EntityId { Entity::id(it) }
    fn _kind(it: &Entity) -> Kind { Entity::kind(it) }
    fn _position(it: &Entity) -> Point { Entity::position(it) }
    fn _velocity(it: &Entity) -> Velocity { Entity::velocity(it) }
    fn _bounds(it: &Entity) -> Rect { Entity::bounds(it) }
    fn _facing(it: &Entity) -> Facing { Entity::facing(it) }
    fn _is_grounded(it: &Entity) -> bool { Entity::is_grounded(it) }
    fn _is_shielded(it: &Entity) -> bool { Entity::is_shielded(it) }
    fn _power(it: &Entity) -> Power { Entity::power(it) }
    fn _star_ticks(it: &Entity) -> u32 { Entity::star_ticks(it) }
    fn _wounds(it: &Entity) -> Option<(u32, u32)> { Entity::wounds(it) }
    fn _depth_in_pipe(it: &Entity) -> Option<(Subpixels, Subpixels)> { Entity::depth_in_pipe(it) }
    fn _is_tumbling(it: &Entity) -> bool { Entity::is_tumbling(it) }
    fn _is_lurking(it: &Entity) -> bool { Entity::is_lurking(it) }
    fn _keys(it: &Entity) -> Keys { Entity::keys(it) }
    fn _checkpoint(it: &Entity) -> usize { Entity::checkpoint(it) }
    fn _has_warped_since(it: &Entity, earlier: &Entity) -> bool { Entity::has_warped_since(it, earlier) }
    fn _state(it: &Entity) -> State { Entity::state(it) }
    fn _motion(it: &Entity) -> State { Entity::motion(it) }
    fn _cells_under_test(it: &Entity) -> impl Iterator<Item = Cell> { Entity::cells_under_test(it) }
    fn _cell(it: &Entity) -> Cell { Entity::cell(it) }
    fn _kit(it: &Entity) -> Option<Kit> { Entity::kit(it) }
    fn _fuse(it: &Entity) -> Option<u32> { Entity::fuse(it) }
    fn _blast_range(it: &Entity) -> Option<u8> { Entity::blast_range(it) }
    fn _flame(it: &Entity) -> Option<Flame> { Entity::flame(it) }
    fn _pickup(it: &Entity) -> Option<Item> { Entity::pickup(it) }
    fn _is_haunting(it: &Entity) -> bool { Entity::is_haunting(it) }
    fn _killer(it: &Entity) -> Option<EntityId> { Entity::killer(it) }
};

// EntityId
const _: () = {
    fn _traits(it: EntityId) -> impl Copy + Debug + Display + Hash + Ord + Send + Sync { it }
    fn _number(it: EntityId) -> u32 { EntityId::number(it) }
    fn _seat(it: EntityId) -> Option<SeatId> { EntityId::seat(it) }
    fn _thrower(it: EntityId) -> Option<EntityId> { EntityId::thrower(it) }
};

// Event
const _: () = {
    fn _traits(it: Event) -> impl Copy + Debug + Eq + Send + Sync { it }
    fn _field_who(it: &Event) -> &EntityId { &it.who }
    fn _field_deed(it: &Event) -> &Deed { &it.deed }
    fn _new(who: EntityId, deed: Deed) -> Event { Event::new(who, deed) }
};

// Facing
const _: () = {
    fn _traits(it: Facing) -> impl Copy + Debug + Eq + Hash + Send + Sync { it }
    const _: &[Facing] = &[Facing::Left, Facing::Right, Facing::Up, Facing::Down];
    fn _glob_import(it: Facing) -> bool { use Facing::*; matches!(it, Left) }
    fn _name(it: Facing) -> &'static str { Facing::name(it) }
};

// Flame
const _: () = {
    fn _traits(it: Flame) -> impl Copy + Debug + PartialEq + Send + Sync { it }
    fn _field_owner(it: &Flame) -> &EntityId { &it.owner }
    fn _field_spent(it: &Flame) -> &f64 { &it.spent }
    fn _field_is_crate(it: &Flame) -> &bool { &it.is_crate }
    fn _joins(it: Flame, way: Facing) -> bool { Flame::joins(it, way) }
};

// Input
const _: () = {
    fn _traits(it: Input) -> impl Copy + Debug + Default + Eq + Send + Sync { it }
    fn _holding(held: Keys) -> Input { Input::holding(held) }
    fn _held(it: Input) -> Keys { Input::held(it) }
    fn _hold(it: &mut Input, keys: Keys) { Input::hold(it, keys) }
    fn _take(it: &mut Input) -> Input { Input::take(it) }
    fn _then(it: Input, later: Input) -> Input { Input::then(it, later) }
};

// Item
const _: () = {
    fn _traits(it: Item) -> impl Copy + Debug + Eq + Hash + Send + Sync { it }
    const _: &[Item] = &[Item::Grow, Item::Throw, Item::Star, Item::Range];
    const _: &[Item] = &[Item::Bomb, Item::Speed, Item::Kick];
    fn _glob_import(it: Item) -> bool { use Item::*; matches!(it, Grow) }
    fn _name(it: Item) -> &'static str { Item::name(it) }
};

// Keys
const _: () = {
    fn _traits(it: Keys) -> impl BitOr<Output = Keys> + BitOrAssign + Copy + Debug + Default + Eq + Hash + Send + Sync { it }
    const _: Keys = Keys::NONE;
    const _: Keys = Keys::LEFT;
    const _: Keys = Keys::RIGHT;
    const _: Keys = Keys::JUMP;
    const _: Keys = Keys::RUN;
    const _: Keys = Keys::UP;
    const _: Keys = Keys::DOWN;
    const _: Keys = Keys::ACTION;
    fn _named(name: &str) -> Option<Keys> { Keys::named(name) }
    fn _contains(it: Keys, keys: Keys) -> bool { Keys::contains(it, keys) }
    fn _without(it: Keys, keys: Keys) -> Keys { Keys::without(it, keys) }
};

// Kind
const _: () = {
    fn _traits(it: Kind) -> impl Copy + Debug + Eq + Hash + Send + Sync { it }
    fn _name(it: Kind) -> &'static str { Kind::name(it) }
};

// Kit
const _: () = {
    fn _traits(it: Kit) -> impl Copy + Debug + Eq + Send + Sync { it }
    fn _field_bombs(it: &Kit) -> &u8 { &it.bombs }
    fn _field_range(it: &Kit) -> &u8 { &it.range }
    fn _field_speed(it: &Kit) -> &u8 { &it.speed }
    fn _field_can_kick(it: &Kit) -> &bool { &it.can_kick }
};

// Mode
const _: () = {
    fn _traits(it: Mode) -> impl Copy + Debug + Default + Eq + Hash + Send + Sync { it }
    const _: &[Mode] = &[Mode::Coop, Mode::Race, Mode::Bomber, Mode::Party];
    fn _glob_import(it: Mode) -> bool { use Mode::*; matches!(it, Coop) }
    fn _named(name: &str) -> Option<Mode> { Mode::named(name) }
    fn _name(it: Mode) -> &'static str { Mode::name(it) }
    fn _suits(it: Mode, kind: LevelKind) -> bool { Mode::suits(it, kind) }
};

// Order
const _: () = {
    fn _traits(it: Order) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _variant_join(a0: SeatId, a1: String) -> Order { Order::Join(a0, a1) }
    fn _variant_leave(a0: SeatId) -> Order { Order::Leave(a0) }
    fn _variant_input(a0: SeatId, a1: Input) -> Order { Order::Input(a0, a1) }
    fn _variant_place(a0: SeatId, a1: Point) -> Order { Order::Place(a0, a1) }
    fn _variant_rename(a0: SeatId, a1: String) -> Order { Order::Rename(a0, a1) }
    fn _variant_wear(a0: SeatId, a1: u8) -> Order { Order::Wear(a0, a1) }
    fn _variant_ping(a0: SeatId, a1: u16) -> Order { Order::Ping(a0, a1) }
    fn _variant_mark_as_bot(a0: SeatId) -> Order { Order::MarkAsBot(a0) }
    fn _variant_away(a0: SeatId, a1: bool) -> Order { Order::Away(a0, a1) }
    fn _variant_pause(a0: bool) -> Order { Order::Pause(a0) }
    fn _variant_reveal(a0: Stash) -> Order { Order::Reveal(a0) }
    fn _glob_import(it: Order) -> bool { use Order::*; matches!(it, Join(..)) }
};

// Phase
const _: () = {
    fn _traits(it: Phase) -> impl Copy + Debug + Default + Eq + Hash + Send + Sync { it }
    const _: &[Phase] = &[Phase::Waiting, Phase::Countdown, Phase::Playing, Phase::Results];
    fn _glob_import(it: Phase) -> bool { use Phase::*; matches!(it, Waiting) }
    fn _name(it: Phase) -> &'static str { Phase::name(it) }
};

// Point
const _: () = {
    fn _traits(it: Point) -> impl Copy + Debug + Default + Eq + Hash + Send + Sync { it }
    fn _literal(x: Subpixels, y: Subpixels) -> Point { Point { x, y } }
    fn _field_x(it: &Point) -> &Subpixels { &it.x }
    fn _field_y(it: &Point) -> &Subpixels { &it.y }
    const fn _from_pixels(x: i32, y: i32) -> Point { Point::from_pixels(x, y) }
    fn _cell(it: Point) -> Cell { Point::cell(it) }
};

// Power
const _: () = {
    fn _traits(it: Power) -> impl Copy + Debug + Hash + Ord + Send + Sync { it }
    const _: &[Power] = &[Power::Small, Power::Big, Power::Thrower];
    fn _glob_import(it: Power) -> bool { use Power::*; matches!(it, Small) }
    fn _name(it: Power) -> &'static str { Power::name(it) }
};

// Rect
const _: () = {
    fn _traits(it: Rect) -> impl Copy + Debug + Eq + Hash + Send + Sync { it }
    fn _literal(left: Subpixels, top: Subpixels, right: Subpixels, bottom: Subpixels) -> Rect { Rect { left, top, right, bottom } }
    fn _field_left(it: &Rect) -> &Subpixels { &it.left }
    fn _field_top(it: &Rect) -> &Subpixels { &it.top }
    fn _field_right(it: &Rect) -> &Subpixels { &it.right }
    fn _field_bottom(it: &Rect) -> &Subpixels { &it.bottom }
    fn _middle(it: Rect) -> Point { Rect::middle(it) }
    fn _overlaps(it: Rect, other: Rect) -> bool { Rect::overlaps(it, other) }
    fn _cells(it: Rect) -> impl Iterator<Item = Cell> { Rect::cells(it) }
};

// Seat
const _: () = {
    fn _traits(it: Seat) -> impl Clone + Debug + Eq + Send + Sync { it }
    const _: usize = Seat::LONGEST_NAME;
    fn _id(it: &Seat) -> SeatId { Seat::id(it) }
    fn _name(it: &Seat) -> &str { Seat::name(it) }
    fn _colour(it: &Seat) -> usize { Seat::colour(it) }
    fn _score(it: &Seat) -> u32 { Seat::score(it) }
    fn _coins(it: &Seat) -> u32 { Seat::coins(it) }
    fn _time(it: &Seat) -> Option<u32> { Seat::time(it) }
    fn _ping(it: &Seat) -> u32 { Seat::ping(it) }
    fn _is_bot(it: &Seat) -> bool { Seat::is_bot(it) }
    fn _wins(it: &Seat) -> u32 { Seat::wins(it) }
    fn _vote(it: &Seat) -> Option<usize> { Seat::vote(it) }
    fn _is_ready(it: &Seat) -> bool { Seat::is_ready(it) }
    fn _is_away(it: &Seat) -> bool { Seat::is_away(it) }
};

// SeatId
const _: () = {
    fn _traits(it: SeatId) -> impl Copy + Debug + Display + Hash + Ord + Send + Sync { it }
    const _: u16 = SeatId::MOST;
    fn _new(number: u16) -> Option<SeatId> { SeatId::new(number) }
    fn _number(it: SeatId) -> u16 { SeatId::number(it) }
    fn _entity(it: SeatId) -> EntityId { SeatId::entity(it) }
    fn _4(it: GuestId) -> impl From<SeatId> { it }
};

// Sequel
const _: () = {
    fn _traits(it: Sequel) -> impl Copy + Debug + Eq + Send + Sync { it }
    fn _variant_door(a0: usize) -> Sequel { Sequel::Door(a0) }
    fn _variant_vote(a0: LevelKind) -> Sequel { Sequel::Vote(a0) }
    fn _variant_ballot(a0: usize) -> Sequel { Sequel::Ballot(a0) }
    const _: &[Sequel] = &[Sequel::NextLevel, Sequel::Podium];
    fn _glob_import(it: Sequel) -> bool { use Sequel::*; matches!(it, NextLevel) }
};

// Speed
const _: () = {
    fn _traits(it: Speed) -> impl Add<Output = Speed> + AddAssign + Copy + Debug + Default + Hash + Mul<i32, Output = Speed> + Neg<Output = Speed> + Ord + Send + Sub<Output = Speed> + SubAssign + Sync { it }
    const _: Speed = Speed::ZERO;
    fn _pixels_per_second(it: Speed) -> f64 { Speed::pixels_per_second(it) }
};

// Square
const _: () = {
    fn _traits(it: Square) -> impl Copy + Debug + Eq + Send + Sync { it }
    const _: &[Square] = &[Square::Open, Square::Crate, Square::Wall, Square::Closed];
    fn _glob_import(it: Square) -> bool { use Square::*; matches!(it, Open) }
};

// Standing
const _: () = {
    fn _traits(it: Standing) -> impl Copy + Debug + Eq + Send + Sync { it }
    fn _field_seat(it: &Standing) -> &SeatId { &it.seat }
    fn _field_place(it: &Standing) -> &usize { &it.place }
    fn _field_progress(it: &Standing) -> &u32 { &it.progress }
    fn _field_time(it: &Standing) -> &Option<u32> { &it.time }
    const _: u32 = Standing::WHOLE_COURSE;
};

// Stash
const _: () = {
    fn _traits(it: Stash) -> impl Copy + Debug + Eq + Send + Sync { it }
    fn _new(seed: u64) -> Stash { Stash::new(seed) }
};

// State
const _: () = {
    fn _traits(it: State) -> impl Copy + Debug + Eq + Hash + Send + Sync { it }
    const _: &[State] = &[State::Idle, State::Run, State::Walk, State::Skid];
    const _: &[State] = &[State::Jump, State::Fall, State::Dead, State::Finished];
    const _: &[State] = &[State::Swim, State::Crouch, State::Pipe, State::Hide];
    const _: &[State] = &[State::Slide, State::Hurt, State::Sprung];
    fn _glob_import(it: State) -> bool { use State::*; matches!(it, Idle) }
    fn _name(it: State) -> &'static str { State::name(it) }
};

// Subpixels
const _: () = {
    fn _traits(it: Subpixels) -> impl Add<Output = Subpixels> + AddAssign + Copy + Debug + Default + Hash + Mul<i32, Output = Subpixels> + Neg<Output = Subpixels> + Ord + Send + Sub<Output = Subpixels> + SubAssign + Sync { it }
    const _: Subpixels = Subpixels::ZERO;
    const _: Subpixels = Subpixels::TILE;
    const fn _from_pixels(pixels: i32) -> Subpixels { Subpixels::from_pixels(pixels) }
    fn _pixels(it: Subpixels) -> f64 { Subpixels::pixels(it) }
};

// Tick
const _: () = {
    fn _traits(it: Tick) -> impl Copy + Debug + Default + Display + Hash + Ord + Send + Sync { it }
    fn _literal(a0: u32) -> Tick { Tick(a0) }
    fn _field_0(it: &Tick) -> &u32 { &it.0 }
    const _: u32 = Tick::PER_SECOND;
    const _: Duration = Tick::PERIOD;
    fn _after(it: Tick, ticks: u32) -> Tick { Tick::after(it, ticks) }
    fn _since(it: Tick, earlier: Tick) -> i64 { Tick::since(it, earlier) }
};

// Velocity
const _: () = {
    fn _traits(it: Velocity) -> impl Copy + Debug + Default + Eq + Hash + Send + Sync { it }
    fn _literal(x: Speed, y: Speed) -> Velocity { Velocity { x, y } }
    fn _field_x(it: &Velocity) -> &Speed { &it.x }
    fn _field_y(it: &Velocity) -> &Speed { &it.y }
};

// World
const _: () = {
    fn _traits(it: World) -> impl Clone + Debug + Eq + Send + Sync { it }
    const _: u32 = World::WINS_FOR_A_MATCH;
    fn _winner(it: &World) -> Option<&Seat> { World::winner(it) }
    fn _champion(it: &World) -> Option<&Seat> { World::champion(it) }
    fn _ticks_until_walls(it: &World) -> Option<u32> { World::ticks_until_walls(it) }
    fn _doomed_cells<'a>(it: &World, level: &'a Level, ticks: u32) -> &'a [Cell] { World::doomed_cells(it, level, ticks) }
    const _: u32 = World::ROUNDS_IN_A_PARTY;
    const _: usize = World::MOST_BALLOTS;
    fn _at_vote(it: &World, titles: &[&str]) -> (Level, World) { World::at_vote(it, titles) }
    fn _at_podium(it: &World) -> (Level, World) { World::at_podium(it) }
    fn _leading_ballot(it: &World) -> usize { World::leading_ballot(it) }
    fn _is_over(it: &World) -> bool { World::is_over(it) }
    fn _sequel(it: &World) -> Sequel { World::sequel(it) }
    fn _leaderboard(it: &World) -> Vec<(usize, &Seat)> { World::leaderboard(it) }
    fn _standings(it: &World, level: &Level) -> Vec<Standing> { World::standings(it, level) }
    fn _square(it: &World, level: &Level, cell: Cell) -> Square { World::square(it, level, cell) }
    fn _flame_in(it: &World, cell: Cell) -> Option<Flame> { World::flame_in(it, cell) }
    fn _toss_target(it: &World, level: &Level, player: &Entity) -> Option<Cell> { World::toss_target(it, level, player) }
    fn _bulk(it: &World) -> usize { World::bulk(it) }
    fn _effort(it: &World, level: &Level) -> u64 { World::effort(it, level) }
    fn _revised_to(it: &World, level: &Level) -> World { World::revised_to(it, level) }
    fn _new(level: &Level) -> World { World::new(level) }
    fn _in_mode(level: &Level, mode: Mode) -> World { World::in_mode(level, mode) }
    fn _moved_to(it: &World, level: &Level) -> World { World::moved_to(it, level) }
    fn _called_off_for(it: &World, mode: Mode) -> World { World::called_off_for(it, mode) }
    fn _returned_to(it: &World, level: &Level, door: usize) -> Option<World> { World::returned_to(it, level, door) }
    fn _mode(it: &World) -> Mode { World::mode(it) }
    fn _activity(it: &World) -> Activity { World::activity(it) }
    fn _round_number(it: &World) -> u32 { World::round_number(it) }
    fn _is_paused(it: &World) -> bool { World::is_paused(it) }
    fn _phase(it: &World) -> Phase { World::phase(it) }
    fn _clock(it: &World) -> u32 { World::clock(it) }
    fn _ticks_left(it: &World) -> Option<u32> { World::ticks_left(it) }
    fn _is_goal_guarded(it: &World) -> bool { World::is_goal_guarded(it) }
    fn _step(it: &mut World, level: &Level, orders: &[Order]) -> Vec<Event> { World::step(it, level, orders) }
    fn _tick(it: &World) -> Tick { World::tick(it) }
    fn _seats(it: &World) -> &[Seat] { World::seats(it) }
    fn _people(it: &World) -> impl Iterator<Item = &Seat> { World::people(it) }
    fn _seat(it: &World, id: SeatId) -> Option<&Seat> { World::seat(it, id) }
    fn _entities(it: &World) -> &[Entity] { World::entities(it) }
    fn _players(it: &World) -> &[Entity] { World::players(it) }
    fn _entity(it: &World, id: EntityId) -> Option<&Entity> { World::entity(it, id) }
    fn _has_taken(it: &World, seat: SeatId, cell: Cell) -> bool { World::has_taken(it, seat, cell) }
    fn _item(it: &World, level: &Level, seat: SeatId, cell: Cell) -> Option<Item> { World::item(it, level, seat, cell) }
    fn _is_broken(it: &World, cell: Cell) -> bool { World::is_broken(it, cell) }
};
const _: fn(Level) -> stompede::shared::Level = |it| it;
