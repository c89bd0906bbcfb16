use super::*;
use crate::rules::{maze::Recipe, mouse_maze::MazeSource, seed::Seed};

fn printout(with_answer: bool, count: u32) -> Printout {
    Printout {
        source: MazeSource::generated(Recipe::new(Seed(7))),
        file_arguments: None,
        with_answer,
        count,
    }
}

#[test]
fn a_png_is_black_just_where_the_walls_are_and_grey_along_the_answer() {
    let maze = Recipe::new(Seed(7)).generate();
    let way: Vec<_> = maze.start().along(maze.shortest_way().unwrap()).collect();
    for with_answer in [false, true] {
        let pages = printout(with_answer, 1).pages().unwrap();
        let bytes = Format::Png.write(&pages).unwrap();
        let mut reader = ::png::Decoder::new(io::Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let board = pages[0].board.as_ref().unwrap();
        for cell in maze.size().cells().filter(|&cell| cell != maze.start() && !maze.is_goal(cell))
        {
            let expected = match maze.is_open(cell) {
                false => BLACK,
                true if with_answer && way.contains(&cell) => 130,
                true => WHITE,
            };
            let (x, y) = board.middle_of(cell);
            assert_eq!(pixels[y * width + x], expected, "{cell}");
        }
    }
}

#[test]
fn each_page_of_a_pdf_names_its_own_seed() {
    let pages = printout(false, 3).pages().unwrap();
    let text = String::from_utf8_lossy(&Format::Pdf.write(&pages).unwrap()).into_owned();
    assert!(
        text.contains("/Count 3")
            && [7, 8, 9].iter().all(|seed| text.contains(&format!("--seed {seed})")))
    );
    assert!(Format::Svg.write(&pages).is_err());
}

#[test]
fn a_files_name_stays_text_in_an_svg() {
    let source = printout(false, 1).source.with_maze(Recipe::new(Seed(7)).generate().into());
    let file_arguments = Some("--file '<b>&.txt'".to_owned());
    let pages = Printout { source, file_arguments, ..printout(false, 1) }.pages().unwrap();
    assert!(
        String::from_utf8(Format::Svg.write(&pages).unwrap())
            .unwrap()
            .contains("&lt;b&gt;&amp;.txt")
    );
}
