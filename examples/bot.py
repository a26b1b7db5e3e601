#!/usr/bin/env python3
"""Plays a platform level of Stompede over the JSON protocol.

    pip install websockets
    python3 examples/bot.py [ws://localhost:7660/rooms/main]

It tries a few dozen runs and jumps on a rough copy of the physics, and takes the safe one that ends
nearest to the goal. Each starts and ends at rest, which makes it tolerant of lag. It knows nothing
of lifts, water or the special tiles, and expects every enemy to keep its velocity.
"""

import asyncio
import json
import sys
from collections import Counter, deque, namedtuple
from itertools import islice, product
from statistics import median_low

import websockets

TILE = 16
# Speeds are pixels a tick, and accelerations are their change in a tick.
RUN, ACCELERATION, GRAVITY, MAX_FALL, TAKE_OFF, JUMP_BOOST = 3, 0.125, 0.34375, 6, 4.25, 0.25
BOOST_TICKS = 18
CANNON_TICKS, BALL_SPEED = 150, 105  # The speed is pixels a second, as in a snapshot.
REST_TICKS = 16  # A move must end where it is safe for this long.
JITTER_TICKS = 2  # It allows for its keys arriving this much early or late.
HAZARDS = {"spikes", "lava"}
ENEMIES = {
    *("walker", "shell", "flyer", "fish", "plant", "frog", "hedgehog", "boar", "bat", "mole"),
    *("cactus", "spider", "wisp", "puffer", "press", "boulder", "icicle"),
    *("boss", "tusker", "digger", "roc", "scorpion", "mammoth"),
    *("ball", "thorn", "ember", "rock", "hailstone", "sting", "tremor", "snowball"),
}
# It has to pass these to get on, and they do no harm in these states.
HARMLESS = {("boulder", "idle"), ("boulder", "return"), ("mole", "hide"), ("wisp", "idle")}

Body = namedtuple("Body", "x y vx vy grounded width height")
# Head for `x` and stop there, holding jump for the first `hold` ticks. `path` has each tick's body.
Move = namedtuple("Move", "x hold path")


