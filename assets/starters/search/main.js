// Searches for Hot Trail. The talking is done, and the functions below are yours to write.
// The game says which of them to run, so leave those that you were not asked for as they are.
//
// Each returns the cells from the start to a goal, or null if there is no way. A cell is { x, y }.
// Keep a frontier, and await expand(cell) for each cell that you take from it. That gives a list of
// { x, y, cost }, where a step may be diagonal and its cost need not be a whole number.
// h(cell) estimates the cost from a cell to a goal. Any order of ties is right.

// Only ask() talks to the game. console.log() goes to your log.
const toGame = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

async function bfs(start, goals) {
  console.log("The start has", (await expand(start)).length, "neighbours.");
  return null;
}

async function dfs(start, goals) {
  return null;
}

async function dijkstra(start, goals) {
  return null;
}

async function astar(start, goals, h) {
  return null;
}

async function greedy(start, goals, h) {
  return null;
}

// A list of { x, y, cost }, for the start or a cell that an earlier call gave you.
async function expand(cell) {
  return inGroups(await ask(`expand ${cell.x} ${cell.y}`), 3).map(([x, y, cost]) => ({ x, y, cost }));
}

let replies;

async function ask(request) {
  toGame(request + "\n");
  const reply = await replies.next();
  if (reply.done) process.exit(0);
  return reply.value.split(" ");
}

function inGroups(words, size) {
  const groups = [];
  for (let at = 0; at + size <= words.length; at += size) groups.push(words.slice(at, at + size).map(Number));
  return groups;
}

function distance(heuristic, across, down) {
  return {
    manhattan: across + down,
    euclidean: Math.hypot(across, down),
    octile: Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down),
    chebyshev: Math.max(across, down),
    zero: 0,
  }[heuristic];
}

async function main() {
  const readline = await import("node:readline");
  replies = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const askForCells = async (request) => inGroups(await ask(request), 2).map(([x, y]) => ({ x, y }));
  const [method, heuristic, weight] = await ask("method");
  const [start] = await askForCells("start");
  const goals = await askForCells("goals");
  const h = (cell) =>
    weight * Math.min(...goals.map(({ x, y }) => distance(heuristic, Math.abs(cell.x - x), Math.abs(cell.y - y))));
  const search = { dfs, dijkstra, astar, greedy }[method] || bfs;
  const way = await search(start, goals, h);
  await ask(way ? "path " + way.map(({ x, y }) => `${x} ${y}`).join(" ") : "noWay");
  process.exit(0);
}

main();
