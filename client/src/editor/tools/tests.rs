//! Uses the tools on small levels, with no window and no room.

use stompede_shared::editing::{Brush, History};
use stompede_shared::formats::Reader;
use stompede_shared::level::{LevelKind, PipeDestination};
use stompede_shared::{Facing, Level, World};

use super::*;

type At = (i32, i32);

struct Desk {
    document: Document,
    history: History,
    toolbox: Toolbox,
    /// The last outcome that was not an edit.
    asked: Option<Outcome>,
}

impl Desk {
    fn with_rows(rows: &[&str]) -> Desk {
        let file = serde_json::json!({"version": 2, "rows": rows}).to_string();
        Desk::of(Reader::new("test.json").read_document(file.as_bytes()).unwrap())
    }

    /// A floor under six empty rows.
    fn flat() -> Desk {
        let mut rows = vec!["...................."; 5];
        rows.extend(["S..................G", "####################"]);
        Desk::with_rows(&rows)
    }

    fn of(document: Document) -> Desk {
        Desk { document, history: History::default(), toolbox: Toolbox::default(), asked: None }
    }

    fn run(&mut self, step: impl FnOnce(&mut Toolbox, Context) -> Option<Outcome>) -> &mut Desk {
        let context = Context { document: &self.document, seat: SeatId::new(1).unwrap() };
        match step(&mut self.toolbox, context) {
            Some(Outcome::Edit(edit)) => {
                drop(self.history.edit(&mut self.document, &edit).unwrap())
            }
            Some(other) => self.asked = Some(other),
            None => {}
        }
        self
    }

    fn tool(&mut self, tool: Tool) -> &mut Desk {
        self.toolbox.choose_tool(tool);
        self
    }

    fn piece(&mut self, name: &str) -> &mut Desk {
        let mut pieces = palette::groups(self.document.kind()).into_iter().flat_map(|it| it.pieces);
        self.toolbox.choose_piece(pieces.find(|it| it.name() == name).expect(name));
        self
    }

    fn point(&mut self, (x, y): At) -> &mut Desk {
        self.run(|toolbox, context| toolbox.point_at(Cell { x, y }, context))
    }

    fn drag_with(&mut self, erases: bool, from: At, to: At) -> &mut Desk {
        self.point(from).run(|toolbox, context| toolbox.press(erases, context));
        self.point(to).run(Toolbox::release)
    }

    fn drag(&mut self, from: At, to: At) -> &mut Desk {
        self.drag_with(false, from, to)
    }

    fn click(&mut self, at: At) -> &mut Desk {
        self.drag(at, at)
    }

    fn operate(&mut self, operation: Operation) -> &mut Desk {
        self.run(|toolbox, context| toolbox.operate(operation, context))
    }

    fn undo(&mut self) -> &mut Desk {
        self.run(|_, _| Some(Outcome::Edit(Edit::Undo)))
    }

    /// The tiles of one row, in the characters of the built-in legend.
    fn row(&self, y: i32) -> String {
        let symbol = |x| {
            let stack = self.document.stack(Cell { x, y });
            let is_it = |&symbol: &char| matches!(Brush::for_symbol(symbol), Some(Brush::Tile(tile)) if tile.behavior == stack.behavior());
            "#B?o=^%/\\uUDd<>AV&".chars().find(is_it).unwrap_or(if stack.is_empty() {
                '.'
            } else {
                ','
            })
        };
        (self.document.bounds().first.x..self.document.bounds().end.x).map(symbol).collect()
    }

    fn named(&self, name: &str) -> Vec<&Object> {
        self.document.objects().map(|it| it.1).filter(|it| it.name == name).collect()
    }

    fn places(&self, name: &str) -> Vec<At> {
        let mut places =
            Vec::from_iter(self.named(name).iter().map(|it| (it.cell().x, it.cell().y)));
        places.sort();
        places
    }

    /// The level, which must read with no warning.
    fn level(&self) -> Level {
        let reading = self.document.to_level().unwrap();
        assert_eq!(reading.warnings, []);
        reading.level
    }

    /// For each pipe, from the left, the one that it leads to.
    fn pipe_links(&self) -> Vec<Option<usize>> {
        let level = self.level();
        let mut order = Vec::from_iter(0..level.pipes().len());
        order.sort_by_key(|&it| level.pipes()[it].stand.x);
        let link = |&pipe: &usize| match level.pipes()[pipe].leads {
            PipeDestination::ToPipe(to) => order.iter().position(|&it| it == usize::from(to)),
            _ => None,
        };
        order.iter().map(link).collect()
    }

