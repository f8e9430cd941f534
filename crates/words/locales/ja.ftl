## General

app-name = 五つ
app-tagline = 昔ながらの、五つの遊び
window-title = { $game } – 五つ
pair = { $first }・{ $second }
verbatim = { $text }
either = { $first }、または { $second }
square-board = { $size }×{ $size }
player-you = あなた
player-number = プレイヤー{ $number }
player-computer = コンピュータ Lv.{ $level }
draw = 引き分け
clear-time = クリアタイム { $seconds }秒
turn = { $side }のターン
passed = { $side }は打てる場所がないので、パスします。
pass = パス
resigned = 投了
gave-up = ギブアップ

## How a game ended

end-resigned = 投了
end-gave-up = ギブアップしました
end-more-discs = 石の数で上回りました
end-equal-discs = 石の数が同じです
end-five = 五つ並びました
end-board-full = 盤がすべて埋まりました
end-took-three = 駒を3枚取りました
end-took-five = 駒を5枚取りました
end-held-lead = 3枚差を守り切りました
end-one-left = 残りの駒が1枚以下になりました
end-under-five = 残りの駒が4枚以下になりました
end-no-move = 動かせる駒がなくなりました
end-repetition = 千日手（同じ局面が4回）
end-quiet-limit = 駒を取らないまま100手が過ぎました
end-hit-mine = 爆弾を踏んでしまいました
end-wrong-flag = 安全なマスに旗を立ててしまいました
end-all-open = 安全なマスをすべて開きました
end-all-flagged = すべての爆弾に旗を立てました
end-all-pairs = すべての牌を取りました
end-no-pairs = 戻るか、シャッフルしましょう

## Refused moves and commands

at-line = { $line }行目: { $cause }
at-move = { $number }手目: { $cause }
at-position = { $number }番目の局面: { $cause }
at-byte = { $format } の { $byte } バイト目: { $cause }
in-file = { $file }: { $cause }
game-is-over = ゲームはすでに終わっています。
not-your-turn = あなたの手番ではありません。
nothing-to-undo = 戻せる手がありません。
nothing-to-redo = 進められる手がありません。
cannot-resign = 投了できるゲームがありません。
cannot-pass = 打てる場所があるときはパスできません。
no-such-aid = このゲームには、その機能はありません。
off-the-board = { $place } は盤の外です。
place-taken = { $place } にはすでに石があります。
not-a-move = 「{ $text }」は手として読めません。書き方の例: { $example }

## Broken input

input-empty = 読み取れる内容がありません。
input-no-such-file = ファイルが見つかりません。
input-unreadable = 読み込めません: { $cause }
input-too-large = 上限の { $mebibytes } MiB を超えています。
input-not-text = UTF-8、UTF-16、Shift_JIS のいずれのテキストでもありません。
input-several = 複数のゲームが含まれています。最初のものを開きます。
another-game = 別のゲーム（{ $game }）の棋譜です。
board-bad-letter = ここに「{ $letter }」は書けません。使える文字: { $known }
board-no-side = 盤面の後に手番が必要です。使える文字: { $known }
board-row-length = 行「{ $row }」の長さは { $wanted } でなければなりません。
board-other-size = 盤面は { $found }×{ $found } ですが、{ $wanted }×{ $wanted } が指定されています。
board-both-won = 両方の石が五つ並んでいます。
id-form = ゲームIDの形式は { $form } です。
id-length = ゲームIDの末尾は { $wanted } 文字のはずですが、{ $found } 文字です。
start-against-rules = 配置が、一緒に保存された条件と合いません。
unknown-version = 「{ $text }」のバージョンには対応していません。
not-json = { $column } 文字目で JSON が壊れているか、入れ子が深すぎます。
not-markup = タグが壊れているか、途中で切れています。
input-not-a-position = これは配置だけで、牌がありません。先に配ってください。
input-which-game = どのゲームのファイルかわかりません。先にそのゲームを開いてください。
binary-cut-short = { $format } ファイルが途中で切れています（{ $byte } バイトで終わっています）。
binary-no-signature = 先頭がこの形式のものではありません。
binary-unknown-version = バージョン { $value } には対応していません。
binary-unknown-level = レベル { $value } はありません。
binary-unknown-event = イベント { $value } はありません。
cannot-export = このゲームは、その形式では書き出せません。
output-not-a-game = 棋譜として書き出せるのはゲームだけです。
output-holds-one = この形式に入る盤面は1つですが、{ $count } 個あります。.txt ならいくつでも入ります。
output-unwritable = 書き込めません: { $cause }

