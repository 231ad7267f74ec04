//! The first steps: samples, other names of types, and the schema for editors.

use serde_json::Value;

use crate::sandbox::*;

#[test]
fn every_sample_is_written_whole() {
    let sandbox = Sandbox::empty();
    for sample in in_repository("contests").read_dir().unwrap().map(Result::unwrap) {
        let name = sample.file_name().into_string().unwrap();
        sandbox.run(&format!("new {name} --from {name}")).succeeds();
        for file in sample.path().read_dir().unwrap().map(|file| file.unwrap().path()) {
            if file.extension().is_some_and(|extension| ["toml", "rhai", "csv"].iter().any(|own| extension == *own)) {
                let copy = sandbox.read(&format!("{name}/{}", file.file_name().unwrap().display()));
                assert!(copy.ends_with(&std::fs::read_to_string(&file).unwrap()), "{}", file.display());
            }
        }
        assert!(sandbox.read(&format!("{name}/contest.toml")).starts_with("#:schema ./contest.schema.json\n"));
    }
    assert_eq!(sandbox.read("final/contest.schema.json"), sandbox.run("schema").succeeds().stdout);
    sandbox.run("new cup --from qualifer").fails().says("the samples are qualifier");
    assert!(!sandbox.path("cup").exists());
}

#[test]
fn a_type_is_found_by_its_german_and_its_puzz_link_name() {
    let sandbox = Sandbox::empty();
    let list = sandbox.run("types").stdout;
    for (name, kind) in [("Hochhäuser", "skyscrapers"), ("numlin", "arukone"), ("dbchoco", "double-choco")] {
        let line = format!("type = \"{kind}\"");
        assert!(list.lines().any(|line| line.starts_with(kind) && line.to_lowercase().contains(&name.to_lowercase())));
        assert!(block_of(name).contains(&line));
        sandbox.run(&format!("new {kind} --from {name}")).succeeds();
        assert!(sandbox.read(&format!("{kind}/contest.toml")).contains(&line));
        sandbox.run(&format!("check {kind}")).succeeds();
    }
}

#[test]
fn the_schema_has_help_for_every_field_and_knows_every_type() {
    let schema = Sandbox::empty().run("schema").succeeds().json();
    let definitions = schema["definitions"].as_object().unwrap();
    for table in definitions.values().chain([&schema]) {
        for (name, field) in table["properties"].as_object().into_iter().flatten() {
            assert!(field["description"].is_string(), "`{name}` has no help");
        }
    }
    let of_type = |name: &str| -> &Value {
        let mut cases = definitions["puzzle"]["allOf"].as_array().unwrap().iter();
        &cases.find(|case| case["if"]["properties"]["type"]["const"] == name).unwrap()["then"]["properties"]
    };
    for name in type_names() {
        assert!(!of_type(&name).as_object().unwrap().is_empty(), "{name}");
    }
    assert_eq!(of_type("star-battle")["stars"]["type"][0], "integer");
    assert!(of_type("cave").get("stars").is_none());
    assert!(definitions["puzzle"]["properties"]["cages"].is_object());
}

#[test]
fn a_round_cannot_have_a_name_that_windows_keeps_for_a_device() {
    let sandbox =
        Sandbox::with(format!("{HEAD}[[round]]\nid = 'Aux'{}", LATIN.replace("[[puzzle]]", "[[round.puzzle]]")));
    sandbox.run("check .").fails().says("on Windows");
}
