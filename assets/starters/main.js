// A mouse for Hot Trail. It searches depth first: on to a block that it has not
// stood on, or else back the way it came. The run ends when it is on the cheese.
//
// It prints one request a line, and reads one reply:
//   look     the open sides, such as "ne"; "-" for none
//   marks    the sides whose block it has stood on, likewise
//   cheese   how far the cheese is, east and south, such as "12 -3"
//   go n     (or e, s, w) "ack", or "crash" at a wall
//   noWay    says that the cheese cannot be reached
//
// Try this: ask for "cheese", and take the side that leads towards it first.
const OPPOSITE = { n: "s", e: "w", s: "n", w: "e" };

async function main() {
  const readline = await import("node:readline");
  const replies = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  async function ask(request) {
    console.log(request);
    const reply = await replies.next();
    if (reply.done) process.exit(0);
    return reply.value;
  }

  const wayBack = [];
  while (true) {
    const open = await ask("look");
    const marked = await ask("marks");
    const side = [..."nesw"].find((side) => open.includes(side) && !marked.includes(side));
    if (side) {
      await ask("go " + side);
      wayBack.push(OPPOSITE[side]);
    } else if (wayBack.length > 0) {
      await ask("go " + wayBack.pop());
    } else {
      console.error("I have been everywhere."); // Standard error goes to the log.
      await ask("noWay");
      process.exit(0);
    }
  }
}

main();
