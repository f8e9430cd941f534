### Lessons and puzzles. A lesson's own words are in its file, under crates/courses.

## What is said of a wrong move in a lesson or a puzzle, besides the review's reasons

othello-why-turns-fewer = { $played } で返るのは{ $count }個です。打てる場所ごとに、8方向を確かめましょう。
othello-why-leaves-a-move = { $played } のあとも、相手は { $reply } に打てます。
gomoku-why-fewer-twos = { $played } でできる連（二）は{ $count }本です。自分の石から伸びる、止められていない筋が交わる点を探しましょう。
hasami-why-stops-elsewhere = そこは枠のマス（{ $square }）ではありません。途中に駒のない、まっすぐな道を探しましょう。
hasami-why-misses-shut-in = { $best } なら { $square } の駒を囲んで取れました。{ $played } は見逃しです。
hasami-why-loses-piece = { $played } だと、{ $reply } で { $square } の駒を取られます。
hasami-why-opens-fortress = { $played } だと、{ $reply } で { $square } の駒を狙われます。
mines-why-unproved-flag = { $place } が爆弾だとは言えません。同じ数字のまま、このように安全な場合があります。
mines-why-no-chord = そのマスは安全ですが、まとめて開いてみましょう。数字の爆弾すべてに旗を立て、その数字を両ボタンで押します。
mines-why-no-chord-touch = そのマスは安全ですが、まとめて開いてみましょう。数字の爆弾すべてに旗を立て、その数字をタップします。
mines-then-flag = マスは合っています。開かずに、右クリックで旗を立てましょう。
mines-then-flag-touch = マスは合っています。開かずに、長押しで旗を立てましょう。
mines-why-extra-click = 安全ですが、これでは{ $count }手で終わりません。
mines-why-can-wait = { $place } は、見分けのつかない二択のマスではありません。これから開く数字で決まるかもしれません。
mahjong-why-too-soon = その組を取ると、残る二枚の{ $tile }どうしで組むしかなくなり、取り切れません。三枚目が取れるようになるまで待ちましょう。
mahjong-why-tall-stack = その組を取ると、山の上の{ $tile }に組む相手がなくなり、取り切れません。
mahjong-why-long-row = その組を取ると、長い列の端の{ $tile }が残ってじゃまになり、取り切れません。
mahjong-why-wrong-pair = その組では、四枚の{ $tile }の残し方が悪く、取り切れません。
lesson-bad-aim = 「{ $text }」は、win-in 3 のような課題の書き方ではありません。

## Puzzles

puzzles = 問題集
puzzle-today = 今日の一問
puzzle-today-solved = 今日の一問：正解
puzzle-of-date = { $date } の一問
puzzle-easy = 新作：やさしい
puzzle-normal = 新作：ふつう
puzzle-hard = 新作：むずかしい
puzzle-mistakes = 自分のミス：{ $count }問
puzzle-own = 自分のゲームから
puzzle-combing = これまでのゲームから悪手を探しています（残り{ $count }）
puzzle-about = 自分の悪手は、解けるまでここに出題されます。
puzzle-making = 問題を作っています…
puzzle-none-left = 解いていない自分のミスは、もうありません。
puzzle-win = { $side }の番です。勝ち切ってください。
puzzle-win-in = { $side }の番です。あと{ $moves }手以内に勝ってください。
puzzle-draw = { $side }の番です。引き分けに持ち込んでください。
puzzle-survive = { $side }の番です。相手の{ $moves }手以内の勝ちを防いでください。
puzzle-clear = すべての牌を取り切ってください。
puzzle-right = 正解です。
puzzle-wrong = その手ではありません。
puzzle-shown = 答えに印をつけました。その手を試しましょう。
puzzle-trap = この手が落とし穴でした。
puzzle-solved = 正解！
puzzle-solved-helped = 解けました。次は一回で解いてみましょう。
puzzle-comes-back = 解けました。一回で解けるまで、また出題されます。
puzzle-answer = 答えを見る
puzzle-again = 最初から
puzzle-next = 次の問題
mines-play-safe = 確実に安全なマスを開いてください。
othello-play-safe = 隅を渡さない手を見つけてください。
mahjong-play-safe = クリアできる形を保つ組を取ってください。
hasami-play-safe = 駒を取られない手を見つけてください。
puzzle-refuted = その手には、こう応じられます。
puzzle-return = もう一度考える
puzzle-rated = 実力に合わせた問題
puzzle-rated-at = レート { $rating }
puzzle-themes = テーマ別
puzzle-theme = テーマ：{ $title }
puzzle-its-rating = 問題の難しさ { $rating }
puzzle-your-rating = あなたのレーティング { $rating }
puzzle-turn = { $side }の番です。
puzzle-best = 最善の手を見つけてください。

