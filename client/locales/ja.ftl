### Japanese. This translation is model-made, and no native speaker has reviewed it.
### Glossary: level ステージ, round ラウンド, turn ターン, match 試合, checkpoint 中間地点, gem 宝石,
### crown 王冠, flag 旗, stampede 大暴走, herd 群れ, build 建築, piece パーツ, trap ワナ, stun 気絶,
### ground pound 急降下, combat 攻撃, campaign 冒険, record 記録, best ベスト, room 部屋, owner 部屋主,
### host ホスト, computer player CPU, idle 放置, seat 席, pad パッド, relay 中継サーバー, cell マス.
### Lines break at a space if they have one, so sentences have none.

language-name = 日本語

## Modes. The id is `mode-` and the name of the mode.

mode-coop = 協力
mode-race = レース
mode-bomber = ボムアリーナ
mode-party = パーティ
mode-crown = 王冠
mode-flags = 旗取り
mode-stampede = 大暴走
mode-build = 建築

## What each mode is, in one line

mode-coop-line = みんなでゴールしよう
mode-race-line = 1着でゴールしよう
mode-bomber-line = 最後まで生き残ろう
mode-party-line = いろんな種目で総合勝負
mode-crown-line = 王冠を取って守りぬこう
mode-flags-line = 相手の旗を持ち帰ろう
mode-stampede-line = 群れから逃げきろう
mode-build-line = ワナをしかけてレース

## Lists

list-items = { $first }、{ $second }
list-clauses = { $first }／{ $second }
number-decimal = { $whole }.{ $fraction }
list-sentences = { $first }  { $second }

## The window

window-title = Stompede - { $name }
window-no-sound = 音なしでプレイします：{ $cause }。
window-no-pads = パッドが使えません：{ $cause }。

## Why there is no sound

sound-no-library = ALSAライブラリ（libasound.so.2）がありません
sound-no-device = 音声デバイスを開けません
sound-device-lost = 音声デバイスが停止しました
sound-no-web-audio = このブラウザはWeb Audio非対応です

## The web page. The server copies these into web/index.html and web/stompede.js, so each is one
## line of plain text, with at most one argument.

page-loading = Stompedeを読み込み中…
page-needs-script = JavaScriptが必要です。
page-reload = 再読込
page-retrying = Stompedeを読み込めません：{ $cause }。再試行中…
page-missing-file = { $file }が届きません
page-failed = Stompedeを続行できません：{ $cause }。
page-no-wasm = このブラウザはWebAssemblyが非対応か無効です
page-no-webgl = このブラウザはWebGLが非対応か無効です
page-too-old = ブラウザが古いため、ゲームを展開できません
page-needs-host = ファイルとして開かれましたが、Webサーバーが必要です
page-graphics-reset = ブラウザの描画がリセットされました。再起動中…

## Rows that several menus have

menu-back = 戻る
menu-cancel = やめる
menu-start = 開始
menu-leave = 退出
menu-watch = 見る
menu-on = オン
menu-off = オフ
menu-name = 名前
menu-mode = モード
menu-first-level = 開始ステージ
menu-local-players = ここの人数
menu-password = パスワード
menu-no-password = なし
menu-pick-row = 上下で項目を選択
menu-keyboard-help = A：入力   X：削除   B：完了
menu-keyboard-letters = あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉゃゅょっー、。！？ アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォャュョッヴー・
menu-with-key = { $label }({ $key })
menu-your-best = 自己ベスト：{ $time }
menu-no-best = ベストはまだなし
settings-hat = 帽子
people-idle = 放置
hint-idle = 放置中です。何かキーを押すと戻れます
hint-idle-touch = 放置中です。画面をタッチすると戻れます
hint-idle-player = { $name }は放置中。その人のキーを押すと戻れます

## The title screen

title-play = 協力プレイ
title-quit = 終了

## Arriving

arrival-heading = ようこそ！お名前は？
arrival-suggest = 別の名前にする
arrival-accept = これでOK
arrival-name = { $adjective }{ $animal }
arrival-adjectives =
    強気な はずむ 勇者 そよ風 きらり のんき 陽気な 賢い ほっこり おしゃれ 大胆な やる気 すてきな ふわふわ 優しい 偉大な
    ごきげん ノリノリ ゆかいな 親切な 元気な 幸運の にこにこ 最強 身軽な 気高い 根性 得意げな 機敏な ひなた 快速 はやて
arrival-animals =
    アルパカ タヌキ バイソン ハヤブサ イタチ スズメ ヤモリ サギ トキ コアラ サル ラマ ヤマネコ リス シカ イモリ
    ラッコ フクロウ パンダ ポニー ペンギン キツネ ツバメ アザラシ オコジョ バク トラ インコ セイウチ ウサギ ヤク シマウマ

## House rules

rules-combat = 攻撃
rules-teams = チーム
rules-heading = ルール
rules-owner-decides = { $name }が変更できます
rules-restart = 変更でラウンドをやり直す場合あり
rules-short = 短め
rules-medium = ふつう
rules-long = 長め
rules-preset = 約{ $minutes }分
rules-preset-chosen = [ 約{ $minutes }分 ]
rules-activities = パーティ種目
rules-levels = ステージ
rules-rounds = ラウンド
rules-wins = 試合の先取数
rules-time = 制限時間
rules-items = アイテム
rules-item =
    { $item ->
        [acorn] どんぐり
        [trap] ワナ
        [shield] バリア
        [boost] 加速
        [hornet] ハチ
        [storm] 嵐
        [comet] 流星
        [range] 火力アップ
        [bomb] ボム追加
        [speed] スピード
        [kick] キック
        [glove] グローブ
        [remote] リモコン
        [pierce] 貫通
        [line] ラインボム
        [curse] 呪い
       *[other] { $item }
    }
rules-idle = 放置判定
rules-handicap = ハンデ
rules-handicap-help = 開始時とミスのたびにパワーアップします
rules-levels-help = モードの全ステージがオフなら、どれでも出ます
rules-usual = 標準
rules-never = なし
rules-seconds = { $seconds }秒
rules-all = 全部
rules-none = なし
rules-some = { $count }/{ $all }
rules-change = { $rule }：{ $value }
rules-chosen = { $count }個
rules-fresh = 自動生成ステージ
rules-fresh-some = 一部
rules-difficulty = その難易度
rules-turn-all-on = すべてオン
rules-turn-all-off = すべてオフ
rules-needs-one = 1つ以上オンにしてね

## A game against computer players

bots-count = CPUの数
bots-skill = CPUの強さ
bots-easy = 弱い
bots-normal = ふつう
bots-hard = 強い
bots-mixed = 混合
bots-more-can-join = パッドのAかF2で、途中からでも参加できます

## Hosting

host-heading = ゲームを作る
host-open-to = 公開範囲
host-network = ネットワーク
host-this-machine = この端末のみ
host-port = ポート
host-bad-port = ポートは65535までの数です
host-game-name = { $name }のゲーム
host-friends-can-join = 友達の参加先：{ $address }

## The lobby

lobby-join-at = 参加先：{ $link }
lobby-change-game = モード
lobby-mode-and-level = { $mode }：{ $level }
lobby-rounds = { $count }ラウンド
lobby-wins = { $count }勝先取
lobby-length = 約{ $minutes }分
lobby-teams = { $count }チーム
lobby-ready = 準備OK
lobby-more = ほか{ $count }人
lobby-ready-count = 準備OK { $ready }/{ $count }人
lobby-press-ready = { $action }で準備OK
lobby-waiting-for = { $name }の開始待ち
lobby-vote = 開始に投票：{ $votes }/{ $needed }
lobby-starting = 開始まで{ $seconds }秒

## The Invite screen

invite-heading = 友達を招待
invite-copy-link = リンクをコピー
invite-link-copied = リンクをコピーしました
invite-needs-password = 参加にはパスワードも必要です。
invite-no-browser-client = このビルドにはブラウザ版がないため、友達にもStompedeが必要です。追加するには「cargo web」を実行して再ビルドします。
invite-network-title = ネットワーク内
invite-network-audience = 同じWi-Fiや有線LANの人は、このリンクを開くか「ゲームに参加」に貼り付けると参加できます。
invite-several-addresses = この端末には複数のアドレスがあります。だめなら次をお試しください。
invite-address-of = { $number }/{ $count }
invite-local-title = この端末内
invite-local-only = ネットワークに非公開のため、リンクはこの端末でしか使えません。公開するには「ゲームを作る」から始めます。
invite-no-network = 開始時にネットワーク未接続だったため、リンクはこの端末でしか使えません。
invite-internet = インターネットで招待
invite-internet-on = インターネットで招待：オン
invite-start = 招待を始める
invite-stop = 招待をやめる
invite-stop-question = 招待をやめる？
invite-stop-consequence = コードとリンクが無効になり、コードで来た友達は切断されます
invite-no-quic-title = このビルドは非対応
invite-no-quic = 招待コードとルーターへの要求には「quic」機能が必要です。「cargo build --release」なら含まれます。
invite-code-title = コード（Stompedeがある友達用）
invite-code-offer = アカウントもルーターの設定も不要です。
invite-relay-public = iroh開発元の中継サーバー（無料・速度制限あり・無保証）に接続します：{ $hosts }。IPアドレスは伝わりますが、ゲームの内容は読まれません。
invite-relay-own = 指定の中継サーバー{ $host }に接続します。
invite-relay-none = 中継サーバーを使わないため、友達がこの端末に直接接続できる必要があります。
invite-code-starting = コード作成中…
invite-code-ready = 「ゲームに参加」に貼り付けて使います。知っていれば誰でも参加できます。
invite-code-direct = 「ゲームに参加」に貼り付けて使います。中継サーバーがないため、この端末への直接接続が必要です。
invite-code-no-relay = 中継サーバーの応答がなく、このネットワーク外では使えないかもしれません。
invite-copy-code = コードをコピー
invite-code-copied = コードをコピーしました
invite-new-code = 作り直す
invite-new-code-question = コードを作り直す？
invite-new-code-consequence = 古いコードでは入れなくなります。参加中の友達は残ります
invite-new-code-made = 新しいコードをコピーしてください
invite-link-title = リンク（ブラウザ・スマホ用）
invite-link-offer = 招待をやめるまでポート{ $port }を開くようルーターに要求します。インターネット上の誰でも接続できるようになります。
invite-link-asking = ルーターに要求中…
invite-link-audience = インターネット上の誰でも開けます。
invite-link-local-only = ネットワークに非公開のため、ルーターには要求しません。公開するには「ゲームを作る」から始めます。
invite-link-unmappable = このゲームはIPv6で待ち受けていますが、ルーターが開けるのはIPv4のポートだけです。
invite-ask-router = ルーターにリンクを要求
invite-ask-router-again = ルーターに再要求
invite-router-no-answer = ルーターの応答がありません。UPnPがオフかもしれません。
invite-router-refused = ルーターがポート開放を拒否しました。
invite-router-shared = プロバイダが1つのアドレスを共用しているか、ルーターが二重のため、ポートを開けません。
invite-code-still-works = コードはそのまま使えます。
invite-forward-port = リンクを使うには、ルーターでTCPポート{ $port }を転送するか、HTTPトンネルを通します。
invite-use-tunnel = リンクを使うには、ポート{ $port }へHTTPトンネルを通します。

## Joining

join-heading = ゲームに参加
join-address = アドレス
join-hint = 192.168.1.20やコード
join-hint-in-page = wss://example.org
join-paste = アドレスかコードを貼る
join-rooms = このアドレスの部屋
join-network = ネットワーク内のゲーム
join-button = 参加
join-recent = 履歴
join-needs-password = この部屋はパスワードが必要です
join-empty-clipboard = クリップボードに文字がありません
join-cannot-search = ネットワークを検索できません：{ $cause }
rooms-heading = 部屋
rooms-searching = 検索中。友達は「ゲームを作る」で始められます
rooms-asking = サーバーに確認中
rooms-only-watch = 観戦のみ
rooms-another-server = 別のサーバー
rooms-on-server = { $server }：{ $code }
rooms-open = { $players }/{ $max }、{ $mode }、{ $level }
rooms-locked = 鍵つき、{ $players }/{ $max }、{ $mode }、{ $level }
rooms-unnamed-server = ゲーム
rooms-empty = まだ誰もいません
rooms-unreachable = 接続できません：{ $reason }
rooms-refused = 接続拒否：{ $reason }
rooms-lost = 切断：{ $reason }
rejoin-heading = 退出しました
rejoin-button = 再参加