    /// The devices of each channel, by their columns.
    fn channels(&self) -> Vec<Vec<i32>> {
        let mut channels = std::collections::BTreeMap::<_, Vec<i32>>::new();
        for (_, object) in self.document.objects() {
            if let Some(device) = links::device(object) {
                channels.entry(device.channel).or_default().push(object.cell().x);
            }
        }
        let mut channels = Vec::from_iter(channels.into_values());
        channels.iter_mut().for_each(|it| it.sort());
        channels.sort();
        channels
    }
}

#[test]
fn the_palette_has_every_tile_and_entity_and_each_piece_makes_a_level_that_the_art_can_draw() {
    let art = crate::assets::tests::built_in();
    let messages = crate::messages::Messages::english();
    for kind in LevelKind::ALL {
        let pieces = Vec::from_iter(palette::groups(kind).into_iter().flat_map(|it| it.pieces));
        for brush in Brush::all(kind) {
            let is_offered = pieces.iter().any(|piece| match (&brush, piece) {
                (Brush::Tile(tile), _) => piece.tiles().iter().any(|it| it.1 == *tile),
                (Brush::Object(name), Piece::Pipe(_)) => name == "pipe",
                (Brush::Object(name), _) => *piece == Piece::Object(name.clone()),
                _ => false,
            });
            assert!(is_offered, "{brush:?}");
        }
        for piece in pieces {
            let (mut desk, name) = (Desk::of(Document::template(kind, "test")), piece.name());
            assert_ne!(crate::messages::tr!(messages, "editor-piece", piece = &*name), name);
            let before = desk.document.clone();
            desk.piece(&name).click((7, 5));
            assert!(desk.document != before || desk.asked.is_some(), "{name} paints nothing");
            assert_eq!(art.warnings(&desk.document.to_level().unwrap().level), [""; 0], "{name}");
        }
    }
}

#[test]
fn a_fast_stroke_leaves_no_gaps_and_is_undone_as_one_step() {
    let mut desk = Desk::flat();
    desk.piece("bricks").point((2, 2)).run(|toolbox, context| toolbox.press(false, context));
    desk.point((6, 2)).point((9, 2)).run(Toolbox::release).point((12, 2));
    assert_eq!(desk.row(2), "..BBBBBBBB..........");
    assert_eq!(desk.click((15, 2)).undo().row(2), "..BBBBBBBB..........");
    assert_eq!(desk.undo().row(2), "....................");
}

#[test]
fn a_line_and_a_rectangle_change_nothing_until_they_are_released_and_can_be_cancelled() {
    let mut desk = Desk::flat();
    desk.tool(Tool::Rectangle).point((4, 3)).run(|toolbox, context| toolbox.press(false, context));
    assert_eq!(desk.point((2, 2)).row(2), "....................");
    assert!(desk.toolbox.cancel());
    assert_eq!(desk.run(Toolbox::release).row(2), "....................");
    desk.drag((4, 3), (2, 2)).tool(Tool::Line).piece("coin").drag((8, 2), (11, 3));
    assert_eq!([desk.row(2), desk.row(3)], ["..###...oo..........", "..###.....oo........"]);
    assert_eq!(
        desk.tool(Tool::Rectangle).drag_with(true, (3, 1), (8, 2)).row(2),
        "..#......o.........."
    );
}

#[test]
fn a_fill_stops_at_walls_and_gives_a_liquid_its_surface_and_a_huge_shape_is_refused() {
    let mut desk = Desk::with_rows(&["S....G", "######", "#..#.#", "#..#.#", "######"]);
    desk.tool(Tool::Fill).piece("lava").click((1, 3));
    assert_eq!([desk.row(2), desk.row(3)], ["#%%#.#"; 2]);
    desk.piece("water").click((2, 0));
    let style = |desk: &Desk, x, y| {
        desk.document.stack(Cell { x, y }).tiles().next().unwrap().style.clone()
    };
    assert_eq!([style(&desk, 2, 0), style(&desk, 2, 3)], ["waves", "lava-deep"]);
    desk.tool(Tool::Rectangle).drag((0, 0), (400, 400));
    assert_eq!((desk.asked.take(), desk.document.bounds().width()), (Some(Outcome::TooLarge), 6));
}

