//! The downloads of courses' websites, in which a file's name says whose it is.

use std::{collections::BTreeMap, io, sync::LazyLock};

use regex::{Captures, Regex};

use super::{Class, Known, Layout, Student, ambiguous, gradescope, plain};
use crate::programs::build::{Item, Submission};

/// The first pattern that fits a name decides. Where one has no `name`, that is the text before
/// it. `file` is the student's own name for the file, a `note` is text that they typed, and a
/// `receipt` is the website's own.
const PATTERNS: [(Layout, &str); 6] = [
    (Layout::Moodle, r"_(?<id>\d+)_assignsubmission_(?:file|(?<note>[a-z]+))(?:_(?<file>.*))?$"),
    (
        Layout::Blackboard,
        r"^(?<id>.+?_.+?)_\p{L}+_(?<time>\d{4}(?:-\d\d){5})(?:(?<receipt>\.txt)|_(?<file>.+))$",
    ),
    (
        Layout::Brightspace,
        r"^(?<id>\d+)-\d+ - (?<name>.+?) - (?<time>[^-]*\d{4}.*?)(?: - (?<file>.+))?$",
    ),
    (Layout::Gradescope, r"^(?<name>submission_(?<id>\d+))$"),
    (
        Layout::Canvas,
        r"^(?<name>anon)_(?:LATE_)?(?<id>[[:alnum:]]{5})_(?:LATE_)?(?:(?<note>text|link)\.html|(?<upload>\d+)_(?<file>.+))$",
    ),
    (
        Layout::Canvas,
        r"_(?:LATE_|late_)?(?<id>\d+)_(?:(?<note>text|link)\.html|(?<upload>\d+)_(?<file>.+))$",
    ),
];
/// Files of the website's that lie beside the students'.
const KNOWN_FILES: [(Layout, &str); 2] =
    [(Layout::Brightspace, "index.html"), (Layout::Gradescope, gradescope::METADATA)];
const MAX_RECEIPT_BYTES: u64 = 4096;

static COMPILED: LazyLock<Vec<(Layout, Regex)>> =
    LazyLock::new(|| PATTERNS.iter().map(|&(layout, text)| (layout, compiled(text))).collect());

#[expect(clippy::expect_used, reason = "the tests use every pattern")]
fn compiled(pattern: &str) -> Regex {
    Regex::new(&format!("(?s){pattern}")).expect("it is a pattern")
}

/// One way to read an item's name. What the name does not have is empty.
#[derive(Clone)]
struct Upload<'a> {
    item: &'a Item,
    layout: Layout,
    name: &'a str,
    id: &'a str,
    time: &'a str,
    /// Canvas's number for the file, which rises with time.
    number: &'a str,
    file: &'a str,
    is_note: bool,
    is_receipt: bool,
}

