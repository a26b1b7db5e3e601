### Brazilian Portuguese. This translation is model-made, and no native speaker has reviewed it.
### Glossary (você): game jogo, level fase, round rodada, turn turno, match partida, party festa,
### room sala, lobby lobby, owner admin, host anfitrião, seat vaga, computer player bot,
### goal chegada, checkpoint checkpoint, gem joia, piece peça, cell casa, stun atordoar,
### ground pound pancada, idle inativo, sit out folgar, replay replay, ghost fantasma,
### best time melhor tempo, record recorde, pad controle, kick expulsar, ban banir.

language-name = Português (Brasil)

## Modes. The id is `mode-` and the name of the mode.

mode-coop = Co-op
mode-race = Corrida
mode-bomber = Bombas
mode-party = Festa
mode-crown = Coroa
mode-flags = Bandeiras
mode-stampede = Debandada
mode-build = Oficina

## What each mode is, in one line

mode-coop-line = Cheguem juntos ao fim
mode-race-line = Chegue em primeiro
mode-bomber-line = Sobreviva aos outros
mode-party-line = Vários jogos, um placar
mode-crown-line = Pegue a coroa e não solte
mode-flags-line = Leve a bandeira rival à sua base
mode-stampede-line = Fuja da manada
mode-build-line = Ponha armadilhas e corra entre elas

## Lists

list-items = { $first }, { $second }
list-clauses = { $first }; { $second }
number-decimal = { $whole },{ $fraction }
list-sentences = { $first }.  { $second }

## The window

window-title = Stompede - { $name }
window-no-sound = Jogando sem som: { $cause }.
window-no-pads = Controles não funcionam: { $cause }.

## Why there is no sound

sound-no-library = a biblioteca ALSA, libasound.so.2, não está instalada
sound-no-device = nenhuma saída de som pôde ser aberta
sound-device-lost = a saída de som parou de funcionar
sound-no-web-audio = este navegador não tem Web Audio

## The web page. The server copies these into web/index.html and web/stompede.js, so each is one
## line of plain text, with at most one argument.

page-loading = Carregando Stompede...
page-needs-script = Precisa de JavaScript.
page-reload = Recarregar
page-retrying = O Stompede não carregou: { $cause }. Tentando de novo...
page-missing-file = { $file } não chegou
page-failed = O Stompede teve que parar: { $cause }.
page-no-wasm = este navegador não tem WebAssembly, ou ele está desativado
page-no-webgl = este navegador não tem WebGL, ou ele está desativado
page-too-old = este navegador é antigo demais para descompactar o jogo
page-needs-host = ele foi aberto como arquivo e precisa de um servidor web
page-graphics-reset = O navegador redefiniu os gráficos. Reiniciando...

## Rows that several menus have

menu-back = Voltar
menu-cancel = Cancelar
menu-start = Começar
menu-leave = Sair
menu-watch = Assistir
menu-on = Sim
menu-off = Não
menu-name = Nome
menu-mode = Modo
menu-first-level = Primeira fase
menu-local-players = Jogadores aqui
menu-password = Senha
menu-no-password = Nenhuma
menu-pick-row = Escolha com Cima ou Baixo
menu-keyboard-help = A: digitar   X: apagar   B: OK
menu-keyboard-letters = áàâãçéêíóôõú
menu-with-key = { $label } ({ $key })
menu-your-best = Seu melhor: { $time }
menu-no-best = Ainda sem tempo
settings-hat = Chapéu
people-idle = inativo
hint-idle = Você parou. Aperte uma tecla para voltar
hint-idle-touch = Você parou. Toque na tela para voltar
hint-idle-player = { $name } parou. Basta uma tecla para voltar

## The title screen

title-play = Jogar co-op
title-quit = Sair

## Arriving

arrival-heading = Olá! Quem é você?
arrival-suggest = Sugerir outro nome
arrival-accept = Sou eu
arrival-name = { $animal } { $adjective }
arrival-adjectives =
    Ágil Alegre Amável Audaz Azul Bacana Brilhante Capaz Chique Contente Craque Doce Elegante Feliz Feroz Fiel
    Firme Forte Genial Gentil Hábil Jovial Leal Legal Livre Nobre Radiante Sagaz Sapeca Tenaz Valente Veloz
arrival-animals =
    Alce Alpaca Arara Bisão Boto Capivara Castor Coala Coruja Falcão Foca Furão Garça Jabuti Lêmure Lhama
    Lince Lontra Marmota Mico Morsa Onça Panda Pônei Quati Sabiá Sagui Tatu Texugo Tigre Tucano Zebra

## House rules

rules-combat = Combate
rules-teams = Times
rules-heading = Regras
rules-owner-decides = { $name } pode mudá-las
rules-restart = Mudar pode reiniciar a rodada
rules-short = Curto
rules-medium = Médio
rules-long = Longo
rules-preset = uns { $minutes } min
rules-preset-chosen = [ uns { $minutes } min ]
rules-activities = Minijogos
rules-levels = Fases
rules-rounds = Rodadas
rules-wins = Vitórias exigidas
rules-time = Tempo limite
rules-items = Itens
rules-item =
    { $item ->
        [acorn] Bolota
        [trap] Armadilha
        [shield] Escudo
        [boost] Turbo
        [hornet] Vespa
        [storm] Temporal
        [comet] Cometa
        [range] Chamas longas
        [bomb] Bomba extra
        [speed] Rapidez
        [kick] Chute
        [glove] Luva
        [remote] Detonador
        [pierce] Chamas perfurantes
        [line] Fila de bombas
        [curse] Maldição
       *[other] { $item }
    }
rules-idle = Inativo após
rules-handicap = Vantagens
rules-handicap-help = Ganham poderes a cada largada e após cada morte
rules-levels-help = Um modo sem fases ativas usa qualquer uma
rules-usual = Padrão
rules-never = Nunca
rules-seconds = { $seconds } s
rules-all = Tudo
rules-none = Nada
rules-some = { $count } de { $all }
rules-change = { $rule }: { $value }
rules-chosen = { $count } no total
rules-fresh = Fases geradas
rules-fresh-some = Algumas
rules-difficulty = Dificuldade delas
rules-turn-all-on = Ativar tudo
rules-turn-all-off = Desativar tudo
rules-needs-one = Ative ao menos um

## A game against computer players

bots-count = Bots
bots-skill = Nível deles
bots-easy = Fácil
bots-normal = Normal
bots-hard = Difícil
bots-mixed = Misto
bots-more-can-join = Mais gente pode entrar no jogo com A no controle ou F2

## Hosting

host-heading = Criar jogo
host-open-to = Acesso
host-network = A rede
host-this-machine = Só esta máquina
host-port = Porta
host-bad-port = A porta é um número até 65535
host-game-name = Jogo de { $name }
host-friends-can-join = Amigos entram em { $address }

## The lobby

lobby-join-at = Entre em { $link }
lobby-change-game = Modo
lobby-mode-and-level = { $mode }: { $level }
lobby-rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
lobby-wins =
    { $count ->
        [one] Até { $count } vitória
       *[other] Até { $count } vitórias
    }
lobby-length = uns { $minutes } min
lobby-teams = { $count } times
lobby-ready = pronto
lobby-more = e mais { $count }
lobby-ready-count = Prontos: { $ready } de { $count }
lobby-press-ready = Vamos? Aperte { $action }
lobby-waiting-for = Esperando { $name }
lobby-vote = Votar para começar: { $votes }/{ $needed }
lobby-starting = Começa em { $seconds }

## The Invite screen

invite-heading = Convidar amigos
invite-copy-link = Copiar o link
invite-link-copied = Link copiado
invite-needs-password = Os amigos também precisam da senha.
invite-no-browser-client = Esta versão não tem cliente web, então os amigos precisam do Stompede. Para incluí-lo, rode “cargo web” e recompile.
invite-network-title = Nesta rede
invite-network-audience = Quem estiver na mesma rede, por Wi-Fi ou cabo, pode abrir este link ou colá-lo em “Entrar em jogo”.
invite-several-addresses = Esta máquina tem vários endereços. Se um falhar, tente o próximo.
invite-address-of = { $number } de { $count }
invite-local-title = Nesta máquina
invite-local-only = Este jogo não está aberto à rede: o link só funciona nesta máquina. “Criar jogo” inicia um aberto.
invite-no-network = Esta máquina estava sem rede quando o jogo começou, então o link só funciona nela.
invite-internet = Convidar pela internet
invite-internet-on = Convidar pela internet: sim
invite-start = Convidar agora
invite-stop = Fechar convite
invite-stop-question = Fechar convite?
invite-stop-consequence = O código e o link param de funcionar, e quem entrou pelo código é desconectado
invite-no-quic-title = Não nesta versão
invite-no-quic = Códigos de convite e pedidos ao roteador precisam do recurso “quic”, incluído em “cargo build --release”.
invite-code-title = Um código, para amigos com Stompede
invite-code-offer = Não exige conta nem mudanças no roteador.
invite-relay-public = Isto contata os relays dos criadores do iroh, gratuitos, limitados e sem garantias: { $hosts }. Eles veem seu endereço IP, mas não conseguem ler o jogo.
invite-relay-own = Isto contata o seu relay, { $host }.
invite-relay-none = Isto não contata nenhum relay: os amigos precisam de acesso direto a esta máquina.
invite-code-starting = Criando código...
invite-code-ready = É só colar em “Entrar em jogo”. Quem o tiver pode entrar.
invite-code-direct = É só colar em “Entrar em jogo”. Sem relay, é preciso ter acesso direto a esta máquina.
invite-code-no-relay = Nenhum relay respondeu, então talvez só funcione nesta rede.
invite-copy-code = Copiar o código
invite-code-copied = Código copiado
invite-new-code = Novo código
invite-new-code-question = Criar novo código?
invite-new-code-consequence = Ninguém mais entra com o antigo. Quem já entrou fica
invite-new-code-made = O código é novo. Copie de novo
invite-link-title = Um link, para navegador e celular
invite-link-offer = Isto pede ao roteador que abra a porta { $port } até você parar. Qualquer pessoa na internet poderá acessar o jogo.
invite-link-asking = Pedindo ao roteador...
invite-link-audience = Qualquer pessoa na internet pode abrir.
invite-link-local-only = Este jogo não está aberto à rede, então nada é pedido ao roteador. “Criar jogo” inicia um aberto.
invite-link-unmappable = Este jogo usa um endereço IPv6, e roteadores só abrem portas para IPv4.
invite-ask-router = Pedir um link ao roteador
invite-ask-router-again = Pedir de novo
invite-router-no-answer = Nenhum roteador respondeu. O UPnP pode estar desativado.
invite-router-refused = Seu roteador se recusa a abrir uma porta.
invite-router-shared = Seu provedor divide um endereço entre os clientes, ou há um segundo roteador, então não dá para abrir uma porta.
invite-code-still-works = O código funciona mesmo assim.
invite-forward-port = Para um link, redirecione a porta TCP { $port } no roteador ou abra um túnel HTTP até ela.
invite-use-tunnel = Para um link, abra um túnel HTTP até a porta { $port }.

## Joining

join-heading = Entrar em jogo
join-address = Endereço
join-hint = 192.168.1.20 ou um código
join-hint-in-page = wss://example.org
join-paste = Colar endereço ou código
join-rooms = Salas nesse endereço
join-network = Jogos nesta rede
join-button = Entrar
join-recent = Recente
join-needs-password = Essa sala pede senha
join-empty-clipboard = Não há texto copiado
join-cannot-search = Não dá para buscar na rede: { $cause }

rooms-heading = Salas
rooms-searching = Buscando. Um amigo pode abrir um em “Criar jogo”
rooms-asking = Consultando
rooms-only-watch = Só assistir
rooms-another-server = Outro servidor
rooms-on-server = { $server }: { $code }
rooms-open = { $players }/{ $max }, { $mode }, { $level }
rooms-locked = Senha, { $players }/{ $max }, { $mode }, { $level }
rooms-unnamed-server = Um jogo
rooms-empty = Ninguém lá ainda
rooms-unreachable = Falha ao conectar: { $reason }
rooms-refused = Recusado: { $reason }
rooms-lost = Sem conexão: { $reason }

rejoin-heading = Você saiu
rejoin-button = Reentrar

## The connection

