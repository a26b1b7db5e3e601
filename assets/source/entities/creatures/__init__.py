"""The platformer's creatures: each function adds one creature's frames to the things sheet."""

from entities.creatures import air, basic, devices, ground

ALL = (*basic.ALL, *ground.ALL, *air.ALL, *devices.ALL)
