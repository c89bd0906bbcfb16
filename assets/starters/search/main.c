// Searches for Hot Trail. The talking is done, and the functions below are yours to write.
// The game says which of them to run, so leave those that you were not asked for as they are.
//
// Each fills `way` with the cells from the start to a goal, and returns their number, or 0 if there
// is no way. Keep a frontier, and call expand() on each cell that you take from it. That gives the
// steps to its neighbours, where a step may be diagonal and its cost need not be a whole number.
// h(cell) estimates the cost from a cell to a goal. Any order of ties is right.
// printf() goes to your log, and scanf() does not wait.
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_SIDE 4096
#define MAX_GOALS 4096

typedef struct { int x, y; } Cell;
typedef struct { Cell cell; double cost; } Step;

static int expand(Cell cell, Step steps[8]);

static int bfs(Cell start, const Cell *goals, int goal_count, Cell *way) {
    Step steps[8];
    printf("The start has %d neighbours.\n", expand(start, steps));
    return 0;
}

static int dfs(Cell start, const Cell *goals, int goal_count, Cell *way) {
    return 0;
}

static int dijkstra(Cell start, const Cell *goals, int goal_count, Cell *way) {
    return 0;
}

static int astar(Cell start, const Cell *goals, int goal_count, double h(Cell), Cell *way) {
    return 0;
}

static int greedy(Cell start, const Cell *goals, int goal_count, double h(Cell), Cell *way) {
    return 0;
}

static FILE *to_game, *from_game;
static char reply[MAX_GOALS * 10 + 2], heuristic[16];
static double weight;
static Cell all_goals[MAX_GOALS];
static int all_goal_count;

// Ends the request that has been written with `rest`, and returns its reply.
static const char *ask(const char *rest) {
    fprintf(to_game, "%s\n", rest);
    fflush(to_game);  // Or the request would wait in a buffer for ever.
    if (!fgets(reply, sizeof reply, from_game)) exit(0);
    return reply;
}

// Fills `steps` with the neighbours of the start, or of a cell that an earlier call gave you.
// Returns their number.
static int expand(Cell cell, Step steps[8]) {
    fprintf(to_game, "expand %d %d", cell.x, cell.y);
    const char *rest = ask("");
    int count = 0, used;
    for (Step step; sscanf(rest, "%d %d %lf%n", &step.cell.x, &step.cell.y, &step.cost, &used) == 3; rest += used) {
        steps[count++] = step;
    }
    return count;
}

static int ask_for_cells(const char *request, Cell *cells, int room) {
    const char *rest = ask(request);
    int count = 0, used;
    for (; count < room && sscanf(rest, "%d %d%n", &cells[count].x, &cells[count].y, &used) == 2; rest += used) count++;
    return count;
}

static double distance(double across, double down) {
    if (!strcmp(heuristic, "manhattan")) return across + down;
    if (!strcmp(heuristic, "euclidean")) return hypot(across, down);
    if (!strcmp(heuristic, "octile")) return fmax(across, down) + (sqrt(2) - 1) * fmin(across, down);
    if (!strcmp(heuristic, "chebyshev")) return fmax(across, down);
    return 0;
}

static double estimate(Cell cell) {
    double least = INFINITY;
    for (int at = 0; at < all_goal_count; at++) {
        least = fmin(least, distance(abs(cell.x - all_goals[at].x), abs(cell.y - all_goals[at].y)));
    }
    return weight * least;
}

// Keeps the game's two pipes for ask(), and gives the rest of the program others.
static void take_pipes(void) {
    to_game = fdopen(dup(STDOUT_FILENO), "w");
    from_game = fdopen(dup(STDIN_FILENO), "r");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0);
    close(STDIN_FILENO);
}

int main(void) {
    static Cell start, way[MAX_SIDE * MAX_SIDE];
    char method[16] = "";
    take_pipes();
    sscanf(ask("method"), "%15s %15s %lf", method, heuristic, &weight);
    ask_for_cells("start", &start, 1);
    all_goal_count = ask_for_cells("goals", all_goals, MAX_GOALS);

    int length;
    if (!strcmp(method, "dfs")) length = dfs(start, all_goals, all_goal_count, way);
    else if (!strcmp(method, "dijkstra")) length = dijkstra(start, all_goals, all_goal_count, way);
    else if (!strcmp(method, "astar")) length = astar(start, all_goals, all_goal_count, estimate, way);
    else if (!strcmp(method, "greedy")) length = greedy(start, all_goals, all_goal_count, estimate, way);
    else length = bfs(start, all_goals, all_goal_count, way);

    fputs(length > 0 ? "path" : "noWay", to_game);
    for (int at = 0; at < length; at++) fprintf(to_game, " %d %d", way[at].x, way[at].y);
    ask("");
    return 0;
}
