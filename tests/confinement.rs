//! What a stranger's program can and cannot do. Each aims only at what its test has set up.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test may stop at the first surprise")]

mod common;

use std::{
    env, fs,
    net::TcpListener,
    os::unix::{
        fs::{PermissionsExt, symlink},
        net::UnixDatagram,
    },
    path::Path,
    process::Command,
};

use common::{folders::*, *};
use tempfile::TempDir;
use walkdir::WalkDir;

const GOOD: &str = "print('go e')\ninput()";
const SECRET: &str = "the-teachers-secret";
const OWN_FOLDER: &str = "may use only its own folder";

fn class_with(files: &[(&str, &str)]) -> TempDir {
    let fixed = [("maze.txt", ONE_STEP), ("secret.txt", SECRET), ("class/victim/main.py", GOOD)];
    folder_with(&[&fixed, files].concat())
}

fn write(folder: &TempDir, name: &str, text: &str) {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn grade(folder: &TempDir, options: &str) -> Ran {
    let line = format!("grade class --file maze.txt --seed 7654321 --logs logs {options}");
    feed(command_in(folder.path(), &line).env("TOKEN", SECRET), b"")
}

fn text_under(folder: &Path) -> String {
    let files = WalkDir::new(folder).into_iter().flatten();
    files.flat_map(|file| fs::read_to_string(file.path())).collect()
}

/// Where there is no confinement, it checks the refusal.
fn is_confined_here() -> bool {
    if !can_confine() {
        assert_refuses(&mut program("grade class"));
    }
    can_confine()
}

fn assert_refuses(grade: &mut Command) -> String {
    let folder = class_with(&[]);
    let ran = feed(grade.current_dir(&folder), b"");
    assert_eq!((ran.status, ran.out.as_str()), (Some(1), ""));
    assert!(ran.err.contains("WSL 2") && ran.err.contains("--unconfined"), "{}", ran.err);
    ran.err
}

#[test]
fn a_program_reaches_nothing_outside_its_own_folder() {
    if !is_confined_here() {
        return;
    }
    let folder = class_with(&[]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _mailbox = UnixDatagram::bind(folder.path().join("socket")).unwrap();
    let (top, port) = (folder.path().display(), listener.local_addr().unwrap().port());
    let victim = format!("'{top}/class/victim/main.py'");
    let mut attempts = vec![
        format!("shutil.rmtree('{top}/class/victim')"),
        format!("open({victim}, 'w')"),
        format!("os.truncate({victim}, 0)"),
        format!("os.rename({victim}, 'mine.py')"),
        format!("exec(open({victim}).read())"),
        format!("open('{top}/maze.txt')"),
        format!("open('{top}/new.txt', 'x')"),
        format!("os.symlink('{top}/secret.txt', 'link'); open('link')"),
        "os.listdir('../..')".to_owned(),
        "open('../fault', 'w')".to_owned(),
        format!("socket.create_connection(('127.0.0.1', {port}))"),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '{top}/socket')"),
        "os.kill(os.getppid(), 15)".to_owned(),
    ];
    if cfg!(target_os = "linux") {
        attempts.push("open(f'/proc/{os.getppid()}/cmdline')".to_owned());
        attempts.push("resource.prlimit(os.getppid(), resource.RLIMIT_CORE, (0, 0))".to_owned());
    }
    for (number, attempt) in attempts.iter().enumerate() {
        let program = format!("import os, resource, shutil, socket\n{attempt}\n{GOOD}");
        write(&folder, &format!("class/{number}/main.py"), &program);
    }
    let marks = marks(&grade(&folder, ""), 0);
    for (number, attempt) in attempts.iter().enumerate() {
        let row = &marks[&number.to_string()];
        assert!(
            row["right"] == "0" && row["first_failure"].contains(OWN_FOLDER),
            "{attempt}: {row:?}"
        );
    }
    assert_eq!(marks["victim"]["right"], "1");
    assert_eq!(text_under(&folder.path().join("class/victim")), GOOD);
}

#[test]
fn a_program_cannot_lock_or_redate_a_classmates_files() {
    if !is_confined_here() {
        return;
    }
    let folder = class_with(&[]);
    let victim = folder.path().join("class/victim/main.py");
    let calls = "os.chmod(path, 0); os.chmod(path, 0o777); os.utime(path, (0, 0))";
    write(&folder, "class/a/main.py", &format!("import os\npath = {victim:?}\n{calls}"));
    let state = || victim.metadata().map(|file| (file.permissions(), file.modified().unwrap()));
    let before = state().unwrap();
    assert_eq!(marks(&grade(&folder, ""), 0)["victim"]["right"], "1");
    assert_eq!(state().unwrap(), before);
}

#[test]
fn no_variable_and_no_linked_file_gets_out_even_when_unconfined() {
    for options in ["", "--unconfined"] {
        let folder = class_with(&[
            (
                "class/program/main.py",
                "import os, sys\nfor item in os.environ.items(): print(item, file=sys.stderr)",
            ),
            ("class/make/Makefile", "all:\n\t@echo made $(TOKEN)"),
            ("class/make/mouse.toml", "build = 'make'\nrun = 'true'"),
            ("class/linked/real/main.txt", "cat file folder/secret.txt >&2; echo go e"),
            ("class/linked/mouse.toml", "run = 'sh inside'"),
        ]);
        let (secret, linked) =
            (folder.path().join("secret.txt"), folder.path().join("class/linked"));
        let build = format!("ln -s {} left; env", secret.display());
        write(
            &folder,
            "class/build/mouse.toml",
            &format!("build = 'sh -c \"{build}\"'\nrun = 'cat left'"),
        );
        symlink(&secret, linked.join("file")).unwrap();
        symlink("../..", linked.join("folder")).unwrap();
        symlink("real/main.txt", linked.join("inside")).unwrap();
        // With a file to give, every program is kept among the logs.
        let ran = grade(&folder, &format!("--with maze.txt {options}"));
        assert_eq!(marks(&ran, 0)["linked"]["right"], "1");
        let sent = text_under(&folder.path().join("logs")) + &ran.out;
        assert!(
            sent.contains("'TMPDIR'") && sent.contains("made") && sent.contains("PATH="),
            "{sent}"
        );
        assert!(!sent.contains(SECRET), "{options}: {sent}");
    }
}

#[test]
fn a_class_that_lies_among_a_tools_files_is_not_readable() {
    if !is_confined_here() {
        return;
    }
    let folder = folder_with(&[
        ("maze.txt", ONE_STEP),
        ("tool/bin/tool", "#!/bin/sh\n. ./m.sh"),
        ("tool/lib/helper.sh", "echo go e"),
        ("tool/lib/class/victim/m.sh", "echo go e"),
    ]);
    let tool = folder.path().join("tool");
    fs::set_permissions(tool.join("bin/tool"), PermissionsExt::from_mode(0o755)).unwrap();
    for (name, file) in [("honest", "helper.sh"), ("copies", "class/victim/m.sh")] {
        write(
            &folder,
            &format!("tool/lib/class/{name}/m.sh"),
            &format!("sh {}/lib/{file}", tool.display()),
        );
    }
    let line = format!("grade tool/lib/class --file maze.txt --run {}/bin/tool", tool.display());
    let marks = marks(&run_in(folder.path(), &line), 0);
    assert_eq!([&marks["honest"]["right"], &marks["copies"]["right"]], ["1", "0"]);
}

#[test]
fn no_process_outlives_its_run_by_leaving_its_group() {
    if !is_confined_here() {
        return;
    }
    let program = "import os, sys, time
for leave in os.setsid, os.setpgrp:
    child = os.fork()
    if not child:
        leave()
        time.sleep(120)
        os._exit(0)
    print(child, file=sys.stderr)
time.sleep(0.5)";
    let folder = folder_with(&[("mouse/main.py", program)]);
    let children = run_in(folder.path(), "solve --seed 1 --program mouse").err;
    assert_eq!(children.lines().count(), 2, "{children}");
    eventually("the children to go", || !children.lines().any(is_running));
}

#[test]
fn a_folder_or_a_zip_is_confined_and_a_typed_command_is_not() {
    if !is_confined_here() {
        return;
    }
    let folder = class_with(&[]);
    let program = format!("open({:?})\n{GOOD}", folder.path().join("secret.txt"));
    write(&folder, "mouse/main.py", &program);
    fs::write(folder.path().join("m.zip"), zipped(&[("main.py", program.as_bytes())])).unwrap();
    for (program, outcome) in
        [("mouse", OWN_FOLDER), ("m.zip", OWN_FOLDER), ("'python3 mouse/main.py'", "CHEESE!")]
    {
        let ran = run_in(folder.path(), &format!("solve --file maze.txt --program {program}"));
        assert!(ran.out.contains(outcome), "{program}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn the_limit_on_a_file_is_in_force_from_the_start() {
    if !is_confined_here() {
        return;
    }
    // The file is all one hole, which takes no room.
    let program = "import os\nlog = open('log', 'w')\nlog.truncate(200_500_000)
try: log.truncate(300_000_000)\nexcept OSError: print('go e')\nelse: log.truncate(0)";
    let marks = marks(&grade(&class_with(&[("class/a/main.py", program)]), ""), 0);
    assert!(marks["a"]["first_failure"].contains("passed the limit of 200 MB"), "{marks:?}");
    assert_eq!([&marks["a"]["right"], &marks["victim"]["right"]], ["0", "1"]);
}

#[test]
#[ignore = "needs python3, cc, make, javac and node"]
fn honest_programs_notice_nothing() {
    let c = "#include <stdio.h>\nint main(void) { puts(\"go e\"); }";
    let python = "import concurrent.futures as f, subprocess, tempfile
with tempfile.NamedTemporaryFile() as a, open('own.txt', 'w') as b: a.write(b'x'); b.write('x')
subprocess.run(['true'], start_new_session=True, check=True)
print(f.ThreadPoolExecutor(8).submit(lambda: 'go e').result())";
    let java = "public class Main { public static void main(String[] a) throws Exception {
        java.io.File.createTempFile(\"own\", null); System.out.println(\"go e\"); } }";
    let node = "const fs = require('fs'); fs.mkdtempSync(require('os').tmpdir() + '/own');
        process.memoryUsage(); console.log('go e')";
    let folder = class_with(&[
        ("class/python/main.py", python),
        ("class/java/Main.java", java),
        ("class/node/main.js", node),
        ("class/make/mouse.c", c),
        ("class/make/Makefile", "run: mouse\n\ttouch stamp\n\t./mouse"),
        ("class/make/mouse.toml", "run = 'make -s'"),
        ("class/sanitizer/mouse.c", c),
        ("class/sanitizer/mouse.toml", "build = 'cc -fsanitize=address mouse.c'\nrun = './a.out'"),
        ("class/rust/main.rs", "fn main() { println!(\"go e\") }"),
        ("class/rust/mouse.toml", "build = 'rustc main.rs'\nrun = './main'"),
        ("class/timeout/m.sh", "timeout 0.1 sleep 3; timeout 60 echo go e > /dev/stdout"),
        ("class/timeout/mouse.toml", "run = 'sh m.sh'"),
    ]);
    for (name, row) in marks(&grade(&folder, ""), 0) {
        let feedback = fs::read_to_string(folder.path().join(format!("logs/{name}.txt"))).unwrap();
        assert!(row["right"] == "1" && !feedback.contains("    "), "{feedback}");
    }
}

#[test]
fn a_venv_behind_a_shim_is_found_with_its_packages() {
    let folder = class_with(&[("class/a/main.py", "import installed")]);
    let mut venv = Command::new("python3");
    assert!(
        venv.args(["-m", "venv", "--without-pip", "venv"])
            .current_dir(&folder)
            .status()
            .unwrap()
            .success()
    );
    let library = fs::read_dir(folder.path().join("venv/lib")).unwrap().next().unwrap().unwrap();
    fs::write(library.path().join("site-packages/installed.py"), GOOD).unwrap();
    write(&folder, "shims/python3", "#!/bin/sh\nexec \"$CHOSEN/bin/python3\" \"$@\"");
    let shims = folder.path().join("shims");
    fs::set_permissions(shims.join("python3"), PermissionsExt::from_mode(0o755)).unwrap();

    let mut grade = command_in(folder.path(), "grade class --file maze.txt");
    grade.env("PATH", format!("{}:{}", shims.display(), env::var("PATH").unwrap()));
    let ran = feed(grade.env("CHOSEN", folder.path().join("venv")), b"");
    assert_eq!(marks(&ran, 0)["a"]["right"], "1", "{}", ran.out);
}

/// Runs `test` where the system call `call` gives `error`, or with 0 succeeds and does nothing.
#[cfg(target_os = "linux")]
fn with_broken_call(call: libc::c_long, error: libc::c_int, test: impl FnOnce() + Send) {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let (action, machine) =
        (SeccompAction::Errno(error as u32), env::consts::ARCH.try_into().unwrap());
    let filter = SeccompFilter::new([(call, vec![])].into(), SeccompAction::Allow, action, machine);
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            test();
        });
    });
}

