//! Sessions of Mouse Maze, command by command, with saving and relaunching between them.

use std::sync::Arc;

use proptest::prelude::*;

use super::Command::{
    AddBoard, ApplyOptions, ChangeDensityBy, Edit, Exercise, Generate, Leave, NewMaze,
    NextContestMaze, NextLayout, NextLesson, NextRunner, NextSeed, Open, Practise, Redo,
    RemoveBoard, RunAgain, RunTypedProgram, SetBoard, SetMud, ShowSearches, StopProgram,
    ToggleComparison, ToggleDiagonals, ToggleDrawing, ToggleMode, ToggleOverlay, ToggleRacer,
    TypeProgram, Undo,
};
use super::*;
use crate::rules::{
    editing::MAX_KEPT,
    grid::{Cell, Direction},
    maze::{self, Brush, Cost, Density, Maze, MazeSize, Mud, Recipe},
    mouse::{BrainKind, Delay, Racer},
    protocol::Limits,
    search::{Method, lessons},
    seed::Seed,
    source::{MazeSource, Origin},
    testing::seeded,
};
use crate::saves::{SaveFolder, SavedMaze};

const PAINT: Command = Edit(maze::Edit::Paint);
const RIGHT: Command = Edit(maze::Edit::MoveCursor(Direction::East));

impl Session {
    fn after(mut self, commands: impl IntoIterator<Item = Command>) -> Self {
        for command in commands {
            self.apply(command, &[]);
        }
        self
    }

    fn maze(&self) -> Arc<Maze> {
        self.source.maze().clone()
    }

    /// Returns every maze that undo and redo lead to, and leaves the session on the maze it had.
    fn mazes_in_reach(&mut self) -> Vec<Arc<Maze>> {
        let mut mazes = vec![self.maze()];
        for (there, back) in [(Undo, Redo), (Redo, Undo)] {
            let mut steps = 0;
            while !self.apply(there.clone(), &[]).is_empty() {
                mazes.push(self.maze());
                steps += 1;
            }
            (0..steps).for_each(|_| drop(self.apply(back.clone(), &[])));
        }
        mazes
    }
}

fn fresh() -> Session {
    Session::new(Setup::new(Recipe::new(Seed(1))), Vec::new())
}

fn sized(side: u16) -> Command {
    Generate(Recipe { size: MazeSize::new(side, side).unwrap(), ..Recipe::new(Seed(1)) })
}

/// A save folder, with what the window last loaded from it or saved in it.
struct Home {
    folder: tempfile::TempDir,
    last: Option<SavedMaze>,
}

impl Home {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), last: None }
    }

    fn save(&mut self, session: &Session) {
        let folder = SaveFolder::at(self.folder.path());
        let saved = SavedMaze::of(session);
        folder.save(&saved, self.last.as_ref(), &mut Vec::new()).unwrap();
        self.last = Some(saved);
    }

    fn relaunch(&mut self, session: &Session) -> Session {
        self.save(session);
        let mut warnings = Vec::new();
        self.last = SaveFolder::at(self.folder.path()).load(&mut warnings);
        assert_eq!(warnings, [""; 0]);
        self.last.clone().unwrap().into_session()
    }
}

fn typed(command: &str) -> Command {
    TypeProgram { command: command.to_owned(), dir: String::new() }
}

#[test]
fn an_exercise_leaves_the_maze_and_the_boards_as_they_were() {
    let before = fresh();
    let during = before.clone().after([Exercise(Method::Greedy.into()), NextRunner, NewMaze]);
    assert_eq!((during.tool(), during.strategies()), (Tool::Pick, &[Method::AStar.into()][..]));
    assert!(during.source.size().cell_count() < 120);
    assert_eq!(*during.after([Leave]), *before);
}