## The connection

connection-joining = 接続中
connection-by-invite = 招待されたゲーム
connection-unreachable = 接続できません
connection-refused = 接続を拒否されました
connection-lost = 切断されました
connection-retry = 再試行
connection-unsent = 未送信：{ $text }
connection-reconnecting = 再接続中（{ $reason }）…
connection-stalled = サーバーの応答待ち…
connection-unsteady = 回線が不安定
connection-slow = 回線遅延：{ $milliseconds }ms
connection-other-version = サーバーとバージョンが違います。更新がおすすめです

## Settings

settings-heading = 設定
settings-language = 言語 (Language)
settings-system-language = 自動：{ $name }
settings-default-name = ななし
settings-colour = 色
settings-any-colour = おまかせ
settings-music = 音楽
settings-effects = 効果音
settings-hide-ghost = ゴーストを隠す
settings-full-screen = 全画面
settings-reduced-motion = 動きを減らす
settings-not-saved = 設定ファイルが読めないため、変更は保存されません：{ $cause }
settings-replace = そのファイルを別に残して作り直す
settings-replaced = 古いファイルは{ $path }です。
settings-cannot-replace = 設定ファイルを置き換えられません：{ $cause }。
settings-cannot-save = 設定を{ $path }に保存できません：{ $cause }。
settings-using-defaults = { $path }が読めないため、初期設定を使います：{ $cause }。
settings-error-encoding = UTF-8ではありません
settings-error-later = 新しいStompedeの形式（バージョン{ $version }）です
settings-error-version = バージョンが{ $version }と違います
settings-error-line = { $line }行目：{ $cause }
settings-error-volume = 音量は0～{ $max }です（{ $value }は不可）
settings-error-key = { $value }というキーはありません。名前の例："A"、"Space"、"LeftControl"
settings-error-button = { $value }というボタンは割り当てられません。使えるのはA、B、X、Y、LB、RB、LT、RT、L3、R3です
settings-error-touch-size = タッチ操作のサイズは{ $min }から{ $max }までで、{ $value }は使えません

display-heading = 表示
display-text-size = 文字サイズ
display-text-normal = 標準
display-text-large = 大
display-text-largest = 最大
display-text-help = メニュー、得点、チャット、看板、名前に適用
display-text-limited = ウィンドウの大きさで制限中
display-high-contrast = 高コントラスト
display-high-contrast-help = 背景を無地にし、大事なものをふち取ります

assists-heading = アシスト
assists-player = プレイヤー
assists-help = 冒険用です。ステージと宝石は残りますが、タイムは記録されません。
assists-second-jump = 2段ジャンプ
assists-second-jump-help = 空中でもう一度ジャンプできます。
assists-no-damage = ダメージなし
assists-no-damage-help = 敵やトゲは平気です。穴と溶岩ではミスになります。
assists-speed = ゲーム速度
assists-speed-help = 1人で遊ぶときだけ遅くなります。
assists-percent = { $percent }%
keys-heading = キー
keys-right-half-heading = 右半分のキー
keys-show-right-half = 右半分（キーボードを2人で使う時）
keys-show-own = 自分のキー
keys-press = キーを押す
keys-none = なし
keys-reset = 全キーを初期化
keys-reset-question = 全キーを初期化？
keys-reset-consequence = 左右どちらのキー設定も消えます
keys-refused = そのキーは使えません。別のキーをどうぞ
keys-help = 項目を選び、新しいキーを押します
control-left = 左
control-right = 右
control-up = 上
control-down = 下
control-jump = ジャンプ
control-run = 走る
control-action = 投げる・ボム
control-respawn = 中間地点へ

## The page Controls. A, B, X, Y, Start and Select are a pad's buttons, and are not translated.

controls-heading = 操作
controls-player-help = プレイヤーごとに設定できます
controls-always-run = 常に走る
controls-always-run-help = 走るキーで歩きます
controls-always-run-touch = 軽く倒すと歩きます
controls-rumble = 振動
controls-rumble-help = 振動できるパッド用
controls-rumble-gentle = 弱
controls-rumble-strong = 強
controls-pad-buttons = パッドのボタン
controls-pad-heading = プレイヤー{ $number }のボタン
controls-pad-help = メニューのAとBはそのまま
controls-press = ボタンを押す
controls-press-help = Startでやめる
controls-pad-reset = ボタンを元に戻す
controls-pad-reset-question = ボタンを元に戻す？
controls-pad-reset-consequence = このプレイヤーが選んだボタン設定は消えます

controls-touch = タッチ操作
controls-touch-help = サイズ、左右、位置
controls-touch-size = サイズ
controls-left-handed = 左利き
controls-touch-move = 動かす
controls-touch-drag = ドラッグで動かします。位置は縦と横で別々です
controls-touch-reset = 元に戻す
controls-touch-reset-question = タッチ操作を元に戻す？
controls-touch-reset-consequence = 縦横どちらも、サイズ、左右、位置の設定が消えます

controls-map = パッド登録
controls-map-help = ボタンの並びがおかしいときに
controls-map-which = パッドのボタンをどれか押す
controls-forget = パッド登録を消す
controls-forget-question = パッド登録を消す？
controls-forget-consequence = 登録したパッドはすべて登録し直しになります
controls-offer-heading = 不明なパッド
controls-offer = ボタンの並びが違うかもしれません。どれか押すと登録できます
controls-offer-map = 登録
controls-offer-keep = このまま使う
controls-closes-in = あと{ $seconds }秒で閉じます
controls-step = 手順{ $step }/{ $count }
controls-step-skip = ありません
controls-step-taken = 使用済みです。別のボタンをどうぞ
controls-step-needed = 必須です
controls-step-a = A：飛ばす
controls-step-b = B：戻る
controls-step-start = Start：完了
controls-ask-button =
    { $button ->
        [A] A（下のボタン）を押す
        [B] B（右のボタン）を押す
        [X] X（左のボタン）を押す
        [Y] Y（上のボタン）を押す
        [Start] Startか空きボタンを押す
        [LB] 左のショルダーボタンを押す
        [RB] 右のショルダーボタンを押す
        [LT] 左トリガーを引いて離す
        [RT] 右トリガーを引いて離す
        [L3] 左スティックを押し込む
        [R3] 右スティックを押し込む
       *[Select] Selectを押す
    }
controls-ask-dpad =
    { $button ->
        [Up] 十字キーの上を押す
        [Down] 十字キーの下を押す
        [Left] 十字キーの左を押す
       *[Right] 十字キーの右を押す
    }
controls-ask-stick =
    { $button ->
        [Up] スティックを上に倒して離す
        [Down] スティックを下に倒して離す
        [Left] スティックを左に倒して離す
       *[Right] スティックを右に倒して離す
    }

controls-line-ignored = { $origin }の{ $line }行目のパッド登録は無視されます：{ $cause }。
controls-line-guid = "{ $text }"は16進数32文字のGUIDではありません
controls-line-field = "{ $text }"はa:b0、dpup:h0.1、leftx:a0のような形式ではありません
controls-line-empty = ボタンの割り当てがありません
controls-more-lines = ほかに{ $count }件のパッド登録が無視されます。
controls-mappings-unreadable = { $path }のパッド登録が読めません：{ $cause }。

## Hats

hat-0 = なし
hat-1 = 紳士帽
hat-2 = 三角帽子
hat-3 = カウボーイ
hat-4 = 角かぶと
hat-5 = コック帽
hat-6 = 魔法の帽子
hat-7 = プロペラ
hat-8 = うさ耳
hat-9 = お花
hat-10 = 海賊帽
hat-11 = リボン
hat-12 = アヒル

## The name of each control on a device. A pad's buttons have the letters of an Xbox pad.

prompt-key =
    { $key ->
        [Space] スペース
        [Left] ←
        [Right] →
        [Up] ↑
        [Down] ↓
        [LeftShift] 左Shift
        [RightShift] 右Shift
        [LeftControl] 左Ctrl
        [RightControl] 右Ctrl
        [LeftAlt] 左Alt
        [RightAlt] 右Alt
        [Escape] Esc
       *[other] { $key }
    }
prompt-with-control = Ctrl+{ $key }
prompt-no-key = (未設定)
prompt-keyboard-scores = Tab
prompt-always-run = { $left }か{ $right }
prompt-pad =
    { $control ->
        [left] 左
        [right] 右
        [up] 上
        [down] 下
       *[scores] Select
    }
prompt-touch =
    { $control ->
        [left] 左
        [right] 右
        [up] 上
        [down] 下
        [jump] A
        [run] スティックを大きく
        [action] B
        [respawn] メニュー
       *[scores] メニュー
    }

## Hints. Arguments such as $jump are the names of controls.

hint-platformer = { $left } { $right }：移動   { $jump }：ジャンプ   { $run }：走る   { $scores }：得点
hint-course = { $left } { $right }：移動   { $jump }：ジャンプ   { $run }：走る   { $respawn }：中間地点へ   { $scores }：得点
hint-arena = { $left } { $right } { $up } { $down }：移動   { $jump }：ボム   { $scores }：得点
hint-combat = { $left } { $right }：移動   { $jump }：ジャンプ   { $run }：走る   空中で{ $down }+{ $jump }：急降下   { $action }：アイテム   { $scores }：得点
hint-walk = { $run }：歩く
hint-out = 脱落！先回りして{ $action }でワナを落とそう
hint-duck = 止まって{ $down }を長押し！
hint-float = { $action }：仲間へ飛ぶ
hint-springboard = { $down }長押しで踏み台になる
hint-spring-off = 仲間を踏んで大ジャンプ
hint-vote = { $left } { $right }：移動   { $jump }：ジャンプ   { $action }：準備OK
hint-arena-glove = { $left } { $right } { $up } { $down }：移動   { $jump }：ボム   { $action }：投げる
hint-ghost = 外周を動いて{ $jump }でボムを投げこもう
hint-alone = { $controls }   T：チャット   Q：定型文   F2かパッドのA：途中参加
hint-watching = { $name }を観戦中  左右：ほかの人
hint-nobody-playing = 観戦中  まだ誰もプレイしていません
hint-with-menu =
    { $device ->
       *[keyboard] { $sentence }   Esc：メニュー
        [pad] { $sentence }   Start：メニュー
        [touch] { $sentence }
    }

## The menu over a game

