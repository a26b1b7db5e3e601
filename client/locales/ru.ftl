### Russian. This translation is model-made, and no native speaker has reviewed it.
### Glossary: level уровень, round раунд, turn ход, goal финиш, checkpoint чекпоинт, gem кристалл,
### party турнир, stampede погоня, herd стадо, build стройка, piece деталь, trap ловушка,
### stun оглушить, item предмет, power-up бонус, handicap фора, time trial на время, ghost призрак,
### replay повтор, seed сид, room комната, owner владелец, host хост, computer player бот,
### idle AFK, pad геймпад, relay ретранслятор. The player is «вы». What a named player does is in
### the present tense, which has no gender. The offered names are all masculine, so that they agree.

language-name = Русский

## Modes. The id is `mode-` and the name of the mode.

mode-coop = Кооп
mode-race = Гонка
mode-bomber = Бомбоарена
mode-party = Турнир
mode-crown = Корона
mode-flags = Флаги
mode-stampede = Погоня
mode-build = Стройка

## What each mode is, in one line

mode-coop-line = Дойдите до финиша вместе
mode-race-line = Обгоните всех
mode-bomber-line = Переживите всех
mode-party-line = Много игр, общий счёт
mode-crown-line = Хватайте корону и держите
mode-flags-line = Несите чужой флаг на базу
mode-stampede-line = Убегайте от стада
mode-build-line = Ставьте ловушки — и бегом

## Lists

list-items = { $first }, { $second }
list-clauses = { $first }; { $second }
number-decimal = { $whole },{ $fraction }
list-sentences = { $first }.  { $second }

## The window

window-title = Stompede — { $name }
window-no-sound = Игра без звука: { $cause }.
window-no-pads = Геймпады не работают: { $cause }.

## Why there is no sound

sound-no-library = не установлена библиотека ALSA, libasound.so.2
sound-no-device = звуковое устройство не открылось
sound-device-lost = звуковое устройство отказало
sound-no-web-audio = в этом браузере нет Web Audio

## The web page. The server copies these into web/index.html and web/stompede.js, so each is one
## line of plain text, with at most one argument.

page-loading = Загрузка Stompede...
page-needs-script = Нужен JavaScript.
page-reload = Обновить
page-retrying = Не удалось загрузить Stompede: { $cause }. Пробуем снова...
page-missing-file = не получен файл { $file }
page-failed = Сбой Stompede: { $cause }.
page-no-wasm = в этом браузере нет WebAssembly или он отключён
page-no-webgl = в этом браузере нет WebGL или он отключён
page-too-old = этот браузер слишком старый, чтобы распаковать игру
page-needs-host = игра открыта как файл, а ей нужен веб-сервер
page-graphics-reset = Браузер сбросил графику. Перезапуск...

## Rows that several menus have

menu-back = Назад
menu-cancel = Отмена
menu-start = Старт
menu-leave = Выйти
menu-watch = Смотреть
menu-on = Вкл
menu-off = Выкл
menu-name = Имя
menu-mode = Режим
menu-first-level = 1-й уровень
menu-local-players = Игроков здесь
menu-password = Пароль
menu-no-password = Нет
menu-pick-row = Выбор строки: вверх и вниз
menu-keyboard-help = A: ввод   X: стереть   B: готово
menu-keyboard-letters = абвгдеёжзийклмнопрстуфхцчшщъыьэюя.,!?-
menu-with-key = { $label } ({ $key })
menu-your-best = Ваше лучшее: { $time }
menu-no-best = Времени пока нет
settings-hat = Шляпа
people-idle = AFK
hint-idle = Вы AFK. Нажмите любую клавишу
hint-idle-touch = Вы AFK. Коснитесь экрана, чтобы вернуться
hint-idle-player = { $name } — AFK. Вернёт любая клавиша этого игрока

## The title screen

title-play = Играть в кооп
title-quit = Выход

## Arriving

arrival-heading = Привет! Как вас зовут?
arrival-suggest = Предложить другое имя
arrival-accept = Это я
arrival-name = { $adjective } { $animal }
arrival-adjectives =
    Смелый Бодрый Храбрый Лёгкий Яркий Тихий Весёлый Умный Уютный Модный Дерзкий Резвый Важный Мягкий Нежный Великий
    Славный Звонкий Бравый Добрый Живой Везучий Милый Могучий Ловкий Мудрый Бойкий Гордый Шустрый Рыжий Быстрый Юркий
arrival-animals =
    Бобр Барсук Зубр Сокол Хорёк Зяблик Геккон Аист Ибис Енот Лемур Олень Барс Сурок Лось Тритон
    Ёж Филин Кот Пони Пингвин Хомяк Дрозд Тюлень Соболь Тапир Тигр Тукан Морж Вомбат Як Лис

## House rules

rules-combat = Бой
rules-teams = Команды
rules-heading = Правила
rules-owner-decides = Их меняет { $name }
rules-restart = Раунд может начаться заново
rules-short = Быстро
rules-medium = Средне
rules-long = Долго
rules-preset = около { $minutes } мин
rules-preset-chosen = [ около { $minutes } мин ]
rules-activities = Игры турнира
rules-levels = Уровни
rules-rounds = Раунды
rules-wins = Побед в матче
rules-time = Время раунда
rules-items = Предметы
rules-item =
    { $item ->
        [acorn] Жёлудь
        [trap] Ловушка
        [shield] Щит
        [boost] Рывок
        [hornet] Шершень
        [storm] Гроза
        [comet] Комета
        [range] Длинное пламя
        [bomb] Ещё бомба
        [speed] Скорость
        [kick] Пинок
        [glove] Перчатка
        [remote] Пульт
        [pierce] Сквозное пламя
        [line] Ряд бомб
        [curse] Порча
       *[other] { $item }
    }
rules-idle = AFK через
rules-handicap = Фора
rules-handicap-help = Им даются бонусы на старте и после каждой гибели
rules-levels-help = Если все уровни режима выключены, идут любые
rules-usual = Обычно
rules-never = Нет
rules-seconds = { $seconds } с
rules-all = Все
rules-none = Нет
rules-some = { $count } из { $all }
rules-change = { $rule }: { $value }
rules-chosen = выбрано { $count }
rules-fresh = Случайные уровни
rules-fresh-some = Часть
rules-difficulty = Их сложность
rules-turn-all-on = Включить все
rules-turn-all-off = Выключить все
rules-needs-one = Включите хоть что-то

## A game against computer players

bots-count = Боты
bots-skill = Сложность
bots-easy = Легко
bots-normal = Средне
bots-hard = Трудно
bots-mixed = Разная
bots-more-can-join = Вступить можно и в ходе игры: A на геймпаде или F2

## Hosting

host-heading = Создать игру
host-open-to = Доступ
host-network = Вся сеть
host-this-machine = Этот компьютер
host-port = Порт
host-bad-port = Порт — это число до 65535
host-game-name = Игра: { $name }
host-friends-can-join = Адрес для друзей: { $address }

## The lobby

lobby-join-at = Адрес: { $link }
lobby-change-game = Режим
lobby-mode-and-level = { $mode }: { $level }
lobby-rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
        [many] { $count } раундов
       *[other] { $count } раунда
    }
lobby-wins =
    { $count ->
        [one] До { $count } победы
        [few] До { $count } побед
        [many] До { $count } побед
       *[other] До { $count } победы
    }
lobby-length = около { $minutes } мин
lobby-teams =
    { $count ->
        [one] { $count } команда
        [few] { $count } команды
        [many] { $count } команд
       *[other] { $count } команды
    }
lobby-ready = готово
lobby-more = и ещё { $count }
lobby-ready-count = Готовы: { $ready } из { $count }
lobby-press-ready = Готовы? Жмите { $action }
lobby-waiting-for = Старт даёт { $name }
lobby-vote = Голоса за старт: { $votes }/{ $needed }
lobby-starting = Старт через { $seconds }

## The Invite screen

invite-heading = Позвать друзей
invite-copy-link = Копировать ссылку
invite-link-copied = Ссылка скопирована
invite-needs-password = Друзьям нужен и пароль.
invite-no-browser-client = В этой сборке нет веб-клиента, так что друзьям нужна Stompede. Чтобы добавить его, запустите «cargo web» и соберите игру снова.
invite-network-title = В этой сети
invite-network-audience = Любой в той же сети Wi-Fi или проводной сети может открыть ссылку или вставить её в меню «Войти в игру».
invite-several-addresses = У компьютера несколько адресов. Не подошёл один — пробуйте другой.
invite-address-of = { $number } из { $count }
invite-local-title = Этот компьютер
invite-local-only = Игра закрыта для сети, и ссылка работает только на этом компьютере. Для игры по сети выберите «Создать игру».
invite-no-network = При запуске игры компьютер был не в сети, и ссылка работает только на нём.
invite-internet = Позвать через интернет
invite-internet-on = Позвать через интернет: вкл
invite-start = Открыть доступ
invite-stop = Закрыть доступ
invite-stop-question = Закрыть доступ?
invite-stop-consequence = Код и ссылка перестанут работать, а вошедшие по коду друзья отключатся
invite-no-quic-title = Нет в этой сборке
invite-no-quic = Для кодов приглашения и запросов к роутеру нужна функция «quic». Она есть в сборке «cargo build --release».
invite-code-title = Код для друзей, у кого есть Stompede
invite-code-offer = Не нужны ни аккаунт, ни настройка роутера.
invite-relay-public = Игра свяжется с ретрансляторами авторов iroh — бесплатными, с лимитами и без гарантий: { $hosts }. Они видят ваш IP-адрес, но не данные игры.
invite-relay-own = Игра свяжется с ретранслятором { $host }.
invite-relay-none = Ретранслятора нет, поэтому друзьям нужен прямой доступ к этому компьютеру.
invite-code-starting = Создаём код...
invite-code-ready = Его вставляют в меню «Войти в игру». С ним войдёт любой.
invite-code-direct = Его вставляют в меню «Войти в игру». Без ретранслятора нужен прямой доступ к этому компьютеру.
invite-code-no-relay = Ретрансляторы молчат: код может работать только в этой сети.
invite-copy-code = Копировать код
invite-code-copied = Код скопирован
invite-new-code = Новый код
invite-new-code-question = Создать новый код?
invite-new-code-consequence = По старому больше никто не войдёт. Кто уже в игре, останется
invite-new-code-made = Код новый. Скопируйте его снова
invite-link-title = Ссылка для браузеров и телефонов
invite-link-offer = Роутер откроет порт { $port }, пока вы не закроете доступ. Игра станет доступна всем в интернете.
invite-link-asking = Запрос к роутеру...
invite-link-audience = Её откроет любой в интернете.
invite-link-local-only = Игра закрыта для сети, и запроса к роутеру не будет. Для игры по сети выберите «Создать игру».
invite-link-unmappable = Игра работает на адресе IPv6, а роутер открывает порты только для IPv4.
invite-ask-router = Запросить ссылку у роутера
invite-ask-router-again = Повторить запрос
invite-router-no-answer = Роутер не ответил. Возможно, в нём выключен UPnP.
invite-router-refused = Роутер отказался открыть порт.
invite-router-shared = Провайдер даёт один адрес многим клиентам или в сети есть второй роутер, поэтому порт не открыть.
invite-code-still-works = Код работает и без этого.
invite-forward-port = Для ссылки пробросьте на роутере TCP-порт { $port } или запустите к нему HTTP-туннель.
invite-use-tunnel = Для ссылки нужен HTTP-туннель к порту { $port }.

## Joining

join-heading = Войти в игру
join-address = Адрес
join-hint = 192.168.1.20 или код
join-hint-in-page = wss://example.org
join-paste = Вставить адрес или код
join-rooms = Комнаты по адресу
join-network = Игры в этой сети
join-button = Войти
join-recent = Недавно
join-needs-password = Для этой комнаты нужен пароль
join-empty-clipboard = В буфере обмена нет текста
join-cannot-search = Поиск в сети невозможен: { $cause }
rooms-heading = Комнаты
rooms-searching = Ищем. Друг может выбрать «Создать игру»
rooms-asking = Запрос к серверу
rooms-only-watch = Как зритель
rooms-another-server = Другой сервер
rooms-on-server = { $server }: { $code }
rooms-open = { $players }/{ $max }, { $mode }, { $level }
rooms-locked = Пароль, { $players }/{ $max }, { $mode }, { $level }
rooms-unnamed-server = Игра
rooms-empty = Там пока никого нет
rooms-unreachable = Нет соединения: { $reason }
rooms-refused = Отказ: { $reason }
rooms-lost = Обрыв связи: { $reason }
rejoin-heading = Вы вышли
rejoin-button = Войти снова