fn any_command() -> impl Strategy<Value = Command> {
    let cell = || (0..15_u16, 0..9_u16).prop_map(|(x, y)| Cell::new(x, y));
    let edits = prop_oneof![
        cell().prop_map(maze::Edit::Press),
        cell().prop_map(maze::Edit::DragTo),
        prop::sample::select(vec![maze::Edit::Release, maze::Edit::Paint]),
    ];
    let file = |seed| Open(Recipe::new(Seed(seed)).generate().into(), None);
    let others = vec![
        NextLayout,
        NextLesson,
        NextContestMaze,
        ChangeDensityBy(1),
        RunAgain,
        Leave,
        ToggleMode,
        NextRunner,
        ToggleComparison,
        ToggleRacer(Racer::Player),
        ToggleRacer(Racer::Program),
        ToggleRacer(Racer::Mouse(BrainKind::Backtrack)),
        Practise,
        ShowSearches,
        AddBoard,
        RemoveBoard(0),
        SetBoard(1, Method::Dijkstra.into()),
        ToggleDiagonals,
        SetMud(Mud::clamped(30)),
        SetMud(Mud::clamped(0)),
        Edit(maze::Edit::SetBrush(Brush::Ground(Cost::MUD))),
        Edit(maze::Edit::SetBrush(Brush::Wall)),
        ToggleOverlay(Overlay::Known),
        RunTypedProgram,
        StopProgram,
    ];
    prop_oneof![
        5 => edits.prop_map(Edit),
        3 => (0..40_u64).prop_map(file),
        4 => prop::sample::select(vec![NextSeed, ToggleDrawing, Undo, Undo, Redo]),
        4 => prop::sample::select(others),
    ]
}

/// After each random command a die is rolled, and these two faces relaunch or save.
const DIE_FACES: i32 = 12;
const RELAUNCH: i32 = 0;
const SAVE: i32 = 1;

proptest! {
    #![proptest_config(seeded(40))]

    /// The test keeps its own list of replaced drawings, and checks the session against it.
    #[test]
    fn the_last_ten_replaced_drawings_are_always_within_reach(
        steps in prop::collection::vec((any_command(), 0..DIE_FACES), 100..200),
    ) {
        let mut home = Home::new();
        let mut session = fresh();
        let mut replaced: Vec<Arc<Maze>> = Vec::new();
        for (command, roll) in steps {
            let (before, kept_before) = (session.source.clone(), session.kept_drawings().to_vec());
            session.apply(command.clone(), &[]);
            let is_replaced = match command {
                Edit(_) | SetMud(_) => false,
                // Only the history knows whether this step was an edit or a replacement.
                Undo | Redo => session.kept_drawings() != kept_before,
                _ => session.source != before,
            };
            if is_replaced && let Some(drawing) = before.drawing() {
                replaced.retain(|maze| *maze != drawing.maze);
                replaced.push(drawing.maze.clone());
            }
            match roll {
                RELAUNCH => {
                    let shown = session.maze();
                    session = home.relaunch(&session);
                    prop_assert_eq!(session.maze(), shown);
                    prop_assert!(session.program().is_none());
                }
                SAVE => home.save(&session),
                _ => {}
            }
            prop_assert!(session.lineup.racers().any(|racer| racer != Racer::Player));
            prop_assert!((1..=MAX_BOARDS).contains(&session.strategies().len()));
            let in_reach = session.clone().mazes_in_reach();
            for maze in replaced.iter().rev().take(MAX_KEPT) {
                prop_assert!(in_reach.contains(maze), "after {:?}", command);
            }
        }
    }
}

#[test]
fn a_scratch_edit_that_is_undone_does_not_push_out_a_drawing() {
    for (start, replace) in [(RunAgain, NewMaze), (NextLesson, NextLesson)] {
        let drawn = fresh().after([start, ToggleDrawing, PAINT]);
        let mut session = drawn.clone();
        assert!(session.apply(replace, &[]).contains(&Event::DrawingKept));
        session = session.after([ToggleDrawing, PAINT, ToggleDrawing, PAINT, Undo]);
        assert_eq!(Home::new().relaunch(&session).after([Undo]).maze(), drawn.maze());
    }
}

#[test]
fn undo_reaches_a_large_drawing_of_an_earlier_launch_after_later_saves() {
    let mut home = Home::new();
    let first = fresh().after([sized(251), ToggleDrawing, PAINT]);
    let second = home.relaunch(&first.clone().after([NewMaze])).after([ToggleDrawing, PAINT]);
    let session = second.clone().after([NewMaze]);
    home.save(&session);
    assert_eq!(session.clone().after(vec![Undo; 5]).maze(), first.maze());
    assert_eq!(home.relaunch(&session).mazes_in_reach()[1..], [second.maze(), first.maze()]);
}

