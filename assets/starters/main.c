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
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REPLY_SIZE 32

static const char SIDES[] = "nesw";
static char way_back[4096 * 4096];  // Enough for the largest maze.

static void ask(const char *request, char *reply) {
    puts(request);
    fflush(stdout);  // Or the request would wait in a buffer for ever.
    if (!fgets(reply, REPLY_SIZE, stdin)) exit(0);
}

static void go(int side) {
    char request[] = {'g', 'o', ' ', SIDES[side], '\0'}, reply[REPLY_SIZE];
    ask(request, reply);
}

int main(void) {
    char open[REPLY_SIZE], marked[REPLY_SIZE];
    int depth = 0;
    for (;;) {
        ask("look", open);
        ask("marks", marked);
        int side = 0;
        while (side < 4 && (!strchr(open, SIDES[side]) || strchr(marked, SIDES[side]))) side++;
        if (side < 4) {
            go(side);
            way_back[depth++] = (side + 2) % 4;
        } else if (depth > 0) {
            go(way_back[--depth]);
        } else {
            fputs("I have been everywhere.\n", stderr);  // Standard error goes to the log.
            ask("noWay", open);
            return 0;
        }
    }
}
