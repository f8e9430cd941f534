## Studies

study = Study
studies = Studies
study-this = Study this
study-untitled = Untitled study
study-start = Start
study-help = Try any move: it is kept, and the study is saved in Records.
study-next = Next
study-line-ends = The line ends here.
study-promote = Make main line
study-delete = Delete
study-undo = Undo
study-deleted = The move is deleted, with all that followed it.
study-note = Note
study-note-text = What to remember about this move
study-sign = Sign
study-label = Label
study-label-number = Label { $number }
study-labelling = Choose a square to give it a letter, or to take that away. To reword a label, open Note.
study-engine = Engine
study-depth = The engine's moves, at depth { $depth }
study-candidate = { $verdict }: { $line }
study-about = Title and repertoire
study-title = Title
study-done = Done
study-repertoire = Repertoire for
study-no-repertoire = Neither
study-repertoire-of = Repertoire for { $side }
study-repertoire-about = Choose your side, and Drill will play the other side of every line. Reviews will say where a game left it.
study-review = Review this line
study-reviewed = Errors found, each with a note and the better line: { $count }.
study-copy-line = Copy this line
study-copy-all = Copy all lines
note = { $text }
records-no-studies = No study yet. Begin one with Study, in the tools of Gomoku, Othello or Hasami shogi.
drill = Drill
drill-your-move = What do you play here as { $side }?
drill-their-move = The other side is to move.
drill-wrong = Not { $played }: your repertoire has { $right }. Play it.
drill-other-line = { $played } is in your repertoire too, but this line goes on with { $right }.
drill-revealed = Your repertoire has { $right }. Play it.
drill-reveal = Show me
drill-mirrored = { $played } is right: it is the mirror image of your { $right }.
study-is-help = Your game is still going on, and now counts as played with help.
study-is-for-two = Only the games for two have studies.
repertoire-show = Go there
drill-next = Go on
drill-all = Drill them anyway
drill-again = That is the end of the line. As you missed a move, it will be asked again.
drill-known = { $days ->
    [one] Right all the way. It comes back tomorrow.
   *[other] Right all the way. It comes back in { $days } days.
    }
drill-nothing-due = { $days ->
    [one] No line is due until tomorrow.
   *[other] No line is due for { $days } days.
    }
drill-empty = This study has no moves to drill yet.
drill-left = Lines left: { $count }
repertoire-left = Move { $number }, { $played }, left your repertoire “{ $title }”, which has { $known }.
repertoire-surprised = Your repertoire “{ $title }” has no answer to move { $number }, { $played }.
repertoire-followed = The game followed your repertoire “{ $title }” to move { $count }.
standing-drawn = Draw
standing-exact = { $side } wins by { $margin }
standing-forced = { $side } wins
othello-standing = { $side } +{ $lead }
gomoku-standing = { $side } { $lead }% to win
hasami-standing = { $side } expects { $lead }%
named-opening = Start with
named-opening-none = The first move
set-up-alternate = In turn
spoken-offered = on offer
explorer-all = All games
explorer-own = My games
explorer-search = Player, event or year
explorer-reached = Games that came here
explorer-count = { $count ->
    [one] 1 game
   *[other] { $count } games
    }
study-is-no-game = This is a study, which opens on the study board.
