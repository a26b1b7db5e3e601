//! Parses a JSON client's messages.

use serde::Deserialize;
use serde_json::{Map, Value};
use stompede_shared::editing::Edit;
use stompede_shared::protocol::{
    AuthorId, Chair, Command, EditorRequest, GuestId, Hello, Phrase, ToServer,
};
use stompede_shared::world_map::Cleared;
use stompede_shared::{HouseRules, Keys, Mode, printable};

use crate::notices::{Cause, Refusal, ServerText, mode_names};

const MAX_QUOTE_LEN: usize = 160;

pub(in crate::room) enum Request {
    /// A message that the binary protocol has too. `None` is a message from a later release.
    Common(Option<ToServer>),
    /// The keys that are held from now on.
    Hold(Keys),
    /// Paints the cell in this column and row with a character of the built-in legend.
    Paint([i64; 2], String),
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"hello\": {\"name\": \"Ann\"}}")]
struct Envelope {
    hello: Option<HelloFields>,
    input: Option<InputFields>,
    chat: Option<ChatFields>,
    command: Option<CommandFields>,
    respawn: Option<NoFields>,
    active: Option<NoFields>,
    sit_out: Option<bool>,
    hat: Option<i64>,
    phrase: Option<String>,
    edit: Option<EditFields>,
    progress: Option<ProgressFields>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"cleared\": [\"clover-run\"]}")]
struct ProgressFields {
    cleared: Vec<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"undo\": true}")]
struct EditFields {
    paint: Option<PaintFields>,
    undo: Option<bool>,
    redo: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"x\": 4, \"y\": 9, \"with\": \"#\"}")]
struct PaintFields {
    x: i64,
    y: i64,
    with: String,
}

#[derive(Deserialize)]
#[serde(expecting = "an empty object, as in {\"respawn\": {}}")]
struct NoFields {}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"name\": \"Ann\"}")]
struct HelloFields {
    name: Option<String>,
    spectate: Option<bool>,
    password: Option<String>,
    token: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"keys\": [\"right\"]}")]
struct InputFields {
    keys: Vec<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"text\": \"hi\"}")]
struct ChatFields {
    text: String,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"kick\": 3}")]
struct CommandFields {
    mode: Option<String>,
    level: Option<String>,
    bots: Option<u16>,
    password: Option<String>,
    kick: Option<u16>,
    ban: Option<u16>,
    rules: Option<Map<String, Value>>,
    start: Option<bool>,
    skip: Option<bool>,
    pause: Option<bool>,
    hand_over: Option<u16>,
    edit: Option<bool>,
    allow_edits: Option<bool>,
    /// The one person whom `allow_edits` is about.
    author: Option<u32>,
    revert: Option<u32>,
}

impl Request {
    pub(in crate::room) fn parse(frame: &str) -> Result<Request, Refusal> {
        let envelope = serde_json::from_str(frame)
            .map_err(|error| ServerText::MalformedMessage { detail: quote(&error.to_string()) });
        envelope.and_then(Envelope::request).map_err(|reason| Cause::Malformed.because(reason))
    }
}

fn quote(text: &str) -> String {
    printable(text, MAX_QUOTE_LEN)
}

impl Envelope {
    fn request(self) -> Result<Request, ServerText> {
        Ok(Request::Common(match self {
            Envelope { hello: Some(fields), .. } => Some(ToServer::Hello(fields.hello())),
            Envelope { input: Some(input), .. } => return input.keys().map(Request::Hold),
            Envelope { chat: Some(chat), .. } => Some(ToServer::Chat(chat.text)),
            Envelope { command: Some(fields), .. } => fields.command()?.map(ToServer::Command),
            Envelope { respawn: Some(_), .. } => Some(ToServer::Respawn(Chair::default())),
            Envelope { active: Some(_), .. } => Some(ToServer::Active),
            Envelope { sit_out: Some(is_out), .. } => {
                Some(ToServer::SitOut(Chair::default(), is_out))
            }
            // The room refuses a number that is no hat's, and says which are.
            Envelope { hat: Some(hat), .. } => {
                Some(ToServer::WearHat(hat.try_into().unwrap_or(u8::MAX)))
            }
            Envelope { progress: Some(it), .. } => {
                Some(ToServer::Progress(Cleared::named(it.cleared.iter().map(String::as_str))))
            }
            Envelope { phrase: Some(name), .. } => {
                Some(ToServer::Phrase(Chair::default(), phrase(&name)?))
            }
            Envelope { edit: Some(EditFields { paint: Some(it), .. }), .. } => {
                return Ok(Request::Paint([it.x, it.y], it.with));
            }
            Envelope { edit: Some(EditFields { undo, redo, .. }), .. } => {
                let asked = [(undo, Edit::Undo), (redo, Edit::Redo)];
                let edit = asked.into_iter().find(|(is_asked, _)| *is_asked == Some(true));
                edit.map(|(_, it)| ToServer::Editor(EditorRequest::Edit(Chair::default(), it)))
            }
            _ => None,
        }))
    }
}

fn phrase(name: &str) -> Result<Phrase, ServerText> {
    Phrase::named(name).ok_or_else(|| {
        let phrases = Vec::from_iter(Phrase::ALL.iter().map(|it| it.name())).join(", ");
        ServerText::UnknownPhrase { name: quote(name), phrases }
    })
}

impl HelloFields {
    fn hello(self) -> Hello {
        let mut hello = Hello::default();
        match self.spectate {
            Some(true) => hello.spectator = self.name,
            _ => hello.names.push(self.name.unwrap_or_default()),
        }
        hello.password = self.password;
        hello.is_bot = self.bot == Some(true);
        hello.token = self.token.and_then(|digits| digits.parse().ok());
        hello
    }
}

impl InputFields {
    fn keys(&self) -> Result<Keys, ServerText> {
        self.keys.iter().try_fold(Keys::NONE, |held, name| match Keys::named(name) {
            Some(key) => Ok(held | key),
            None => Err(ServerText::UnknownKey { name: quote(name) }),
        })
    }
}

impl CommandFields {
    fn command(self) -> Result<Option<Command>, ServerText> {
        let mode = self.mode.map(|name| {
            Mode::named(&name).ok_or_else(|| {
                let (others, last) = mode_names();
                ServerText::UnknownMode { name: quote(&name), others, last }
            })
        });
        let mode = mode.transpose()?;
        let rules = self.rules.into_iter().flatten();
        let rules = Vec::from_iter(rules.map(|(key, value)| (key, HouseRules::value_text(&value))));
        let commands = [
            (mode.is_some() || self.level.is_some()).then_some(Command::Play(mode, self.level)),
            self.bots.map(Command::Bots),
            self.password.map(|password| Command::Password(Some(password))),
            self.kick.map(|who| Command::Kick(GuestId(who))),
            self.ban.map(|who| Command::Ban(GuestId(who))),
            (!rules.is_empty()).then_some(Command::Rules(rules)),
            (self.start == Some(true)).then_some(Command::Start),
            (self.skip == Some(true)).then_some(Command::Skip),
            self.pause.map(Command::Pause),
            self.hand_over.map(|who| Command::HandOver(GuestId(who))),
            (self.edit == Some(true)).then_some(Command::Edit),
            self.allow_edits.map(|it| Command::AllowEdits(self.author.map(AuthorId), it)),
            self.revert.map(|who| Command::RevertAuthor(AuthorId(who))),
        ];
        let mut commands = commands.into_iter().flatten();
        match (commands.next(), commands.next()) {
            (command, None) => Ok(command),
            _ => Err(ServerText::SeveralCommands),
        }
    }
}
