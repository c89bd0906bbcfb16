# A search for Hot Trail. The talking is done, and search() is yours to write.
#
# The game tells you the maze only as you expand its cells, and checks each against the method's
# order. Any order of ties is right. Entering a cell costs what expand() says, and h is the
# distance across plus the distance down, or with --diagonal the octile distance.
# Write your own notes to standard error.
import sys


def search(start, goals):
    """Return the cells from the start to a goal, or None if there is no way.

    A cell is (x, y). Keep a frontier, and call expand() on each cell that you take from it.
    """
    print("The start's neighbours are", expand(start), file=sys.stderr)
    return None


def expand(cell):
    """A list of (neighbour, cost), for the start or a cell that an earlier call gave you."""
    words = ask(f"expand {cell[0]} {cell[1]}")
    return [((int(x), int(y)), float(cost)) for x, y, cost in zip(words[::3], words[1::3], words[2::3])]


def ask(request):
    print(request, flush=True)
    return input().split()


def ask_for_cells(request):
    numbers = [int(word) for word in ask(request)]
    return list(zip(numbers[::2], numbers[1::2]))


way = search(ask_for_cells("start")[0], ask_for_cells("goals"))
ask("path " + " ".join(f"{x} {y}" for x, y in way) if way else "noWay")
