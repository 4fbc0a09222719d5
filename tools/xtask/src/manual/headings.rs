//! The anchors that GitHub gives to headings.

use std::collections::BTreeMap;

use crate::samples::Page;

/// Each heading's line and anchor. A repeated heading gets `-1`, `-2` and so on.
pub fn anchors(page: &Page) -> Vec<(usize, String)> {
    let mut uses = BTreeMap::new();
    let mut anchors = Vec::new();
    for (number, line) in page.prose.iter().filter(|(_, line)| line.starts_with('#')) {
        let Some(title) = line.trim_start_matches('#').strip_prefix(' ') else { continue };
        let mut anchor = title.trim().to_lowercase().replace(' ', "-");
        anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let earlier = *uses.entry(anchor.clone()).and_modify(|count| *count += 1).or_insert(0);
        anchors.push((*number, if earlier == 0 { anchor } else { format!("{anchor}-{earlier}") }));
    }
    anchors
}