## The connection

connection-joining = Входим
connection-by-invite = Игра, в которую вас позвали
connection-unreachable = Нет соединения
connection-refused = Сервер отказал
connection-lost = Обрыв связи
connection-retry = Ещё раз
connection-unsent = Не дошло: { $text }
connection-reconnecting = Входим снова: { $reason }...
connection-stalled = Ждём сервер...
connection-unsteady = Перебои связи
connection-slow = Задержка: { $milliseconds } мс
connection-other-version = У сервера другая версия: лучше обновить игру

## Settings

settings-heading = Настройки
settings-language = Язык (Language)
settings-system-language = Авто: { $name }
settings-default-name = Игрок
settings-colour = Цвет
settings-any-colour = Любой
settings-music = Музыка
settings-effects = Звуки
settings-hide-ghost = Скрыть призрака
settings-full-screen = Полный экран
settings-reduced-motion = Меньше анимации
settings-not-saved = Изменения не сохраняются, файл настроек не читается: { $cause }
settings-replace = Отложить этот файл и создать новый
settings-replaced = Старый файл теперь — { $path }.
settings-cannot-replace = Не удалось заменить файл настроек: { $cause }.
settings-cannot-save = Настройки не сохранены в { $path }: { $cause }.
settings-using-defaults = Взяты обычные настройки, так как { $path } не читается: { $cause }.
settings-error-encoding = он не в UTF-8
settings-error-later = это версия { $version }, из более новой Stompede
settings-error-version = его версия не { $version }
settings-error-line = строка { $line }: { $cause }
settings-error-volume = громкость — от 0 до { $max }, а не { $value }
settings-error-key = клавиши { $value } нет; примеры названий: "A", "Space", "LeftControl"
settings-error-button = кнопку { $value } назначить нельзя; есть A, B, X, Y, LB, RB, LT, RT, L3 и R3
settings-error-touch-size = размер экранных кнопок — от { $min } до { $max }, а не { $value }

display-heading = Экран
display-text-size = Текст
display-text-normal = Обычный
display-text-large = Крупный
display-text-largest = Огромный
display-text-help = Для меню, счёта, чата, табличек и имён
display-text-limited = Ограничен размером окна
display-high-contrast = Контрастность
display-high-contrast-help = Простой фон и контуры у всего важного

assists-heading = Помощь
assists-player = Для игрока
assists-help = Для кампании. Уровни и кристаллы идут в зачёт, время — нет.
assists-second-jump = Второй прыжок
assists-second-jump-help = Ещё один прыжок в воздухе.
assists-no-damage = Без урона
assists-no-damage-help = Существа и шипы не вредят. Пропасти и лава всё ещё опасны.
assists-speed = Темп игры
assists-speed-help = Игра замедляется, только пока вы одни.
assists-percent = { $percent }%
keys-heading = Клавиши
keys-right-half-heading = Клавиши правой половины
keys-show-right-half = Правая половина, для игры вдвоём
keys-show-own = Ваши клавиши
keys-press = Нажмите
keys-none = Нет
keys-reset = Сбросить клавиши
keys-reset-question = Сбросить клавиши?
keys-reset-consequence = Выбранные вами клавиши обеих половин будут сброшены
keys-refused = Эта клавиша не подходит, нажмите другую
keys-help = Выберите строку и нажмите клавишу
control-left = Влево
control-right = Вправо
control-up = Вверх
control-down = Вниз
control-jump = Прыжок
control-run = Бег
control-action = Бросок, бомба
control-respawn = К чекпоинту

## The page Controls. A, B, X, Y, Start and Select are a pad's buttons, and are not translated.

controls-heading = Управление
controls-player-help = У каждого игрока здесь своё
controls-always-run = Всегда бег
controls-always-run-help = Клавиша бега включает шаг
controls-always-run-touch = Лёгкий наклон — шаг
controls-rumble = Вибрация
controls-rumble-help = Для геймпадов с вибрацией
controls-rumble-gentle = Слабая
controls-rumble-strong = Сильная
controls-pad-buttons = Кнопки геймпада
controls-pad-heading = Кнопки игрока { $number }
controls-pad-help = В меню остаются A и B
controls-press = Нажмите кнопку
controls-press-help = Start — отмена
controls-pad-reset = Сбросить кнопки
controls-pad-reset-question = Сбросить кнопки?
controls-pad-reset-consequence = Кнопки, выбранные этим игроком, сбросятся

controls-touch = Экранные кнопки
controls-touch-help = Их размер, сторона и места
controls-touch-size = Размер
controls-left-handed = Для левши
controls-touch-move = Сдвинуть
controls-touch-drag = Двигайте кнопки. В каждой ориентации свои места
controls-touch-reset = Сбросить
controls-touch-reset-question = Сбросить экранные кнопки?
controls-touch-reset-consequence = Размер, сторона и места сбросятся в обеих ориентациях

controls-map = Настроить геймпад
controls-map-help = Если его кнопки перепутаны
controls-map-which = Нажмите любую его кнопку
controls-forget = Забыть геймпады
controls-forget-question = Забыть геймпады?
controls-forget-consequence = Все настроенные геймпады придётся настроить заново
controls-offer-heading = Новый геймпад
controls-offer = Кнопки могут быть перепутаны. Нажмите любую для настройки
controls-offer-map = Настроить
controls-offer-keep = И так работает
controls-closes-in = Закроется через { $seconds } с
controls-step = Шаг { $step } из { $count }
controls-step-skip = Такой нет
controls-step-taken = Эта занята. Нажмите другую
controls-step-needed = Обязательно
controls-step-a = A: дальше
controls-step-b = B: назад
controls-step-start = Start: готово
controls-ask-button =
    { $button ->
        [A] Нажмите A, нижнюю кнопку
        [B] Нажмите B, правую кнопку
        [X] Нажмите X, левую кнопку
        [Y] Нажмите Y, верхнюю кнопку
        [Start] Нажмите Start или свободную кнопку
        [LB] Нажмите левый бампер
        [RB] Нажмите правый бампер
        [LT] Нажмите и отпустите левый курок
        [RT] Нажмите и отпустите правый курок
        [L3] Нажмите на левый стик
        [R3] Нажмите на правый стик
       *[Select] Нажмите Select
    }
controls-ask-dpad =
    { $button ->
        [Up] Крестовина: нажмите вверх
        [Down] Крестовина: нажмите вниз
        [Left] Крестовина: нажмите влево
       *[Right] Крестовина: нажмите вправо
    }
controls-ask-stick =
    { $button ->
        [Up] Стик вверх, и отпустите
        [Down] Стик вниз, и отпустите
        [Left] Стик влево, и отпустите
       *[Right] Стик вправо, и отпустите
    }

controls-line-ignored = Раскладка геймпада в строке { $line } ({ $origin }) пропущена: { $cause }.
controls-line-guid = "{ $text }" — не GUID из 32 шестнадцатеричных цифр
controls-line-field = "{ $text }" не похоже на a:b0, dpup:h0.1 или leftx:a0
controls-line-empty = в ней нет ни одной кнопки
controls-more-lines = Пропущено ещё раскладок геймпада: { $count }.
controls-mappings-unreadable = Не удалось прочитать раскладки геймпадов в { $path }: { $cause }.

## Hats

hat-0 = Без шляпы
hat-1 = Цилиндр
hat-2 = Колпак
hat-3 = Ковбойская
hat-4 = Рогатый шлем
hat-5 = Поварская
hat-6 = Шляпа мага
hat-7 = Пропеллер
hat-8 = Заячьи уши
hat-9 = Ромашка
hat-10 = Треуголка
hat-11 = Бант
hat-12 = Утка

## The name of each control on a device. A pad's buttons have the letters of an Xbox pad.

prompt-key =
    { $key ->
        [Space] Пробел
        [Left] Влево
        [Right] Вправо
        [Up] Вверх
        [Down] Вниз
        [LeftShift] Левый Shift
        [RightShift] Правый Shift
        [LeftControl] Левый Ctrl
        [RightControl] Правый Ctrl
        [LeftAlt] Левый Alt
        [RightAlt] Правый Alt
        [Escape] Esc
       *[other] { $key }
    }
prompt-with-control = Ctrl+{ $key }
prompt-no-key = (нет)
prompt-keyboard-scores = Tab
prompt-always-run = { $left } или { $right }
prompt-pad =
    { $control ->
        [left] Влево
        [right] Вправо
        [up] Вверх
        [down] Вниз
       *[scores] Select
    }
prompt-touch =
    { $control ->
        [left] Влево
        [right] Вправо
        [up] Вверх
        [down] Вниз
        [jump] A
        [run] стик до упора
        [action] B
        [respawn] Меню
       *[scores] Меню
    }

## Hints. Arguments such as $jump are the names of controls.

hint-platformer = { $left } { $right }: идти   { $jump }: прыжок   { $run }: бег   { $scores }: счёт
hint-course = { $left } { $right }: идти   { $jump }: прыжок   { $run }: бег   { $respawn }: к чекпоинту   { $scores }: счёт
hint-arena = { $left } { $right } { $up } { $down }: идти   { $jump }: бомба   { $scores }: счёт
hint-combat = { $left } { $right }: идти   { $jump }: прыжок   { $run }: бег   { $down } + { $jump } в воздухе: удар   { $action }: предмет   { $scores }: счёт
hint-walk = { $run }: шаг
hint-out = Вы выбыли. Летите вперёд и ставьте ловушки: { $action }
hint-duck = Стойте и держите { $down }!
hint-float = { $action }: лететь к другу
hint-springboard = Держите { $down }: вы — трамплин
hint-spring-off = Прыгните на друга, чтобы взлететь
hint-vote = { $left } { $right }: идти   { $jump }: прыжок   { $action }: готово
hint-arena-glove = { $left } { $right } { $up } { $down }: идти   { $jump }: бомба   { $action }: бросить
hint-ghost = Двигайтесь по краю и бросайте бомбы: { $jump }
hint-alone = { $controls }   T: чат   Q: фразы   F2 или A на геймпаде: ещё игрок
hint-watching = В кадре { $name }.  Влево, вправо: другой игрок
hint-nobody-playing = Вы зритель.  Пока никто не играет
hint-with-menu =
    { $device ->
       *[keyboard] { $sentence }   Esc: меню
        [pad] { $sentence }   Start: меню
        [touch] { $sentence }
    }

## The menu over a game

