//! The `build` part of a JSON snapshot.

use serde::Serialize;
use stompede_shared::build::{Contestant, Piece, PlacedPiece, Run, Status, Task};
use stompede_shared::{EntityId, Level, World};

#[derive(Serialize)]
pub(super) struct BuildFields {
    stage: &'static str,
    turn: u8,
    outcome: Option<&'static str>,
    offer: Vec<&'static str>,
    players: Vec<PlayerFields>,
    pieces: Vec<PieceFields>,
}

#[derive(Serialize)]
struct PlayerFields {
    id: u16,
    task: &'static str,
    card: u8,
    cursor: [i32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    preview: Option<PreviewFields>,
    run: &'static str,
    caught_by: Option<u32>,
    points: std::collections::BTreeMap<&'static str, u8>,
    total: u32,
}

#[derive(Serialize)]
struct PreviewFields {
    cells: Vec<[i32; 2]>,
    obstacle: Option<&'static str>,
}

#[derive(Serialize)]
struct PieceFields {
    piece: &'static str,
    owner: Option<u32>,
    cells: Vec<[i32; 2]>,
    status: &'static str,
}

impl BuildFields {
    pub(super) fn new(world: &World, level: &Level) -> Option<BuildFields> {
        let (build, site) = (world.build()?, world.site());
        Some(BuildFields {
            stage: build.stage.name(),
            turn: build.turn,
            outcome: build.outcome.map(|it| it.name()),
            offer: build.offer.cards().map(Piece::name).collect(),
            players: site.contestants().iter().map(|it| player(it, world, level)).collect(),
            pieces: site.pieces().iter().map(piece).collect(),
        })
    }
}

fn player(it: &Contestant, world: &World, level: &Level) -> PlayerFields {
    let preview = world.build_preview(level, it.seat).map(|preview| PreviewFields {
        cells: cells(&preview.placed),
        obstacle: preview.obstacle.map(|it| it.name()),
    });
    PlayerFields {
        id: it.seat.number(),
        task: match it.task {
            Task::Watching => "watching",
            Task::Picking => "picking",
            Task::Placing => "placing",
            Task::Done => "done",
        },
        card: it.card,
        cursor: [it.cursor.x, it.cursor.y],
        preview,
        run: match it.run {
            Run::Absent => "absent",
            Run::Running => "running",
            Run::Finished => "finished",
            Run::Out => "out",
        },
        caught_by: it.caught_by.map(EntityId::number),
        points: it.points.reasons().into(),
        total: world.seat(it.seat).map_or(0, |seat| seat.round_score()),
    }
}

fn piece(it: &PlacedPiece) -> PieceFields {
    let status = match it.status {
        Status::New => "new",
        Status::Built => "built",
        Status::TakenBack => "taken-back",
    };
    let owner = it.owner.map(EntityId::number);
    PieceFields { piece: it.piece.name(), owner, cells: cells(it), status }
}

fn cells(piece: &PlacedPiece) -> Vec<[i32; 2]> {
    piece.form().cells(piece.corner).map(|cell| [cell.x, cell.y]).collect()
}
