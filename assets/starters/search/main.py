# Searches for Hot Trail. The talking is done, and the functions below are yours to write.
# The game says which of them to run, so leave those that you were not asked for as they are.
#
# Each returns the cells from the start to a goal, or None if there is no way. A cell is (x, y).
# Keep a frontier, and call expand(cell) on each cell that you take from it. That gives a list of
# (neighbour, cost), where a step may be diagonal and its cost need not be a whole number.
# h(cell) estimates the cost from a cell to a goal. Any order of ties is right.
import builtins
import math
import sys

# Only ask() talks to the game. print() goes to your log, and input() does not wait.
TO_GAME, FROM_GAME, sys.stdout = sys.stdout, sys.stdin, sys.stderr
builtins.input = lambda prompt="": print(prompt) or ""


def bfs(start, goals):
    print("The start's neighbours are", expand(start))
    return None


def dfs(start, goals):
    return None


def dijkstra(start, goals):
    return None


def astar(start, goals, h):
    return None


def greedy(start, goals, h):
    return None


def expand(cell):
    """A list of (neighbour, cost), for the start or a cell that an earlier call gave you."""
    words = ask(f"expand {cell[0]} {cell[1]}")
    return [((int(x), int(y)), float(cost)) for x, y, cost in zip(words[::3], words[1::3], words[2::3])]


def ask(request):
    print(request, file=TO_GAME, flush=True)
    return FROM_GAME.readline().split()


def ask_for_cells(request):
    numbers = [int(word) for word in ask(request)]
    return list(zip(numbers[::2], numbers[1::2]))


def distance(heuristic, across, down):
    return {
        "manhattan": across + down,
        "euclidean": math.hypot(across, down),
        "octile": max(across, down) + (math.sqrt(2) - 1) * min(across, down),
        "chebyshev": max(across, down),
        "zero": 0,
    }[heuristic]


def main():
    method, heuristic, weight = ask("method")
    start, goals = ask_for_cells("start")[0], ask_for_cells("goals")

    def h(cell):
        return float(weight) * min(distance(heuristic, abs(cell[0] - x), abs(cell[1] - y)) for x, y in goals)

    if method in ("astar", "greedy"):
        way = (astar if method == "astar" else greedy)(start, goals, h)
    else:
        way = {"dfs": dfs, "dijkstra": dijkstra}.get(method, bfs)(start, goals)
    ask("path " + " ".join(f"{x} {y}" for x, y in way) if way else "noWay")


main()
