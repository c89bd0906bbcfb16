//! The quota at small values. Each program passes it by little, and then answers rightly.

use std::{fs, sync::Arc};

use super::{
    Fault, Host,
    build::{Setup, Submission, Workspace},
    run::Sandbox,
};
use crate::rules::{
    maze::{Layout, Recipe},
    protocol::{Arena, Limits},
    seed::Seed,
};

/// Builds and runs shell scripts as a mouse that ends by saying `noWay`, which is true of its maze.
/// Returns the run's summary, and whether it was right.
fn run(build: &str, script: &str) -> Result<(String, bool), Fault> {
    let folder = tempfile::tempdir().unwrap();
    let settings = "build = 'sh build.sh'\nrun = 'sh run.sh'";
    let script = format!("{script}\necho noWay; read reply");
    for (name, text) in [("mouse.toml", settings), ("build.sh", build), ("run.sh", &script)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut sandbox = Sandbox::unconfined();
    let quota = &mut sandbox.quota;
    quota.memory_megabytes = 60;
    quota.disk_megabytes = 1;
    quota.files = 20;
    quota.threads = 8;

    let recipe =
        Recipe { density: "80".parse().unwrap(), layout: Layout::Scatter, ..Recipe::new(Seed(1)) };
    let (arena, host) = (Arena::new(Arc::new(recipe.generate())), Host::default());
    let workspace = Workspace::new(&Submission::at(folder.path())?, &Setup::default(), None)?;
    let built = workspace.build(&sandbox, &host.recording, &|| true)?;
    host.run_built(&built, &sandbox, &arena, Limits::default(), &|| {})?;
    let recording = host.recording.lock();
    Ok((recording.summary().unwrap(), recording.report.is_right()))
}

#[test]
fn a_program_within_its_quota_notices_nothing() {
    let script = "head -c 600000 /dev/zero > log; touch a b c; sleep 1 & sleep 1 &";
    let (_, is_right) = run("head -c 900000 /dev/zero > built", script).unwrap();
    assert!(is_right);
}

#[test]
fn a_program_that_passes_a_limit_loses_its_maze() {
    let mut cases = vec![
        ("head -c 1200000 /dev/zero > log", "1 MB or 20 files written"),
        ("head -c 600000 /dev/zero | tee log > $TMPDIR/log", "1 MB or 20 files written"),
        ("touch $(seq 30)", "1 MB or 20 files written"),
        ("for n in $(seq 10); do sleep 5 & done", "8 processes and threads"),
        ("python3 -c 'import time; kept = b\"x\" * 90_000_000; time.sleep(4)'", "60 MB of memory"),
    ];
    if cfg!(target_os = "linux") {
        let write_to_deleted_file = "exec 3> log; rm log; head -c 1200000 /dev/zero >&3; sleep 3";
        cases.push((write_to_deleted_file, "1 MB or 20 files written"));
    }
    for (script, limit) in cases {
        let lost = (format!("The program passed the limit of {limit}."), false);
        assert_eq!(run("", script).unwrap(), lost, "{script}");
    }
}

#[test]
fn a_build_has_the_same_quota() {
    let fault = run("head -c 1200000 /dev/zero > log", "").unwrap_err();
    assert!(matches!(fault, Fault::Submission(why) if why.contains("passed the limit of 1 MB")));
}