pause-paused = Пауза
pause-menu = Меню
pause-local-only = Только этот компьютер, порт { $port }
pause-in-page = Только этот браузер
pause-friends-can-join = Адрес для друзей
pause-invited-only = Друзья войдут по приглашению
pause-invited-or-join = Вход по приглашению или по адресу
pause-game-goes-on = Игра продолжается
pause-resume = К игре
pause-scores = Счёт
pause-respawn = Вернуться к чекпоинту
pause-respawn-player = Игрок { $number }: к чекпоинту
pause-end = Завершить игру
pause-end-question = Завершить игру?
pause-end-consequence = Она закончится для всех
pause-leave-question = Выйти из игры?
pause-leave-as-player = Вы потеряете своё место и очки
pause-leave-with-unsent-edits = Последние правки ещё не дошли до сервера и пропадут
pause-leave-as-spectator = Просмотр закончится
people-heading = Игроки и чат
people-chat = Открыть чат
people-mute-all = Заглушить всех
people-entry = { $number }. { $name }
people-you = вы
people-owner = владелец
people-watching = зритель
people-computer = бот
people-away = офлайн
people-muted = без чата
people-mute = Без чата
people-kick = Выгнать
people-kick-question = { $name }: выгнать?
people-kick-consequence = Игрок потеряет место и очки, но сможет вернуться
people-ban = Бан в комнате на сутки
people-ban-question = { $name }: забанить?
people-ban-consequence = С этого адреса сутки нельзя будет войти в комнату
room-heading = Комната
room-own-heading = Ваша комната
room-locked = Вход по паролю
room-unlocked = Вход без пароля
room-no-owner = У комнаты нет владельца
room-owner = Комнатой владеет и управляет { $name }
room-now-yours = Теперь комната ваша.
room-new-password = Новый
room-unlock = Снять мой пароль
room-begin = Начать эту игру для всех
room-begin-question = Начать новую игру?
room-begin-consequence = Текущая игра закончится для всех
couch-heading = Диван
couch-help = В этом окне могут играть до четырёх человек. Чтобы вступить, нажмите в игре A на геймпаде
couch-add = Ещё игрок на клавиатуре (F2)
couch-on-keyboard = Игрок { $number }, клавиатура
couch-on-left-keys = Игрок { $number }, клавиши слева
couch-on-right-keys = Игрок { $number }, клавиши справа
couch-on-pad = Игрок { $number }, геймпад
couch-without-pad = Игрок { $number }, нет геймпада
couch-remove = Выйти из игры
couch-remove-question = Убрать игрока { $number }?
couch-remove-consequence = Место и очки игрока пропадут
couch-joined = Игрок { $number }.   { $controls }
couch-refused = Игрок { $number } не может войти: { $reason }.
couch-full = На диване четыре места, за клавиатурой — два.
couch-use-pad = Игрок { $number }: нажмите кнопку геймпада
couch-use-pad-or-touch = Игрок { $number }: нажмите кнопку геймпада или двиньте стик на экране
couch-use-pad-or-keyboard = Игрок { $number }: нажмите кнопку геймпада или стрелку
couch-use-pad-or-share = Игрок { $number }: нажмите кнопку геймпада или F2, чтобы делить клавиатуру
pause-start = Начать игру
pause-phrases = Сказать фразу
pause-for-everyone = Пауза для всех
pause-resume-everyone = Снять общую паузу
pause-by = Пауза: { $name }
pause-time-left = Пауза продлится не дольше { $time }
pause-skip = Пропустить раунд
pause-skip-question = Пропустить раунд?
pause-skip-consequence = Он закончится для всех, без очков за места
pause-skip-ahead = Не ждать
pause-vote-to-skip = За пропуск: { $votes }/{ $needed }
pause-sit-out = Переждать этот раунд
pause-sit-out-next = Переждать следующий раунд
pause-sit-out-question = Переждать этот раунд?
pause-sit-out-consequence = Вы досмотрите его как зритель и сыграете в следующем
pause-play-again = Вернуться в игру
pause-for-player = Игрок { $number }: { $action }
pause-hand-over = Передать комнату
pause-hand-over-question = Новый владелец — { $name }?
pause-hand-over-consequence = Старт, пауза и выбор игры перейдут к этому игроку

## Chat. The text of a line follows its prefix after one space.

chat-label = Чат
chat-author-prefix = { $name }:
chat-pending-prefix = Отправка...
chat-touch-hint = Написать...
chat-pad-hint = A: писать   Start: послать
chat-keyboard-hint = Enter: послать
chat-send = Послать
chat-close = Закрыть

## Quick phrases and emotes

phrase-hello = Привет!
phrase-ready = Погнали!
phrase-wait = Подождите!
phrase-help = Спасите!
phrase-thanks = Спасибо!
phrase-sorry = Прости!
phrase-good-game = Славная игра!
phrase-again = Ещё разок!
phrase-laugh = Ха-ха!
phrase-love = Класс!
phrase-wow = Ого!
phrase-sad = О нет!

## Replays

replays-heading = Повторы
replays-records-only = Только рекорды
replays-none = Здесь появятся записи раундов из созданных вами игр
replays-error-foreign = это не повтор Stompede
replays-error-later = это повтор версии { $version }, из более новой Stompede
replays-error-damaged = он повреждён: { $cause }
replays-damage-heading = не читается заголовок
replays-damage-too-long = слишком длинный
replays-damage-compression = испорчен поток deflate
replays-damage-no-snapshot = он обрывается до первого кадра
replays-unplayable = Не воспроизводится: { $cause }
replays-entry = { $level }, { $mode }
replays-just-now = Только что
replays-minutes-ago = { $count } мин назад
replays-hours-ago =
    { $count ->
        [one] { $count } час назад
        [few] { $count } часа назад
        [many] { $count } часов назад
       *[other] { $count } часа назад
    }
replays-days-ago =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
        [many] { $count } дней назад
       *[other] { $count } дня назад
    }
playback-rewind = -{ $seconds } с
playback-rewind-key = Влево
playback-forward = +{ $seconds } с
playback-forward-key = Вправо
playback-play = Пуск
playback-pause = Пауза
playback-again = Снова
playback-pause-key = Пробел
playback-speed = Темп { $speed }x
playback-speed-keys = - +
playback-following = В кадре { $name }
playback-follow-keys = Вверх Вниз
playback-all-in-view = Общий план
playback-leave-key = Esc
playback-cut-short = Здесь запись обрывается
playback-damaged = Файл повреждён: { $cause }

## The HUD

hud-go = МАРШ!
hud-ghost = Рекорд
hud-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
hud-place = { $place }-е из { $count }
hud-survivors = Раунд { $round }   В игре { $alive } из { $count }
hud-walls-close = Стены сдвинутся через { $seconds }
hud-you-wait = Вы ждёте следующего раунда
hud-others-wait = Ждут следующего раунда: { $names }
hud-practice = Разминка, пока нет соперника
hud-moving-on = Кто-то на финише! Дальше через { $seconds }
hud-round-ends = До конца раунда: { $seconds }
hud-goal-guarded = Победите босса, чтобы открыть финиш
hud-clock-stopped = -:--
hud-gems = { $found } из { $count }
hud-team =
    { $number ->
        [1] Круги
        [2] Треугольники
        [3] Квадраты
       *[4] Ромбы
    }
hud-you-sit-out = Вы пережидаете этот раунд

## Crown, flags and stampede. An explanation has exactly two lines.

hud-crown-explained =
    Держите корону дольше всех. 45 секунд — и победа.
    Чтобы отнять её, прыгните сверху или оглушите.
hud-crown = Корона
hud-held = { $name } { $seconds }с
hud-flags-explained =
    Трижды принесите чужой флаг к своему.
    Прыгните на вора или оглушите, и верните флаг касанием.
hud-flag = Флаг
hud-captures =
    { $place ->
       *[home] { $captures }/{ $target }  Флаг дома
        [taken] { $captures }/{ $target }  Флаг украли!
        [dropped] { $captures }/{ $target }  Флаг брошен
    }
hud-bring-it-home = Несите его к своему флагу!
hud-own-flag-missing = Сначала верните свой флаг на базу
hud-stampede-explained =
    Бегите от стада. Последние на чекпоинте выбывают.
    Выбыли — летите вперёд и ставьте другим ловушки.
hud-still-in = В игре: { $left }
hud-next-cut = В игре: { $left }, мест на чекпоинте: { $places }
hud-herd-close = Стадо близко. Бегите!
hud-missed-cut = Поздно!

## What happens to a player

event-for-player = { $name }: { $text }
event-checkpoint = Чекпоинт!
event-grow = Вы выросли! Ломайте кирпичи
event-throw = Жёлуди! Бросок: { $action }
event-star = Неуязвимость!
event-range = Длинное пламя
event-bomb = Ещё одна бомба
event-speed = Быстрее
event-kick = Идите на бомбу, чтобы пнуть
event-glove = Бросить бомбу: { $action }
event-remote = Взорвать свои бомбы: { $action }
event-pierce = Пламя проходит сквозь ящики
event-spare-shield = Щит на один удар
event-line = Дважды { $jump }: ряд бомб
event-cursed = Порча! Передайте её касанием
event-curse = Порча: { $curse ->
        [slow] ватные ноги
        [weak] короткое пламя
        [reversed] всё наоборот
       *[unarmed] нет бомб
    }! Передаётся касанием
event-fell = Вы упали в яму
event-spiked = Вы попали на шипы
event-burned = Вы упали в лаву
event-gave-up = Назад к чекпоинту
event-crushed = Вас раздавило стеной
event-own-bomb = Вас взорвала своя же бомба
event-blasted = Вас взрывает { $name }
event-blasted-by-absent = Вас взорвал вышедший игрок
event-defeated = { $name } — в ауте!
event-defeated-absent = Вы взорвали вышедшего игрока!
event-killed = Вас поймал враг

## What players do to and for each other

event-stunned = Вас оглушает { $name }
event-you-stunned = Есть! { $name } в отключке
event-blocked = Обошлось!
event-floating = Летим к другу
event-rescued = { $name } снова рядом
event-eliminated = Вы выбыли, но можете ставить ловушки
event-gem = { $name } берёт кристалл!
event-crown-taken = { $name } берёт корону!
event-crown-dropped = { $name } роняет корону
event-crown-returned = Корона снова на месте
event-flag-taken = { $name } крадёт флаг ({ $team })!
event-flag-dropped = { $name } роняет флаг ({ $team })
event-flag-returned = { $team }: флаг дома
event-flag-captured = { $name } доставляет флаг!
event-race-item =
    { $item ->
       *[acorn] Жёлудь! { $action }: бросить в соперника
        [trap] Ловушка! { $action }: оставить позади
        [shield] Щит! { $action }: защита от одного оглушения
        [boost] Рывок! { $action }: ускориться
        [hornet] Шершень! { $action }: наслать на лидера
        [storm] Гроза! { $action }: ударить тех, кто впереди
        [comet] Комета! { $action }: скорость и неуязвимость
    }

## Death by a creature. The id is `killed-by-` and its kind. A kind that is not listed here uses the
## English message of its recipe.

killed-by-ball = В вас попало ядро
killed-by-bat = Укус летучей мыши
killed-by-beetle = Вас поймал жук
killed-by-boar = Вас сбил кабан
killed-by-boss = Вас расплющил босс
killed-by-boulder = Вас расплющил валун
killed-by-cactus = Вас уколол кактус
killed-by-digger = Вас задел Землекоп
killed-by-ember = Вас обжёг уголёк
killed-by-fish = Вас укусила рыба
killed-by-flyer = Вас поймал летун
killed-by-frog = Вас расплющила лягушка
killed-by-hailstone = В вас попала градина
killed-by-hedgehog = Вас уколол ёж
killed-by-icicle = Вас сбила сосулька
killed-by-mammoth = Вас расплющил Мамонт
killed-by-mole = Вас цапнул крот
killed-by-plant = Вас укусил цветок
killed-by-press = Вас раздавил пресс
killed-by-puffer = Вас уколола рыба-ёж
killed-by-roc = Вас сбила птица Рух
killed-by-rock = На вас упал камень
killed-by-scorpion = Вас поймал Скорпион
killed-by-shell = Вас сбила ракушка
killed-by-slime = Вас поймал слизень
killed-by-snowball = Вас сбил снежный ком
killed-by-spider = Вас укусил паук
killed-by-sting = Вас ужалил Скорпион
killed-by-thorn = Вас задел шип
killed-by-tremor = Вас сбила ударная волна
killed-by-tusker = Вас затоптал Секач
killed-by-walker = Вас поймал топтун
killed-by-wisp = Вас заморозил огонёк

## The scoreboard

scores-time = Время
scores-wins = Побед
scores-held = Время
scores-captures = Флаги
scores-seconds = { $seconds } с
scores-out = аут
scores-score = Счёт
scores-ping = Пинг
scores-away = офлайн
scores-bot = бот
scores-scroll = Листайте: всего { $count }
scores-best-times = Лучшее время
scores-match-winner = { $name } выигрывает матч!
scores-round-winner = { $name } выигрывает раунд!
scores-winner = Победа: { $name }!
scores-team-match-winner = { $team } выигрывают матч!
scores-team-round-winner = { $team } выигрывают раунд!
scores-team-winner = { $team } победили!
scores-enemies =
    { $count ->
        [one] { $count } враг
        [few] { $count } врага
        [many] { $count } врагов
       *[other] { $count } врага
    }
scores-assists =
    { $count ->
        [one] { $count } ассист
        [few] { $count } ассиста
        [many] { $count } ассистов
       *[other] { $count } ассиста
    }
scores-deaths =
    { $count ->
        [one] { $count } падение
        [few] { $count } падения
        [many] { $count } падений
       *[other] { $count } падения
    }
scores-draw = Ничья!
scores-cleared = { $level }: пройдено!
scores-next-level = Дальше через { $seconds }

## Results

