# A mouse for Hot Trail. It searches depth first: on to a block that it has not
# stood on, or else back the way it came. The run ends when it is on the cheese.
#
# It prints one request a line, and reads one reply:
#   look     the open sides, such as "ne"; "-" for none
#   marks    the sides whose block it has stood on, likewise
#   cheese   how far the cheese is, east and south, such as "12 -3"
#   go n     (or e, s, w) "ack", or "crash" at a wall
#   noWay    says that the cheese cannot be reached
#
# Try this: ask for "cheese", and take the side that leads towards it first.
import sys

OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}


def ask(request):
    print(request, flush=True)
    return input()


way_back = []
while True:
    open_sides, marked = ask("look"), ask("marks")
    new_sides = [side for side in "nesw" if side in open_sides and side not in marked]
    if new_sides:
        ask("go " + new_sides[0])
        way_back.append(OPPOSITE[new_sides[0]])
    elif way_back:
        ask("go " + way_back.pop())
    else:
        print("I have been everywhere.", file=sys.stderr)  # Standard error goes to the log.
        ask("noWay")
        break
