// A search for Hot Trail. The talking is done, and search() is yours to write.
//
// The game tells you the maze only as you expand its cells, and checks each against the method's
// order. Any order of ties is right. Entering a cell costs what expand() says, and h is the
// distance across plus the distance down, or with --diagonal the octile distance.
// Write your own notes to standard error.
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 4096
#define MAX_GOALS 4096

typedef struct { int x, y; } Cell;
typedef struct { Cell cell; double cost; } Step;

static int expand(Cell cell, Step steps[8]);

// Fill `way` with the cells from the start to a goal, and return their number, or 0 if there is
// no way. Keep a frontier, and call expand() on each cell that you take from it.
static int search(Cell start, const Cell *goals, int goal_count, Cell *way) {
    Step steps[8];
    fprintf(stderr, "The start has %d neighbours.\n", expand(start, steps));
    return 0;
}

static char reply[MAX_GOALS * 10 + 2];

// Ends the request that has been printed, and returns its reply.
static const char *ask(void) {
    putchar('\n');
    fflush(stdout);  // Or the request would wait in a buffer for ever.
    if (!fgets(reply, sizeof reply, stdin)) exit(0);
    return reply;
}

// Fills `steps` with the neighbours of the start, or of a cell that an earlier call gave you.
// Returns their number.
static int expand(Cell cell, Step steps[8]) {
    printf("expand %d %d", cell.x, cell.y);
    const char *rest = ask();
    int count = 0, used;
    for (Step step; sscanf(rest, "%d %d %lf%n", &step.cell.x, &step.cell.y, &step.cost, &used) == 3; rest += used) {
        steps[count++] = step;
    }
    return count;
}

static int ask_for_cells(const char *request, Cell *cells, int room) {
    printf("%s", request);
    const char *rest = ask();
    int count = 0, used;
    for (; count < room && sscanf(rest, "%d %d%n", &cells[count].x, &cells[count].y, &used) == 2; rest += used) count++;
    return count;
}

int main(void) {
    static Cell start, goals[MAX_GOALS], way[MAX_SIDE * MAX_SIDE];
    ask_for_cells("start", &start, 1);
    int length = search(start, goals, ask_for_cells("goals", goals, MAX_GOALS), way);
    printf(length > 0 ? "path" : "noWay");
    for (int at = 0; at < length; at++) printf(" %d %d", way[at].x, way[at].y);
    ask();
    return 0;
}