#[test]
fn a_secret_room_is_dug_by_painting_it_and_the_eraser_takes_its_coin_before_its_cover() {
    let mut desk = Desk::with_rows(&["S....G", "######", "######"]);
    assert_eq!(desk.piece("cover").drag((1, 1), (3, 1)).row(1), "#&&&##");
    assert_eq!(desk.piece("coin").click((2, 1)).row(1), "#&o&##");
    assert_eq!(desk.drag_with(true, (2, 1), (2, 1)).row(1), "#&&&##");
    assert_eq!(desk.tool(Tool::Eraser).click((2, 1)).row(1), "#&.&##");
    assert_eq!(
        desk.piece("ground")
            .drag((1, 1), (3, 1))
            .document
            .stack(Cell { x: 1, y: 1 })
            .tiles()
            .count(),
        1
    );
}

#[test]
fn the_picker_takes_up_a_tile_or_a_creature_and_goes_back_to_the_tool_before_it() {
    let mut desk = Desk::with_rows(&["S.w.^.G", "#######"]);
    for (x, name, tool) in
        [(4, "spikes", Tool::Line), (2, "walker", Tool::Brush), (3, "ground", Tool::Eraser)]
    {
        desk.piece("ground").tool(Tool::Line).tool(Tool::Picker).point((x, 0));
        desk.toolbox.pick(&desk.document);
        assert_eq!((&*desk.toolbox.piece.name(), desk.toolbox.tool), (name, tool));
    }
}

#[test]
fn a_lifts_path_is_dragged_as_it_is_placed_and_again_by_its_end() {
    let mut desk = Desk::flat();
    desk.piece("lift").drag((3, 4), (9, 1));
    assert_eq!(objects::path(desk.named("lift")[0]), Some((6, -3)));
    desk.tool(Tool::Select).drag((10, 1), (2, 2));
    assert_eq!(objects::path(desk.named("lift")[0]), Some((-2, -2)));
    desk.drag((5, 4), (7, 4)).level();
    assert_eq!(
        (desk.places("lift"), objects::path(desk.named("lift")[0])),
        (vec![(5, 4)], Some((-2, -2)))
    );
}

#[test]
fn clicks_take_a_frog_through_both_directions_in_every_phase() {
    let mut desk = Desk::flat();
    let settings = Vec::from_iter((0..9).map(|_| {
        desk.piece("frog").drag((5, 5), (5, 5)).level();
        let frog = desk.named("frog")[0];
        (objects::phase(frog).unwrap(), objects::faces_right(frog).unwrap())
    }));
    assert_eq!(settings, Vec::from_iter((0..9).map(|click| (click / 2 % 4, click % 2 == 1))));
}

#[test]
fn a_geysers_jet_is_dragged_straight_up() {
    let mut desk = Desk::flat();
    desk.piece("geyser").drag((3, 5), (6, 2)).level();
    assert_eq!(objects::path(desk.named("geyser")[0]), Some((0, -3)));
}

#[test]
fn a_click_turns_a_creature_round_and_a_second_goal_moves_the_first() {
    let mut desk = Desk::flat();
    desk.piece("walker").click((4, 5)).click((4, 5)).piece("goal").click((12, 5));
    assert_eq!(desk.places("goal"), [(12, 5)]);
    assert_eq!(World::new(&desk.level()).entities()[0].facing(), Facing::Right);
}

#[test]
fn a_pipe_grows_to_the_floor_and_two_are_joined_by_pointing_at_both() {
    let mut desk = Desk::flat();
    desk.piece("pipe-down").click((3, 3)).click((10, 4));
    assert_eq!(
        [desk.row(2), desk.row(3), desk.row(5)],
        ["....................", "...##...............", "...##.....##........"]
    );
    assert_eq!(desk.pipe_links(), [None, None]);
    assert_eq!(desk.click((4, 3)).click((10, 4)).pipe_links(), [Some(1), Some(0)]);
    assert_eq!(desk.tool(Tool::Join).drag((10, 4), (15, 1)).pipe_links(), [Some(1), None]);
    assert_eq!(desk.tool(Tool::Eraser).click((10, 4)).pipe_links(), [None]);
}

#[test]
fn a_pipe_in_each_direction_has_its_player_stand_at_its_mouth() {
    for way_in in [Facing::Down, Facing::Up, Facing::Left, Facing::Right] {
        let mut desk = Desk::flat();
        let level = desk.piece(&Piece::Pipe(way_in).name()).click((8, 2)).level();
        let (pipe, (right, down)) = (level.pipes()[0], way_in.step());
        assert_eq!(
            (pipe.direction(), pipe.stand.cell().offset(right, down)),
            (way_in, Cell { x: 8, y: 2 })
        );
    }
}

