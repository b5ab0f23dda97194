use crate::common::sandbox::{Ran, Sandbox};

/// Runs a command line on a pseudo-terminal. Everything that it prints arrives as standard output.
fn on_terminal(command: &str) -> Ran {
    Sandbox::new().shell(&format!("script -qec '{command}' /dev/null"))
}

#[test]
#[ignore = "needs script, from util-linux"]
fn text_is_colored_on_a_terminal_unless_no_color_is_set() {
    assert!(on_terminal("$RENDER example.prb -f text").succeeds().text().contains("\x1b[94m9"));
    assert!(!on_terminal("NO_COLOR=1 $RENDER example.prb -f text").succeeds().text().contains('\x1b'));
}

#[test]
#[ignore = "needs script, from util-linux"]
fn binary_output_to_a_terminal_is_refused() {
    for options in ["-o -", "-f png -o /dev/tty"] {
        assert!(on_terminal(&format!("$RENDER example.prb {options}")).ends(2, "").text().contains("garble"));
    }
}
