"""The bosses sheet, in which each step of a boss's pattern has the animation KIND-STEP."""

from drawing.sheet import Sheet
from entities.bosses import beetle, digger, mammoth, roc, scorpion, shots, tusker

KINDS = {"tusker": tusker, "digger": digger, "roc": roc, "scorpion": scorpion, "mammoth": mammoth}


def add(things: Sheet) -> None:
    """The things sheet has the beetle, the shots, and one picture of each boss for the editor."""
    beetle.add(things)
    shots.add(things)
    for kind, module in KINDS.items():
        things.frame(kind, module.pose())


def build() -> Sheet:
    sheet = Sheet("bosses", 440)
    for kind, module in KINDS.items():
        # A picture that several steps use is stored once.
        names: dict[int, str] = {}
        for step, (frame_len, images) in module.steps().items():
            for number, image in enumerate(images, 1):
                if id(image) not in names:
                    names[id(image)] = f"{kind}-{step}-{number}"
                    sheet.frame(names[id(image)], image)
            frames = [names[id(image)] for image in images]
            sheet.animations.append(
                {"name": f"{kind}-{step}", "frameLen": frame_len, "frames": frames})
    scorpion.add_tail(sheet)
    return sheet