hud-time-left = Ещё { $time }
scores-this-round = Этот раунд
scores-standings = Общий счёт
scores-earned = Очки
scores-points = +{ $points }
scores-idle-note = Кто AFK, тот без очков
scores-sitting-out-note = Пережидает
scores-handicap-note = Играет с форой
scores-time-up = Время вышло!
scores-starting = Начало игры через { $seconds }
scores-next-podium = Награждение через { $seconds }
scores-next-round = Раунд { $round } из { $rounds }. Следующий через { $seconds }
hint-lobby = { $left } { $right }: идти   { $jump }: прыжок   { $run }: бег
party-best = Лучшее { $time }
party-well-played = Все молодцы!
party-game-tie = Игра окончена вничью!
party-next-lobby = В лобби через { $seconds }
party-next-game = Новая игра через { $seconds }

## Awards. $rank is "best" for a player who did it more than anyone. Each has room for 25 letters.

award-wins =
    { $rank ->
        [best] Больше всех побед: { $count }
       *[other] Выиграно раундов: { $count }
    }
award-finishes =
    { $rank ->
        [best] Больше всех финишей: { $count }
       *[other] Финишей: { $count }
    }
award-rivals =
    { $rank ->
        [best] Гроза соперников: { $count }
       *[other] Сбито соперников: { $count }
    }
award-enemies =
    { $rank ->
        [best] Гроза врагов: { $count }
       *[other] Сбито врагов: { $count }
    }
award-coins =
    { $rank ->
        [best] Больше всех монет: { $count }
       *[other] Собрано монет: { $count }
    }
award-bombs =
    { $rank ->
        [best] Больше всех бомб: { $count }
       *[other] Заложено бомб: { $count }
    }
award-jumps =
    { $rank ->
        [best] Больше всех прыжков: { $count }
       *[other] Прыжков: { $count }
    }
award-falls =
    { $rank ->
        [best] Главная неваляшка: { $count }
       *[other] Возвращений в строй: { $count }
    }
award-rounds =
    { $rank ->
        [best] Больше всех раундов: { $count }
       *[other] Сыграно раундов: { $count }
    }
award-arrived = За поддержку

## Text of one mode

race-ends = До конца гонки: { $seconds }
race-tie = Ничья!
bomber-next-round = Нужно побед: { $wins }. Раунд через { $seconds }
bomber-next-match = Новый матч через { $seconds }
party-heading = Турнир
party-next-round = Продолжим через { $seconds }
party-round = Раунд { $round } из { $rounds }: { $mode }
party-round-begins = { $round } — через { $seconds }
party-round-chosen = { $round }, { $level }
party-votes =
    { $count ->
        [one] { $count } голос
        [few] { $count } голоса
        [many] { $count } голосов
       *[other] { $count } голоса
    }
party-ready-count = Готовы: { $ready } из { $count }
party-press-ready = Готовы? Жмите { $action }
party-player-press-ready = { $name }, готовы? Жмите { $action }
party-vote-first = Голосуйте прыжком на уровень. { $next }
party-winner = { $name } выигрывает турнир!
party-tie = Турнир окончен вничью!
party-next-party = Новый турнир через { $seconds }

## The building round

build-explained =
    Каждый ставит деталь, потом все бегут. Жизнь одна.
    Очки — за финиш и за соперников в ваших ловушках.
    Дошли все или никто — очков нет. Цель по очкам: { $points }.
build-turn = Ход { $turn }/{ $turns }
build-target =
    { $points ->
        [one] До { $points } очка
        [few] До { $points } очков
        [many] До { $points } очков
       *[other] До { $points } очка
    }
build-chip = { $name }: { $points }
build-points-title = Этот раунд
build-practice-over = Это была разминка. Зовите соперника!
build-pick = Выберите деталь: { $jump }
build-taken = Занято. Берите другую
build-others-pick = Остальные выбирают
build-others-place = Остальные строят
build-not-your-turn = Сейчас строят другие. Вы побежите с ними
build-place = { $piece }: двигайте, { $jump } — поставить
build-place-or-turn = { $piece }: { $action } — повернуть, { $jump } — поставить
build-obstacle =
    { $obstacle ->
        [reserved] Слишком близко к старту или финишу
       *[occupied] Здесь что-то мешает
        [no-floor] Снизу нужен пол
        [no-ground] Снизу нужна земля
        [no-piece] Укажите деталь с прошлых ходов
    }
build-checking = Проверяем, есть ли путь к финишу
build-ready = Бегите к финишу. Жизнь одна
build-taken-back = Убраны детали, закрывшие путь: { $names }
build-next-turn = Вы вступите со следующего хода
build-out = Вы выбыли до следующего хода
build-outcome =
    { $outcome ->
       *[scored] Очки за этот ход
        [too-easy] Слишком легко! Дошли все, очков нет
        [too-hard] Слишком трудно! Никто не дошёл, очков нет
        [practice] Разминка. Для очков нужен соперник
    }
build-reason =
    { $reason ->
       *[goal] Финиш
        [first] Лидер
        [traps] Ловушки
        [coins] Монеты
    } +{ $points }
build-finished = Финиш
build-caught-by = В ловушке ({ $name })
build-own-trap = В своей же ловушке
build-fell = Аут
build-too-slow = Время вышло
build-piece =
    { $piece ->
       *[platform] Платформа
        [spring] Пружина
        [lift] Лифт
        [ladder] Лестница
        [coin] Монета
        [wall] Стена
        [spikes] Шипы
        [lava] Лава
        [cannon] Пушка
        [walker] Топтун
        [flyer] Летун
        [ice] Лёд
        [conveyor] Конвейер
        [crumble] Осыпь
        [remover] Снос
    }
build-piece-line =
    { $piece ->
       *[platform] Держит сверху, пропускает снизу
        [spring] Высоко подбрасывает наступившего
        [lift] Возит игроков туда и обратно
        [ladder] Можно влезть и встать наверху
        [coin] Очко всем, кто донесёт её до финиша
        [wall] Помешает прыжку или прикроет его
        [spikes] Ловят всех, кто наступит
        [lava] Превращает землю в огненную лужу
        [cannon] Стреляет прямо, снова и снова
        [walker] Шагает вперёд и ловит встречных
        [flyer] Летает туда-сюда, ловит прыгунов
        [ice] Скользкий. Упадёт соперник — вам очко
        [conveyor] Тащит игроков. Упадёт соперник — вам очко
        [crumble] Рушится. Упадёт соперник — вам очко
        [remover] Убирает деталь с прошлых ходов
    }
hint-build-pick = { $left } { $right } { $up } { $down }: выбор   { $jump }: взять
hint-build-place = { $left } { $right } { $up } { $down }: двигать   { $jump }: ставить   { $action }: поворот
event-trapped = { $name } ловит вас в ловушку!
event-own-trap = Вы в своей же ловушке!
event-you-trapped = { $name } в вашей ловушке!

## The editor's buttons

editor-brush = Кисть
editor-line = Линия
editor-rectangle = Прямоугольник
editor-fill = Заливка
editor-eraser = Ластик
editor-picker = Пипетка
editor-select = Выбор и перенос
editor-join = Связать трубы или рычаг и дверь
editor-pan = Обзор
editor-mirror = Рисовать зеркально
editor-undo = Отмена
editor-redo = Повтор
editor-zoom-out = Отдалить
editor-zoom-in = Приблизить
editor-level = Название, вид и музыка
editor-people = Кто строит
editor-chat = Чат
editor-drop-in = Тест с точки
editor-test = Тест со старта
editor-play = Играть на уровне
editor-menu = Меню
editor-copy = Копия
editor-cut = Вырезать
editor-paste = Вставить
editor-delete = Удалить
editor-flip = Отразить слева направо
editor-flip-vertical = Отразить сверху вниз
editor-group-ground = Земля
editor-group-blocks = Блоки
editor-group-creatures = Существа
editor-group-devices = Механизмы
editor-group-scenery = Декор
editor-piece = { $piece ->
    [ground] Земля
    [slope-up] Подъём
    [slope-down] Спуск
    [gentle-up] Пологий подъём
    [gentle-down] Пологий спуск
    [platform] Платформа
    [ladder] Лестница
    [cover] Тайник
    [ice] Лёд
    [conveyor-left] Конвейер влево
    [conveyor-right] Конвейер вправо
    [conveyor-up] Конвейер вверх
    [conveyor-down] Конвейер вниз
    [teleporter] Телепорт
    [grip] Стена для прыжков
    [crumble] Осыпь
    [spikes] Шипы
    [lava] Лава
    [lava-deep] Лава
    [water] Вода
    [waves] Вода
    [coin] Монета
    [gem] Кристалл
    [bricks] Кирпичи
    [arena-wall] Стена
    [crate] Ящик
    [prize] Блок с монетой
    [prize-power] Блок с бонусом
    [prize-star] Блок со звездой
    [chocolate] Камень
    [plank] Доски
    [metal] Металл
    [coral] Коралл
    [bridge] Мост
    [cloud-tile] Твёрдое облако
    [cannon-base] Опора пушки
    [walker] Топтун
    [shell] Улитка
    [flyer] Летун
    [plant] Хищный цветок
    [fish] Рыба
    [cannon] Пушка
    [boss] Босс
    [tusker] Секач, босс
    [digger] Землекоп, босс
    [roc] Рух, босс
    [scorpion] Скорпион, босс
    [mammoth] Мамонт, босс
    [frog] Лягушка
    [hedgehog] Ёж
    [boar] Кабан
    [bat] Летучая мышь
    [mole] Крот
    [cactus] Кактус
    [spider] Паук
    [wisp] Огонёк
    [puffer] Рыба-ёж
    [tortoise] Черепаха
    [raft] Плот
    [geyser] Гейзер
    [press] Пресс
    [boulder] Валун
    [icicle] Сосулька
    [slime] Слизень
    [beetle] Жук
    [start] Старт
    [checkpoint] Чекпоинт
    [goal] Финиш
    [crown] Корона
    [flag] Флаг команды
    [lift] Лифт
    [spring] Пружина
    [plate] Плита
    [switch] Рычаг
    [door] Дверь
    [pipe-down] Труба вниз
    [pipe-up] Труба вверх
    [pipe-left] Труба влево
    [pipe-right] Труба вправо
    [sign] Табличка
    [bush] Куст
    [cloud] Облако
    [tree] Дерево
    [hill] Холм
    [gatehouse] Ворота
    [pillar] Колонна
    [tuft] Трава
    [flower] Цветок
    [rock] Камни
    [tree-small] Деревце
    [vine] Лиана
    [weed] Водоросли
    [torch] Факел
    [fence] Забор
    [chain] Цепь
    [wall] Задняя стена
    [castle-wall] Стена замка
    [castle-window] Окно замка
   *[other] { $piece }
}

## The editor's hints

editor-hint-piece = { $piece ->
    [cover] { $title }: рисуйте в земле. Не виден, пока игрок не войдёт внутрь
    [lift] { $title }: протяните от начала пути до разворота
    [flyer] { $title }: протяните от начала пути до разворота
    [frog] { $title }: прыгает в такт. Нажмите на неё, чтобы развернуть или задержать
    [hedgehog] { $title }: его перевернёт только удар о землю рядом
    [boar] { $title }: пробивает кирпичи, а стена его оглушает
    [bat] { $title }: висит под потолком и пикирует
    [mole] { $title }: ставится на пол и роет вслед за игроками
    [cactus] { $title }: мечет шипы. Нажмите на него, чтобы задать задержку
    [spider] { $title }: висит под потолком и падает
    [wisp] { $title }: летит сквозь стены. Нажмите на него, чтобы задать задержку
    [puffer] { $title }: протяните ей путь. Нажмите на неё, чтобы задать задержку
    [tortoise] { $title }: возит игроков по шипам
    [raft] { $title }: протяните от стоянки до места высадки
    [geyser] { $title }: протяните до верха струи. Нажмите на него, чтобы задать задержку
    [press] { $title }: бьёт вниз до 6 клеток. Нажмите на него, чтобы задать задержку
    [boulder] { $title }: катится за игроками. Нажмите на него, чтобы развернуть
    [icicle] { $title }: висит под потолком и падает
    [plate] { $title }: держит дверь открытой, пока на ней стоят
    [switch] { $title }: открывает и закрывает дверь
    [door] { $title }: открывается плитой или рычагом
    [plant] { $title }: ставится над левой половиной трубы
    [sign] { $title }: поставьте и напишите текст. Нажмите, чтобы изменить
    [teleporter] { $title }: поставьте два, и они свяжутся
    [walker] { $title }: нажмите на него, чтобы развернуть
    [shell] { $title }: нажмите на неё, чтобы развернуть
    [fish] { $title }: нажмите на неё, чтобы развернуть
    [cannon] { $title }: нажмите на неё, чтобы развернуть
   *[other] { $title }
}
editor-hint-pipe = { $title }: поставьте две и укажите одну, затем другую, чтобы связать
editor-hint-joining = Теперь укажите другой конец
editor-hint-join = Укажите две трубы или рычаг и дверь. Оттяните одно, чтобы убрать связь
editor-hint-paste = Выберите место для копии
editor-hint-eraser = Сначала стирает передний план
editor-hint-picker = Укажите, чем хотите рисовать
editor-hint-select = Тяните рамку, существо, конец пути или стрелку на краю уровня
editor-hint-pan = Тяните для обзора
editor-hint-drop-in = Укажите, где хотите появиться
editor-hint-testing = { $device ->
    [pad] Select
    [touch] Красная кнопка
   *[keyboard] Tab
}: назад в редактор
editor-hint-watching = Смотреть можно, а строить — с разрешения владельца комнаты
editor-mouse-controls = Правая кнопка: стереть   Колесо: масштаб   Стрелки: обзор   Tab: тест
editor-touch-controls = Два пальца: обзор и масштаб
editor-key-controls = { $jump }: рисовать   { $action }: стереть   { $run }: кнопки
editor-pad-controls = { $jump }: рисовать   { $action }: стереть   { $run }: кнопки   Select: тест
editor-too-many-cells = Клеток больше, чем { $max }. Рисуйте по частям

