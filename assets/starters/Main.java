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
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final String[] SIDES = {"n", "e", "s", "w"};
    static final Scanner REPLIES = new Scanner(System.in);

    static String ask(String request) {
        System.out.println(request);
        System.out.flush();
        return REPLIES.nextLine();
    }

    public static void main(String[] args) {
        ArrayDeque<String> wayBack = new ArrayDeque<>();
        while (true) {
            String open = ask("look"), marked = ask("marks");
            int side = 0;
            while (side < 4 && (!open.contains(SIDES[side]) || marked.contains(SIDES[side]))) side++;
            if (side < 4) {
                ask("go " + SIDES[side]);
                wayBack.push(SIDES[(side + 2) % 4]);
            } else if (!wayBack.isEmpty()) {
                ask("go " + wayBack.pop());
            } else {
                System.err.println("I have been everywhere."); // Standard error goes to the log.
                ask("noWay");
                return;
            }
        }
    }
}
