//! `cargo bench [FILTER]`: every speed target, each as a ratio within this one run.

#[allow(dead_code, reason = "the tests read more of it")]
#[path = "../../tests/reference/mod.rs"]
mod reference;

mod acting;
mod contagion;
mod crowd;
mod cube;
mod frame;
mod gossip;
mod loading;
mod lockstep;
mod senses;
mod society;
mod step;
mod timing;

fn main() {
    let groups: &[(&str, fn())] = &[
        ("step", step::against_the_reference),
        ("rest", step::mostly_at_rest),
        ("frame", frame::against_the_reference),
        ("contagion", contagion::against_a_plain_step),
        ("scale", step::at_scale),
        ("threads", step::on_two_threads),
        ("cube", cube::against_fuzzylite),
        ("acting", acting::against_the_step),
        ("senses", senses::against_a_roused_step),
        ("beliefs", society::beliefs),
        ("gossip", gossip::against_an_action),
        ("memory", society::memory),
        ("lockstep", lockstep::against_the_checksum),
        ("loading", loading::at_ten_times_the_size),
    ];
    let filters: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, run) in groups {
        if filters.is_empty() || filters.iter().any(|filter| name.contains(filter.as_str())) {
            println!("\n== {name}");
            run();
        }
    }
}