## Bad usage. The command line exits with status 2 for any ID that starts with "option-".

option-unknown = --{ $option } に「{ $value }」は指定できません。選べる値: { $known }
option-not-number = --{ $option } には整数を指定してください（「{ $value }」は使えません）。
option-clash = --{ $first } と --{ $second } は同時に指定できません。
option-not-for-game = { $game } に --{ $option } オプションはありません。
option-unknown-flag = { $option } というオプションはありません。
option-unknown-game = 「{ $name }」というゲームはありません。選べるゲーム: { $known }
option-needs-game = オプションを使うゲームを指定してください: { $known }
option-needs-deal = このゲームには決まった初期配置がありません。INPUT に配置を指定してください。
option-level = レベル { $level } はありません。1〜{ $top } で指定してください。
option-no-opponent = 一人用のゲームにコンピュータの相手はいません。
option-no-solver = このゲームにはソルバーがありません。
option-no-autoplay = このゲームは自動プレイできません。
option-unknown-format = { $file } の拡張子には対応していません。使えるのは次のとおりです: { $known }
option-nothing-to-generate = このゲームは初期配置が決まっているため、生成するものがありません。

## Storage

save-damaged = 保存されたゲームが壊れています（{ $cause }）。
save-newer = 新しいバージョンで保存されたゲームです（形式 { $version }）。
save-set-aside = 前回のゲームを開けませんでした。データはそのまま残してあります。{ $cause }
store-cannot-open = { $file } を開けないため、ゲームは保存されません（{ $cause }）。ファイルは変更していません。
store-cannot-write = { $file } に保存できませんでした（{ $cause }）。一手ごとに再試行します。
store-cannot-read = { $file } を読み込めませんでした（{ $cause }）。
store-no-folder = データフォルダがないため、ゲームは保存されません。ITSUTSU_HOME で指定してください。

## The terminal

no-display = ウィンドウを開ける画面がありません。端末で遊ぶには itsutsu play --text を実行してください。
no-window = ウィンドウを開けません（{ $cause }）。端末で遊ぶには itsutsu play --text を実行してください。
cannot-write-output = 出力できません: { $cause }
perft-result = 深さ { $depth }: { $nodes } 通り（{ $seconds } 秒）
autoplay-result = { $games } 回中 { $wins } 回クリア: { $rate }% ± { $error }（信頼度95%）、{ $seconds } 秒
file-written = { $file } に書き出しました。
text-choose-game = どのゲームで遊びますか？ 番号か名前を入力してください。
text-resumed = 前回の続きです。最初から遊ぶには new と入力してください。
text-commands = コマンド: undo（待った）, redo（進む）, moves（手順）, record（棋譜）, pause（一時停止）, resign（投了）, new（新しいゲーム）, help, quit（終了）
text-played = { $side }: { $played }
text-paused = 一時停止中です。Enter で再開します。
text-over = new、undo、quit のいずれかを入力してください。
text-line-too-long = 入力が長すぎます。

## The window