connection-joining = Entrando
connection-by-invite = Um jogo por convite
connection-unreachable = Falha ao conectar
connection-refused = O servidor recusou
connection-lost = Sem conexão
connection-retry = Repetir
connection-unsent = Não enviado: { $text }
connection-reconnecting = Reconectando, pois { $reason }...
connection-stalled = Esperando o servidor...
connection-unsteady = Rede instável
connection-slow = Rede lenta: { $milliseconds } ms
connection-other-version = O servidor usa outra versão: é melhor atualizar

## Settings

settings-heading = Opções
settings-language = Idioma (Language)
settings-system-language = Auto: { $name }
settings-default-name = Jogador
settings-colour = Cor
settings-any-colour = Qualquer uma
settings-music = Música
settings-effects = Efeitos
settings-hide-ghost = Ocultar fantasma
settings-full-screen = Tela cheia
settings-reduced-motion = Menos movimento
settings-not-saved = As mudanças não são salvas, pois o arquivo de opções está ilegível: { $cause }
settings-replace = Guardar esse arquivo e criar outro
settings-replaced = O antigo agora é { $path }.
settings-cannot-replace = Falha ao trocar o arquivo de opções: { $cause }.
settings-cannot-save = Falha ao salvar as opções em { $path }: { $cause }.
settings-using-defaults = Usando as opções padrão, pois { $path } está ilegível: { $cause }.
settings-error-encoding = não é UTF-8
settings-error-later = é da versão { $version }, de um Stompede mais novo
settings-error-version = a versão não é { $version }
settings-error-line = linha { $line }: { $cause }
settings-error-volume = o volume vai de 0 a { $max }, não { $value }
settings-error-key = não existe a tecla { $value }; os nomes são como “A”, “Space” ou “LeftControl”
settings-error-button = não existe o botão { $value } para atribuir; os válidos são A, B, X, Y, LB, RB, LT, RT, L3 e R3
settings-error-touch-size = o tamanho dos botões de toque vai de { $min } a { $max }, não { $value }

display-heading = Tela
display-text-size = Texto
display-text-normal = Normal
display-text-large = Grande
display-text-largest = Máximo
display-text-help = Em menus, placar, chat, placas e nomes
display-text-limited = Limitado pelo tamanho da janela
display-high-contrast = Alto contraste
display-high-contrast-help = Fundo liso e contornos no que importa

assists-heading = Ajudas
assists-player = Jogador
assists-help = Para a campanha. Fases e joias contam, mas os tempos não.
assists-second-jump = Pulo duplo
assists-second-jump-help = Pule mais uma vez no ar.
assists-no-damage = Sem dano
assists-no-damage-help = Criaturas e espinhos não ferem você. Abismos e lava, sim.
assists-speed = Velocidade
assists-speed-help = O jogo só fica mais lento se você joga solo.
assists-percent = { $percent }%

keys-heading = Teclas
keys-right-half-heading = Teclas do lado direito
keys-show-right-half = Lado direito, para dois num teclado
keys-show-own = Suas teclas
keys-press = Aperte uma
keys-none = Nenhuma
keys-reset = Redefinir teclas
keys-reset-question = Redefinir teclas?
keys-reset-consequence = As teclas que você escolheu se perdem, nos dois lados
keys-refused = Essa tecla não serve aqui; tente outra
keys-help = Escolha uma linha e aperte a nova tecla

control-left = Esquerda
control-right = Direita
control-up = Cima
control-down = Baixo
control-jump = Pular
control-run = Correr
control-action = Lançar, bomba
control-respawn = Ao checkpoint

## The page Controls. A, B, X, Y, Start and Select are a pad's buttons, and are not translated.

controls-heading = Comandos
controls-player-help = Cada jogador aqui tem os seus
controls-always-run = Correr sempre
controls-always-run-help = A tecla de correr faz andar
controls-always-run-touch = Empurre de leve para andar
controls-rumble = Vibração
controls-rumble-help = Para controles que vibram
controls-rumble-gentle = Suave
controls-rumble-strong = Forte
controls-pad-buttons = Botões do controle
controls-pad-heading = Botões do jogador { $number }
controls-pad-help = Os menus mantêm A e B
controls-press = Aperte um botão
controls-press-help = Start cancela
controls-pad-reset = Redefinir botões
controls-pad-reset-question = Redefinir botões?
controls-pad-reset-consequence = Os botões que este jogador escolheu se perdem

controls-touch = Botões de toque
controls-touch-help = Tamanho, lado e posição
controls-touch-size = Tamanho
controls-left-handed = Para canhotos
controls-touch-move = Mover
controls-touch-drag = Arraste os botões. Cada orientação tem suas posições
controls-touch-reset = Redefinir
controls-touch-reset-question = Redefinir botões de toque?
controls-touch-reset-consequence = Tamanho, lado e posição se perdem nas duas orientações

controls-map = Mapear controle
controls-map-help = Se os botões estão trocados
controls-map-which = Aperte um botão do controle
controls-forget = Apagar mapeamentos
controls-forget-question = Apagar mapeamentos?
controls-forget-consequence = Todo controle mapeado terá de ser mapeado de novo
controls-offer-heading = Controle novo
controls-offer = Os botões podem estar trocados. Aperte um para mapear
controls-offer-map = Mapear
controls-offer-keep = Já funciona assim
controls-closes-in = Fecha em { $seconds } s
controls-step = Passo { $step } de { $count }
controls-step-skip = Não tem
controls-step-taken = Esse já está em uso. Aperte outro
controls-step-needed = É necessário
controls-step-a = A: pular
controls-step-b = B: voltar
controls-step-start = Start: OK
controls-ask-button =
    { $button ->
        [A] Aperte A, o botão de baixo
        [B] Aperte B, o botão da direita
        [X] Aperte X, o botão da esquerda
        [Y] Aperte Y, o botão de cima
        [Start] Aperte Start ou um botão livre
        [LB] Aperte o botão de ombro esquerdo
        [RB] Aperte o botão de ombro direito
        [LT] Puxe o gatilho esquerdo e solte
        [RT] Puxe o gatilho direito e solte
        [L3] Afunde o analógico esquerdo
        [R3] Afunde o analógico direito
       *[Select] Aperte Select
    }
controls-ask-dpad =
    { $button ->
        [Up] Direcional: aperte cima
        [Down] Direcional: aperte baixo
        [Left] Direcional: aperte esquerda
       *[Right] Direcional: aperte direita
    }
controls-ask-stick =
    { $button ->
        [Up] Analógico para cima, e solte
        [Down] Analógico para baixo, e solte
        [Left] Analógico à esquerda, e solte
       *[Right] Analógico à direita, e solte
    }

controls-line-ignored = O mapeamento de controle na linha { $line } de { $origin } é ignorado: { $cause }.
controls-line-guid = “{ $text }” não é um GUID de 32 dígitos hexadecimais
controls-line-field = “{ $text }” não é como a:b0, dpup:h0.1 ou leftx:a0
controls-line-empty = ele não mapeia nenhum botão
controls-more-lines =
    { $count ->
        [one] Mais { $count } mapeamento de controle é ignorado.
       *[other] Mais { $count } mapeamentos de controle são ignorados.
    }
controls-mappings-unreadable = Falha ao ler os mapeamentos de controle em { $path }: { $cause }.

## Hats

hat-0 = Nenhum
hat-1 = Cartola
hat-2 = De festa
hat-3 = De caubói
hat-4 = Elmo viking
hat-5 = De chef
hat-6 = De mago
hat-7 = Hélice
hat-8 = De coelho
hat-9 = Flor
hat-10 = De pirata
hat-11 = Laço
hat-12 = Pato

## The name of each control on a device. A pad's buttons have the letters of an Xbox pad.

prompt-key =
    { $key ->
        [Space] Espaço
        [Left] Esq.
        [Right] Dir.
        [Up] Cima
        [Down] Baixo
        [LeftShift] Shift esq.
        [RightShift] Shift dir.
        [LeftControl] Ctrl esq.
        [RightControl] Ctrl dir.
        [LeftAlt] Alt esq.
        [RightAlt] Alt Gr
        [Delete] Delete
        [Escape] Esc
       *[other] { $key }
    }
prompt-with-control = Ctrl+{ $key }
prompt-no-key = (nenhuma)
prompt-keyboard-scores = Tab
prompt-always-run = { $left } ou { $right }
prompt-pad =
    { $control ->
        [left] Esq.
        [right] Dir.
        [up] Cima
        [down] Baixo
       *[scores] Select
    }
prompt-touch =
    { $control ->
        [left] Esq.
        [right] Dir.
        [up] Cima
        [down] Baixo
        [jump] A
        [run] analógico até o fim
        [action] B
        [respawn] Menu
       *[scores] Menu
    }

## Hints. Arguments such as $jump are the names of controls.

hint-platformer = { $left } { $right }: andar   { $jump }: pular   { $run }: correr   { $scores }: placar
hint-course = { $left } { $right }: andar   { $jump }: pular   { $run }: correr   { $respawn }: ao checkpoint   { $scores }: placar
hint-arena = { $left } { $right } { $up } { $down }: andar   { $jump }: bomba   { $scores }: placar
hint-combat = { $left } { $right }: andar   { $jump }: pular   { $run }: correr   { $down } + { $jump } no ar: pancada   { $action }: item   { $scores }: placar
hint-walk = { $run }: devagar
hint-out = Você está fora. Voe e solte armadilhas com { $action }
hint-duck = Pare e segure { $down }!
hint-float = { $action }: voar até um amigo
hint-springboard = Segure { $down } para virar trampolim
hint-spring-off = Pule no seu amigo para ir mais alto
hint-vote = { $left } { $right }: andar   { $jump }: pular   { $action }: pronto
hint-arena-glove = { $left } { $right } { $up } { $down }: andar   { $jump }: bomba   { $action }: lançar
hint-ghost = Ande pela borda e lance bombas com { $jump }
hint-alone = { $controls }   T: chat   Q: frases   F2 ou A no controle: outro jogador
hint-watching = Assistindo a { $name }.  Esq., Dir.: trocar
hint-nobody-playing = Assistindo.  Ninguém joga ainda
hint-with-menu =
    { $device ->
       *[keyboard] { $sentence }   Esc: menu
        [pad] { $sentence }   Start: menu
        [touch] { $sentence }
    }

## The menu over a game

pause-paused = Pausa
pause-menu = Menu
pause-local-only = Só para esta máquina, na porta { $port }
pause-in-page = Só neste navegador
pause-friends-can-join = Amigos podem entrar
pause-invited-only = Amigos entram pelo seu convite
pause-invited-or-join = Amigos entram pelo seu convite, ou em
pause-game-goes-on = O jogo continua
pause-resume = Retomar
pause-scores = Placar
pause-respawn = Voltar ao checkpoint
pause-respawn-player = Jogador { $number }: voltar ao checkpoint
pause-end = Encerrar jogo
pause-end-question = Encerrar jogo?
pause-end-consequence = Ele acaba para todos
pause-leave-question = Sair do jogo?
pause-leave-as-player = Você perde sua vaga e seus pontos
pause-leave-with-unsent-edits = Suas últimas edições ainda não chegaram ao servidor e seriam perdidas
pause-leave-as-spectator = Você para de assistir

people-heading = Pessoas e chat
people-chat = Abrir o chat
people-mute-all = Silenciar todos
people-entry = { $number }. { $name }
people-you = você
people-owner = admin
people-watching = assiste
people-computer = bot
people-away = caiu
people-muted = mudo
people-mute = Silenciar
people-kick = Expulsar
people-kick-question = Expulsar { $name }?
people-kick-consequence = Perde a vaga e os pontos, e pode entrar de novo
people-ban = Banir desta sala por um dia
people-ban-question = Banir { $name }?
people-ban-consequence = Ninguém desse endereço entra nesta sala por um dia

room-heading = Sala
room-own-heading = Sua sala
room-locked = Tem senha
room-unlocked = Não tem senha
room-no-owner = A sala não tem admin
room-owner = { $name } é admin e pode mudar a sala
room-now-yours = Agora a sala é sua.
room-new-password = Uma nova
room-unlock = Tirar minha senha
room-begin = Iniciar esse jogo para todos
room-begin-question = Iniciar novo jogo?
room-begin-consequence = O atual acaba para todos

