//! Completions and man pages.

use crate::sandbox::Sandbox;

#[test]
fn each_shell_completes_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        Sandbox::new()
            .run(&format!("completions {shell}"))
            .exits(0)
            .says("playtest")
            .says("flash-standard");
    }
}

#[test]
fn each_command_has_a_man_page() {
    let sandbox = Sandbox::new();
    sandbox.run("man pages").exits(0);
    assert!(sandbox.text("pages/seenby.1").contains("seenby\\-check(1)"));
    assert!(sandbox.text("pages/seenby-check.1").contains("\\-\\-report"));
}
