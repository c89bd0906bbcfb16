# A mouse in mms's own requests, which draws what it knows. Try it:
#   hot-trail maze --file mazes/staircase.txt --program "python3 mazes/flood_fill.py"
# It heads for the centre as if unseen walls were not there, comes back, and then makes a speed run.
import sys
from collections import deque

SIDES = "nesw"
OFFSETS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def ask(request):
    print(request, flush=True)
    return input()


def beside(cell, side):
    return cell[0] + OFFSETS[side][0], cell[1] + OFFSETS[side][1]


def exits(cell):
    return [side for side in range(4) if beside(cell, side) in cells and (cell, side) not in walls]


def distances_to(goals):
    distances, queue = dict.fromkeys(goals, 0), deque(goals)
    while queue:
        cell = queue.popleft()
        for side in exits(cell):
            if beside(cell, side) not in distances:
                distances[beside(cell, side)] = distances[cell] + 1
                queue.append(beside(cell, side))
    return distances


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
cells = {(x, y) for x in range(width) for y in range(height)}
centre = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
walls, here, facing = set(), (0, 0), 0

for goals, colour in [(centre, "G"), ({(0, 0)}, "B"), (centre, "R")]:
    while here not in goals:
        for turn, request in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
            side = (facing + turn) % 4
            if ask(request) == "true":
                walls |= {(here, side), (beside(here, side), (side + 2) % 4)}
                print("setWall", *here, SIDES[side])
        distances = distances_to(goals)
        if here not in distances:
            ask("noWay")
            sys.exit()
        for cell, distance in distances.items():
            print("setText", *cell, distance)
        print("setColor", *here, colour)
        print(f"at {here}, {distances[here]} to go", file=sys.stderr)

        side = min(exits(here), key=lambda side: (distances[beside(here, side)], side != facing))
        for request in [[], ["turnRight"], ["turnRight"] * 2, ["turnLeft"]][(side - facing) % 4]:
            ask(request)
        ask("moveForward")
        here, facing = beside(here, side), side
