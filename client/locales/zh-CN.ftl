### Simplified Chinese. This translation is model-made, and no native speaker has reviewed it.
### Glossary: level 关卡, round 回合, turn 轮, match 比赛, goal 终点, checkpoint 检查点, gem 宝石,
### stampede 狂奔, herd 兽群, build 建造, piece 部件, trap 陷阱, stun 击晕, ground pound 下砸,
### item 道具, power-up 强化, handicap 援助, campaign 冒险, time trial 计时赛, ghost 幽灵, replay 回放,
### record 纪录, room 房间, owner 房主, host 主机, computer player 电脑, idle 挂机, seat 席位, relay 中继.
### Lines break at a space if they have one, so sentences have none.

language-name = 简体中文

## Modes. The id is `mode-` and the name of the mode.

mode-coop = 合作
mode-race = 竞速
mode-bomber = 炸弹竞技场
mode-party = 派对
mode-crown = 王冠
mode-flags = 夺旗
mode-stampede = 狂奔
mode-build = 建造

## What each mode is, in one line

mode-coop-line = 一起到达终点
mode-race-line = 抢先冲到终点
mode-bomber-line = 坚持到最后
mode-party-line = 多种玩法，比拼总分
mode-crown-line = 抢到王冠，守住它
mode-flags-line = 把对方的旗带回基地
mode-stampede-line = 别被兽群追上
mode-build-line = 先布陷阱，再来赛跑

## Lists

list-items = { $first }、{ $second }
list-clauses = { $first }；{ $second }
number-decimal = { $whole }.{ $fraction }
list-sentences = { $first }  { $second }

## The window

window-title = Stompede - { $name }
window-no-sound = 游戏将没有声音：{ $cause }。
window-no-pads = 手柄无法使用：{ $cause }。

## Why there is no sound

sound-no-library = 未安装ALSA库libasound.so.2
sound-no-device = 无法打开音频设备
sound-device-lost = 音频设备已停止工作
sound-no-web-audio = 此浏览器不支持Web Audio

## The web page. The server copies these into web/index.html and web/stompede.js, so each is one
## line of plain text, with at most one argument.

page-loading = 正在加载Stompede…
page-needs-script = 需要启用JavaScript。
page-reload = 刷新
page-retrying = 无法加载Stompede：{ $cause }。正在重试…
page-missing-file = 未收到{ $file }
page-failed = Stompede无法继续：{ $cause }。
page-no-wasm = 此浏览器不支持或已禁用WebAssembly
page-no-webgl = 此浏览器不支持或已禁用WebGL
page-too-old = 此浏览器版本太旧，无法解压游戏
page-needs-host = 游戏是作为文件打开的，需要网页服务器
page-graphics-reset = 浏览器重置了图形。正在重启…

## Rows that several menus have

menu-back = 返回
menu-cancel = 取消
menu-start = 开始
menu-leave = 离开
menu-watch = 观看
menu-on = 开
menu-off = 关
menu-name = 名字
menu-mode = 模式
menu-first-level = 起始关卡
menu-local-players = 本机人数
menu-password = 密码
menu-no-password = 无
menu-pick-row = 按上下键选择
menu-keyboard-help = A：输入   X：删除   B：完成
menu-keyboard-letters = { "" }
menu-with-key = { $label }（{ $key }）
menu-your-best = 个人最佳：{ $time }
menu-no-best = 暂无最佳成绩
settings-hat = 帽子
people-idle = 挂机
hint-idle = 你正在挂机。按任意键回来
hint-idle-touch = 你正在挂机。点一下屏幕回来
hint-idle-player = { $name }正在挂机。按该玩家的任意键即可回来

## The title screen

title-play = 合作闯关
title-quit = 退出

## Arriving

arrival-heading = 欢迎！你叫什么？
arrival-suggest = 换个名字
arrival-accept = 就是我
arrival-name = { $adjective }{ $animal }
arrival-adjectives =
    大胆 蹦蹦 勇敢 清风 闪亮 淡定 开朗 聪明 暖心 帅气 无畏 热血 时髦 毛绒 温柔 威风
    快乐 摇摆 欢喜 善良 活泼 幸运 开心 大力 灵巧 高贵 顽强 神气 机灵 阳光 飞速 元气
arrival-animals =
    羊驼 狐狸 野牛 猎鹰 雪貂 麻雀 壁虎 白鹤 天鹅 考拉 狐猴 骆驼 山猫 松鼠 驼鹿 青蛙
    海豚 夜莺 熊猫 小马 企鹅 袋鼠 燕子 海豹 白兔 河马 老虎 孔雀 海象 树熊 山羊 斑马

## House rules

rules-combat = 战斗
rules-teams = 队伍
rules-heading = 房间规则
rules-owner-decides = { $name }可以修改
rules-restart = 修改后本回合可能重开
rules-short = 较短
rules-medium = 适中
rules-long = 较长
rules-preset = 约{ $minutes }分钟
rules-preset-chosen = [ 约{ $minutes }分钟 ]
rules-activities = 派对项目
rules-levels = 关卡
rules-rounds = 回合数
rules-wins = 获胜所需胜场
rules-time = 时间限制
rules-items = 道具
rules-item =
    { $item ->
        [acorn] 橡果
        [trap] 陷阱
        [shield] 护盾
        [boost] 冲刺
        [hornet] 黄蜂
        [storm] 雷暴
        [comet] 流星
        [range] 火力提升
        [bomb] 炸弹加一
        [speed] 加速
        [kick] 踢弹
        [glove] 手套
        [remote] 遥控
        [pierce] 穿透火焰
        [line] 连排炸弹
        [curse] 诅咒
       *[other] { $item }
    }
rules-idle = 挂机判定
rules-handicap = 援助
rules-handicap-help = 每次开局和复活时获得强化
rules-levels-help = 若某模式的关卡全部关闭，则任选关卡
rules-usual = 默认
rules-never = 从不
rules-seconds = { $seconds }秒
rules-all = 全部
rules-none = 无
rules-some = { $count }/{ $all }
rules-change = { $rule }：{ $value }
rules-chosen = 已选{ $count }项
rules-fresh = 随机生成关卡
rules-fresh-some = 部分
rules-difficulty = 生成难度
rules-turn-all-on = 全部开启
rules-turn-all-off = 全部关闭
rules-needs-one = 请至少开启一项

## A game against computer players

bots-count = 电脑玩家
bots-skill = 电脑水平
bots-easy = 简单
bots-normal = 普通
bots-hard = 困难
bots-mixed = 混合
bots-more-can-join = 游戏中按手柄A键或F2，可随时加入更多玩家

## Hosting

host-heading = 创建游戏
host-open-to = 开放范围
host-network = 局域网
host-this-machine = 仅限本机
host-port = 端口
host-bad-port = 端口须为不超过65535的数字
host-game-name = { $name }的游戏
host-friends-can-join = 好友可通过{ $address }加入

## The lobby

lobby-join-at = 加入：{ $link }
lobby-change-game = 模式
lobby-mode-and-level = { $mode }：{ $level }
lobby-rounds = { $count }回合
lobby-wins = 先赢{ $count }回合获胜
lobby-length = 约{ $minutes }分钟
lobby-teams = { $count }支队伍
lobby-ready = 已准备
lobby-more = 另有{ $count }人
lobby-ready-count = { $ready }/{ $count }人已准备
lobby-press-ready = 按{ $action }准备
lobby-waiting-for = 等待{ $name }
lobby-vote = 投票开始：{ $votes }/{ $needed }
lobby-starting = { $seconds }秒后开始

## The Invite screen

invite-heading = 邀请好友
invite-copy-link = 复制链接
invite-link-copied = 链接已复制
invite-needs-password = 好友还需要密码。
invite-no-browser-client = 此版本不含网页客户端，好友需要安装Stompede。如需添加，请运行“cargo web”后重新构建。
invite-network-title = 局域网内
invite-network-audience = 同一Wi-Fi或有线网络中的人都能打开此链接，或把它粘贴到“加入游戏”中。
invite-several-addresses = 本机有多个地址。如果连不上，请试下一个。
invite-address-of = { $number }/{ $count }
invite-local-title = 本机
invite-local-only = 此游戏未向局域网开放，链接仅限本机使用。如需开放，请选“创建游戏”。
invite-no-network = 游戏开始时本机未联网，链接仅限本机使用。
invite-internet = 通过互联网邀请
invite-internet-on = 通过互联网邀请：开
invite-start = 开始邀请
invite-stop = 停止邀请
invite-stop-question = 停止邀请？
invite-stop-consequence = 邀请码和链接将失效，通过邀请码加入的好友会断开连接
invite-no-quic-title = 此版本不支持
invite-no-quic = 邀请码和请求路由器需要“quic”功能，用“cargo build --release”构建即可包含。
invite-code-title = 邀请码：给装有Stompede的好友
invite-code-offer = 无需账号，也不用设置路由器。
invite-relay-public = 将连接iroh开发者的中继（免费、限速、不作任何保证）：{ $hosts }。对方能看到你的IP地址，但无法读取游戏内容。
invite-relay-own = 将连接你的中继{ $host }。
invite-relay-none = 不使用中继，好友必须能直连本机。
invite-code-starting = 正在生成邀请码…
invite-code-ready = 粘贴到“加入游戏”即可。任何人拿到它都能加入。
invite-code-direct = 粘贴到“加入游戏”即可。没有中继，好友必须能直连本机。
invite-code-no-relay = 中继没有响应，可能只在局域网内有效。
invite-copy-code = 复制邀请码
invite-code-copied = 邀请码已复制
invite-new-code = 换邀请码
invite-new-code-question = 生成新的邀请码？
invite-new-code-consequence = 旧邀请码将无法再用于加入。已加入的好友不受影响
invite-new-code-made = 邀请码已更新，请重新复制
invite-link-title = 链接：用于浏览器和手机
invite-link-offer = 将请求路由器开放端口{ $port }，直到你停止邀请。届时互联网上的任何人都能连到此游戏。
invite-link-asking = 正在请求路由器…
invite-link-audience = 互联网上的任何人都能打开它。
invite-link-local-only = 此游戏未向局域网开放，不会请求路由器。如需开放，请选“创建游戏”。
invite-link-unmappable = 此游戏监听的是IPv6地址，而路由器只为IPv4开放端口。
invite-ask-router = 向路由器请求链接
invite-ask-router-again = 再次请求路由器
invite-router-no-answer = 路由器没有响应，可能未开启UPnP。
invite-router-refused = 路由器拒绝开放端口。
invite-router-shared = 运营商让多个用户共用一个地址，或者还有上级路由器，因此无法开放端口。
invite-code-still-works = 邀请码仍可使用。
invite-forward-port = 如需链接，请在路由器上转发TCP端口{ $port }，或为它建立HTTP隧道。
invite-use-tunnel = 如需链接，请为端口{ $port }建立HTTP隧道。

## Joining

join-heading = 加入游戏
join-address = 地址
join-hint = 192.168.1.20或邀请码
join-hint-in-page = wss://example.org
join-paste = 粘贴地址或邀请码
join-rooms = 该地址的房间
join-network = 局域网内的游戏
join-button = 加入
join-recent = 最近
join-needs-password = 该房间需要密码
join-empty-clipboard = 剪贴板中没有文字
join-cannot-search = 无法搜索局域网：{ $cause }
rooms-heading = 房间
rooms-searching = 搜索中。好友可以选“创建游戏”来开一局
rooms-asking = 正在查询服务器
rooms-only-watch = 仅观战
rooms-another-server = 其他服务器
rooms-on-server = { $server }：{ $code }
rooms-open = { $players }/{ $max }，{ $mode }，{ $level }
rooms-locked = 有密码，{ $players }/{ $max }，{ $mode }，{ $level }
rooms-unnamed-server = 游戏
rooms-empty = 那里还没有人
rooms-unreachable = 无法连接：{ $reason }
rooms-refused = 被拒绝：{ $reason }
rooms-lost = 连接断开：{ $reason }
rejoin-heading = 你已离开
rejoin-button = 重新加入