pause-paused = ポーズ
pause-menu = メニュー
pause-local-only = この端末専用（ポート{ $port }）
pause-in-page = このブラウザ専用
pause-friends-can-join = 友達の参加先
pause-invited-only = 招待した友達が参加できます
pause-invited-or-join = 招待か、次のアドレスで参加できます
pause-game-goes-on = ゲームは進行中
pause-resume = 再開
pause-scores = 得点
pause-respawn = 中間地点に戻る
pause-respawn-player = { $number }P：中間地点に戻る
pause-end = ゲームを終了
pause-end-question = ゲームを終了？
pause-end-consequence = 全員のゲームが終わります
pause-leave-question = 退出しますか？
pause-leave-as-player = 席と得点がなくなります
pause-leave-with-unsent-edits = 最後の編集がまだサーバーに届いておらず、失われます
pause-leave-as-spectator = 観戦をやめます
people-heading = 参加者とチャット
people-chat = チャットを開く
people-mute-all = 全員ミュート
people-entry = { $number }. { $name }
people-you = 自分
people-owner = 部屋主
people-watching = 観戦中
people-computer = CPU
people-away = 切断
people-muted = ミュート
people-mute = ミュート
people-kick = 追放
people-kick-question = { $name }を追放？
people-kick-consequence = 席と得点を失いますが、再参加はできます
people-ban = この部屋に1日入室禁止
people-ban-question = { $name }を入室禁止？
people-ban-consequence = 同じアドレスからは1日この部屋に入れなくなります
room-heading = 部屋
room-own-heading = 自分の部屋
room-locked = パスワードあり
room-unlocked = パスワードなし
room-no-owner = 部屋主はいません
room-owner = 部屋主の{ $name }が変更できます
room-now-yours = 部屋主になりました。
room-new-password = 新しく設定
room-unlock = パスワードを解除
room-begin = 全員でこのゲームを始める
room-begin-question = 新しく始めますか？
room-begin-consequence = 進行中のゲームは全員終了します
couch-heading = 同じ画面
couch-help = この画面で4人まで遊べます。パッドはゲーム中にAを押すと参加できます
couch-add = キーボードで1人追加(F2)
couch-on-keyboard = { $number }P：キーボード
couch-on-left-keys = { $number }P：左側のキー
couch-on-right-keys = { $number }P：右側のキー
couch-on-pad = { $number }P：パッド
couch-without-pad = { $number }P：パッドなし
couch-remove = ゲームから退出
couch-remove-question = { $number }Pを外しますか？
couch-remove-consequence = 席と得点がなくなります
couch-joined = { $number }P参加   { $controls }
couch-refused = { $number }Pは参加できません：{ $reason }。
couch-full = 同じ画面では4人、キーボードは2人までです。
couch-use-pad = { $number }P：パッドのボタンを押してね
couch-use-pad-or-touch = { $number }P：パッドのボタンを押すか、画面のスティックを動かしてね
couch-use-pad-or-keyboard = { $number }P：パッドのボタンか矢印キーを押してね
couch-use-pad-or-share = { $number }P：パッドのボタンを押すか、F2でキーボードを分けてね
pause-start = ゲーム開始
pause-phrases = 定型文を送る
pause-for-everyone = 全員をポーズ
pause-resume-everyone = 全員で再開
pause-by = { $name }がポーズ中
pause-time-left = 遅くとも{ $time }後に再開します
pause-skip = ラウンドを飛ばす
pause-skip-question = ラウンドを飛ばす？
pause-skip-consequence = 全員終了となり、順位の得点は入りません
pause-skip-ahead = 先へ進む
pause-vote-to-skip = 飛ばす投票：{ $votes }/{ $needed }
pause-sit-out = このラウンドは休む
pause-sit-out-next = 次のラウンドは休む
pause-sit-out-question = このラウンドは休む？
pause-sit-out-consequence = 残りは観戦し、次のラウンドから復帰します
pause-play-again = 休むのをやめる
pause-for-player = { $number }P：{ $action }
pause-hand-over = 部屋主をゆずる
pause-hand-over-question = { $name }に部屋主をゆずる？
pause-hand-over-consequence = 開始・ポーズ・変更はその人だけが行えます

## Chat. The text of a line follows its prefix after one space.

chat-label = チャット
chat-author-prefix = { $name }:
chat-pending-prefix = 送信中…
chat-touch-hint = タップで入力
chat-pad-hint = A：入力   Start：送信
chat-keyboard-hint = Enterで送信
chat-send = 送信
chat-close = 閉じる

## Quick phrases and emotes

phrase-hello = やあ！
phrase-ready = 準備OK！
phrase-wait = 待って！
phrase-help = 助けて！
phrase-thanks = ありがと！
phrase-sorry = ごめん！
phrase-good-game = おつかれ！
phrase-again = もう1回！
phrase-laugh = あはは！
phrase-love = いいね！
phrase-wow = おお！
phrase-sad = そんな！

## Replays

replays-heading = リプレイ
replays-records-only = 記録のみ
replays-none = ホストしたラウンドが保存され、ここに並びます
replays-error-foreign = Stompedeのリプレイではありません
replays-error-later = 新しいStompedeのリプレイ（バージョン{ $version }）です
replays-error-damaged = 壊れています：{ $cause }
replays-damage-heading = ヘッダーが読めません
replays-damage-too-long = 長すぎます
replays-damage-compression = 圧縮データが不正です
replays-damage-no-snapshot = 最初の場面より前で終わっています
replays-unplayable = 再生できません：{ $cause }
replays-entry = { $level }、{ $mode }
replays-just-now = たった今
replays-minutes-ago = { $count }分前
replays-hours-ago = { $count }時間前
replays-days-ago = { $count }日前
playback-rewind = -{ $seconds }秒
playback-rewind-key = 左
playback-forward = +{ $seconds }秒
playback-forward-key = 右
playback-play = 再生
playback-pause = 停止
playback-again = 最初へ
playback-pause-key = Space
playback-speed = { $speed }倍速
playback-speed-keys = - +
playback-following = { $name }を追跡中
playback-follow-keys = 上 下
playback-all-in-view = 全体表示
playback-leave-key = Esc
playback-cut-short = リプレイはここで途切れています
playback-damaged = ファイルが壊れています：{ $cause }

## The HUD

hud-go = GO!
hud-ghost = 記録
hud-players = { $count }人
hud-place = { $place }位/{ $count }人
hud-survivors = ラウンド{ $round }   残り{ $alive }/{ $count }人
hud-walls-close = 壁が迫るまで{ $seconds }秒
hud-you-wait = 次のラウンドを待っています
hud-others-wait = 次のラウンド待ち：{ $names }
hud-practice = ライバルが来るまで練習
hud-moving-on = 誰かがゴール！{ $seconds }秒後に次へ
hud-round-ends = ラウンド終了まで{ $seconds }秒
hud-goal-guarded = ボスを倒すとゴールが開く
hud-clock-stopped = -:--
hud-gems = { $found }/{ $count }
hud-team =
    { $number ->
        [1] まる組
        [2] 三角組
        [3] 四角組
       *[4] ひし形組
    }
hud-you-sit-out = このラウンドはお休みです

## Crown, flags and stampede. An explanation has exactly two lines.

hud-crown-explained =
    王冠を一番長く持とう。45秒で即勝利。
    持ち主を踏むか気絶させると落とすよ。
hud-crown = 王冠
hud-held = { $name } { $seconds }秒
hud-flags-explained =
    相手の旗を自分の旗まで3回運ぼう。
    盗まれたら踏むか気絶させ、旗に触れて取り返そう。
hud-flag = 旗
hud-captures =
    { $place ->
       *[home] { $captures }/{ $target }  旗は無事
        [taken] { $captures }/{ $target }  旗を取られた！
        [dropped] { $captures }/{ $target }  旗が落ちた
    }
hud-bring-it-home = 自分の旗まで運ぼう！
hud-own-flag-missing = 自分の旗が陣地にないと得点できない
hud-stampede-explained =
    群れから逃げろ！中間地点ごとに下位が脱落。
    脱落したら先回りして、ワナを落とそう。
hud-still-in = 残り{ $left }人
hud-next-cut = 残り{ $left }人、次の中間地点は{ $places }人が通過
hud-herd-close = 群れが来る！走れ！
hud-missed-cut = 遅かった！

## What happens to a player

event-for-player = { $name }：{ $text }
event-checkpoint = 中間地点！
event-grow = 大きくなった！レンガを壊せる
event-throw = どんぐり！{ $action }で投げる
event-star = 無敵！
event-range = 火力アップ
event-bomb = ボム追加
event-speed = 速度UP
event-kick = ボムにぶつかるとキック
event-glove = { $action }でボムを投げる
event-remote = { $action }でボムを起爆
event-pierce = 炎が木箱を貫通する
event-spare-shield = バリアで1回防げる
event-line = { $jump }を2回でラインボム
event-cursed = 呪われた！ライバルに触れてうつせ
event-curse = 呪い：{ $curse ->
        [slow] 足が遅い
        [weak] 火力ダウン
        [reversed] 操作が逆
       *[unarmed] ボムなし
    }！触れるとうつる
event-fell = 穴に落ちた
event-spiked = トゲを踏んだ
event-burned = 溶岩に沈んだ
event-gave-up = 中間地点に戻った
event-crushed = 壁につぶされた
event-own-bomb = 自分のボムで自爆した
event-blasted = { $name }に爆破された
event-blasted-by-absent = 退出した人に爆破された
event-defeated = { $name }を倒した！
event-defeated-absent = 退出した人を倒した！
event-killed = 敵にやられた

## What players do to and for each other

event-stunned = { $name }の攻撃で気絶
event-you-stunned = { $name }を気絶させた！
event-blocked = 防いだ！
event-floating = 仲間へ移動中
event-rescued = { $name }と合流
event-eliminated = 脱落！でもワナは落とせる
event-gem = { $name }が宝石を発見！
event-crown-taken = { $name }が王冠を取った！
event-crown-dropped = { $name }が王冠を落とした
event-crown-returned = 王冠が元の場所に戻った
event-flag-taken = { $name }が{ $team }の旗を取った！
event-flag-dropped = { $name }が{ $team }の旗を落とした
event-flag-returned = { $team }の旗が戻った
event-flag-captured = { $name }が旗を持ち帰った！
event-race-item =
    { $item ->
       *[acorn] どんぐり！{ $action }でライバルに投げる
        [trap] ワナ！{ $action }で後ろに置く
        [shield] バリア！{ $action }で気絶を1回防ぐ
        [boost] 加速！{ $action }で速くなる
        [hornet] ハチ！{ $action }でトップをねらう
        [storm] 嵐！{ $action }で前の人たちを攻撃
        [comet] 流星！{ $action }で高速＆無敵
    }

## Death by a creature. The id is `killed-by-` and its kind. A kind that is not listed here uses the
## English message of its recipe.

killed-by-ball = 砲弾に当たった
killed-by-bat = コウモリにかまれた
killed-by-beetle = 甲虫にやられた
killed-by-boar = イノシシにひかれた
killed-by-boss = ボスにつぶされた
killed-by-boulder = 大岩につぶされた
killed-by-cactus = サボテンが刺さった
killed-by-digger = 穴掘り名人にやられた
killed-by-ember = 火の粉でこげた
killed-by-fish = 魚にかまれた
killed-by-flyer = フワリにやられた
killed-by-frog = カエルにつぶされた
killed-by-hailstone = ひょうに当たった
killed-by-hedgehog = ハリネズミが刺さった
killed-by-icicle = つららに当たった
killed-by-mammoth = マンモスにつぶされた
killed-by-mole = モグラにかまれた
killed-by-plant = 人食い草にかまれた
killed-by-press = プレスにつぶされた
killed-by-puffer = フグが刺さった
killed-by-roc = 怪鳥にやられた
killed-by-rock = 落石に当たった
killed-by-scorpion = サソリにやられた
killed-by-shell = 殻に当たった
killed-by-slime = スライムにやられた
killed-by-snowball = 雪玉に当たった
killed-by-spider = クモにかまれた
killed-by-sting = サソリに刺された
killed-by-thorn = 針に当たった
killed-by-tremor = 衝撃波で倒れた
killed-by-tusker = 大キバに踏まれた
killed-by-walker = トコトコにやられた
killed-by-wisp = 鬼火でこごえた

## The scoreboard

scores-time = タイム
scores-wins = 勝利
scores-held = 所持
scores-captures = 旗の数
scores-seconds = { $seconds }秒
scores-out = 脱落
scores-score = 得点
scores-ping = Ping
scores-away = 切断
scores-bot = CPU
scores-scroll = スクロールで全{ $count }人
scores-best-times = ベストタイム
scores-match-winner = { $name }が試合に勝利！
scores-round-winner = { $name }がラウンド勝利！
scores-winner = { $name }の勝ち！
scores-team-match-winner = { $team }が試合に勝利！
scores-team-round-winner = { $team }がラウンド勝利！
scores-team-winner = { $team }の勝ち！
scores-enemies = 敵{ $count }体
scores-assists = アシスト{ $count }
scores-deaths = ミス{ $count }回
scores-draw = 引き分け！
scores-cleared = { $level } クリア！
scores-next-level = { $seconds }秒後に次へ

## Results

hud-time-left = 残り{ $time }
scores-this-round = 今回の結果
scores-standings = 総合順位
scores-earned = 獲得点
scores-points = +{ $points }
scores-idle-note = 放置中は得点なし
scores-sitting-out-note = お休み中
scores-handicap-note = ハンデあり
scores-time-up = 時間切れ！
scores-starting = ゲーム開始まで{ $seconds }秒
scores-next-podium = 表彰式まで{ $seconds }秒
scores-next-round = ラウンド{ $round }/{ $rounds }終了。次まで{ $seconds }秒
hint-lobby = { $left } { $right }：移動   { $jump }：ジャンプ   { $run }：走る
party-best = ベスト{ $time }
party-well-played = みんな、おつかれさま！
party-game-tie = ゲームは引き分け！
party-next-lobby = { $seconds }秒後にロビーへ
party-next-game = 次のゲームまで{ $seconds }秒

## Awards. $rank is "best" for a player who did it more than anyone. Each has room for 25 letters.

award-wins =
    { $rank ->
        [best] 最多勝利：{ $count }回
       *[other] { $count }回勝った
    }
award-finishes =
    { $rank ->
        [best] 最多ゴール：{ $count }回
       *[other] { $count }回ゴールした
    }