home = ホーム
home-start = はじめる
home-continue = 続きから・{ $moves }手
new-game = 新しいゲーム
game-options = 条件を変える
restart = リスタート
retry = 同じ配置でもう一度
start = 開始
close = 閉じる
undo = 待った
redo = 進む
pause = 一時停止
paused = 一時停止中
resume = 再開
resign = 投了
give-up = ギブアップ
play-on = ここから続ける
to-move = 手番
thinking = 考え中…
dealing = 配置中…
looking-back = { $count }手中 { $cursor }手目
no-moves-yet = ここに手順が並びます。
step-first = 最初へ
step-back = 一手戻る
step-forward = 一手進む
step-last = 最後へ
copy-record = 棋譜をコピー
record-copied = 棋譜をコピーしました。
replay = 再生
save-as = ファイルに保存
open-file = ファイルを開く
hint = ヒント
follow-hint = 実行する
solver = おまかせ
rewind = 敗着の前へ
shuffle = シャッフル
solver-playing = ソルバーがプレイ中です。操作すると交代します。
with-help = ヒント・待ったあり
best-time = 最速 { $time }
shelved = 一覧に加えました。
test-deal = お試しの配置です。エディタは「条件を変える」から、そのまま再開できます。
nearest-that-works = 近い条件
board = 盤面
time = 時間
person = 人
computer = コンピュータ
level = 強さ
less = { $what }を減らす
more = { $what }を増やす
rules = ルール
board-size = 盤の大きさ
first-move = 先手
records = 記録
records-empty = 遊んだゲームは、すべてここに残ります。
records-unfinished = 途中
records-moves = { $moves }手
records-newer = 新しい記録
records-older = 古い記録
how-to-play = 遊び方
keys-shared = Ctrl+Z 待った ／ Ctrl+Y 進む ／ Page Up・Page Down 手順をたどる ／ R 再生 ／ P 一時停止 ／ F2 新しいゲーム ／ Ctrl+N 条件を変える ／ Ctrl+O 開く ／ Ctrl+S 保存 ／ Tab ボタンへ移動 ／ Esc ホーム
settings = 設定
language = 言語
language-system = システム
language-en = English
language-ja = 日本語
theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
motion = アニメーション
motion-on = あり
motion-off = なし

## Minesweeper