## The connection

connection-joining = 正在加入
connection-by-invite = 邀请你加入的游戏
connection-unreachable = 无法连接
connection-refused = 服务器拒绝了连接
connection-lost = 连接断开
connection-retry = 重试
connection-unsent = 未发送：{ $text }
connection-reconnecting = { $reason }，正在重连…
connection-stalled = 正在等待服务器…
connection-unsteady = 网络不稳定
connection-slow = 延迟高：{ $milliseconds }ms
connection-other-version = 与服务器版本不同，更新后体验更好

## Settings

settings-heading = 设置
settings-language = 语言 (Language)
settings-system-language = 自动：{ $name }
settings-default-name = 玩家
settings-colour = 颜色
settings-any-colour = 自动分配
settings-music = 音乐
settings-effects = 音效
settings-hide-ghost = 隐藏幽灵
settings-full-screen = 全屏
settings-reduced-motion = 减少动态效果
settings-not-saved = 无法读取设置文件，修改不会保存：{ $cause }
settings-replace = 备份该文件并新建一个
settings-replaced = 旧文件现为{ $path }。
settings-cannot-replace = 无法替换设置文件：{ $cause }。
settings-cannot-save = 无法将设置保存到{ $path }：{ $cause }。
settings-using-defaults = 无法读取{ $path }，已使用默认设置：{ $cause }。
settings-error-encoding = 不是UTF-8编码
settings-error-later = 版本为{ $version }，来自更新的Stompede
settings-error-version = 版本不是{ $version }
settings-error-line = 第{ $line }行：{ $cause }
settings-error-volume = 音量应为0到{ $max }，不能是{ $value }
settings-error-key = 没有{ $value }这个键；键名示例："A"、"Space"、"LeftControl"
settings-error-button = 没有{ $value }这个可绑定的按钮；可用的有A、B、X、Y、LB、RB、LT、RT、L3和R3
settings-error-touch-size = 触屏按键的大小应为{ $min }到{ $max }，而不是{ $value }

display-heading = 显示
display-text-size = 文字大小
display-text-normal = 标准
display-text-large = 大
display-text-largest = 最大
display-text-help = 用于菜单、得分、聊天、告示牌和名字
display-text-limited = 受窗口大小限制
display-high-contrast = 高对比度
display-high-contrast-help = 使用纯色背景，并为重要物体描边

assists-heading = 辅助
assists-player = 玩家
assists-help = 用于冒险。保留关卡和宝石，但不记录时间。
assists-second-jump = 二段跳
assists-second-jump-help = 在空中再跳一次。
assists-no-damage = 免受伤害
assists-no-damage-help = 生物和尖刺伤不到你，但深坑和熔岩仍然危险。
assists-speed = 游戏速度
assists-speed-help = 只有独自游玩时才会变慢。
assists-percent = { $percent }%
keys-heading = 按键
keys-right-half-heading = 右半边按键
keys-show-right-half = 右半边（两人共用键盘时）
keys-show-own = 你的按键
keys-press = 请按键
keys-none = 未设置
keys-reset = 重置所有按键
keys-reset-question = 重置所有按键？
keys-reset-consequence = 左右两边的自定义按键都会丢失
keys-refused = 这里不能用该键，请换一个
keys-help = 选择一项，再按下新按键
control-left = 左
control-right = 右
control-up = 上
control-down = 下
control-jump = 跳跃
control-run = 跑
control-action = 投掷、炸弹
control-respawn = 回检查点

## The page Controls. A, B, X, Y, Start and Select are a pad's buttons, and are not translated.

controls-heading = 操作
controls-player-help = 本机每位玩家各有一套
controls-always-run = 始终奔跑
controls-always-run-help = 按住奔跑键则行走
controls-always-run-touch = 轻推摇杆则行走
controls-rumble = 振动
controls-rumble-help = 用于支持振动的手柄
controls-rumble-gentle = 弱
controls-rumble-strong = 强
controls-pad-buttons = 手柄按钮
controls-pad-heading = 玩家{ $number }的手柄按钮
controls-pad-help = 菜单中的A和B不变
controls-press = 请按一个按钮
controls-press-help = 按Start取消
controls-pad-reset = 重置按钮
controls-pad-reset-question = 重置按钮？
controls-pad-reset-consequence = 这位玩家选择的按钮设置将丢失

controls-touch = 触屏按键
controls-touch-help = 大小、左右和位置
controls-touch-size = 大小
controls-left-handed = 左手模式
controls-touch-move = 移动位置
controls-touch-drag = 拖动按键。横屏和竖屏的位置分别保存
controls-touch-reset = 重置
controls-touch-reset-question = 重置触屏按键？
controls-touch-reset-consequence = 横屏和竖屏的大小、左右和位置设置都将丢失

controls-map = 映射手柄
controls-map-help = 手柄按钮错乱时使用
controls-map-which = 请按手柄上的任意按钮
controls-forget = 清除手柄映射
controls-forget-question = 清除手柄映射？
controls-forget-consequence = 所有映射过的手柄都需要重新映射
controls-offer-heading = 未知手柄
controls-offer = 按钮可能错乱。按任意按钮开始映射
controls-offer-map = 映射
controls-offer-keep = 这样就能用
controls-closes-in = { $seconds }秒后关闭
controls-step = 第{ $step }步，共{ $count }步
controls-step-skip = 没有此键
controls-step-taken = 该按钮已占用，请按其他按钮
controls-step-needed = 此项必需
controls-step-a = A：跳过
controls-step-b = B：返回
controls-step-start = Start：完成
controls-ask-button =
    { $button ->
        [A] 按A，即下方的按钮
        [B] 按B，即右侧的按钮
        [X] 按X，即左侧的按钮
        [Y] 按Y，即上方的按钮
        [Start] 按Start或一个空闲按钮
        [LB] 按左肩键
        [RB] 按右肩键
        [LT] 按下左扳机再松开
        [RT] 按下右扳机再松开
        [L3] 按下左摇杆
        [R3] 按下右摇杆
       *[Select] 按Select
    }
controls-ask-dpad =
    { $button ->
        [Up] 按十字键的上
        [Down] 按十字键的下
        [Left] 按十字键的左
       *[Right] 按十字键的右
    }
controls-ask-stick =
    { $button ->
        [Up] 向上推摇杆再松开
        [Down] 向下推摇杆再松开
        [Left] 向左推摇杆再松开
       *[Right] 向右推摇杆再松开
    }

controls-line-ignored = 已忽略{ $origin }第{ $line }行的手柄映射：{ $cause }。
controls-line-guid = "{ $text }"不是32位十六进制数字的GUID
controls-line-field = "{ $text }"不是a:b0、dpup:h0.1或leftx:a0这样的格式
controls-line-empty = 没有映射任何按钮
controls-more-lines = 另有{ $count }条手柄映射被忽略。
controls-mappings-unreadable = 无法读取{ $path }中的手柄映射：{ $cause }。

## Hats

hat-0 = 不戴
hat-1 = 礼帽
hat-2 = 派对帽
hat-3 = 牛仔帽
hat-4 = 牛角盔
hat-5 = 厨师帽
hat-6 = 巫师帽
hat-7 = 螺旋桨
hat-8 = 兔耳朵
hat-9 = 小菊花
hat-10 = 海盗帽
hat-11 = 蝴蝶结
hat-12 = 小鸭

## The name of each control on a device. A pad's buttons have the letters of an Xbox pad.

prompt-key =
    { $key ->
        [Space] 空格
        [Left] ←
        [Right] →
        [Up] ↑
        [Down] ↓
        [Backspace] 退格
        [Enter] 回车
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
prompt-no-key = (未设置)
prompt-keyboard-scores = Tab
prompt-always-run = { $left }或{ $right }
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
        [run] 摇杆推到底
        [action] B
        [respawn] 菜单
       *[scores] 菜单
    }

## Hints. Arguments such as $jump are the names of controls.

hint-platformer = { $left } { $right }：移动   { $jump }：跳跃   { $run }：跑   { $scores }：得分
hint-course = { $left } { $right }：移动   { $jump }：跳跃   { $run }：跑   { $respawn }：回检查点   { $scores }：得分
hint-arena = { $left } { $right } { $up } { $down }：移动   { $jump }：炸弹   { $scores }：得分
hint-combat = { $left } { $right }：移动   { $jump }：跳跃   { $run }：跑   空中{ $down }+{ $jump }：下砸   { $action }：道具   { $scores }：得分
hint-walk = { $run }：走
hint-out = 你出局了。飞到前面，按{ $action }放陷阱
hint-duck = 停下并按住{ $down }！
hint-float = { $action }：飘向队友
hint-springboard = 按住{ $down }给队友当跳板
hint-spring-off = 踩着队友跳得更高
hint-vote = { $left } { $right }：移动   { $jump }：跳跃   { $action }：准备
hint-arena-glove = { $left } { $right } { $up } { $down }：移动   { $jump }：炸弹   { $action }：扔出
hint-ghost = 沿场边移动，按{ $jump }往里扔炸弹
hint-alone = { $controls }   T：聊天   Q：快捷语   F2或手柄A：添加玩家
hint-watching = 正在观看{ $name }  左、右：换人
hint-nobody-playing = 观战中  还没有人在玩
hint-with-menu =
    { $device ->
       *[keyboard] { $sentence }   Esc：菜单
        [pad] { $sentence }   Start：菜单
        [touch] { $sentence }
    }

## The menu over a game

pause-paused = 已暂停
pause-menu = 菜单
pause-local-only = 仅限本机，端口{ $port }
pause-in-page = 仅限此浏览器
pause-friends-can-join = 好友可加入
pause-invited-only = 好友可通过邀请加入
pause-invited-or-join = 好友可通过邀请或此地址加入
pause-game-goes-on = 游戏仍在进行
pause-resume = 继续
pause-scores = 得分
pause-respawn = 回到检查点
pause-respawn-player = 玩家{ $number }：回到检查点
pause-end = 结束游戏
pause-end-question = 结束游戏？
pause-end-consequence = 所有人的游戏都会结束
pause-leave-question = 离开游戏？
pause-leave-as-player = 你将失去席位和得分
pause-leave-with-unsent-edits = 你最近的编辑尚未传到服务器，将会丢失
pause-leave-as-spectator = 你将停止观战
people-heading = 玩家与聊天
people-chat = 打开聊天
people-mute-all = 屏蔽所有人
people-entry = { $number }. { $name }
people-you = 你
people-owner = 房主
people-watching = 观战
people-computer = 电脑
people-away = 掉线
people-muted = 已屏蔽
people-mute = 屏蔽
people-kick = 踢出
people-kick-question = 踢出{ $name }？
people-kick-consequence = 对方将失去席位和得分，但可以重新加入
people-ban = 在本房间封禁一天
people-ban-question = 封禁{ $name }？
people-ban-consequence = 一天内，该地址的任何人都无法加入本房间
room-heading = 房间
room-own-heading = 你的房间
room-locked = 已设密码
room-unlocked = 未设密码
room-no-owner = 本房间没有房主
room-owner = 房主是{ $name }，可修改房间设置
room-now-yours = 你现在是房主了。
room-new-password = 新密码
room-unlock = 取消我的密码
room-begin = 带大家开始这局游戏
room-begin-question = 开始新游戏？
room-begin-consequence = 所有人当前的游戏都会结束
couch-heading = 同屏
couch-help = 本窗口最多可4人同玩。在游戏中按手柄A键即可加入
couch-add = 添加键盘玩家（F2）
couch-on-keyboard = 玩家{ $number }，键盘
couch-on-left-keys = 玩家{ $number }，键盘左侧
couch-on-right-keys = 玩家{ $number }，键盘右侧
couch-on-pad = 玩家{ $number }，手柄
couch-without-pad = 玩家{ $number }，无手柄
couch-remove = 离开游戏
couch-remove-question = 移除玩家{ $number }？
couch-remove-consequence = 该玩家将失去席位和得分
couch-joined = 玩家{ $number }   { $controls }
couch-refused = 玩家{ $number }无法加入：{ $reason }。
couch-full = 同屏最多4人，一个键盘最多2人。
couch-use-pad = 玩家{ $number }：请按手柄任意键
couch-use-pad-or-touch = 玩家{ $number }：请按手柄任意键，或推动屏幕上的摇杆
couch-use-pad-or-keyboard = 玩家{ $number }：请按手柄任意键或方向键
couch-use-pad-or-share = 玩家{ $number }：请按手柄任意键，或按F2共用键盘
pause-start = 开始游戏
pause-phrases = 说点什么
pause-for-everyone = 全员暂停
pause-resume-everyone = 全员继续
pause-by = { $name }暂停了游戏
pause-time-left = 游戏最迟在{ $time }后继续
pause-skip = 跳过本回合
pause-skip-question = 跳过本回合？
pause-skip-consequence = 所有人的本回合都会结束，名次不计分
pause-skip-ahead = 跳过等待
pause-vote-to-skip = 投票跳过：{ $votes }/{ $needed }
pause-sit-out = 本回合休息
pause-sit-out-next = 下回合休息
pause-sit-out-question = 本回合休息？
pause-sit-out-consequence = 本回合改为观战，下回合再上场
pause-play-again = 结束休息
pause-for-player = 玩家{ $number }：{ $action }
pause-hand-over = 转让房主
pause-hand-over-question = 把房主转让给{ $name }？
pause-hand-over-consequence = 之后只有对方能开始、暂停和更改游戏

