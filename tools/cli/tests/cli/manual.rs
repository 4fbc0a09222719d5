//! The manual's samples work, and its generated parts are fresh.

use std::fs;

use crate::support::{Desk, assert_fresh, files_in, read, repository};

/// Each fenced block: what follows the opening fence, and its text.
fn blocks(page: &str) -> Vec<(&str, String)> {
    let (mut lines, mut blocks) = (page.lines(), Vec::new());
    while let Some(mark) = lines.find_map(|line| line.trim().strip_prefix("```")) {
        let body: Vec<_> = lines.by_ref().take_while(|line| line.trim() != "```").collect();
        blocks.push((mark, body.join("\n")));
    }
    blocks
}

/// A scenario among them may name `shopkeeper.toml` as its config.
#[test]
fn every_toml_block_is_a_valid_config_or_a_scenario_that_plays() {
    let mut commands = Vec::new();
    for page in [files_in(".", "md"), files_in("docs", "md")].concat() {
        let text = fs::read_to_string(&page).unwrap();
        for (mark, block) in blocks(&text).into_iter().filter(|(mark, _)| mark.starts_with("toml")) {
            let command = if mark == "toml scenario" { "run" } else { "check" };
            let outcome = Desk::new().with("block.toml", &block).run(&[command, "block.toml"]);
            assert_eq!(outcome.code, 0, "{}: {}in:\n{block}", page.display(), outcome.err);
            assert!(
                !outcome.out.contains("ok: scenario"),
                "{}: mark it `toml scenario`:\n{block}",
                page.display()
            );
            commands.push(command);
        }
    }
    assert!(commands.contains(&"run") && commands.contains(&"check"));
}

#[test]
fn the_manuals_timeline_is_what_its_scenario_prints() {
    let page = read("docs/command-line.md");
    let blocks = blocks(&page);
    let first = blocks.iter().position(|(mark, _)| *mark == "toml scenario").unwrap();
    let printed = Desk::new().with("scene.toml", &blocks[first].1).run(&["run", "scene.toml"]).success();
    assert_eq!(printed.trim_end(), blocks[first + 1].1);
}

#[test]
fn the_tables_of_keys_are_fresh() {
    let (opening, closing) = ("<!-- generated keys: start -->\n\n", "<!-- generated keys: end -->");
    let page = read("docs/config.md");
    let (before, after) = (page.split_once(opening).unwrap().0, page.split_once(closing).unwrap().1);
    let tables = Desk::new().run(&["schema", "--markdown"]).success();
    assert_fresh("docs/config.md", &[before, opening, &tables, closing, after].concat());
}

#[test]
fn the_shopkeepers_plot_is_fresh() {
    let scenario = repository("examples/shopkeeper/scenario.toml");
    assert_fresh("docs/images/shopkeeper.svg", &Desk::new().plot(scenario.to_str().unwrap()));
}