## The editor's badge

editor-checking = Проверка...
editor-route = Можно пройти за { $seconds } с
editor-ready = Можно играть
editor-with-warnings = { $count ->
    [0] { $verdict }
    [one] { $verdict }, { $count } замечание
    [few] { $verdict }, { $count } замечания
    [many] { $verdict }, { $count } замечаний
   *[other] { $verdict }, { $count } замечания
}
editor-no-route = Нет пути к финишу
editor-no-route-yet = Пути пока нет...
editor-unfair = Шансы игроков не равны
editor-unplayable = Играть пока нельзя
editor-show-stop = Показать, где не пройти
editor-show-marks = { $mark ->
    [trap] Показать место без выхода
    [unreachable-coin] Показать недоступную монету
    [unreachable-gem] Показать недоступный кристалл
    [bad-start] Показать нечестный старт
   *[other] Показать недоступную корону или флаг
} ({ $count })
editor-show-route = Показать путь
editor-more-warnings = И ещё { $count }
editor-saving = Сохраняем...
editor-saved = Сохранён
editor-saved-as = Сохранён как { $file }
editor-not-saved = Не сохранён: { $cause }

## The editor's forms

editor-title = Название
editor-look = Вид
editor-tune = Музыка
editor-size = Размер в клетках: { $width } на { $height }
editor-style = { $name ->
    [meadow] Луг
    [cave] Пещера
    [sky] Небо
    [castle] Замок
    [forest] Лес
    [canyon] Каньон
    [glacier] Ледник
    [garden] Сад
    [dunes] Дюны
    [frost] Мороз
    [foundry] Кузница
    [arena] Арена
    [title] Увертюра
    [crown] Корона
    [flags] Флаги
    [stampede] Погоня
    [map] В пути
    [boss] Босс
    [ending] Возвращение
   *[other] В тон виду
}
editor-start-with = На старте: { $pickup ->
    [range] длинное пламя
    [bomb] ещё бомба
    [speed] скорость
    [kick] пинок
    [glove] перчатка
    [remote] пульт
    [pierce] сквозное пламя
    [shield] щит
    [line] ряд бомб
   *[other] { $pickup }
}
editor-sign-text = Текст таблички
editor-space = Пробел
editor-all-may-edit = Строят все
editor-may-edit = { $name }: строит
editor-find = Найти: { $name }
editor-revert = { $name }: отменить правки
editor-revert-question = { $name }: отменить правки?
editor-revert-consequence = Всё, что потом изменили другие, останется.
editor-alone = Здесь только вы. Позовите друзей из меню.
editor-play-note = Играть будут все. Вернуться в редактор можно из меню.
editor-play-owner-only = Начать игру может только владелец комнаты.
editor-return = Назад в редактор
editor-close = Закрыть редактор
editor-close-question = Закрыть редактор?
editor-close-consequence = Он закроется для всех. Уровень при этом сохранится.

## Making a level

make-heading = Новый уровень
make-kind = Тип
make-title = Название
make-default-title = Мой уровень
make-kind-name =
    { $kind ->
        [arena] Арена
        [versus] Боевая карта
       *[platform] Платформер
    }
make-kind-line =
    { $kind ->
        [arena] Вид сверху, для бомб
        [versus] Для короны или флагов, без финиша
       *[platform] От старта до финиша, для коопа и гонок
    }

problem-at = { $problem } (место: { $path })
problem-count = { $problem } (всего: { $count })
problem-also = { $problem }; кроме того, ключ { $key } неизвестен; может быть, { $word }?
problem-suggestion = { $problem }; может быть, { $word }?
problem-no-start = старт не отмечен, взята клетка { $cell }; поставьте старт ("start")
problem-guessed-goal = финиш не отмечен, взята клетка { $cell }; поставьте финиш ("goal")
problem-no-goal = на уровне нет финиша; поставьте его ("goal")
problem-several-starts = стартов несколько; считается первый, если "kind" не "arena" и не "versus"
problem-two-starts = в клетке { $cell } два старта; один пропущен
problem-all-solid = все клетки твёрдые, игроку нет места
problem-in-wall = [{ $position }] вне уровня или глубоко в стене; пропущено
problem-goal-outside = этот финиш вне уровня; он пропущен
problem-coin-outside = эта монета вне уровня или в другом блоке; она пропущена
problem-door-outside = дверь в клетке { $cell } вне уровня; она пропущена
problem-door-overlaps = дверь в клетке { $cell } накладывается на другую; она пропущена
problem-door-in-wall = дверь в клетке { $cell } заменяет стену или блок; очистите её клетку и клетку выше
problem-lone-door = дверь не связана ни с плитой, ни с рычагом
problem-lone-switch = плита или рычаг не связаны с дверью
problem-channel-door = в канале { $name } есть дверь, но нет плиты или рычага
problem-channel-switch = в канале { $name } есть плита или рычаг, но нет двери
problem-no-pipe = нет трубы с именем { $name }, туда ничто не ведёт
problem-no-level = рядом нет уровня { $name }, туда ничто не ведёт
problem-empty-sign = табличка без текста ("text") пропущена
problem-placeholder = неизвестная подстановка { $name } показана как есть
problem-misplaced = { $name } не подходит для типа «{ $problem }»; пропущено
problem-misplaced-exit = выход не подходит для типа «{ $problem }»; эта труба никуда не ведёт
problem-kind-platform = платформер
problem-kind-arena = арена
problem-kind-versus = боевая карта
problem-arena-starts = арене нужно не меньше двух стартов; отметьте каждый буквой S
problem-no-escape = со старта { $cell } не уйти от своей первой бомбы; добавьте угол для укрытия
problem-cramped = от бомбы прямо на старте { $cell } не уйти, хотя от бомбы рядом можно
problem-cut-off = со старта { $cell } не дойти до старта { $other }; замените стену между ними ящиком
problem-teleporter = у телепорта { $cell } нет пары, он не работает; добавьте или уберите один
problem-arena-cell = клетка { $cell } твёрдая или вне арены; её содержимое пропущено
problem-arena-wall = на арене { $name } — это стена
problem-arena-scenery = на арене { $name } — только декорация
problem-arena-only = вне арены { $name } — только декорация
problem-arena-size = размер арены { $width } на { $height }, а предел — { $max } по каждой стороне
problem-versus-size = размер боевой карты { $width } на { $height }, а предел — { $wide } на { $high }
problem-versus-starts = боевой карте нужно не меньше двух стартов, а здесь их { $count }; добавьте ещё ("start")
problem-crowns = на боевой карте одна корона или ни одной (тогда она в центре), а здесь их { $count }
problem-flags = на боевой карте два флага или ни одного (тогда они у крайних стартов), а здесь их { $count }
problem-crown-outside = эта корона вне карты или глубоко в стене
problem-flag-outside = этот флаг вне карты или глубоко в стене
problem-start-over = старт в клетке { $cell } стоит над { $problem }; подложите землю
problem-crown-over = корона в клетке { $cell } стоит над { $problem }; подложите землю
problem-flag-over = флаг в клетке { $cell } стоит над { $problem }; подложите землю
problem-pit = пропастью
problem-lava = лавой
problem-spikes = шипами
problem-entities = объектов на уровне больше предела ({ $max })
problem-unknown-key = неизвестный ключ { $name } пропущен
problem-unknown-entity = неизвестный объект { $name } пропущен
problem-empty = файл пуст
problem-large = файл больше предела в { $max } МиБ
problem-later = у уровня версия { $version }, а этот Stompede читает до версии { $max }; обновите его
problem-open-list = файл обрывается внутри списка; не хватает `]`
problem-open-object = файл обрывается внутри объекта; не хватает `{ "}" }`
problem-json = это неверный JSON: { $detail }
problem-no-tiles = блоков нет ни в "rows", ни в "ranges" внутри "layers", "tiles" или "backgrounds"
problem-legend = знака { $name } (x = { $x } в этой строке) нет в легенде
problem-pattern = шаблон { $name } не задан
problem-ldtk = это файл LDtk; включите экспорт для Tiled в настройках проекта, сохраните и возьмите файл .tmx
problem-xml = это XML; имя карты Tiled должно кончаться на .tmx
problem-tiled-json = это собственный JSON Tiled; сохраните карту как .tmx
problem-tiled-browser = браузер не читает карты Tiled; используйте код уровня
problem-unreadable = не удаётся прочитать { $path }: { $cause }
problem-in-file = { $file }: { $problem }

## My levels

levels-heading = Мои уровни
levels-none = Пока пусто. Создайте уровень, вставьте код друга или перетащите файл в окно. Папка уровней: { $folder }
levels-none-in-page = Пока пусто. Создайте уровень, откройте файл или вставьте код друга. Уровни хранятся в этом браузере
levels-open = Открыть файл
levels-damaged = Не читается
levels-unfinished = Играть пока нельзя
levels-details = { $kind }, { $width } на { $height }
levels-added = Уровень добавлен в «Мои уровни»
levels-unreadable = Этот файл — не уровень: { $cause }
levels-play = Играть
levels-edit = Править
levels-edit-together = Править с друзьями в этой сети
levels-host = Создать игру на нём
levels-export = Экспорт в файл
levels-exported = Записано в { $file }
levels-rename = Новое имя
levels-copy = Сделать копию
levels-title-of-copy = { $title } (копия)
levels-copied = Это копия
levels-delete = Удалить
levels-delete-question = Удалить «{ $title }»?
levels-delete-consequence = Он исчезнет из списка. Последняя копия останется в папке earlier-versions
levels-delete-consequence-in-page = Он удалится навсегда вместе с прошлыми версиями
versions-heading = Прошлые версии
versions-none = Версия сохраняется при каждой правке уровня
versions-help = То, что вы замените, тоже станет версией
versions-restore = Вернуть
versions-restore-original = Вернуть исходный файл
versions-restored = Версия восстановлена

## Level codes

code-copy = Копировать код
code-paste = Вставить код уровня
code-copied = Скопировано символов: { $count }. Друзья вставят их в «Мои уровни» или «Войти в игру»
code-copied-without-art = Скопировано символов: { $count }. Собственные картинки уровня в код не входят
code-missing = Здесь нет кода уровня. Сначала скопируйте его: он начинается с level:
code-cut = Код уровня неполный; скопируйте его целиком
code-mistyped = В коде уровня ошибка; скопируйте и вставьте его снова
code-too-new = Этот код уровня из более новой Stompede; обновите игру
code-too-large = Уровень слишком велик для кода (максимум символов: { $max }); передайте файл
code-invalid = В коде нет исправного уровня: { $cause }

## Levels during a game

keep-in-folder = Копию себе
keep-as-download = Скачать
keep-done = «{ $title }» теперь в «Моих уровнях»
keep-downloaded = «{ $title }» теперь в загрузках
bring-heading = Взять или дать уровень
bring-help = Добавьте свой уровень или перетащите сюда файл
bring-not-allowed = Комната не принимает уровни игроков
bring-not-in-editor = Это комната одного уровня. Другие откройте в «Моих уровнях»
bring-owner-only = Уровни добавляет только владелец комнаты
bring-own = Добавить свой уровень
bring-row = Добавить
bring-and-choose = Выбрать для следующей игры
bring-and-play = Играть сейчас
bring-and-add = Добавить к уровням комнаты
bring-without-art = Его картинки не передаются, вместо них будут встроенные
bring-sending = Отправка: { $title }...