award-rivals =
    { $rank ->
        [best] ライバル撃破王：{ $count }人
       *[other] ライバルを{ $count }人倒した
    }
award-enemies =
    { $rank ->
        [best] 敵退治王：{ $count }体
       *[other] 敵を{ $count }体倒した
    }
award-coins =
    { $rank ->
        [best] コイン王：{ $count }枚
       *[other] コインを{ $count }枚集めた
    }
award-bombs =
    { $rank ->
        [best] ボム王：{ $count }個
       *[other] ボムを{ $count }個置いた
    }
award-jumps =
    { $rank ->
        [best] ジャンプ王：{ $count }回
       *[other] { $count }回ジャンプした
    }
award-falls =
    { $rank ->
        [best] 七転び八起き賞：{ $count }回
       *[other] { $count }回立ち上がった
    }
award-rounds =
    { $rank ->
        [best] 最多出場：{ $count }ラウンド
       *[other] { $count }ラウンド出場
    }
award-arrived = 応援に来た

## Text of one mode

race-ends = レース終了まで{ $seconds }秒
race-tie = 同着！
bomber-next-round = { $wins }勝先取。次のラウンドまで{ $seconds }秒
bomber-next-match = 次の試合まで{ $seconds }秒
party-heading = パーティ
party-next-round = 次の種目まで{ $seconds }秒
party-round = ラウンド{ $round }/{ $rounds }：{ $mode }
party-round-begins = { $round } あと{ $seconds }秒
party-round-chosen = { $round }、{ $level }
party-votes = { $count }票
party-ready-count = 準備OK { $ready }/{ $count }人
party-press-ready = { $action }で準備OK
party-player-press-ready = { $name }：{ $action }で準備OK
party-vote-first = ステージに飛び乗って投票。{ $next }
party-winner = { $name }がパーティ優勝！
party-tie = パーティは引き分け！
party-next-party = 次のパーティまで{ $seconds }秒

## The building round

build-explained =
    全員がパーツを置いたら、一発勝負のレース。
    ゴールするか、ライバルをワナにかけると得点。
    全員ゴールや全滅は得点なし。{ $points }点で勝利。
build-turn = ターン{ $turn }/{ $turns }
build-target = { $points }点で勝利
build-chip = { $name }：{ $points }
build-points-title = 今回の得点
build-practice-over = 今のは練習。ライバルを誘おう！
build-pick = { $jump }でパーツを選ぼう
build-taken = 先約あり。別のを選ぼう
build-others-pick = ほかの人が選択中
build-others-place = ほかの人が配置中
build-not-your-turn = 今回はほかの人が建築。レースには出られます
build-place = { $piece }：動かして{ $jump }で置く
build-place-or-turn = { $piece }：{ $action }で回転、{ $jump }で置く
build-obstacle =
    { $obstacle ->
        [reserved] スタートやゴールの近くは置けない
       *[occupied] 何かがじゃましている
        [no-floor] 下に床が必要
        [no-ground] 埋めこむ地面が必要
        [no-piece] 前のターンのパーツを選ぼう
    }
build-checking = ゴールできるか確認中
build-ready = ゴールをめざせ！一発勝負
build-taken-back = 道をふさいだため撤去：{ $names }
build-next-turn = 次のターンから参加します
build-out = 次のターンまで脱落
build-outcome =
    { $outcome ->
       *[scored] このターンの得点
        [too-easy] 簡単すぎ！全員ゴールで得点なし
        [too-hard] 難しすぎ！全滅で得点なし
        [practice] 練習中。得点はライバルが来てから
    }
build-reason =
    { $reason ->
       *[goal] ゴール
        [first] 1着
        [traps] ワナ
        [coins] コイン
    } +{ $points }
build-finished = ゴール
build-caught-by = { $name }のワナでミス
build-own-trap = 自分のワナでミス
build-fell = 脱落
build-too-slow = 時間切れ
build-piece =
    { $piece ->
       *[platform] 足場
        [spring] バネ
        [lift] リフト
        [ladder] はしご
        [coin] コイン
        [wall] 壁
        [spikes] トゲ
        [lava] 溶岩
        [cannon] 大砲
        [walker] トコトコ
        [flyer] フワリ
        [ice] 氷
        [conveyor] コンベア
        [crumble] 崩れる床
        [remover] 撤去
    }
build-piece-line =
    { $piece ->
       *[platform] 上に乗れて、下から通りぬけられる
        [spring] 踏んだ人を高く飛ばす
        [lift] 人を乗せて往復する
        [ladder] 登れて、てっぺんにも立てる
        [coin] ゴールまで運んだ人に1点
        [wall] ジャンプのじゃまにも、守りにもなる
        [spikes] 踏んだ人をしとめる
        [lava] 地面を危険な池に変える
        [cannon] まっすぐ何度も撃つ
        [walker] 前に歩き、ぶつかった人をしとめる
        [flyer] 往復して、跳んだ人をしとめる
        [ice] すべる。ライバルが落ちたら得点
        [conveyor] 人を流す。ライバルが落ちたら得点
        [crumble] 崩れる。ライバルが落ちたら得点
        [remover] 前のターンのパーツを1つ消す
    }
hint-build-pick = { $left } { $right } { $up } { $down }：選ぶ   { $jump }：決定
hint-build-place = { $left } { $right } { $up } { $down }：移動   { $jump }：置く   { $action }：回転
event-trapped = { $name }のワナにかかった！
event-own-trap = 自分のワナにかかった！
event-you-trapped = { $name }をワナにかけた！

## The editor's buttons

editor-brush = ブラシ
editor-line = 直線
editor-rectangle = 四角形
editor-fill = 塗る
editor-eraser = 消しゴム
editor-picker = スポイト
editor-select = 選択と移動
editor-join = パイプや、スイッチと扉をつなぐ
editor-pan = 見回す
editor-mirror = 対称に描く
editor-undo = 戻す
editor-redo = 進む
editor-zoom-out = 縮小
editor-zoom-in = 拡大
editor-level = 名前・見た目・曲
editor-people = 編集中の人
editor-chat = チャット
editor-drop-in = 途中からテスト
editor-test = 最初からテスト
editor-play = このステージで遊ぶ
editor-menu = メニュー
editor-copy = コピー
editor-cut = カット
editor-paste = 貼る
editor-delete = 削除
editor-flip = 左右反転
editor-flip-vertical = 上下反転
editor-group-ground = 地形
editor-group-blocks = ブロック
editor-group-creatures = 生き物
editor-group-devices = しかけ
editor-group-scenery = 飾り
editor-piece = { $piece ->
    [ground] 地面
    [slope-up] 上り坂
    [slope-down] 下り坂
    [gentle-up] ゆるい上り坂
    [gentle-down] ゆるい下り坂
    [platform] 足場
    [ladder] はしご
    [cover] 隠し部屋
    [ice] 氷
    [conveyor-left] コンベア・左
    [conveyor-right] コンベア・右
    [conveyor-up] コンベア・上
    [conveyor-down] コンベア・下
    [teleporter] ワープ
    [grip] ジャンプできる壁
    [crumble] 崩れる床
    [spikes] トゲ
    [lava] 溶岩
    [lava-deep] 溶岩
    [water] 水
    [waves] 水
    [coin] コイン
    [gem] 宝石
    [bricks] レンガ
    [arena-wall] 壁
    [crate] 木箱
    [prize] コイン入りブロック
    [prize-power] パワーアップブロック
    [prize-star] 星入りブロック
    [chocolate] 石
    [plank] 板
    [metal] 金属
    [coral] サンゴ
    [bridge] 橋
    [cloud-tile] 乗れる雲
    [cannon-base] 大砲の台
    [walker] トコトコ
    [shell] でんでん虫
    [flyer] フワリ
    [plant] 人食い草
    [fish] 魚
    [cannon] 大砲
    [boss] ボス
    [tusker] 大キバ(ボス)
    [digger] 穴掘り名人(ボス)
    [roc] 怪鳥(ボス)
    [scorpion] サソリ(ボス)
    [mammoth] マンモス(ボス)
    [frog] カエル
    [hedgehog] ハリネズミ
    [boar] イノシシ
    [bat] コウモリ
    [mole] モグラ
    [cactus] サボテン
    [spider] クモ
    [wisp] 鬼火
    [puffer] フグ
    [tortoise] カメ
    [raft] いかだ
    [geyser] 間欠泉
    [press] プレス
    [boulder] 大岩
    [icicle] つらら
    [slime] スライム
    [beetle] 甲虫
    [start] スタート
    [checkpoint] 中間地点
    [goal] ゴール
    [crown] 王冠
    [flag] チームの旗
    [lift] リフト
    [spring] バネ
    [plate] 踏み板
    [switch] スイッチ
    [door] 扉
    [pipe-down] パイプ・下
    [pipe-up] パイプ・上
    [pipe-left] パイプ・左
    [pipe-right] パイプ・右
    [sign] 看板
    [bush] 茂み
    [cloud] 雲
    [tree] 木
    [hill] 丘
    [gatehouse] 城門
    [pillar] 柱
    [tuft] 草
    [flower] 花
    [rock] 岩
    [tree-small] 小さな木
    [vine] ツタ
    [weed] 水草
    [torch] たいまつ
    [fence] さく
    [chain] 鎖
    [wall] 背景の壁
    [castle-wall] 城の壁
    [castle-window] 城の窓
   *[other] { $piece }
}

## The editor's hints

editor-hint-piece = { $piece ->
    [cover] { $title }：地面の中に描きます。入るまでは地面に見えます
    [lift] { $title }：出発点から折り返し点までドラッグ
    [flyer] { $title }：出発点から折り返し点までドラッグ
    [frog] { $title }：リズムよく跳びます。置いたものを選ぶと向きやタイミングを変更
    [hedgehog] { $title }：そばで急降下した時だけひっくり返ります
    [boar] { $title }：突進してレンガを壊し、壁で目を回します
    [bat] { $title }：天井の下に置くと、舞い降りてきます
    [mole] { $title }：床に置くと、地中から追ってきます
    [cactus] { $title }：針を飛ばします。置いたものを選ぶとタイミングを変更
    [spider] { $title }：天井の下に置くと、降りてきます
    [wisp] { $title }：壁をすりぬけます。置いたものを選ぶとタイミングを変更
    [puffer] { $title }：ドラッグで経路を指定。置いたものを選ぶとタイミングを変更
    [tortoise] { $title }：人を乗せてトゲの上を進みます
    [raft] { $title }：待つ場所から行き先までドラッグ
    [geyser] { $title }：噴き上げる高さまでドラッグ。置いたものを選ぶとタイミングを変更
    [press] { $title }：最大6マス落下。置いたものを選ぶとタイミングを変更
    [boulder] { $title }：転がって追ってきます。置いたものを選ぶと向きを変更
    [icicle] { $title }：天井の下に置くと、落ちてきます
    [plate] { $title }：誰かが乗っている間、扉が開きます
    [switch] { $title }：扉を開け閉めします
    [door] { $title }：踏み板かスイッチで開きます
    [plant] { $title }：パイプの左半分の上に置きます
    [sign] { $title }：置くと文字を書けます。選ぶと書き直せます
    [teleporter] { $title }：2つ置くと行き来できます
    [walker] { $title }：置いたものを選ぶと向きを変更
    [shell] { $title }：置いたものを選ぶと向きを変更
    [fish] { $title }：置いたものを選ぶと向きを変更
    [cannon] { $title }：置いたものを選ぶと向きを変更
   *[other] { $title }
}
editor-hint-pipe = { $title }：2つ置いて順に選ぶとつながります
editor-hint-joining = もう一方を選びます
editor-hint-join = パイプ2つか、スイッチと扉を選びます。ドラッグで引き離すと解除
editor-hint-paste = 貼る場所を選びます
editor-hint-eraser = 手前のものから消します
editor-hint-picker = 選んだもので描けます
editor-hint-select = 範囲、生き物、経路の端、ステージ端の矢印をドラッグ
editor-hint-pan = ドラッグで見回す
editor-hint-drop-in = テストを始める場所を選びます
editor-hint-testing = { $device ->
    [pad] Select
    [touch] 赤いボタン
   *[keyboard] Tab
}で編集に戻る
editor-hint-watching = 見学中。編集には部屋主の許可が必要です
editor-mouse-controls = 右クリック：消す   ホイール：ズーム   矢印：見回す   Tab：テスト
editor-touch-controls = 2本指で見回す・ズーム
editor-key-controls = { $jump }：描く   { $action }：消す   { $run }：ボタン
editor-pad-controls = { $jump }：描く   { $action }：消す   { $run }：ボタン   Select：テスト
editor-too-many-cells = { $max }マスを超えています。分けて描いてください

