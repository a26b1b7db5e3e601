## Editor

## The editor's buttons

editor-brush = Brush
editor-line = Line
editor-rectangle = Rectangle
editor-fill = Fill
editor-eraser = Eraser
editor-picker = Pick up what is there
editor-select = Select and move
editor-join = Join pipes, or switches to doors
editor-pan = Look around
editor-mirror = Mirror what you paint
editor-undo = Undo
editor-redo = Redo
editor-zoom-out = Zoom out
editor-zoom-in = Zoom in
editor-level = Title, look and tune
editor-people = Who is building
editor-chat = Chat
editor-drop-in = Test from a spot
editor-test = Test from the start
editor-play = Play this level
editor-menu = Menu
editor-copy = Copy
editor-cut = Cut
editor-paste = Paste
editor-delete = Delete
editor-flip = Flip left and right
editor-flip-vertical = Flip top and bottom
editor-group-ground = Ground
editor-group-blocks = Blocks
editor-group-creatures = Creatures
editor-group-devices = Devices
editor-group-scenery = Scenery

# $piece is a tile's style or an entity's name. One from a level's own sheet is shown as it is.
editor-piece = { $piece ->
    [ground] Ground
    [slope-up] Slope up
    [slope-down] Slope down
    [gentle-up] Gentle slope up
    [gentle-down] Gentle slope down
    [platform] Platform
    [ladder] Ladder
    [cover] Secret room
    [ice] Ice
    [conveyor-left] Conveyor, left
    [conveyor-right] Conveyor, right
    [conveyor-up] Conveyor, up
    [conveyor-down] Conveyor, down
    [teleporter] Teleporter
    [grip] Wall to jump from
    [crumble] Crumbling block
    [spikes] Spikes
    [lava] Lava
    [lava-deep] Lava
    [water] Water
    [waves] Water
    [coin] Coin
    [gem] Gem
    [bricks] Bricks
    [pillar] Wall
    [crate] Crate
    [prize] Block with a coin
    [prize-power] Block with a power-up
    [prize-star] Block with a star
    [chocolate] Stone
    [plank] Planks
    [metal] Metal
    [coral] Coral
    [bridge] Bridge
    [cloud-tile] Solid cloud
    [cannon-base] Cannon's base
    [walker] Walker
    [shell] Snail
    [flyer] Flyer
    [plant] Plant
    [fish] Fish
    [cannon] Cannon
    [boss] Boss
    [slime] Slime
    [beetle] Beetle
    [start] Start
    [checkpoint] Checkpoint
    [goal] Goal
    [crown] Crown
    [flag] Team's flag
    [lift] Lift
    [spring] Spring
    [plate] Plate
    [switch] Switch
    [door] Door
    [pipe-down] Pipe, down
    [pipe-up] Pipe, up
    [pipe-left] Pipe, left
    [pipe-right] Pipe, right
    [sign] Sign
    [bush] Bush
    [cloud] Cloud
    [tree] Tree
    [hill] Hill
    [gatehouse] Gatehouse
    [tuft] Grass
    [flower] Flower
    [rock] Rock
    [tree-small] Small tree
    [vine] Vine
    [weed] Water weed
    [torch] Torch
    [fence] Fence
    [chain] Chain
    [wall] Back wall
    [castle-wall] Castle wall
    [castle-window] Castle window
   *[other] { $piece }
}

## The editor's hints

# $title is the piece's name from above.
editor-hint-piece = { $piece ->
    [cover] { $title }: paint it into the ground. It looks solid until a player walks in
    [lift] { $title }: drag from where it starts to where it turns back
    [flyer] { $title }: drag from where it starts to where it turns back
    [plate] { $title }: holds a door open while someone stands on it
    [switch] { $title }: opens a door, and shuts it again
    [door] { $title }: opened by a plate or a switch
    [plant] { $title }: goes above the left half of a pipe
    [sign] { $title }: place one to write on it, or pick one to change it
    [teleporter] { $title }: place two, and they lead to each other
    [walker] { $title }: pick one that is placed to turn it round
    [shell] { $title }: pick one that is placed to turn it round
    [fish] { $title }: pick one that is placed to turn it round
    [cannon] { $title }: pick one that is placed to turn it round
   *[other] { $title }
}
editor-hint-pipe = { $title }: place two, then point at one and at the other to join them
editor-hint-joining = Now point at the other end
editor-hint-join = Point at two pipes, or at a switch and a door. Drag one away to part them
editor-hint-paste = Choose where the copy goes
editor-hint-eraser = Erases what is in front first
editor-hint-picker = Point at something to paint with it
editor-hint-select = Drag a box, a creature, the end of a path, or an arrow at the level's edge
editor-hint-pan = Drag to look around
editor-hint-drop-in = Point at where you want to drop in
editor-hint-testing = { $device ->
    [pad] Select
    [touch] The red button
   *[keyboard] Tab
} goes back to building
editor-hint-watching = You can look, but only the room's owner can let you build
editor-mouse-controls = Right button: erase   Wheel: zoom   Arrows: look around   Tab: test
editor-touch-controls = Two fingers look around and zoom
editor-key-controls = { $jump }: paint   { $action }: erase   { $run }: buttons
editor-pad-controls = { $jump }: paint   { $action }: erase   { $run }: buttons   Select: test
editor-too-many-cells = That is more than { $max } cells. Paint it in parts

## The editor's badge

editor-checking = Checking...
editor-route = Can be finished in { $seconds } s
editor-ready = Ready to play
editor-with-warnings = { $count ->
    [0] { $verdict }
    [one] { $verdict }, 1 warning
   *[other] { $verdict }, { $count } warnings
}
editor-no-route = No route to the goal
editor-no-route-yet = No route so far...
editor-unfair = Not fair to every player
editor-unplayable = Cannot be played yet
editor-show-stop = Show where players are stopped
editor-show-marks = { $mark ->
    [trap] Show a place with no way out
    [unreachable-coin] Show a coin out of reach
    [unreachable-gem] Show a gem out of reach
    [bad-start] Show an unfair start
   *[other] Show a crown or flag out of reach
} ({ $count })
editor-show-route = Show the route
editor-more-warnings = And { $count } more
editor-saving = Saving...
editor-saved = Saved
editor-saved-as = Saved as { $file }
editor-not-saved = Not saved: { $cause }

## The editor's forms

editor-title = Title
editor-look = Look
editor-tune = Tune
editor-size = { $width } cells wide and { $height } high
editor-style = { $name ->
    [meadow] Meadow
    [cave] Cave
    [sky] Sky
    [castle] Castle
    [garden] Garden
    [dunes] Dunes
    [frost] Frost
    [foundry] Foundry
    [arena] Arena
    [title] Overture
    [crown] Crown
    [flags] Flags
    [stampede] Stampede
   *[other] To suit the look
}
editor-start-with = Start with { $pickup }
editor-sign-text = What the sign says
editor-space = Space
editor-all-may-edit = All may build
editor-may-edit = { $name } may build
editor-find = Go to { $name }
editor-revert = Undo all that { $name } did
editor-revert-question = Undo all that { $name } did?
editor-revert-consequence = Whatever others have changed since stays as it is.
editor-alone = Nobody else is here. The menu has Invite.
editor-play-note = Everyone here plays it. The menu leads back to the editor.
editor-play-owner-only = Only the room's owner can start a game.
editor-return = Back to the editor
editor-close = Close the editor
editor-close-question = Close the editor?
editor-close-consequence = It closes for everyone. The level is saved as it closes.
