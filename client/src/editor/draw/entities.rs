//! Draws the document's entities where they start, their paths, and the lines that join them.

use macroquad::color::{Color, WHITE};
use stompede_shared::editing::{Area, Document, Object};

use super::surface::{Surface, middle_of};
use crate::assets::Region;
use crate::editor::tools::{links, objects, pipes};
use crate::geometry::ScreenPoint;
use crate::input::Prompts;
use crate::render::gfx::{ALARM, GOLD, INK, LINE_HEIGHT, TextStyle};

/// Those of the sprites `channel-1` and so on.
const CHANNEL_COLOURS: [u32; 6] = [0xffe369, 0x7cc4ee, 0xf9a8c8, 0x8ccb4f, 0xfffcf2, 0xf27d3d];
const PIPE_COLOUR: Color = Color::from_rgba(0x96, 0xee, 0xd0, 255);
const SIGN_WIDTH: i32 = 84;
/// One channel with hundreds of ends would be drawn as thousands of lines.
const MAX_LINES: usize = 512;

/// The picture of an entity, in the palette and in the level.
pub(super) fn sprite(surface: &Surface, name: &str) -> Option<Region> {
    let (atlas, is_grid) = (&surface.canvas.atlas, surface.kind.is_grid());
    let clip = match name {
        "start" if is_grid => return atlas.frame("bomber", "idle-down", 0.0),
        "start" => return atlas.frame("hero", "idle", 0.0),
        "sign" => return atlas.frame(surface.look, "sign", 0.0),
        "checkpoint" => "checkpoint-on",
        "goal" => "symbol-race",
        "flag" => "team-flag-1",
        name => name,
    };
    let sheet = if is_grid { "blasts" } else { "things" };
    ["-walk", "-off", ""]
        .into_iter()
        .find_map(|pose| atlas.frame(sheet, &format!("{clip}{pose}"), 0.0))
}

/// The flag that is further right is the second team's, as in a level file.
fn is_second_flag(object: &Object, document: &Document) -> bool {
    let is_flag = |it: &Object| objects::name(it) == "flag";
    let is_before = |it: &Object| is_flag(it) && objects::corner(it) < objects::corner(object);
    is_flag(object) && document.objects().any(|(_, it)| is_before(it))
}

fn feet(object: &Object) -> [f64; 2] {
    let [x, y] = objects::corner(object);
    let height = object.kind().filter(|it| it.hangs()).map_or(16, |it| it.pixels()[1]);
    [x + 8 * objects::footprint(object).width(), y + height].map(f64::from)
}

pub(super) fn draw(surface: &Surface, document: &Document, prompts: &Prompts) {
    for (_, object) in document.objects() {
        draw_one(surface, document, object, prompts, 1.0);
    }
}

pub(super) fn draw_one(
    surface: &Surface,
    document: &Document,
    object: &Object,
    prompts: &Prompts,
    opacity: f32,
) {
    let (name, feet @ [x, y], tint) =
        (objects::name(object), feet(object), WHITE.with_alpha(opacity));
    let region =
        sprite(surface, if is_second_flag(object, document) { "team-flag-2" } else { name });
    if let Some(((right, down), region)) = objects::path(object).zip(region) {
        let (end, half) =
            ([x + 16.0 * f64::from(right), y + 16.0 * f64::from(down)], f64::from(region[3]) / 2.0);
        surface.sprite(region, end, false, WHITE.with_alpha(0.45 * opacity));
        surface.line([x, y - half], [end[0], end[1] - half], tint);
        surface.icon("pip", [end[0], end[1] - half], GOLD.with_alpha(opacity));
    }
    if !surface.is_near(object.cell()) {
        return;
    }
    match (name, region) {
        ("pipe", _) => {}
        ("goal", _) => {
            let parts = [
                ("goal-base", 0.0, 0.0),
                ("goal-pole", 0.0, 1.0),
                ("goal-pole", 0.0, 2.0),
                ("goal-top", 0.0, 3.0),
                ("goal-flag", 14.0, 2.0),
            ];
            for (part, right, up) in parts {
                if let Some(region) = surface.thing(part) {
                    surface.sprite(region, [x + right, y - 16.0 * up], false, tint);
                }
            }
        }
        (_, Some(region)) => {
            surface.sprite(region, feet, objects::faces_right(object) == Some(false), tint)
        }
        // An entity of another game, or a trigger.
        (_, None) => surface.frame(objects::footprint(object), WHITE.with_alpha(0.6 * opacity)),
    }
    // A boulder looks the same whichever way it will roll.
    if let Some(arrow) = surface.thing("arrow").filter(|_| name == "boulder") {
        surface.sprite(arrow, [x, y - 11.0], objects::faces_right(object) == Some(false), tint);
    }
    if let Some(phase) = objects::phase(object).filter(|&it| it != 0) {
        let ScreenPoint(x, y) = surface.camera.to_screen(feet);
        surface.canvas.centred_text(&phase.to_string(), x, y, surface.canvas.small_style(GOLD));
    }
    if let Some(order) = object.order() {
        let (ScreenPoint(x, y), canvas) = (surface.camera.to_screen(feet), surface.canvas);
        canvas.centred_text(&order.to_string(), x, y, canvas.small_style(GOLD));
    }
    if let Some(text) = objects::text(object, "text").filter(|_| name == "sign") {
        draw_sign_text(surface, &prompts.substitute(text), [x, y - 17.0]);
    }
}