## The editor's badge

editor-checking = 確認中…
editor-route = { $seconds }秒でクリア可能
editor-ready = 遊べます
editor-with-warnings = { $count ->
    [0] { $verdict }
   *[other] { $verdict }、警告{ $count }件
}
editor-no-route = ゴールへの道がない
editor-no-route-yet = まだ道が不明…
editor-unfair = 有利不利があります
editor-unplayable = まだ遊べません
editor-show-stop = 進めない場所を表示
editor-show-marks = { $mark ->
    [trap] 出られない場所を表示
    [unreachable-coin] 届かないコインを表示
    [unreachable-gem] 届かない宝石を表示
    [bad-start] 不公平なスタートを表示
   *[other] 届かない王冠や旗を表示
}({ $count })
editor-show-route = 道順を表示
editor-more-warnings = ほか{ $count }件
editor-saving = 保存中…
editor-saved = 保存済
editor-saved-as = { $file }に保存
editor-not-saved = 保存失敗：{ $cause }

## The editor's forms

editor-title = 名前
editor-look = 見た目
editor-tune = 曲
editor-size = 横{ $width }マス、縦{ $height }マス
editor-style = { $name ->
    [meadow] 草原
    [cave] 洞くつ
    [sky] 空
    [castle] 城
    [forest] 森
    [canyon] 峡谷
    [glacier] 氷河
    [garden] 庭園
    [dunes] 砂丘
    [frost] 雪原
    [foundry] 工場
    [arena] アリーナ
    [title] 序曲
    [crown] 王冠
    [flags] 旗取り
    [stampede] 大暴走
    [map] 旅路
    [boss] ボス
    [ending] 帰郷
   *[other] 見た目に合わせる
}
editor-start-with = 初期装備：{ $pickup ->
    [range] 火力アップ
    [bomb] ボム追加
    [speed] スピード
    [kick] キック
    [glove] グローブ
    [remote] リモコン
    [pierce] 貫通
    [shield] バリア
    [line] ラインボム
   *[other] { $pickup }
}
editor-sign-text = 看板の文字
editor-space = 空白
editor-all-may-edit = 全員が編集可
editor-may-edit = { $name }が編集可
editor-find = { $name }へ移動
editor-revert = { $name }の編集を全部戻す
editor-revert-question = { $name }の編集を全部戻す？
editor-revert-consequence = その後ほかの人が変えた所はそのままです。
editor-alone = ほかに誰もいません。メニューから招待できます。
editor-play-note = ここにいる全員で遊びます。メニューからエディタに戻れます。
editor-play-owner-only = ゲームを始められるのは部屋主だけです。
editor-return = エディタに戻る
editor-close = エディタを閉じる
editor-close-question = エディタを閉じる？
editor-close-consequence = 全員のエディタが閉じます。ステージは保存されます。

## Making a level

make-heading = ステージを作る
make-kind = 種類
make-title = 名前
make-default-title = マイステージ
make-kind-name =
    { $kind ->
        [arena] アリーナ
        [versus] 対戦マップ
       *[platform] アクション
    }
make-kind-line =
    { $kind ->
        [arena] 見下ろし型。ボム用
        [versus] ゴールなし。王冠や旗取り用
       *[platform] スタートからゴールへ。協力やレース用
    }

problem-at = { $problem }（場所：{ $path }）
problem-count = { $problem }（全{ $count }件）
problem-also = { $problem }。またキー{ $key }は不明です。{ $word }では？
problem-suggestion = { $problem }。{ $word }では？
problem-no-start = スタートがないため、マス{ $cell }を使います。スタート("start")を置いてください
problem-guessed-goal = ゴールがないため、マス{ $cell }を使います。ゴール("goal")を置いてください
problem-no-goal = ゴールがありません。ゴール("goal")を置いてください
problem-several-starts = スタートが複数あります。"kind"が"arena"か"versus"でなければ最初のものを使います
problem-two-starts = マス{ $cell }にスタートが2つあり、1つは無視されます
problem-all-solid = 全マスが埋まっていて、プレイヤーの場所がありません
problem-in-wall = [{ $position }]はステージの外か壁の中なので無視されます
problem-goal-outside = このゴールはステージの外なので無視されます
problem-coin-outside = このコインはステージの外か別のタイルの中なので無視されます
problem-door-outside = マス{ $cell }の扉はステージの外なので無視されます
problem-door-overlaps = マス{ $cell }の扉は別の扉と重なるため無視されます
problem-door-in-wall = マス{ $cell }の扉が壁やタイルを置きかえます。そのマスと1つ上を空けてください
problem-lone-door = 踏み板にもスイッチにもつながっていない扉があります
problem-lone-switch = 扉につながっていない踏み板かスイッチがあります
problem-channel-door = チャンネル{ $name }には扉だけで、踏み板もスイッチもありません
problem-channel-switch = チャンネル{ $name }には踏み板かスイッチだけで、扉がありません
problem-no-pipe = IDが{ $name }のパイプがなく、どこにもつながりません
problem-no-level = 同じ場所にステージ{ $name }がなく、どこにもつながりません
problem-empty-sign = 文("text")のない看板は無視されます
problem-placeholder = 不明な差し込み{ $name }はそのまま表示されます
problem-misplaced = { $name }は{ $problem }に置けないため無視されます
problem-misplaced-exit = 出口は{ $problem }に置けず、このパイプはどこにもつながりません
problem-kind-platform = アクションステージ
problem-kind-arena = アリーナ
problem-kind-versus = 対戦マップ
problem-arena-starts = アリーナにはスタート(S)が2つ以上必要です
problem-no-escape = { $cell }のスタートでは最初の爆弾から逃げられません。隠れる角を作ってください
problem-cramped = { $cell }のスタート上に置いた爆弾からは逃げられません（近くなら可）
problem-cut-off = { $cell }のスタートから{ $other }へ行けません。間の壁を木箱にしてください
problem-teleporter = { $cell }のワープは相手がなく動きません。1つ足すか消してください
problem-arena-cell = マス{ $cell }は壁かアリーナの外なので、置いたものは無視されます
problem-arena-wall = アリーナでは{ $name }は壁になります
problem-arena-scenery = アリーナでは{ $name }はただの飾りです
problem-arena-only = アリーナ以外では{ $name }はただの飾りです
problem-arena-size = このアリーナは{ $width }×{ $height }マスですが、上限は縦横{ $max }です
problem-versus-size = この対戦マップは{ $width }×{ $height }マスですが、上限は{ $wide }×{ $high }です
problem-versus-starts = 対戦マップにはスタート("start")が2つ以上必要ですが、{ $count }個です
problem-crowns = 対戦マップの王冠は1つ（なければ中央）ですが、{ $count }個あります
problem-flags = 対戦マップの旗は2本（なければ両端のスタート）ですが、{ $count }本あります
problem-crown-outside = この王冠はマップの外か壁の中にあります
problem-flag-outside = この旗はマップの外か壁の中にあります
problem-start-over = マス{ $cell }のスタートは{ $problem }の上です。下に地面を置いてください
problem-crown-over = マス{ $cell }の王冠は{ $problem }の上です。下に地面を置いてください
problem-flag-over = マス{ $cell }の旗は{ $problem }の上です。下に地面を置いてください
problem-pit = 穴
problem-lava = 溶岩
problem-spikes = トゲ
problem-entities = オブジェクトが上限の{ $max }個を超えています
problem-unknown-key = 不明なキー{ $name }は無視されます
problem-unknown-entity = 不明なオブジェクト{ $name }は無視されます
problem-empty = ファイルが空です
problem-large = ファイルが上限の{ $max }MiBを超えています
problem-later = このステージはバージョン{ $version }ですが、読めるのは{ $max }までです。Stompedeを更新してください
problem-open-list = リストの途中でファイルが終わっています。`]`がありません
problem-open-object = オブジェクトの途中でファイルが終わっています。`{ "}" }`がありません
problem-json = 正しいJSONではありません：{ $detail }
problem-no-tiles = タイルがありません。"rows"と、"layers"・"tiles"・"backgrounds"の"ranges"を探しました
problem-legend = この行のx={ $x }にある{ $name }は凡例にありません
problem-pattern = パターン{ $name }は定義されていません
problem-ldtk = LDtkのファイルです。プロジェクト設定でTiledへの出力を有効にして保存し、.tmxを使ってください
problem-xml = XMLです。Tiledのマップは名前が.tmxで終わるものだけ読めます
problem-tiled-json = Tiled独自のJSONです。.tmxで保存してください
problem-tiled-browser = ブラウザではTiledのマップを読めません。ステージコードを使ってください
problem-unreadable = { $path }を読めません：{ $cause }
problem-in-file = { $file }: { $problem }

## My levels

levels-heading = マイステージ
levels-none = まだありません。作るか、友達のコードを貼るか、ファイルをここにドロップしましょう。保存先：{ $folder }
levels-none-in-page = まだありません。作るか、ファイルを開くか、友達のコードを貼りましょう。保存先はこのブラウザです
levels-open = ファイルを開く
levels-damaged = 読み込めません
levels-unfinished = まだ遊べません
levels-details = { $kind }、{ $width }×{ $height }
levels-added = マイステージに追加しました
levels-unreadable = ステージのファイルではありません：{ $cause }
levels-play = 遊ぶ
levels-edit = 編集
levels-edit-together = ネットワーク内の友達と編集
levels-host = これでゲームを作る
levels-export = ファイルに出力
levels-exported = { $file }に出力済み
levels-rename = 名前変更
levels-copy = コピーを作る
levels-title-of-copy = { $title }のコピー
levels-copied = これはコピーです
levels-delete = 削除
levels-delete-question = { $title }を削除？
levels-delete-consequence = マイステージから消えます。最後のコピーはearlier-versionsフォルダに残ります
levels-delete-consequence-in-page = 以前の版も含めて完全に削除されます
versions-heading = 以前の版
versions-none = ステージを編集するたびに版が残ります
versions-help = 置き換えた内容も版として残ります
versions-restore = 復元
versions-restore-original = 元のファイルを復元
versions-restored = その版に戻しました

## Level codes

code-copy = コードをコピー
code-paste = ステージコードを貼る
code-copied = { $count }文字をコピーしました。「マイステージ」か「ゲームに参加」に貼って使います
code-copied-without-art = { $count }文字をコピーしました。独自の画像はコードに含まれません
code-missing = ステージコードがありません。「level:」で始まるコードをコピーしてください
code-cut = ステージコードが途切れています。全体をコピーしてください
code-mistyped = ステージコードに誤りがあります。コピーして貼り直してください
code-too-new = 新しいStompedeのステージコードです。更新してください
code-too-large = 大きすぎてコード（最大{ $max }文字）にできません。ファイルを使ってください
code-invalid = コード内のステージが無効です：{ $cause }

## Levels during a game

keep-in-folder = コピーを保存
keep-as-download = 保存する
keep-done = { $title }をマイステージに保存
keep-downloaded = { $title }をダウンロードしました
bring-heading = ステージの保存・持込
bring-help = 自分のステージを選ぶか、ファイルをここにドロップ
bring-not-allowed = この部屋にはステージを持ち込めません
bring-not-in-editor = この部屋は1ステージ専用です。ほかはマイステージから開けます
bring-owner-only = ステージを持ち込めるのは部屋主だけです
bring-own = 自分のステージを持ち込む
bring-row = 持込
bring-and-choose = 次のゲームで使う
bring-and-play = 今すぐ遊ぶ
bring-and-add = 部屋のステージに追加
bring-without-art = 独自の画像は送られず、標準の画像で表示されます
bring-sending = { $title }を送信中…

## The debug overlay (F3)

debug-rates = { $fps }fps、往復{ $milliseconds }ms
debug-prediction = 先行{ $lead }、余裕{ $margin }、補正{ $corrections }
debug-predicted = 予測
debug-server = サーバー
debug-position = { $world } { $x }, { $y } ティック{ $tick }
debug-tick = { $world } ティック{ $tick }
debug-tiles = 判定タイル
debug-tiles-and-drag = 判定タイル。ドラッグでプレイヤーを配置