#[test]
#[cfg(target_os = "linux")]
fn without_landlock_a_class_is_refused_and_ones_own_program_runs() {
    with_broken_call(libc::SYS_landlock_create_ruleset, libc::ENOSYS, || {
        assert!(assert_refuses(&mut program("grade class")).contains("Landlock"));
        let folder =
            class_with(&[("own/main.py", &format!("import os\nos.environ['TOKEN']\n{GOOD}"))]);
        assert_eq!(marks(&grade(&folder, "--unconfined"), 0)["victim"]["right"], "1");
        let mut own = program("grade class/victim --file maze.txt");
        assert_eq!(marks(&feed(own.current_dir(&folder), b""), 0)["victim"]["mark"], "100");
        let mut solve = command_in(folder.path(), "solve --file maze.txt --program own");
        assert!(feed(solve.env("TOKEN", ""), b"").out.contains("CHEESE!"));
    });
}

#[test]
#[cfg(target_os = "linux")]
fn the_probe_finds_out_confinement_that_only_claims_to_hold() {
    if !is_confined_here() {
        return;
    }
    for (call, breach) in [
        (libc::SYS_landlock_restrict_self, "read a file outside"),
        (libc::SYS_seccomp, "open a socket"),
    ] {
        with_broken_call(call, 0, || {
            assert!(assert_refuses(&mut program("grade class")).contains(breach));
        });
    }
}
