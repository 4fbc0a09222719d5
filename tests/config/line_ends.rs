//! A multi-line text is the same whichever line ends its file has.

use crate::{parsed, ticked};

/// The second line's `\n` is an escape, which no editor converts.
fn config(first_line: &str) -> String {
    format!(
        "archetypes.default.tree = 't'\n[trees.t]\nroot.subtree = 'u'\n[trees.u]
        root.sequence = [{{ say = {first_line} }}, {{ say = \"Well,\\nthen.\" }}, {{ task = 'x' }}]\n"
    )
}

fn with_lf_and_crlf() -> [String; 2] {
    let text = config("'''Hello,\nstranger.\nSit.'''");
    [text.clone(), text.replace('\n', "\r\n")]
}

#[test]
fn crlf_gives_the_same_config_and_state_hash() {
    let [lf, crlf] = with_lf_and_crlf();
    assert!(parsed(&lf) == parsed(&crlf));
    assert_eq!(ticked(&lf).state_hash(), ticked(&crlf).state_hash());
}

/// Version 0.1.0 read CRLF line ends as the escapes in these texts are read.
#[test]
fn a_save_that_the_release_made_from_any_line_ends_goes_on() {
    let [lf, crlf] = with_lf_and_crlf();
    let mixed = config("'''Hello,\r\nstranger.\nSit.'''");
    for (released, texts) in [
        (r#""Hello,\nstranger.\nSit.""#, vec![&lf, &crlf, &mixed]),
        (r#""Hello,\r\nstranger.\r\nSit.""#, vec![&lf, &crlf, &mixed]),
        (r#""Hello,\r\nstranger.\nSit.""#, vec![&mixed]),
    ] {
        let save = ticked(&config(released)).save().unwrap();
        for text in texts {
            let mut world = ticked(text);
            assert_eq!(world.load(&save), Ok(0), "{released}: {:?}", world.report());
            assert_eq!(world.reload(&lf), Ok(0));
        }
    }
}

#[test]
fn a_changed_multi_line_text_still_aborts_its_tree() {
    let save = ticked(&config(r#""Hello,\r\nfriend.""#)).save().unwrap();
    assert_eq!(ticked(&with_lf_and_crlf()[1]).load(&save), Ok(1));
}