#[test]
fn a_new_door_joins_the_switch_that_waits_and_a_line_joins_any_two() {
    let mut desk = Desk::flat();
    desk.piece("switch").click((2, 5)).piece("door").click((4, 5)).click((9, 5));
    assert_eq!(
        desk.piece("plate").click((7, 5)).click((12, 5)).channels(),
        [&[2, 4][..], &[7, 9], &[12]]
    );
    assert_eq!(desk.tool(Tool::Join).drag((4, 4), (12, 5)).channels(), [&[2, 4, 12][..], &[7, 9]]);
    assert_eq!(
        desk.drag((2, 5), (4, 5)).drag((2, 5), (7, 5)).channels(),
        [&[2][..], &[4, 12], &[7, 9]]
    );
}

#[test]
fn pasted_pipes_and_channels_are_joined_among_themselves() {
    let mut desk = Desk::flat();
    desk.piece("pipe-down").click((1, 4)).click((4, 4)).drag((1, 4), (4, 4));
    desk.piece("switch").click((6, 5)).piece("door").click((7, 5));
    desk.tool(Tool::Select)
        .drag((8, 5), (1, 4))
        .operate(Operation::Copy)
        .operate(Operation::Paste)
        .click((14, 5));
    assert_eq!(desk.pipe_links(), [Some(1), Some(0), Some(3), Some(2)]);
    assert_eq!(desk.channels(), [[6, 7], [15, 16]]);
    assert_eq!(desk.undo().pipe_links(), [Some(1), Some(0)]);
}

#[test]
fn flipping_turns_slopes_conveyors_creatures_paths_and_pipes_and_twice_restores_them() {
    let mut desk =
        Desk::with_rows(&["..........", "...L......", "..........", "Suw.....G.", "#uU/<#####"]);
    desk.piece("pipe-right").click((6, 3)).tool(Tool::Select).drag((9, 4), (0, 0));
    let before = desk.document.clone();
    desk.operate(Operation::Flip(Axis::Horizontal));
    assert_eq!(desk.row(4), "#####>\\Dd#");
    assert_eq!(
        [desk.places("lift"), desk.places("walker"), desk.places("pipe")],
        [[(4, 1)], [(7, 3)], [(4, 3)]]
    );
    assert_eq!(objects::path(desk.named("lift")[0]), Some((-4, 0)));
    assert_eq!(objects::faces_right(desk.named("walker")[0]), Some(true));
    assert_eq!(pipes::way_in(desk.named("pipe")[0]), Facing::Left);
    desk.operate(Operation::Flip(Axis::Horizontal));
    desk.operate(Operation::Flip(Axis::Vertical));
    assert_eq!([desk.places("lift"), desk.places("pipe")], [[(3, 3)], [(5, 2)]]);
    desk.operate(Operation::Flip(Axis::Vertical));
    assert_eq!(desk.level(), before.to_level().unwrap().level);
}

#[test]
fn a_selection_is_moved_with_its_entities_and_cut_leaves_nothing() {
    let mut desk = Desk::with_rows(&["..o.......", "S.w......G", "##BB######"]);
    desk.tool(Tool::Select).drag((3, 2), (2, 0)).drag((3, 1), (6, 0));
    assert_eq!(
        [desk.row(-1), desk.row(1), desk.row(2)],
        [".....o....", ".....BB...", "##..######"]
    );
    assert_eq!(desk.places("walker"), [(5, 0)]);
    assert_eq!(
        (desk.operate(Operation::Cut).row(1), desk.places("walker")),
        ("..........".into(), vec![])
    );
}

#[test]
fn a_handle_on_an_edge_makes_room_above_a_level() {
    let mut desk = Desk::flat();
    let bounds = desk.tool(Tool::Select).drag((8, -1), (8, -7)).document.bounds();
    assert_eq!((bounds.first.y, bounds.height(), desk.level().height()), (-6, 13, 13));
}

#[test]
fn mirror_painting_keeps_an_arena_fair_and_turns_its_conveyors() {
    let file = br#"{"version": 2, "kind": "arena", "rows": ["S......", ".......", ".......", ".......", "......B"]}"#;
    let mut desk = Desk::of(Reader::new("test.json").read_document(file).unwrap());
    desk.toolbox.mirror = Mirror::FourWays;
    desk.piece("conveyor-right").click((1, 1)).piece("conveyor-down").click((3, 0));
    desk.piece("slime").click((2, 2)).piece("beetle").click((3, 2));
    assert_eq!(
        [desk.row(0), desk.row(1), desk.row(3), desk.row(4)],
        ["...V...", ".>...<.", ".>...<.", "...A..B"]
    );
    assert_eq!([desk.places("slime"), desk.places("beetle")], [&[(2, 2), (4, 2)][..], &[(3, 2)]]);
    assert_eq!(desk.tool(Tool::Eraser).click((5, 3)).row(1), ".......");
}
