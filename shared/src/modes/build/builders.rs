//! Picking and placing, both by the ordinary keys.

use super::placement::clamped;
use super::{Contestant, Form, Offer, Task};
use crate::core::{Cell, Countdown, Event, EventKind, Input, Keys, Point, Subpixels, Velocity};
use crate::games::Entity;
use crate::modes::ModeContext;

/// More pieces in a turn would fill the course at once. In a larger room the players take turns.
const MAX_BUILDERS: usize = 8;
/// A held key moves the cursor again after the first of these, and then at the interval of the second.
const CARD_REPEAT: [Countdown; 2] = [Countdown(20), Countdown(12)];
const CELL_REPEAT: [Countdown; 2] = [Countdown(13), Countdown(4)];
/// A builder's figure flies this far above the cursor.
const HOVER_HEIGHT: Subpixels = Subpixels::from_pixels(25);
/// In each tick it covers one in this many parts of the way there.
const HOVER_EASING: i32 = 4;

/// Makes builders of those who have built least, people first. Returns how many builders there are.
pub(super) fn assign(ctx: &mut ModeContext) -> usize {
    let all = &mut ctx.site.contestants;
    let mut count = all.iter().filter(|it| it.task != Task::Watching).count();
    while count < MAX_BUILDERS {
        let free = all.iter_mut().filter(|it| it.task == Task::Watching);
        let next = free.filter(|it| it.is_awaited(ctx.seats)).min_by_key(|it| {
            (it.turns_built, ctx.seats.find(it.seat).is_some_and(|seat| seat.is_bot))
        });
        let Some(next) = next else { break };
        (next.task, next.card) = (Task::Picking, count as u8);
        next.turns_built = next.turns_built.saturating_add(1);
        count += 1;
    }
    count
}

/// Moves each builder's choice, and hands out the cards. Returns true once the placing can begin.
pub(super) fn pick(ctx: &mut ModeContext, offer: &Offer, is_time_up: bool) -> bool {
    let count = offer.cards().count() as u8;
    for (index, input) in inputs_of(ctx, Task::Picking) {
        let mut builder = ctx.site.contestants[index];
        let (right, down) = step(&mut builder, input, CARD_REPEAT);
        let moved = i32::from(builder.card) + right + down * i32::from(Offer::COLUMNS);
        builder.card = moved.rem_euclid(count.max(1).into()) as u8;
        let is_free = |card: &u8| ctx.site.holder_of(*card).is_none();
        let is_pressed = input.has_button_press();
        let taken = match is_time_up && builder.is_awaited(ctx.seats) {
            true => (builder.card..count).chain(0..builder.card).find(is_free),
            false => Some(builder.card).filter(|card| is_pressed && is_free(card)),
        };
        if let Some((card, piece)) = taken.and_then(|card| Some((card, offer.card(card)?))) {
            let (width, height) = (ctx.level.width(), ctx.level.height());
            let x = width / 5 + i32::from(card) * width * 3 / 5 / i32::from(count);
            (builder.task, builder.card) = (Task::Placing, card);
            builder.cursor = clamped(Cell { x, y: height / 3 }, piece.form(0), ctx.level);
            ctx.events.push(Event::new(builder.seat.entity(), EventKind::Picked(card)));
        } else if is_pressed {
            ctx.events.push(Event::new(builder.seat.entity(), EventKind::Refused));
        }
        ctx.site.contestants[index] = builder;
    }
    let has_holder = ctx.site.contestants.iter().any(|it| it.task == Task::Placing);
    has_holder && !is_anyone_busy(ctx, Task::Picking)
}

/// Moves, turns and places each builder's piece. When the time is up, a piece is placed where it is
/// held if it may be. Returns true once the placing is over.
pub(super) fn place(ctx: &mut ModeContext, offer: &Offer, is_time_up: bool) -> bool {
    for (index, input) in inputs_of(ctx, Task::Placing) {
        let mut builder = ctx.site.contestants[index];
        let (id, piece) = (builder.seat.entity(), offer.card(builder.card).unwrap_or_default());
        if input.pressed.contains(Keys::ACTION) {
            builder.turns = builder.turns.wrapping_add(1) % piece.form_count();
        }
        let ((right, down), form) =
            (step(&mut builder, input, CELL_REPEAT), piece.form(builder.turns));
        builder.cursor = clamped(builder.cursor.offset(right, down), form, ctx.level);
        if input.pressed.contains(Keys::JUMP) || is_time_up {
            let preview = ctx.site.preview(ctx.level, &builder, piece);
            let deed = match preview.obstacle {
                Some(_) => EventKind::Refused,
                None => {
                    ctx.site.add(preview.placed);
                    builder.task = Task::Done;
                    EventKind::Placed(preview.placed.corner)
                }
            };
            ctx.events.push(Event::new(id, deed));
        }
        if let Some(player) = ctx.entities.find_mut(id) {
            hover(player, builder.cursor, form);
        }
        ctx.site.contestants[index] = builder;
    }
    is_time_up || !is_anyone_busy(ctx, Task::Placing)
}

/// The index and the input of each contestant who has this task.
fn inputs_of(ctx: &ModeContext, task: Task) -> Vec<(usize, Input)> {
    let players = ctx.entities.players().iter().zip(ctx.inputs);
    let all = players.filter_map(|(player, &input)| Some((ctx.site.index_of(player.id)?, input)));
    all.filter(|&(index, _)| ctx.site.contestants[index].task == task).collect()
}

fn is_anyone_busy(ctx: &ModeContext, task: Task) -> bool {
    ctx.site.contestants.iter().any(|it| it.task == task && it.is_awaited(ctx.seats))
}

/// How far the keys move a cursor in this tick, right and down.
fn step(builder: &mut Contestant, input: Input, [delay, interval]: [Countdown; 2]) -> (i32, i32) {
    let axes = |keys| {
        let input = Input::holding(keys);
        (input.axis(Keys::LEFT, Keys::RIGHT), input.axis(Keys::UP, Keys::DOWN))
    };
    let (pressed, held, is_due) = (axes(input.pressed), axes(input.held), builder.repeat.tick());
    if pressed != (0, 0) {
        builder.repeat = delay;
        pressed
    } else if is_due && held != (0, 0) {
        builder.repeat = interval;
        held
    } else {
        (0, 0)
    }
}

/// Flies a builder's figure to their cursor, so that their name and their camera go with it.
fn hover(player: &mut Entity, cursor: Cell, form: &Form) {
    if !player.is_out() {
        player.eliminate();
    }
    let (body, corner) = (&mut player.body, cursor.corner());
    let x = corner.x + (Subpixels::TILE * form.size().0 - body.size.width).half();
    let ease = |from: Subpixels, to: Subpixels| from + Subpixels((to - from).0 / HOVER_EASING);
    let Point { x: from_x, y: from_y } = body.position;
    let y = (corner.y - HOVER_HEIGHT).max(Subpixels::ZERO);
    body.position = Point { x: ease(from_x, x), y: ease(from_y, y) };
    body.velocity = Velocity::default();
}