## Chat. The text of a line follows its prefix after one space.

chat-label = 聊天
chat-author-prefix = { $name }:
chat-pending-prefix = 发送中…
chat-touch-hint = 点击输入
chat-pad-hint = A：输入   Start：发送
chat-keyboard-hint = 按Enter发送
chat-send = 发送
chat-close = 关闭

## Quick phrases and emotes

phrase-hello = 你好！
phrase-ready = 就绪！
phrase-wait = 等等我！
phrase-help = 救命！
phrase-thanks = 谢谢！
phrase-sorry = 抱歉！
phrase-good-game = 打得好！
phrase-again = 再来一局！
phrase-laugh = 哈哈！
phrase-love = 太棒了！
phrase-wow = 哇！
phrase-sad = 糟了！

## Replays

replays-heading = 回放
replays-records-only = 仅限纪录
replays-none = 你创建的游戏每回合都会录制，并显示在这里
replays-error-foreign = 这不是Stompede回放
replays-error-later = 回放版本为{ $version }，来自更新的Stompede
replays-error-damaged = 已损坏：{ $cause }
replays-damage-heading = 无法读取文件头
replays-damage-too-long = 内容过长
replays-damage-compression = 压缩数据损坏
replays-damage-no-snapshot = 在第一个快照之前就结束了
replays-unplayable = 无法播放：{ $cause }
replays-entry = { $level }，{ $mode }
replays-just-now = 刚刚
replays-minutes-ago = { $count }分钟前
replays-hours-ago = { $count }小时前
replays-days-ago = { $count }天前
playback-rewind = -{ $seconds }秒
playback-rewind-key = 左
playback-forward = +{ $seconds }秒
playback-forward-key = 右
playback-play = 播放
playback-pause = 暂停
playback-again = 重播
playback-pause-key = 空格
playback-speed = { $speed }倍速
playback-speed-keys = - +
playback-following = 跟随{ $name }
playback-follow-keys = 上 下
playback-all-in-view = 全景
playback-leave-key = Esc
playback-cut-short = 录制到此中断
playback-damaged = 文件已损坏：{ $cause }

## The HUD

hud-go = 开始!
hud-ghost = 纪录
hud-players = { $count }名玩家
hud-place = 第{ $place }/{ $count }名
hud-survivors = 第{ $round }回合   剩余{ $alive }/{ $count }人
hud-walls-close = 围墙{ $seconds }秒后收缩
hud-you-wait = 你正在等待下一回合
hud-others-wait = 等待下一回合：{ $names }
hud-practice = 练习中，等待对手加入
hud-moving-on = 有人到终点了！{ $seconds }秒后继续
hud-round-ends = 本回合{ $seconds }秒后结束
hud-goal-guarded = 击败首领才能开启终点
hud-clock-stopped = -:--
hud-gems = { $found }/{ $count }
hud-team =
    { $number ->
        [1] 圆圈队
        [2] 三角队
        [3] 方块队
       *[4] 菱形队
    }
hud-you-sit-out = 你本回合休息

## Crown, flags and stampede. An explanation has exactly two lines.

hud-crown-explained =
    持有王冠最久者获胜，满45秒直接胜出。
    踩踏或击晕持有者，王冠就会掉落。
hud-crown = 王冠
hud-held = { $name } { $seconds }秒
hud-flags-explained =
    把对方的旗带到己方旗下，三次即胜。
    踩踏或击晕偷旗的人，再碰一下旗就能收回。
hud-flag = 旗
hud-captures =
    { $place ->
       *[home] { $captures }/{ $target }  旗在基地
        [taken] { $captures }/{ $target }  旗被抢了！
        [dropped] { $captures }/{ $target }  旗已掉落
    }
hud-bring-it-home = 快带回己方旗下！
hud-own-flag-missing = 己方的旗在基地时才能得分
hud-stampede-explained =
    跑赢兽群。每到检查点，落在最后的人出局。
    出局后可以飞到前面，给别人放陷阱。
hud-still-in = 剩余{ $left }人
hud-next-cut = 剩余{ $left }人，下个检查点{ $places }人晋级
hud-herd-close = 兽群来了，快跑！
hud-missed-cut = 太迟了！

## What happens to a player

event-for-player = { $name }：{ $text }
event-checkpoint = 检查点！
event-grow = 变大了！可以撞碎砖块
event-throw = 橡果！按{ $action }投掷
event-star = 无敌！
event-range = 火力提升
event-bomb = 炸弹加一
event-speed = 加速
event-kick = 走向炸弹就能踢开它
event-glove = 按{ $action }扔出炸弹
event-remote = 按{ $action }引爆你的炸弹
event-pierce = 火焰可以穿透木箱
event-spare-shield = 护盾可抵挡一次
event-line = 按两次{ $jump }放连排炸弹
event-cursed = 被诅咒了！碰对手可传染
event-curse = 诅咒：{ $curse ->
        [slow] 脚步变慢
        [weak] 火力变弱
        [reversed] 方向颠倒
       *[unarmed] 没有炸弹
    }！接触即可传染
event-fell = 掉进了坑里
event-spiked = 踩到了尖刺
event-burned = 掉进了岩浆
event-gave-up = 回到了检查点
event-crushed = 被围墙压扁了
event-own-bomb = 被自己的炸弹炸飞了
event-blasted = 被{ $name }炸飞了
event-blasted-by-absent = 被已离开的玩家炸飞了
event-defeated = 击败了{ $name }！
event-defeated-absent = 击败了已离开的玩家！
event-killed = 被敌人抓住了

## What players do to and for each other

event-stunned = 被{ $name }击晕了
event-you-stunned = 你击晕了{ $name }！
event-blocked = 毫发无伤！
event-floating = 正飘向队友
event-rescued = 与{ $name }会合了
event-eliminated = 你出局了，但还能放陷阱
event-gem = { $name }找到了宝石！
event-crown-taken = { $name }拿到了王冠！
event-crown-dropped = { $name }掉了王冠
event-crown-returned = 王冠已回到原位
event-flag-taken = { $name }拿到了{ $team }的旗！
event-flag-dropped = { $name }掉了{ $team }的旗
event-flag-returned = { $team }的旗已回基地
event-flag-captured = { $name }夺旗成功！
event-race-item =
    { $item ->
       *[acorn] 橡果！按{ $action }扔向对手
        [trap] 陷阱！按{ $action }放在身后
        [shield] 护盾！按{ $action }可抵挡一次击晕
        [boost] 冲刺！按{ $action }提速
        [hornet] 黄蜂！按{ $action }追击领先者
        [storm] 雷暴！按{ $action }攻击前面的人
        [comet] 流星！按{ $action }提速并无敌
    }

## Death by a creature. The id is `killed-by-` and its kind. A kind that is not listed here uses the
## English message of its recipe.

killed-by-ball = 被炮弹击中了
killed-by-bat = 被蝙蝠咬了
killed-by-beetle = 被甲虫抓住了
killed-by-boar = 被野猪撞倒了
killed-by-boss = 被首领压扁了
killed-by-boulder = 被巨石压扁了
killed-by-cactus = 被仙人掌扎了
killed-by-digger = 被掘地兽抓伤了
killed-by-ember = 被火星烧伤了
killed-by-fish = 被鱼咬了
killed-by-flyer = 被飞行怪抓住了
killed-by-frog = 被青蛙压扁了
killed-by-hailstone = 被冰雹砸中了
killed-by-hedgehog = 被刺猬扎了
killed-by-icicle = 被冰锥砸中了
killed-by-mammoth = 被长毛象踩扁了
killed-by-mole = 被地鼠咬了
killed-by-plant = 被咬人草咬了
killed-by-press = 被重锤压扁了
killed-by-puffer = 被河豚扎了
killed-by-roc = 被大鹏击中了
killed-by-rock = 被落石砸中了
killed-by-scorpion = 被蝎子抓住了
killed-by-shell = 被蜗牛壳撞了
killed-by-slime = 被史莱姆抓住了
killed-by-snowball = 被雪球砸中了
killed-by-spider = 被蜘蛛咬了
killed-by-sting = 被蝎尾刺中了
killed-by-thorn = 被飞刺击中了
killed-by-tremor = 被冲击波震倒了
killed-by-tusker = 被巨牙兽踩扁了
killed-by-walker = 被步行怪抓住了
killed-by-wisp = 被鬼火冻住了

## The scoreboard

scores-time = 用时
scores-wins = 胜场
scores-held = 持有
scores-captures = 夺旗
scores-seconds = { $seconds }秒
scores-out = 出局
scores-score = 得分
scores-ping = 延迟
scores-away = 掉线
scores-bot = 电脑
scores-scroll = 滚动查看全部{ $count }人
scores-best-times = 最佳成绩
scores-match-winner = { $name }赢得比赛！
scores-round-winner = { $name }赢得本回合！
scores-winner = { $name }获胜！
scores-team-match-winner = { $team }赢得比赛！
scores-team-round-winner = { $team }赢得本回合！
scores-team-winner = { $team }获胜！
scores-enemies = 击败{ $count }个
scores-assists = 协助{ $count }次
scores-deaths = 倒下{ $count }次
scores-draw = 平局！
scores-cleared = { $level }通关！
scores-next-level = { $seconds }秒后进入下一关

## Results

hud-time-left = 剩余{ $time }
scores-this-round = 本回合
scores-standings = 总排名
scores-earned = 积分
scores-points = +{ $points }
scores-idle-note = 挂机玩家不得分
scores-sitting-out-note = 休息中
scores-handicap-note = 享有援助
scores-time-up = 时间到！
scores-starting = 游戏{ $seconds }秒后开始
scores-next-podium = { $seconds }秒后颁奖
scores-next-round = 第{ $round }/{ $rounds }回合结束，{ $seconds }秒后继续
hint-lobby = { $left } { $right }：移动   { $jump }：跳跃   { $run }：跑
party-best = 最佳{ $time }
party-well-played = 大家都很棒！
party-game-tie = 游戏以平局结束！
party-next-lobby = { $seconds }秒后返回大厅
party-next-game = { $seconds }秒后开始新游戏

## Awards. $rank is "best" for a player who did it more than anyone. Each has room for 25 letters.