## Text from the server or the connection. The id is `notice-` and the code of the notice. A code
## that is not listed here shows the English text that came with it.

## The server's notices, from server/src/notices/list.rs.

## Joining a room.

notice-password-needed = この部屋はパスワードが必要です
notice-password-wrong = パスワードが違います
notice-too-many-passwords = このアドレスからのパスワード間違いが多すぎます。1分お待ちください
notice-room-full = 部屋は満員です（{ $max }人）
notice-too-many-spectators = 観戦者が上限（{ $max }人）に達しています
notice-too-many-seats = 1つの接続で使える席は{ $max }席までです
notice-name-too-long = 名前は{ $max }文字までです
notice-banned = このサーバーへの参加は禁止されています
notice-banned-with-reason = このサーバーへの参加は禁止されています：{ $reason }
notice-invite-replaced = ホストが招待コードを変えました。新しいコードをもらってください
notice-banned-from-room = 部屋主により1日入室禁止になっています
notice-banned-for-now = このサーバーにはあと{ $minutes }分参加できません
notice-banned-for-now-with-reason = このサーバーにはあと{ $minutes }分参加できません：{ $reason }

## The server's limits.

notice-server-full = サーバーは満員です（{ $max }接続）。後でお試しください
notice-address-full = このアドレスからの接続が多すぎます（最大{ $max }）
notice-connects-too-often = このアドレスからの接続が続いています。少しお待ちください
notice-out-of-files = サーバーのファイル記述子が足りません。後でお試しください
notice-too-many-rooms = 部屋の数が上限（{ $max }）です。今ある部屋に参加してください
notice-invite-too-busy = この招待コードでの接続が混んでいます。少しお待ちください
notice-foreign-origin = ほかのウェブページからは参加できません

## Losing a connection or a seat.

notice-kicked-by-owner = 部屋主に追放されました
notice-kicked-by-host = ホストに追放されました
notice-kicked-by-host-with-reason = ホストに追放されました：{ $reason }
notice-invite-withdrawn = ホストがインターネットでの招待をやめました
notice-seat-taken-over = 同じトークンの別の接続が席を引き継ぎました
notice-bot-replaced = このCPUは人に席をゆずりました
notice-hello-timeout = { $seconds }秒以内にhelloが届きませんでした
notice-ack-timeout = クライアントが{ $seconds }秒間何も受信しませんでした
notice-reconnect-timeout = クライアントが戻りませんでした
notice-room-evicted = 別の部屋を作るため、この部屋は閉じられました
notice-room-crashed = 部屋が異常終了しました。再参加すると新しい部屋になります

## Protocol errors.

notice-malformed-message = 不正なメッセージ：{ $detail }
notice-websocket-error = { $detail }
notice-hello-expected = 最初のメッセージはhelloにしてください
notice-hello-repeated = helloは1つの接続で1回だけです
notice-request-repeated = リクエストは1つの接続で1回だけです
notice-mixed-frames = 1つの接続でテキストとバイナリのフレームは混在できません
notice-message-too-large = メッセージは{ $max }バイトまでです
notice-too-many-messages = 送れるメッセージは毎秒{ $max }件までです
notice-too-many-bytes = 送れるのは毎秒{ $kib }KiBまでです
notice-unknown-key = キー「{ $name }」はありません。使えるのはleft、right、up、down、jump、run、actionです
notice-unknown-mode = モード「{ $name }」はありません。使えるのは{ $others }、{ $last }です
notice-several-commands = 1つのメッセージにコマンドは1つです。併用できるのはmodeとlevelだけです
notice-unknown-phrase = 定型文「{ $name }」はありません。使えるのは{ $phrases }です

## A line of chat or a command that is refused.

notice-chat-too-long = チャットは1回{ $max }文字までです
notice-too-much-chat = 発言が多すぎます。少しお待ちください
notice-too-many-requests = リクエストが多すぎます。少しお待ちください
notice-not-owner = 部屋主だけができる操作です
notice-target-is-self = それはあなた自身です
notice-target-is-senior = あなたは{ $name }の代理です
notice-unknown-guest = { $number }番の人はいません
notice-unknown-level = ステージ「{ $name }」はここにありません
notice-wrong-level-kind = { $mode }には別の種類のステージが必要です
notice-unknown-rule = ルール「{ $name }」はありません。使えるのは{ $rules }です
notice-bad-rule-value = ルール{ $name }に「{ $value }」は使えません。使える値：{ $allowed }
notice-no-level-for-activity = 対応するステージがないため、activitiesに{ $activity }は入れられません
notice-no-spare-bots = サーバーはこれ以上CPUを追加できません
notice-password-too-long = パスワードは{ $max }文字までです
notice-muted = ホストにミュートされたため、発言は誰にも見えません
notice-unmuted = ホストがミュートを解除しました
notice-unknown-hat = 帽子は0～{ $max }の番号です
notice-cannot-own = { $name }は部屋主になれません。プレイ中で放置していない人に限ります
notice-already-started = ゲームはもう始まっています
notice-not-a-voter = 投票できるのは席のある人だけです
notice-already-paused = すでにポーズ中です
notice-not-paused = ポーズ中ではありません
notice-paused-by-host = ホストのポーズはホストだけが解除できます
notice-pause-used-up = ポーズが多すぎます。{ $seconds }秒プレイしてからお試しください

## Announcements.

notice-owner-started-level = { $owner }が{ $level }（{ $mode }）を始めました
notice-owner-started-party = { $owner }がパーティを始めました
notice-owner-set-rules = { $owner }がルールを変更。{ $rules }
notice-owner-set-password = { $owner }がパスワードを設定しました
notice-owner-removed-password = { $owner }がパスワードを解除しました
notice-owner-restored-password = { $owner }がサーバーのパスワードに戻しました
notice-owner-kicked = { $owner }が{ $name }を追放しました
notice-owner-banned = { $owner }が{ $name }を入室禁止にしました
notice-owner-could-not-ban = { $owner }が{ $name }を追放しました（固有のアドレスがなく、入室禁止にはできません）
notice-host-started-level = ホストが{ $level }（{ $mode }）を始めました
notice-host-started-party = ホストがパーティを始めました
notice-host-set-rules = ホストがルールを変更。{ $rules }
notice-host-removed-password = ホストがパスワードを解除しました
notice-host-restored-password = ホストがサーバーのパスワードに戻しました
notice-new-record = { $name }が新記録：{ $seconds }秒
notice-time-not-saved = サーバーがタイムを保存できませんでした
notice-update-needed = このラウンドには、お使いのStompedeで表示できないものがあります。更新してください
notice-owner-chose-level = { $owner }が{ $level }（{ $mode }）を選びました
notice-owner-chose-mode = { $owner }が{ $mode }を選びました
notice-owner-started-game = { $owner }がゲームを始めました
notice-owner-skipped-round = { $owner }がラウンドを飛ばしました
notice-owner-skipped-wait = { $owner }が待ち時間を飛ばしました
notice-owner-paused = { $owner }がポーズしました
notice-owner-resumed = { $owner }がゲームを再開しました
notice-owner-handed-over = { $owner }が{ $name }に部屋主をゆずりました
notice-host-chose-level = ホストが{ $level }（{ $mode }）を選びました
notice-host-chose-mode = ホストが{ $mode }を選びました
notice-host-started-game = ホストがゲームを始めました
notice-host-skipped-round = ホストがラウンドを飛ばしました
notice-host-skipped-wait = ホストが待ち時間を飛ばしました
notice-host-paused = ホストがポーズしました
notice-host-resumed = ホストがゲームを再開しました
notice-voted-to-start = { $name }が開始に投票しました（{ $votes }/{ $needed }）
notice-voted-to-skip = { $name }が「飛ばす」に投票しました（{ $votes }/{ $needed }）
notice-players-started-game = 投票でゲームが始まりました
notice-players-skipped-round = 投票でラウンドを飛ばしました
notice-players-skipped-wait = 投票で待ち時間を飛ばしました
notice-pause-over = ポーズが終わりました
notice-game-paused = ポーズ中です
notice-in-lobby = ここは「{ $mode }」が始まる前のロビーです。自由に動いて、準備ができたらアクションキーを押しましょう
notice-marked-idle = { $name }は放置中のため、得点も出場もありません。キーを押すと戻れます

## Editing, building and bringing levels.

notice-in-editor = ここではステージを編集中です。走り回れますが、編集するにはStompedeを更新してください
notice-no-editor = この部屋は編集用ではありません。`stompede edit FILE`で始めてください
notice-no-seat-to-edit = 観戦者は編集できません
notice-unknown-symbol = 「{ $name }」は標準の記号（#や.などの1文字）ではありません
notice-negative-cell = マスは0から数えます
notice-not-playable = このステージはまだ遊べません：{ $cause }
notice-level-not-saved = ステージを保存できませんでした：{ $cause }
notice-level-saved-as = 別のプログラムがファイルを変更したため、{ $file }として保存しました
notice-owner-opened-editor = { $owner }がエディタに戻りました
notice-owner-allowed-edits = { $owner }が全員に編集を許可しました
notice-owner-stopped-edits = { $owner }がほかの全員の編集を止めました
notice-owner-allowed-edits-by = { $owner }が{ $name }に編集を許可しました
notice-owner-stopped-edits-by = { $owner }が{ $name }の編集を止めました
notice-owner-reverted-edits = { $owner }が{ $name }の編集をすべて戻しました
notice-edit-too-large = この種類のステージは横{ $width }マス、縦{ $height }マスまでです
notice-edit-file-too-large = ステージのファイルが4MiBを超えてしまいます
notice-edit-too-many = 1ステージの{ $what ->
    [entities] オブジェクト
    [checkpoints] 中間地点
    [starts] スタート
    [pipes] パイプ
    [signs] 看板
    [triggers] トリガー
    [tiles] タイル
    [layers] レイヤー
   *[other] { $what }
}は{ $max }個までです
notice-edit-cell-full = 1マスのオブジェクトは{ $max }個までです
notice-edit-bad-text = 文章は{ $max }文字までで、制御文字は使えません
notice-edit-path-too-long = 経路は{ $max }マスまでです
notice-edit-bad-prop = オブジェクトにその属性は付けられません
notice-edit-too-many-changes = 一度の変更が多すぎます。分けて行ってください
notice-owner-reverted-latest-edits = { $owner }が{ $name }の最近の編集を戻しました。古いものは戻せません
notice-edit-not-allowed = 部屋主から編集を許可されていません
notice-piece-taken-back = ゴールへの道をふさいだため、{ $name }のパーツを撤去しました
notice-pieces-not-checked = サーバーの確認が間に合わず、新しいパーツを撤去しました
notice-uploads-off = このサーバーにはステージを持ち込めません。ホストは--allow-uploadsで許可できます
notice-upload-too-long = 持ち込むステージのコードは{ $max }文字までです
notice-upload-too-large = このステージは全レイヤーで{ $cells }マスあります。持ち込めるのは{ $max }マスまでです
notice-upload-busy = 前のステージを読み込み中です。少しお待ちください
notice-upload-invalid = そのステージは遊べません：{ $cause }
notice-too-many-uploads = 持ち込みステージが上限（{ $max }）です。同じ名前のものなら置き換えられます
notice-owner-uploaded = { $owner }が{ $level }を持ち込みました

## Starting a server. `path` comes in quotes.

notice-bans-unreadable = { $path }の禁止リストを読めません：{ $cause }
notice-bans-too-new = { $path }の禁止リストを読めません：新しいStompedeのものです

## Shutting down.

notice-shutting-down = サーバーを終了します
notice-host-left = ホストが退出しました
notice-host-crashed = ホストのゲームが異常終了しました

