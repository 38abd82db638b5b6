//! Writes the test zone from structs like the game's, in each style that the `ron` crate has.

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::Serialize;

#[derive(Serialize)]
struct NpcId(&'static str);

#[derive(Serialize, Default)]
enum Access { #[default] Public, Peer }

#[derive(Serialize, Default)]
enum Trust { #[default] Surface, Real, Secret }

#[derive(Serialize)]
enum Tell { Guarded }

#[derive(Serialize)]
enum Severity { None, Major }

#[derive(Serialize, Default)]
struct Line {
    text: &'static str,
    id: Option<&'static str>,
    access: Access,
    trust: Trust,
    anchor: bool,
    relationship_specific: Option<bool>,
    tell_states: Option<Vec<Tell>>,
}

#[derive(Serialize)]
struct TellBehavior { behavior: &'static str, semantic_core: &'static str, trigger_type: &'static str }

#[derive(Serialize)]
struct Npc {
    id: NpcId,
    name: &'static str,
    secret_severity: Severity,
    observable_behaviors: Vec<&'static str>,
    tell_behaviors: Vec<TellBehavior>,
    dialogue: Vec<Line>,
}

#[derive(Serialize)]
struct Zone { id: &'static str, culture: &'static str, npcs: [Npc; 2] }

fn line(text: &'static str) -> Line {
    Line { text, ..Line::default() }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let dessa = Npc {
        id: NpcId("dessa"),
        name: "Dessa",
        secret_severity: Severity::Major,
        observable_behaviors: vec!["carries two crates to the loading ramp"],
        tell_behaviors: vec![TellBehavior {
            behavior: "checks surroundings repeatedly",
            semantic_core: "scans for exits",
            trigger_type: "stress",
        }],
        dialogue: vec![
            Line { id: Some("lift"), ..line("It's a \"slow\" lift,\n\\ today.") },
            Line {
                access: Access::Peer,
                trust: Trust::Real,
                tell_states: Some(vec![Tell::Guarded]),
                ..line("I think the freight was moved before the inspection.")
            },
            Line { trust: Trust::Secret, ..line("I hid the ledger behind the third panel.") },
            Line { anchor: true, ..line("The gate opens at six.") },
            line("Orrin owes me a shift."),
        ],
    };
    let orrin = Npc {
        id: NpcId("orrin"),
        name: "Orrin",
        secret_severity: Severity::None,
        observable_behaviors: vec![],
        tell_behaviors: vec![],
        dialogue: vec![
            line("The café in Bay 4 has no spare cups."),
            Line { relationship_specific: Some(true), ..line("You were kind after the accident.") },
        ],
    };
    let zone = Zone { id: "yard", culture: "van-maanens-star", npcs: [dessa, orrin] };

    std::fs::write("compact.ron", ron::to_string(&zone)?)?;
    for (name, style) in [
        ("pretty.ron", PrettyConfig::new()),
        ("named.ron", PrettyConfig::new().struct_names(true).enumerate_arrays(true)),
        ("compact-named.ron", PrettyConfig::new().struct_names(true).depth_limit(0)),
        ("extensions.ron", PrettyConfig::new().extensions(Extensions::IMPLICIT_SOME)),
    ] {
        std::fs::write(name, ron::ser::to_string_pretty(&zone, style)?)?;
    }
    Ok(())
}
