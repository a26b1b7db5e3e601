//! Every text that the server writes for a player: its code, its arguments and its English.
//!
//! Codes and argument names are on the wire, and must never change. The client's catalogue has a
//! message `notice-CODE` for each.

super::notices! {
    // Joining a room.
    "password-needed" PasswordNeeded => "this room needs a password";
    "password-wrong" PasswordWrong => "the password is wrong";
    "too-many-passwords" TooManyPasswords =>
        "too many wrong passwords from your address; wait a minute";
    "room-full" RoomFull { max: usize } =>
        "the room is full ({max} player{})", if *max == 1 { "" } else { "s" };
    "too-many-spectators" TooManySpectators { max: usize } =>
        "the room has all the spectators that it takes ({max})";
    "too-many-seats" TooManySeats { max: usize } => "one connection holds at most {max} seats";
    "name-too-long" NameTooLong { max: usize } => "a name has at most {max} characters";
    "banned" Banned => "you are banned from this server";
    "banned-with-reason" BannedWithReason { reason: String } =>
        "you are banned from this server: {reason}";
    "banned-for-now" BannedForNow { minutes: usize } =>
        "you are banned from this server for {minutes} min more";
    "banned-for-now-with-reason" BannedForNowWithReason { minutes: usize, reason: String } =>
        "you are banned from this server for {minutes} min more: {reason}";
    "banned-from-room" BannedFromRoom => "the owner has banned you from this room for a day";
    "invite-replaced" InviteReplaced =>
        "the host has replaced this invite code; ask for the new one";

    // The server's limits.
    "server-full" ServerFull { max: usize } =>
        "the server is full ({max} connections); try again later";
    "address-full" AddressFull { max: usize } =>
        "too many connections from your address (at most {max})";
    "connects-too-often" ConnectsTooOften => "your address connects too often; wait a moment";
    "invite-too-busy" InviteTooBusy =>
        "too many guests are connecting with this invite code; wait a moment";
    "out-of-files" OutOfFiles => "the server is out of file descriptors; try again later";
    "too-many-rooms" TooManyRooms { max: usize } =>
        "the server has all the rooms that it takes ({max}); join one that is open";
    "foreign-origin" ForeignOrigin => "this game is not open to other web pages";

    // Losing a connection or a seat.
    "kicked-by-owner" KickedByOwner => "the room's owner has kicked you";
    "kicked-by-host" KickedByHost => "the host has kicked you";
    "kicked-by-host-with-reason" KickedByHostWithReason { reason: String } =>
        "the host has kicked you: {reason}";
    "invite-withdrawn" InviteWithdrawn => "the host has stopped inviting over the internet";
    "seat-taken-over" SeatTakenOver =>
        "this seat was taken over by another connection with its token";
    "bot-replaced" BotReplaced => "this computer player has given its seat to a person";
    "hello-timeout" HelloTimeout { seconds: usize } => "no hello came within {seconds} s";
    "ack-timeout" AckTimeout { seconds: usize } => "this client read nothing for {seconds} s";
    "reconnect-timeout" ReconnectTimeout => "this client did not come back";
    "room-evicted" RoomEvicted => "the room was closed to make way for another";
    "room-crashed" RoomCrashed => "the room crashed; join again for a fresh one";

    // Protocol errors.
    "malformed-message" MalformedMessage { detail: String } => "malformed message: {detail}";
    "websocket-error" WebsocketError { detail: String } => "{detail}";
    "hello-expected" HelloExpected => "the first message must be a hello";
    "hello-repeated" HelloRepeated => "a connection says hello only once";
    "request-repeated" RequestRepeated => "a connection makes one request";
    "mixed-frames" MixedFrames => "text and binary frames cannot be mixed on one connection";
    "message-too-large" MessageTooLarge { max: usize } => "a message has at most {max} bytes";
    "too-many-messages" TooManyMessages { max: usize } =>
        "a client sends at most {max} messages a second";
    "too-many-bytes" TooManyBytes { kib: usize } => "a client sends at most {kib} KiB a second";
    "unknown-key" UnknownKey { name: String } =>
        "there is no key {name:?}; the keys are left, right, up, down, jump, run and action";
    "unknown-mode" UnknownMode { name: String, others: String, last: String } =>
        "there is no mode {name:?}; the modes are {others} and {last}";
    "unknown-phrase" UnknownPhrase { name: String, phrases: String } =>
        "there is no phrase {name:?}; the phrases are {phrases}";
    "several-commands" SeveralCommands =>
        "a message holds one command; only mode and level go together";

    // A line of chat or a command that is refused.
    "chat-too-long" ChatTooLong { max: usize } => "a line of chat has at most {max} characters";
    "too-much-chat" TooMuchChat => "too many lines of chat; wait a moment";
    "muted" Muted => "the host has muted you, so nobody sees your chat";
    "unmuted" Unmuted => "the host has let you chat again";
    "too-many-requests" TooManyRequests => "too many requests; wait a moment";
    "not-owner" NotOwner => "only the room's owner can do that";
    "target-is-self" TargetIsSelf => "that is you";
    "target-is-senior" TargetIsSenior { name: String } => "you only stand in for {name}";
    "unknown-guest" UnknownGuest { number: usize } => "nobody has the number {number}";
    "unknown-level" UnknownLevel { name: String } => "there is no level {name:?} here";
    "wrong-level-kind" WrongLevelKind { mode: String } => "{mode} needs another kind of level";
    "no-campaign" NoCampaign => "the campaign needs the built-in levels, and this server has others";
    "unknown-rule" UnknownRule { name: String, rules: String } =>
        "there is no rule {name:?}; the rules are {rules}";
    "bad-rule-value" BadRuleValue { name: String, value: String, allowed: String } =>
        "the rule {name} cannot be {value:?}; it takes {allowed}";
    "no-level-for-activity" NoLevelForActivity { activity: String } =>
        "activities cannot have {activity}, since there is no level for it here";
    "no-spare-bots" NoSpareBots => "the server has no more computer players to spare";
    "password-too-long" PasswordTooLong { max: usize } => "a password has at most {max} characters";
    "unknown-hat" UnknownHat { max: usize } => "a hat is a number from 0 to {max}";
    "cannot-own" CannotOwn { name: String } =>
        "{name} cannot own the room, which takes a person who is playing and is not idle";
    "already-started" AlreadyStarted => "the game has already started";
    "not-a-voter" NotAVoter => "only a person who has a seat can vote";
    "already-paused" AlreadyPaused => "the game is already paused";
    "not-paused" NotPaused => "the game is not paused";
    "paused-by-host" PausedByHost => "only the host can end the host's pause";
    "pause-used-up" PauseUsedUp { seconds: usize } =>
        "this room has been paused too much; try again after {seconds} s of play";

    // A level that an owner brings.
    "uploads-off" UploadsOff =>
        "this server takes no levels from players; its host can allow them with --allow-uploads";
    "upload-too-long" UploadTooLong { max: usize } =>
        "a level that is brought has a code of at most {max} characters";
    "upload-too-large" UploadTooLarge { cells: usize, max: usize } =>
        "that level has {cells} cells in all its layers, and one that is brought has at most {max}";
    "upload-busy" UploadBusy => "the last level is still being read; wait a moment";
    "upload-invalid" UploadInvalid { cause: String } => "that level cannot be played: {cause}";
    "too-many-uploads" TooManyUploads { max: usize } =>
        "this room has all the brought levels that it takes ({max}); one with the title of an \
        earlier one replaces it";
    "owner-uploaded" OwnerUploaded { owner: String, level: String } =>
        "{owner} has brought {level}";

    // Announcements.
    "owner-started-level" OwnerStartedLevel { owner: String, level: String, mode: String } =>
        "{owner} has begun {level} ({mode})";
    "owner-started-party" OwnerStartedParty { owner: String } => "{owner} has begun a party";
    "owner-started-campaign" OwnerStartedCampaign { owner: String } =>
        "{owner} has begun the campaign";
    "owner-left-level" OwnerLeftLevel { owner: String } => "{owner} has gone back to the map";
    "owner-set-rules" OwnerSetRules { owner: String, rules: String } => "{owner} has set {rules}";
    "owner-set-password" OwnerSetPassword { owner: String } => "{owner} has set a password";
    "owner-removed-password" OwnerRemovedPassword { owner: String } =>
        "{owner} has taken the password off";
    "owner-restored-password" OwnerRestoredPassword { owner: String } =>
        "{owner} has gone back to the server's password";
    "owner-kicked" OwnerKicked { owner: String, name: String } => "{owner} has kicked {name}";
    "owner-banned" OwnerBanned { owner: String, name: String } => "{owner} has banned {name}";
    "owner-could-not-ban" OwnerCouldNotBan { owner: String, name: String } =>
        "{owner} has kicked {name}, who has no address of their own to ban";
    "owner-chose-level" OwnerChoseLevel { owner: String, level: String, mode: String } =>
        "{owner} has chosen {level} ({mode})";
    "owner-chose-mode" OwnerChoseMode { owner: String, mode: String } =>
        "{owner} has chosen {mode}";
    "owner-started-game" OwnerStartedGame { owner: String } => "{owner} has started the game";
    "owner-skipped-round" OwnerSkippedRound { owner: String } => "{owner} has skipped the round";
    "owner-skipped-wait" OwnerSkippedWait { owner: String } => "{owner} has skipped the wait";
    "owner-paused" OwnerPaused { owner: String } => "{owner} has paused the game";
    "owner-resumed" OwnerResumed { owner: String } => "{owner} has resumed the game";
    "owner-handed-over" OwnerHandedOver { owner: String, name: String } =>
        "{owner} has handed the room over to {name}";
    "host-started-level" HostStartedLevel { level: String, mode: String } =>
        "The host has begun {level} ({mode})";
    "host-started-party" HostStartedParty => "The host has begun a party";
    "host-started-campaign" HostStartedCampaign => "The host has begun the campaign";
    "host-set-rules" HostSetRules { rules: String } => "The host has set {rules}";
    "host-removed-password" HostRemovedPassword => "The host has taken the password off";
    "host-restored-password" HostRestoredPassword =>
        "The host has gone back to the server's password";
    "host-chose-level" HostChoseLevel { level: String, mode: String } =>
        "The host has chosen {level} ({mode})";
    "host-chose-mode" HostChoseMode { mode: String } => "The host has chosen {mode}";
    "host-started-game" HostStartedGame => "The host has started the game";
    "host-skipped-round" HostSkippedRound => "The host has skipped the round";
    "host-skipped-wait" HostSkippedWait => "The host has skipped the wait";
    "host-paused" HostPaused => "The host has paused the game";
    "host-resumed" HostResumed => "The host has resumed the game";
    "voted-to-start" VotedToStart { name: String, votes: usize, needed: usize } =>
        "{name} has voted to start ({votes} of {needed})";
    "voted-to-skip" VotedToSkip { name: String, votes: usize, needed: usize } =>
        "{name} has voted to skip ({votes} of {needed})";
    "players-started-game" PlayersStartedGame => "The players have started the game";
    "players-skipped-round" PlayersSkippedRound => "The players have skipped the round";
    "players-skipped-wait" PlayersSkippedWait => "The players have skipped the wait";
    "pause-over" PauseOver => "The pause is over";
    "new-record" NewRecord { name: String, seconds: String } =>
        "{name} has set a record: {seconds} s";
    "time-not-saved" TimeNotSaved => "The server could not save that time";
    "marked-idle" MarkedIdle { name: String } =>
        "{name} is idle, and takes no points or starts. Press a key to play again";
    "piece-taken-back" PieceTakenBack { name: String } =>
        "{name}'s piece was taken back: it left no way to the goal";
    "pieces-not-checked" PiecesNotChecked =>
        "The new pieces were taken back: the server could not check them in time";
    "game-paused" GamePaused => "The game is paused";
    "in-lobby" InLobby { mode: String } =>
        "This is the lobby, before a game of {mode}. Run about until it starts, and press the \
        action key when you are ready";
    "update-needed" UpdateNeeded =>
        "This round has things that your Stompede cannot show. Update it to play properly";

    // Editing a level.
    "in-editor" InEditor =>
        "A level is being built here. You can run about in it; update your Stompede to build too";
    "no-editor" NoEditor =>
        "this room does not edit a level; start one with `stompede edit FILE`";
    "no-seat-to-edit" NoSeatToEdit => "a spectator cannot edit";
    "unknown-symbol" UnknownSymbol { name: String } =>
        "\"{name}\" is not one character of the built-in legend, such as # or .";
    "negative-cell" NegativeCell => "cells are counted from 0";
    "not-playable" NotPlayable { cause: String } =>
        "the level cannot be played yet: {cause}";
    "level-not-saved" LevelNotSaved { cause: String } =>
        "The level could not be saved: {cause}";
    "level-saved-as" LevelSavedAs { file: String } =>
        "Another program has changed the level's file, so your work is saved as {file}";
    "owner-opened-editor" OwnerOpenedEditor { owner: String } =>
        "{owner} has gone back to the editor";
    "owner-allowed-edits" OwnerAllowedEdits { owner: String } =>
        "{owner} has allowed everyone to edit";
    "owner-stopped-edits" OwnerStoppedEdits { owner: String } =>
        "{owner} has stopped everyone else from editing";
    "owner-allowed-edits-by" OwnerAllowedEditsBy { owner: String, name: String } =>
        "{owner} has allowed {name} to edit";
    "owner-stopped-edits-by" OwnerStoppedEditsBy { owner: String, name: String } =>
        "{owner} has stopped {name} from editing";
    "owner-reverted-latest-edits" OwnerRevertedLatestEdits { owner: String, name: String } =>
        "{owner} has undone the latest edits by {name}; the earliest were too long ago";
    "owner-reverted-edits" OwnerRevertedEdits { owner: String, name: String } =>
        "{owner} has undone all edits by {name}";

    // Starting a server. `path` comes in quotes.
    "bans-unreadable" BansUnreadable { path: String, cause: String } =>
        "cannot read the bans in {path}: {cause}";
    "bans-too-new" BansTooNew { path: String } =>
        "cannot read the bans in {path}: they are from a later Stompede";

    // The reasons that the `stompede` binary gives for shutting a server down.
    "shutting-down" ShuttingDown => "the server is shutting down";
    "host-left" HostLeft => "the host has left the game";
    "host-crashed" HostCrashed => "the host's game has crashed";
}