couch-heading = Sofá
couch-help = Até quatro jogam nesta janela. Para entrar com um controle, aperte A no jogo
couch-add = Mais um jogador no teclado (F2)
couch-on-keyboard = Jogador { $number }, teclado
couch-on-left-keys = Jogador { $number }, teclas esq.
couch-on-right-keys = Jogador { $number }, teclas dir.
couch-on-pad = Jogador { $number }, controle
couch-without-pad = Jogador { $number }, sem controle
couch-remove = Sair do jogo
couch-remove-question = Tirar jogador { $number }?
couch-remove-consequence = Perde a vaga e os pontos
couch-joined = Jogador { $number }.   { $controls }
couch-refused = Jogador { $number } não entrou: { $reason }.
couch-full = No sofá cabem quatro, e no teclado, dois.
couch-use-pad = Jogador { $number }: aperte um botão do controle
couch-use-pad-or-touch = Jogador { $number }: aperte um botão do controle ou mova o analógico na tela
couch-use-pad-or-keyboard = Jogador { $number }: aperte um botão do controle ou uma seta
couch-use-pad-or-share = Jogador { $number }: aperte um botão do controle, ou F2 para dividir o teclado
pause-start = Começar o jogo
pause-phrases = Dizer algo
pause-for-everyone = Pausar para todos
pause-resume-everyone = Retomar para todos
pause-by = Pausado por { $name }
pause-time-left = O jogo volta em { $time }, no máximo
pause-skip = Pular a rodada
pause-skip-question = Pular a rodada?
pause-skip-consequence = Ela acaba para todos, sem pontos por colocação
pause-skip-ahead = Avançar
pause-vote-to-skip = Votar para pular: { $votes }/{ $needed }
pause-sit-out = Folgar nesta rodada
pause-sit-out-next = Folgar na próxima
pause-sit-out-question = Folgar nesta rodada?
pause-sit-out-consequence = Você assiste ao resto e volta a jogar na próxima
pause-play-again = Voltar a jogar
pause-for-player = Jogador { $number }: { $action }
pause-hand-over = Passar a sala
pause-hand-over-question = Passar a sala para { $name }?
pause-hand-over-consequence = Só essa pessoa poderá começar, pausar e mudar o jogo

## Chat. The text of a line follows its prefix after one space.

chat-label = Chat
chat-author-prefix = { $name }:
chat-pending-prefix = Enviando...
chat-touch-hint = Toque e digite
chat-pad-hint = A: digitar   Start: enviar
chat-keyboard-hint = Enter envia
chat-send = Enviar
chat-close = Fechar

## Quick phrases and emotes

phrase-hello = Oi!
phrase-ready = Bora!
phrase-wait = Me espera!
phrase-help = Socorro!
phrase-thanks = Valeu!
phrase-sorry = Foi mal!
phrase-good-game = Bom jogo!
phrase-again = Mais uma!
phrase-laugh = Haha!
phrase-love = Amei!
phrase-wow = Uau!
phrase-sad = Ah, não!

## Replays

replays-heading = Replays
replays-records-only = Só recordes
replays-none = Cada rodada dos jogos que você cria é gravada e aparece aqui
replays-error-foreign = não é um replay do Stompede
replays-error-later = é um replay da versão { $version }, de um Stompede mais novo
replays-error-damaged = está danificado: { $cause }
replays-damage-heading = o cabeçalho está ilegível
replays-damage-too-long = é longo demais
replays-damage-compression = fluxo deflate corrompido
replays-damage-no-snapshot = acaba antes do primeiro snapshot
replays-unplayable = Não dá para assistir: { $cause }
replays-entry = { $level }, { $mode }
replays-just-now = Agora
replays-minutes-ago = Há { $count } min
replays-hours-ago =
    { $count ->
        [one] Há { $count } hora
       *[other] Há { $count } horas
    }
replays-days-ago =
    { $count ->
        [one] Há { $count } dia
       *[other] Há { $count } dias
    }

playback-rewind = -{ $seconds } s
playback-rewind-key = Esq.
playback-forward = +{ $seconds } s
playback-forward-key = Dir.
playback-play = Tocar
playback-pause = Pausar
playback-again = Rever
playback-pause-key = Espaço
playback-speed = Ritmo { $speed }x
playback-speed-keys = - +
playback-following = Seguindo { $name }
playback-follow-keys = Cima Baixo
playback-all-in-view = Visão geral
playback-leave-key = Esc
playback-cut-short = A gravação foi cortada aqui
playback-damaged = Arquivo danificado: { $cause }

## The HUD

hud-go = JÁ!
hud-ghost = Recorde
hud-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
hud-place = { $place }º de { $count }
hud-survivors = Rodada { $round }   De pé: { $alive } de { $count }
hud-walls-close = As paredes fecham em { $seconds }
hud-you-wait = Você espera a próxima rodada
hud-others-wait = Esperando a próxima rodada: { $names }
hud-practice = Treino, até chegar um rival
hud-moving-on = Alguém chegou! Seguimos em { $seconds }
hud-round-ends = A rodada acaba em { $seconds }
hud-goal-guarded = Vença o chefe para abrir a chegada
hud-clock-stopped = -:--
hud-gems = { $found } de { $count }
hud-team =
    { $number ->
        [1] Círculos
        [2] Triângulos
        [3] Quadrados
       *[4] Losangos
    }
hud-you-sit-out = Você folga nesta rodada

## Crown, flags and stampede. An explanation has exactly two lines.

hud-crown-explained =
    Fique mais tempo com a coroa. 45 segundos vencem na hora.
    Pise em quem a tem, ou atordoe, para ela cair.
hud-crown = Coroa
hud-held = { $name } { $seconds }s
hud-flags-explained =
    Leve a bandeira do outro time até a sua, três vezes.
    Pise no ladrão, ou atordoe, e toque sua bandeira para salvá-la.
hud-flag = Bandeira
hud-captures =
    { $place ->
       *[home] { $captures }/{ $target }  Na base
        [taken] { $captures }/{ $target }  Roubada!
        [dropped] { $captures }/{ $target }  No chão
    }
hud-bring-it-home = Leve até a sua bandeira!
hud-own-flag-missing = Sua bandeira tem que estar na base
hud-stampede-explained =
    Fuja da manada. Os últimos de cada checkpoint saem.
    Se sair, voe à frente e solte armadilhas nos outros.
hud-still-in = { $left } no páreo
hud-next-cut = { $left } no páreo, { $places } após o próximo checkpoint
hud-herd-close = A manada vem aí. Corra!
hud-missed-cut = Já era!

## What happens to a player

event-for-player = { $name }: { $text }
event-checkpoint = Checkpoint!
event-grow = Grande! Você quebra tijolos
event-throw = Bolotas! Lance com { $action }
event-star = Invencível!
event-range = Chamas longas
event-bomb = Mais uma bomba
event-speed = Mais veloz
event-kick = Esbarre numa bomba para chutar
event-glove = Lance bombas com { $action }
event-remote = Detone suas bombas com { $action }
event-pierce = Suas chamas atravessam caixas
event-spare-shield = Escudo para um golpe
event-line = Aperte { $jump } duas vezes: fila de bombas
event-cursed = Maldição! Toque um rival para passá-la
event-curse = Maldição: { $curse ->
        [slow] pés lentos
        [weak] chamas curtas
        [reversed] teclas trocadas
       *[unarmed] sem bombas
    }! Passa pelo toque
event-fell = Caiu no buraco
event-spiked = Pisou em espinhos
event-burned = Caiu na lava
event-gave-up = De volta ao checkpoint
event-crushed = As paredes te esmagaram
event-own-bomb = Sua própria bomba te pegou
event-blasted = { $name } te explodiu
event-blasted-by-absent = Alguém que já saiu te explodiu
event-defeated = Pegou { $name }!
event-defeated-absent = Pegou alguém que já saiu!
event-killed = Um inimigo te pegou

## What players do to and for each other

event-stunned = { $name } te atordoou
event-you-stunned = Você atordoou { $name }!
event-blocked = Nem doeu!
event-floating = Voando até um amigo
event-rescued = De volta com { $name }
event-eliminated = Você está fora, mas ainda solta armadilhas
event-gem = { $name } achou uma joia!
event-crown-taken = { $name } pegou a coroa!
event-crown-dropped = { $name } soltou a coroa
event-crown-returned = A coroa voltou ao lugar
event-flag-taken = { $name } tem a bandeira dos { $team }!
event-flag-dropped = { $name } soltou a bandeira dos { $team }
event-flag-returned = A bandeira dos { $team } voltou
event-flag-captured = { $name } capturou a bandeira!
event-race-item =
    { $item ->
       *[acorn] Bolota! { $action } lança num rival
        [trap] Armadilha! { $action } solta atrás de você
        [shield] Escudo! { $action } ergue contra um golpe
        [boost] Turbo! { $action } acelera você
        [hornet] Vespa! { $action } manda atrás do líder
        [storm] Temporal! { $action } atinge quem vai à frente
        [comet] Cometa! { $action } te deixa veloz e invencível
    }

## Death by a creature. The id is `killed-by-` and its kind. A kind that is not listed here uses the
## English message of its recipe.

killed-by-ball = Levou um tiro de canhão
killed-by-bat = Mordida de morcego
killed-by-beetle = Um besouro te pegou
killed-by-boar = Um javali te atropelou
killed-by-boss = O chefe te achatou
killed-by-boulder = Um pedregulho te achatou
killed-by-cactus = Um cacto te espetou
killed-by-digger = O Cavador te arranhou
killed-by-ember = Uma brasa te queimou
killed-by-fish = Um peixe te mordeu
killed-by-flyer = Um voador te pegou
killed-by-frog = Um sapo te achatou
killed-by-hailstone = O granizo te acertou
killed-by-hedgehog = Um ouriço te espetou
killed-by-icicle = O gelo te acertou
killed-by-mammoth = O mamute te achatou
killed-by-mole = Mordida de toupeira
killed-by-plant = Uma planta te mordeu
killed-by-press = Uma prensa te esmagou
killed-by-puffer = Um baiacu te espetou
killed-by-roc = A ave roca te pegou
killed-by-rock = Uma pedra te acertou
killed-by-scorpion = O escorpião te pegou
killed-by-shell = Um caracol te pegou
killed-by-slime = Uma gosma te pegou
killed-by-snowball = Levou bola de neve
killed-by-spider = Uma aranha te picou
killed-by-sting = O escorpião te picou
killed-by-thorn = Levou um espinho
killed-by-tremor = Um tremor te derrubou
killed-by-tusker = O Dentuço te pisoteou
killed-by-walker = Um andarilho te pegou
killed-by-wisp = Um espírito te gelou

## The scoreboard

scores-time = Tempo
scores-wins = Ganhas
scores-held = Posse
scores-captures = Capturas
scores-seconds = { $seconds } s
scores-out = fora
scores-score = Pontos
scores-ping = Ping
scores-away = caiu
scores-bot = bot
scores-scroll = Role para ver os { $count }
scores-best-times = Recordes
scores-match-winner = { $name } vence a partida!
scores-round-winner = { $name } vence a rodada!
scores-winner = { $name } vence!
scores-team-match-winner = Os { $team } vencem a partida!
scores-team-round-winner = Os { $team } vencem a rodada!
scores-team-winner = Os { $team } vencem!
scores-enemies =
    { $count ->
        [0] { $count } inimigos
        [one] { $count } inimigo
       *[other] { $count } inimigos
    }
scores-assists =
    { $count ->
        [0] { $count } ajudas
        [one] { $count } ajuda
       *[other] { $count } ajudas
    }
scores-deaths =
    { $count ->
        [0] { $count } quedas
        [one] { $count } queda
       *[other] { $count } quedas
    }
scores-draw = Empate!
scores-cleared = Zerou { $level }!
scores-next-level = Próxima fase em { $seconds }

## Results

hud-time-left = Resta { $time }
scores-this-round = Esta rodada
scores-standings = Ranking
scores-earned = Pontos
scores-points = +{ $points }
scores-idle-note = Inativos não pontuam
scores-sitting-out-note = De folga
scores-handicap-note = Tem vantagem
scores-time-up = Fim do tempo!
scores-starting = O jogo começa em { $seconds }
scores-next-podium = Pódio em { $seconds }
scores-next-round = Fim da rodada { $round } de { $rounds }. Outra em { $seconds }

hint-lobby = { $left } { $right }: andar   { $jump }: pular   { $run }: correr
party-best = Melhor { $time }
party-well-played = Mandaram bem, pessoal!
party-game-tie = O jogo acaba empatado!
party-next-lobby = De volta ao lobby em { $seconds }
party-next-game = Novo jogo em { $seconds }

