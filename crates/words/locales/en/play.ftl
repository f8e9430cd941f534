## General

app-name = Itsutsu
app-tagline = Five classic games
window-title = { $game } – Itsutsu
pair = { $first } · { $second }
verbatim = { $text }
either = { $first } or { $second }
square-board = { $size }×{ $size }
player-you = You
player-number = Player { $number }
player-computer = Computer, level { $level }
player-full = Computer, full strength
draw = Draw
clear-time = Clear time { $seconds } s
turn = { $side } to move
passed = { $side } has no move and passes.
pass = Pass
resigned = Resigned
out-of-time = Time up
forfeited = Forfeit
fouled = Foul
you-win = You win
you-lose = You lose
agreed = Draw agreed
gave-up = Gave up

## How a game ended

end-resigned = By resignation
end-out-of-time = Time ran out
end-forfeited = By forfeit
end-foul = { $place } was a foul
end-agreed = By agreement
end-gave-up = You gave up
end-more-discs = With more discs
end-equal-discs = With equal discs
end-five = Five in a row
end-board-full = The board is full
end-took-three = Three pieces captured
end-took-five = Five pieces captured
end-held-lead = A lead of three was held
end-one-left = The other side is down to one piece or none
end-under-five = The other side has fewer than five pieces
end-no-move = The other side cannot move
end-repetition = The same position four times
end-quiet-limit = A hundred moves without a capture
end-hit-mine = You hit a mine
end-wrong-flag = You flagged a safe cell
end-all-open = Every safe cell is open
end-all-flagged = Every mine is flagged
end-all-pairs = Every pair is gone
end-no-pairs = Go back, or shuffle

## Refused moves and commands

at-line = line { $line }: { $cause }
at-move = move { $number }: { $cause }
at-position = position { $number }: { $cause }
at-game = game { $number }: { $cause }
at-byte = byte { $byte } of this { $format } file: { $cause }
in-file = { $file }: { $cause }
game-is-over = The game is already over.
not-your-turn = It is not your turn.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
cannot-resign = There is no game to give up.
cannot-draw = Only two people, in a game of their own that is not over, can agree to a draw.
no-draw-offered = No draw has been offered.
cannot-rematch = A rematch follows a finished game of your own between two players.
cannot-pass = A side that has a move may not pass.
no-such-aid = This game has no such help.
off-the-board = { $place } is off the board.
place-taken = { $place } is already taken.
not-a-move = "{ $text }" is not a move. Write it like this: { $example }

## Storage

save-damaged = The saved game is damaged ({ $cause }).
save-newer = The game was saved by a newer Itsutsu (format { $version }).
save-no-such-step = The saved game is damaged: it speaks of a step { $number }, which it does not have.
save-set-aside = The last game could not be opened, and has been left as it is. { $cause }
store-cannot-open = Games will not be saved: { $file } cannot be opened ({ $cause }). The file is untouched.
store-cannot-write = Saving to { $file } failed ({ $cause }). It will be tried again at each move.
store-cannot-read = Reading { $file } failed ({ $cause }).
store-cannot-change = { $file } could not be changed ({ $cause }).
store-no-folder = Games will not be saved: there is no data folder. Set ITSUTSU_HOME to choose one.
store-newer = Games will not be saved: { $file } is from a newer Itsutsu (format { $version }). The file is untouched.
store-recovered = { $file } was damaged, and is kept as { $aside }. { $counts }
store-counts = Games recovered: { $games }. Lost: { $lost }.
store-counts-unsure = Games recovered: { $games }. How many it held cannot be told.
store-from-snapshot = Of those, { $games } came from the snapshot of { $date }.
store-replaced = { $file } was damaged. Another window has replaced it, and kept it as { $aside }.
store-forked = This game has also been played in another window, or restored from a backup. Both versions are kept in the records.
store-updating = Updating your imported games: { $done } of { $count }
store-entries-unread = Some of what this browser had stored could not be read, and has been left as it is (entries: { $count }).
browser-cannot-open = Games will not be saved: this browser's storage cannot be opened ({ $cause }). What is in it is untouched.
browser-newer = Games will not be saved: this browser holds data from a newer Itsutsu. Close Itsutsu's tabs and open it again.
browser-cannot-read = Some imported games could not be read from this browser's storage ({ $cause }).
browser-cannot-write = Saving in this browser failed ({ $cause }). It will be tried again shortly.
backup = Back up all data
backup-restore = Restore a backup
backup-restored = The backup has been read. Games added: { $added }. Already here: { $known }. Not read: { $faults }.
backup-restored-in-part = Only part of the backup was restored. Games added: { $added }. Already here: { $known }. Not read: { $faults }.
backup-restored-unsaved = The backup has been read but not saved, and its games will be gone when you leave. Games added: { $added }. Already here: { $known }. Not read: { $faults }.
backup-kept = The file that was there held something that this backup lacks, and is kept as { $file }.
backup-not-kept = No backup was made: the file that is there holds something that it would lack, and could not be copied ({ $cause }).
backup-over-store = This is where Itsutsu keeps your games. Choose another name for the backup.
file-and-note = { $written }. { $note }
no-file-dialog = No file dialog could be shown: this desktop has neither the XDG desktop portal nor zenity. Install one of them. To open a file, you can also drop it on this window.
backup-not-one = This is not an Itsutsu backup: no line near its top gives only "itsutsu-backup" and a version.
backup-newer = The backup was made by a newer Itsutsu (format { $version }).
backup-cut-short = Part of the backup is missing. What it has was restored.
backup-bad-row = This is not a row of a backup: it goes wrong at character { $column }.
backup-long-line = The line is longer than { $mebibytes } MiB.
backup-unreadable = No backup was made, because the stored games could not be read.
backup-not-restored = The rest of the backup could not be stored.
engine-failed = The computer's thinking broke down, so it made a move at random.
deal-failed = The deal broke down. Please try again.
copy-link = Copy a link to this game
copy-deal-link = Copy a link to this deal
link-copied = The link has been copied.
file-downloaded = Downloaded { $file }