mines-name = マインスイーパー
mines-solved = クリア！
mines-failed = ゲームオーバー
mines-field = { $width }×{ $height } 爆弾{ $mines }個
mines-preset = 難易度
mines-preset-beginner = 初級
mines-preset-intermediate = 中級
mines-preset-expert = 上級
mines-preset-super-expert = 超上級
mines-preset-maniac = マニアック
mines-preset-custom = カスタム
mines-width = 横
mines-height = 縦
mines-mines = 爆弾
mines-start = 配置
mines-start-no-guess = 運要素なし
mines-start-no-guess-about = 推理だけで最後まで解けます。
mines-start-opening = 空白から
mines-start-opening-about = 最初のクリックで必ず空白が開きます。運に頼る場面もあります。
mines-start-safe = クラシック
mines-start-safe-about = 最初のマスは安全ですが、数字のこともあります。
mines-flags = 旗
mines-flags-free = 自由
mines-flags-free-about = 旗は目印です。いつでも外せます。
mines-flags-strict = クラシック（厳格）
mines-flags-strict-about = 間違えると即ゲームオーバー。すべての爆弾に立てればクリアです。
mines-colours = 数字の色
mines-colours-familiar = 標準
mines-colours-classic = クラシック
mines-chord = 周囲を開く操作
mines-chord-buttons = 左右同時クリック
mines-chord-click = 数字のクリックでも
mines-marks = ？マーク
mines-marks-off = なし
mines-marks-on = あり
mines-outlook = 確率
mines-seconds = タイム
mines-bbbv = 3BV
mines-bbbv-speed = 3BV/s
mines-ioe = IOE
mines-zini = ZiNi
mines-estimate = 予想タイム
mines-clicks = クリック
mines-clicks-left = 左
mines-clicks-right = 右
mines-clicks-chord = 同時
mines-move-mark = ？ { $place }
mines-left = 残り爆弾数
mines-covered = 残りのマス
mines-timer = タイマー
mines-move-open = 開く { $place }
mines-move-flag = 旗 { $place }
mines-move-chord = 周囲 { $place }
mines-goal = 爆弾のないマスをすべて開けばクリアです。
mines-lesson-1 = クリックでマスを開きます。数字は、まわり8マスにある爆弾の数です。
mines-lesson-2 = 爆弾だとわかったマスには、右クリックで旗を立てます。
mines-lesson-3 = 旗が数字の分だけそろったら、左右同時クリックで残りを一度に開けます。
mines-keys = 矢印キー 移動 ／ Enter 開く・周囲を開く ／ F 旗 ／ Space 新しいゲーム ／ H ヒント ／ O 確率 ／ +・- 拡大縮小 ／ ホイール・中ボタンのドラッグ スクロール
mines-text-help = X,Y でマスを開き、fX,Y で旗、cX,Y で周囲を開きます（X は列、Y は行）。hint でヒントが出ます。
mines-not-a-cell = 「{ $text }」はマスとして読めません。X,Y の形で書いてください。
mines-not-a-size = 「{ $text }」は大きさとして読めません。30x16 の形で書いてください。
mines-not-a-board = 「{ $text }」は、局面（WxHxM）、配置（* と . の行）、ゲームIDのいずれでもありません。
mines-no-cells = { $width }×{ $height } ではマスがありません。縦横とも1以上にしてください。
mines-too-large = { $width }×{ $height } は大きすぎます。縦横とも { $most } までです。
mines-too-many = 爆弾が多すぎます。{ $size } に置けるのは { $most } 個までで、{ $mines } 個は入りません。
mines-no-room-for-opening = 爆弾が { $mines } 個では、最初の空白を作れません。{ $most } 個以下にするか、クラシック（safe）の配置を選んでください。
mines-too-dense = 「{ $field }」では、運要素なしの配置を作れません。近い条件: { $offer }
mines-open-first = 厳格ルールでは、先にマスを開いてください。
mines-flag-stays = 厳格ルールでは、旗は外せません。
mines-flagged = { $place } には旗が立っています。
mines-already-open = { $place } はすでに開いています。
mines-cannot-chord = { $place } は旗の数が合わないか、まわりに開けるマスがありません。
mines-undealt = 爆弾がまだ配置されていません。
mines-first-is-mine = 最初のマス { $place } に爆弾があります。
row-count = ヘッダーでは { $wanted } 行ですが、{ $found } 行あります。
mines-impossible-number = { $place } の { $number } のまわりに、その数の爆弾は置けません。
mines-too-few-closed = 閉じたマスが { $closed } 個では、爆弾 { $mines } 個は入りません。
mines-position-only = この局面には爆弾の位置が書かれていないため、遊べません。
mines-contradiction = ありえない局面です。{ $place } の { $number } が、近くの数字と矛盾しています。
mines-count-too-low = ありえない局面です。{ $place } などの数字には爆弾が { $least } 個以上必要ですが、{ $mines } 個しかありません。
mines-count-too-high = ありえない局面です。{ $place } などの数字から爆弾は { $most } 個までですが、{ $mines } 個あります。
mines-count-unreachable = ありえない局面です。{ $place } などの数字を、ちょうど { $mines } 個の爆弾で満たすことはできません。
mines-laid-twice = { $place } に爆弾が2つあります。
mines-more-than-counted = 爆弾 { $mines } 個のあとに、余分なデータがあります。
mines-count-differs = ヘッダーでは爆弾 { $stated } 個ですが、盤面には { $found } 個あります。
mines-avf-no-time = タイムが書かれていません。
mines-rawvf-lacks = RAWVF に「{ $key }:」の行がありません。
mines-rawvf-not-number = { $key } は整数で書いてください（「{ $text }」）。
mines-rawvf-event = 「{ $text }」はイベントとして読めません。1.250 lc (40 8) の形で書いてください。
mines-too-large-for-mbf = MBF に { $size } の盤面は入りません。縦横とも255までです。
mines-format-needs-layout = { $format } には爆弾の位置が必要ですが、局面には書かれていません。
mines-odds-undealt = 最初のマスは、どこでも安全です。
mines-odds-exact = 閉じたマスの数字は、爆弾がある正確な確率（%）です。
mines-odds-estimated = 複雑すぎて数え切れないため、確率は推定値です。
mines-number-at = { $place } の「{ $number }」
mines-hint-first = 最初のマスはどこでも安全です。ここから始めるのがおすすめです。
mines-hint-full = この「{ $number }」の爆弾はそろっているので、まわりの残りのマスは安全です。
mines-hint-tight = この「{ $number }」にはあと { $count } 個の爆弾が必要で、残るマスも { $count } 個だけです。
mines-hint-pair-safe = { $greater }の残りの爆弾だけで { $lesser }も満たされるので、そのほかのマスは安全です。
mines-hint-pair-mines = { $lesser }と共有するマスには爆弾が { $shared } 個しかないので、{ $greater }のほかのマスは爆弾です。
mines-hint-pair-both = { $lesser }から共有マスの爆弾は { $shared } 個までなので、{ $greater }だけに接するマスは爆弾で、反対側は安全です。
mines-hint-group-safe = ここが爆弾だと、この { $count } 個の数字を同時に満たせないので、安全です。
mines-hint-group-mine = ここが爆弾でないと、この { $count } 個の数字を同時に満たせないので、爆弾です。
mines-hint-count = 残りの爆弾は { $left } 個です。どう置いて数字を満たしても、ここには入りません。
mines-hint-wrong-flag = ここの旗は間違いです。{ $why }
mines-hint-guess = 安全なマスがないので、勘で開くしかありません。最も有望なのはここです（危険度 { $risk }%）。
mines-hint-unavoidable = 安全なマスがありません。ここは後になっても手がかりが増えないので、今開きましょう（危険度 { $risk }%）。
mines-hint-searched = 安全なマスがないので、勘で開くしかありません。最善はここです（危険度 { $risk }%、クリア率 { $chance }%）。
mines-hint-estimated = 複雑すぎて数え切れず、安全なマスは見つかりませんでした。ここが最も安全そうです（推定 { $risk }%）。
mines-loss-avoidable = 勘は不要でした。安全とわかるマスが { $count } 個ありました。
mines-loss-guess = 安全なマスはありませんでした。開いたマスの危険度は { $risk }%、最低は { $lowest }% でした。
mines-loss-certain = 安全なマスはありませんでしたが、そこは確実に爆弾でした。危険度の最低は { $lowest }% でした。
mines-loss-no-safe-cell = 安全なマスはなく、勘に頼る場面でした。
mines-loss-unknown = 複雑すぎて、安全なマスがあったかどうかはわかりません。