## What a game's own feats ask

othello-feat-turn = 一手で{ $count }個の石を返してください。
othello-feat-force-pass = 相手の打てる場所をなくしてください。
gomoku-feat-fours = 四だけを打ち続けて勝ってください。
gomoku-feat-twos = 一手で連（二）を{ $count }本作ってください。
hasami-feat-reach = 枠のマスへ駒を動かしてください。
hasami-feat-capture = 駒を{ $count }枚取ってください。
hasami-feat-threaten = 自分の駒を取られずに、次に取れる形を作ってください。
hasami-feat-fortress = どの駒も狙われない形にしてください。
mines-feat-flag = 確実な爆弾{ $count }個に旗を立ててください。
mines-feat-chord = 必要な旗を立てて、数字のまわりをまとめて開いてください。
mines-feat-clear = 勘に頼らず、安全なマスをすべて開いてください。
mines-feat-clear-in = あと{ $count }手でクリアしてください。旗も一手と数えます。
mines-feat-guess = 安全なマスはありません。いちばん危険の少ないマスを開いてください。
mines-feat-coin-flip = どの数字でも見分けのつかない二マスの、どちらかを開いてください。

## Lessons

learn = 学ぶ
lessons = レッスン
lesson-number = { $game }・レッスン { $number }/{ $count }
lesson-listed = { $game } { $number }. { $title }：{ $count }問中{ $solved }問正解
lesson-example = お手本
lesson-exercise-solved = 第{ $number }問、正解済み
lesson-previous = 前へ
lesson-replay = もう一度
lesson-on = 次へ
lesson-try = 練習へ
lesson-right = 正解！
lesson-done = レッスン修了！
lesson-is-done = 修了
lesson-next = 次のレッスン
lesson-next-named = 次：{ $title }
lesson-puzzles = 問題集
lesson-play = 遊ぶ
review-lesson = レッスンで学ぶ
review-puzzles = 同じテーマの問題
work-on = いま伸ばしたいところ
work-on-nothing-yet = ゲームを終えると、よくするミスの種類がここに集計されます。
work-on-nothing = 最近の{ $count }ゲームに、レッスンで扱うミスはありませんでした。
work-on-about = 最近の{ $count }ゲームで多かったミス：
work-on-looking = 最近のゲームを調べています（残り{ $count }）
work-on-errors = { $count }回

## Home, and a first day at a table

home-puzzles = 今日の問題 { $solved }/{ $count }
home-streak = { $count }日連続
home-lessons-done = すべて修了
newcomer-question = { $game }の遊び方を知っていますか？
newcomer-teach = 教えて
newcomer-knows = 知っている
newcomer-adapts = 相手はやさしめから始まり、成績に合わせて強さが変わります。{ $goal }
level-adapted = 成績に合わせて、今回の相手は Lv.{ $level } です。
offer-easier = 2連敗です。少しやさしい相手はいかがですか？
offer-harder = 2連勝です。もう一つ上に挑戦しますか？
offer-level = Lv.{ $level } と対局

## The coach in play

coach = 悪手をコーチが知らせる
coach-off = なし
coach-on = あり
coach-about = 時間制限のないコンピュータ戦と、一人用のゲームで働きます。注意が出たゲームは、手助けありの扱いになります。
coach-warning = ちょっと待って。その手だと、勝率が{ $best }%から{ $chance }%に下がります。
coach-warning-loses = ちょっと待って。その手だと、相手に勝ちがあります。
mines-coach-warning = ちょっと待って。そこの安全度は{ $chance }%で、ほかに{ $best }%のマスがあります。
mahjong-coach-warning = ちょっと待って。その組を取ると、取り切れなくなります。
coach-take-back = やめる
coach-play = このまま
coach-why = 理由