award-wins =
    { $rank ->
        [best] 获胜最多：{ $count }回合
       *[other] 赢了{ $count }回合
    }
award-finishes =
    { $rank ->
        [best] 到达终点最多：{ $count }次
       *[other] 到达终点{ $count }次
    }
award-rivals =
    { $rank ->
        [best] 放倒对手最多：{ $count }次
       *[other] 放倒对手{ $count }次
    }
award-enemies =
    { $rank ->
        [best] 击败敌人最多：{ $count }个
       *[other] 击败{ $count }个敌人
    }
award-coins =
    { $rank ->
        [best] 金币最多：{ $count }枚
       *[other] 收集了{ $count }枚金币
    }
award-bombs =
    { $rank ->
        [best] 放炸弹最多：{ $count }颗
       *[other] 放了{ $count }颗炸弹
    }
award-jumps =
    { $rank ->
        [best] 跳跃最多：{ $count }次
       *[other] 跳了{ $count }次
    }
award-falls =
    { $rank ->
        [best] 百折不挠：{ $count }次
       *[other] 重新站起{ $count }次
    }
award-rounds =
    { $rank ->
        [best] 出场最多：{ $count }回合
       *[other] 玩了{ $count }回合
    }
award-arrived = 前来加油

## Text of one mode

race-ends = 竞速{ $seconds }秒后结束
race-tie = 不分先后！
bomber-next-round = 先赢{ $wins }回合获胜，{ $seconds }秒后继续
bomber-next-match = { $seconds }秒后开始新比赛
party-heading = 派对
party-next-round = 派对{ $seconds }秒后继续
party-round = 第{ $round }/{ $rounds }回合：{ $mode }
party-round-begins = { $round }，{ $seconds }秒后开始
party-round-chosen = { $round }，{ $level }
party-votes = { $count }票
party-ready-count = { $ready }/{ $count }人已准备
party-press-ready = 按{ $action }准备
party-player-press-ready = { $name }：按{ $action }准备
party-vote-first = 跳上关卡来投票。{ $next }
party-winner = { $name }赢得派对！
party-tie = 派对以平局结束！
party-next-party = { $seconds }秒后开始新派对

## The building round

build-explained =
    每人放一个部件，然后用一条命赛跑。
    到达终点，或让对手中你的陷阱，即可得分。
    全员或无人到达则不得分。先得{ $points }分获胜。
build-turn = 第{ $turn }/{ $turns }轮
build-target = 先得{ $points }分获胜
build-chip = { $name }：{ $points }
build-points-title = 本回合
build-practice-over = 刚才是练习，邀请个对手吧！
build-pick = 按{ $jump }选取部件
build-taken = 已被选走，换一个吧
build-others-pick = 其他人正在挑选
build-others-place = 其他人正在放置
build-not-your-turn = 本轮由其他人建造，你一起参加赛跑
build-place = { $piece }：移动后按{ $jump }放置
build-place-or-turn = { $piece }：按{ $action }转向，按{ $jump }放置
build-obstacle =
    { $obstacle ->
        [reserved] 不能靠近起点和终点
       *[occupied] 有东西挡住了
        [no-floor] 下方需要有地板
        [no-ground] 需要可嵌入的地面
        [no-piece] 请指向之前几轮的部件
    }
build-checking = 正在检查能否到达终点
build-ready = 冲向终点吧，你只有一条命
build-taken-back = 因堵路被收回：{ $names }
build-next-turn = 你将在下一轮加入
build-out = 你已出局，请等下一轮
build-outcome =
    { $outcome ->
       *[scored] 本轮得分
        [too-easy] 太简单了！全员到达，不得分
        [too-hard] 太难了！无人到达，不得分
        [practice] 练习中，对手加入后开始计分
    }
build-reason =
    { $reason ->
       *[goal] 到达
        [first] 第一
        [traps] 陷阱
        [coins] 金币
    } +{ $points }
build-finished = 已到达
build-caught-by = 中了{ $name }的陷阱
build-own-trap = 中了自己的陷阱
build-fell = 出局
build-too-slow = 超时
build-piece =
    { $piece ->
       *[platform] 平台
        [spring] 弹簧
        [lift] 移动台
        [ladder] 梯子
        [coin] 金币
        [wall] 墙
        [spikes] 尖刺
        [lava] 岩浆
        [cannon] 大炮
        [walker] 步行怪
        [flyer] 飞行怪
        [ice] 冰面
        [conveyor] 传送带
        [crumble] 易碎块
        [remover] 拆除器
    }
build-piece-line =
    { $piece ->
       *[platform] 可以站上去，也能从下方跳穿
        [spring] 把踩上去的人高高弹起
        [lift] 载着玩家来回移动
        [ladder] 可以攀爬，也能站在顶端
        [coin] 带到终点的人各得1分
        [wall] 很结实，能挡路，也能掩护
        [spikes] 谁踩谁倒下
        [lava] 把地面变成致命的岩浆池
        [cannon] 不停地向前开炮
        [walker] 一直向前走，见谁抓谁
        [flyer] 来回飞，专抓跳起的人
        [ice] 很滑。对手从这里掉落，你就得分
        [conveyor] 会带着人走。对手从这里掉落，你就得分
        [crumble] 会塌。对手从这里掉落，你就得分
        [remover] 拆掉一个之前几轮的部件
    }
hint-build-pick = { $left } { $right } { $up } { $down }：选择   { $jump }：确定
hint-build-place = { $left } { $right } { $up } { $down }：移动   { $jump }：放置   { $action }：转向
event-trapped = 中了{ $name }的陷阱！
event-own-trap = 中了自己的陷阱！
event-you-trapped = { $name }中了你的陷阱！

## The editor's buttons

editor-brush = 画笔
editor-line = 直线
editor-rectangle = 矩形
editor-fill = 填充
editor-eraser = 橡皮
editor-picker = 吸取
editor-select = 选择并移动
editor-join = 连接管道，或开关与门
editor-pan = 移动视野
editor-mirror = 镜像绘制
editor-undo = 撤销
editor-redo = 重做
editor-zoom-out = 缩小
editor-zoom-in = 放大
editor-level = 标题、外观和音乐
editor-people = 谁在编辑
editor-chat = 聊天
editor-drop-in = 从指定位置试玩
editor-test = 从起点试玩
editor-play = 玩这一关
editor-menu = 菜单
editor-copy = 复制
editor-cut = 剪切
editor-paste = 粘贴
editor-delete = 删除
editor-flip = 左右翻转
editor-flip-vertical = 上下翻转
editor-group-ground = 地形
editor-group-blocks = 方块
editor-group-creatures = 生物
editor-group-devices = 机关
editor-group-scenery = 装饰
editor-piece = { $piece ->
    [ground] 地面
    [slope-up] 上坡
    [slope-down] 下坡
    [gentle-up] 缓上坡
    [gentle-down] 缓下坡
    [platform] 平台
    [ladder] 梯子
    [cover] 密室
    [ice] 冰面
    [conveyor-left] 向左传送带
    [conveyor-right] 向右传送带
    [conveyor-up] 向上传送带
    [conveyor-down] 向下传送带
    [teleporter] 传送点
    [grip] 可蹬跳的墙
    [crumble] 易碎块
    [spikes] 尖刺
    [lava] 岩浆
    [lava-deep] 岩浆
    [water] 水
    [waves] 水
    [coin] 金币
    [gem] 宝石
    [bricks] 砖块
    [arena-wall] 墙
    [crate] 木箱
    [prize] 金币方块
    [prize-power] 强化方块
    [prize-star] 星星方块
    [chocolate] 石块
    [plank] 木板
    [metal] 金属
    [coral] 珊瑚
    [bridge] 桥
    [cloud-tile] 实心云
    [cannon-base] 炮座
    [walker] 步行怪
    [shell] 蜗牛
    [flyer] 飞行怪
    [plant] 咬人草
    [fish] 鱼
    [cannon] 大炮
    [boss] 首领
    [tusker] 巨牙兽（首领）
    [digger] 掘地兽（首领）
    [roc] 大鹏（首领）
    [scorpion] 蝎子（首领）
    [mammoth] 长毛象（首领）
    [frog] 青蛙
    [hedgehog] 刺猬
    [boar] 野猪
    [bat] 蝙蝠
    [mole] 地鼠
    [cactus] 仙人掌
    [spider] 蜘蛛
    [wisp] 鬼火
    [puffer] 河豚
    [tortoise] 乌龟
    [raft] 木筏
    [geyser] 喷泉
    [press] 重锤
    [boulder] 巨石
    [icicle] 冰锥
    [slime] 史莱姆
    [beetle] 甲虫
    [start] 起点
    [checkpoint] 检查点
    [goal] 终点
    [crown] 王冠
    [flag] 队旗
    [lift] 移动台
    [spring] 弹簧
    [plate] 踏板
    [switch] 开关
    [door] 门
    [pipe-down] 向下管道
    [pipe-up] 向上管道
    [pipe-left] 向左管道
    [pipe-right] 向右管道
    [sign] 告示牌
    [bush] 灌木
    [cloud] 云
    [tree] 树
    [hill] 山丘
    [gatehouse] 门楼
    [pillar] 柱子
    [tuft] 草
    [flower] 花
    [rock] 岩石
    [tree-small] 小树
    [vine] 藤蔓
    [weed] 水草
    [torch] 火把
    [fence] 栅栏
    [chain] 铁链
    [wall] 背景墙
    [castle-wall] 城墙
    [castle-window] 城堡窗户
   *[other] { $piece }
}

## The editor's hints

editor-hint-piece = { $piece ->
    [cover] { $title }：画在地面里，玩家走进去之前看着是实心的
    [lift] { $title }：从出发点拖到折返点
    [flyer] { $title }：从出发点拖到折返点
    [frog] { $title }：按节奏跳跃。放好后点它可转向或延迟
    [hedgehog] { $title }：只有在旁边下砸才能掀翻它
    [boar] { $title }：能撞碎砖块，撞墙会晕
    [bat] { $title }：放在天花板下，会俯冲
    [mole] { $title }：放在地板上，会在地下追踪玩家
    [cactus] { $title }：会抛出飞刺。放好后点它可延迟
    [spider] { $title }：放在天花板下，会垂落
    [wisp] { $title }：能穿墙。放好后点它可延迟
    [puffer] { $title }：拖动以设定路径。放好后点它可延迟
    [tortoise] { $title }：能载着玩家越过尖刺
    [raft] { $title }：从等候处拖到目的地
    [geyser] { $title }：向上拖到水柱顶端。放好后点它可延迟
    [press] { $title }：最多向下砸6格。放好后点它可延迟
    [boulder] { $title }：会滚向玩家。放好后点它可转向
    [icicle] { $title }：放在天花板下，会掉落
    [plate] { $title }：有人站在上面时，门保持开启
    [switch] { $title }：可以开门和关门
    [door] { $title }：由踏板或开关打开
    [plant] { $title }：放在管道左半边的上方
    [sign] { $title }：放下即可写字，点它可修改
    [teleporter] { $title }：放两个即可互相传送
    [walker] { $title }：放好后点它可转向
    [shell] { $title }：放好后点它可转向
    [fish] { $title }：放好后点它可转向
    [cannon] { $title }：放好后点它可转向
   *[other] { $title }
}
editor-hint-pipe = { $title }：放两个，再依次点选即可连接
editor-hint-joining = 现在点选另一端
editor-hint-join = 点选两根管道，或一个开关和一扇门。拖开其中一个可断开
editor-hint-paste = 选择粘贴位置
editor-hint-eraser = 先擦除最前面的东西
editor-hint-picker = 点选一样东西，用它来画
editor-hint-select = 可拖动选框、生物、路径端点或关卡边缘的箭头
editor-hint-pan = 拖动以移动视野
editor-hint-drop-in = 点选开始试玩的位置
editor-hint-testing = 按{ $device ->
    [pad] Select
    [touch] 红色按钮
   *[keyboard] Tab
}返回编辑
editor-hint-watching = 你可以参观，房主允许后才能编辑
editor-mouse-controls = 右键：擦除   滚轮：缩放   方向键：移动视野   Tab：试玩
editor-touch-controls = 双指移动视野和缩放
editor-key-controls = { $jump }：绘制   { $action }：擦除   { $run }：按钮
editor-pad-controls = { $jump }：绘制   { $action }：擦除   { $run }：按钮   Select：试玩
editor-too-many-cells = 超过{ $max }格了，请分几次画