fn draw_sign_text(surface: &Surface, text: &str, bottom: [f64; 2]) {
    let (canvas, zoom) = (surface.canvas, ((surface.camera.side + 4) / 16).min(surface.stroke));
    if zoom == 0 {
        return;
    }
    let style = TextStyle { zoom, colour: WHITE };
    let lines = canvas.wrap(text, SIGN_WIDTH * zoom, style);
    let width = lines.iter().map(|it| canvas.text_width(it, style)).max().unwrap_or(0) + 6 * zoom;
    let (height, ScreenPoint(middle, bottom)) =
        ((lines.len() as i32 * LINE_HEIGHT + 4) * zoom, surface.camera.to_screen(bottom));
    let board = [middle - width / 2, bottom - height, width, height];
    canvas.keep_tags_off(board);
    canvas.fill(board, Color::from_hex(0x965a3e));
    canvas.outline(board, zoom, INK.with_alpha(0.6));
    for (row, line) in (0..).zip(&lines) {
        canvas.centred_text(line, middle, board[1] + (2 + row * LINE_HEIGHT) * zoom, style);
    }
}

/// Where an entity's lines begin and end.
pub(super) fn link_area(object: &Object) -> Area {
    if objects::name(object) == "pipe" { pipes::mouth(object) } else { objects::footprint(object) }
}

/// Joins plates and switches to their doors, and pipes to where they lead. Whatever is joined to
/// nothing gets a question mark.
pub(super) fn draw_links(surface: &Surface, document: &Document) {
    let all = Vec::from_iter(document.objects().map(|it| it.1).filter(|it| links::has_links(it)));
    let channels = Vec::from_iter(links::channel_ends(all.iter().copied()));
    let doors = Vec::from_iter(
        all.iter().filter_map(|&it| Some((links::device(it).filter(|it| it.is_door)?.channel, it))),
    );
    let mut lines = Vec::new();
    for &object in &all {
        let here = middle_of(link_area(object));
        let is_joined = match links::device(object) {
            Some(links::Device { is_door, channel }) => {
                let index = channels.binary_search_by(|it| it.0.cmp(&channel)).unwrap_or(0);
                let mark = index % CHANNEL_COLOURS.len();
                if !is_door && lines.len() < MAX_LINES {
                    let own = doors.iter().filter(|it| it.0 == channel).take(MAX_LINES);
                    lines
                        .extend(own.map(|it| (here, it.1, Color::from_hex(CHANNEL_COLOURS[mark]))));
                }
                if let Some(region) = surface.thing(&format!("channel-{}", mark + 1)) {
                    surface.sprite(
                        region,
                        [here[0], here[1] + if is_door { 4.0 } else { 19.0 }],
                        false,
                        WHITE,
                    );
                }
                channels[index].1.are_joined()
            }
            None => {
                let leads_to = |from: &Object, to: &Object| {
                    to.id.is_some() && objects::text(from, "to") == to.id.as_deref()
                };
                let pipes = || all.iter().filter(|it| it.name == "pipe");
                lines.extend(
                    pipes().find(|it| leads_to(object, it)).map(|&it| (here, it, PIPE_COLOUR)),
                );
                object.props.contains_key("goesTo")
                    || pipes().any(|it| leads_to(object, it) || leads_to(it, object))
            }
        };
        if !is_joined && surface.is_near(object.cell()) {
            let ScreenPoint(x, y) = surface.camera.to_screen([here[0], here[1] - 8.0]);
            surface.canvas.centred_text(
                "?",
                x,
                y - LINE_HEIGHT * surface.stroke,
                surface.canvas.small_style(ALARM),
            );
        }
    }
    for (from, to, colour) in lines {
        surface.line(from, middle_of(link_area(to)), colour);
    }
}