## Awards. $rank is "best" for a player who did it more than anyone. Each has room for 25 letters.

award-wins =
    { $rank ->
        [best] Mais rodadas ganhas: { $count }
       *[other] Venceu { $count ->
            [one] uma rodada
           *[other] { $count } rodadas
        }
    }
award-finishes =
    { $rank ->
        [best] Mais chegadas: { $count }
       *[other] Chegou { $count ->
            [one] uma vez
           *[other] { $count } vezes
        }
    }
award-rivals =
    { $rank ->
        [best] Mais rivais no chão: { $count }
       *[other] Derrubou { $count ->
            [one] um rival
           *[other] { $count } rivais
        }
    }
award-enemies =
    { $rank ->
        [best] Mais inimigos: { $count }
       *[other] Derrotou { $count ->
            [one] um inimigo
           *[other] { $count } inimigos
        }
    }
award-coins =
    { $rank ->
        [best] Mais moedas: { $count }
       *[other] Pegou { $count ->
            [one] uma moeda
           *[other] { $count } moedas
        }
    }
award-bombs =
    { $rank ->
        [best] Mais bombas: { $count }
       *[other] Soltou { $count ->
            [one] uma bomba
           *[other] { $count } bombas
        }
    }
award-jumps =
    { $rank ->
        [best] Mais pulos: { $count }
       *[other] Pulou { $count ->
            [one] uma vez
           *[other] { $count } vezes
        }
    }
award-falls =
    { $rank ->
        [best] Mais voltas por cima: { $count }
       *[other] Levantou { $count ->
            [one] uma vez
           *[other] { $count } vezes
        }
    }
award-rounds =
    { $rank ->
        [best] Mais rodadas jogadas: { $count }
       *[other] Jogou { $count ->
            [one] uma rodada
           *[other] { $count } rodadas
        }
    }
award-arrived = Veio torcer

## Text of one mode

race-ends = A corrida acaba em { $seconds }
race-tie = Deu empate!

bomber-next-round = Vence com { $wins }. Nova rodada em { $seconds }
bomber-next-match = Nova partida em { $seconds }

party-heading = A festa
party-next-round = A festa continua em { $seconds }
party-round = Rodada { $round } de { $rounds }: { $mode }
party-round-begins = { $round } começa em { $seconds }
party-round-chosen = { $round }, { $level }
party-votes =
    { $count ->
        [0] { $count } votos
        [one] { $count } voto
       *[other] { $count } votos
    }
party-ready-count = Prontos: { $ready } de { $count }
party-press-ready = Vamos? Aperte { $action }
party-player-press-ready = { $name }: vamos? Aperte { $action }
party-vote-first = Pule numa fase para votar. { $next }
party-winner = { $name } vence a festa!
party-tie = A festa acaba empatada!
party-next-party = Nova festa em { $seconds }

## The building round

build-explained =
    Cada um põe uma peça, e todos correm com uma vida.
    Pontue ao chegar e ao pegar rivais nas suas armadilhas.
    Se todos chegam, ou ninguém, não há pontos. Vence com { $points }.
build-turn = Turno { $turn }/{ $turns }
build-target = Vence com { $points }
build-chip = { $name }: { $points }
build-points-title = Esta rodada
build-practice-over = Foi só treino. Convide um rival!
build-pick = Pegue uma peça com { $jump }
build-taken = Já foi. Escolha outra
build-others-pick = Os outros escolhem
build-others-place = Os outros posicionam
build-not-your-turn = Outros constroem agora. Você corre junto
build-place = { $piece }: mova e ponha com { $jump }
build-place-or-turn = { $piece }: gire com { $action }, ponha com { $jump }
build-obstacle =
    { $obstacle ->
        [reserved] Deixe a largada e a chegada livres
       *[occupied] Tem algo no caminho
        [no-floor] Precisa de chão embaixo
        [no-ground] Precisa de chão onde afundar
        [no-piece] Aponte uma peça de um turno anterior
    }
build-checking = Vendo se dá para alcançar a chegada
build-ready = Vá até a chegada. Você tem uma vida
build-taken-back = Retirada por fechar o caminho: { $names }
build-next-turn = Você entra no próximo turno
build-out = Você está fora até o próximo turno
build-outcome =
    { $outcome ->
       *[scored] Pontos deste turno
        [too-easy] Fácil demais! Todos chegaram: sem pontos
        [too-hard] Difícil demais! Ninguém chegou: sem pontos
        [practice] Treino. Só vale ponto com um rival
    }
build-reason =
    { $reason ->
       *[goal] Chegada
        [first] 1º
        [traps] Armadilhas
        [coins] Moedas
    } +{ $points }
build-finished = Chegou
build-caught-by = Vítima de { $name }
build-own-trap = Caiu na própria armadilha
build-fell = Fora
build-too-slow = Sem tempo
build-piece =
    { $piece ->
       *[platform] Plataforma
        [spring] Mola
        [lift] Elevador
        [ladder] Escada
        [coin] Moeda
        [wall] Parede
        [spikes] Espinhos
        [lava] Lava
        [cannon] Canhão
        [walker] Andarilho
        [flyer] Voador
        [ice] Gelo
        [conveyor] Esteira
        [crumble] Frágil
        [remover] Borracha
    }
build-piece-line =
    { $piece ->
       *[platform] Fique em cima ou atravesse por baixo
        [spring] Joga para o alto quem pisa nela
        [lift] Leva e traz os jogadores
        [ladder] Suba e fique no topo
        [coin] Um ponto para quem a levar à chegada
        [wall] Sólida. Atrapalha um pulo ou o protege
        [spikes] Pegam quem pisa neles
        [lava] Faz do chão uma poça mortal
        [cannon] Atira em frente sem parar
        [walker] Anda em frente e pega quem encontra
        [flyer] Vai e volta, e pega quem pula
        [ice] Escorrega. Você pontua se um rival cair
        [conveyor] Arrasta. Você pontua se um rival cair
        [crumble] Desaba. Você pontua se um rival cair
        [remover] Tira uma peça de um turno anterior
    }
hint-build-pick = { $left } { $right } { $up } { $down }: escolher   { $jump }: pegar
hint-build-place = { $left } { $right } { $up } { $down }: mover   { $jump }: pôr   { $action }: girar
event-trapped = Caiu na armadilha de { $name }!
event-own-trap = Caiu na sua armadilha!
event-you-trapped = Sua armadilha pegou { $name }!

## The editor's buttons

editor-brush = Pincel
editor-line = Linha
editor-rectangle = Retângulo
editor-fill = Balde
editor-eraser = Borracha
editor-picker = Conta-gotas
editor-select = Selecionar e mover
editor-join = Ligar canos, ou alavanca e porta
editor-pan = Explorar
editor-mirror = Pintar espelhado
editor-undo = Desfazer
editor-redo = Refazer
editor-zoom-out = Afastar
editor-zoom-in = Ampliar
editor-level = Título, visual e música
editor-people = Quem constrói
editor-chat = Chat
editor-drop-in = Testar de um ponto
editor-test = Testar da largada
editor-play = Jogar esta fase
editor-menu = Menu
editor-copy = Copiar
editor-cut = Cortar
editor-paste = Colar
editor-delete = Apagar
editor-flip = Virar na horizontal
editor-flip-vertical = Virar na vertical
editor-group-ground = Chão
editor-group-blocks = Blocos
editor-group-creatures = Criaturas
editor-group-devices = Máquinas
editor-group-scenery = Cenário

editor-piece = { $piece ->
    [ground] Chão
    [slope-up] Subida
    [slope-down] Descida
    [gentle-up] Subida suave
    [gentle-down] Descida suave
    [platform] Plataforma
    [ladder] Escada
    [cover] Sala secreta
    [ice] Gelo
    [conveyor-left] Esteira, esquerda
    [conveyor-right] Esteira, direita
    [conveyor-up] Esteira, cima
    [conveyor-down] Esteira, baixo
    [teleporter] Teleporte
    [grip] Parede de pulo
    [crumble] Bloco frágil
    [spikes] Espinhos
    [lava] Lava
    [lava-deep] Lava
    [water] Água
    [waves] Água
    [coin] Moeda
    [gem] Joia
    [bricks] Tijolos
    [arena-wall] Parede
    [crate] Caixa
    [prize] Bloco com moeda
    [prize-power] Bloco com poder
    [prize-star] Bloco com estrela
    [chocolate] Pedra
    [plank] Tábuas
    [metal] Metal
    [coral] Coral
    [bridge] Ponte
    [cloud-tile] Nuvem sólida
    [cannon-base] Base de canhão
    [walker] Andarilho
    [shell] Caracol
    [flyer] Voador
    [plant] Planta
    [fish] Peixe
    [cannon] Canhão
    [boss] Chefe
    [tusker] Dentuço, chefe
    [digger] Cavador, chefe
    [roc] Ave roca, chefe
    [scorpion] Escorpião, chefe
    [mammoth] Mamute, chefe
    [frog] Sapo
    [hedgehog] Ouriço
    [boar] Javali
    [bat] Morcego
    [mole] Toupeira
    [cactus] Cacto
    [spider] Aranha
    [wisp] Espírito
    [puffer] Baiacu
    [tortoise] Jabuti
    [raft] Jangada
    [geyser] Gêiser
    [press] Prensa
    [boulder] Pedregulho
    [icicle] Ponta de gelo
    [slime] Gosma
    [beetle] Besouro
    [start] Largada
    [checkpoint] Checkpoint
    [goal] Chegada
    [crown] Coroa
    [flag] Bandeira
    [lift] Elevador
    [spring] Mola
    [plate] Botão
    [switch] Alavanca
    [door] Porta
    [pipe-down] Cano, baixo
    [pipe-up] Cano, cima
    [pipe-left] Cano, esquerda
    [pipe-right] Cano, direita
    [sign] Placa
    [bush] Moita
    [cloud] Nuvem
    [tree] Árvore
    [hill] Morro
    [gatehouse] Guarita
    [pillar] Pilar
    [tuft] Grama
    [flower] Flor
    [rock] Rocha
    [tree-small] Arvorezinha
    [vine] Cipó
    [weed] Alga
    [torch] Tocha
    [fence] Cerca
    [chain] Corrente
    [wall] Parede de fundo
    [castle-wall] Muralha
    [castle-window] Janela de castelo
   *[other] { $piece }
}

## The editor's hints

editor-hint-piece = { $piece ->
    [cover] { $title }: pinte dentro do chão. Parece sólida até alguém entrar
    [lift] { $title }: arraste de onde sai até onde dá a volta
    [flyer] { $title }: arraste de onde sai até onde dá a volta
    [frog] { $title }: pula no ritmo. Escolha um já posto para virar ou atrasar
    [hedgehog] { $title }: só uma pancada ao lado o vira
    [boar] { $title }: atravessa tijolos, e uma parede o atordoa
    [bat] { $title }: fica sob um teto e dá rasantes
    [mole] { $title }: fica no chão e segue os jogadores por baixo
    [cactus] { $title }: lança espinhos. Escolha um já posto para atrasar
    [spider] { $title }: fica sob um teto e desce
    [wisp] { $title }: atravessa paredes. Escolha um já posto para atrasar
    [puffer] { $title }: arraste para dar um trajeto. Escolha um já posto para atrasar
    [tortoise] { $title }: leva os jogadores sobre espinhos
    [raft] { $title }: arraste de onde espera até o destino
    [geyser] { $title }: arraste até o topo do jato. Escolha um já posto para atrasar
    [press] { $title }: desce até 6 casas. Escolha uma já posta para atrasar
    [boulder] { $title }: rola atrás dos jogadores. Escolha um já posto para virar
    [icicle] { $title }: fica sob um teto e cai
    [plate] { $title }: mantém uma porta aberta enquanto alguém pisa nele
    [switch] { $title }: abre e fecha uma porta
    [door] { $title }: abre com botão ou alavanca
    [plant] { $title }: fica sobre a metade esquerda de um cano
    [sign] { $title }: ponha uma para escrever, ou escolha uma para mudar
    [teleporter] { $title }: ponha dois, e um leva ao outro
    [walker] { $title }: escolha um já posto para virar
    [shell] { $title }: escolha um já posto para virar
    [fish] { $title }: escolha um já posto para virar
    [cannon] { $title }: escolha um já posto para virar
   *[other] { $title }
}
editor-hint-pipe = { $title }: ponha dois e aponte um e depois o outro para ligá-los
editor-hint-joining = Agora aponte a outra ponta
editor-hint-join = Aponte dois canos, ou uma alavanca e uma porta. Afaste um para separá-los
editor-hint-paste = Escolha onde fica a cópia
editor-hint-eraser = Apaga antes o que está na frente
editor-hint-picker = Aponte algo para pintar com ele
editor-hint-select = Arraste uma área, uma criatura, o fim de um trajeto ou uma seta na borda
editor-hint-pan = Arraste para explorar
editor-hint-drop-in = Aponte onde você quer surgir
editor-hint-testing = { $device ->
    [pad] Select
    [touch] O botão vermelho
   *[keyboard] Tab
} volta ao editor
editor-hint-watching = Você pode olhar, mas só o admin pode te deixar construir
editor-mouse-controls = Botão direito: apagar   Roda: zoom   Setas: explorar   Tab: testar
editor-touch-controls = Dois dedos: explorar e dar zoom
editor-key-controls = { $jump }: pintar   { $action }: apagar   { $run }: botões
editor-pad-controls = { $jump }: pintar   { $action }: apagar   { $run }: botões   Select: testar
editor-too-many-cells = São mais de { $max } casas. Pinte por partes