## The editor's badge

editor-checking = 检查中…
editor-route = 可在{ $seconds }秒内通关
editor-ready = 可以玩了
editor-with-warnings = { $count ->
    [0] { $verdict }
   *[other] { $verdict }，{ $count }条警告
}
editor-no-route = 没有通往终点的路线
editor-no-route-yet = 暂未找到路线…
editor-unfair = 对部分玩家不公平
editor-unplayable = 还不能玩
editor-show-stop = 显示玩家受阻的位置
editor-show-marks = { $mark ->
    [trap] 显示出不去的地方
    [unreachable-coin] 显示拿不到的金币
    [unreachable-gem] 显示拿不到的宝石
    [bad-start] 显示不公平的起点
   *[other] 显示拿不到的王冠或旗
}（{ $count }）
editor-show-route = 显示路线
editor-more-warnings = 另有{ $count }条
editor-saving = 保存中…
editor-saved = 已保存
editor-saved-as = 已保存为{ $file }
editor-not-saved = 未保存：{ $cause }

## The editor's forms

editor-title = 标题
editor-look = 外观
editor-tune = 音乐
editor-size = 宽{ $width }格，高{ $height }格
editor-style = { $name ->
    [meadow] 草原
    [cave] 洞穴
    [sky] 天空
    [castle] 城堡
    [forest] 森林
    [canyon] 峡谷
    [glacier] 冰川
    [garden] 花园
    [dunes] 沙丘
    [frost] 冰霜
    [foundry] 铸造厂
    [arena] 竞技场
    [title] 序曲
    [crown] 王冠
    [flags] 夺旗
    [stampede] 狂奔
    [map] 旅途
    [boss] 首领
    [ending] 归乡
   *[other] 跟随外观
}
editor-start-with = 开局自带{ $pickup ->
    [range] 火力提升
    [bomb] 炸弹加一
    [speed] 加速
    [kick] 踢弹
    [glove] 手套
    [remote] 遥控
    [pierce] 穿透火焰
    [shield] 护盾
    [line] 连排炸弹
   *[other] { $pickup }
}
editor-sign-text = 告示牌内容
editor-space = 空格
editor-all-may-edit = 所有人可编辑
editor-may-edit = { $name }可编辑
editor-find = 找到{ $name }
editor-revert = 撤销{ $name }的全部编辑
editor-revert-question = 撤销{ $name }的全部编辑？
editor-revert-consequence = 其他人之后做的修改会保留。
editor-alone = 这里没有别人。可在菜单中邀请好友。
editor-play-note = 这里的所有人一起玩。可从菜单返回编辑器。
editor-play-owner-only = 只有房主能开始游戏。
editor-return = 返回编辑器
editor-close = 关闭编辑器
editor-close-question = 关闭编辑器？
editor-close-consequence = 所有人的编辑器都会关闭。关卡会自动保存。

## Making a level

make-heading = 制作关卡
make-kind = 类型
make-title = 标题
make-default-title = 我的关卡
make-kind-name =
    { $kind ->
        [arena] 竞技场
        [versus] 对战地图
       *[platform] 平台关卡
    }
make-kind-line =
    { $kind ->
        [arena] 俯视角，用于炸弹对战
        [versus] 用于王冠或夺旗，没有终点
       *[platform] 从起点到终点，用于合作和竞速
    }

problem-at = { $problem }（位置：{ $path }）
problem-count = { $problem }（共{ $count }处）
problem-also = { $problem }；另外，键{ $key }未知，是想写{ $word }吗？
problem-suggestion = { $problem }；是想写{ $word }吗？
problem-no-start = 没有起点，暂用格子{ $cell }；请放置起点("start")
problem-guessed-goal = 没有终点，暂用格子{ $cell }；请放置终点("goal")
problem-no-goal = 关卡没有终点；请放置终点("goal")
problem-several-starts = 有多个起点；除非"kind"是"arena"或"versus"，否则只用第一个
problem-two-starts = 格子{ $cell }有两个起点，已忽略一个
problem-all-solid = 所有格子都是实心的，玩家无处可站
problem-in-wall = [{ $position }]在关卡外或墙里，已忽略
problem-goal-outside = 这个终点在关卡外，已忽略
problem-coin-outside = 这枚金币在关卡外或其他图块里，已忽略
problem-door-outside = 格子{ $cell }的门在关卡外，已忽略
problem-door-overlaps = 格子{ $cell }的门与另一扇门重叠，已忽略
problem-door-in-wall = 格子{ $cell }的门会替换墙或图块；请清空该格及其上方一格
problem-lone-door = 有一扇门没有连接踏板或开关
problem-lone-switch = 有踏板或开关没有连接门
problem-channel-door = 通道{ $name }有门，但没有踏板或开关
problem-channel-switch = 通道{ $name }有踏板或开关，但没有门
problem-no-pipe = 没有ID为{ $name }的管道，无法通往那里
problem-no-level = 同一位置没有关卡{ $name }，无法通往那里
problem-empty-sign = 没有文字("text")的告示牌已忽略
problem-placeholder = 未知占位符{ $name }将原样显示
problem-misplaced = { $name }不能用于{ $problem }，已忽略
problem-misplaced-exit = 出口不能用于{ $problem }，这根管道不通往任何地方
problem-kind-platform = 平台关卡
problem-kind-arena = 竞技场
problem-kind-versus = 对战地图
problem-arena-starts = 竞技场至少需要两个起点，请用S标出
problem-no-escape = 起点{ $cell }躲不开自己的第一颗炸弹；请留一个藏身的拐角
problem-cramped = 放在起点{ $cell }上的炸弹躲不开，放在附近则可以
problem-cut-off = 起点{ $cell }到不了起点{ $other }；请把中间的一堵墙换成木箱
problem-teleporter = { $cell }的传送点没有配对，不起作用；请增加或删除一个
problem-arena-cell = 格子{ $cell }是实心的或在竞技场外，其中的东西已忽略
problem-arena-wall = 在竞技场中，{ $name }是墙
problem-arena-scenery = 在竞技场中，{ $name }只是布景
problem-arena-only = 在竞技场之外，{ $name }只是布景
problem-arena-size = 竞技场为{ $width }×{ $height }格，每边上限为{ $max }
problem-versus-size = 对战地图为{ $width }×{ $height }格，上限为{ $wide }×{ $high }
problem-versus-starts = 对战地图至少需要两个起点("start")，现有{ $count }个
problem-crowns = 对战地图只能有一顶王冠（不放则在中央），现有{ $count }顶
problem-flags = 对战地图需要两面旗（不放则在两端起点），现有{ $count }面
problem-crown-outside = 这顶王冠在地图外或墙里
problem-flag-outside = 这面旗在地图外或墙里
problem-start-over = 格子{ $cell }的起点在{ $problem }上方；请在下面放地面
problem-crown-over = 格子{ $cell }的王冠在{ $problem }上方；请在下面放地面
problem-flag-over = 格子{ $cell }的旗在{ $problem }上方；请在下面放地面
problem-pit = 深坑
problem-lava = 熔岩
problem-spikes = 尖刺
problem-entities = 关卡中的实体超过了{ $max }个的上限
problem-unknown-key = 未知的键{ $name }已忽略
problem-unknown-entity = 未知实体{ $name }已忽略
problem-empty = 文件是空的
problem-large = 文件超过了{ $max }MiB的上限
problem-later = 关卡版本为{ $version }，而此Stompede最高支持{ $max }；请更新
problem-open-list = 文件在列表中间结束，缺少`]`
problem-open-object = 文件在对象中间结束，缺少`{ "}" }`
problem-json = 这不是有效的JSON：{ $detail }
problem-no-tiles = 没有找到图块；已查找"rows"，以及"layers"、"tiles"、"backgrounds"中的"ranges"
problem-legend = 此行x={ $x }处的{ $name }不在图例中
problem-pattern = 图案{ $name }未定义
problem-ldtk = 这是LDtk文件；请在项目设置中开启导出到Tiled，保存后使用生成的.tmx文件
problem-xml = 这是XML；Tiled地图的文件名必须以.tmx结尾
problem-tiled-json = 这是Tiled自己的JSON；请把地图另存为.tmx文件
problem-tiled-browser = 浏览器无法读取Tiled地图；请使用关卡代码
problem-unreadable = 无法读取{ $path }：{ $cause }
problem-in-file = { $file }: { $problem }

## My levels

levels-heading = 我的关卡
levels-none = 还没有关卡。可以自己制作、粘贴好友的关卡码，或把文件拖进窗口。关卡保存在{ $folder }
levels-none-in-page = 还没有关卡。可以自己制作、打开文件，或粘贴好友的关卡码。关卡保存在此浏览器中
levels-open = 打开文件
levels-damaged = 无法读取
levels-unfinished = 还不能玩
levels-details = { $kind }，{ $width }×{ $height }
levels-added = 已加入“我的关卡”
levels-unreadable = 该文件不是关卡：{ $cause }
levels-play = 开玩
levels-edit = 编辑
levels-edit-together = 与局域网好友一起编辑
levels-host = 用它创建游戏
levels-export = 导出文件
levels-exported = 已导出到{ $file }
levels-rename = 重命名
levels-copy = 创建副本
levels-title-of-copy = { $title }副本
levels-copied = 这是副本
levels-delete = 删除
levels-delete-question = 删除{ $title }？
levels-delete-consequence = 它将从“我的关卡”中移除，earlier-versions文件夹中会保留最后一份副本
levels-delete-consequence-in-page = 它将连同历史版本一起被永久删除
versions-heading = 历史版本
versions-none = 每次编辑关卡都会保留一个版本
versions-help = 被替换的内容也会保留为一个版本
versions-restore = 恢复
versions-restore-original = 恢复原始文件
versions-restored = 已恢复该版本

## Level codes

code-copy = 复制关卡码
code-paste = 粘贴关卡码
code-copied = 已复制{ $count }个字符。好友可粘贴到“我的关卡”或“加入游戏”中
code-copied-without-art = 已复制{ $count }个字符。关卡码不含关卡自带的图片
code-missing = 没有找到关卡码。请先复制一个，它的开头是level:
code-cut = 关卡码不完整，请完整复制
code-mistyped = 关卡码有误，请重新复制粘贴
code-too-new = 此关卡码来自更新的Stompede，请更新游戏
code-too-large = 关卡太大，关卡码最多{ $max }个字符；请改用文件
code-invalid = 此关卡码中没有有效的关卡：{ $cause }

## Levels during a game

keep-in-folder = 保存副本
keep-as-download = 下载
keep-done = { $title }已加入“我的关卡”
keep-downloaded = { $title }已下载
bring-heading = 保存或上传关卡
bring-help = 上传你的关卡，或把文件拖到这里
bring-not-allowed = 本房间不接受玩家的关卡
bring-not-in-editor = 本房间只用于一个关卡，其他关卡请从“我的关卡”打开
bring-owner-only = 只有房主能上传关卡
bring-own = 上传你的关卡
bring-row = 上传
bring-and-choose = 下一局就玩它
bring-and-play = 现在就玩
bring-and-add = 加入房间的关卡列表
bring-without-art = 自带图片不会上传，将改用内置图片
bring-sending = 正在上传{ $title }…

## The debug overlay (F3)

