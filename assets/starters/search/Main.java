// Searches for Hot Trail. The talking is done, and the functions below are yours to write.
// The game says which of them to run, so leave those that you were not asked for as they are.
//
// Each returns the cells from the start to a goal, or null if there is no way.
// Keep a frontier, and call expand(cell) on each cell that you take from it. That gives the steps
// to its neighbours, where a step may be diagonal and its cost need not be a whole number.
// h.of(cell) estimates the cost from a cell to a goal. Any order of ties is right.
import java.io.*;
import java.util.*;

public class Main {
    // Only ask() talks to the game. System.out goes to your log, and System.in has only empty lines.
    static final PrintStream TO_GAME = System.out;
    static final Scanner FROM_GAME = new Scanner(System.in);

    static {
        System.setOut(System.err);
        System.setIn(new ByteArrayInputStream("\n".repeat(1_000_000).getBytes()));
    }

    record Cell(int x, int y) {}

    record Step(Cell cell, double cost) {}

    interface Estimate {
        double of(Cell cell);
    }

    static List<Cell> bfs(Cell start, List<Cell> goals) {
        System.out.println("The start's neighbours are " + expand(start));
        return null;
    }

    static List<Cell> dfs(Cell start, List<Cell> goals) {
        return null;
    }

    static List<Cell> dijkstra(Cell start, List<Cell> goals) {
        return null;
    }

    static List<Cell> astar(Cell start, List<Cell> goals, Estimate h) {
        return null;
    }

    static List<Cell> greedy(Cell start, List<Cell> goals, Estimate h) {
        return null;
    }

    // The neighbours of the start, or of a cell that an earlier call gave you.
    static List<Step> expand(Cell cell) {
        String[] words = ask("expand " + cell.x() + " " + cell.y());
        List<Step> steps = new ArrayList<>();
        for (int at = 0; at + 2 < words.length; at += 3) {
            steps.add(new Step(cellAt(words, at), Double.parseDouble(words[at + 2])));
        }
        return steps;
    }

    static String[] ask(String request) {
        TO_GAME.println(request);
        TO_GAME.flush();
        return FROM_GAME.nextLine().split(" ");
    }

    static Cell cellAt(String[] words, int at) {
        return new Cell(Integer.parseInt(words[at]), Integer.parseInt(words[at + 1]));
    }

    static double distance(String heuristic, Cell from, Cell to) {
        int across = Math.abs(from.x() - to.x()), down = Math.abs(from.y() - to.y());
        return switch (heuristic) {
            case "manhattan" -> across + down;
            case "euclidean" -> Math.hypot(across, down);
            case "octile" -> Math.max(across, down) + (Math.sqrt(2) - 1) * Math.min(across, down);
            case "chebyshev" -> Math.max(across, down);
            default -> 0;
        };
    }

    public static void main(String[] args) {
        String[] method = ask("method");
        Cell start = cellAt(ask("start"), 0);
        String[] words = ask("goals");
        List<Cell> goals = new ArrayList<>();
        for (int at = 0; at < words.length; at += 2) goals.add(cellAt(words, at));
        Estimate h = cell -> {
            double least = Double.MAX_VALUE;
            for (Cell goal : goals) least = Math.min(least, distance(method[1], cell, goal));
            return Double.parseDouble(method[2]) * least;
        };
        List<Cell> way = switch (method[0]) {
            case "dfs" -> dfs(start, goals);
            case "dijkstra" -> dijkstra(start, goals);
            case "astar" -> astar(start, goals, h);
            case "greedy" -> greedy(start, goals, h);
            default -> bfs(start, goals);
        };
        StringBuilder answer = new StringBuilder(way == null ? "noWay" : "path");
        if (way != null) for (Cell cell : way) answer.append(" " + cell.x() + " " + cell.y());
        ask(answer.toString());
    }
}