level-bramble-hills = いばらの丘
level-clover-run = クローバーの道
level-leapfrog-wood = カエルとびの森
level-shell-alley = でんでん小道
level-tusker-glade = 大キバの広場
level-burrow-deep = 深い巣穴
level-echo-maze = こだまの迷路
level-glimmer-cave = きらめき洞窟
level-rubble-shaft = がれきの縦穴
level-sunken-grotto = 水底の洞窟
level-cloud-ferry = 雲の渡し場
level-puffer-tower = フグの塔
level-sleet-mill = みぞれ工場
level-spring-heights = バネの高台
level-storm-roost = 嵐のねぐら
level-cannon-keep = 大砲のとりで
level-ember-throne = 残り火の玉座
level-latch-keep = かんぬきの城
level-lava-barge = 溶岩のいかだ
level-press-works = プレス工場
level-boulder-run = 大岩の坂
level-cactus-gulch = サボテン谷
level-mesa-climb = 岩山のぼり
level-scorpion-den = サソリの巣
level-tortoise-trail = カメの道
level-aurora-summit = オーロラ山頂
level-avalanche-slope = なだれの斜面
level-crevasse-drop = クレバス下り
level-icicle-pass = つらら峠
level-wisp-halls = 鬼火の回廊
level-ambush-alleys = 待ちぶせ横丁
level-beetle-pens = 甲虫の囲い
level-curling-rink = カーリング場
level-dune-ruins = 砂丘の遺跡
level-frozen-pond = 凍った池
level-fuse-field = 導火線の野原
level-hedge-garden = 生け垣の庭
level-iron-foundry = 製鉄所
level-lobbers-orchard = 投げ手の果樹園
level-mirage-court = まぼろしの庭
level-parcel-depot = 小包倉庫
level-timber-yard = 材木置き場
level-belt-works = コンベア工場
level-chimney-rocks = えんとつ岩
level-frost-hollow = 霜のくぼ地
level-icicle-bridges = つららの橋
level-ladder-loft = はしごの屋根裏
level-root-pools = 根っこの池
level-spring-grove = バネの林
level-tumble-downs = ころころ丘
level-hot-moat = 熱いお堀
level-switchback = つづら折り
level-thin-air = 空の上
level-three-banks = 三つの岸
level-lobby = ロビー
level-vote = 投票
level-podium = 表彰式
level-ending = エンディング
level-world-map = ワールドマップ

sign-hold-down-on-a-slope-to-slide = 坂で{ $down }長押しですべる
sign-in-the-air-down-and-jump-pounds = 空中で{ $down }と{ $jump }で急降下
sign-left-right-to-move = { $left } { $right }で移動
sign-jump-to-jump = { $jump }でジャンプ
sign-knock-blocks-from-below = ブロックを下からたたこう
sign-land-on-top-of-enemies = 敵の上に着地しよう
sign-hold-jump-to-jump-higher = { $jump }長押しで高くとぶ
sign-hold-run-to-run = { $run }長押しで走る
sign-grow-big-to-break-bricks = 大きくなるとレンガを壊せる
sign-with-acorns-action-throws = どんぐりは{ $action }で投げる
sign-frogs-leap-in-time = カエルはリズムよくとぶ
sign-run-under-or-stomp = 下をくぐるか踏もう
sign-jump-on-a-friend-who-holds-down = { $down }を押す仲間にとび乗ろう
sign-stomp-a-shell-then-kick-it = でんでん虫を踏んでけろう
sign-left-this-way = { $left } こっち
sign-boars-charge-jump = イノシシの突進はジャンプ！
sign-a-wall-dazes-them-then-stomp = 壁で気絶したら踏もう
sign-lure-a-boar-into-the-bricks = イノシシをレンガへ誘おう
sign-hide-in-a-dip = くぼみに隠れよう
sign-this-one-takes-a-friend = ここは仲間が必要
sign-jump-the-charge-stomp-him-while-he-is-dazed = 突進をとびこえ、気絶中に踏もう
sign-moles-come-up-under-you-keep-moving = モグラが足元に出る。止まるな
sign-stand-until-it-gives-way = 崩れるまで立っていよう
sign-when-the-ground-shakes-move = 地面がゆれたら逃げろ！
sign-bats-dive-at-where-you-were = コウモリは元いた場所をねらう
sign-torches-mark-the-way = たいまつが道しるべ
sign-keep-running = 走り続けろ！
sign-up-and-down-climb = { $up }と{ $down }でのぼりおり
sign-down-to-enter-a-pipe = { $down }でパイプに入る
sign-jump-and-hold-up = ジャンプして{ $up }長押し
sign-up-climbs = { $up }でのぼる
sign-these-do-not-last = すぐに崩れる
sign-press-against-the-wall-and-jump = 壁に押しつけて{ $jump }
sign-jump-to-swim-down-to-dive = { $jump }で泳ぐ、{ $down }でもぐる
sign-bounce-on-puffers-but-not-on-their-spikes = フグではねよう。トゲに注意
sign-slip-through-while-it-is-calm = おとなしい間に通ろう
sign-belts-carry-whatever-stands-on-them = コンベアは何でも運ぶ
sign-stand-on-a-geyser-and-ride-it-up = 間欠泉に乗って上へ
sign-steer-from-jet-to-jet = 噴水から噴水へ
sign-leave-the-mark-before-she-dives = 急降下の前に印から離れよう
sign-a-plate-opens-its-door = 踏み板で扉が開く
sign-a-switch-stays-on = スイッチは入ったまま
sign-step-on-a-raft-and-it-leaves = いかだは乗ると動く
sign-jump-over-and-catch-it-again = とびこえてまた乗ろう
sign-change-rafts = いかだを乗りかえよう
sign-presses-shake-and-then-slam = プレスはゆれてから落ちる
sign-ride-on-top = 上に乗ろう
sign-cross-on-their-tops = 上を渡ろう
sign-pass-it-then-run = 通りすぎたら走れ
sign-it-rolls-over-a-dip = くぼみの上は通りすぎる
sign-a-friend-can-hold-this = 仲間に押さえてもらおう
sign-these-come-at-you = こちらへ転がってくる
sign-watch-where-the-thorns-land = トゲの落ちる場所を見よう
sign-down-slides-through-them = { $down }ですべりぬける
sign-a-friend-who-ducks-is-a-springboard = しゃがんだ仲間は踏み台
sign-ride-the-tortoise = カメに乗ろう
sign-draw-it-out-then-pass = おびき出してから通ろう
sign-the-sand-gives-way = 砂は崩れる
sign-stand-still-to-go-down = 止まると下へ行ける
sign-make-the-tail-miss-then-stomp = しっぽをかわして踏もう
sign-pound-beside-a-hedgehog = ハリネズミの横で急降下
sign-hop-over-and-land-on-it-again = とびこえてまたカメの上へ
sign-jump-from-wall-to-wall = 壁から壁へとぼう
sign-jump-the-waves-strike-when-he-is-out-of-breath = 波をとびこえ、息切れ中に攻撃
sign-slide-to-outrun-it = すべって逃げよう
sign-jump-it-or-drop-in-the-dip = とびこえるか、くぼみへ
sign-hold-down-to-slide = { $down }長押しですべる
sign-jump-at-the-lip = ふちでジャンプ
sign-a-slide-clears-the-way = すべれば道が開ける
sign-let-go-and-stop-in-time = はなして早めに止まろう
sign-run-through-or-let-it-fall = 走りぬけるか、落ちるのを待て
sign-do-not-stop = 止まるな
sign-follow-the-torches = たいまつをたどろう
sign-move-when-it-flares = 光ったら進もう
sign-a-friend-who-holds-down-is-a-springboard = 仲間が{ $down }を押すと踏み台に
sign-jump-swims = { $jump }で泳ぐ

generated-title = { $idea }の{ $place }
generated-ideas =
    ころころ, そり, ジグザグ, 坂道, すべり台
    はずみ, コイル, 跳躍, バネ, スキップ
    かみつき, 注ぎ口, 排水口, じょうご, はさみ
    一斉射, 火薬, 号砲, 大砲, 城攻め
    渡し舟, 荷揚げ, 滑車, 往復便, 巻き上げ
    スケート, みぞれ, つるつる, 薄氷, 横すべり
    ペダル, 歯車, ローラー, ベルト, 貨物
    がれき, 泥岩, 崩落, 地鳴り, 砂利
    メダカ, さざ波, 水かき, 入り江, カワカマス
    でんでん虫, ピン, はね返り, うずまき, 貝がら
    羽ばたき, 大群, 浮遊, 羽根, 翼
    かけ金, レバー, はしご, かんぬき, 番人
    カエル, ケロケロ, おたま, ぴょんぴょん, スイレン
    いばら, チクチク, サボテン, 針, 剛毛
    間欠泉, 蒸気, やかん, 噴煙, 噴気孔
    フグ, 糸巻き, 風船, 漂流, 泡
    金床, ピストン, ハンマー, 刻印, 鍛冶
    コウモリ, 急襲, クモの巣, ねぐら, 影
    つらら, かけら, 氷片, しずく, 水晶
generated-places =
    丘, 野原, 小道, 牧場, 谷, 草地, 原っぱ, 畑, 荒野, 里
    森, 空き地, 茂み, 林, 木立, くぼ地, 山道, 谷間, やぶ, 秘境
    峡谷, 台地, 岩山, 渓谷, 平原, 断崖, 裂け目, 枯れ川, ふち, 盆地
    峠, 氷棚, 流氷, 尾根, 入り海, 凍土, 峰, 山あい, 氷冠, 雪原
    島々, 高台, 空路, 果て, 止まり木, 階段, 高巣, 渡り, 橋, 頂
    洞窟, 岩屋, 大洞窟, 鉱山, トンネル, 深み, 巣, 巣穴, 鉱脈, 坑道
    天守, とりで, 広間, 要塞, 中庭, 工場, 城壁, 門, 城, 根城
generated-arena = { $centre }の{ $fight }
generated-centres = コンベア, 十字路, 流氷, とりで, 迷路, 柱, 広場, ワープ, リンク
generated-fights = 乱闘, 小競り合い, にらみ合い, 取っ組み合い, 決戦, 混戦, 騒動, 激突

## Bosses

hud-boss-name =
    { $kind ->
        [tusker] 大キバ長老
        [digger] 穴掘り名人
        [roc] 嵐の怪鳥
        [scorpion] ヒスイのサソリ
        [mammoth] 氷のマンモス
       *[boss] 甲虫大王
    }

## The title screen

title-begin = 冒険を始める
title-begin-line = 6つのワールドへ。1人でも友達とでも
title-continue = 続きから
title-continue-line = 次は{ $level }。{ $count }ステージクリア、宝石{ $gems }個
title-finished-line = 全ステージクリア、宝石{ $gems }個
title-trial = タイムアタック
title-trial-line = ベストを更新してメダルを取ろう
title-daily = 日替わり
title-daily-line = 毎日新しい、みんな共通のステージ
title-games = すぐ遊ぶ
title-games-line = CPUとレース、アリーナ、パーティ
title-editor = エディタ
title-records-and-replays = 記録とリプレイ
title-progress = セーブデータ
title-records = 記録
title-start-again = 冒険を最初からやり直す
title-start-again-question = 最初のステージからやり直す？
title-start-again-consequence = クリア状況と宝石がリセットされます。タイム、メダル、帽子と、古いファイルのコピーは残ります

## Exporting and importing progress. The two rows are on the title screen, and each line explains one.

backup-export = データを出力
backup-export-line = セーブデータとマイステージを1つのファイルでダウンロードフォルダに出力します
backup-export-line-in-page = セーブデータとマイステージはこのブラウザにしかありません。1つのファイルでダウンロードできます
backup-import = データを取り込む
backup-import-line = ダウンロードフォルダの最新の出力ファイルを今のデータに追加します
backup-import-line-in-page = ブラウザやパソコンで出力したファイルを今のデータに追加します
backup-imported =
    { $count ->
        [0] セーブデータを取り込みました
       *[other] セーブデータとステージ{ $count }個を取り込みました
    }
backup-levels-failed = 追加できなかったステージ：{ $count }個。{ $cause }
backup-left-out = { $title }は壊れているため、含まれません。マイステージから出力してください
backup-none = { $folder }に出力したデータがありません。ファイルをそこに置くか、ここにドロップしてください
backup-unreadable = ファイルが読めないため、何も取り込んでいません：{ $cause }

## The progress file

progress-set-aside = セーブデータが壊れていました（{ $cause }）。{ $path }として残し、新しく作りました。
progress-not-saved = セーブデータを{ $path }に保存できません：{ $cause }。
progress-old-file = 以前のセーブデータは{ $path }にあります。

## The campaign

mode-campaign = 冒険
mode-campaign-line = みんなで6つのワールドへ
lobby-campaign = 6つのワールドを、部屋主の続きから
hint-map = { $left } { $right } { $up } { $down }：歩く
hint-ending = { $left } { $right }：移動   { $jump }：ジャンプ   { $action }：マップに戻る
pause-map = マップに戻る
pause-map-question = マップに戻りますか？
pause-map-consequence = 全員のステージが終わります。見つけた宝石は残ります
pause-vote-for-map = マップに戻る投票：{ $votes }/{ $needed }
campaign-level = { $world }-{ $number }  { $title }
campaign-world =
    { $world ->
       *[meadow] クローバー草原
        [cave] きらめき洞くつ
        [sky] 雲の島々
        [castle] 残り火の城
        [canyon] サボテン峡谷
        [glacier] オーロラ氷河
    }