## The window

home = Home
home-start = Start a game
home-continue = Continue · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
new-game = New game
game-options = Change game
retry = Same deal again
daily-deal = Today's deal
daily-deal-begun = Today's deal is the same for everyone.
start = Start
analyse = Analysis
analysis = { $verdict }{ "\u000A" }Best line: { $line }
analysis-drawn = A draw with perfect play (exact).
analysis-exact = { $side } wins by { $margin } with perfect play (exact).
analysis-forced = { $side }: a forced win in { $moves }.
set-up = Set up
set-up-title = Set up a position
set-up-help = Click or drag to place pieces. The right button takes them away.
set-up-help-touch = Tap or drag to place pieces. Tap a piece again to take it away.
set-up-place = Place
set-up-erase = Erase
set-up-turn = To move
set-up-clear = Clear the board
set-up-reset = Usual start
set-up-cancel = Cancel
set-up-is-over = The game would already be over in this position.
random-opening = Start from an even, random opening
paste = Paste
paste-nothing = Copy a record or a board first, then paste it here.
close = Close
undo = Undo
redo = Redo
pause = Pause
paused = Paused
resume = Resume
resign = Resign
give-up = Give up
play-on = Play on from here
to-move = To move
thinking = Thinking…
dealing = Dealing…
looking-back = Move { $cursor } of { $count }
no-moves-yet = Moves will be listed here.
step-first = To the start
step-back = One move back
step-forward = One move on
step-last = To the latest move
copy-record = Copy the record
record-copied = The record is on the clipboard.
replay = Replay
save-as = Save as a file
open-file = Open a file
hint = Hint
follow-hint = Follow it
solver = Solver
rewind = Go back
shuffle = Shuffle
solver-playing = The solver is playing. Make a move to take over.
with-help = With help
best-time = Best { $time }
shelved = It is in the gallery now.
test-deal = A test deal. The editor is under Change game, as you left it.
nearest-that-works = Nearest that works
board = Board
zoom-in = Zoom in
zoom-out = Zoom out
tool-dig = Dig
tool-flag = Flag
time = Time
person = Person
computer = Computer
level = Level
level-full = Full strength
level-full-about = All cores, for the thinking time in the settings.
level-adaptive = Adapts to me
level-adaptive-about = Picks the level from your results. Your rating is { $rating }, so next is level { $level }.
thinking-time = Full strength thinks for
thinking-time-3 = 3 s
thinking-time-10 = 10 s
thinking-time-30 = 30 s
start-from = Start from
start-from-set-up = The set-up position
name-of = Name for { $side }
clock = Clock
clock-none = None
clock-sudden-death = Sudden death
clock-fischer = Fischer
clock-byo-yomi = Byo-yomi
clock-usual = Usual times
clock-main-time = Minutes each
clock-increment = Seconds added at each move
clock-period = Then seconds for each move
clock-minutes = { $count } min
clock-seconds = { $count } s
clock-with-nothing = { $main }
clock-with-increment = { $main } + { $seconds } s
clock-with-period = { $main }, then { $seconds } s a move
clock-period-only = { $seconds } s a move
clock-in-period = Byo-yomi { $time }
short-of-time = { $side } is short of time: { $time }
handicap = Handicap
handicap-corners = { $count ->
        [0] None
        [one] 1 corner
       *[other] { $count } corners
    }
