//! The people who edit: their histories, and whether the owner allows their edits.

use std::collections::BTreeMap;

use stompede_shared::SeatId;
use stompede_shared::editing::{Diff, Document, Edit, EditError, History};
use stompede_shared::protocol::{Author, AuthorId, Chair, Token};

use crate::notices::ServerText;
use crate::room::members::Members;

/// The runs, objects and settings in all histories together, at 64 bytes each. Past it, the largest
/// history loses its oldest steps.
const MAX_HISTORY_SIZE: usize = 1_000_000;
/// The people who have left and whose work the owner can still undo.
const MAX_DEPARTED: usize = 64;

/// A person's member and chair, which stay the same when they reconnect.
pub(super) type Identity = (Token, Chair);

struct Person {
    identity: Identity,
    name: String,
    seat: Option<SeatId>,
    /// What the owner has said of this person alone.
    may_edit: Option<bool>,
    history: History,
}

/// The outcome of undoing all of one person's work.
pub(super) struct Reverted {
    pub(super) diff: Diff,
    pub(super) name: String,
    /// Whether their history reached back to their first edit.
    pub(super) is_complete: bool,
}

pub(super) struct Authors {
    people: BTreeMap<AuthorId, Person>,
    last_id: u32,
    pub(super) is_open_to_all: bool,
}

impl Authors {
    pub(super) fn new() -> Authors {
        Authors { people: BTreeMap::new(), last_id: 0, is_open_to_all: true }
    }

    fn id_of(&mut self, identity: Identity) -> AuthorId {
        let found = self.people.iter().find(|(_, person)| person.identity == identity);
        found.map(|(&id, _)| id).unwrap_or_else(|| {
            self.last_id += 1;
            let (name, history) = Default::default();
            let person = Person { identity, name, seat: None, may_edit: None, history };
            self.people.insert(AuthorId(self.last_id), person);
            AuthorId(self.last_id)
        })
    }

    fn person(&mut self, identity: Identity) -> &mut Person {
        let id = self.id_of(identity);
        self.people.get_mut(&id).expect("every id has a person")
    }

    pub(super) fn edit(
        &mut self,
        identity: Identity,
        name: String,
        is_owner: bool,
        document: &mut Document,
        edit: &Edit,
    ) -> Result<Diff, EditError> {
        let is_open_to_all = self.is_open_to_all;
        let person = self.person(identity);
        if !(is_owner || person.may_edit.unwrap_or(is_open_to_all)) {
            return Err(EditError::NotAllowed);
        }
        person.name = name;
        let diff = person.history.edit(document, edit)?;
        while self.people.values().map(|it| it.history.size()).sum::<usize>() > MAX_HISTORY_SIZE
            && let Some(largest) = self.people.values_mut().max_by_key(|it| it.history.size())
        {
            largest.history.forget_oldest();
        }
        Ok(diff)
    }

    /// Undoes all of a person's work as a step of the owner's.
    pub(super) fn revert(
        &mut self,
        who: AuthorId,
        owner: Identity,
        document: &mut Document,
    ) -> Result<Reverted, ServerText> {
        let person = self.people.get_mut(&who).ok_or(unknown(who))?;
        let is_complete = person.history.is_complete();
        let (diff, name) = (person.history.undo_all(document)?, person.name.clone());
        self.person(owner).history.add_step(&diff);
        Ok(Reverted { diff, name, is_complete })
    }

    /// Returns the person's name, unless it is for everyone.
    pub(super) fn allow(
        &mut self,
        who: Option<AuthorId>,
        is_allowed: bool,
    ) -> Result<Option<String>, ServerText> {
        let Some(who) = who else {
            self.is_open_to_all = is_allowed;
            self.people.values_mut().for_each(|person| person.may_edit = None);
            return Ok(None);
        };
        let person = self.people.get_mut(&who).ok_or(unknown(who))?;
        person.may_edit = Some(is_allowed);
        Ok(Some(person.name.clone()))
    }

    /// Notes who is in the room, and lists them with those who have left work behind.
    pub(super) fn update(&mut self, members: &Members) -> Vec<Author> {
        self.people.values_mut().for_each(|person| person.seat = None);
        for (_, member) in members.connections.members() {
            for chair in Chair::ALL {
                let Some(seat) = member.couch.seat(chair) else { continue };
                let person = self.person((member.token, chair));
                (person.seat, person.name) = (Some(seat), members.name_of(seat.into()));
            }
        }
        self.people.retain(|_, it| it.seat.is_some() || it.history.can_undo());
        let departed = self.people.iter().filter(|(_, it)| it.seat.is_none()).map(|(&id, _)| id);
        for id in Vec::from_iter(departed.rev().skip(MAX_DEPARTED)) {
            self.people.remove(&id);
        }
        let owner = members.permanent_owner().map(|(_, member)| member.token);
        let author = |(&id, it): (_, &Person)| Author {
            id,
            name: it.name.clone(),
            seat: it.seat,
            may_edit: Some(it.identity.0) == owner || it.may_edit.unwrap_or(self.is_open_to_all),
            can_undo: it.history.can_undo(),
            can_redo: it.history.can_redo(),
        };
        self.people.iter().map(author).collect()
    }
}

fn unknown(who: AuthorId) -> ServerText {
    ServerText::UnknownGuest { number: who.0 as usize }
}
