//! The page for the test solvers.

use super::*;

const PAGE: &str = "out/private/test-solving.html";

#[test]
fn the_page_has_each_puzzles_rules_links_and_time() {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}{BOXES}"));
    assert!(sandbox.run("export . --page").succeeds().stdout.trim().ends_with("test-solving.html"));
    let page = sandbox.read(PAGE);
    for url in ["--to penpa", "--to sudokupad", "--to puzzlink"].iter().flat_map(|flags| links(&sandbox, flags)) {
        assert!(page.contains(&format!("href=\"{}\"", url.replace('&', "&amp;"))), "{url}");
    }
    assert!(page.contains("rectangle") && page.contains("data-puzzle=\"2\"") && !page.contains("&amp;a="));
    assert!(!page.contains(" src=") && sandbox.names("out/public").is_empty());
    sandbox.run("export . --page --with-answer").succeeds();
    assert_eq!(sandbox.read(PAGE).matches("&amp;a=").count(), 2);
}

#[test]
fn users_text_stays_text() {
    let markup = "</title><script>x</script>";
    let fields = ["title", "author", "rules", "note"].map(|name| format!("{name} = '{markup}'\n")).concat();
    let sandbox = Sandbox::with(format!("[contest]\ntitle = '{markup}'\n{BOXES}{fields}"));
    sandbox.run("export . --page").succeeds();
    let page = sandbox.read(PAGE);
    assert_eq!(page.matches("&lt;/title&gt;&lt;script&gt;x&lt;/script&gt;").count(), 6);
    assert_eq!(page.matches("<script").count(), 1);
}

#[test]
fn the_page_replaces_nothing_of_others_and_is_not_written_after_an_error() {
    let sandbox = Sandbox::with(format!("{HEAD}{}", LATIN.replace("3 1 4 2", "1 3 4 2")));
    sandbox.run("export . --page").fails();
    assert!(!sandbox.path("out").exists());
    sandbox.write("contest.toml", format!("{HEAD}{BOXES}"));
    sandbox.write(PAGE, "mine");
    sandbox.run("export . --page").fails().says("gridpress did not write this");
    assert_eq!(sandbox.read(PAGE), "mine");
}

#[test]
fn the_page_leaves_a_build_as_it_is() {
    let sandbox = Sandbox::with(format!("{HEAD}{BOXES}"));
    sandbox.run("build .").succeeds();
    let built = sandbox.files("out/private");
    sandbox.run("export . --page").succeeds();
    let mut after = sandbox.files("out/private");
    assert!(after.remove("test-solving.html").is_some() && after == built);
    sandbox.run("build .").succeeds();
}

#[test]
fn points_reads_the_file_of_each_tester() {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}{BOXES}"));
    let rows = |name: &str, slow: &str| format!("\"{name}\",\"1\",\"{slow}\"\r\n\"{name}\",\"2\",\"2:00\"\r\n");
    let header = "\u{feff}\"tester\",\"puzzle\",\"time\"\r\n";
    sandbox.write("p1.csv", format!("{header}{}", rows("p1", "4:30")));
    sandbox.write("p2.csv", format!("{header}{}", rows("p2", "5,5")));
    sandbox.write("both.csv", format!("{header}{}{}", rows("p1", "4:30"), rows("p2", "5,5")));
    let proposed = |files: &str| sandbox.run(&format!("points . {files}")).succeeds().stdout;
    assert_eq!(proposed("p1.csv p2.csv"), proposed("both.csv"));
    assert_ne!(proposed("p1.csv p2.csv"), proposed("p1.csv"));
}
