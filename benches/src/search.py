"""A right search by each of four methods. Given a folder, it records its replies there."""

import heapq
import os
import sys

record = open(f"{sys.argv[1]}/{os.getpid()}", "w", buffering=1) if sys.argv[1:] else None


def ask(request):
    print(request, flush=True)
    reply = input()
    if record:
        print(reply, file=record)
    return reply.split()


def priority(cell, g, order):
    h = abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])
    return {"bfs": order, "dfs": -order, "dijkstra": g, "astar": g + h}[method]


def search():
    frontier, costs, parents, expanded = [(0, start)], {start: 0}, {start: None}, set()
    while frontier:
        _, cell = heapq.heappop(frontier)
        if cell == goal:
            way = []
            while cell:
                way.append("%d %d" % cell)
                cell = parents[cell]
            return "path " + " ".join(reversed(way))
        if cell in expanded:
            continue
        expanded.add(cell)
        words = ask("expand %d %d" % cell)
        for x, y, cost in zip(words[0::3], words[1::3], words[2::3]):
            near, g = (int(x), int(y)), costs[cell] + float(cost)
            if near not in costs or (method in ("dijkstra", "astar") and g < costs[near] - 1e-9):
                costs[near], parents[near] = g, cell
                heapq.heappush(frontier, (priority(near, g, len(costs)), near))
    return "noWay"


method = ask("method")[0]
start, goal = (tuple(map(int, ask(request))) for request in ("start", "goals"))
print(search(), flush=True)
input()