## The debug overlay (F3)

debug-rates = { $fps } кадр/с, пинг { $milliseconds } мс
debug-prediction = опережение { $lead }, запас { $margin }, поправок { $corrections }
debug-predicted = прогноз
debug-server = сервер
debug-position = { $world } { $x }, { $y } на тике { $tick }
debug-tick = { $world } тик { $tick }
debug-tiles = тест клеток
debug-tiles-and-drag = тест клеток; игрока можно перетащить

## Text from the server or the connection. The id is `notice-` and the code of the notice. A code
## that is not listed here shows the English text that came with it.

## The server's notices, from server/src/notices/list.rs.

## Joining a room.

notice-password-needed = для этой комнаты нужен пароль
notice-password-wrong = неверный пароль
notice-too-many-passwords = слишком много неверных паролей с вашего адреса; подождите минуту
notice-room-full =
    { $max ->
        [one] комната заполнена ({ $max } игрок)
        [few] комната заполнена ({ $max } игрока)
        [many] комната заполнена ({ $max } игроков)
       *[other] комната заполнена ({ $max } игрока)
    }
notice-too-many-spectators = все места для зрителей заняты ({ $max })
notice-too-many-seats = мест на одно соединение — не больше { $max }
notice-name-too-long = символов в имени — не больше { $max }
notice-banned = у вас бан на этом сервере
notice-banned-with-reason = у вас бан на этом сервере: { $reason }
notice-invite-replaced = хост сменил код приглашения; попросите новый
notice-banned-from-room = владелец забанил вас в этой комнате на сутки
notice-banned-for-now = у вас бан на этом сервере ещё на { $minutes } мин
notice-banned-for-now-with-reason = у вас бан на этом сервере ещё на { $minutes } мин: { $reason }

## The server's limits.

notice-server-full = сервер заполнен (соединений: { $max }); попробуйте позже
notice-address-full = слишком много соединений с вашего адреса (максимум { $max })
notice-connects-too-often = с вашего адреса подключаются слишком часто; подождите
notice-out-of-files = у сервера кончились файловые дескрипторы; попробуйте позже
notice-too-many-rooms = на сервере уже максимум комнат ({ $max }); войдите в одну из открытых
notice-invite-too-busy = по этому коду входит слишком много гостей; подождите
notice-foreign-origin = эта игра закрыта для других веб-страниц

## Losing a connection or a seat.

notice-kicked-by-owner = вас выгнал владелец комнаты
notice-kicked-by-host = вас выгнал хост
notice-kicked-by-host-with-reason = вас выгнал хост: { $reason }
notice-invite-withdrawn = хост закрыл доступ через интернет
notice-seat-taken-over = это место заняло другое соединение с тем же токеном
notice-bot-replaced = этот бот уступил место человеку
notice-hello-timeout = за { $seconds } с не пришло hello
notice-ack-timeout = клиент ничего не читал { $seconds } с
notice-reconnect-timeout = клиент не вернулся
notice-room-evicted = комнату закрыли, чтобы освободить место для другой
notice-room-crashed = в комнате сбой; войдите снова, и откроется новая

## Protocol errors.

notice-malformed-message = неверное сообщение: { $detail }
notice-websocket-error = { $detail }
notice-hello-expected = первым сообщением должно быть hello
notice-hello-repeated = соединение шлёт hello только раз
notice-request-repeated = соединение делает только один запрос
notice-mixed-frames = в одном соединении нельзя смешивать текстовые и двоичные кадры
notice-message-too-large = байтов в сообщении — не больше { $max }
notice-too-many-messages = сообщений от клиента в секунду — не больше { $max }
notice-too-many-bytes = клиент шлёт не больше { $kib } КиБ в секунду
notice-unknown-key = клавиши «{ $name }» нет; есть left, right, up, down, jump, run и action
notice-unknown-mode = режима «{ $name }» нет; есть { $others } и { $last }
notice-several-commands = в сообщении может быть одна команда; вместе идут только mode и level
notice-unknown-phrase = фразы «{ $name }» нет; есть { $phrases }

## A line of chat or a command that is refused.

notice-chat-too-long = символов в строке чата — не больше { $max }
notice-too-much-chat = слишком много сообщений; подождите
notice-too-many-requests = слишком много запросов; подождите
notice-not-owner = это может только владелец комнаты
notice-target-is-self = это же вы
notice-target-is-senior = вы лишь замещаете владельца ({ $name })
notice-unknown-guest = под номером { $number } никого нет
notice-unknown-level = здесь нет уровня «{ $name }»
notice-wrong-level-kind = режиму «{ $mode }» нужен уровень другого типа
notice-unknown-rule = правила «{ $name }» нет; есть { $rules }
notice-bad-rule-value = правило { $name } не может быть «{ $value }»; допустимо: { $allowed }
notice-no-level-for-activity = в activities нельзя указать { $activity }: здесь нет подходящего уровня
notice-no-spare-bots = у сервера больше нет свободных ботов
notice-password-too-long = символов в пароле — не больше { $max }
notice-muted = хост заглушил вас, и ваших сообщений никто не видит
notice-unmuted = хост снова разрешил вам писать
notice-unknown-hat = шляпа — это число от 0 до { $max }
notice-cannot-own = { $name } не может владеть комнатой: нужен человек, который играет и не AFK
notice-already-started = игра уже началась
notice-not-a-voter = голосуют только люди с местом в игре
notice-already-paused = игра уже на паузе
notice-not-paused = игра не на паузе
notice-paused-by-host = паузу хоста может снять только хост
notice-pause-used-up = в комнате было слишком много пауз; попробуйте через { $seconds } с игры

## Announcements.

notice-owner-started-level = { $owner } запускает «{ $level }» ({ $mode })
notice-owner-started-party = { $owner } начинает турнир
notice-owner-set-rules = { $owner } меняет правила. { $rules }
notice-owner-set-password = { $owner } ставит пароль
notice-owner-removed-password = { $owner } снимает пароль
notice-owner-restored-password = { $owner } возвращает пароль сервера
notice-owner-kicked = { $owner } выгоняет игрока { $name }
notice-owner-banned = { $owner } банит игрока { $name }
notice-owner-could-not-ban = { $owner } выгоняет игрока { $name }: своего адреса для бана у игрока нет
notice-host-started-level = Хост запускает «{ $level }» ({ $mode })
notice-host-started-party = Хост начинает турнир
notice-host-set-rules = Хост меняет правила. { $rules }
notice-host-removed-password = Хост снимает пароль
notice-host-restored-password = Хост возвращает пароль сервера
notice-new-record = { $name } ставит рекорд: { $seconds } с
notice-time-not-saved = Сервер не смог сохранить это время
notice-update-needed = Ваша Stompede покажет в этом раунде не всё. Обновите её, чтобы играть как следует
notice-owner-chose-level = { $owner } выбирает «{ $level }» ({ $mode })
notice-owner-chose-mode = { $owner } выбирает режим «{ $mode }»
notice-owner-started-game = { $owner } начинает игру
notice-owner-skipped-round = { $owner } пропускает раунд
notice-owner-skipped-wait = { $owner } пропускает ожидание
notice-owner-paused = { $owner } ставит игру на паузу
notice-owner-resumed = { $owner } снимает паузу
notice-owner-handed-over = { $owner } передаёт комнату игроку { $name }
notice-host-chose-level = Хост выбирает «{ $level }» ({ $mode })
notice-host-chose-mode = Хост выбирает режим «{ $mode }»
notice-host-started-game = Хост начинает игру
notice-host-skipped-round = Хост пропускает раунд
notice-host-skipped-wait = Хост пропускает ожидание
notice-host-paused = Хост ставит игру на паузу
notice-host-resumed = Хост снимает паузу
notice-voted-to-start = { $name } голосует за старт ({ $votes } из { $needed })
notice-voted-to-skip = { $name } голосует за пропуск ({ $votes } из { $needed })
notice-players-started-game = Игроки начинают игру
notice-players-skipped-round = Игроки пропускают раунд
notice-players-skipped-wait = Игроки пропускают ожидание
notice-pause-over = Пауза окончена
notice-game-paused = Игра на паузе
notice-in-lobby = Это лобби перед игрой «{ $mode }». Побегайте до старта и нажмите клавишу действия, когда будете готовы
notice-marked-idle = { $name } — AFK: без очков и без места на старте. Нажмите клавишу, чтобы вернуться

## Editing, building and bringing levels.

notice-in-editor = Здесь строят уровень. По нему можно бегать, а чтобы строить, обновите Stompede
notice-no-editor = в этой комнате нет редактора; запустите его командой `stompede edit FILE`
notice-no-seat-to-edit = зритель не может строить
notice-unknown-symbol = «{ $name }» — не одиночный символ встроенной легенды вроде # или .
notice-negative-cell = клетки считаются с 0
notice-not-playable = на уровне пока нельзя играть: { $cause }
notice-level-not-saved = Не удалось сохранить уровень: { $cause }
notice-level-saved-as = Файл уровня изменила другая программа, поэтому ваша работа сохранена как { $file }
notice-owner-opened-editor = { $owner } возвращается в редактор
notice-owner-allowed-edits = { $owner } разрешает всем строить
notice-owner-stopped-edits = { $owner } запрещает остальным строить
notice-owner-allowed-edits-by = { $owner } разрешает строить игроку { $name }
notice-owner-stopped-edits-by = { $owner } запрещает строить игроку { $name }
notice-owner-reverted-edits = { $owner } отменяет все правки игрока { $name }
notice-edit-too-large = наибольший размер такого уровня в клетках — { $width } на { $height }
notice-edit-file-too-large = уровень не поместится в файл 4 МиБ
notice-edit-too-many = { $what ->
    [entities] объектов
    [checkpoints] чекпоинтов
    [starts] стартов
    [pipes] труб
    [signs] табличек
    [triggers] триггеров
    [tiles] тайлов
    [layers] слоёв
   *[other] { $what }
} на уровне — не больше { $max }
notice-edit-cell-full = объектов в клетке — не больше { $max }
notice-edit-bad-text = символов в тексте — не больше { $max }, и без управляющих
notice-edit-path-too-long = клеток в пути — не больше { $max }
notice-edit-bad-prop = у объекта нет такого свойства
notice-edit-too-many-changes = слишком много изменений сразу; делайте по частям
notice-owner-reverted-latest-edits = { $owner } отменяет последние правки игрока { $name }; первые были слишком давно
notice-edit-not-allowed = владелец комнаты не разрешает вам строить
notice-piece-taken-back = Деталь игрока { $name } убрана: она закрыла путь к финишу
notice-pieces-not-checked = Новые детали убраны: сервер не успел их проверить
notice-uploads-off = сервер не принимает уровни игроков; хост может разрешить их флагом --allow-uploads
notice-upload-too-long = символов в коде добавляемого уровня — не больше { $max }
notice-upload-too-large = клеток во всех слоях этого уровня: { $cells }, а можно не больше { $max }
notice-upload-busy = прошлый уровень ещё читается; подождите
notice-upload-invalid = на этом уровне нельзя играть: { $cause }
notice-too-many-uploads = в комнате уже максимум добавленных уровней ({ $max }); уровень с тем же названием заменит прежний
notice-owner-uploaded = { $owner } добавляет «{ $level }»

## Starting a server. `path` comes in quotes.

notice-bans-unreadable = не читается список банов { $path }: { $cause }
notice-bans-too-new = не читается список банов { $path }: он из более новой Stompede

## Shutting down.

notice-shutting-down = сервер выключается
notice-host-left = хост вышел из игры
notice-host-crashed = у хоста вылетела игра

