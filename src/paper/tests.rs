//! Tests of printed mazes and plots, which read back the pixels and the text of their pages.

use std::{
    collections::HashSet,
    sync::{Mutex, atomic::AtomicBool},
};

use super::*;
use crate::formats::mazes::{self, Ends, GivenSigns, read_own};
use crate::rules::{
    maze::{Layout, MazeSize, Mud, Recipe, contest},
    mouse::BrainKind,
    search::Moves,
    seed::Seed,
    source::MazeSource,
    sweep::{Sweep, Table},
};

fn printout(recipe: Recipe) -> Printout {
    Printout {
        source: MazeSource::generated(recipe),
        file_arguments: None,
        with_answer: false,
        count: 1,
        paper: Paper::A4,
        tracing: None,
    }
}

fn pixels_of(pages: &[Page]) -> (::png::OutputInfo, Vec<u8>) {
    let bytes = Format::Png.write(pages).unwrap();
    let mut reader = ::png::Decoder::new(io::Cursor::new(bytes)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut samples).unwrap(), samples)
}

fn words_on(page: &Page) -> Vec<String> {
    page.texts_in(|_| true).map(|text| text.words).collect()
}

#[test]
fn the_middle_of_a_cell_is_black_for_a_wall_and_grey_along_the_answer() {
    let recipe = Recipe::new(Seed(7));
    let maze = recipe.generate();
    let way: Vec<_> = maze.start().along(maze.shortest_way().unwrap()).collect();
    for with_answer in [false, true] {
        let pages = Printout { with_answer, ..printout(recipe) }.pages().unwrap();
        let (info, pixels) = pixels_of(&pages);
        let board = pages[0].board.as_ref().unwrap();
        for cell in maze.size().cells().filter(|&cell| cell != maze.start() && !maze.is_goal(cell))
        {
            let is_answer = with_answer && way.contains(&cell);
            let floor = if is_answer { plain::ANSWER } else { page::WHITE };
            let expected = if maze.is_open(cell) { floor } else { page::BLACK };
            let (x, y) = board.middle_of(cell);
            assert_eq!(pixels[y * info.width as usize + x], expected.0[0], "{cell}");
        }
    }
}

#[test]
fn our_printed_pictures_open_again() {
    let fine = Recipe { size: MazeSize::new(401, 5).unwrap(), ..Recipe::new(Seed(2)) }.generate();
    let rimless = read_own("....\n.E#.\n..S.").unwrap();
    let costly = read_own("Hot Trail maze with costs\nS2 . 99\nX 5 E7").unwrap();
    for maze in [fine, rimless, costly, (*contest::all()[0].maze).clone()] {
        let generated = printout(Recipe::new(Seed(1)));
        let source = generated.source.with_maze(maze.clone().into());
        let pages = Printout { source, with_answer: true, ..generated }.pages().unwrap();
        let bytes = Format::Png.write(&pages).unwrap();
        let parsed = mazes::read(&bytes[..], &GivenSigns::default()).unwrap();
        assert_eq!(parsed.to_maze(Ends::default()).unwrap(), (maze, Vec::new()));
    }
}

#[test]
fn a_plain_maze_inks_at_most_eleven_percent_of_its_page() {
    for &layout in Layout::ALL.iter() {
        for size in [MazeSize::default(), MazeSize::new(141, 141).unwrap()] {
            let recipe = Recipe { layout, size, ..Recipe::new(Seed(7)) };
            let (_, pixels) = pixels_of(&printout(recipe).pages().unwrap());
            let ink: f64 = pixels.iter().map(|&level| 1.0 - f64::from(level) / 255.0).sum();
            let share = ink / pixels.len() as f64;
            assert!((0.005..=0.11).contains(&share), "{layout} at {size} inks {share}");
        }
    }
}

#[test]
fn only_a_pdf_holds_more_than_one_page() {
    let pages = Printout { count: 2, ..printout(Recipe::new(Seed(7))) }.pages().unwrap();
    assert!(Format::Pdf.write(&pages).unwrap().starts_with(b"%PDF-"));
    assert!(Format::Svg.write(&pages).is_err() && Format::Png.write(&pages).is_err());
}

#[test]
fn a_files_name_stays_text_in_an_svg() {
    let generated = printout(Recipe::new(Seed(7)));
    let source = generated.source.with_maze(generated.source.maze().clone());
    let file_arguments =
        Some(crate::arguments::MazeArgs::of_file("<b>&迷路.txt".as_ref(), &Default::default()));
    let pages = Printout { source, file_arguments, ..generated }.pages().unwrap();
    let svg = String::from_utf8(Format::Svg.write(&pages).unwrap()).unwrap();
    assert!(svg.contains("&lt;b&gt;&amp;迷路.txt"));
}

#[test]
fn what_a_font_lacks_is_replaced_by_a_placeholder() {
    let command = "hot-trail maze --file '迷 路.txt' --wall '#' --cost '水=5'";
    let spelled = crate::arguments::spelled_with(command, page::font_has);
    assert!(
        spelled.starts_with("hot-trail maze --file FILE --wall '#' --cost SIGN=5 "),
        "{spelled}"
    );
    assert!(spelled.ends_with("(FILE is the maze's file, and SIGN is a sign in the file)"));
    let cyrillic = "hot-trail maze --file 'лабиринт.txt'";
    assert_eq!(crate::arguments::spelled_with(cyrillic, page::font_has), cyrillic);
}

fn table(layout: Layout, densities: &str) -> Table {
    let sweep = Sweep {
        layout,
        size: MazeSize::default(),
        densities: densities.parse().unwrap(),
        trials: 30,
        brains: vec![BrainKind::Flood],
        strategies: ["bfs", "dfs", "greedy", "astar", "astar:2"]
            .map(|name| name.parse().unwrap())
            .into(),
        mud: Mud::default(),
        moves: Moves::Straight,
        seed: Seed(1),
    };
    let table = Mutex::new(Table::new(sweep.clone()));
    sweep.run(&AtomicBool::new(false), |trial| table.lock().unwrap().record(&trial));
    table.into_inner().unwrap()
}

#[test]
fn plots_have_their_bands_and_the_threshold_where_it_applies() {
    for (layout, densities, has_threshold) in [
        (Layout::Scatter, "36..45", true),
        (Layout::Scatter, "10..12", false),
        (Layout::Winding, "39..42", false),
    ] {
        let table = table(layout, densities);
        for page in [plots_page(&table), plot_slide(&table, 0)] {
            let bands = page.shapes.iter().filter(|shape| shape.colour.alpha() < u8::MAX);
            assert_eq!(bands.count(), 2);
            assert_eq!(words_on(&page).contains(&"40.7%".to_owned()), has_threshold);
        }
    }
}

#[test]
fn a_slide_is_full_hd_with_a_colour_for_each_curve() {
    let slide = plot_slide(&table(Layout::Scatter, "30..35"), 1);
    let colours = slide.shapes.iter().map(|shape| shape.colour.0);
    assert_eq!(colours.filter(|[red, _, blue, _]| red != blue).collect::<HashSet<_>>().len(), 6);
    let (info, _) = pixels_of(&[slide]);
    assert_eq!((info.width, info.height, info.color_type), (1920, 1080, ::png::ColorType::Rgb));
}