/// `None` if `items` are not a download.
pub fn read(items: &[Item], known: &Known) -> io::Result<Option<Class>> {
    let (readings, mut strays): (Vec<_>, Vec<_>) =
        items.iter().map(|item| (readings_of(item), item)).partition(|(ways, _)| !ways.is_empty());
    let mut uploads = choose_readings(readings.into_iter().map(|(ways, _)| ways).collect());
    // The names of Canvas and Gradescope are so plain that a teacher's own may fit by chance.
    let other_programs = strays.iter().filter(|(_, item)| plain::may_be_a_program(item)).count();
    let is_likely = |layout| {
        let own: Vec<_> = uploads.iter().filter(|upload| upload.layout == layout).collect();
        match layout {
            Layout::Canvas => own.len() > other_programs && are_numbered_as_canvas(&own),
            Layout::Gradescope => own.len() > other_programs,
            _ => !own.is_empty(),
        }
    };
    let mut layouts = PATTERNS.map(|(layout, _)| layout).to_vec();
    layouts.dedup();
    layouts.retain(|&layout| is_likely(layout));
    let layout = match layouts[..] {
        [] => return Ok(None),
        [layout] => layout,
        [one, other, ..] => {
            return Err(ambiguous(&format!("a download from {one}"), &format!("one from {other}")));
        }
    };
    strays.extend(
        uploads
            .extract_if(.., |upload| upload.layout != layout)
            .map(|upload| (Vec::new(), upload.item)),
    );
    strays.retain(|(_, item)| !KNOWN_FILES.contains(&(layout, &item.name)));

    let mut by_id = BTreeMap::<_, Vec<_>>::new();
    uploads.into_iter().for_each(|upload| by_id.entry(upload.id).or_default().push(upload));
    let task = shared_start(by_id.keys().copied());
    let students = by_id.into_values().map(|uploads| student_of(uploads, task, known));
    let mut students = students.collect::<io::Result<Vec<_>>>()?;
    if layout == Layout::Gradescope {
        gradescope::name_students(&mut students, items);
    }
    if let (Layout::Canvas, [student]) = (layout, &students[..])
        && plain::are_separate_programs(&student.submission)
    {
        return Err(ambiguous(
            "one student's files from Canvas",
            "plain files, one for each student",
        ));
    }
    students.sort_by_cached_key(|student| student.name.to_lowercase());
    let strays = strays.iter().map(|(_, item)| item.name.clone()).collect();
    Ok(Some(Class { layout, students, strays }))
}

fn readings_of(item: &Item) -> Vec<Upload<'_>> {
    let text = item.name.as_str();
    let Some((layout, pattern)) = COMPILED.iter().find(|(_, pattern)| pattern.is_match(text))
    else {
        return Vec::new();
    };
    let start_of = |found: &Captures| found.get(0).map_or(0, |all| all.start());
    let later = |found: &Captures| pattern.captures_at(text, start_of(found) + 1);
    let readings = std::iter::successors(pattern.captures(text), later).map(|found| {
        let part = |name| found.name(name).map_or("", |part| part.as_str());
        Upload {
            item,
            layout: *layout,
            name: found.name("name").map_or(&text[..start_of(&found)], |name| name.as_str()),
            id: part("id"),
            time: part("time"),
            number: part("upload"),
            file: part("file"),
            is_note: !part("note").is_empty(),
            is_receipt: !part("receipt").is_empty(),
        }
    });
    readings.take(if *layout == Layout::Canvas { usize::MAX } else { 1 }).collect()
}

/// In Canvas a group's name or a file's may hold numbers too. The true ones are about as long as
/// in the names that can be read in one way only, and are otherwise taken to be the longest.
fn choose_readings(readings: Vec<Vec<Upload>>) -> Vec<Upload> {
    const LONG: usize = 20;
    let sure = readings.iter().find(|ways| ways.len() == 1 && !ways[0].number.is_empty());
    let usual = sure.map_or((LONG, LONG), |ways| (ways[0].id.len(), ways[0].number.len()));
    let oddness = |upload: &Upload| {
        let of_number = if upload.is_note { 0 } else { upload.number.len().abs_diff(usual.1) };
        upload.id.len().abs_diff(usual.0) + of_number
    };
    readings.into_iter().filter_map(|ways| ways.into_iter().min_by_key(oddness)).collect()
}

/// Each file has a number of its own, and each id has one name.
fn are_numbered_as_canvas(uploads: &[&Upload]) -> bool {
    let (mut files, mut names) = (BTreeMap::new(), BTreeMap::new());
    uploads.iter().all(|upload| {
        *names.entry(upload.id).or_insert(upload.name) == upload.name
            && (upload.is_note || *files.entry(upload.number).or_insert(upload.file) == upload.file)
    })
}

/// Blackboard's id follows the task's name, and either may hold a `_`. The task is the part that
/// all share.
fn shared_start<'a>(mut ids: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let first = ids.next().unwrap_or_default();
    let starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts.into_iter().find(|start| ids.clone().all(|id| id.starts_with(start))).unwrap_or_default()
}