level-bramble-hills = Терновые холмы
level-clover-run = Клеверный луг
level-leapfrog-wood = Лягушачий лес
level-shell-alley = Тропа улиток
level-tusker-glade = Поляна Секача
level-burrow-deep = Глубокая нора
level-echo-maze = Лабиринт эха
level-glimmer-cave = Пещера бликов
level-rubble-shaft = Осыпная шахта
level-sunken-grotto = Подводный грот
level-cloud-ferry = Облачный паром
level-puffer-tower = Колючая башня
level-sleet-mill = Мельница вьюг
level-spring-heights = Пружинные выси
level-storm-roost = Гнездо бури
level-cannon-keep = Пушечный форт
level-ember-throne = Трон углей
level-latch-keep = Форт засовов
level-lava-barge = Лавовая баржа
level-press-works = Цех прессов
level-boulder-run = Бег валунов
level-cactus-gulch = Овраг кактусов
level-mesa-climb = Столовая гора
level-scorpion-den = Нора скорпиона
level-tortoise-trail = Тропа черепах
level-aurora-summit = Пик сияния
level-avalanche-slope = Лавинный склон
level-crevasse-drop = Расселина
level-icicle-pass = Перевал сосулек
level-wisp-halls = Залы огоньков
level-ambush-alleys = Засада
level-beetle-pens = Загоны жуков
level-curling-rink = Каток
level-dune-ruins = Руины в дюнах
level-frozen-pond = Ледяной пруд
level-fuse-field = Поле фитилей
level-hedge-garden = Тихий сад
level-iron-foundry = Литейный цех
level-lobbers-orchard = Сад метателей
level-mirage-court = Двор миражей
level-parcel-depot = Склад посылок
level-timber-yard = Лесопилка
level-belt-works = Конвейеры
level-chimney-rocks = Скалы-трубы
level-frost-hollow = Морозный лог
level-icicle-bridges = Ледяные мосты
level-ladder-loft = Чердак
level-root-pools = Пруды у корней
level-spring-grove = Роща пружин
level-tumble-downs = Кувырки
level-hot-moat = Горячий ров
level-switchback = Серпантин
level-thin-air = Над пустотой
level-three-banks = Три берега
level-lobby = Лобби
level-vote = Голосование
level-podium = Награждение
level-ending = Финал
level-world-map = Карта мира

sign-hold-down-on-a-slope-to-slide = Держите { $down } на склоне, чтобы скользить
sign-in-the-air-down-and-jump-pounds = В воздухе { $down } и { $jump }: удар
sign-left-right-to-move = { $left } { $right }: идти
sign-jump-to-jump = { $jump }: прыжок
sign-knock-blocks-from-below = Бейте блоки снизу
sign-land-on-top-of-enemies = Прыгайте на врагов сверху
sign-hold-jump-to-jump-higher = Держите { $jump }: прыжок выше
sign-hold-run-to-run = Держите { $run }, чтобы бежать
sign-grow-big-to-break-bricks = Вырастите, чтобы ломать кирпичи
sign-with-acorns-action-throws = Есть жёлуди? { $action }: бросок
sign-frogs-leap-in-time = Лягушки прыгают в такт
sign-run-under-or-stomp = Пробегите снизу или топните
sign-jump-on-a-friend-who-holds-down = Прыгните на друга, который держит { $down }
sign-stomp-a-shell-then-kick-it = Топните по улитке, затем пните
sign-left-this-way = { $left } Сюда
sign-boars-charge-jump = Кабан несётся. Прыгайте!
sign-a-wall-dazes-them-then-stomp = Стена его оглушит. Тогда топайте
sign-lure-a-boar-into-the-bricks = Заманите кабана в кирпичи
sign-hide-in-a-dip = Спрячьтесь в ямке
sign-this-one-takes-a-friend = Здесь нужен друг
sign-jump-the-charge-stomp-him-while-he-is-dazed = Прыгайте через него. Оглушён? Топайте
sign-moles-come-up-under-you-keep-moving = Кроты лезут из-под ног. Не стойте
sign-stand-until-it-gives-way = Стойте, пока не рухнет
sign-when-the-ground-shakes-move = Земля дрожит? Бегите!
sign-bats-dive-at-where-you-were = Мыши метят туда, где вы были
sign-torches-mark-the-way = Факелы укажут путь
sign-keep-running = Бегите дальше!
sign-up-and-down-climb = { $up } и { $down }: лазать
sign-down-to-enter-a-pipe = { $down }: войти в трубу
sign-jump-and-hold-up = Прыгните и держите { $up }
sign-up-climbs = { $up }: лезть
sign-these-do-not-last = Они скоро рухнут
sign-press-against-the-wall-and-jump = Прижмитесь к стене, затем { $jump }
sign-jump-to-swim-down-to-dive = { $jump }: плыть, { $down }: нырять
sign-bounce-on-puffers-but-not-on-their-spikes = Прыгайте по рыбам, но не по иглам
sign-slip-through-while-it-is-calm = Проходите, пока она спокойна
sign-belts-carry-whatever-stands-on-them = Конвейер везёт всё, что на нём
sign-stand-on-a-geyser-and-ride-it-up = Встаньте на гейзер и взлетите
sign-steer-from-jet-to-jet = Летите от струи к струе
sign-leave-the-mark-before-she-dives = Уйдите с метки до её броска
sign-a-plate-opens-its-door = Плита открывает свою дверь
sign-a-switch-stays-on = Рычаг остаётся включённым
sign-step-on-a-raft-and-it-leaves = Ступите на плот, и он поплывёт
sign-jump-over-and-catch-it-again = Прыгните и догоните его
sign-change-rafts = Смените плот
sign-presses-shake-and-then-slam = Пресс дрожит, затем бьёт
sign-ride-on-top = Езжайте сверху
sign-cross-on-their-tops = Идите по верху
sign-pass-it-then-run = Пройдите мимо и бегите
sign-it-rolls-over-a-dip = Он катится над ямкой
sign-a-friend-can-hold-this = Друг может это подержать
sign-these-come-at-you = Эти катятся на вас
sign-watch-where-the-thorns-land = Смотрите, куда падают иглы
sign-down-slides-through-them = { $down }: скользить сквозь них
sign-a-friend-who-ducks-is-a-springboard = Присевший друг — трамплин
sign-ride-the-tortoise = Езжайте на черепахе
sign-draw-it-out-then-pass = Выманите и проходите
sign-the-sand-gives-way = Песок осыпается
sign-stand-still-to-go-down = Замрите, чтобы спуститься
sign-make-the-tail-miss-then-stomp = Уйдите от хвоста и топните
sign-pound-beside-a-hedgehog = Ударьте оземь рядом с ежом
sign-hop-over-and-land-on-it-again = Прыгните и снова встаньте на неё
sign-jump-from-wall-to-wall = Прыгайте от стены к стене
sign-jump-the-waves-strike-when-he-is-out-of-breath = Прыгайте через волны. Бейте, когда устанет
sign-slide-to-outrun-it = Скользите, чтобы уйти
sign-jump-it-or-drop-in-the-dip = Прыгайте или прячьтесь в ямке
sign-hold-down-to-slide = Держите { $down }, чтобы скользить
sign-jump-at-the-lip = Прыгайте с края
sign-a-slide-clears-the-way = Скольжение расчистит путь
sign-let-go-and-stop-in-time = Отпустите и вовремя встаньте
sign-run-through-or-let-it-fall = Бегите или дайте ей упасть
sign-do-not-stop = Не стойте
sign-follow-the-torches = Идите за факелами
sign-move-when-it-flares = Идите, когда вспыхнет
sign-a-friend-who-holds-down-is-a-springboard = Друг, который держит { $down }, — трамплин
sign-jump-swims = { $jump }: плыть

generated-title = { $place } { $idea }
generated-ideas =
    кувырков, саней, зигзагов, скатов, горок
    отскоков, витков, прыжков, пружин, скачков
    зубов, желобов, стоков, воронок, щипков
    выстрелов, пороха, залпов, пушек, осады
    паромов, кранов, блоков, челноков, лебёдок
    коньков, вьюги, наледи, гололёда, заносов
    педалей, шестерён, валиков, лент, грузов
    обломков, сланца, осыпей, толчков, гравия
    пескарей, ряби, вёсел, лагун, щук
    улиток, кеглей, рикошетов, завитков, ракушек
    мотыльков, роя, полёта, перьев, крыльев
    щеколд, рычагов, лестниц, засовов, стража
    лягушек, квакш, жаб, прыгунов, лилий
    шипов, колючек, кактусов, игл, щетины
    гейзеров, пара, котлов, фонтанов, дыма
    рыб-ежей, катушек, шаров, дрейфа, пузырей
    наковален, поршней, молотов, штампов, горнов
    нетопырей, налётов, паутины, гнёзд, теней
    сосулек, осколков, льдинок, капели, кристаллов
generated-places =
    Холмы, Поля, Дорожка, Выгон, Долина, Луг, Лужайка, Нива, Пустошь, Дол
    Лес, Поляна, Чаща, Роща, Перелесок, Лог, Тропа, Лощина, Заросли, Дебри
    Овраг, Плато, Скала, Ущелье, Равнина, Утёс, Балка, Русло, Край, Впадина
    Перевал, Уступ, Льдина, Хребет, Фьорд, Тундра, Пик, Седло, Купол, Снега
    Острова, Выси, Путь, Даль, Насест, Ступени, Приют, Переход, Мост, Вершины
    Пещера, Грот, Каверна, Шахта, Туннель, Недра, Логово, Нора, Жила, Штольня
    Башня, Форт, Зал, Бастион, Двор, Цех, Вал, Врата, Цитадель, Замок
generated-arena = { $fight } { $centre }
generated-centres = на ленте, на распутье, на льдине, в башне, в лабиринте, у столбов, на площади, у портала, на катке
generated-fights = Драка, Стычка, Дуэль, Возня, Битва, Свалка, Бой, Схватка

## Bosses

hud-boss-name =
    { $kind ->
        [tusker] Старый Секач
        [digger] Землекоп
        [roc] Грозовая Рух
        [scorpion] Нефритовый Скорпион
        [mammoth] Ледяной Мамонт
       *[boss] Король жуков
    }

## The title screen

title-begin = Начать приключение
title-begin-line = Шесть миров, в одиночку или с друзьями
title-continue = Продолжить
title-continue-line =
    Далее: { $level }. Пройдено: { $count }, { $gems ->
        [one] { $gems } кристалл
        [few] { $gems } кристалла
        [many] { $gems } кристаллов
       *[other] { $gems } кристалла
    }
title-finished-line =
    Всё пройдено, { $gems ->
        [one] { $gems } кристалл
        [few] { $gems } кристалла
        [many] { $gems } кристаллов
       *[other] { $gems } кристалла
    }
title-trial = На время
title-trial-line = Улучшайте время и берите медали
title-daily = Уровень дня
title-daily-line = Каждый день новый уровень, один на всех
title-games = Быстрая игра
title-games-line = Гонки, арены и турниры с ботами
title-editor = Редактор
title-records-and-replays = Рекорды и повторы
title-progress = Ваш прогресс
title-records = Рекорды
title-start-again = Начать приключение заново
title-start-again-question = Начать снова с первого уровня?
title-start-again-consequence = Пройденные уровни и кристаллы сбросятся. Время, медали, шляпы и копия старого файла останутся

## Exporting and importing progress. The two rows are on the title screen, and each line explains one.

backup-export = Экспорт прогресса
backup-export-line = Записывает прогресс и «Мои уровни» в один файл в загрузках
backup-export-line-in-page = Прогресс и «Мои уровни» хранятся только в этом браузере. Скачайте их одним файлом
backup-import = Импорт прогресса
backup-import-line = Добавляет к вашему прогрессу последний экспорт из загрузок
backup-import-line-in-page = Добавляет к вашему прогрессу экспорт из браузера или с компьютера
backup-imported =
    { $count ->
        [0] Прогресс импортирован
        [one] Импортированы прогресс и { $count } уровень
        [few] Импортированы прогресс и { $count } уровня
        [many] Импортированы прогресс и { $count } уровней
       *[other] Импортированы прогресс и { $count } уровня
    }
backup-levels-failed = Не добавлено уровней: { $count }. { $cause }
backup-left-out = Уровень { $title } пропущен: он повреждён. Экспортируйте его из раздела «Мои уровни»
backup-none = В папке { $folder } нет экспорта прогресса. Положите файл туда или перетащите его в окно
backup-unreadable = Ничего не импортировано, файл не читается: { $cause }

## The progress file

progress-set-aside = Файл прогресса повреждён ({ $cause }). Он сохранён как { $path }, и начат новый.
progress-not-saved = Прогресс не сохранён в { $path }: { $cause }.
progress-old-file = Прежний прогресс хранится в { $path }.

## The campaign