#[test]
fn a_drawing_that_undo_has_gone_past_is_kept_too() {
    let mut home = Home::new();
    let first = fresh().after([ToggleDrawing, PAINT]);
    let second = first.clone().after([NewMaze, PAINT]);
    let session = home.relaunch(&second).after([Undo]);
    assert_eq!(session.maze(), first.maze());
    assert!(home.relaunch(&session).mazes_in_reach().contains(&second.maze()));
}

#[test]
fn a_drag_is_one_step_and_generated_mazes_are_none() {
    let drag = [
        maze::Edit::Press(Cell::new(1, 1)),
        maze::Edit::DragTo(Cell::new(9, 1)),
        maze::Edit::DragTo(Cell::new(9, 9)),
        maze::Edit::Release,
    ];
    let drawn = fresh().after([ToggleDrawing]).after(drag.map(Edit));
    let mut session = drawn.clone().after([NewMaze, NextSeed, NextLesson, NextLayout]);
    assert_eq!(session.mazes_in_reach()[1..], [drawn.maze(), fresh().maze()]);
    assert_eq!(drawn.after([RIGHT, PAINT]).mazes_in_reach().len(), 3);
}

#[test]
fn comparing_again_returns_to_one_search_whatever_the_order() {
    let session = fresh().after([ToggleMode, ToggleComparison, NextRunner]);
    assert_eq!(session.strategies().len(), MAX_BOARDS);
    assert_eq!(session.after([ToggleComparison]).strategies().len(), 1);
}

#[test]
fn the_mices_overlays_do_not_change_among_searches() {
    let session = fresh().after([ToggleMode, ToggleOverlay(Overlay::Known), ToggleMode]);
    assert_eq!(session.overlays, Overlays::default());
}

#[test]
fn joining_a_race_ends_drawing_and_searching() {
    for first in [ToggleDrawing, ToggleMode] {
        let session = fresh().after([first, ToggleRacer(Racer::Player)]);
        assert_eq!((session.tool(), session.mode()), (Tool::Steer, Mode::Mice));
    }
}

#[test]
fn a_lessons_caption_goes_with_its_own_searches() {
    let session = fresh().after([NextLesson]);
    assert!(session.lesson().is_some() && session.clone().after([NextRunner]).lesson().is_some());
    assert!(session.after([ToggleComparison, ToggleComparison, NextRunner]).lesson().is_none());
}

#[test]
fn a_built_in_maze_is_not_the_players_own_even_after_a_relaunch() {
    for command in [NextContestMaze, NextLesson] {
        let shown = fresh().after([command]);
        let mut session = Home::new().relaunch(&shown);
        assert_eq!(session.source, shown.source);
        assert!(!session.apply(NewMaze, &[]).contains(&Event::DrawingKept));
    }
}

#[test]
fn a_stopped_program_runs_again_only_when_it_is_asked_to() {
    let stopped = fresh().after([typed("mine"), RunTypedProgram, StopProgram]);
    for commands in [vec![NewMaze], vec![Leave], vec![ToggleDrawing, PAINT], vec![ToggleMode; 2]] {
        assert_eq!(stopped.clone().after(commands).lineup.first_racer().name(), "backtrack");
    }
    for command in [RunAgain, RunTypedProgram] {
        assert_eq!(stopped.clone().after([command, NewMaze]).lineup.first_racer(), Racer::Program);
    }
}

#[test]
fn among_searches_a_program_is_a_search_and_only_when_it_is_asked_for() {
    let program = Some(TypedProgram { command: "mine".to_owned(), ..TypedProgram::default() });
    let options =
        Options { program, strategies: vec![Method::Greedy.into()], ..Options::default() };
    let mut session = fresh();
    let pasted = session.clone().after([ApplyOptions(options.clone()), RunAgain]);
    assert_eq!(pasted.program(), None);
    session.launch_with(options);
    for asked in [session, pasted.after([AddBoard, RunTypedProgram])] {
        assert!(asked.program().is_some());
        assert_eq!(asked.strategies(), [Method::Greedy.into()]);
        assert_eq!(asked.clone().after([StopProgram, NextSeed]).program(), None);
        assert_eq!(asked.after([ToggleMode]).program(), None);
    }
}

