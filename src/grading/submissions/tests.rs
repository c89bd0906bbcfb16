use std::{fs::File, io::Write};

use proptest::prelude::*;

use super::*;
use crate::rules::testing::seeded;

/// Opens a zip of `files` as a class. Each is given as `path` or as `path=text`.
fn class_of(files: &[impl AsRef<str>]) -> Result<Class, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("download.zip");
    let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
    for file in files {
        let (name, text) = file.as_ref().split_once('=').unwrap_or((file.as_ref(), ""));
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    Class::open(&path, &TeachersInputs::default()).map_err(|error| error.to_string())
}

/// The class that `files` make, as "layout: name id [files], name id [files]; strays".
fn described(files: &[&str]) -> String {
    let Class { layout, students, strays } = class_of(files).unwrap();
    let describe = |Student { name, id, submission, .. }: &Student| {
        let files: Vec<_> = submission.parts.iter().map(|(_, name)| name.as_str()).collect();
        format!("{name} {id} [{}]", files.join(" "))
    };
    let students: Vec<_> = students.iter().map(describe).collect();
    format!("{layout}: {}; {}", students.join(", "), strays.join(" "))
}

#[test]
fn each_layout_gives_its_students_and_names_what_is_left() {
    let cases: [(&[&str], &str); 14] = [
        (
            &[
                "A_1_assignsubmission_file_t-1.txt",
                "A_1_assignsubmission_onlinetext_o.html",
                "x.py",
            ],
            "Moodle: A 1 [t-1.txt]; x.py",
        ),
        (
            &[
                "ada_120_8801_a-1.py",
                "ada_120_8802_t-1.txt",
                "team_2_LATE_121_8803_7_b.py",
                "team_3_122_text.html",
            ],
            "Canvas: ada 120 [a.py t-1.txt t.txt], team_2 121 [7_b.py], team_3 122 [text.html]; ",
        ),
        (&["anon_Xk3p9_88001_main.py"], "Canvas: anon Xk3p9 [main.py]; "),
        (
            &[
                "Lab_3_a_b_attempt_2026-10-04-14-22-31_old.py",
                "Lab_3_a_b_attempt_2026-10-05-09-00-00_new.py",
                "Lab_3_a_b_attempt_2026-10-05-09-00-00.txt=Name: Ada Byron (a_b)\r\n",
                "Lab_3_cy_attempt_2026-10-05-09-00-00_c.py",
            ],
            "Blackboard: Ada Byron a_b [new.py], cy cy [c.py]; ",
        ),
        (
            &[
                "1-7 - A - Dec 5, 2025 959 PM - old.py",
                "1-7 - A - Oct 5, 2026 1205 AM - older.py",
                "1-7 - A - Oct 5, 2026 105 AM - a - b.py",
                "index.html",
            ],
            "Brightspace: A 1 [a - b.py]; ",
        ),
        (
            &[
                "export/submission_9/a.py",
                "export/submission_metadata.yml=submission_9:\n  :submitters:\n  - :name: Zoë\n",
            ],
            "Gradescope: Zoë 9 []; ",
        ),
        (
            &["lab_3_2026_ada.py", "lab_3_2026_ben.pdf", "README.md"],
            "Plain files: lab_3_2026_ada lab_3_2026_ada [lab_3_2026_ada.py], lab_3_2026_ben lab_3_2026_ben [lab_3_2026_ben.pdf]; README.md",
        ),
        (
            &["w/main.py", "w/.ann/main.py", "w/bo/main.py", "w/cy.tar.gz", "w/.git/config"],
            "Plain folders: .ann .ann [], bo bo [], cy cy [cy.tar.gz]; main.py",
        ),
        (&["ann/bfs.py", "ann/dfs.py"], "Plain folders: ann ann []; "),
        (&["ann/bfs/main.py", "ann/DFS/Main.java"], "Plain folders: ann ann []; "),
        (&["bfs/main.py", "a_star/main.py"], "One program: download download []; "),
        (&["bfs.py=import talk", "AStar.java", "talk.py"], "One program: download download []; "),
        (
            &["main.py=from maze import x", "maze/x.py", "tests/t.py"],
            "One program: download download []; ",
        ),
        (&["pom.xml", "src/a/App.java"], "One program: download download []; "),
    ];
    for (files, expected) in cases {
        assert_eq!(described(files), expected);
    }
}