## The editor's badge

editor-checking = Checando...
editor-route = Dá para terminar em { $seconds } s
editor-ready = Já dá para jogar
editor-with-warnings = { $count ->
    [0] { $verdict }
    [one] { $verdict }, 1 aviso
   *[other] { $verdict }, { $count } avisos
}
editor-no-route = Sem rota até a chegada
editor-no-route-yet = Ainda sem rota...
editor-unfair = Não é justa para todos
editor-unplayable = Ainda não é jogável
editor-show-stop = Ver onde os jogadores travam
editor-show-marks = { $mark ->
    [trap] Ver um lugar sem saída
    [unreachable-coin] Ver moeda fora de alcance
    [unreachable-gem] Ver joia fora de alcance
    [bad-start] Ver largada injusta
   *[other] Ver coroa ou bandeira fora de alcance
} ({ $count })
editor-show-route = Ver a rota
editor-more-warnings = E mais { $count }
editor-saving = Salvando...
editor-saved = Salva
editor-saved-as = Salva como { $file }
editor-not-saved = Não salvou: { $cause }

## The editor's forms

editor-title = Título
editor-look = Visual
editor-tune = Música
editor-size = { $width } × { $height } casas
editor-style = { $name ->
    [meadow] Campina
    [cave] Caverna
    [sky] Céu
    [castle] Castelo
    [forest] Floresta
    [canyon] Cânion
    [glacier] Geleira
    [garden] Jardim
    [dunes] Dunas
    [frost] Geada
    [foundry] Fundição
    [arena] Arena
    [title] Abertura
    [crown] Coroa
    [flags] Bandeiras
    [stampede] Debandada
    [map] Jornada
    [boss] Chefe
    [ending] Regresso
   *[other] Conforme o visual
}
editor-start-with = Início: { $pickup ->
    [range] chamas longas
    [bomb] bomba extra
    [speed] rapidez
    [kick] chute
    [glove] luva
    [remote] detonador
    [pierce] perfurantes
    [shield] escudo
    [line] fila de bombas
   *[other] { $pickup }
}
editor-sign-text = Texto da placa
editor-space = Espaço
editor-all-may-edit = Todos editam
editor-may-edit = { $name } pode editar
editor-find = Ir até { $name }
editor-revert = Desfazer tudo de { $name }
editor-revert-question = Desfazer tudo de { $name }?
editor-revert-consequence = O que outros mudaram depois fica como está.
editor-alone = Não há mais ninguém. Convide pelo menu.
editor-play-note = Todos aqui jogam. O menu leva de volta ao editor.
editor-play-owner-only = Só o admin pode começar um jogo.
editor-return = Voltar ao editor
editor-close = Fechar o editor
editor-close-question = Fechar o editor?
editor-close-consequence = Ele fecha para todos. A fase é salva ao fechar.

## Making a level

make-heading = Criar fase
make-kind = Tipo
make-title = Título
make-default-title = Minha fase
make-kind-name =
    { $kind ->
        [arena] Arena
        [versus] Mapa versus
       *[platform] Plataforma
    }
make-kind-line =
    { $kind ->
        [arena] Vista de cima, para bombas
        [versus] Para coroa ou bandeiras, sem chegada
       *[platform] Da largada à chegada, para co-op e corridas
    }

problem-at = { $problem } (em { $path })
problem-count = { $problem } ({ $count } no total)
problem-also = { $problem }; além disso, a chave { $key } é desconhecida; quis dizer { $word }?
problem-suggestion = { $problem }; quis dizer { $word }?
problem-no-start = não há largada, então vale a casa { $cell }; ponha uma ("start")
problem-guessed-goal = não há chegada, então vale a casa { $cell }; ponha uma ("goal")
problem-no-goal = a fase não tem chegada; ponha uma ("goal")
problem-several-starts = há várias largadas; vale a primeira, a não ser que "kind" seja "arena" ou "versus"
problem-two-starts = a casa { $cell } tem duas largadas; uma é ignorada
problem-all-solid = todas as casas são sólidas e não cabe nenhum jogador
problem-in-wall = [{ $position }] está fora da fase ou dentro de uma parede; é ignorado
problem-goal-outside = esta chegada está fora da fase; é ignorada
problem-coin-outside = esta moeda está fora da fase ou em outro bloco; é ignorada
problem-door-outside = a porta da casa { $cell } está fora da fase; é ignorada
problem-door-overlaps = a porta da casa { $cell } se sobrepõe a outra; é ignorada
problem-door-in-wall = a porta da casa { $cell } substitui uma parede ou bloco; limpe essa casa e a de cima
problem-lone-door = uma porta não está ligada a nenhum botão ou alavanca
problem-lone-switch = um botão ou uma alavanca não tem porta
problem-channel-door = o canal { $name } tem porta, mas não botão nem alavanca
problem-channel-switch = o canal { $name } tem botão ou alavanca, mas não porta
problem-no-pipe = nenhum cano tem o id { $name }, então nada leva até lá
problem-no-level = não há uma fase { $name } ao lado desta, então nada leva até lá
problem-empty-sign = uma placa sem texto ("text") é ignorada
problem-placeholder = o marcador desconhecido { $name } é mostrado como está
problem-misplaced = { $name } não cabe em { $problem }; é ignorado
problem-misplaced-exit = uma saída não cabe em { $problem }; este cano não leva a nada
problem-kind-platform = uma fase de plataforma
problem-kind-arena = uma arena
problem-kind-versus = um mapa versus
problem-arena-starts = uma arena precisa de ao menos duas largadas; marque cada uma com S
problem-no-escape = da largada em { $cell } não se escapa da própria primeira bomba; dê a ela um canto de abrigo
problem-cramped = não se escapa de uma bomba posta bem na largada em { $cell }, mas de uma próxima, sim
problem-cut-off = da largada em { $cell } não se chega à de { $other }; troque uma parede entre elas por uma caixa
problem-teleporter = o teleporte em { $cell } não tem par e não faz nada; ponha ou tire um
problem-arena-cell = a casa { $cell } é sólida ou está fora da arena; o que há nela é ignorado
problem-arena-wall = em uma arena, { $name } é uma parede
problem-arena-scenery = em uma arena, { $name } é só cenário
problem-arena-only = fora de uma arena, { $name } é só cenário
problem-arena-size = esta arena tem { $width } × { $height } casas, e o limite é { $max } por lado
problem-versus-size = este mapa versus tem { $width } × { $height } casas, e o limite é { $wide } × { $high }
problem-versus-starts = um mapa versus precisa de ao menos duas largadas e este tem { $count }; ponha mais ("start")
problem-crowns = um mapa versus tem uma coroa, ou nenhuma para ela ficar no meio, e este tem { $count }
problem-flags = um mapa versus tem duas bandeiras, ou nenhuma para ficarem nas largadas das pontas, e este tem { $count }
problem-crown-outside = esta coroa está fora do mapa ou dentro de uma parede
problem-flag-outside = esta bandeira está fora do mapa ou dentro de uma parede
problem-start-over = a largada da casa { $cell } está sobre { $problem }; ponha chão embaixo
problem-crown-over = a coroa da casa { $cell } está sobre { $problem }; ponha chão embaixo
problem-flag-over = a bandeira da casa { $cell } está sobre { $problem }; ponha chão embaixo
problem-pit = um abismo
problem-lava = lava
problem-spikes = espinhos
problem-entities = a fase passa do limite de { $max } entidades
problem-unknown-key = a chave desconhecida { $name } é ignorada
problem-unknown-entity = a entidade desconhecida { $name } é ignorada
problem-empty = o arquivo está vazio
problem-large = o arquivo passa do limite de { $max } MiB
problem-later = esta fase é da versão { $version }, e este Stompede lê até a { $max }; atualize-o
problem-open-list = o arquivo termina dentro desta lista; falta um `]`
problem-open-object = o arquivo termina dentro deste objeto; falta um `{ "}" }`
problem-json = isto não é JSON válido: { $detail }
problem-no-tiles = não há blocos em "rows", nem como "ranges" em "layers", "tiles" ou "backgrounds"
problem-legend = { $name }, em x = { $x } desta linha, não está na legenda
problem-pattern = o padrão { $name } não está definido
problem-ldtk = é um arquivo do LDtk; ative a exportação para o Tiled nos ajustes do projeto, salve e use o .tmx
problem-xml = isto é XML; o nome de um mapa do Tiled deve terminar em .tmx
problem-tiled-json = é o JSON do próprio Tiled; salve o mapa como .tmx
problem-tiled-browser = um navegador não lê mapas do Tiled; use o código da fase
problem-unreadable = não é possível ler { $path }: { $cause }
problem-in-file = { $file }: { $problem }

## My levels

levels-heading = Minhas fases
levels-none = Nenhuma ainda. Crie uma, cole o código de um amigo ou solte um arquivo nesta janela. Elas ficam em { $folder }
levels-none-in-page = Nenhuma ainda. Crie uma, abra um arquivo ou cole o código de um amigo. Elas ficam neste navegador
levels-open = Abrir arquivo
levels-damaged = Ilegível
levels-unfinished = Ainda não é jogável
levels-details = { $kind }, { $width } × { $height }
levels-added = A fase já está em Minhas fases
levels-unreadable = Esse arquivo não é uma fase: { $cause }
levels-play = Jogar
levels-edit = Editar
levels-edit-together = Editar com amigos nesta rede
levels-host = Criar jogo nela
levels-export = Exportar
levels-exported = Salva em { $file }
levels-rename = Renomear
levels-copy = Duplicar
levels-title-of-copy = { $title } cópia
levels-copied = Esta é a cópia
levels-delete = Apagar
levels-delete-question = Apagar { $title }?
levels-delete-consequence = Ela sai de Minhas fases. Uma última cópia fica na pasta earlier-versions
levels-delete-consequence-in-page = Ela é apagada de vez, com as versões antigas
versions-heading = Versões antigas
versions-none = Uma versão é guardada a cada edição da fase
versions-help = O que você substituir também vira uma versão
versions-restore = Restaurar
versions-restore-original = Restaurar o original
versions-restored = Versão restaurada

## Level codes

code-copy = Copiar código
code-paste = Colar código de fase
code-copied = { $count } caracteres copiados. É só colar em Minhas fases ou Entrar em jogo
code-copied-without-art = { $count } caracteres copiados. O código não leva as imagens próprias da fase
code-missing = Não há código de fase aí. Copie um antes: ele começa com level:
code-cut = O código de fase está incompleto; copie tudo
code-mistyped = O código de fase tem um erro; copie e cole de novo
code-too-new = O código de fase é de um Stompede mais novo; atualize o seu
code-too-large = A fase não cabe num código, que tem até { $max } caracteres; use o arquivo
code-invalid = O código não contém uma fase válida: { $cause }

## Levels during a game

keep-in-folder = Salvar cópia
keep-as-download = Baixar
keep-done = { $title } está em Minhas fases
keep-downloaded = { $title } está nos seus downloads
bring-heading = Salvar ou enviar fase
bring-help = Envie uma fase sua ou solte o arquivo aqui
bring-not-allowed = Esta sala não aceita fases de jogadores
bring-not-in-editor = Esta sala é de uma fase só. Abra outras em Minhas fases
bring-owner-only = Só o admin pode enviar uma fase
bring-own = Enviar uma fase sua
bring-row = Enviar
bring-and-choose = Escolher para o próximo jogo
bring-and-play = Jogar agora
bring-and-add = Incluir nas fases da sala
bring-without-art = As imagens dela não são enviadas, então usa as do jogo
bring-sending = Enviando { $title }...