## Gomoku

gomoku-name = 五目並べ
gomoku-black = 黒
gomoku-white = 白
gomoku-wins = { $side }の勝利
gomoku-rules-freestyle = 自由ルール
gomoku-rules-freestyle-about = 五つ以上並べば勝ち。禁じ手のない、昔ながらのルールです。
gomoku-rules-standard = ちょうど五つ
gomoku-rules-standard-about = 六つ以上並んでも勝ちになりません。
gomoku-rules-renju = 連珠
gomoku-rules-renju-about = 黒は三々・四々・長連が禁じ手です。
gomoku-stones = 石を置く場所
gomoku-stones-crossings = 交点
gomoku-stones-squares = マスの中（クラシック）
gomoku-goal = 先に自分の石を五つ並べたほうが勝ちです。
gomoku-lesson-1 = 交互に石を置きます。縦・横・斜めのどれかに五つ並べば勝ちです。
gomoku-lesson-2 = 両端の空いた三は、すぐに止めましょう。四になってからでは止められません。
gomoku-lesson-3 = 連珠では、黒は赤い×に打てません。ここは三々の禁じ手です。
gomoku-keys = 矢印キー 移動 ／ Enter 石を置く
gomoku-text-help = h8 のように入力します。X が黒、O が白、! は黒の禁じ手です。
gomoku-size = { $size }×{ $size } の盤はありません。大きさは { $least }〜{ $most } です。
gomoku-renju-black-first = 連珠では黒が先手です。
gomoku-forbidden = { $place } は{ $foul }になるため、黒の禁じ手です。
gomoku-overline = 長連
gomoku-double-four = 四々
gomoku-double-three = 三々

