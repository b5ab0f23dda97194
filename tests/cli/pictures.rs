//! A picture as the puzzle.

use crate::common::EXAMPLE;
use crate::common::sandbox::Sandbox;

#[test]
fn the_reading_is_printed_and_can_be_given_back() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 20 --style plain -o shots/").succeeds();
    let shot =
        format!("shots/{}", sandbox.list("shots").iter().rfind(|name| name.ends_with(".png")).unwrap());
    let ran = sandbox.run(&format!("{shot} --hint -f json")).ends(0, " 3  9  5 |");
    assert_eq!(ran.json()[0]["puzzle"], EXAMPLE);
    assert_eq!(ran.json()[0]["start"].as_str().unwrap().matches('.').count(), 81 - 28 - 20);

    sandbox.write("reading.txt", &ran.stderr);
    assert_eq!(
        sandbox.run("reading.txt --hint -f json").succeeds().json()[0]["start"],
        ran.json()[0]["start"]
    );
    sandbox.run(&format!("example.prb --progress {shot} --hint")).ends(0, "Read from shots/");
    assert_eq!(sandbox.run(&format!("{shot} --hint -q")).succeeds().stderr, "");
}