handicap-about = Black starts with the corners, and White moves first.
marks = Marks
marks-on = Shown
marks-off = Off, as in a tournament
othello-fouls-about = No dots show your moves, and a disc that turns nothing loses the game.
gomoku-fouls-about = No crosses show the forbidden points, and a stone on one loses the game.
resign-question = Resign as { $side }?
give-up-question = Give up this game?
resign-yes = Yes, resign
give-up-yes = Yes, give up
resign-no = Play on
draw-offer = Offer a draw
draw-question = { $side } offers a draw.
draw-yes = Accept
draw-no = Decline
rematch = Rematch
running-score = { $first } { $own } – { $theirs } { $second }
name-and-points = { $name } ({ $points })
in-variation = A variation
variation-from = Variation: { $played }
help-left-on = Help is still switched on, and starts after your first move. Switch it off before that for a win to count.
worth-handicap = Not counted: a handicap
worth-set-up = Not counted: played from midway
worth-replayed-deal = Not counted: a deal seen before
worth-engine-failed = Not counted: the computer broke down
worth-no-moves = Not counted: no move was made
less = Less: { $what }
more = More: { $what }
rules = Rules
board-size = Board
first-move = First move
records = Records
records-empty = Every game that you play is kept here.
records-unfinished = Unfinished
records-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
records-newer = Newer
records-older = Older
how-to-play = How to play
keys-shared = Ctrl+Z undo · Ctrl+Y redo · Page Up and Page Down step through the moves · R replay · H hint · V review · P pause · F2 new game · Ctrl+N change game · Ctrl+O open · Ctrl+S save · Ctrl+M mute · Ctrl and + or - size · Tab reaches every button · Esc home
keys-shared-touch = Undo takes a move back, and Hint suggests one. The arrows step through the moves. Games are saved as you play.
settings = Settings
language = Language
language-system = System
language-en = English
language-ja = 日本語
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast
scale = Size
scale-capped = This is as large as the screen has room for.
scale-auto = Automatic
scale-100 = 100%
scale-125 = 125%
scale-150 = 150%
scale-175 = 175%
scale-200 = 200%
sound = Sound
sound-on = On
sound-off = Off
sound-muted = Sound is off. Ctrl+M turns it on again.
motion = Animation
motion-system = System
motion-on = On
motion-off = Off

## Minesweeper