## The debug overlay (F3)

debug-rates = { $fps } FPS, ida e volta { $milliseconds } ms
debug-prediction = avanço { $lead }, margem { $margin }, correções { $corrections }
debug-predicted = previsto
debug-server = servidor
debug-position = { $world } { $x }, { $y } no tick { $tick }
debug-tick = { $world } tick { $tick }
debug-tiles = casas testadas
debug-tiles-and-drag = casas testadas; arraste para mover o jogador

## Text from the server or the connection. The id is `notice-` and the code of the notice. A code
## that is not listed here shows the English text that came with it.

## The server's notices, from server/src/notices/list.rs.

## Joining a room.

notice-password-needed = esta sala pede senha
notice-password-wrong = a senha está errada
notice-too-many-passwords = muitas senhas erradas do seu endereço; espere um minuto
notice-room-full =
    { $max ->
        [one] a sala está cheia ({ $max } jogador)
       *[other] a sala está cheia ({ $max } jogadores)
    }
notice-too-many-spectators = a sala não aceita mais espectadores ({ $max })
notice-too-many-seats = uma conexão ocupa no máximo { $max } vagas
notice-name-too-long = um nome tem no máximo { $max } caracteres
notice-banned = baniram você deste servidor
notice-banned-with-reason = baniram você deste servidor: { $reason }
notice-invite-replaced = o anfitrião trocou o código de convite; peça o novo
notice-banned-from-room = o admin baniu você desta sala por um dia
notice-banned-for-now = seu banimento deste servidor dura mais { $minutes } min
notice-banned-for-now-with-reason = seu banimento deste servidor dura mais { $minutes } min: { $reason }

## The server's limits.

notice-server-full = o servidor está cheio ({ $max } conexões); tente mais tarde
notice-address-full = conexões demais do seu endereço (no máximo { $max })
notice-connects-too-often = seu endereço se conecta vezes demais; espere um pouco
notice-out-of-files = o servidor está sem descritores de arquivo; tente mais tarde
notice-too-many-rooms = o servidor não aceita mais salas ({ $max }); entre em uma aberta
notice-invite-too-busy = há gente demais entrando com este código; espere um pouco
notice-foreign-origin = este jogo não está aberto a outras páginas da web

## Losing a connection or a seat.

notice-kicked-by-owner = o admin da sala expulsou você
notice-kicked-by-host = o anfitrião expulsou você
notice-kicked-by-host-with-reason = o anfitrião expulsou você: { $reason }
notice-invite-withdrawn = o anfitrião parou de convidar pela internet
notice-seat-taken-over = outra conexão assumiu esta vaga com o token dela
notice-bot-replaced = este bot cedeu a vaga a uma pessoa
notice-hello-timeout = nenhum “hello” chegou em { $seconds } s
notice-ack-timeout = este cliente não leu nada por { $seconds } s
notice-reconnect-timeout = este cliente não voltou
notice-room-evicted = a sala foi fechada para dar lugar a outra
notice-room-crashed = a sala travou; entre de novo para abrir outra

## Protocol errors.

notice-malformed-message = mensagem malformada: { $detail }
notice-websocket-error = { $detail }
notice-hello-expected = a primeira mensagem deve ser um “hello”
notice-hello-repeated = uma conexão diz “hello” só uma vez
notice-request-repeated = uma conexão faz um só pedido
notice-mixed-frames = uma conexão não pode misturar quadros de texto e binários
notice-message-too-large = uma mensagem tem no máximo { $max } bytes
notice-too-many-messages = um cliente envia no máximo { $max } mensagens por segundo
notice-too-many-bytes = um cliente envia no máximo { $kib } KiB por segundo
notice-unknown-key = não existe a tecla “{ $name }”; as teclas são left, right, up, down, jump, run e action
notice-unknown-mode = não existe o modo “{ $name }”; os modos são { $others } e { $last }
notice-several-commands = uma mensagem leva um só comando; apenas mode e level vão juntos
notice-unknown-phrase = não existe a frase “{ $name }”; as frases são { $phrases }

## A line of chat or a command that is refused.

notice-chat-too-long = uma linha de chat tem no máximo { $max } caracteres
notice-too-much-chat = linhas de chat demais; espere um pouco
notice-too-many-requests = pedidos demais; espere um pouco
notice-not-owner = só o admin pode fazer isso
notice-target-is-self = é você
notice-target-is-senior = você só substitui { $name }
notice-unknown-guest = ninguém tem o número { $number }
notice-unknown-level = não existe a fase “{ $name }” aqui
notice-wrong-level-kind = { $mode } precisa de outro tipo de fase
notice-unknown-rule = não existe a regra “{ $name }”; as regras são { $rules }
notice-bad-rule-value = a regra { $name } não pode ser “{ $value }”; ela aceita { $allowed }
notice-no-level-for-activity = activities não pode ter { $activity }, pois não há fase para isso aqui
notice-no-spare-bots = o servidor não tem mais bots sobrando
notice-password-too-long = uma senha tem no máximo { $max } caracteres
notice-muted = o anfitrião silenciou você: ninguém vê suas mensagens
notice-unmuted = o anfitrião liberou o seu chat
notice-unknown-hat = um chapéu é um número de 0 a { $max }
notice-cannot-own = { $name } não pode ser admin: tem que ser uma pessoa ativa no jogo
notice-already-started = o jogo já começou
notice-not-a-voter = só pessoas com vaga podem votar
notice-already-paused = o jogo já está pausado
notice-not-paused = o jogo não está pausado
notice-paused-by-host = só o anfitrião pode tirar a pausa dele
notice-pause-used-up = esta sala já pausou demais; tente após { $seconds } s de jogo

## Announcements.

notice-owner-started-level = { $owner } iniciou { $level } ({ $mode })
notice-owner-started-party = { $owner } iniciou uma festa
notice-owner-set-rules = { $owner } mudou regras. { $rules }
notice-owner-set-password = { $owner } pôs uma senha
notice-owner-removed-password = { $owner } tirou a senha
notice-owner-restored-password = { $owner } voltou à senha do servidor
notice-owner-kicked = { $owner } expulsou { $name }
notice-owner-banned = { $owner } baniu { $name }
notice-owner-could-not-ban = { $owner } expulsou { $name }, que não tem endereço próprio para banir
notice-host-started-level = O anfitrião iniciou { $level } ({ $mode })
notice-host-started-party = O anfitrião iniciou uma festa
notice-host-set-rules = O anfitrião mudou regras. { $rules }
notice-host-removed-password = O anfitrião tirou a senha
notice-host-restored-password = O anfitrião voltou à senha do servidor
notice-new-record = { $name } bateu um recorde: { $seconds } s
notice-time-not-saved = O servidor não conseguiu salvar esse tempo
notice-update-needed = Seu Stompede não consegue mostrar tudo desta rodada. Atualize para jogar direito
notice-owner-chose-level = { $owner } escolheu { $level } ({ $mode })
notice-owner-chose-mode = { $owner } escolheu { $mode }
notice-owner-started-game = { $owner } começou o jogo
notice-owner-skipped-round = { $owner } pulou a rodada
notice-owner-skipped-wait = { $owner } pulou a espera
notice-owner-paused = { $owner } pausou o jogo
notice-owner-resumed = { $owner } retomou o jogo
notice-owner-handed-over = { $owner } passou a sala para { $name }
notice-host-chose-level = O anfitrião escolheu { $level } ({ $mode })
notice-host-chose-mode = O anfitrião escolheu { $mode }
notice-host-started-game = O anfitrião começou o jogo
notice-host-skipped-round = O anfitrião pulou a rodada
notice-host-skipped-wait = O anfitrião pulou a espera
notice-host-paused = O anfitrião pausou o jogo
notice-host-resumed = O anfitrião retomou o jogo
notice-voted-to-start = { $name } votou para começar ({ $votes } de { $needed })
notice-voted-to-skip = { $name } votou para pular ({ $votes } de { $needed })
notice-players-started-game = Os jogadores começaram o jogo
notice-players-skipped-round = Os jogadores pularam a rodada
notice-players-skipped-wait = Os jogadores pularam a espera
notice-pause-over = A pausa acabou
notice-game-paused = O jogo está pausado
notice-in-lobby = Este é o lobby, antes de um jogo de { $mode }. Corra por aí enquanto isso, e aperte a tecla de ação quando quiser começar
notice-marked-idle = { $name } parou de jogar: sem pontos nem largada. Aperte uma tecla para voltar

## Editing, building and bringing levels.

notice-in-editor = Uma fase está sendo construída aqui. Você pode correr nela; atualize o Stompede para construir também
notice-no-editor = esta sala não edita uma fase; abra uma com `stompede edit FILE`
notice-no-seat-to-edit = um espectador não pode editar
notice-unknown-symbol = “{ $name }” não é um caractere da legenda do jogo, como # ou .
notice-negative-cell = as casas são contadas a partir de 0
notice-not-playable = a fase ainda não é jogável: { $cause }
notice-level-not-saved = Não deu para salvar a fase: { $cause }
notice-level-saved-as = Outro programa mudou o arquivo da fase, então seu trabalho foi salvo como { $file }
notice-owner-opened-editor = { $owner } voltou ao editor
notice-owner-allowed-edits = { $owner } deixou todos editarem
notice-owner-stopped-edits = { $owner } impediu os outros de editar
notice-owner-allowed-edits-by = { $owner } deixou { $name } editar
notice-owner-stopped-edits-by = { $owner } impediu { $name } de editar
notice-owner-reverted-edits = { $owner } desfez todas as edições de { $name }
notice-edit-too-large = este tipo de fase tem no máximo { $width } casas de largura e { $height } de altura
notice-edit-file-too-large = a fase não caberia num arquivo de 4 MiB
notice-edit-too-many = uma fase tem no máximo { $max } { $what ->
        [entities] entidades
        [checkpoints] checkpoints
        [starts] largadas
        [pipes] canos
        [signs] placas
        [triggers] gatilhos
        [tiles] blocos
        [layers] camadas
       *[other] { $what }
    }
notice-edit-cell-full = uma casa comporta no máximo { $max } entidades
notice-edit-bad-text = um texto tem no máximo { $max } caracteres, e nenhum de controle
notice-edit-path-too-long = um trajeto tem no máximo { $max } casas
notice-edit-bad-prop = uma entidade não pode ter essa propriedade
notice-edit-too-many-changes = é mudança demais de uma vez; faça por partes
notice-owner-reverted-latest-edits = { $owner } desfez as últimas edições de { $name }; as primeiras eram antigas demais
notice-edit-not-allowed = o admin não deixa você editar
notice-piece-taken-back = A peça de { $name } foi retirada: fechava o caminho até a chegada
notice-pieces-not-checked = As novas peças foram retiradas: o servidor não conseguiu checá-las a tempo
notice-uploads-off = este servidor não aceita fases de jogadores; o anfitrião pode permitir com --allow-uploads
notice-upload-too-long = o código de uma fase enviada tem no máximo { $max } caracteres
notice-upload-too-large = essa fase soma { $cells } casas nas camadas, e uma fase enviada tem no máximo { $max }
notice-upload-busy = a última fase ainda está sendo lida; espere um pouco
notice-upload-invalid = essa fase não é jogável: { $cause }
notice-too-many-uploads = esta sala não aceita mais fases enviadas ({ $max }); uma com o título de outra a substitui
notice-owner-uploaded = { $owner } enviou { $level }

## Starting a server. `path` comes in quotes.

notice-bans-unreadable = falha ao ler os banimentos em { $path }: { $cause }
notice-bans-too-new = falha ao ler os banimentos em { $path }: são de um Stompede mais novo

## Shutting down.

notice-shutting-down = o servidor está desligando
notice-host-left = o anfitrião saiu do jogo
notice-host-crashed = o jogo do anfitrião travou