mode-campaign = Кампания
mode-campaign-line = Пройдите шесть миров вместе
lobby-campaign = Шесть миров, с прогрессом владельца
hint-map = { $left } { $right } { $up } { $down }: идти
hint-ending = { $left } { $right }: идти   { $jump }: прыжок   { $action }: на карту
pause-map = Назад на карту
pause-map-question = Вернуться на карту?
pause-map-consequence = Уровень закончится для всех. Найденные кристаллы останутся
pause-vote-for-map = За выход на карту: { $votes }/{ $needed }
campaign-level = { $world }-{ $number }  { $title }
campaign-world =
    { $world ->
       *[meadow] Клеверные луга
        [cave] Мерцающие гроты
        [sky] Облачные острова
        [castle] Замок огня
        [canyon] Каньон кактусов
        [glacier] Сияющий ледник
    }
campaign-share = { $found }/{ $count }
campaign-no-time = Времени нет
campaign-next-medal =
    { $medal ->
        [gold] Золото
        [silver] Серебро
       *[bronze] Бронза
    }: { $time }
campaign-new-medal =
    У вас { $medal ->
        [gold] золото
        [silver] серебро
       *[bronze] бронза
    }!
campaign-new-hat = Новая шляпа: { $hat }! Она в настройках
campaign-play = { $jump }: играть
campaign-vote = { $jump }: голосовать
campaign-take-back = { $jump }: снять голос
campaign-votes =
    { $level }: { $votes ->
        [one] { $votes } голос
        [few] { $votes } голоса
        [many] { $votes } голосов
       *[other] { $votes } голоса
    }. Старт через { $seconds }
campaign-entering = В путь: { $level }!
campaign-going-on = Снова в путь через { $seconds }
campaign-ending = Вы прошли все шесть миров!
campaign-ending-guest = Вы помогли пройти последний мир!
notice-no-campaign = для кампании нужны встроенные уровни, а на этом сервере другие
notice-owner-started-campaign = { $owner } начинает кампанию
notice-host-started-campaign = Хост начинает кампанию
notice-owner-left-level = { $owner } возвращается на карту

## The credits. The first line of each is its heading.

credits-group =
    В ролях
    { $names }{ $more ->
        [0] { "" }
       *[other] { " " }и ещё { $more }
    }
credits-makers =
    Код, графика, звук и уровни
    Участники проекта Stompede
    Свободное ПО под лицензией MIT
credits-format =
    Формат уровней
    Из серии уроков meth-meth-method
credits-font =
    Буквы вне ASCII
    GNU Unifont
credits-window =
    Окно и браузер
    macroquad и miniquad
credits-network =
    Приглашения и датаграммы
    iroh, portmapper и igd-next
credits-libraries =
    Карты, сообщения и QR-коды
    tiled, fluent-rs и qrcodegen от Project Nayuki
credits-thanks =
    Спасибо за игру!
    Кристаллы открывают шляпы, а на каждом уровне ждёт золото

## Hats that gems unlock

settings-hat-locked = { $hat } ({ $price } крист.)
settings-hat-needs-gems = Эта шляпа закрыта. Найдено кристаллов: { $gems } из { $price }
hat-13 = Жёлудь
hat-14 = Лягушка
hat-15 = Каска шахтёра
hat-16 = Крылья
hat-17 = Свеча
hat-18 = Кактус
hat-19 = Рога
hat-20 = Диадема

## Time trial

mode-trial = На время
mode-trial-line = Обгоните время, своего призрака и рекорд
trial-controls = { $left } { $right }: идти   { $jump }: прыжок   { $run }: бег   { $respawn }: заново
trial-restart = Заново
trial-restart-key = { $respawn }: заново
trial-restart-asked = { $name } хочет начать заново
trial-restart-waits = Ждём, ещё бегут: { $names }
trial-best = Лучшее { $time }
trial-record = Рекорд { $time }
trial-ghost-record = Рекорд: { $name }
trial-ghost-own = Ваше лучшее
trial-ghost-own-short = Лучшее
trial-ghost-own-record = Ваш рекорд

## The result of a time trial. `$difference` has its sign.

trial-medal =
    { $medal ->
        [gold] Золото
        [silver] Серебро
       *[bronze] Бронза
    }
trial-next-medal =
    { $medal ->
        [gold] Золото: { $time }
        [silver] Серебро: { $time }
       *[bronze] Бронза: { $time }
    }
trial-new-record = Новый рекорд!
trial-leaderboard-place = { $place }-е место в таблице
trial-first-time = Ваш первый финиш здесь
trial-new-best = Ваше лучшее!  { $difference } к { $time }
trial-against-best = { $difference } к вашему лучшему ({ $time })
trial-not-counted = Этот забег не идёт в зачёт
trial-split = Чекпоинт { $number }   { $time }
trial-split-compared = Чекпоинт { $number }   { $time }   { $difference }
trial-retry = Заново
trial-retry-key = Заново ({ $respawn })
trial-next = Дальше
trial-next-random = Ещё случайный уровень
trial-next-vote = За следующий уровень ({ $votes } из { $needed })
trial-choose = Выбрать уровень

## The choice of a time trial's level

trial-generated = Новые уровни
trial-world = { $number }. { $world }
trial-daily = Уровень дня, { $date }
trial-daily-line = Сегодня один на всех
trial-random = Случайный
trial-random-line = Новый уровень из любого сида
trial-seed = Сид
trial-seed-invalid = Сид — это целое число от 0 до { $max }
trial-another-seed = Другой сид
trial-difficulty = Сложность
trial-difficulty-name =
    { $difficulty ->
        [1] 1: прогулка
        [2] 2: легко
        [3] 3: средне
        [4] 4: трудно
       *[5] 5: хардкор
    }
trial-edit = Открыть в редакторе

## The records screen

records-heading = Рекорды
records-none = Пока пусто. Пройдите уровень на время, в гонке без боя или в своей кооп-игре
records-left-alone = Файл не тронут. Уберите его, чтобы вести рекорды заново
records-coop-only = { $level } (кооп)
records-seed = Сид { $seed }, сложность { $difficulty }
records-other-level = { $level } (изменён или не найден)
records-race-board = Гонка и на время
records-run = { $place }. { $name }
records-you = Вы
records-race = Обогнать
records-try = Этот уровень на время
records-no-replay = Повтор не сохранился
records-no-level = Уровень изменён или удалён
records-none-on-server = Пока нет
records-replay-private = Повтор не опубликован
records-copy-link = Копировать ссылку
records-downloading = Загрузка повтора
records-replay-gone = Сервер не показывает этот повтор. Возможно, рекорд уже побит

## The list of replays

replays-show = Показ
replays-played = Сыгранные
replays-all = Все, и брошенные тоже
replays-labelled = { $label } ({ $round })
replays-when = { $date }.  { $age }
replays-winning-time = Время победы: { $time }
replays-length = Длина: { $time }
replays-has-record = В нём есть рекорд
replays-delete-question = Удалить повтор?
replays-delete-consequence = Файл будет удалён навсегда
replays-delete-record = В нём есть рекорд. Время и призрак останутся, но пересмотреть его будет нельзя
replays-not-deleted = Не удалось удалить: { $cause }
replays-not-renamed = Имя не изменено: { $cause }
replays-name-needed = Повтору нужно имя
replays-name-taken = Повтор «{ $label }» уже есть. Выберите другое имя

## Notices that the client makes itself (client/src/notices.rs). Every argument is text.

## Parsing an address. `code` and `host` come in quotes, here and below.

notice-client-address-malformed = это не адрес; примеры адресов: example.org, 192.168.1.5:7660 или host/rooms/CODE
notice-client-address-bad-scheme = схема должна быть ws, wss, http или https; примеры адресов: example.org, 192.168.1.5:7660 или host/rooms/CODE
notice-client-address-no-host = не указан хост; примеры адресов: example.org, 192.168.1.5:7660 или host/rooms/CODE
notice-client-address-bad-port = порт должен быть от 1 до 65535; примеры адресов: example.org, 192.168.1.5:7660 или host/rooms/CODE
notice-client-address-has-user = в адресе не бывает имени пользователя; примеры адресов: example.org, 192.168.1.5:7660 или host/rooms/CODE
notice-client-address-bad-path = путь должен быть /rooms/CODE; примеры адресов: example.org, 192.168.1.5:7660 или host/rooms/CODE
notice-client-address-bad-room = { $code } — не код комнаты: в нём от 1 до 32 латинских букв, цифр или `-`

## Connecting. `cause` is the operating system's or a library's own text.

notice-client-system-error = { $cause }
notice-client-unknown-host = компьютер { $host } не найден; проверьте адрес
notice-client-connection-refused = по адресу { $address } никого нет; сервер запущен?
notice-client-connect-timed-out = { $address } не отвечает; проверьте адрес и брандмауэр хоста
notice-client-unreachable = адрес { $address } недоступен ({ $cause })
notice-client-connect-crashed = сбой при подключении
notice-client-down-or-full = сервер { $address } выключен или заполнен
notice-client-needs-wss = страница на https подключается только к адресам wss://, а { $address } — это ws://; попросите такой адрес у хоста или откройте http://{ $address } в новой вкладке
notice-client-down-or-closed-to-pages = сервер { $address } выключен или не отвечает этой странице
notice-client-bad-gateway = прокси { $address } не видит свой сервер; он запущен?
notice-client-tls-unsupported = в этой сборке нет TLS, а он нужен для wss:// и https://
notice-client-tls-bad-host = { $host }: { $cause }
notice-client-tls-untrusted = сертификату { $address } нет доверия ({ $cause }); хост должен получить доверенный или дать вам файл для SSL_CERT_FILE
notice-client-tls-failed = { $address } не поддерживает TLS ({ $cause }); попробуйте ws:// вместо wss://
notice-client-handshake-failed = { $address } — не сервер Stompede ({ $cause }); проверьте адрес и порт
notice-client-handshake-timed-out = { $address } — не сервер Stompede (не отвечает); проверьте адрес и порт
notice-client-not-http = { $address } — не сервер Stompede (не поддерживает HTTP); проверьте адрес и порт
notice-client-bad-http-status = { $address } — не сервер Stompede (статус HTTP { $status }); проверьте адрес и порт
notice-client-no-room-list = { $address } — не сервер Stompede (нет списка комнат); проверьте адрес и порт

## Invite codes.

notice-client-invite-cut = код приглашения неполный; скопируйте его целиком
notice-client-invite-mistyped = в коде приглашения ошибка; скопируйте и вставьте его снова
notice-client-invite-too-new = этот код приглашения из более новой Stompede; обновите игру
notice-client-invite-unsupported = в этой сборке нет кодов приглашения; нужна версия для компьютера с функцией quic
notice-client-invite-host-gone = хост этого кода не отвечает; возможно, игра закончилась — попросите новый код
notice-client-invite-host-not-direct = хост этого кода не отвечает; возможно, игра закончилась или недоступна без ретранслятора

## Hosting.

notice-client-file-unwritable = не удалось записать { $path }: { $cause }
notice-client-storage-full = хранилище браузера заполнено; экспортируйте часть своих уровней и удалите их
notice-client-invite-failed = не удалось создать код приглашения: { $cause }
notice-client-no-levels = нет уровней
notice-client-port-in-use = не удалось открыть порт { $port }: он занят, возможно, другой копией Stompede
notice-client-port-unusable = не удалось открыть порт { $port }: { $cause }
notice-client-listen-address-in-use = не удалось открыть { $address }: адрес занят, возможно, другой копией Stompede
notice-client-listen-address-unknown = не удалось открыть { $address }: у компьютера нет такого адреса
notice-client-listen-address-unusable = не удалось открыть { $address }: { $cause }

## Finding servers.

notice-client-room-list-unsupported = в браузере нет списка комнат
notice-client-search-unsupported = браузер этого не позволяет

## Losing a connection.

notice-client-connection-lost = связь с сервером оборвалась
notice-client-server-silent = сервер замолчал
notice-client-server-timed-out = сервер не отвечает уже 10 с
notice-client-message-too-large = сервер прислал слишком большое сообщение
notice-client-protocol-error = ошибка в данных сервера: { $error }

## Lines in the chat.

notice-client-chat-not-sent = Не дошло: { $text }
notice-client-chat-unconfirmed = Не дошло или не подтверждено: { $text }
notice-client-edits-lost = Ваши последние правки не дошли до сервера и уже не подходят к уровню
notice-client-seat-lost = Сервер не сохранил ваше место. У вас новое, но без прежних очков
notice-client-room-unlocked = У комнаты больше нет пароля, и войти может любой
notice-client-own-password-lost = Пароль, который вы задали для комнаты, сброшен