debug-rates = { $fps }帧/秒，往返{ $milliseconds }ms
debug-prediction = 提前{ $lead }，余量{ $margin }，修正{ $corrections }
debug-predicted = 预测
debug-server = 服务器
debug-position = { $world } { $x }, { $y } 第{ $tick }刻
debug-tick = { $world } 第{ $tick }刻
debug-tiles = 已检测图块
debug-tiles-and-drag = 已检测图块；拖动可放置玩家

## Text from the server or the connection. The id is `notice-` and the code of the notice. A code
## that is not listed here shows the English text that came with it.

## The server's notices, from server/src/notices/list.rs.

## Joining a room.

notice-password-needed = 本房间需要密码
notice-password-wrong = 密码错误
notice-too-many-passwords = 你的地址输错密码次数过多，请等一分钟
notice-room-full = 房间已满（{ $max }人）
notice-too-many-spectators = 观战人数已满（{ $max }人）
notice-too-many-seats = 一个连接最多占{ $max }个席位
notice-name-too-long = 名字最多{ $max }个字符
notice-banned = 你已被此服务器封禁
notice-banned-with-reason = 你已被此服务器封禁：{ $reason }
notice-invite-replaced = 主机已更换邀请码，请索要新的
notice-banned-from-room = 房主已将你在本房间封禁一天
notice-banned-for-now = 你已被此服务器封禁，还剩{ $minutes }分钟
notice-banned-for-now-with-reason = 你已被此服务器封禁，还剩{ $minutes }分钟：{ $reason }

## The server's limits.

notice-server-full = 服务器已满（{ $max }个连接），请稍后再试
notice-address-full = 来自你的地址的连接过多（最多{ $max }个）
notice-connects-too-often = 你的地址连接过于频繁，请稍候
notice-out-of-files = 服务器的文件描述符已用尽，请稍后再试
notice-too-many-rooms = 服务器房间数已达上限（{ $max }），请加入现有房间
notice-invite-too-busy = 正在用此邀请码连接的人太多，请稍候
notice-foreign-origin = 此游戏不对其他网页开放

## Losing a connection or a seat.

notice-kicked-by-owner = 你被房主踢出了
notice-kicked-by-host = 你被主机踢出了
notice-kicked-by-host-with-reason = 你被主机踢出了：{ $reason }
notice-invite-withdrawn = 主机已停止通过互联网邀请
notice-seat-taken-over = 此席位已被持有其令牌的另一个连接接管
notice-bot-replaced = 此电脑玩家已把席位让给真人
notice-hello-timeout = { $seconds }秒内未收到hello
notice-ack-timeout = 此客户端已{ $seconds }秒未读取数据
notice-reconnect-timeout = 此客户端没有重连
notice-room-evicted = 为给其他房间腾出位置，本房间已关闭
notice-room-crashed = 房间崩溃了，重新加入即可进入新房间

## Protocol errors.

notice-malformed-message = 消息格式错误：{ $detail }
notice-websocket-error = { $detail }
notice-hello-expected = 第一条消息必须是hello
notice-hello-repeated = 一个连接只能发送一次hello
notice-request-repeated = 一个连接只能发出一次请求
notice-mixed-frames = 同一连接不能混用文本帧和二进制帧
notice-message-too-large = 一条消息最多{ $max }字节
notice-too-many-messages = 客户端每秒最多发送{ $max }条消息
notice-too-many-bytes = 客户端每秒最多发送{ $kib }KiB
notice-unknown-key = 没有按键“{ $name }”；可用的有left、right、up、down、jump、run和action
notice-unknown-mode = 没有模式“{ $name }”；可用的有{ $others }和{ $last }
notice-several-commands = 一条消息只能含一条命令；只有mode和level可以同时使用
notice-unknown-phrase = 没有快捷语“{ $name }”；可用的有{ $phrases }

## A line of chat or a command that is refused.

notice-chat-too-long = 一条聊天消息最多{ $max }个字符
notice-too-much-chat = 发言太频繁，请稍候
notice-too-many-requests = 请求太频繁，请稍候
notice-not-owner = 只有房主能这样做
notice-target-is-self = 那是你自己
notice-target-is-senior = 你只是暂代{ $name }
notice-unknown-guest = 没有编号为{ $number }的人
notice-unknown-level = 这里没有关卡“{ $name }”
notice-wrong-level-kind = { $mode }需要其他类型的关卡
notice-unknown-rule = 没有规则“{ $name }”；可用的有{ $rules }
notice-bad-rule-value = 规则{ $name }不能设为“{ $value }”；可用的值：{ $allowed }
notice-no-level-for-activity = 这里没有对应的关卡，activities不能包含{ $activity }
notice-no-spare-bots = 服务器无法再添加电脑玩家
notice-password-too-long = 密码最多{ $max }个字符
notice-muted = 你已被主机禁言，别人看不到你的消息
notice-unmuted = 主机已解除你的禁言
notice-unknown-hat = 帽子须为0到{ $max }的数字
notice-cannot-own = { $name }不能当房主，房主须是正在游戏且未挂机的真人
notice-already-started = 游戏已经开始了
notice-not-a-voter = 只有占有席位的真人才能投票
notice-already-paused = 游戏已经暂停了
notice-not-paused = 游戏没有暂停
notice-paused-by-host = 主机发起的暂停只能由主机解除
notice-pause-used-up = 本房间暂停过多，请玩{ $seconds }秒后再试

## Announcements.

notice-owner-started-level = { $owner }开始了{ $level }（{ $mode }）
notice-owner-started-party = { $owner }开始了派对
notice-owner-set-rules = { $owner }修改了规则。{ $rules }
notice-owner-set-password = { $owner }设置了密码
notice-owner-removed-password = { $owner }取消了密码
notice-owner-restored-password = { $owner }恢复了服务器的密码
notice-owner-kicked = { $owner }踢出了{ $name }
notice-owner-banned = { $owner }封禁了{ $name }
notice-owner-could-not-ban = { $owner }踢出了{ $name }，对方没有独立地址，无法封禁
notice-host-started-level = 主机开始了{ $level }（{ $mode }）
notice-host-started-party = 主机开始了派对
notice-host-set-rules = 主机修改了规则。{ $rules }
notice-host-removed-password = 主机取消了密码
notice-host-restored-password = 主机恢复了服务器的密码
notice-new-record = { $name }创造了纪录：{ $seconds }秒
notice-time-not-saved = 服务器未能保存该成绩
notice-update-needed = 你的Stompede无法显示本回合的部分内容，请更新后再玩
notice-owner-chose-level = { $owner }选择了{ $level }（{ $mode }）
notice-owner-chose-mode = { $owner }选择了{ $mode }
notice-owner-started-game = { $owner }开始了游戏
notice-owner-skipped-round = { $owner }跳过了本回合
notice-owner-skipped-wait = { $owner }跳过了等待
notice-owner-paused = { $owner }暂停了游戏
notice-owner-resumed = { $owner }恢复了游戏
notice-owner-handed-over = { $owner }把房主转让给了{ $name }
notice-host-chose-level = 主机选择了{ $level }（{ $mode }）
notice-host-chose-mode = 主机选择了{ $mode }
notice-host-started-game = 主机开始了游戏
notice-host-skipped-round = 主机跳过了本回合
notice-host-skipped-wait = 主机跳过了等待
notice-host-paused = 主机暂停了游戏
notice-host-resumed = 主机恢复了游戏
notice-voted-to-start = { $name }投票开始（{ $votes }/{ $needed }）
notice-voted-to-skip = { $name }投票跳过（{ $votes }/{ $needed }）
notice-players-started-game = 玩家们投票开始了游戏
notice-players-skipped-round = 玩家们投票跳过了本回合
notice-players-skipped-wait = 玩家们投票跳过了等待
notice-pause-over = 暂停结束
notice-game-paused = 游戏已暂停
notice-in-lobby = 这里是“{ $mode }”开始前的大厅。先随便逛逛，准备好了就按动作键
notice-marked-idle = { $name }正在挂机，不得分也不上场。按任意键回来

## Editing, building and bringing levels.

notice-in-editor = 这里正在编辑关卡。你可以四处跑动，更新Stompede后还能一起编辑
notice-no-editor = 本房间不能编辑关卡；请用`stompede edit FILE`开一个
notice-no-seat-to-edit = 观战者不能编辑
notice-unknown-symbol = “{ $name }”不是内置图例中的单个字符（如#或.）
notice-negative-cell = 格子从0开始计数
notice-not-playable = 关卡还不能玩：{ $cause }
notice-level-not-saved = 无法保存关卡：{ $cause }
notice-level-saved-as = 关卡文件已被其他程序修改，你的作品已另存为{ $file }
notice-owner-opened-editor = { $owner }返回了编辑器
notice-owner-allowed-edits = { $owner }已允许所有人编辑
notice-owner-stopped-edits = { $owner }已禁止其他人编辑
notice-owner-allowed-edits-by = { $owner }已允许{ $name }编辑
notice-owner-stopped-edits-by = { $owner }已禁止{ $name }编辑
notice-owner-reverted-edits = { $owner }撤销了{ $name }的全部编辑
notice-edit-too-large = 此类关卡最多宽{ $width }格、高{ $height }格
notice-edit-file-too-large = 关卡文件将超过4MiB
notice-edit-too-many = 一个关卡最多有{ $max }个{ $what ->
    [entities] 物体
    [checkpoints] 检查点
    [starts] 起点
    [pipes] 管道
    [signs] 告示牌
    [triggers] 触发器
    [tiles] 图块
    [layers] 图层
   *[other] { $what }
}
notice-edit-cell-full = 一格最多放{ $max }个物体
notice-edit-bad-text = 文字最多{ $max }个字符，且不能含控制字符
notice-edit-path-too-long = 路径最长{ $max }格
notice-edit-bad-prop = 物体不能有该属性
notice-edit-too-many-changes = 一次修改太多了，请分几次进行
notice-owner-reverted-latest-edits = { $owner }撤销了{ $name }最近的编辑；更早的已无法撤销
notice-edit-not-allowed = 房主未允许你编辑
notice-piece-taken-back = { $name }的部件堵死了通往终点的路，已被收回
notice-pieces-not-checked = 服务器未能及时检查，新部件已被收回
notice-uploads-off = 此服务器不接受玩家的关卡；主机可用--allow-uploads开启
notice-upload-too-long = 上传的关卡码最多{ $max }个字符
notice-upload-too-large = 该关卡所有图层共{ $cells }格，上传的关卡最多{ $max }格
notice-upload-busy = 上一个关卡还在读取，请稍候
notice-upload-invalid = 该关卡不能玩：{ $cause }
notice-too-many-uploads = 本房间上传的关卡已达上限（{ $max }）；同名关卡会替换旧的
notice-owner-uploaded = { $owner }上传了{ $level }

## Starting a server. `path` comes in quotes.

notice-bans-unreadable = 无法读取{ $path }中的封禁名单：{ $cause }
notice-bans-too-new = 无法读取{ $path }中的封禁名单：它来自更新的Stompede

## Shutting down.

notice-shutting-down = 服务器正在关闭
notice-host-left = 主机已离开游戏
notice-host-crashed = 主机的游戏崩溃了

