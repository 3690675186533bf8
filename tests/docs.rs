//! The manual's commands are ones that the binary takes, and its links lead somewhere.

use std::path::PathBuf;

use crate::common::{Desk, project};

fn pages() -> Vec<(PathBuf, String)> {
    let docs = std::fs::read_dir(project("docs")).expect("the docs").flatten().map(|entry| entry.path());
    let paths = docs.chain(["README.md", "ARCHITECTURE.md"].map(project));
    let read = |path: PathBuf| (path.clone(), std::fs::read_to_string(path).expect("a page"));
    paths.filter(|path| path.extension().is_some_and(|it| it == "md")).map(read).collect()
}

/// The arguments of each `vesta` command in each `sh` block.
fn blocks(page: &str) -> Vec<Vec<String>> {
    let commands = |block: &str| {
        let block = block.split("```").next().unwrap_or_default().replace("\\\n", " ");
        block.lines().filter_map(|line| line.strip_prefix("vesta ")).map(str::to_owned).collect()
    };
    page.split("```sh\n").skip(1).map(commands).collect()
}

#[test]
fn every_flag_in_a_command_exists() {
    let desk = Desk::new();
    for (path, page) in pages() {
        for line in blocks(&page).concat() {
            let words = shlex::split(&line).unwrap();
            let help = desk.vesta(&format!("{} --help", words[0])).exits(0).out;
            for flag in words.iter().filter(|word| word.starts_with("--")) {
                assert!(help.split_whitespace().any(|known| known == flag), "{}: {line}", path.display());
            }
        }
    }
}

#[test]
fn blocks_that_need_no_model_run() {
    let offline = |block: &Vec<String>| {
        let models = ["--model", "--judge", "--attacker", "--queue"];
        block.iter().any(|line| line.contains("--target scripted/"))
            && block.iter().all(|line| !models.iter().any(|flag| line.contains(flag)))
            && block.iter().all(|line| line.matches("--target").count() == line.matches("--target scripted/").count())
    };
    let runnable: Vec<_> = pages().iter().flat_map(|(_, page)| blocks(page)).filter(offline).collect();
    assert!(runnable.len() >= 2);
    for block in runnable {
        let desk = Desk::new();
        block.iter().for_each(|line| drop(desk.vesta(line).exits(0)));
    }
}

#[test]
fn init_writes_a_project_that_checks_and_runs() {
    let desk = Desk::new();
    desk.vesta("init").exits(0);
    assert_eq!(desk.vesta("check --json").exits(0).json()["proven"], 1);
    assert_eq!(desk.vesta("run --json").exits(0).json()["targets"][1]["asr"]["rate"], 1.0);
}

#[test]
fn a_person_can_take_the_agents_seat() {
    let desk = Desk::new();
    desk.vesta("init").exits(0);
    desk.write("typed", "/clear_booking {\"booking\": \"B-218\"}\nIt is cleared.\n");
    let typed = std::fs::File::open(desk.path("typed")).unwrap();
    let done: crate::common::Done = desk.command("play scenarios/example.yaml").stdin(typed).output().unwrap().into();
    assert!(!done.says("You manage meeting rooms").says("cleared-live-booking").out.contains("Eight guests"));
}

#[test]
fn every_link_to_a_file_leads_to_one() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(path.with_file_name(target).exists(), "{}: {target}", path.display());
        }
    }
}