campaign-share = { $found }/{ $count }
campaign-no-time = タイムなし
campaign-next-medal =
    { $medal ->
        [gold] 金
        [silver] 銀
       *[bronze] 銅
    }：{ $time }
campaign-new-medal =
    { $medal ->
        [gold] 金
        [silver] 銀
       *[bronze] 銅
    }メダル獲得！
campaign-new-hat = 新しい帽子：{ $hat }！設定でかぶれます
campaign-play = { $jump }：遊ぶ
campaign-vote = { $jump }：投票
campaign-take-back = { $jump }：取り消す
campaign-votes = { $level }に{ $votes }票。{ $seconds }秒後に出発
campaign-entering = { $level }へ出発！
campaign-going-on = 冒険の続きまで{ $seconds }秒
campaign-ending = 6つのワールドをすべてクリア！
campaign-ending-guest = 力を合わせて最後のワールドをクリア！
notice-no-campaign = 冒険には標準のステージが必要ですが、このサーバーは別のステージを使っています
notice-owner-started-campaign = { $owner }が冒険を始めました
notice-host-started-campaign = ホストが冒険を始めました
notice-owner-left-level = { $owner }がマップに戻りました

## The credits. The first line of each is its heading.

credits-group =
    プレイヤー
    { $names }{ $more ->
        [0] { "" }
       *[other] 、ほか{ $more }人
    }
credits-makers =
    コード・絵・音・ステージ
    Stompede開発者のみなさん
    MITライセンスの自由ソフトウェア
credits-format =
    ステージの形式
    meth-meth-methodのチュートリアルより
credits-font =
    ASCII以外の文字
    GNU Unifont
credits-window =
    ウィンドウとブラウザ
    macroquad、miniquad
credits-network =
    招待とデータグラム
    iroh、portmapper、igd-next
credits-libraries =
    マップ・メッセージ・QRコード
    tiled、fluent-rs、Project Nayukiのqrcodegen
credits-thanks =
    遊んでくれてありがとう！
    宝石で帽子が増えるよ。全ステージの金メダルもめざそう

## Hats that gems unlock

settings-hat-locked = { $hat }(宝石{ $price }個)
settings-hat-needs-gems = この帽子には宝石が{ $price }個必要です。今は{ $gems }個です
hat-13 = どんぐり
hat-14 = カエル
hat-15 = ヘッドライト
hat-16 = 羽
hat-17 = ろうそく
hat-18 = サボテン
hat-19 = シカの角
hat-20 = 宝石の冠

## Time trial

mode-trial = タイムアタック
mode-trial-line = 時間、ゴースト、記録に挑もう
trial-controls = { $left } { $right }：移動   { $jump }：ジャンプ   { $run }：走る   { $respawn }：リトライ
trial-restart = リトライ
trial-restart-key = { $respawn }：リトライ
trial-restart-asked = { $name }がリトライ待ちです
trial-restart-waits = { $names }を待ってリトライ
trial-best = ベスト{ $time }
trial-record = 記録{ $time }
trial-ghost-record = 記録：{ $name }
trial-ghost-own = 自己ベスト
trial-ghost-own-short = ベスト
trial-ghost-own-record = 自分の記録

## The result of a time trial. `$difference` has its sign.

trial-medal =
    { $medal ->
        [gold] 金メダル
        [silver] 銀メダル
       *[bronze] 銅メダル
    }
trial-next-medal =
    { $medal ->
        [gold] 金は{ $time }
        [silver] 銀は{ $time }
       *[bronze] 銅は{ $time }
    }
trial-new-record = 新記録！
trial-leaderboard-place = ランキング{ $place }位
trial-first-time = 初クリア
trial-new-best = ベスト更新！  { $time }から{ $difference }
trial-against-best = ベストの{ $time }から{ $difference }
trial-not-counted = 今回はベストの対象外です
trial-split = 中間地点{ $number }   { $time }
trial-split-compared = 中間地点{ $number }   { $time }   { $difference }
trial-retry = リトライ
trial-retry-key = リトライ({ $respawn })
trial-next = 次のステージ
trial-next-random = 別のランダムステージ
trial-next-vote = 次のステージに投票({ $votes }/{ $needed })
trial-choose = ステージを選ぶ

## The choice of a time trial's level

trial-generated = 日替わり・ランダム
trial-world = { $number }. { $world }
trial-daily = 日替わり { $date }
trial-daily-line = 今日はみんな同じステージ
trial-random = ランダム
trial-random-line = シードから新ステージを生成
trial-seed = シード
trial-seed-invalid = シードは0～{ $max }の整数です
trial-another-seed = 別のシード
trial-difficulty = 難易度
trial-difficulty-name =
    { $difficulty ->
        [1] 1：入門
        [2] 2：簡単
        [3] 3：ふつう
        [4] 4：難しい
       *[5] 5：激ムズ
    }
trial-edit = エディタで開く

## The records screen

records-heading = 記録
records-none = まだありません。タイムアタックか、自分がホストの攻撃なしレースや協力でゴールしましょう
records-left-alone = ファイルはそのまま残します。別の場所へ移すと新しく記録できます
records-coop-only = { $level }(協力)
records-seed = シード{ $seed }、難易度{ $difficulty }
records-other-level = { $level }(変更済みか不明)
records-race-board = レース・タイムアタック
records-run = { $place }. { $name }
records-you = 自分
records-race = 挑戦する
records-try = ここでタイムアタック
records-no-replay = リプレイは残っていません
records-no-level = ステージが変更か削除されています
records-none-on-server = まだなし
records-replay-private = リプレイは非公開です
records-copy-link = リンクをコピー
records-downloading = リプレイを取得中
records-replay-gone = サーバーはこのリプレイを公開していません。記録が更新されたのかもしれません

## The list of replays

replays-show = 表示
replays-played = 遊んだラウンド
replays-all = 中断も含めてすべて
replays-labelled = { $label }({ $round })
replays-when = { $date }  { $age }
replays-winning-time = 1着タイム：{ $time }
replays-length = 長さ：{ $time }
replays-has-record = 記録のリプレイです
replays-delete-question = このリプレイを削除？
replays-delete-consequence = ファイルは完全に削除されます
replays-delete-record = 記録のリプレイです。タイムとゴーストは残りますが、もう見られなくなります
replays-not-deleted = 削除できません：{ $cause }
replays-not-renamed = 名前を変更できません：{ $cause }
replays-name-needed = 名前を付けてください
replays-name-taken = 「{ $label }」はすでにあります。別の名前にしてください

## Notices that the client makes itself (client/src/notices.rs). Every argument is text.

## Parsing an address. `code` and `host` come in quotes, here and below.

notice-client-address-malformed = アドレスではありません。例：example.org、192.168.1.5:7660、host/rooms/CODE
notice-client-address-bad-scheme = スキームはws、wss、http、httpsのどれかです。アドレスの例：example.org、192.168.1.5:7660、host/rooms/CODE
notice-client-address-no-host = ホスト名がありません。アドレスの例：example.org、192.168.1.5:7660、host/rooms/CODE
notice-client-address-bad-port = ポートは1～65535です。アドレスの例：example.org、192.168.1.5:7660、host/rooms/CODE
notice-client-address-has-user = ユーザー名は入れられません。アドレスの例：example.org、192.168.1.5:7660、host/rooms/CODE
notice-client-address-bad-path = パスが/rooms/CODEではありません。アドレスの例：example.org、192.168.1.5:7660、host/rooms/CODE
notice-client-address-bad-room = { $code }は部屋コードではありません。半角英数字と`-`で1～32文字です

## Connecting. `cause` is the operating system's or a library's own text.

notice-client-system-error = { $cause }
notice-client-unknown-host = { $host }が見つかりません。アドレスを確認してください
notice-client-connection-refused = { $address }は接続を受け付けていません。サーバーは起動していますか？
notice-client-connect-timed-out = { $address }が応答しません。アドレスとホストのファイアウォールを確認してください
notice-client-unreachable = { $address }に到達できません（{ $cause }）
notice-client-connect-crashed = 接続処理が異常終了しました
notice-client-down-or-full = { $address }のサーバーは停止中か満員です
notice-client-needs-wss = httpsのページからはwss://のアドレスにしか参加できませんが、{ $address }はws://です。ホストに聞くか、新しいタブでhttp://{ $address }を開いてください
notice-client-down-or-closed-to-pages = { $address }は停止中か、このページに応答しません
notice-client-bad-gateway = { $address }のプロキシがサーバーに到達できません。サーバーは起動していますか？
notice-client-tls-unsupported = このビルドには、wss://やhttps://に必要なTLSがありません
notice-client-tls-bad-host = { $host }：{ $cause }
notice-client-tls-untrusted = { $address }の証明書は信頼できません（{ $cause }）。ホストに信頼できる証明書を用意してもらうか、SSL_CERT_FILE用のファイルをもらってください
notice-client-tls-failed = { $address }はTLS非対応です（{ $cause }）。wss://の代わりにws://をお試しください
notice-client-handshake-failed = { $address }はStompedeのサーバーではありません（{ $cause }）。アドレスとポートを確認してください
notice-client-handshake-timed-out = { $address }はStompedeのサーバーではありません（応答なし）。アドレスとポートを確認してください
notice-client-not-http = { $address }はStompedeのサーバーではありません（HTTP非対応）。アドレスとポートを確認してください
notice-client-bad-http-status = { $address }はStompedeのサーバーではありません（HTTPステータス{ $status }）。アドレスとポートを確認してください
notice-client-no-room-list = { $address }はStompedeのサーバーではありません（部屋の一覧なし）。アドレスとポートを確認してください

## Invite codes.

notice-client-invite-cut = 招待コードが途切れています。全体をコピーしてください
notice-client-invite-mistyped = 招待コードに誤りがあります。コピーして貼り直してください
notice-client-invite-too-new = 新しいStompedeの招待コードです。更新してください
notice-client-invite-unsupported = このビルドでは招待コードを使えません。quic機能つきのデスクトップ版が必要です
notice-client-invite-host-gone = 招待コードのホストが応答しません。ゲームが終わったのかもしれません。新しいコードをもらってください
notice-client-invite-host-not-direct = 招待コードのホストが応答しません。ゲームが終わったか、中継サーバーなしでは届かないようです

## Hosting.

notice-client-file-unwritable = { $path }に書き込めません：{ $cause }
notice-client-storage-full = ブラウザの保存領域がいっぱいです。マイステージをいくつか出力してから削除してください
notice-client-invite-failed = 招待コードを作れません：{ $cause }
notice-client-no-levels = ステージがありません
notice-client-port-in-use = ポート{ $port }で待ち受けできません：別のStompedeなどが使用中です
notice-client-port-unusable = ポート{ $port }で待ち受けできません：{ $cause }
notice-client-listen-address-in-use = { $address }で待ち受けできません：別のStompedeなどが使用中です
notice-client-listen-address-unknown = { $address }で待ち受けできません：この端末のアドレスではありません
notice-client-listen-address-unusable = { $address }で待ち受けできません：{ $cause }

## Finding servers.

notice-client-room-list-unsupported = ブラウザでは部屋の一覧を見られません
notice-client-search-unsupported = ブラウザでは使えません

## Losing a connection.

notice-client-connection-lost = サーバーとの接続が切れました
notice-client-server-silent = サーバーからの通信が途絶えました
notice-client-server-timed-out = サーバーが10秒間応答していません
notice-client-message-too-large = サーバーからのメッセージが大きすぎます
notice-client-protocol-error = サーバーから不正なデータが届きました：{ $error }

## Lines in the chat.

notice-client-chat-not-sent = 未送信：{ $text }
notice-client-chat-unconfirmed = 未送信または未確認：{ $text }
notice-client-edits-lost = 最後の編集はサーバーに届かず、今のステージには反映できません
notice-client-seat-lost = サーバーに席が残っていなかったため、得点なしの新しい席になりました
notice-client-room-unlocked = この部屋のパスワードがなくなり、誰でも参加できます
notice-client-own-password-lost = この部屋に設定したパスワードがなくなりました