fn student_of(mut uploads: Vec<Upload>, task: &str, known: &Known) -> io::Result<Student> {
    let mut times: Vec<_> =
        uploads.iter().map(|upload| (moment_of(upload.time), upload.time)).collect();
    times.sort();
    times.dedup();
    let (count, latest) = (times.len(), times[times.len() - 1].1);
    if let [(None, unread), _, ..] = times[..] {
        return Err(io::Error::other(format!(
            "the date '{unread}' cannot be read, so the latest attempt is not known; delete the earlier ones"
        )));
    }
    uploads.retain(|upload| upload.time == latest);
    let Upload { layout, mut name, mut id, .. } = uploads[0];

    let receipt = uploads.iter().find(|upload| upload.is_receipt);
    let receipt = receipt.map(|upload| upload.item.text(MAX_RECEIPT_BYTES)).unwrap_or_default();
    if layout == Layout::Blackboard {
        // "Name: Ada Byron (abyron)"
        let first_line = receipt.lines().next().unwrap_or_default().trim();
        let stated = || first_line.split_once(':')?.1.strip_suffix(')')?.rsplit_once('(');
        let user = &id[task.len()..];
        (name, id) = stated().filter(|(_, user)| id.ends_with(user)).unwrap_or((user, user));
    }

    let has_files = uploads.iter().any(|upload| !upload.is_note && !upload.is_receipt);
    uploads.retain(|upload| !upload.is_receipt && upload.is_note != has_files);
    uploads.sort_by_key(|upload| (upload.number.len(), upload.number));
    let mut parts = Vec::new();
    for upload in &uploads {
        let file = match upload.file {
            "" if !upload.item.is_folder => "text.html",
            file => file,
        };
        let original = name_before_canvas(file).filter(|_| layout == Layout::Canvas);
        let original =
            original.filter(|_| !known.words.iter().any(|word| word.eq_ignore_ascii_case(file)));
        // A source under two names would be two programs, while data may really end in a number.
        if original.is_none() || !plain::may_be_a_program(upload.item) {
            parts.push((upload.item.clone(), file.to_owned()));
        }
        parts.extend(original.map(|name| (upload.item.clone(), name)));
    }
    Ok(Student {
        name: name.trim().to_owned(),
        id: id.to_owned(),
        attempt: (count > 1).then(|| format!("the last of {count} attempts, from {latest}")),
        submission: Submission { parts },
    })
}

/// Canvas adds `-1` or a UUID to a file that is handed in again, which would break an import.
fn name_before_canvas(file: &str) -> Option<String> {
    static RENAMED: LazyLock<Regex> = LazyLock::new(|| {
        compiled(
            r"^(.+?)-(?:\d{1,2}|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(\.\w+|\.tar\.gz)?$",
        )
    });
    RENAMED.is_match(file).then(|| RENAMED.replace(file, "$1$2").into_owned())
}

/// Numbers that sort as the time does, for `2026-10-05-14-22-31` or `Oct 5, 2026 222 PM`.
fn moment_of(time: &str) -> Option<Vec<u32>> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let time = time.to_lowercase();
    let digits = time.split(|symbol: char| !symbol.is_ascii_digit());
    let numbers: Vec<u32> = digits.filter_map(|digits| digits.parse().ok()).collect();
    match ((1..).zip(MONTHS).find(|(_, month)| time.contains(month)), &numbers[..]) {
        (None, [2000..=2999, ..]) => Some(numbers),
        (Some((month, _)), &[day, year, ref clock @ ..]) => {
            let clock = match *clock {
                [hour, minute, ..] => hour.checked_mul(100)?.checked_add(minute)?,
                [both] => both,
                [] => 0,
            };
            let clock = match (time.ends_with("am"), time.ends_with("pm")) {
                (true, _) => clock % 1200,
                (_, true) => clock % 1200 + 1200,
                _ => clock,
            };
            Some(vec![year, month, day, clock])
        }
        _ => None,
    }
}