def span(start, length):
    return range(int(start // TILE), int((start + length - 0.01) // TILE) + 1)


class Level:
    def __init__(self, message):
        names, rows = message["behaviors"], message["cells"]
        self.cells = {(x, y): names[i] for y, row in enumerate(rows) for x, i in enumerate(row)}
        self.bottom = len(rows) * TILE
        self.walls = {(x, y) for x, y in self.cells if message["map"][y][x] == "#"}
        self.solid = self.walls  # What is solid now. Bricks break, and doors open.
        self.ledges = {cell for cell, name in self.cells.items() if name == "platform"}
        self.hazards = {cell for cell, name in self.cells.items() if name in HAZARDS}
        self.distance = self.distances_to(message["goal"]) if message["goal"] else {}

    def distances_to(self, goal):
        """Counts the cells to the goal. A path rises or crosses only within a jump of a floor."""
        free = self.cells.keys() - self.walls - self.hazards
        stands = [(x, y - 1) for x, y in self.walls | self.ledges if (x, y - 1) in free]
        reach = {(x + dx, y - dy) for x, y in stands for dx in range(-3, 4) for dy in range(5)}
        area = product(span(goal["x"], goal["width"]), span(goal["y"], goal["height"]))
        distance = {cell: 0 for cell in area if cell in free}
        queue = deque(distance)
        while queue:
            x, y = cell = queue.popleft()
            sources = [(x - 1, y), (x + 1, y), (x, y + 1)] if cell in reach else []
            for source in sources + ([] if cell in self.ledges else [(x, y - 1)]):
                if source in free and source not in distance:
                    distance[source] = distance[cell] + 1
                    queue.append(source)
        return distance

    def step(self, body, heading, jump_age):
        """Returns the body a tick later. `jump_age` counts the ticks since a held jump's press."""
        x, y, vx, vy, grounded, width, height = body
        rate = ACCELERATION if heading or grounded else ACCELERATION / 2
        rate *= 2 if grounded and heading * vx < 0 else 1
        vx += max(-rate, min(rate, heading * RUN - vx))
        vy = min(vy + GRAVITY, MAX_FALL)
        if jump_age == 0 and grounded:
            vy = -TAKE_OFF - abs(vx) / 4
        elif jump_age and jump_age <= BOOST_TICKS and vy < 0:
            vy -= JUMP_BOOST
        if x + vx >= 0 and self.solid.isdisjoint(product(span(x + vx, width), span(y, height))):
            x += vx
        else:
            vx = 0
        row = int((y + vy + (height if vy > 0 else 0)) // TILE)
        ahead = [(column, row) for column in span(x, width)]
        is_above = vy > 0 and y + height <= row * TILE
        if self.solid.isdisjoint(ahead) and not (is_above and self.ledges.intersection(ahead)):
            return Body(x, y + vy, vx, vy, False, width, height)
        y = row * TILE - height if vy > 0 else (row + 1) * TILE
        return Body(x, y, vx, 0, vy > 0, width, height)

    def moves_from(self, body):
        """Yields the moves that end at rest, and touch no hazard on the way."""
        for cells, hold in product((0, 1, 2, 3, 4, 5, 6, 7, 10, -1, -2, -4, -6), (0, 8, 22)):
            move = Move((cell_of(body)[0] + cells + 0.5) * TILE - body.width / 2, hold, [body])
            for age in range(120):
                now = self.step(move.path[-1], *controls(move, move.path[-1], age))
                move.path.append(now)
                feet = product(span(now.x + 3, now.width - 6), span(now.y + now.height - 1, 2))
                if now.y > self.bottom or not self.hazards.isdisjoint(feet):
                    break
                if now.grounded and now.vx == 0:
                    yield move
                    break

    def cost(self, move, visits):
        """Returns about the cells that are left after a move, and more if it ends at an edge."""
        x, y = end = cell_of(move.path[-1])
        below = [(x + dx, y + 1) for dx in (-1, 0, 1)]
        edges = sum(cell not in self.solid and cell not in self.ledges for cell in below)
        effort = len(move.path) / 100 + move.hold / 10
        return self.distance.get(end, 1e4) + 1.5 * edges + effort + visits[end] / 4


def controls(move, body, age):
    """Returns the heading and the jump's age with which a move goes on, `age` ticks into it."""
    overshoot = body.x + body.vx * abs(body.vx) / (2 * ACCELERATION) - move.x
    heading = 0 if abs(overshoot) < 4 else -1 if overshoot > 0 else 1
    return heading, age if age < move.hold else None


def cell_of(body):
    return int((body.x + body.width / 2) // TILE), int((body.y + body.height - 1) // TILE)


class Bot:
    def __init__(self):
        self.you = self.level = self.snapshot = self.move = None
        self.lags = deque([3], maxlen=5)
        self.began = 0  # The tick of the snapshot that the move's first keys answered.
        self.sent = {}  # The move's headings, by the tick of the snapshot that each answered.
        # Where the next move starts, the moves found so far, and the search for the others.
        self.origin, self.options, self.planner = None, [], iter(())
        self.shots = {}  # For each cannon, the tick of its last shot and the ball as it was then.
        self.visits = Counter()  # Makes it try something else where it is stuck.

    def handle(self, message):
        match message:
            case {"welcome": welcome}:
                self.you = welcome["you"]
            case {"level": level}:
                self.level, self.snapshot, self.move = Level(level), None, None
                self.origin, self.shots, self.visits = None, {}, Counter()
                print("playing", level["name"], flush=True)
            case {"snapshot": snapshot}:
                self.snapshot, level = snapshot, self.level
                opened = {(cell["x"], cell["y"]) for cell in snapshot["changed"]}
                level.solid = level.walls - opened if opened else level.walls
                entities = {e["id"]: e for e in snapshot["entities"]}
                for event in snapshot["events"]:
                    self.handle_event(event, entities)
            case {"refused": {"reason": reason}}:
                raise ConnectionError(reason)

    def handle_event(self, event, entities):
        who, other = entities.get(event["entity"], {}), entities.get(event.get("other"))
        match event["kind"], "me" if event["entity"] == self.you else who.get("kind"):
            case "launched", "cannon" if other:
                self.shots[who["id"]] = event["tick"], other
                self.level.ledges.add((who["x"] // TILE, who["y"] // TILE))
            case "jumped", "me":
                self.lags.append(min(event["tick"] - self.began, 20))
                self.began = max(self.began, event["tick"] - self.lag())
            case "died", "me":
                print("died:", event["cause"], flush=True)
                self.visits.clear()
            case "finished", "me":
                print("finished", flush=True)

    def lag(self):
        """Returns the ticks from a snapshot until the keys that answer it take effect."""
        return median_low(self.lags)

    def choose_keys(self):
        entities = self.snapshot["entities"] if self.snapshot else []
        me = next((e for e in entities if e["id"] == self.you), None)
        if not me or me["state"] in ("dead", "finished") or not self.level.distance:
            self.move = None
            return []
        body = Body(*(me[name] for name in Body._fields))
        body = body._replace(vx=body.vx / 60, vy=body.vy / 60)
        now = self.snapshot["tick"]
        if self.move and body.grounded and now - self.began >= len(self.move.path):
            self.move = None
        if not self.move and body.grounded and abs(body.vx) < 0.6:
            self.move, self.began, self.sent = self.best_move(body), now, {}
        if not self.move:
            return []
        self.options += islice(self.planner, 2)  # A little at a time, so that steering is not late.
        # The keys that are on their way will have moved the body by the time that these arrive.
        for tick in range(max(now + 1 - self.lag(), self.began), now):
            heading = self.sent[max(t for t in self.sent if t <= tick)]
            body = self.level.step(body, heading, controls(self.move, body, tick - self.began)[1])
        self.sent[now], jump_age = controls(self.move, body, now - self.began)
        keys = {-1: ["run", "left"], 0: [], 1: ["run", "right"]}[self.sent[now]]
        return keys if jump_age is None else keys + ["jump"]

    def plan_from(self, body):
        self.origin, self.options, self.planner = body, [], self.level.moves_from(body)

    def best_move(self, body):
        origin = self.origin
        if not origin or abs(origin.x - body.x) > 5 or origin.y != body.y:
            self.plan_from(body)
        if rest := list(self.planner):
            self.options += rest
            return None  # That took a while, so the choice is left for the next snapshot.
        enemies = list(self.enemies_near(body))
        moves = sorted(self.options, key=lambda move: self.level.cost(move, self.visits))
        safe = (move for move in moves if not any(self.dangers(move, enemies)))
        risk = lambda move: sum(self.dangers(move, enemies))
        move = next(safe, None) or min(moves, key=risk, default=None)
        if move and move.path[-1] != self.origin:
            self.plan_from(move.path[-1])
        self.visits[cell_of(body)] += 1 if move and len(move.path) > 2 else 0.1
        return move

    def enemies_near(self, body):
        """Yields the ticks until each appears, its box, and its velocity in pixels a tick."""
        enemies = (e for e in self.snapshot["entities"] if e["kind"] in ENEMIES)
        found = [(0, e) for e in enemies if (e["kind"], e["state"]) not in HARMLESS]
        for tick, ball in self.shots.values():
            ball = ball | {"vx": BALL_SPEED if ball["facing"] == "right" else -BALL_SPEED}
            found.append(((tick - self.snapshot["tick"] - 1) % CANNON_TICKS + 1, ball))
        for wait, e in found:
            vx, vy = e["vx"] / 60, e["vy"] / 60
            margin, soon = 2 + abs(vx) * JITTER_TICKS, e["x"] + vx * max(50 - wait, 0)
            if e["state"] != "dead" and abs(soon - body.x) < 260 and abs(e["y"] - body.y) < 100:
                yield wait, e["x"] - margin, e["y"], e["width"] + 2 * margin, e["height"], vx, vy

    def dangers(self, move, enemies):
        """Yields a weight for each tick in which an enemy meets a move, or the rest after it."""
        lag, last = self.lag(), len(move.path) - 1
        for age in range(0, max(last, REST_TICKS) + REST_TICKS + lag, 3):
            x, y, _, _, _, width, height = move.path[min(age, last)]
            for wait, left, top, e_width, e_height, vx, vy in enemies:
                ticks = age + lag - wait
                is_level = -e_height - 1 < top + vy * ticks - y < height + 1
                if is_level and ticks > -6 and -e_width < left + vx * ticks - x < width:
                    yield 1 / (age + 10)


async def play(url):
    async with websockets.connect(url, max_size=None) as socket:
        await socket.send(json.dumps({"hello": {"name": "Python"}}))
        bot, has_news = Bot(), asyncio.Event()

        # It is a task of its own, so that a slow answer skips the snapshots that have piled up.
        async def answer():
            held = []
            while await has_news.wait():
                has_news.clear()
                if (keys := bot.choose_keys()) != held:
                    held = keys
                    await socket.send(json.dumps({"input": {"keys": keys}}))

        answering = asyncio.create_task(answer())
        async for text in socket:
            bot.handle(json.loads(text))
            has_news.set()
            if answering.done():
                answering.result()  # Raises its error.


if __name__ == "__main__":
    try:
        asyncio.run(play(sys.argv[1] if sys.argv[1:] else "ws://localhost:7660/rooms/main"))
    except (OSError, websockets.WebSocketException) as error:
        sys.exit(f"the connection failed: {error}")
    except KeyboardInterrupt:
        pass