#[test]
fn a_pasted_program_is_not_run_and_its_limits_go_with_its_text() {
    let limits = Limits { moves: 5.try_into().ok(), ..Limits::default() };
    let program = TypedProgram { command: "pasted".to_owned(), dir: String::new(), limits };
    let pasted = ApplyOptions(Options { program: Some(program.clone()), ..Options::default() });
    let mut session = fresh().after([typed("trusted"), RunTypedProgram]);
    for command in [pasted, RunAgain, ToggleRacer(Racer::Program), ToggleComparison] {
        session.apply(command, &[]);
        assert_eq!(session.lineup.program(), None);
    }
    assert_eq!(session.clone().after([RunTypedProgram]).lineup.program(), Some(&program));
    let session = session.after([typed("mine"), RunTypedProgram]);
    assert_eq!(session.lineup.program().unwrap().limits, Limits::default());
}

#[test]
fn the_density_keys_go_on_from_a_drawings_own_density() {
    let sparse = Recipe { density: Density::clamped(11), ..Recipe::new(Seed(1)) }.generate();
    let session = fresh().after([Open(sparse.into(), None), ChangeDensityBy(1)]);
    assert_eq!(session.source.recipe().density.percent(), 12);
}

#[test]
fn a_maze_too_large_to_search_goes_back_to_the_mice() {
    let mut session = fresh().after([ToggleMode]);
    assert!(session.apply(sized(2049), &[]).contains(&Event::TooLargeToSearch));
    assert_eq!(session.show, Show::Mice);
}

#[test]
fn only_a_generated_maze_blames_its_density() {
    let recipe = Recipe { density: Density::clamped(100), ..Recipe::new(Seed(1)) };
    let generated = MazeSource::generated(recipe);
    assert_eq!(
        generated.why_no_way(),
        "At this density there are too few open cells to cross the maze."
    );
    let opened = generated.with_maze(generated.maze().clone());
    assert_eq!(opened.why_no_way(), "Walls cut the start off from the cheese.");
}

#[test]
fn mud_on_a_drawing_keeps_its_walls_is_one_step_and_outlasts_a_relaunch() {
    let drawn = fresh().after([ToggleDrawing, PAINT]);
    let muddy = drawn.clone().after((1..=40).map(|percent| SetMud(Mud::clamped(percent))));
    assert_eq!(muddy.maze().to_string(), drawn.maze().to_string());
    assert_eq!(muddy.maze().mud(), Mud::clamped(40));
    assert_eq!(Home::new().relaunch(&muddy).maze(), muddy.maze());
    assert_eq!(muddy.after([Undo]).maze(), drawn.maze());
}

#[test]
fn a_race_of_them_all_has_every_brain() {
    assert_eq!(fresh().after([ToggleComparison]).lineup.brains().len(), BrainKind::ALL.len());
}

#[test]
fn joining_a_race_slows_the_mice_and_leaving_restores_the_delay() {
    let join = || Command::ToggleRacer(Racer::Player);
    let racing = fresh().after([join()]);
    assert!(3 * racing.delay.millis() > 1000);
    assert_eq!(racing.after([join()]).delay, Delay::default());
    let chosen = Delay::clamped(50);
    assert_eq!(fresh().after([Command::SetDelay(chosen), join(), join()]).delay, chosen);
}

#[test]
fn after_any_lesson_the_next_visit_starts_with_the_usual_mouse() {
    for lesson in lessons::all() {
        let left = fresh().after([Command::OpenBuiltIn(Origin::Lesson(lesson)), Leave]);
        assert_eq!(
            (&left.source, &left.show, &left.lineup),
            (&fresh().source, &Show::Mice, &fresh().lineup)
        );
    }
}

#[test]
fn the_lesson_on_density_stays_while_its_density_changes() {
    let last = lessons::all().last().unwrap();
    let opened = fresh().after([Command::OpenBuiltIn(Origin::Lesson(last))]);
    let denser = opened.after([Command::ChangeDensityBy(1)]);
    let recipe = Recipe { density: Density::clamped(31), ..last.recipe().unwrap() };
    assert_eq!((denser.source.recipe(), denser.lesson()), (recipe, Some(last)));
    assert_eq!(denser.after([NextSeed]).lesson(), None);
}

#[test]
fn a_wall_is_named_only_if_it_alone_blocks_a_door() {
    for (row, wall) in
        [("S#..E", Some(1)), ("S..#E", Some(3)), ("S.#.E", None), ("S###E", None), ("S.##E", None)]
    {
        let maze = Maze::from_own_text(&format!("#####\n{row}\n#####")).unwrap();
        assert_eq!(maze.wall_blocking_a_door(), wall.map(|x| Cell::new(x, 1)), "{row}");
    }
}
