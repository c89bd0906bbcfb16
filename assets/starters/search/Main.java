// A search for Hot Trail. The talking is done, and search() is yours to write.
//
// The game tells you the maze only as you expand its cells, and checks each against the method's
// order. Any order of ties is right. Entering a cell costs what expand() says, and h is the
// distance across plus the distance down, or with --diagonal the octile distance.
// Write your own notes to standard error.
import java.util.*;

public class Main {
    record Cell(int x, int y) {}

    record Step(Cell cell, double cost) {}

    // Return the cells from the start to a goal, or null if there is no way.
    // Keep a frontier, and call expand() on each cell that you take from it.
    static List<Cell> search(Cell start, List<Cell> goals) {
        System.err.println("The start's neighbours are " + expand(start));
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

    static final Scanner REPLIES = new Scanner(System.in);

    static String[] ask(String request) {
        System.out.println(request);
        System.out.flush();
        return REPLIES.nextLine().split(" ");
    }

    static Cell cellAt(String[] words, int at) {
        return new Cell(Integer.parseInt(words[at]), Integer.parseInt(words[at + 1]));
    }

    public static void main(String[] args) {
        Cell start = cellAt(ask("start"), 0);
        String[] words = ask("goals");
        List<Cell> goals = new ArrayList<>();
        for (int at = 0; at < words.length; at += 2) goals.add(cellAt(words, at));
        List<Cell> way = search(start, goals);
        StringBuilder answer = new StringBuilder(way == null ? "noWay" : "path");
        if (way != null) for (Cell cell : way) answer.append(" " + cell.x() + " " + cell.y());
        ask(answer.toString());
    }
}
