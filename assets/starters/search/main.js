// A search for Hot Trail. The talking is done, and search() is yours to write.
//
// The game tells you the maze only as you expand its cells, and checks each against the method's
// order. Any order of ties is right. Entering a cell costs what expand() says, and h is the
// distance across plus the distance down, or with --diagonal the octile distance.
// Write your own notes to standard error.

// Return the cells from the start to a goal, or null if there is no way.
// A cell is { x, y }. Keep a frontier, and await expand() for each cell that you take from it.
async function search(start, goals) {
  console.error("The start has", (await expand(start)).length, "neighbours.");
  return null;
}

// A list of { x, y, cost }, for the start or a cell that an earlier call gave you.
async function expand(cell) {
  return (await ask(`expand ${cell.x} ${cell.y}`, 3)).map(([x, y, cost]) => ({ x, y, cost }));
}

let replies;

// The reply's numbers, in groups of `size`.
async function ask(request, size) {
  console.log(request);
  const reply = await replies.next();
  if (reply.done) process.exit(0);
  const numbers = reply.value.split(" ").map(Number);
  const groups = [];
  for (let at = 0; at + size <= numbers.length; at += size) groups.push(numbers.slice(at, at + size));
  return groups;
}

async function main() {
  const readline = await import("node:readline");
  replies = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const askForCells = async (request) => (await ask(request, 2)).map(([x, y]) => ({ x, y }));
  const way = await search((await askForCells("start"))[0], await askForCells("goals"));
  await ask(way ? "path " + way.map(({ x, y }) => `${x} ${y}`).join(" ") : "noWay", 1);
  process.exit(0);
}

main();