level-bramble-hills = Morro da Sarça
level-clover-run = Campo de Trevos
level-leapfrog-wood = Bosque Saltador
level-shell-alley = Beco do Caracol
level-tusker-glade = Mata do Dentuço
level-burrow-deep = Toca Funda
level-echo-maze = Labirinto do Eco
level-glimmer-cave = Gruta Cintilante
level-rubble-shaft = Poço de Entulho
level-sunken-grotto = Gruta Submersa
level-cloud-ferry = Balsa das Nuvens
level-puffer-tower = Torre do Baiacu
level-sleet-mill = Moinho de Gelo
level-spring-heights = Picos de Mola
level-storm-roost = Ninho do Trovão
level-cannon-keep = Forte Canhão
level-ember-throne = Trono de Brasas
level-latch-keep = Forte Ferrolho
level-lava-barge = Barca de Lava
level-press-works = As Prensas
level-boulder-run = Pedra Rolante
level-cactus-gulch = Vale dos Cactos
level-mesa-climb = A Chapada
level-scorpion-den = Covil Escorpião
level-tortoise-trail = Trilha do Jabuti
level-aurora-summit = Cume da Aurora
level-avalanche-slope = A Avalanche
level-crevasse-drop = A Fenda
level-icicle-pass = Passo Gelado
level-wisp-halls = Salões Espectrais
level-ambush-alleys = A Emboscada
level-beetle-pens = Os Currais
level-curling-rink = Pista de Gelo
level-dune-ruins = Ruínas na Duna
level-frozen-pond = Lago Congelado
level-fuse-field = Campo de Pavios
level-hedge-garden = Jardim de Sebes
level-iron-foundry = A Fundição
level-lobbers-orchard = Pomar Voador
level-mirage-court = Pátio Miragem
level-parcel-depot = O Depósito
level-timber-yard = A Serraria
level-belt-works = As Esteiras
level-chimney-rocks = Rochas Chaminé
level-frost-hollow = Vale da Geada
level-icicle-bridges = Pontes de Gelo
level-ladder-loft = O Sótão
level-root-pools = Poças de Raízes
level-spring-grove = Bosque de Molas
level-tumble-downs = Morro Cambalhota
level-hot-moat = Fosso Quente
level-switchback = Zigue-zague
level-thin-air = Ar Rarefeito
level-three-banks = Três Margens
level-lobby = Lobby
level-vote = Votação
level-podium = Pódio
level-ending = Final
level-world-map = Mapa-múndi

sign-hold-down-on-a-slope-to-slide = Segure { $down } na ladeira e deslize
sign-in-the-air-down-and-jump-pounds = No ar, { $down } e { $jump }: pancada
sign-left-right-to-move = { $left } { $right } para andar
sign-jump-to-jump = { $jump } para pular
sign-knock-blocks-from-below = Bata nos blocos por baixo
sign-land-on-top-of-enemies = Caia em cima dos inimigos
sign-hold-jump-to-jump-higher = Segure { $jump } e pule mais alto
sign-hold-run-to-run = Segure { $run } para correr
sign-grow-big-to-break-bricks = Cresça para quebrar tijolos
sign-with-acorns-action-throws = Com bolotas, { $action } lança
sign-frogs-leap-in-time = Os sapos pulam no ritmo
sign-run-under-or-stomp = Passe por baixo ou pise
sign-jump-on-a-friend-who-holds-down = Pule em um amigo que segura { $down }
sign-stomp-a-shell-then-kick-it = Pise no caracol e depois chute
sign-left-this-way = { $left } Por aqui
sign-boars-charge-jump = O javali avança. Pule!
sign-a-wall-dazes-them-then-stomp = A parede o atordoa. Aí pise
sign-lure-a-boar-into-the-bricks = Atraia o javali para os tijolos
sign-hide-in-a-dip = Abrigue-se no buraco
sign-this-one-takes-a-friend = Aqui é preciso um amigo
sign-jump-the-charge-stomp-him-while-he-is-dazed = Pule a investida. Pise nele atordoado
sign-moles-come-up-under-you-keep-moving = Toupeiras saem sob você. Não pare
sign-stand-until-it-gives-way = Fique até ceder
sign-when-the-ground-shakes-move = Se o chão tremer, saia!
sign-bats-dive-at-where-you-were = Morcegos atacam onde você estava
sign-torches-mark-the-way = As tochas marcam o caminho
sign-keep-running = Continue correndo!
sign-up-and-down-climb = { $up } e { $down } para escalar
sign-down-to-enter-a-pipe = { $down } para entrar no cano
sign-jump-and-hold-up = Pule e segure { $up }
sign-up-climbs = { $up } para escalar
sign-these-do-not-last = Estes não duram
sign-press-against-the-wall-and-jump = Empurre a parede e { $jump }
sign-jump-to-swim-down-to-dive = { $jump } para nadar, { $down } para mergulhar
sign-bounce-on-puffers-but-not-on-their-spikes = Quique nos baiacus, não nos espinhos
sign-slip-through-while-it-is-calm = Passe enquanto ele está calmo
sign-belts-carry-whatever-stands-on-them = Esteiras levam o que está em cima
sign-stand-on-a-geyser-and-ride-it-up = Fique no gêiser e suba com ele
sign-steer-from-jet-to-jet = Vá de jato em jato
sign-leave-the-mark-before-she-dives = Saia da marca antes do mergulho
sign-a-plate-opens-its-door = Um botão abre a sua porta
sign-a-switch-stays-on = Uma alavanca fica ligada
sign-step-on-a-raft-and-it-leaves = Pise na jangada e ela parte
sign-jump-over-and-catch-it-again = Pule e volte para ela
sign-change-rafts = Troque de jangada
sign-presses-shake-and-then-slam = As prensas tremem e depois caem
sign-ride-on-top = Suba nela
sign-cross-on-their-tops = Cruze por cima
sign-pass-it-then-run = Passe por ele e corra
sign-it-rolls-over-a-dip = Ele rola por cima do buraco
sign-a-friend-can-hold-this = Um amigo pode segurar isto
sign-these-come-at-you = Estes vêm na sua direção
sign-watch-where-the-thorns-land = Veja onde caem os espinhos
sign-down-slides-through-them = Com { $down } você desliza por eles
sign-a-friend-who-ducks-is-a-springboard = Um amigo agachado é um trampolim
sign-ride-the-tortoise = Monte no jabuti
sign-draw-it-out-then-pass = Atraia e depois passe
sign-the-sand-gives-way = A areia cede
sign-stand-still-to-go-down = Não se mexa para descer
sign-make-the-tail-miss-then-stomp = Desvie da cauda e pise
sign-pound-beside-a-hedgehog = Dê uma pancada perto do ouriço
sign-hop-over-and-land-on-it-again = Pule e caia nele de novo
sign-jump-from-wall-to-wall = Pule de parede em parede
sign-jump-the-waves-strike-when-he-is-out-of-breath = Pule as ondas. Ataque quando ele cansar
sign-slide-to-outrun-it = Deslize para fugir
sign-jump-it-or-drop-in-the-dip = Pule ou desça no buraco
sign-hold-down-to-slide = Segure { $down } e deslize
sign-jump-at-the-lip = Pule na beirada
sign-a-slide-clears-the-way = Deslizar abre caminho
sign-let-go-and-stop-in-time = Solte e pare a tempo
sign-run-through-or-let-it-fall = Corra ou deixe cair
sign-do-not-stop = Não pare
sign-follow-the-torches = Siga as tochas
sign-move-when-it-flares = Ande quando ele brilhar
sign-a-friend-who-holds-down-is-a-springboard = Um amigo que segura { $down } é um trampolim
sign-jump-swims = { $jump } para nadar

generated-title = { $place } { $idea }
generated-ideas =
    do tombo, do trenó, das curvas, da rampa, do tobogã
    do quique, em espiral, do salto, da mola, do pulo
    da mordida, da bica, do ralo, do funil, do beliscão
    do disparo, da pólvora, da salva, do canhão, do cerco
    da balsa, da grua, da polia, do vaivém, do guincho
    do patim, do granizo, do deslize, da geada, do derrape
    do pedal, das rodas, do rolo, da esteira, da carga
    do entulho, de xisto, em ruínas, do tremor, do cascalho
    do lambari, das ondas, do remo, da lagoa, da traíra
    do caracol, do boliche, do rebote, do giro, da concha
    da mariposa, do enxame, do voo, da pluma, da asa
    do trinco, da alavanca, da escada, do ferrolho, do guarda
    do sapo, do coaxo, do girino, da rã, do lírio
    do espinho, do ferrão, do cacto, da agulha, das cerdas
    do gêiser, do vapor, da chaleira, do jato, da fumaça
    do baiacu, do carretel, do balão, à deriva, da bolha
    da bigorna, do pistão, do martelo, do carimbo, da forja
    do morcego, do rasante, da teia, do ninho, da tocaia
    de gelo, dos cacos, das lascas, da goteira, de cristal
generated-places =
    Morros, Campos, Caminho, Pasto, Vale, Prado, Campina, Roça, Charneca, Várzea
    Bosque, Clareira, Matagal, Arvoredo, Capão, Grota, Trilha, Baixada, Moita, Selva
    Barranco, Chapada, Cerro, Garganta, Planície, Penhasco, Ravina, Leito, Borda, Bacia
    Passo, Platô, Geleira, Crista, Fiorde, Tundra, Pico, Colo, Cume, Ermo
    Ilhas, Alturas, Rota, Confins, Poleiro, Degraus, Mirante, Travessia, Ponte, Cimos
    Lapa, Gruta, Caverna, Mina, Túnel, Abismo, Covil, Toca, Veio, Galeria
    Torre, Forte, Salão, Bastião, Pátio, Oficina, Muralha, Portão, Cidadela, Castelo
generated-arena = { $fight } { $centre }
generated-centres = na esteira, na cruz, no gelo, no forte, no labirinto, no pilar, na praça, no portal, na pista
generated-fights = Briga, Rixa, Duelo, Luta, Desafio, Peleja, Tumulto, Choque

## Bosses

hud-boss-name =
    { $kind ->
        [tusker] Velho Dentuço
        [digger] O Cavador
        [roc] Roca do Trovão
        [scorpion] O Escorpião de Jade
        [mammoth] O Mamute Gelado
       *[boss] O Rei Besouro
    }

## The title screen

title-begin = Começar a aventura
title-begin-line = Seis mundos para cruzar, solo ou com amigos
title-continue = Continuar
title-continue-line =
    Próxima: { $level }. { $count ->
        [0] 0 fases zeradas
        [one] 1 fase zerada
       *[other] { $count } fases zeradas
    }, { $gems ->
        [0] 0 joias
        [one] 1 joia
       *[other] { $gems } joias
    }
title-finished-line =
    Todas as fases zeradas, { $gems ->
        [0] 0 joias
        [one] 1 joia
       *[other] { $gems } joias
    }
title-trial = Cronômetro
title-trial-line = Bata seu melhor tempo e ganhe medalhas
title-daily = Fase do dia
title-daily-line = Uma fase nova por dia, igual para todos
title-games = Jogo rápido
title-games-line = Corridas, arenas e festas com bots
title-editor = Editor
title-records-and-replays = Recordes e replays
title-progress = Seu progresso
title-records = Recordes
title-start-again = Recomeçar a aventura
title-start-again-question = Recomeçar da primeira fase?
title-start-again-consequence = Você perde fases zeradas e joias. Ficam os tempos, medalhas, chapéus e uma cópia do arquivo antigo

## Exporting and importing progress. The two rows are on the title screen, and each line explains one.

backup-export = Exportar progresso
backup-export-line = Salva seu progresso e Minhas fases em um arquivo nos seus downloads
backup-export-line-in-page = Seu progresso e Minhas fases ficam só neste navegador. Baixe tudo em um arquivo
backup-import = Importar progresso
backup-import-line = Soma ao que você tem o último arquivo exportado nos seus downloads
backup-import-line-in-page = Soma ao que você tem um arquivo exportado de um navegador ou PC
backup-imported =
    { $count ->
        [0] Progresso importado
        [one] Progresso importado, com { $count } fase
       *[other] Progresso importado, com { $count } fases
    }
backup-levels-failed = Fases não adicionadas: { $count }. { $cause }
backup-left-out = A fase { $title } ficou de fora: está danificada. Exporte-a em Minhas fases
backup-none = Não há progresso exportado em { $folder }. Ponha o arquivo lá ou solte-o nesta janela
backup-unreadable = Nada foi importado, pois esse arquivo está ilegível: { $cause }

## The progress file

progress-set-aside = Seu arquivo de progresso estava danificado ({ $cause }). Ele fica como { $path }, e um novo foi criado.
progress-not-saved = Seu progresso não é salvo em { $path }: { $cause }.
progress-old-file = Seu progresso anterior fica em { $path }.

