### Lessons and puzzles. A lesson's own words are in its file, under crates/courses.

## What is said of a wrong move in a lesson or a puzzle, besides the review's reasons

othello-why-turns-fewer = { $played } turns only { $count }. Look along all eight directions from each dot.
othello-why-leaves-a-move = After { $played } the opponent can still move, on { $reply }.
gomoku-why-fewer-twos = { $played } makes { $count ->
        [0] no open two
        [one] only one open two
       *[other] only { $count } open twos
    }. Look for a point where the open lines of several of your stones cross.
hasami-why-stops-elsewhere = That is not the framed square, { $square }. Find a piece with a clear line to it.
hasami-why-misses-shut-in = { $best } would have shut in the piece on { $square }, and captured it. { $played } lets it go.
hasami-why-loses-piece = After { $played }, { $reply } captures the piece on { $square }.
hasami-why-opens-fortress = After { $played }, { $reply } threatens the piece on { $square }.
mines-why-unproved-flag = Nothing proves that { $place } is a mine. Here is a field with the same numbers, where it is safe.
mines-why-no-chord = That cell was safe, but try a chord: flag all of a number's mines, then press both buttons on the number.
mines-why-no-chord-touch = That cell was safe, but try a chord: flag all of a number's mines, then tap the number.
mines-then-flag = So this is the right cell, but it must be flagged and not opened: right-click it.
mines-then-flag-touch = So this is the right cell, but it must be flagged and not opened: long-press it.
mines-why-extra-click = That is safe, but then the field takes more than { $count ->
        [one] one move
       *[other] { $count } moves
    }.
mines-why-can-wait = { $place } is not half of a coin flip: a number that is still to be opened may settle it.
mahjong-why-too-soon = That pair leaves the other two ({ $tile }) to go together, and they cannot both be freed in time. Wait until a third is free.
mahjong-why-tall-stack = That pair leaves the tile on top of the stack ({ $tile }) with no partner that it can reach, so the table cannot be cleared.
mahjong-why-long-row = That pair leaves the tile at the end of the long row ({ $tile }) in the way, and the table cannot be cleared.
mahjong-why-wrong-pair = That pair leaves the wrong two of the four ({ $tile }), and the table cannot be cleared.
lesson-bad-aim = "{ $text }" is not an aim, such as win-in 3.

## Puzzles

puzzles = Puzzles
puzzle-today = Today's
puzzle-today-solved = Today's: solved
puzzle-of-date = The puzzle of { $date }
puzzle-easy = Freshly made: easy
puzzle-normal = Freshly made: normal
puzzle-hard = Freshly made: hard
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
puzzle-shown = The answer is marked: play it.
puzzle-trap = This was the move to avoid.
puzzle-solved = Solved!
puzzle-solved-helped = Solved, though not at the first try.
puzzle-comes-back = Solved. It will come back until you get it at the first try.
puzzle-answer = Show the answer
puzzle-again = Start again
puzzle-next = Next puzzle
mines-play-safe = Open a cell that is certainly safe.
othello-play-safe = Find a move that gives up no corner.
mahjong-play-safe = Take a pair that keeps the game winnable.
hasami-play-safe = Find a move after which none of your pieces can be taken.
puzzle-refuted = This is how that move is answered.
puzzle-return = Try again
puzzle-rated = At your rating
puzzle-rated-at = Rated: { $rating }
puzzle-themes = Themes
puzzle-theme = Theme: { $title }
puzzle-its-rating = This puzzle { $rating }
puzzle-your-rating = Your rating { $rating }
puzzle-turn = { $side } to play.
puzzle-best = Find the best move.

## What a game's own feats ask

othello-feat-turn = Turn { $count ->
        [one] a disc
       *[other] { $count } discs
    } with one move.
othello-feat-force-pass = Leave the opponent no move.
gomoku-feat-fours = Win with nothing but fours.
gomoku-feat-twos = Make { $count } open twos with one stone.
hasami-feat-reach = Move a piece to the framed square.
hasami-feat-capture = Capture { $count ->
        [one] a piece
       *[other] { $count } pieces at once
    }.
hasami-feat-threaten = Threaten a capture, and leave none of your pieces to be taken.
hasami-feat-fortress = Leave none of your pieces open even to a threat.
mines-feat-flag = Flag { $count ->
        [one] a mine
       *[other] { $count } mines
    } that you can be sure of.
mines-feat-chord = Open cells with a chord, after any flags that it needs.
mines-feat-clear = Open every safe cell, without a guess.
mines-feat-clear-in = Clear the field in { $count ->
        [one] one move
       *[other] { $count } moves
    }. A flag counts as one.
mines-feat-guess = No cell is safe. Open the one that is least likely to be a mine.
mines-feat-coin-flip = Open either of two cells that no number will ever tell apart.

## Lessons

learn = Learn
lessons = Lessons
lesson-number = { $game } · lesson { $number } of { $count }
lesson-listed = { $game } { $number }. { $title }: { $solved } of { $count } solved
lesson-example = The example
lesson-exercise-solved = Exercise { $number }, solved
lesson-previous = Previous
lesson-replay = Again
lesson-on = Next
lesson-try = Your turn
lesson-right = Right!
lesson-done = Lesson done!
lesson-is-done = Done
lesson-next = Next lesson
lesson-next-named = Next: { $title }
lesson-puzzles = Puzzles
lesson-play = Play
review-lesson = Learn this
review-puzzles = Puzzles on it
work-on = What to work on
work-on-nothing-yet = Once you have finished a game, the kinds of error that you make most are counted here.
work-on-nothing = No error that a lesson covers was found in your last { $count ->
        [one] game
       *[other] { $count } games
    }.
work-on-about = Your commonest errors in your last { $count ->
        [one] game
       *[other] { $count } games
    }:
work-on-looking = Looking through your games: { $count } to go
work-on-errors = { $count ->
        [one] once
       *[other] { $count } times
    }

## Home, and a first day at a table

home-puzzles = Today: { $solved } of { $count }
home-streak = { $count }-day streak
home-lessons-done = All done
newcomer-question = Do you know how to play { $game }?
newcomer-teach = Teach me
newcomer-knows = Yes
newcomer-adapts = Your opponent starts gently, and adapts to your results. { $goal }
level-adapted = Level { $level } this time, to suit your results.
offer-easier = Two losses in a row. Would an easier level be more fun?
offer-harder = Two wins in a row. Ready for a harder level?
offer-level = Try level { $level }

## The coach in play

coach = Coach warns of blunders
coach-off = Off
coach-on = On
coach-about = Against the computer with no clock, and in the solitaires. After a warning, the game counts as one with help.
coach-warning = Careful: that move would cut your winning chance from { $best }% to { $chance }%.
coach-warning-loses = Careful: after that move the opponent can force a win.
mines-coach-warning = Careful: that is { $chance }% safe, and another cell is { $best }% safe.
mahjong-coach-warning = Careful: after that pair the table cannot be cleared.
coach-take-back = Take it back
coach-play = Play it
coach-why = Why?
