//! The Help dialog: the current screen's rules as captioned pictures, and then its keys in groups.

use crate::art::scene;
use crate::window::input::{BINDINGS, Binding};
use crate::window::prelude::*;

const KEY_COLUMNS: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_help.in_set(EguiPass::Dialog).run_if(in_state(Dialog::Help)),
    );
}

/// A picture's scenery, its rows of tiles in the notation of [`scene`], and its caption.
type Rule = (Scenery, &'static str, &'static str);

#[rustfmt::skip]
fn rules_for(screen: Screen) -> (&'static str, &'static [Rule]) {
    use Scenery::{Cellar, Pantry, Crypt, Caves};
    match screen {
        Screen::Title => ("Three games about searching", &[
            (Cellar, "##T##| ww@$|     ", "Gold Hunt: each step tells you if the hidden gold is nearer."),
            (Pantry, "#####|>>>MD|#:###", "Mouse Maze: watch five kinds of mouse solve a maze."),
            (Crypt, "#o###|$@ MD|##o##", "Heist: take the gold before the mouse takes the cheese."),
        ]),
        Screen::Hunt => ("Gold Hunt", &[
            (Cellar, "##T##| ww@ |     ", "A flame: that step came nearer to the gold."),
            (Cellar, "##T##| wwc@|     ", "A snowflake: that step went further away."),
            (Cellar, "##T##| @+++|  +++", "Warmer rules out every cell behind you. Colder rules out those ahead."),
            (Cellar, "##T##| ww@$|     ", "Use as few moves as you can. Bumping a wall counts as a move."),
        ]),
        Screen::Maze => ("Mouse Maze", &[
            (Cellar, "#:###|>>>MD|#:###", "The orange band is the mouse's trail. Faint prints show where it turned back."),
            (Caves, "# # #| M#  |#  ##", "Density is how much of the maze is wall. Delay is the mouse's pause between steps."),
            (Pantry, "#####|>>M#C|#   #", "You can also draw walls and compare searches. Click Show more."),
        ]),
        Screen::RoomMap | Screen::Room | Screen::Epilogue => ("Heist", &[
            (Cellar, "#####|$@MrC|#####", "Take all the gold before a mouse reaches the cheese. It takes a step after each of yours."),
            (Cellar, "#####|Mh@ C|#####", "A mouse will not step on you or your hot trail. It turns aside, or waits."),
            (Cellar, "#x###| MrrC|#x###", "It tries east, north, south, then west. At a dead end, it backs up."),
            (Crypt, "#####|M_#$=|#####", "When a mouse steps on a latch, every gate opens."),
        ]),
        Screen::RoomEditor => ("Room editor", &[
            (Cellar, "#####|$@ MC|#####", "A room needs you, gold, a mouse and cheese. It is solved as you paint."),
            (Cellar, "#####|#MrrC|#@  $", "In a good room, you can win only by turning the mouse aside."),
            (Cellar, "#####|M_#$=|#####", "Keep it on your shelf, or copy it as one line to send."),
        ]),
        Screen::Levels | Screen::Blackout => ("Blackout", &[
            (Pantry, "#####|ww@ $|## ##", "Warmer means nearer to the gold in a straight line, through walls."),
            (Pantry, "#####|wwF@ |## ##", "A flag marks where warmer turned to colder. Shift runs to the next choice."),
            (Caves, "#####|::M D|## ##", "Carry the gold to this door before the mouse gets there."),
            (Crypt, "#####|* @P |## ##", "A crumb delays the mouse. The pick breaks one inner wall."),
        ]),
        Screen::Classroom => ("Classroom", &[
            (Cellar, "#####|M+++C|#+ +#", "A search examines one waiting cell at a time, and queues its neighbours. A cell is named by its column and row."),
            (Cellar, "#####|M++ C|#+  #", "In You pick, you are the search: click the green cell that comes next."),
            (Crypt, "#####|M   C|# # #", "g is the cost of reaching a cell, and h guesses the distance left. A* takes the smallest g + h."),
        ]),
        Screen::Experiment => ("Experiment", &[
            (Crypt, " #   |M  #C|  #  ", "It makes many mazes at each density. With few walls, most have a way."),
            (Crypt, " ## #|M #.C|# ## ", "Above a certain density, almost none have a way."),
            (Crypt, " #:: |>>>MC|: #  ", "It also runs each brain. Click a point to watch one of its mazes."),
        ]),
    }
}

fn show_help(mut panels: Panels, screen: Res<State<Screen>>, hud: Res<Hud>) {
    let (title, rules) = rules_for(hud.help_of.unwrap_or(*screen.get()));
    panels.dialog(title, |ui, controls| {
        ui.columns(rules.len(), |columns| {
            for (ui, &(scenery, rows, text)) in columns.iter_mut().zip(rules) {
                let picture = widgets::texture(ui, text, || scene(scenery, rows));
                let size = 2.0 * picture.size_vec2() / widgets::TEXTURE_SCALE as f32;
                ui.vertical_centered(|ui| {
                    ui.image((picture.id(), size));
                    ui.label(text);
                });
            }
        });
        ui.separator();
        if hud.main_actions.is_empty() {
            show_keys(ui, controls, *screen.get());
        } else {
            show_main_keys(ui, controls, &hud.main_actions);
            ui.collapsing("All the keys", |ui| show_keys(ui, controls, *screen.get()));
        }
        widgets::note(
            ui,
            "To use the panel by keyboard, choose a control with Tab, and press Space.",
        );
    });
}

fn show_main_keys(ui: &mut Ui, controls: &Controls, actions: &[Action]) {
    let bindings: Vec<_> = actions.iter().filter_map(|action| action.binding()).collect();
    ui.columns(KEY_COLUMNS, |columns| {
        for (ui, part) in
            columns.iter_mut().zip(bindings.chunks(bindings.len().div_ceil(KEY_COLUMNS)))
        {
            show_bindings(ui, controls, part);
        }
    });
}

/// Lists the screen's keys in three columns. Each group, largest first, joins the shortest column.
fn show_keys(ui: &mut Ui, controls: &Controls, screen: Screen) {
    let bindings: Vec<_> = BINDINGS.iter().filter(|binding| binding.works_on(screen)).collect();
    let mut groups: Vec<_> =
        bindings.chunk_by(|first, second| first.group == second.group).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    ui.columns(KEY_COLUMNS, |columns| {
        for group in groups {
            let shortest =
                columns.iter_mut().min_by_key(|column| column.min_rect().height() as u32);
            if let Some(ui) = shortest {
                ui.label(
                    RichText::new(group[0].group).font(theme::display(1.0)).color(palette::WARM),
                );
                show_bindings(ui, controls, group);
            }
        }
    });
}

fn show_bindings(ui: &mut Ui, controls: &Controls, group: &[&Binding]) {
    let font = egui::TextStyle::Small.resolve(ui.style());
    let keys_of = |binding: &&Binding| {
        let keys = binding.shown_keys(controls.prefs);
        ui.painter().layout_no_wrap(keys, font.clone(), palette::GOLD.into())
    };
    let keys: Vec<_> = group.iter().map(keys_of).collect();
    let widest = keys.iter().map(|keys| keys.size().x).fold(50.0, f32::max);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 0.0;
        for (binding, keys) in group.iter().zip(keys) {
            // A meaning wraps, or it would run into the next column.
            ui.horizontal_top(|ui| {
                let gap = widest - keys.size().x;
                ui.label(keys);
                ui.add_space(gap);
                ui.add(egui::Label::new(RichText::new(binding.meaning).small()).wrap());
            });
        }
    });
}
