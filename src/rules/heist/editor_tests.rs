//! The room editor, command by command.

use super::{tests::room, *};
use crate::rules::grid::{Cell, Direction};

fn edited(edits: &[Edit]) -> Editor {
    let mut editor = Editor::new(Draft::default(), Vec::new());
    edit(&mut editor, edits);
    editor
}

fn edit(editor: &mut Editor, edits: &[Edit]) {
    for &edit in edits {
        editor.apply(EditorCommand::Edit(edit));
    }
}

fn put(tile: Tile, x: u16, y: u16) -> [Edit; 2] {
    [Edit::PressWith(tile, Cell::new(x, y)), Edit::Release]
}

/// Returns the top row of a blank draft's floor as text, with the wall on each side of it.
fn top_row(editor: &Editor) -> String {
    editor.draft().tiles.row(3)[3..=11].iter().map(|tile| tile.symbol()).collect()
}

fn draft_of(number: u8) -> Draft {
    let room = RoomNumber::new(number).unwrap().puzzle().room.clone();
    Draft::of(NamedRoom { name: RoomName::default(), room })
}

/// Answers the editor's request for the solver, if it has one, and returns its review.
fn review(editor: &mut Editor) -> Option<Review> {
    let reply = editor.solver_request().map(|request| request.answer(&Solver::default()));
    if let Some(SolverReply::Reviewed(room, review)) = reply {
        editor.apply(EditorCommand::Reviewed(room, review));
    }
    editor.review()
}

#[test]
fn a_stroke_of_wall_spares_the_pieces_and_is_one_step_of_undo() {
    let mut editor = edited(&put(Tile::Gold, 6, 3));
    let stroke = [Edit::Press(Cell::new(4, 3)), Edit::DragTo(Cell::new(7, 3))];
    edit(&mut editor, &[&stroke[..], &[Edit::DragTo(Cell::new(8, 3)), Edit::Release]].concat());
    assert_eq!(top_row(&editor), "###$##..#");
    editor.apply(EditorCommand::Undo);
    assert_eq!(top_row(&editor), "#..$....#");
    editor.apply(EditorCommand::Redo);
    assert_eq!(top_row(&editor), "###$##..#");
}

#[test]
fn one_piece_too_many_moves_the_nearest_and_a_piece_can_be_dragged() {
    let mice = [put(Tile::Mouse, 4, 3), put(Tile::Mouse, 10, 3), put(Tile::Mouse, 8, 3)];
    let mut editor = edited(mice.as_flattened());
    assert_eq!(top_row(&editor), "#M...M..#");
    let drag = [5, 8, 11].map(|x| Edit::DragTo(Cell::new(x, 3)));
    edit(&mut editor, &[&[Edit::Press(Cell::new(4, 3))], &drag[..]].concat());
    assert_eq!(top_row(&editor), "#.M..M..#");
    edit(&mut editor, &put(Tile::Floor, 8, 3));
    assert_eq!(top_row(&editor), "#.M.....#");
}

#[test]
fn the_keyboard_alone_makes_a_room_and_the_editor_says_what_is_missing() {
    let mut editor = edited(&[]);
    for (tile, missing) in [(Tile::Cheese, 3), (Tile::Mouse, 2), (Tile::Start, 1), (Tile::Gold, 0)]
    {
        assert_eq!(review(&mut editor), None);
        edit(&mut editor, &[Edit::SetBrush(tile), Edit::Paint, Edit::MoveCursor(Direction::West)]);
        assert_eq!(editor.draft().missing().count(), missing);
    }
    let rows = "#########|#.......#|#.......#|#$@MC...#|#.......#|#.......#|#########";
    assert_eq!(editor.draft().room().unwrap().room, room(rows));
    let shortfall = Some(Shortfall::DirectWalkWins);
    assert_eq!(review(&mut editor), Some(Review::Winnable { par: 1, shortfall }));
    edit(&mut editor, &put(Tile::Gold, 10, 3));
    assert_eq!(editor.review(), None);
    assert_eq!(review(&mut editor), Some(Review::Unwinnable));
}

#[test]
fn any_room_opens_as_a_draft_with_its_par() {
    let mut editor = Editor::new(draft_of(12), Vec::new());
    let shortfall = Some(Shortfall::LongWait(8));
    assert_eq!(review(&mut editor), Some(Review::Winnable { par: 25, shortfall }));
    let largest = room(&format!("@$MC...........{}", "|...............".repeat(10)));
    let named = NamedRoom { name: RoomName::default(), room: largest };
    assert_eq!(Draft::of(named.clone()).room(), Ok(named));
}

#[test]
fn only_the_players_own_work_is_kept_when_it_is_replaced_and_undo_finds_it_at_the_next_launch() {
    let mut editor = edited(&put(Tile::Start, 4, 3));
    let unfinished = editor.draft().clone();
    assert!(editor.apply(EditorCommand::Open(draft_of(1))));
    assert!(!editor.apply(EditorCommand::Open(draft_of(2))));

    let mut relaunched = Editor::new(editor.draft().clone(), editor.replaced().to_vec());
    relaunched.apply(EditorCommand::Undo);
    assert_eq!(relaunched.draft(), &unfinished);
}

#[test]
fn typing_a_name_is_one_step_of_undo() {
    let mut editor = edited(&put(Tile::Start, 4, 3));
    let unnamed = editor.draft().clone();
    for typed in ["T", "Tr", "Trap"] {
        editor.apply(EditorCommand::Rename(typed.parse().unwrap()));
    }
    editor.apply(EditorCommand::Undo);
    assert_eq!(editor.draft(), &unnamed);
}