level-bramble-hills = 荆棘山丘
level-clover-run = 三叶草小径
level-leapfrog-wood = 跳蛙森林
level-shell-alley = 蜗牛小巷
level-tusker-glade = 巨牙林地
level-burrow-deep = 深深地洞
level-echo-maze = 回声迷宫
level-glimmer-cave = 微光洞穴
level-rubble-shaft = 碎石竖井
level-sunken-grotto = 水下岩洞
level-cloud-ferry = 云端渡口
level-puffer-tower = 河豚高塔
level-sleet-mill = 冻雨磨坊
level-spring-heights = 弹簧高地
level-storm-roost = 风暴之巢
level-cannon-keep = 火炮要塞
level-ember-throne = 余烬王座
level-latch-keep = 门闩要塞
level-lava-barge = 熔岩驳船
level-press-works = 重锤工坊
level-boulder-run = 巨石追逐
level-cactus-gulch = 仙人掌峡谷
level-mesa-climb = 攀登方山
level-scorpion-den = 蝎子巢穴
level-tortoise-trail = 乌龟小道
level-aurora-summit = 极光之巅
level-avalanche-slope = 雪崩山坡
level-crevasse-drop = 冰隙速降
level-icicle-pass = 冰锥隘口
level-wisp-halls = 鬼火回廊
level-ambush-alleys = 埋伏小巷
level-beetle-pens = 甲虫围栏
level-curling-rink = 冰壶场
level-dune-ruins = 沙丘遗迹
level-frozen-pond = 冰封池塘
level-fuse-field = 引线原野
level-hedge-garden = 树篱花园
level-iron-foundry = 铸铁厂
level-lobbers-orchard = 投手果园
level-mirage-court = 蜃景庭院
level-parcel-depot = 包裹仓库
level-timber-yard = 木料场
level-belt-works = 传送带工厂
level-chimney-rocks = 烟囱岩
level-frost-hollow = 霜冻洼地
level-icicle-bridges = 冰锥之桥
level-ladder-loft = 梯子阁楼
level-root-pools = 树根水潭
level-spring-grove = 弹簧树林
level-tumble-downs = 翻滚丘陵
level-hot-moat = 灼热护城河
level-switchback = 之字路
level-thin-air = 高空
level-three-banks = 三道岸
level-lobby = 大厅
level-vote = 投票
level-podium = 颁奖台
level-ending = 结局
level-world-map = 世界地图

sign-hold-down-on-a-slope-to-slide = 在斜坡上按住{ $down }滑行
sign-in-the-air-down-and-jump-pounds = 空中按{ $down }和{ $jump }下砸
sign-left-right-to-move = { $left } { $right }移动
sign-jump-to-jump = { $jump }跳跃
sign-knock-blocks-from-below = 从下方顶方块
sign-land-on-top-of-enemies = 落在敌人头上
sign-hold-jump-to-jump-higher = 按住{ $jump }跳得更高
sign-hold-run-to-run = 按住{ $run }奔跑
sign-grow-big-to-break-bricks = 变大后能撞碎砖块
sign-with-acorns-action-throws = 有橡果时按{ $action }投掷
sign-frogs-leap-in-time = 青蛙按节奏跳
sign-run-under-or-stomp = 从下面跑过，或踩它
sign-jump-on-a-friend-who-holds-down = 跳到按住{ $down }的队友身上
sign-stomp-a-shell-then-kick-it = 先踩蜗牛，再踢它
sign-left-this-way = { $left } 这边走
sign-boars-charge-jump = 野猪会冲锋，快跳！
sign-a-wall-dazes-them-then-stomp = 它撞墙会晕，趁机踩
sign-lure-a-boar-into-the-bricks = 把野猪引向砖块
sign-hide-in-a-dip = 躲进坑里
sign-this-one-takes-a-friend = 这里需要队友
sign-jump-the-charge-stomp-him-while-he-is-dazed = 跳过冲锋，趁它晕时踩
sign-moles-come-up-under-you-keep-moving = 地鼠从脚下钻出，别停
sign-stand-until-it-gives-way = 站到它塌下去
sign-when-the-ground-shakes-move = 地面震动就快跑！
sign-bats-dive-at-where-you-were = 蝙蝠扑向你刚才的位置
sign-torches-mark-the-way = 火把指引方向
sign-keep-running = 继续跑！
sign-up-and-down-climb = { $up }和{ $down }攀爬
sign-down-to-enter-a-pipe = 按{ $down }进入管道
sign-jump-and-hold-up = 跳起并按住{ $up }
sign-up-climbs = { $up }攀爬
sign-these-do-not-last = 这些撑不久
sign-press-against-the-wall-and-jump = 贴住墙，再按{ $jump }
sign-jump-to-swim-down-to-dive = { $jump }游泳，{ $down }下潜
sign-bounce-on-puffers-but-not-on-their-spikes = 踩河豚弹起，别碰刺
sign-slip-through-while-it-is-calm = 趁它平静时通过
sign-belts-carry-whatever-stands-on-them = 传送带会带走上面的一切
sign-stand-on-a-geyser-and-ride-it-up = 站上喷泉升空
sign-steer-from-jet-to-jet = 从一股水柱到下一股
sign-leave-the-mark-before-she-dives = 在它俯冲前离开标记
sign-a-plate-opens-its-door = 踏板能打开对应的门
sign-a-switch-stays-on = 开关会保持开启
sign-step-on-a-raft-and-it-leaves = 踏上木筏它就出发
sign-jump-over-and-catch-it-again = 跳过去，再追上它
sign-change-rafts = 换乘木筏
sign-presses-shake-and-then-slam = 重锤先抖动再砸下
sign-ride-on-top = 站在顶上
sign-cross-on-their-tops = 从顶上过去
sign-pass-it-then-run = 经过它，然后快跑
sign-it-rolls-over-a-dip = 它会从坑上滚过
sign-a-friend-can-hold-this = 队友可以踩住这个
sign-these-come-at-you = 这些会朝你滚来
sign-watch-where-the-thorns-land = 留意尖刺的落点
sign-down-slides-through-them = 按{ $down }滑过去
sign-a-friend-who-ducks-is-a-springboard = 蹲下的队友是跳板
sign-ride-the-tortoise = 骑上乌龟
sign-draw-it-out-then-pass = 引它出来再通过
sign-the-sand-gives-way = 沙子会塌陷
sign-stand-still-to-go-down = 站着不动就能下去
sign-make-the-tail-miss-then-stomp = 躲开尾巴再踩
sign-pound-beside-a-hedgehog = 在刺猬旁边下砸
sign-hop-over-and-land-on-it-again = 跳过去，再落回它背上
sign-jump-from-wall-to-wall = 在两墙之间来回跳
sign-jump-the-waves-strike-when-he-is-out-of-breath = 跳过冲击波，趁它喘气时进攻
sign-slide-to-outrun-it = 滑行甩开它
sign-jump-it-or-drop-in-the-dip = 跳过它，或躲进坑里
sign-hold-down-to-slide = 按住{ $down }滑行
sign-jump-at-the-lip = 在边缘起跳
sign-a-slide-clears-the-way = 滑行能扫清道路
sign-let-go-and-stop-in-time = 松手，及时停下
sign-run-through-or-let-it-fall = 冲过去，或等它落下
sign-do-not-stop = 不要停
sign-follow-the-torches = 跟着火把走
sign-move-when-it-flares = 它变亮时再走
sign-a-friend-who-holds-down-is-a-springboard = 按住{ $down }的队友是跳板
sign-jump-swims = { $jump }游泳

generated-title = { $idea }{ $place }
generated-ideas =
    翻滚, 雪橇, 之字, 斜坡, 滑道
    弹跳, 线圈, 腾跃, 弹簧, 蹦跳
    咬人草, 喷口, 水渠, 漏斗, 钳子
    齐射, 火药, 礼炮, 火炮, 围城
    渡船, 吊车, 滑轮, 穿梭, 绞盘
    溜冰, 冻雨, 滑溜, 薄冰, 打滑
    踏板, 齿轮, 滚筒, 传送带, 货运
    碎石, 页岩, 崩塌, 震颤, 砂砾
    小鱼, 涟漪, 划桨, 潟湖, 狗鱼
    蜗牛, 木瓶, 反弹, 螺纹, 贝壳
    振翅, 蜂群, 悬浮, 羽毛, 飞翼
    门闩, 拉杆, 梯子, 插销, 守卫
    青蛙, 蛙鸣, 蝌蚪, 跳蛙, 睡莲
    荆棘, 尖刺, 仙人掌, 针叶, 刚毛
    喷泉, 蒸汽, 水壶, 烟柱, 气孔
    河豚, 线轴, 气球, 漂流, 泡泡
    铁砧, 活塞, 铁锤, 冲压, 锻炉
    蝙蝠, 俯冲, 蛛网, 栖木, 潜影
    冰锥, 碎片, 冰屑, 滴水, 水晶
generated-places =
    丘陵, 田野, 小巷, 牧场, 山谷, 草地, 原野, 农田, 荒原, 溪谷
    森林, 林地, 灌丛, 树林, 小林, 洼地, 小径, 幽谷, 草丛, 野林
    峡谷, 方山, 孤峰, 深峡, 平原, 断崖, 沟壑, 河床, 崖边, 盆地
    隘口, 冰架, 浮冰, 山脊, 峡湾, 苔原, 雪峰, 山坳, 冰盖, 雪原
    群岛, 高地, 天路, 天际, 高台, 阶梯, 鹰巢, 渡口, 长桥, 云顶
    洞穴, 岩洞, 洞窟, 矿井, 隧道, 深渊, 巢穴, 地洞, 矿脉, 坑道
    主楼, 堡垒, 大厅, 棱堡, 庭院, 工坊, 城墙, 城门, 城堡, 要塞
generated-arena = { $centre }{ $fight }
generated-centres = 传送带, 十字, 浮冰, 要塞, 迷宫, 石柱, 广场, 传送门, 冰场
generated-fights = 乱斗, 扭打, 对峙, 角力, 决战, 混战, 骚乱, 交锋

## Bosses

hud-boss-name =
    { $kind ->
        [tusker] 老巨牙兽
        [digger] 掘地兽
        [roc] 风暴大鹏
        [scorpion] 碧玉蝎子
        [mammoth] 冰霜长毛象
       *[boss] 甲虫王
    }

## The title screen

title-begin = 开始冒险
title-begin-line = 独自或与好友一起，穿越六个世界
title-continue = 继续
title-continue-line = 下一关：{ $level }。已过{ $count }关，宝石{ $gems }颗
title-finished-line = 已全部通关，宝石{ $gems }颗
title-trial = 计时赛
title-trial-line = 刷新最佳成绩，赢取奖牌
title-daily = 每日关卡
title-daily-line = 每天一个新关卡，人人都一样
title-games = 快速游戏
title-games-line = 和电脑玩竞速、竞技场和派对
title-editor = 关卡编辑器
title-records-and-replays = 纪录与回放
title-progress = 你的存档
title-records = 纪录
title-start-again = 重新开始冒险
title-start-again-question = 从第一关重新开始？
title-start-again-consequence = 通关进度和宝石将重置。成绩、奖牌和帽子会保留，旧存档也会留一份副本

## Exporting and importing progress. The two rows are on the title screen, and each line explains one.

backup-export = 导出存档
backup-export-line = 把存档和“我的关卡”导出为下载文件夹中的一个文件
backup-export-line-in-page = 存档和“我的关卡”只保存在此浏览器中。可下载为一个文件
backup-import = 导入存档
backup-import-line = 把下载文件夹中最新导出的文件并入现有存档
backup-import-line-in-page = 把从浏览器或桌面版导出的文件并入现有存档
backup-imported =
    { $count ->
        [0] 已导入存档
       *[other] 已导入存档和{ $count }个关卡
    }
backup-levels-failed = 有{ $count }个关卡未能添加。{ $cause }
backup-left-out = { $title }已损坏，未包含在内。请从“我的关卡”中导出
backup-none = { $folder }中没有导出的存档。请把文件放到那里，或拖进窗口
backup-unreadable = 无法读取该文件，未导入任何内容：{ $cause }

## The progress file

progress-set-aside = 存档已损坏（{ $cause }）。已将它保留为{ $path }，并新建了存档。
progress-not-saved = 存档未能保存到{ $path }：{ $cause }。
progress-old-file = 之前的存档保留在{ $path }。

## The campaign