#[test]
fn a_class_that_could_be_read_in_two_ways_is_refused_with_both() {
    let cases: [(&[&str], [&str; 2]); 4] = [
        (&["ann.py", "bo.py", "late/cy.py"], ["such as ann.py", "such as late"]),
        (&["main.py", "ada.py", "ben.py"], ["starts from main.py", "students ada.py, ben.py"]),
        (&["lab_3_101_ada.py", "lab_3_102_ben.py"], ["Canvas", "plain files"]),
        (&["A_1_assignsubmission_file/a.py", "bo_2_3_a.py"], ["Moodle", "Canvas"]),
    ];
    for (files, ways) in cases {
        let error = class_of(files).err().unwrap();
        assert!(ways.iter().all(|way| error.contains(way)), "{error}");
    }
}

#[test]
fn a_program_with_a_spare_script_is_one_student_in_a_class_of_one() {
    let class = tempfile::tempdir().unwrap();
    let own = class.path().join("ann");
    std::fs::create_dir(&own).unwrap();
    for name in ["main.py", "scratch.py"] {
        File::create(own.join(name)).unwrap();
    }
    let open = |path: &Path| Class::open(path, &TeachersInputs::default());
    assert!(open(&own).err().unwrap().to_string().contains("add a mouse.toml"));
    let students = open(class.path()).unwrap().students;
    assert_eq!(Vec::from_iter(students.iter().map(|student| &student.name)), ["ann"]);
    // With more beside it, the folder may be one that zipping has put round a class.
    assert!(class_of(&["lab/main.py", "lab/ada.py", "lab/ben.py"]).is_err());
    assert_eq!(class_of(&["main.py", "a.py", "b.py", "mouse.toml"]).unwrap().students.len(), 1);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn awkward_names_come_back_as_the_same_students(
        names in prop::collection::vec("[A-Zé李]([a-zë' .,(+_-]|_2| - ){0,8}[a-z]", 2..6),
        file in "([a-z]|_|2_|-| ){0,6}[a-z]\\.py",
    ) {
        let layouts: [(Layout, fn(&str, usize, &str) -> String); 7] = [
            (Layout::Moodle, |name, id, file| format!("{name}_{id}_assignsubmission_file/{file}")),
            (Layout::Moodle, |name, id, file| format!("{name}_{id}_assignsubmission_file_{file}")),
            (Layout::Canvas, |name, id, file| format!("{name}_{id}_88{id}_{file}")),
            (Layout::Blackboard, |name, id, _| format!("Lab_3_{id}_attempt_2026-10-05-14-22-31.txt=Name: {name} ({id})")),
            (Layout::Brightspace, |name, id, file| format!("{id}-77 - {name} - Oct 5, 2026 222 PM/{file}")),
            (Layout::Brightspace, |name, id, file| format!("{id}-77 - {name} - Oct 5, 2026 222 PM - {file}")),
            (Layout::Folders, |name, id, file| format!("week/{name} {id}/{file}")),
        ];
        for (layout, path_of) in layouts {
            let files: Vec<_> = (1201..).zip(&names).map(|(id, name)| path_of(name, id, &file)).collect();
            let class = class_of(&files).unwrap();
            let found = class.students.into_iter().map(|student| match layout {
                Layout::Folders => student.name,
                _ => format!("{} {}", student.name, student.id),
            });
            let expected: HashSet<_> = (1201..).zip(&names).map(|(id, name)| format!("{name} {id}")).collect();
            prop_assert_eq!((class.layout, found.collect()), (layout, expected), "{:?}", files);
        }
    }
}
