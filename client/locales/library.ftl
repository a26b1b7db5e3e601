## Making a level

make-heading = Make a level
make-kind = Kind
make-title = Title
make-default-title = My Level
make-kind-name =
    { $kind ->
        [arena] Arena
        [versus] Versus map
       *[platform] Platform level
    }
make-kind-line =
    { $kind ->
        [arena] Seen from above, for bombs
        [versus] For a crown or for flags, with no goal
       *[platform] From a start to a goal, for co-op and races
    }

## My levels

levels-heading = My levels
levels-none = None yet. Make one, paste a friend's code, or drop a file on this window. They are kept in { $folder }
levels-damaged = Cannot be read
levels-unfinished = Not playable yet
levels-details = { $kind }, { $width } by { $height }
levels-added = This level is now in My levels
levels-unreadable = That file is not a level: { $cause }
levels-play = Play
levels-edit = Edit
levels-edit-together = Edit with friends on this network
levels-host = Host a game on it
levels-export = Export a file
levels-exported = Written to { $file }
levels-rename = Rename
levels-copy = Make a copy
levels-title-of-copy = { $title } copy
levels-copied = This is the copy
levels-delete = Delete
levels-delete-question = Delete { $title }?
levels-delete-consequence = It leaves My levels. A last copy stays in the folder earlier-versions
versions-heading = Earlier versions
versions-none = A version is kept whenever the level is edited
versions-help = What you replace is kept as a version too
versions-restore = Restore
versions-restore-original = Restore the original file
versions-restored = That version is back

## Level codes

code-copy = Copy its code
code-paste = Paste a level code
code-copied = Copied { $count } characters. Friends paste them in My levels or in Join
code-copied-without-art = Copied { $count } characters. A code leaves out the level's own pictures
code-missing = There is no level code in that. Copy one first: it begins with level:
code-cut = This level code is incomplete; copy all of it
code-mistyped = This level code has a mistake in it; copy and paste it again
code-too-new = This level code is from a later Stompede; update yours
code-too-large = This level is too large for a code, which has at most { $max } characters; use its file
code-invalid = This level code holds no valid level: { $cause }

## Levels during a game

keep-in-folder = Keep a copy
keep-as-download = Download
keep-done = { $title } is now in My levels
keep-downloaded = { $title } is in your downloads
bring-heading = Keep or bring a level
bring-help = Bring a level of your own, or drop its file here
bring-not-allowed = This room takes no levels from players
bring-not-in-editor = This room is for one level. Others are opened from My levels
bring-owner-only = Only the room's owner can bring a level
bring-own = Bring a level of your own
bring-row = Bring
bring-and-choose = Choose it for the next game
bring-and-play = Play it now
bring-and-add = Add it to the room's levels
bring-without-art = Its own pictures are not sent, so it is drawn with the built-in ones
bring-sending = Sending { $title }...

notice-uploads-off = this server takes no levels from players; its host can allow them with --allow-uploads
notice-upload-too-long = a level that is brought has a code of at most { $max } characters
notice-upload-too-large = that level has { $cells } cells in all its layers, and one that is brought has at most { $max }
notice-upload-busy = the last level is still being read; wait a moment
notice-upload-invalid = that level cannot be played: { $cause }
notice-too-many-uploads = this room has all the brought levels that it takes ({ $max }); one with the title of an earlier one replaces it
notice-owner-uploaded = { $owner } has brought { $level }
notice-client-file-unwritable = cannot write { $path }: { $cause }