mines-name = Minesweeper
mines-solved = Cleared!
mines-failed = Game over
mines-field = { $width }×{ $height }, { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
mines-preset = Field
mines-preset-beginner = Beginner
mines-preset-intermediate = Intermediate
mines-preset-expert = Expert
mines-preset-super-expert = Super expert
mines-preset-maniac = Maniac
mines-preset-custom = Custom
mines-width = Width
mines-height = Height
mines-mines = Mines
mines-start = Deal
mines-start-no-guess = No guessing
mines-start-no-guess-about = Reasoning alone will clear the field.
mines-start-opening = Opening
mines-start-opening-about = The first click opens an area; later you may have to guess.
mines-start-opening-about-touch = The first tap opens an area; later you may have to guess.
mines-start-safe = Classic
mines-start-safe-about = The first click is safe, but may show a number.
mines-start-safe-about-touch = The first tap is safe, but may show a number.
mines-flags = Flags
mines-flags-free = Free
mines-flags-free-about = A flag protects its cell and comes off again.
mines-flags-strict = Classic strict
mines-flags-strict-about = A wrong flag loses at once; flagging every mine wins.
mines-colours = Number colours
mines-colours-familiar = Familiar
mines-colours-classic = Classic
mines-chord = Chord with
mines-chord-buttons = Both buttons
mines-chord-click = A plain click too
mines-marks = Question marks
mines-marks-off = Off
mines-marks-on = On
mines-cleared = A cleared field shows
mines-cleared-flags = Flags
mines-cleared-mines = Mines
mines-outlook = Risks
mines-seconds = Seconds
mines-bbbv = 3BV
mines-bbbv-speed = 3BV/s
mines-ioe = IOE
mines-zini = ZiNi
mines-estimate = Estimated
mines-clicks = Clicks
mines-clicks-left = Left
mines-clicks-right = Right
mines-clicks-chord = Chord
mines-move-mark = Mark { $place }
mines-left = Mines left
mines-covered = Cells left
mines-timer = Timer
mines-move-open = Open { $place }
mines-move-flag = Flag { $place }
mines-move-chord = Chord { $place }
mines-goal = Open every cell that does not hide a mine.
mines-lesson-1 = Click a cell to open it. A number counts the mines in the eight cells around it.
mines-lesson-1-touch = Tap a cell to open it. A number counts the mines in the eight cells around it.
mines-lesson-2 = Once you know where a mine is, right-click to flag it.
mines-lesson-2-touch = Once you know where a mine is, long-press it to flag it: hold until a ring shows, then lift. Or switch to Flag, and tap.
mines-lesson-3 = When a number has all its flags, press both buttons on it to open the rest.
mines-lesson-3-touch = When a number has all its flags, tap it to open the rest.
mines-keys = Arrows move · Enter opens or chords · F flags · Space new game · H hint · O risks · + and - zoom · the wheel or a middle drag pans
mines-keys-touch = A long press puts a flag on or takes it off. Drag to move the field, and pinch to zoom.
mines-text-help = Type X,Y to open a cell, fX,Y to flag it, cX,Y to chord, or hint. X is the column and Y the row.
mines-not-a-cell = "{ $text }" is not a cell. Write it as X,Y.
mines-not-a-size = "{ $text }" is not a size. Write it as 30x16.
mines-not-a-board = "{ $text }" starts neither a position (WxHxM), a layout (rows of * and .) nor a game ID.
mines-no-cells = A field of { $width }×{ $height } has no cells: each side must be at least 1.
mines-too-large = A field of { $width }×{ $height } is too large: each side may be at most { $most }.
mines-too-many = Too many mines: { $mines } do not fit on { $size }, which holds at most { $most }.
mines-no-room-for-opening = Too many mines: { $mines } leave no room for an opening. Use at most { $most }, or the classic deal (safe).
mines-too-dense = { $why ->
    [odd] { $field } cannot be dealt without a guess: on a field two cells wide no number tells the two apart, so the number of mines must be even. The nearest that can: { $offer }.
   *[dense] Too dense: { $field } cannot be dealt without a guess. The nearest that can: { $offer }.
    }
mines-open-first = With strict flags, open a cell before flagging.
mines-flag-stays = With strict flags, a flag stays.
mines-flagged = { $place } is protected by its flag.
mines-already-open = { $place } is already open.
mines-cannot-chord = { $place } is not a number with all its flags and a cell left to open.
mines-undealt = The mines have not been laid yet.
mines-first-is-mine = The first cell, { $place }, holds a mine.
row-count = The header promises { $wanted } rows, but there are { $found }.
mines-impossible-number = The { $number } at { $place } cannot have that many mines around it.
mines-too-few-closed = { $mines } mines do not fit in { $closed } closed cells.
mines-position-only = This position does not say where its mines are, so it cannot be played.
mines-contradiction = No layout fits: the { $number } at { $place } contradicts the numbers near it.
mines-count-too-low = No layout fits: the numbers, with the one at { $place }, need at least { $least } mines, but there are { $mines }.
mines-count-too-high = No layout fits: the numbers, with the one at { $place }, leave room for at most { $most } mines, but there are { $mines }.
mines-count-unreachable = No layout fits: the numbers, with the one at { $place }, cannot be met by exactly { $mines } mines.
mines-laid-twice = There are two mines at { $place }.
mines-more-than-counted = The file goes on after its { $mines } mines.
mines-count-differs = The header says { $stated } mines, but the board has { $found }.
mines-avf-no-time = The summary gives no time.
mines-rawvf-lacks = This RAWVF replay has no "{ $key }:" line.
mines-rawvf-not-number = { $key } must be a whole number, not "{ $text }".
mines-rawvf-event = "{ $text }" is not an event. Write it like this: 1.250 lc (40 8)
mines-too-large-for-mbf = MBF cannot hold a field of { $size }: each side may be at most 255.
mines-format-needs-layout = { $format } needs to know where the mines are, and a position does not say.
mines-odds-undealt = Any first cell is safe.
mines-odds-exact = Each covered cell shows its exact chance of a mine, in percent.
mines-odds-estimated = This position is too tangled to count: the percentages are estimates.
mines-number-at = { $number } at { $place }
mines-hint-first = Any first cell is safe, and this one makes a good start.
mines-hint-full = This { $number } has all its mines, so its other neighbours are safe.
mines-hint-tight = This { $number } needs { $count ->
        [one] one more mine, and has only one cell left for it.
       *[other] { $count } more mines, and has only { $count } cells left for them.
    }
mines-hint-pair-safe = The mines that the { $greater } still needs all touch the { $lesser } too and use it up, so that one's other neighbours are safe.
mines-hint-pair-mines = The { $lesser } puts only { $shared } in the cells that it shares with the { $greater }, so that one's other neighbours are mines.
mines-hint-pair-both = The { $lesser } allows at most { $shared } in the shared cells, so the { $greater } needs all its own as mines, which leaves the rest safe.
mines-hint-group-safe = With a mine here, these { $count } numbers could not all be right, so this cell is safe.
mines-hint-group-mine = Without a mine here, these { $count } numbers could not all be right, so this cell is one.
mines-hint-count = Count the mines: with { $left } still to find, no way of satisfying the numbers puts one here.
mines-hint-wrong-flag = A flag here is wrong. { $why }
mines-hint-guess = No cell is safe, so you must guess. This one, with a { $risk }% risk, has the best prospects.
mines-hint-unavoidable = No cell is safe, and nothing will ever tell more about this one, so guess it now: the risk is { $risk }%.
mines-hint-searched = No cell is safe, so you must guess. This one has a { $risk }% risk, and the best chance to win: { $chance }%.
mines-hint-estimated = This position is too tangled to count, and no safe cell was found. This one seems safest, at about { $risk }%.
mines-loss-avoidable = No guess was needed: { $count } of the cells could be proved safe.
mines-loss-guess = No cell was safe. Your guess had a { $risk }% risk; the lowest was { $lowest }%.
mines-loss-certain = No cell was safe, but that one was a certain mine; the lowest risk was { $lowest }%.
mines-loss-no-safe-cell = No cell was safe: it was time to guess.
mines-loss-unknown = The position was too tangled to tell whether a cell was safe.

## Gomoku

gomoku-name = Gomoku
gomoku-black = Black
gomoku-white = White
gomoku-wins = { $side } wins
gomoku-rules-freestyle = Freestyle
gomoku-rules-freestyle-about = The classic rules: five or more win, and no move is forbidden.
gomoku-rules-standard = Exactly five
gomoku-rules-standard-about = A row of six or more does not win.
gomoku-rules-renju = Renju
gomoku-rules-renju-about = Black may not make two threes, two fours or an overline.
gomoku-stones = Stones sit
gomoku-stones-crossings = On crossings
gomoku-stones-squares = In squares (classic)
gomoku-goal = Be the first to make five in a row.
gomoku-lesson-1 = Take turns to place a stone. Five across, down or on a diagonal win.
gomoku-lesson-2 = Three with both ends open must be blocked now: an open four cannot be stopped.
gomoku-lesson-3 = Under renju, Black may not play on a red cross: here it would make two threes.
gomoku-keys = Arrows move · Enter places a stone
gomoku-keys-touch = Tap a point to aim, and tap it again to place your stone. On a large screen one tap is enough.
gomoku-aimed = Tap { $point } again to play there.
gomoku-text-help = Type a point, such as h8. X is Black, O is White, and ! is forbidden to Black.
gomoku-size = There is no { $size }×{ $size } board: sizes run from { $least } to { $most }.
gomoku-renju-black-first = Under renju, Black moves first.
gomoku-swap2-black-first = Under Swap2, Black moves first.
gomoku-needs-sgf = This format holds only games that Black begins on an empty board. SGF holds any.
gomoku-opening = Opening
gomoku-opening-free = Free
gomoku-opening-swap2 = Swap2
gomoku-opening-swap2-about = A fair start: one player lays three stones, and the other chooses a colour.
gomoku-swap2-offer = Swap2: lay three stones. The other player will then choose a colour.
gomoku-swap2-choice = Take Black, or place a stone to play White.
gomoku-swap2-keep = Keep White, or add a black stone and let the other player choose.
gomoku-take-black = Take Black
gomoku-keep-white = Keep White
gomoku-swap2-chosen = choice
gomoku-estimate = { $side }: about { $lead }% to win (depth { $depth }).
gomoku-threats = Mark threats
gomoku-threats-off = Off
gomoku-threats-on = Fours and open threes
gomoku-numbers = Move numbers
gomoku-numbers-off = Off
gomoku-numbers-on = On
gomoku-forbidden = { $place } is forbidden to Black: it makes { $foul }.
gomoku-overline = an overline
gomoku-double-four = a double four
gomoku-double-three = a double three

## Othello

othello-name = Othello
othello-black = Black
othello-white = White
othello-wins = { $side } wins
othello-size-8 = 8×8
othello-size-6 = 6×6
othello-size-4 = 4×4
othello-goal = Have more discs than your opponent when neither can move.
othello-lesson-1 = Play on a dot: a square that traps a line of the other colour against one of yours.
othello-lesson-2 = Every trapped disc turns over, in all eight directions. With no such square, you pass.
othello-lesson-3 = A corner can never be turned. Take corners, and beware the squares beside them.
othello-keys = Arrows move · Enter places a disc
othello-keys-touch = Tap a dotted square to place a disc.
othello-estimate = { $side } leads by about { $lead } (depth { $depth }).
othello-text-help = Type a square marked *, such as f5. X is Black and O is White.
othello-size = There is no { $size }×{ $size } board: the sizes are 4, 6 and 8.
othello-board-length = The board has { $count } squares; it needs 64, 36 or 16.
othello-turns-nothing = { $place } is not a legal move: it turns no disc.
wthor-cut-short = The WTHOR file ends too soon.

## Mahjong solitaire

mahjong-name = Mahjong solitaire
mahjong-solved = Complete!
mahjong-failed = No moves left
mahjong-layout-classic = Classic
mahjong-layout-turtle = Turtle
mahjong-layout-custom = Custom
mahjong-layout-onigiri = Rice ball
mahjong-layout-teacup = Teacup
mahjong-layout-shuriken = Shuriken
mahjong-layout-lantern = Lantern
mahjong-layout-torii = Torii
mahjong-layout-fan = Fan
mahjong-layout-fuji = Fuji
mahjong-layout-koi = Koi
mahjong-layout-bridge = Drum bridge
mahjong-layout-pagoda = Pagoda
mahjong-layout-crane = Paper crane
mahjong-layout-sakura = Cherry blossom
mahjong-layout-daruma = Daruma
mahjong-layout-wave = Great wave
mahjong-layout-garden = Rock garden
mahjong-layout-castle = Castle
mahjong-layout-temari = Temari
mahjong-layout-ryu = Dragon
mahjong-difficulty = Deal
mahjong-difficulty-any = Any
mahjong-difficulty-easy = Easy
mahjong-difficulty-normal = Normal
mahjong-difficulty-hard = Hard
mahjong-difficulty-any-about = Any deal that can be cleared.
mahjong-difficulty-easy-about = A careful player wins most of the time.
mahjong-difficulty-normal-about = A careful player wins a little under half the time.
mahjong-difficulty-hard-about = It can be cleared, but seldom at the first try.
mahjong-tiles = { $count } tiles
mahjong-tiles-left = Tiles left
mahjong-pairs-open = Pairs free
mahjong-mismatch = After a mismatch
mahjong-mismatch-move = Select the new tile
mahjong-mismatch-keep = Keep the first (classic)
mahjong-blocked = Blocked tiles
mahjong-blocked-plain = Plain
mahjong-blocked-dim = Dimmed
mahjong-numerals = Corner numerals
mahjong-numerals-auto = With English
mahjong-numerals-on = Always
mahjong-numerals-off = Never
mahjong-goal = Clear the table, one matching pair at a time. Every deal can be cleared.
mahjong-lesson-1 = A tile is free when its left or right side is open. The dim ones here are not.
mahjong-lesson-2 = A tile with anything on top of it is not free, so work down from the top.
mahjong-lesson-3 = Click two free tiles of a kind. Any two flowers match, and so do any two seasons.
mahjong-lesson-3-touch = Tap two free tiles of a kind. Any two flowers match, and so do any two seasons.
mahjong-keys = Arrows move among the free tiles · Enter selects · H hint · O can I win? · B back to where it could be won · S shuffle
mahjong-keys-touch = Drag to move the table, and pinch to zoom.
mahjong-text-help = Free tiles are listed under the picture. Type two numbers from one bracket, such as 12-57, or hint, back or shuffle.
mahjong-not-a-tile = "{ $text }" is not a tile. Write x y z, or x y z kind, in whole numbers from 0.
mahjong-tile-numbers = This tile has { $count } numbers: every line needs three (x y z), or every line four (x y z kind).
mahjong-too-far = The coordinate { $value } is past the limit of 255.
mahjong-too-many = There are more tiles than the limit of { $most }.
mahjong-odd-count = The number of tiles, { $count }, is odd, so they cannot all be paired.
mahjong-odd-kind = Kind { $kind } has an odd number of tiles, { $count }.
mahjong-overlap = The tiles at { $first } and { $second } overlap.
mahjong-unknown-kind = There is no kind { $kind }: kinds run from 0 to 35.
mahjong-unknown-layout = There is no layout "{ $name }".
mahjong-cannot-clear = It can never be cleared: in any order, there comes a point where only one tile is free. The highest tile is at { $place }.
mahjong-no-tiles = There are no tiles.
mahjong-in-layout = "{ $name }": { $cause }
mahjong-too-tall = It can never be cleared: the stack under { $place } has { $height } of the { $count } tiles, too many for the rest to pair with.
mahjong-no-way-found = No way was found to clear this layout, whatever its tiles.
mahjong-cannot-shuffle = No shuffle can help: too many of these tiles lie on one another. Go back instead.
mahjong-not-a-shuffle = A shuffle must have the same tiles as are left.
mahjong-desktop-file = This file only describes a layout. Open the .layout file beside it.
mahjong-not-a-length = "{ $text }" is not a size. Write it like this: w32
mahjong-not-a-coordinate = { $name } must be a number from 0, not "{ $text }".
mahjong-kyodai-length = The grid has { $count } digits; a Kyodai layout has 3400.
mahjong-mah-shape = { $text } does not have the shape of a .mah board.
mahjong-winnable = This game can still be won.
mahjong-unwinnable = This game can no longer be won.
mahjong-unknown = The solver could not decide this position in time.
mahjong-hint-lost = No pair wins from here. Go back, or shuffle.
mahjong-hint-harmless = Every tile of this kind is free, so this pair cannot be a mistake.
mahjong-hint-winning = This pair keeps the game winnable. The solver has looked at the buried tiles.
mahjong-lost-by-pair = Move { $number } ({ $tile }) lost the game.
mahjong-lost-by-shuffle = The shuffle at move { $number } lost the game.
mahjong-never-winnable = This deal could never be won.
mahjong-outlook = Can I win?
mahjong-faces = Tile faces
mahjong-faces-traditional = Traditional
mahjong-faces-plain = Large and plain
mahjong-timer = Timer
mahjong-timer-shown = Shown
mahjong-timer-hidden = Hidden
mahjong-import = Import layouts
mahjong-editor = Layout editor
mahjong-edit-this = Edit a copy
mahjong-remove = Remove
mahjong-editor-empty = Click or drag to lay tiles. The right button erases.
mahjong-editor-empty-touch = Tap or drag to lay tiles.
mahjong-editor-ready = { $count } tiles. This layout can be cleared.
mahjong-editor-keys = Arrows move · Enter lays or erases · Page Up and Page Down change the layer · Ctrl+Z undo · Esc closes
mahjong-editor-keys-touch = To take tiles away, choose Erase, then tap them or drag over them.
mahjong-place = Place
mahjong-erase = Erase
mahjong-layer = Layer { $number }
mahjong-layer-up = Layer up
mahjong-layer-down = Layer down
mahjong-half-steps = Half steps
mahjong-mirror-across = Mirror sideways
mahjong-mirror-down = Mirror up, down
mahjong-undo = Undo
mahjong-redo = Redo
mahjong-clear = Clear
mahjong-name-field = Name
mahjong-test-deal = Test deal
mahjong-shelve = Keep in the gallery
mahjong-export = Export as .layout
mahjong-not-free = That tile is not free: it needs nothing on top, and an open side.
mahjong-no-such-tile = Tile { $tile } is not on the table.
mahjong-buried = Tile { $tile } is not free: another lies on it.
mahjong-hemmed-in = Tile { $tile } is not free: both its sides are closed.
mahjong-not-a-pair = Tiles { $first } and { $second } are not a pair.
tile-characters = Character { $rank }
tile-circles = Circle { $rank }
tile-bamboos = Bamboo { $rank }
tile-winds = { $rank ->
        [1] East
        [2] South
        [3] West
       *[4] North
    } wind
tile-dragons = { $rank ->
        [1] White
        [2] Green
       *[3] Red
    } dragon
tile-flowers = Flowers
tile-seasons = Seasons

## Hasami shogi

hasami-name = Hasami shogi
hasami-black = Pawns
hasami-white = Tokins
hasami-wins = { $who ->
        [you] You win
        [opponent] Your opponent wins
       *[either] { $side } win
    }
hasami-rules-three = Take three
hasami-rules-three-about = The first to capture three pieces wins.
hasami-rules-association = Association
hasami-rules-association-about = Capture five, or keep a lead of three through the reply.
hasami-rules-classic = Classic
hasami-rules-classic-about = Leave the other side one piece at most. Only a lone piece in a corner can be shut in.
hasami-rules-dai = Dai hasami
hasami-rules-dai-about = Eighteen pieces each, which may jump. Five in a row off your home ranks win.
hasami-pace = Pace
hasami-pace-brisk = Brisk
hasami-pace-classic = Slow (classic)
hasami-goal = Capture pieces by sandwiching them. Under the usual rules, three win.
hasami-lesson-1 = A piece slides any distance along its rank or file, but cannot jump.
hasami-lesson-2 = Close a line of opposing pieces between two of yours to take them. Moving in between is safe.
hasami-lesson-3 = In a corner or on an edge, shut pieces in with no gap to take them.
hasami-keys = Arrows move · Enter picks a piece, then its square
hasami-keys-touch = Tap a piece and then one of its lit squares, or drag it there.
hasami-text-help = Type where a piece stands and where it goes, such as 5i5e.
hasami-not-a-game = "{ $text }" is neither startpos nor a position.
hasami-rank-count = The position has { $count } ranks; it needs 9.
hasami-too-many = One side has { $count } pieces, but the rules "{ $rules }" allow { $most }.
hasami-not-your-piece = The side to move has no piece on { $place }.
hasami-cannot-reach = The piece on { $from } cannot reach { $to }: it slides along a rank or file, over empty squares.
kif-is-shogi = This is a record of ordinary shogi, not of Hasami shogi.
kif-needs-kifu = Shift_JIS has no "{ $letter }". Save it as .kifu instead.
hasami-estimate = { $side }: an expected score of about { $lead }% (depth { $depth }).
hasami-danger = Mark pieces in danger
hasami-danger-off = Off
hasami-danger-on = On
hasami-quiet-left = Moves left without a capture: { $count }. Then whoever has captured more wins.
hasami-quiet-left-dai = Moves left without a capture: { $count }. Then it is a draw.

## Puzzles
puzzles = Puzzles
puzzle-today = Today's
puzzle-today-solved = Today's: solved
puzzle-of-date = The puzzle of { $date }
puzzle-easy = Easy
puzzle-normal = Normal
puzzle-hard = Hard
puzzle-mistakes = Your mistakes: { $count }
puzzle-own = From one of your games
puzzle-combing = Looking through your games for blunders: { $count } to go
puzzle-about = Your own blunders come back here until you solve them.
puzzle-making = Setting a puzzle…
puzzle-none-left = No mistake of yours is left to solve.
puzzle-win = { $side } to play and win.
puzzle-win-in = { $side } to play and win in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
puzzle-draw = { $side } to play and draw.
puzzle-survive = { $side } to play, so that the opponent has no win in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
puzzle-clear = Clear the table.
puzzle-right = Right.
puzzle-wrong = Not that one.
puzzle-solved = Solved!
puzzle-solved-helped = Solved, though not at the first try.
puzzle-comes-back = Solved. It will come back until you get it at the first try.
puzzle-answer = Show the answer
puzzle-again = Start again
puzzle-next = Next puzzle
mines-puzzles = Deductions
mines-play-safe = Open a cell that is certainly safe.
gomoku-puzzles = Forced wins
othello-puzzles = Endgames
othello-play-safe = Find a move that gives up no corner.
mahjong-puzzles = Endings
mahjong-play-safe = Take a pair that keeps the game winnable.
hasami-puzzles = Forced wins
hasami-play-safe = Find a move after which none of your pieces can be taken.

## Records, statistics and the opening explorer
back = Back
more-actions = More
tools = Tools
records-none = No game matches.
records-search = Player, event or year
records-versus = { $black } – { $white }
records-variations = With variations
records-export-all = Export all that match
records-delete-all = Delete all that match
records-choose-game = Choose one game in the filter first: a file holds games of one kind.
records-delete = Delete
records-deleted = Deleted { $count ->
        [one] one game
       *[other] { $count } games
    }.
records-restore = Undo
records-delete-question = Delete { $count ->
        [one] one game? It stays
       *[other] { $count } games? They stay
    } in the bin for { $days } days.
bin = Bin
bin-about = Deleted games and layouts stay here for { $days } days.
bin-is-empty = The bin is empty.
bin-put-back = Put back
bin-put-back-all = Put everything back
bin-empty = Empty the bin
bin-empty-question = Remove { $count ->
        [one] one item
       *[other] { $count } items
    } for good? This cannot be undone.
bin-layout = Layout
bin-drawing = An unfinished layout
drawing-binned = What you had drawn is now in the bin, under Records.
mahjong-removed = The layout has been removed. It stays in the bin, under Records, for { $days } days.
filter-game = All games
filter-source = Any source
filter-played = Played
filter-imported = Imported
filter-ending = Any result
filter-won = Won
filter-drawn = Drawn
filter-lost = Lost
filter-unfinished = Unfinished
import-progress = Importing: { $count } games so far
import-done = Games imported: { $added }. Already here: { $known }. Not read: { $faults }.
import-not-a-game = This is a layout or a position, not a game.
copy-id = Copy the game ID
id-copied = The game ID is on the clipboard.
save-picture = Save the board as a picture
statistics = Statistics
statistics-empty = Finish a game, and it will be counted here.
statistics-streak = Streak
statistics-longest = Best streak
statistics-rating = Rating
statistics-level = Your level
statistics-results = Win rate over the last ten games
statistics-best = Best times
statistics-seconds = Seconds to clear
statistics-assisted = Not counted, because they had help: { $count }.
statistics-uncounted = Not counted: { $count }. Records says why.
statistics-rivalries = Two people at one board
statistics-rivalry = { $first } { $own } – { $theirs } { $second }{ $draws ->
        [0] { "" }
       *[other] , and { $draws } drawn
    }
explorer = Opening explorer
explorer-loading = Reading your imported games: { $count }
explorer-games = Imported games that went on from here: { $count }.
explorer-none = No imported game went on from here.
explorer-empty = Open a file of games, such as WTHOR's, and their moves will be counted here.
explorer-key = Bars: Black's wins, draws, White's wins

## The guided first game
guide = First game
guide-offer = Teach me
guide-follow = For now, make the move that is marked on the board.
guide-done = You won, and that is all there is to know!
guide-play = Play a real game
guide-skip = Skip
mines-guide-1 = Two of these cells hide mines. Click the ringed one to open it: in a real game the first click is always safe.
mines-guide-1-touch = Two of these cells hide mines. Tap the ringed one to open it: in a real game the first tap is always safe.
mines-guide-2 = A number counts the mines in the eight cells around it. The framed 1 touches just one covered cell, so that is a mine. Right-click to flag it.
mines-guide-2-touch = A number counts the mines in the eight cells around it. The framed 1 touches just one covered cell, so that is a mine. Long-press it to flag it.
mines-guide-3 = The framed 1 already has its mine, under your flag. So its other neighbour is safe: open it.
mines-guide-4 = The new 1 has its mine too. Open the last safe cell to win.
mahjong-guide-1 = Tiles leave in matching pairs. Click the two that are ticked, one after the other.
mahjong-guide-1-touch = Tiles leave in matching pairs. Tap the two that are ticked, one after the other.
mahjong-guide-2 = A tile with another on top is not free, and is dimmed here. Take the top tile, with its twin.
mahjong-guide-3 = A tile also needs its left or its right side open, to slide out. The ticked ones have that now.
mahjong-guide-4 = Any two flowers match, though their pictures differ. So do any two seasons.
mahjong-guide-5 = Take the last pair to clear the table.
hasami-guide-1 = Your pawns are at the bottom, and slide any distance in a straight line. Click the middle one, then the end of the arrow.
hasami-guide-1-touch = Your pawns are at the bottom, and slide any distance in a straight line. Tap the middle one, then the end of the arrow.
hasami-guide-2 = An opposing piece has come beside yours. Put another of yours on its far side: a sandwiched piece is captured.
hasami-guide-3 = A piece in a corner cannot be sandwiched, but it can be shut in. First close the square below it.
hasami-guide-4 = Now close its other side. Moving in between two opposing pieces is safe: only the side that moves captures.
hasami-guide-5 = Three captures win. Sandwich one more!

## For screen readers
spoken-board = Board: { $cursor }
spoken-extent = { $columns } columns, { $rows } rows
spoken-move = Move { $number }, { $who }: { $played }.
spoken-count = { $said } { $name } { $count }.
spoken-place = { $place }, { $contents }
spoken-slot = row { $row }, column { $column }, layer { $layer }
spoken-empty = empty
spoken-tile = tile
spoken-playable = playable
spoken-reachable = reachable
spoken-forbidden = forbidden
spoken-selected = selected
spoken-suggested = suggested
spoken-covered = covered
spoken-flagged = flagged
spoken-questioned = question mark
spoken-number = open, { $number }
spoken-mine = mine
spoken-wrong-flag = wrong flag
spoken-risk = risk { $risk }%
