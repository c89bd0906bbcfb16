//! Users' own searches, run and judged by the real program.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test may stop at the first surprise")]

mod common;

use std::fs;

use common::folders::*;
use serde_json::{Value, json};
use tempfile::TempDir;

const ROOM: &str = "#####\n#   #\n#S E#\n#####\n";

/// For each starter: its file, the line that gives up, and a breadth-first search with stray prints to put there.
const SOLUTIONS: [(&str, &str, &str, &str); 4] = [
    (
        "python",
        "main.py",
        "    return None\n",
        "    ways, seen = [[start]], {start}
    for way in ways:
        if way[-1] in goals: return way
        print('start'); print(way, end=' '); input('go on?')
        for cell, _ in expand(way[-1]):
            if cell not in seen: seen.add(cell); ways.append(way + [cell])\n",
    ),
    (
        "javascript",
        "main.js",
        "  return null;\n",
        "const name = ({x, y}) => x + ',' + y, ways = [[start]], seen = new Set([name(start)]);
        for (const way of ways) {
            const last = way[way.length - 1];
            console.log('start'); process.stdout.write('at ');
            if (name(last) == name(goals[0])) return way;
            for (const cell of await expand(last))
                if (!seen.has(name(cell))) { seen.add(name(cell)); ways.push([...way, cell]); }
        }\n",
    ),
    (
        "java",
        "Main.java",
        "        return null;\n",
        "var ways = new ArrayDeque<List<Cell>>(List.of(List.of(start)));
        var seen = new HashSet<>(List.of(start));
        for (List<Cell> way; (way = ways.poll()) != null;) {
            Cell last = way.get(way.size() - 1);
            System.out.println(\"start\"); System.out.print(last); new Scanner(System.in).hasNextLine();
            if (goals.contains(last)) return way;
            for (Step step : expand(last))
                if (seen.add(step.cell())) { var on = new ArrayList<>(way); on.add(step.cell()); ways.add(on); }
        }
        return null;\n",
    ),
    (
        "c",
        "main.c",
        "    return 0;\n",
        "static Cell queue[999]; static int from[999], depth[999], seen[32][32], count = 1;
        queue[0] = start; seen[start.x][start.y] = 1;
        for (int at = 0; at < count; at++) {
            printf(\"start\\nat \"); getchar();
            if (queue[at].x == goals->x && queue[at].y == goals->y) {
                for (int back = at, place = depth[at]; place >= 0; back = from[back]) way[place--] = queue[back];
                return depth[at] + 1;
            }
            for (int told = expand(queue[at], steps); told--;)
                if (!seen[steps[told].cell.x][steps[told].cell.y]++)
                    queue[count] = steps[told].cell, from[count] = at, depth[count++] = depth[at] + 1;
        }
        return 0;\n",
    ),
];

fn search(script: &str, options: &str) -> String {
    let folder = folder_with(&[("room.txt", ROOM), ("s.sh", script)]);
    let ran =
        run_in(folder.path(), &format!("search --file room.txt --program 'sh s.sh' {options}"));
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    ran.out
}

fn asking(requests: &[&str]) -> String {
    requests.iter().map(|request| format!("echo {request}; read reply\n")).collect()
}

#[test]
fn the_verdict_is_a_sentence_and_the_json_has_its_figures() {
    let wrong = asking(&["expand 1 2", "expand 1 1"]);
    let sentence = "Expansion 2 took 1,1, but 2,2 should have come first. The g + h of 1,1 is 4, but that of 2,2 is only 2. For 1,1, g is 1 and the Manhattan h is 3.";
    assert!(search(&wrong, "--method astar").ends_with(&format!("Wrong. {sentence}\n")));
    let json = |script: &str, options| -> Value {
        serde_json::from_str(&search(script, &format!("--json --path {options}"))).unwrap()
    };
    assert_eq!(
        json(&wrong, "--method astar")["program"],
        json!({"ended": "mistake", "repeats": 0, "right": false, "mistake": {"text": sentence, "at": 2}})
    );

    let right = json(
        &asking(&["expand 1 2", "expand 1 2", "expand 2 1", "path 1 2 2 1 3 2"]),
        "--diagonal",
    );
    assert_eq!(
        (&right["method"], &right["examined"], &right["path"]),
        (&json!(null), &json!(2), &json!("(ne)(se)"))
    );
    assert_eq!(
        right["program"],
        json!({"ended": "path", "repeats": 1, "right": true, "mistake": null})
    );
    assert_eq!(
        json("exit 3", "--method bfs")["program"]["mistake"]["text"],
        "The program exited with status 3."
    );
}

#[test]
fn one_maze_option_changes_only_that_of_the_mazes_for_searches() {
    let folder = folder_with(&[("class/ann/mouse.toml", "run = 'echo noWay'")]);
    let ran =
        run_in(folder.path(), "grade class --method astar --size 21x15 --trials 3 --seed 1 --each");
    let rows: Vec<_> = ran.out.lines().skip(1).collect();
    assert_eq!(rows.len(), 3, "{}", ran.err);
    for row in rows {
        assert!(
            row.contains("--size 21x15 --density 25 --layout scatter") && row.contains("--mud 30"),
            "{row}"
        );
    }
}

#[test]
fn a_path_may_be_longer_than_a_mouses_line() {
    let script = r#"echo start; read x y; path="path $x $y"
        while [ $x -lt 1499 ]; do echo "expand $x $y"; read reply; x=$((x + 1)); path="$path $x $y"; done
        echo "$path"; read reply"#;
    let wall = "#".repeat(1501);
    let corridor = format!("{wall}\n#S{}E#\n{wall}\n", " ".repeat(1497));
    let folder = folder_with(&[("long.txt", corridor.as_str()), ("s.sh", script)]);
    let ran = run_in(folder.path(), "search --file long.txt --method bfs --program 'sh s.sh'");
    assert!(
        ran.out.contains("Length: 1498 steps") && ran.out.contains("Right."),
        "{}{}",
        ran.out,
        ran.err
    );
}

#[test]
#[ignore = "needs Python, C, Java and Node; scripts/test runs it"]
fn every_starter_runs_and_passes_only_once_its_search_is_written() {
    let folder = TempDir::new().unwrap();
    for (language, file, giving_up, solution) in SOLUTIONS {
        for student in ["idle", "busy"] {
            let ran =
                run_in(folder.path(), &format!("new-search {language} class/{student}-{language}"));
            assert_eq!(ran.status, Some(0), "{}", ran.err);
        }
        let path = folder.path().join(format!("class/busy-{language}/{file}"));
        fs::write(&path, fs::read_to_string(&path).unwrap().replacen(giving_up, solution, 1))
            .unwrap();
    }
    let ran = run_in(folder.path(), "grade class --method bfs --trials 3 --seed 1");
    let rows = rows_of(&ran.out);
    assert_eq!(rows.len(), 8, "{}", ran.err);
    for row in rows {
        let is_idle = row["name"].starts_with("idle");
        assert_eq!(row["right"], if is_idle { "0" } else { "3" }, "{row:?}");
        assert_eq!(row["first_failure"].contains("was still waiting"), is_idle, "{row:?}");
    }
}

const BEST_FIRST: &str = "
def best_first(start, goals, h):
    import heapq
    queue, g, done = [(0, [start])], {start: 0}, set()
    while queue:
        way = heapq.heappop(queue)[1]
        if way[-1] in goals: return way
        if way[-1] in done: continue
        done.add(way[-1])
        for cell, cost in expand(way[-1]):
            if g[way[-1]] + cost < g.get(cell, 1e9):
                g[cell] = g[way[-1]] + cost
                heapq.heappush(queue, (g[cell] + h(cell), way + [cell]))
astar = best_first
dijkstra = lambda start, goals: best_first(start, goals, lambda cell: 0)
main()
";

/// The Python starter, with Dijkstra and A* written.
fn half_done(folder: &TempDir) -> String {
    run_in(folder.path(), "new-search python starter");
    let starter = fs::read_to_string(folder.path().join("starter/main.py")).unwrap();
    starter.replace("\nmain()\n", BEST_FIRST)
}

#[test]
fn one_homework_has_a_mark_for_each_method_and_its_author_gets_the_same() {
    let folder = folder_with(&[
        ("class/ann/main.py", ""),
        ("class/ann/astar/notes.txt", ""),
        ("class/bo/BFS.py", "print('noWay')"),
        ("class/cy/Dijkstra/main.py", ""),
        ("class/cy/astar/main.py", "print('noWay')"),
    ]);
    let program = half_done(&folder);
    for name in ["ann/main.py", "bo/a_star.py", "cy/Dijkstra/main.py"] {
        fs::write(folder.path().join("class").join(name), &program).unwrap();
    }
    let options = "--method bfs --method dijkstra --method astar:euclidean:2 --trials 3 --seed 1";
    let class = marks(&run_in(folder.path(), &format!("grade class {options} --logs logs")), 0);
    let columns = ["mark", "bfs_mark", "dijkstra_mark", "astar:euclidean:2_mark"];
    assert_eq!(columns.map(|column| &class["ann"][column]), ["66.7", "0", "100", "100"]);
    assert_eq!(columns.map(|column| &class["bo"][column]), ["33.3", "0", "0", "100"]);
    assert_eq!(columns.map(|column| &class["cy"][column]), ["33.3", "0", "100", "0"]);
    for name in ["ann", "bo", "cy"] {
        let own =
            marks(&run_in(folder.path(), &format!("grade class/{name} {options} --logs own")), 0);
        let feedback = |logs: &str| {
            fs::read_to_string(folder.path().join(format!("{logs}/{name}.txt"))).unwrap()
        };
        assert_eq!((&own[name], feedback("own")), (&class[name], feedback("logs")));
    }
}

#[test]
fn the_command_of_a_failure_shows_that_same_failure() {
    let folder = folder_with(&[("own/main.py", "")]);
    let never_lowers =
        half_done(&folder).replace("g[way[-1]] + cost < g.get(cell, 1e9)", "cell not in g");
    fs::write(folder.path().join("own/main.py"), never_lowers).unwrap();
    let ran = run_in(folder.path(), "grade own --method dijkstra --method astar --seed 1 --each");
    let failures: Vec<_> =
        rows_of(&ran.out).into_iter().filter(|row| row["right"] == "0").collect();
    assert!(
        ["--to", "--cost"]
            .iter()
            .all(|option| failures.iter().any(|row| row["command"].contains(option)))
    );
    for row in failures {
        let again = run_in(folder.path(), &row["command"].replace("hot-trail maze", "search")).out;
        let verdict = row["first_failure"].split_once(": ").unwrap().1;
        assert!(again.ends_with(&format!("Wrong. {verdict}\n")), "{again}{verdict}");
    }
}