## Othello

othello-name = オセロ
othello-black = 黒
othello-white = 白
othello-wins = { $side }の勝利
othello-size-8 = 8×8
othello-size-6 = 6×6
othello-size-4 = 4×4
othello-goal = どちらも打てなくなったとき、石の多いほうが勝ちです。
othello-lesson-1 = 点のあるマスに打てます。相手の石を自分の石ではさめる場所です。
othello-lesson-2 = はさんだ石は、八方向すべて裏返ります。打てる場所がなければパスです。
othello-lesson-3 = 隅の石は決して返されません。隅をねらい、隅のとなりには気をつけましょう。
othello-keys = 矢印キー 移動 ／ Enter 石を置く
othello-text-help = * のマスを f5 のように入力します。X が黒、O が白です。
othello-size = { $size }×{ $size } の盤はありません。大きさは 4、6、8 です。
othello-board-length = 盤面が { $count } マスです。64、36、16 マスのいずれかにしてください。
othello-turns-nothing = { $place } には打てません。返せる石がありません。

## Mahjong solitaire

mahjong-name = 麻雀ソリティア
mahjong-solved = クリア！
mahjong-failed = 手詰まり
mahjong-layout-classic = クラシック
mahjong-layout-turtle = 亀
mahjong-layout-custom = カスタム
mahjong-layout-onigiri = おにぎり
mahjong-layout-teacup = 湯のみ
mahjong-layout-shuriken = 手裏剣
mahjong-layout-lantern = 提灯
mahjong-layout-torii = 鳥居
mahjong-layout-fan = 扇
mahjong-layout-fuji = 富士
mahjong-layout-koi = 鯉
mahjong-layout-bridge = 太鼓橋
mahjong-layout-pagoda = 三重塔
mahjong-layout-crane = 折り鶴
mahjong-layout-sakura = 桜
mahjong-layout-daruma = だるま
mahjong-layout-wave = 大波
mahjong-layout-garden = 石庭
mahjong-layout-castle = 天守
mahjong-layout-temari = 手まり
mahjong-layout-ryu = 龍
mahjong-difficulty = 難しさ
mahjong-difficulty-any = おまかせ
mahjong-difficulty-easy = やさしい
mahjong-difficulty-normal = ふつう
mahjong-difficulty-hard = むずかしい
mahjong-difficulty-any-about = 解ける配置なら、どれでも出ます。
mahjong-difficulty-easy-about = ていねいに取れば、たいてい解けます。
mahjong-difficulty-normal-about = ていねいに取って、解けるのは半分弱です。
mahjong-difficulty-hard-about = 必ず解けますが、一度ではなかなか解けません。
mahjong-tiles = { $count }枚
mahjong-tiles-left = 残りの牌
mahjong-pairs-open = 取れる組
mahjong-mismatch = 違う牌を選んだとき
mahjong-mismatch-move = 選び直す
mahjong-mismatch-keep = そのまま（クラシック）
mahjong-blocked = 取れない牌
mahjong-blocked-plain = そのまま
mahjong-blocked-dim = 暗くする
mahjong-numerals = 隅の数字
mahjong-numerals-auto = 英語のとき
mahjong-numerals-on = 表示
mahjong-numerals-off = 非表示
mahjong-goal = 同じ牌を二枚ずつ取り、すべてなくせばクリアです。どの配置も必ず解けます。
mahjong-lesson-1 = 左右どちらかが空いている牌が取れます。暗い牌はまだ取れません。
mahjong-lesson-2 = 上に少しでも牌が載っていると取れません。高いところから崩しましょう。
mahjong-lesson-3 = 同じ牌を二枚クリックします。花牌どうし、季節牌どうしは、絵が違っても取れます。
mahjong-keys = 矢印キー 取れる牌の間を移動 ／ Enter 選ぶ ／ H ヒント ／ O ランプ ／ B 解ける局面へ戻る ／ S シャッフル
mahjong-text-help = 取れる牌は図の下に並びます。同じ [ ] の中の番号を二つ、12-57 のように入力します。hint、back、shuffle も使えます。
mahjong-not-a-tile = 「{ $text }」は牌として読めません。x y z または x y z kind を0以上の整数で書いてください。
mahjong-tile-numbers = この牌には数が { $count } 個あります。すべての行を3個（x y z）か4個（x y z kind）にそろえてください。
mahjong-too-far = 座標 { $value } は上限の 255 を超えています。
mahjong-too-many = 牌が上限の { $most } 枚を超えています。
mahjong-odd-count = 牌の数が奇数（{ $count } 枚）のため、すべてを組にできません。
mahjong-odd-kind = 種類 { $kind } の牌が奇数（{ $count } 枚）です。
mahjong-overlap = { $first } と { $second } の牌が重なっています。
mahjong-unknown-kind = 種類 { $kind } はありません。0〜35 で指定してください。
mahjong-unknown-layout = 「{ $name }」という積み方はありません。
mahjong-cannot-clear = 取り切れません。どの順に取っても、取れる牌が1枚だけになります（最も高い牌は { $place }）。
mahjong-no-tiles = 牌がありません。
mahjong-in-layout = 「{ $name }」: { $cause }
mahjong-too-tall = 取り切れません。{ $count } 枚のうち { $height } 枚が { $place } に積まれていて、組にする相手が足りません。
mahjong-no-way-found = この積み方では、牌をどう配っても取り切る手順が見つかりませんでした。
mahjong-cannot-shuffle = 牌が縦に重なりすぎていて、シャッフルしても解けません。手を戻してください。
mahjong-not-a-shuffle = シャッフルの牌が、残っている牌と合いません。
mahjong-desktop-file = これは積み方の説明ファイルです。同じ場所の .layout ファイルを開いてください。
mahjong-not-a-length = 「{ $text }」は大きさとして読めません。w32 の形で書いてください。
mahjong-not-a-coordinate = { $name } は0以上の数で書いてください（「{ $text }」）。
mahjong-kyodai-length = 数字が { $count } 個あります。Kyodai の積み方は3400個です。
mahjong-mah-shape = { $text } は .mah の盤面として読めません。
mahjong-winnable = まだクリアできます。
mahjong-unwinnable = もうクリアできません。
mahjong-unknown = この局面は、時間内に読み切れませんでした。
mahjong-hint-lost = ここからはクリアできません。戻るか、シャッフルしてください。
mahjong-hint-harmless = この牌はすべて取れる位置にあるので、取っても損はありません。
mahjong-hint-winning = この組ならクリアできます（隠れた牌も見て読んでいます）。
mahjong-lost-by-pair = { $number }手目（{ $tile }）が敗着でした。
mahjong-lost-by-shuffle = { $number }手目のシャッフルが敗着でした。
mahjong-never-winnable = この配置は、最初から解けないものでした。
mahjong-outlook = ランプ
mahjong-import = 積み方を読み込む
mahjong-editor = 積み方エディタ
mahjong-edit-this = 写して編集
mahjong-remove = 一覧から外す
mahjong-editor-empty = クリックやドラッグで牌を置きます。右クリックで消せます。
mahjong-editor-ready = { $count }枚。この積み方は取り切れます。
mahjong-editor-keys = 矢印キー 移動 ／ Enter 置く・消す ／ Page Up・Page Down 段を変える ／ Ctrl+Z 元に戻す ／ Esc 閉じる
mahjong-place = 置く
mahjong-erase = 消す
mahjong-layer = { $number }段目
mahjong-layer-up = 上の段へ
mahjong-layer-down = 下の段へ
mahjong-half-steps = 半分ずらす
mahjong-mirror-across = 左右対称
mahjong-mirror-down = 上下対称
mahjong-undo = 元に戻す
mahjong-redo = やり直す
mahjong-clear = すべて消す
mahjong-name-field = 名前
mahjong-test-deal = 試しに遊ぶ
mahjong-shelve = 一覧に加える
mahjong-export = .layout に書き出す
mahjong-not-free = その牌はまだ取れません。上に牌がなく、左右どちらかが空いている牌を選んでください。
mahjong-no-such-tile = 牌 { $tile } は場にありません。
mahjong-buried = 牌 { $tile } は上に牌があるため取れません。
mahjong-hemmed-in = 牌 { $tile } は左右がふさがっているため取れません。
mahjong-not-a-pair = 牌 { $first } と牌 { $second } は組になりません。
rank-in-kanji = { $rank ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[9] 九
    }
