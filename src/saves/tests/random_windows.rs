//! Two windows draw, undo and relaunch at random in one save folder, with each of the two editors.

use std::{fmt::Debug, sync::Arc};

use proptest::prelude::*;

use crate::rules::{
    editing::{Edit, MAX_KEPT},
    grid::Cell,
    heist::{self, Draft, EditorCommand},
    maze::{Maze, Recipe},
    mouse_maze::{self, Command, Setup},
    seed::Seed,
    testing::seeded,
};
use crate::saves::{SaveFolder, SavedHeist, SavedMaze, Stored};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Act {
    Paint(Cell),
    Replace,
    Undo,
    Redo,
    Relaunch,
}

/// What these tests need of an editor. Its `Work` is a maze's drawing or a room's draft.
trait Editing {
    type Saved: Stored;
    type Work: Clone + PartialEq + Debug;

    fn launch(saved: Option<Self::Saved>) -> Self;
    fn saved(&self) -> Self::Saved;
    fn act(&mut self, act: Act);
    fn shown(&self) -> Option<Self::Work>;
}

impl Editing for mouse_maze::Session {
    type Saved = SavedMaze;
    type Work = Arc<Maze>;

    fn launch(saved: Option<SavedMaze>) -> Self {
        let fresh = || Self::new(Setup::new(Recipe::new(Seed(1))), Vec::new());
        let mut session = saved.map_or_else(fresh, SavedMaze::into_session);
        session.apply(Command::ToggleDrawing, &[]);
        session
    }

    fn saved(&self) -> SavedMaze {
        SavedMaze::of(self)
    }

    fn act(&mut self, act: Act) {
        let command = match act {
            Act::Paint(cell) => Command::Edit(Edit::Press(cell)),
            Act::Undo => Command::Undo,
            Act::Redo => Command::Redo,
            Act::Replace | Act::Relaunch => Command::NextSeed,
        };
        self.apply(command, &[]);
    }

    fn shown(&self) -> Option<Arc<Maze>> {
        self.source.drawing().map(|drawing| drawing.maze.clone())
    }
}

impl Editing for heist::Editor {
    type Saved = SavedHeist;
    type Work = Draft;

    fn launch(saved: Option<SavedHeist>) -> Self {
        saved.unwrap_or_default().editor()
    }

    fn saved(&self) -> SavedHeist {
        SavedHeist::of(&SavedHeist::default().into_session(), self)
    }

    fn act(&mut self, act: Act) {
        self.apply(match act {
            Act::Paint(cell) => EditorCommand::Edit(Edit::Press(cell)),
            Act::Undo => EditorCommand::Undo,
            Act::Redo => EditorCommand::Redo,
            Act::Replace | Act::Relaunch => EditorCommand::Open(Draft::default()),
        });
    }

    fn shown(&self) -> Option<Draft> {
        (*self.draft() != Draft::default()).then(|| self.draft().clone())
    }
}

/// Plays each act in the window with that index, and checks that no finished work is lost. A work
/// is finished when it is replaced or its window quits, and stays so until a window that shows it
/// paints again or undoes one of its own strokes.
fn check_that_finished_works_stay<E: Editing>(acts: &[(usize, Act)]) {
    let folder = tempfile::tempdir().unwrap();
    let home = SaveFolder::at(folder.path());
    let launch = || E::launch(home.load(&mut Vec::new()));
    let mut windows = [launch(), launch()];
    let mut painted_since_launch = [false; 2];
    let (mut finished, mut ever_shown) = (Vec::new(), Vec::new());
    for &(index, act) in acts {
        let (window, has_painted) = (&mut windows[index], &mut painted_since_launch[index]);
        let (before, shown) = (window.saved(), window.shown());
        if act == Act::Relaunch {
            *window = launch();
            *has_painted = false;
        } else {
            window.act(act);
            *has_painted |= matches!(act, Act::Paint(_));
            if window.saved() != before {
                home.save(&window.saved(), Some(&before), &mut Vec::new()).unwrap();
            }
        }
        // Bring the list of finished works up to date.
        if act != Act::Replace && act != Act::Relaunch && *has_painted {
            finished.retain(|work| Some(work) != shown.as_ref());
        }
        let is_new = shown.as_ref().is_some_and(|work| !ever_shown.contains(work));
        if (act == Act::Replace || (is_new && !*has_painted)) && !matches!(act, Act::Paint(_)) {
            finished.extend(shown.clone());
        }
        if is_new {
            ever_shown.extend(shown);
        }

        // Once the save is full, older works may be dropped, and only the latest must stay.
        let stored = works_within_undo(launch());
        let is_full = stored.len() >= MAX_KEPT;
        let must_stay = finished.iter().rev().take(if is_full { 1 } else { usize::MAX });
        for work in must_stay {
            assert!(stored.contains(work), "{act:?} lost {work:?}");
        }
        if is_full {
            finished.clear();
        }
    }
}

fn works_within_undo<E: Editing>(mut editor: E) -> Vec<E::Work> {
    let mut works = Vec::from_iter(editor.shown());
    for _ in 0..3 * MAX_KEPT {
        editor.act(Act::Undo);
        works.extend(editor.shown().filter(|work| !works.contains(work)));
    }
    works
}

fn any_acts() -> impl Strategy<Value = Vec<(usize, Act)>> {
    let paint = (4..11_u16, 3..8_u16).prop_map(|(x, y)| Act::Paint(Cell::new(x, y)));
    let other =
        prop::sample::select(vec![Act::Replace, Act::Undo, Act::Undo, Act::Redo, Act::Relaunch]);
    prop::collection::vec((0..2_usize, prop_oneof![2 => paint, 3 => other]), 20..70)
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_finished_drawing_is_lost(acts in any_acts()) {
        check_that_finished_works_stay::<mouse_maze::Session>(&acts);
    }

    #[test]
    fn no_finished_draft_is_lost(acts in any_acts()) {
        check_that_finished_works_stay::<heist::Editor>(&acts);
    }
}