mode-campaign = 冒险
mode-campaign-line = 一起穿越六个世界
lobby-campaign = 六个世界，从房主的进度继续
hint-map = { $left } { $right } { $up } { $down }：行走
hint-ending = { $left } { $right }：移动   { $jump }：跳跃   { $action }：返回地图
pause-map = 返回地图
pause-map-question = 返回地图？
pause-map-consequence = 所有人都会退出本关。已找到的宝石会保留
pause-vote-for-map = 投票返回地图：{ $votes }/{ $needed }
campaign-level = { $world }-{ $number }  { $title }
campaign-world =
    { $world ->
       *[meadow] 三叶草原
        [cave] 微光洞穴
        [sky] 云端群岛
        [castle] 余火城堡
        [canyon] 仙人掌峡谷
        [glacier] 极光冰川
    }
campaign-share = { $found }/{ $count }
campaign-no-time = 暂无成绩
campaign-next-medal =
    { $medal ->
        [gold] 金牌
        [silver] 银牌
       *[bronze] 铜牌
    }：{ $time }
campaign-new-medal =
    你赢得了{ $medal ->
        [gold] 金牌
        [silver] 银牌
       *[bronze] 铜牌
    }！
campaign-new-hat = 新帽子：{ $hat }！可在设置中戴上
campaign-play = { $jump }：开始
campaign-vote = { $jump }：投它一票
campaign-take-back = { $jump }：撤回投票
campaign-votes = { $level }获得{ $votes }票，{ $seconds }秒后出发
campaign-entering = 前往{ $level }！
campaign-going-on = { $seconds }秒后继续冒险
campaign-ending = 你穿越了全部六个世界！
campaign-ending-guest = 你帮大家攻克了最后一个世界！
notice-no-campaign = 冒险需要内置关卡，而此服务器用的是其他关卡
notice-owner-started-campaign = { $owner }开始了冒险
notice-host-started-campaign = 主机开始了冒险
notice-owner-left-level = { $owner }返回了地图

## The credits. The first line of each is its heading.

credits-group =
    玩家
    { $names }{ $more ->
        [0] { "" }
       *[other] 及另外{ $more }人
    }
credits-makers =
    代码、美术、声音与关卡
    Stompede的贡献者们
    自由软件，采用MIT许可证
credits-format =
    关卡格式
    来自meth-meth-method的系列教程
credits-font =
    ASCII以外的文字
    GNU Unifont
credits-window =
    窗口与浏览器
    macroquad和miniquad
credits-network =
    邀请与数据报
    iroh、portmapper和igd-next
credits-libraries =
    地图、文本与二维码
    tiled、fluent-rs和Project Nayuki的qrcodegen
credits-thanks =
    感谢游玩！
    宝石可以解锁帽子，每一关都有金牌等你拿

## Hats that gems unlock

settings-hat-locked = { $hat }（{ $price }宝石）
settings-hat-needs-gems = 这顶帽子尚未解锁。需要{ $price }颗宝石，你已找到{ $gems }颗
hat-13 = 橡果
hat-14 = 青蛙
hat-15 = 矿工灯
hat-16 = 翅膀
hat-17 = 蜡烛
hat-18 = 仙人掌
hat-19 = 鹿角
hat-20 = 宝石王冠

## Time trial

mode-trial = 计时赛
mode-trial-line = 挑战时间、你的幽灵和纪录
trial-controls = { $left } { $right }：移动   { $jump }：跳跃   { $run }：跑   { $respawn }：重来
trial-restart = 重来
trial-restart-key = { $respawn }：重来
trial-restart-asked = { $name }正等着重来
trial-restart-waits = 等{ $names }跑完后重来
trial-best = 最佳{ $time }
trial-record = 纪录{ $time }
trial-ghost-record = 纪录：{ $name }
trial-ghost-own = 个人最佳
trial-ghost-own-short = 最佳
trial-ghost-own-record = 你的纪录

## The result of a time trial. `$difference` has its sign.

trial-medal =
    { $medal ->
        [gold] 金牌
        [silver] 银牌
       *[bronze] 铜牌
    }
trial-next-medal =
    { $medal ->
        [gold] 金牌需{ $time }
        [silver] 银牌需{ $time }
       *[bronze] 铜牌需{ $time }
    }
trial-new-record = 新纪录！
trial-leaderboard-place = 排行榜第{ $place }名
trial-first-time = 首次完成本关
trial-new-best = 刷新最佳！  相比{ $time }：{ $difference }
trial-against-best = 相比最佳{ $time }：{ $difference }
trial-not-counted = 本次不计入最佳成绩
trial-split = 检查点{ $number }   { $time }
trial-split-compared = 检查点{ $number }   { $time }   { $difference }
trial-retry = 重试
trial-retry-key = 重试（{ $respawn }）
trial-next = 下一关
trial-next-random = 换个随机关卡
trial-next-vote = 投票进入下一关（{ $votes }/{ $needed }）
trial-choose = 选择关卡

## The choice of a time trial's level

trial-generated = 每日与随机
trial-world = { $number }. { $world }
trial-daily = 每日关卡，{ $date }
trial-daily-line = 今天人人都玩这一关
trial-random = 随机关卡
trial-random-line = 用任意种子生成新关卡
trial-seed = 种子
trial-seed-invalid = 种子须为0到{ $max }的整数
trial-another-seed = 换个种子
trial-difficulty = 难度
trial-difficulty-name =
    { $difficulty ->
        [1] 1：轻松
        [2] 2：简单
        [3] 3：普通
        [4] 4：困难
       *[5] 5：极难
    }
trial-edit = 在编辑器中打开

## The records screen

records-heading = 纪录
records-none = 暂无纪录。去完成一次计时赛，或自己创建的无战斗竞速、合作关卡吧
records-left-alone = 该文件保持原样。把它移走即可重新开始记录
records-coop-only = { $level }（合作）
records-seed = 种子{ $seed }，难度{ $difficulty }
records-other-level = { $level }（已修改或未找到）
records-race-board = 竞速与计时赛
records-run = { $place }. { $name }
records-you = 你
records-race = 挑战它
records-try = 在本关玩计时赛
records-no-replay = 回放未保留
records-no-level = 关卡已修改或不存在
records-none-on-server = 暂无
records-replay-private = 回放未公开
records-copy-link = 复制链接
records-downloading = 正在获取回放
records-replay-gone = 服务器未提供此回放。该纪录可能已被打破

## The list of replays

replays-show = 显示
replays-played = 玩过的回合
replays-all = 全部，含中途放弃的
replays-labelled = { $label }（{ $round }）
replays-when = { $date }  { $age }
replays-winning-time = 获胜用时：{ $time }
replays-length = 时长：{ $time }
replays-has-record = 含有一项纪录
replays-delete-question = 删除此回放？
replays-delete-consequence = 文件将被永久删除
replays-delete-record = 它含有一项纪录。成绩和幽灵会保留，但无法再观看
replays-not-deleted = 未能删除：{ $cause }
replays-not-renamed = 未能重命名：{ $cause }
replays-name-needed = 请给回放起个名字
replays-name-taken = 已有名为{ $label }的回放，请换个名字

## Notices that the client makes itself (client/src/notices.rs). Every argument is text.

## Parsing an address. `code` and `host` come in quotes, here and below.

notice-client-address-malformed = 这不是地址；地址示例：example.org、192.168.1.5:7660或host/rooms/CODE
notice-client-address-bad-scheme = 协议须为ws、wss、http或https；地址示例：example.org、192.168.1.5:7660或host/rooms/CODE
notice-client-address-no-host = 缺少主机名；地址示例：example.org、192.168.1.5:7660或host/rooms/CODE
notice-client-address-bad-port = 端口须为1到65535；地址示例：example.org、192.168.1.5:7660或host/rooms/CODE
notice-client-address-has-user = 地址不能含用户名；地址示例：example.org、192.168.1.5:7660或host/rooms/CODE
notice-client-address-bad-path = 路径须为/rooms/CODE；地址示例：example.org、192.168.1.5:7660或host/rooms/CODE
notice-client-address-bad-room = { $code }不是房间号，房间号由1到32个字母、数字或`-`组成

## Connecting. `cause` is the operating system's or a library's own text.

notice-client-system-error = { $cause }
notice-client-unknown-host = 找不到{ $host }，请检查地址
notice-client-connection-refused = { $address }上没有程序在监听，服务器启动了吗？
notice-client-connect-timed-out = { $address }没有响应，请检查地址和主机的防火墙
notice-client-unreachable = 无法访问{ $address }（{ $cause }）
notice-client-connect-crashed = 连接过程崩溃了
notice-client-down-or-full = { $address }的服务器已关闭或已满
notice-client-needs-wss = https页面只能加入wss://地址，而{ $address }是ws://；请向主机索取，或在新标签页中打开http://{ $address }
notice-client-down-or-closed-to-pages = { $address }已关闭，或不响应此页面
notice-client-bad-gateway = { $address }的代理连不上服务器，服务器启动了吗？
notice-client-tls-unsupported = 此版本不含TLS，无法使用wss://和https://
notice-client-tls-bad-host = { $host }：{ $cause }
notice-client-tls-untrusted = { $address }的证书不受信任（{ $cause }）；主机须换用可信证书，或给你一个用于SSL_CERT_FILE的文件
notice-client-tls-failed = { $address }不支持TLS（{ $cause }）；请试试把wss://换成ws://
notice-client-handshake-failed = { $address }不是Stompede服务器（{ $cause }）；请检查地址和端口
notice-client-handshake-timed-out = { $address }不是Stompede服务器（没有响应）；请检查地址和端口
notice-client-not-http = { $address }不是Stompede服务器（不支持HTTP）；请检查地址和端口
notice-client-bad-http-status = { $address }不是Stompede服务器（HTTP状态{ $status }）；请检查地址和端口
notice-client-no-room-list = { $address }不是Stompede服务器（没有房间列表）；请检查地址和端口

## Invite codes.

notice-client-invite-cut = 邀请码不完整，请完整复制
notice-client-invite-mistyped = 邀请码有误，请重新复制粘贴
notice-client-invite-too-new = 此邀请码来自更新的Stompede，请更新游戏
notice-client-invite-unsupported = 此版本不能使用邀请码，需要带quic功能的桌面版
notice-client-invite-host-gone = 此邀请码的主机没有响应；游戏可能已结束，请索要新的邀请码
notice-client-invite-host-not-direct = 此邀请码的主机没有响应；游戏可能已结束，或没有中继就连不上

## Hosting.

notice-client-file-unwritable = 无法写入{ $path }：{ $cause }
notice-client-storage-full = 浏览器存储空间已满；请导出“我的关卡”中的部分关卡，再将其删除
notice-client-invite-failed = 无法生成邀请码：{ $cause }
notice-client-no-levels = 没有关卡
notice-client-port-in-use = 无法监听端口{ $port }：已被占用，可能是另一个Stompede
notice-client-port-unusable = 无法监听端口{ $port }：{ $cause }
notice-client-listen-address-in-use = 无法监听{ $address }：已被占用，可能是另一个Stompede
notice-client-listen-address-unknown = 无法监听{ $address }：本机没有这个地址
notice-client-listen-address-unusable = 无法监听{ $address }：{ $cause }

## Finding servers.

notice-client-room-list-unsupported = 浏览器无法列出房间
notice-client-search-unsupported = 浏览器不允许这样做

## Losing a connection.

notice-client-connection-lost = 与服务器的连接中断了
notice-client-server-silent = 服务器没有响应
notice-client-server-timed-out = 服务器已10秒没有响应
notice-client-message-too-large = 服务器发来的消息过大
notice-client-protocol-error = 服务器发来的数据有误：{ $error }

## Lines in the chat.

notice-client-chat-not-sent = 未发送：{ $text }
notice-client-chat-unconfirmed = 未发送或未确认：{ $text }
notice-client-edits-lost = 你最近的编辑未传到服务器，且已不适用于当前关卡
notice-client-seat-lost = 服务器已不再保留你的席位。你有了新席位，但得分已清零
notice-client-room-unlocked = 本房间的密码已失效，任何人都能加入
notice-client-own-password-lost = 你为本房间设置的密码已失效