tile-characters = { rank-in-kanji }萬
tile-circles = { rank-in-kanji }筒
tile-bamboos = { rank-in-kanji }索
tile-winds = { $rank ->
        [1] 東
        [2] 南
        [3] 西
       *[4] 北
    }
tile-dragons = { $rank ->
        [1] 白
        [2] 發
       *[3] 中
    }
tile-flowers = 花牌
tile-seasons = 季節牌

## Hasami shogi

hasami-name = はさみ将棋
hasami-black = 歩
hasami-white = と金
hasami-wins = { $who ->
        [you] あなた
        [opponent] 相手
       *[either] { $side }
    }の勝利
hasami-rules-three = 3枚先取
hasami-rules-three-about = 先に3枚取ったほうが勝ちです。
hasami-rules-association = 連盟ルール
hasami-rules-association-about = 5枚取るか、3枚差をつけて次の一手で縮められなければ勝ちです。
hasami-rules-classic = クラシック
hasami-rules-classic-about = 相手の駒を1枚以下にすれば勝ちです。囲んで取れるのは隅の1枚だけです。
hasami-rules-dai = 大はさみ将棋
hasami-rules-dai-about = 駒は18枚で、となりの駒を飛び越せます。自陣の外で縦か横に5枚並べれば勝ちです。
hasami-pace = 進行の速さ
hasami-pace-brisk = 標準
hasami-pace-classic = ゆっくり（クラシック）
hasami-goal = 相手の駒をはさんで取ります。標準のルールでは、先に3枚取れば勝ちです。
hasami-lesson-1 = 駒は縦と横に何マスでも進めます。ほかの駒は飛び越せません。
hasami-lesson-2 = 相手の駒を縦か横にはさむと取れます。自分から間に入っても取られません。
hasami-lesson-3 = 隅や端の駒は、すき間なく囲むと取れます。
hasami-keys = 矢印キー 移動 ／ Enter 駒を選び、行き先を決める
hasami-text-help = 動かす駒の位置と行き先を、5i5e や 5九5五 のように入力します。
hasami-not-a-game = 「{ $text }」は startpos でも局面でもありません。
hasami-rank-count = 局面が { $count } 段です。9段にしてください。
hasami-too-many = 一方の駒が { $count } 枚あります。ルール「{ $rules }」では { $most } 枚までです。
hasami-not-your-piece = { $place } に手番側の駒がありません。
hasami-cannot-reach = { $from } の駒は { $to } へ進めません。進めるのは、縦か横の空いたマスです。