## The campaign

mode-campaign = Campanha
mode-campaign-line = Cruzem seis mundos juntos
lobby-campaign = Seis mundos, de onde o admin parou
hint-map = { $left } { $right } { $up } { $down }: andar
hint-ending = { $left } { $right }: andar   { $jump }: pular   { $action }: voltar ao mapa
pause-map = Voltar ao mapa
pause-map-question = Voltar ao mapa?
pause-map-consequence = A fase acaba para todos. As joias achadas ficam
pause-vote-for-map = Votar pelo mapa: { $votes }/{ $needed }
campaign-level = { $world }-{ $number }  { $title }
campaign-world =
    { $world ->
       *[meadow] Campos de Trevos
        [cave] Grutas Brilhantes
        [sky] Ilhas das Nuvens
        [castle] Forte Brasa
        [canyon] Cânion dos Cactos
        [glacier] Geleira Aurora
    }
campaign-share = { $found }/{ $count }
campaign-no-time = Sem registro
campaign-next-medal =
    { $medal ->
        [gold] Ouro
        [silver] Prata
       *[bronze] Bronze
    }: { $time }
campaign-new-medal =
    Você ganhou { $medal ->
        [gold] ouro
        [silver] prata
       *[bronze] bronze
    }!
campaign-new-hat = Novo chapéu: { $hat }! Use em Opções
campaign-play = { $jump }: jogar
campaign-vote = { $jump }: votar
campaign-take-back = { $jump }: tirar o voto
campaign-votes =
    { $votes ->
        [one] { $votes } voto
       *[other] { $votes } votos
    } para { $level }. Vamos em { $seconds }
campaign-entering = Rumo a { $level }!
campaign-going-on = A aventura continua em { $seconds }
campaign-ending = Você cruzou os seis mundos!
campaign-ending-guest = Você ajudou a vencer o último mundo!

notice-no-campaign = a campanha precisa das fases do jogo, e este servidor tem outras
notice-owner-started-campaign = { $owner } iniciou a campanha
notice-host-started-campaign = O anfitrião iniciou a campanha
notice-owner-left-level = { $owner } voltou ao mapa

## The credits. The first line of each is its heading.

credits-group =
    Jogado por
    { $names }{ $more ->
        [0] { "" }
       *[other] { " " }e mais { $more }
    }
credits-makers =
    Código, arte, som e fases
    Os colaboradores do Stompede
    Software livre, sob a licença MIT
credits-format =
    O formato das fases
    Dos tutoriais de meth-meth-method
credits-font =
    Letras além do ASCII
    GNU Unifont
credits-window =
    A janela e o navegador
    macroquad e miniquad
credits-network =
    Convites e datagramas
    iroh, portmapper e igd-next
credits-libraries =
    Mapas, mensagens e códigos QR
    tiled, fluent-rs e qrcodegen, do Project Nayuki
credits-thanks =
    Valeu por jogar!
    Joias liberam chapéus, e toda fase tem uma medalha de ouro

## Hats that gems unlock

settings-hat-locked = { $hat } ({ $price } joias)
settings-hat-needs-gems = Este chapéu está bloqueado. Você achou { $gems } das { $price } joias necessárias
hat-13 = Bolota
hat-14 = Sapo
hat-15 = De minerador
hat-16 = Asas
hat-17 = Vela
hat-18 = Cacto
hat-19 = Galhada
hat-20 = Coroa real

## Time trial

mode-trial = Cronômetro
mode-trial-line = Vença o relógio, seu fantasma e o recorde
trial-controls = { $left } { $right }: andar   { $jump }: pular   { $run }: correr   { $respawn }: reiniciar
trial-restart = Reiniciar
trial-restart-key = { $respawn }: reiniciar
trial-restart-asked = { $name } quer reiniciar
trial-restart-waits = O reinício espera por { $names }
trial-best = Melhor { $time }
trial-record = Recorde { $time }
trial-ghost-record = Recorde: { $name }
trial-ghost-own = Seu melhor
trial-ghost-own-short = Melhor
trial-ghost-own-record = Seu recorde

## The result of a time trial. `$difference` has its sign.

trial-medal =
    { $medal ->
        [gold] Medalha de ouro
        [silver] Medalha de prata
       *[bronze] Medalha de bronze
    }
trial-next-medal =
    { $medal ->
        [gold] Ouro em { $time }
        [silver] Prata em { $time }
       *[bronze] Bronze em { $time }
    }
trial-new-record = Novo recorde!
trial-leaderboard-place = { $place }º lugar no ranking
trial-first-time = Seu primeiro tempo aqui
trial-new-best = Seu melhor!  { $difference } vs. { $time }
trial-against-best = { $difference } vs. seu melhor, { $time }
trial-not-counted = Este tempo não conta como melhor
trial-split = Checkpoint { $number }   { $time }
trial-split-compared = Checkpoint { $number }   { $time }   { $difference }
trial-retry = Repetir
trial-retry-key = Repetir ({ $respawn })
trial-next = Próxima fase
trial-next-random = Outra fase aleatória
trial-next-vote = Votar na próxima fase ({ $votes } de { $needed })
trial-choose = Escolher fase

## The choice of a time trial's level

trial-generated = Do dia e aleatória
trial-world = { $number }. { $world }
trial-daily = Fase do dia, { $date }
trial-daily-line = Hoje, a mesma para todos
trial-random = Fase aleatória
trial-random-line = Uma fase nova para cada seed
trial-seed = Seed
trial-seed-invalid = A seed é um número inteiro de 0 a { $max }
trial-another-seed = Outra seed
trial-difficulty = Dificuldade
trial-difficulty-name =
    { $difficulty ->
        [1] 1: suave
        [2] 2: fácil
        [3] 3: média
        [4] 4: difícil
       *[5] 5: extrema
    }
trial-edit = Abrir no editor

## The records screen

records-heading = Recordes
records-none = Nenhum ainda. Termine, como anfitrião, um Cronômetro, uma corrida sem combate ou uma fase co-op
records-left-alone = O arquivo fica como está. Mova-o para começar novos recordes
records-coop-only = { $level } (co-op)
records-seed = Seed { $seed }, dificuldade { $difficulty }
records-other-level = { $level } (mudou ou sumiu)
records-race-board = Corrida e Cronômetro
records-run = { $place }. { $name }
records-you = Você
records-race = Desafiar
records-try = Cronômetro nesta fase
records-no-replay = O replay não foi salvo
records-no-level = A fase mudou ou sumiu
records-none-on-server = Nenhum ainda
records-replay-private = O replay não é público
records-copy-link = Copiar o link
records-downloading = Baixando o replay
records-replay-gone = O servidor não mostra este replay. O recorde pode ter sido batido

## The list of replays

replays-show = Exibir
replays-played = Rodadas jogadas
replays-all = Todas, até abandonadas
replays-labelled = { $label } ({ $round })
replays-when = { $date }.  { $age }
replays-winning-time = Tempo vencedor: { $time }
replays-length = Duração: { $time }
replays-has-record = Mostra um recorde
replays-delete-question = Apagar este replay?
replays-delete-consequence = O arquivo é apagado de vez
replays-delete-record = Ele mostra um recorde. O tempo e o fantasma ficam, mas não dará mais para assistir
replays-not-deleted = Não foi apagado: { $cause }
replays-not-renamed = Não foi renomeado: { $cause }
replays-name-needed = O replay precisa de um nome
replays-name-taken = Outro replay se chama { $label }. Escolha outro nome

## Notices that the client makes itself (client/src/notices.rs). Every argument is text.

## Parsing an address. `code` and `host` come in quotes, here and below.

notice-client-address-malformed = isto não é um endereço; exemplos: example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-bad-scheme = o esquema não é ws, wss, http nem https; exemplos: example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-no-host = falta o host; exemplos: example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-bad-port = a porta não está entre 1 e 65535; exemplos: example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-has-user = um endereço não leva nome de usuário; exemplos: example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-bad-path = o caminho não é /rooms/CODE; exemplos: example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-bad-room = { $code } não é um código de sala, que tem de 1 a 32 letras, dígitos ou `-`

## Connecting. `cause` is the operating system's or a library's own text.

notice-client-system-error = { $cause }
notice-client-unknown-host = nenhuma máquina se chama { $host }; confira o endereço
notice-client-connection-refused = nada atende em { $address }; o servidor está rodando?
notice-client-connect-timed-out = { $address } não responde; confira o endereço e o firewall do anfitrião
notice-client-unreachable = { $address } está inacessível ({ $cause })
notice-client-connect-crashed = a tentativa falhou
notice-client-down-or-full = o servidor em { $address } está fora do ar ou cheio
notice-client-needs-wss = uma página https só entra em endereços wss://, e { $address } é ws://; peça um ao anfitrião ou abra http://{ $address } em outra aba
notice-client-down-or-closed-to-pages = { $address } está fora do ar ou não responde a esta página
notice-client-bad-gateway = o proxy em { $address } não alcança o servidor; ele está rodando?
notice-client-tls-unsupported = esta versão não tem TLS, exigido por wss:// e https://
notice-client-tls-bad-host = { $host }: { $cause }
notice-client-tls-untrusted = o certificado de { $address } não é confiável ({ $cause }); o anfitrião deve obter um que seja, ou te dar um arquivo para SSL_CERT_FILE
notice-client-tls-failed = { $address } não fala TLS ({ $cause }); tente ws:// em vez de wss://
notice-client-handshake-failed = { $address } não é um servidor Stompede ({ $cause }); confira o endereço e a porta
notice-client-handshake-timed-out = { $address } não é um servidor Stompede (não responde); confira o endereço e a porta
notice-client-not-http = { $address } não é um servidor Stompede (não fala HTTP); confira o endereço e a porta
notice-client-bad-http-status = { $address } não é um servidor Stompede (status HTTP { $status }); confira o endereço e a porta
notice-client-no-room-list = { $address } não é um servidor Stompede (não tem lista de salas); confira o endereço e a porta

## Invite codes.

notice-client-invite-cut = o código de convite está incompleto; copie tudo
notice-client-invite-mistyped = o código de convite tem um erro; copie e cole de novo
notice-client-invite-too-new = o código de convite é de um Stompede mais novo; atualize o seu
notice-client-invite-unsupported = esta versão não aceita códigos de convite; eles exigem o jogo para computador com o recurso quic
notice-client-invite-host-gone = o anfitrião deste código não responde; o jogo pode ter acabado, então peça um novo código
notice-client-invite-host-not-direct = o anfitrião deste código não responde; o jogo pode ter acabado, ou estar inacessível sem um relay

## Hosting.

notice-client-file-unwritable = falha ao gravar { $path }: { $cause }
notice-client-storage-full = o armazenamento do navegador está cheio; exporte algumas de Minhas fases e apague-as
notice-client-invite-failed = falha ao criar um código de convite: { $cause }
notice-client-no-levels = não há fases
notice-client-port-in-use = falha ao abrir a porta { $port }: está em uso, talvez por outro Stompede
notice-client-port-unusable = falha ao abrir a porta { $port }: { $cause }
notice-client-listen-address-in-use = falha ao escutar em { $address }: está em uso, talvez por outro Stompede
notice-client-listen-address-unknown = falha ao escutar em { $address }: esta máquina não tem esse endereço
notice-client-listen-address-unusable = falha ao escutar em { $address }: { $cause }

## Finding servers.

notice-client-room-list-unsupported = um navegador não consegue listar salas
notice-client-search-unsupported = um navegador não permite isso

## Losing a connection.

notice-client-connection-lost = a conexão com o servidor caiu
notice-client-server-silent = o servidor parou de responder
notice-client-server-timed-out = o servidor não responde há 10 s
notice-client-message-too-large = o servidor enviou uma mensagem grande demais
notice-client-protocol-error = o servidor enviou algo inválido: { $error }

## Lines in the chat.

notice-client-chat-not-sent = Não enviado: { $text }
notice-client-chat-unconfirmed = Não enviado ou não confirmado: { $text }
notice-client-edits-lost = Suas últimas edições não chegaram ao servidor e não cabem mais na fase
notice-client-seat-lost = O servidor não tinha mais a sua vaga. Você tem uma nova, sem os seus pontos
notice-client-room-unlocked = Esta sala perdeu a senha, então qualquer pessoa pode entrar
notice-client-own-password-lost = A senha que você pôs nesta sala sumiu
