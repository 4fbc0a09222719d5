//! Every fault of syntax, where a game is told only the first.

use demeanor::config::document::{self, Node};
use demeanor::config::{ConfigError, Layer};

/// Each text's document, or else the faults of syntax in all the texts.
pub fn parse_each(layers: &[Layer<'_>]) -> Result<Vec<Node>, Vec<ConfigError>> {
    let (mut roots, mut faults) = (Vec::new(), Vec::new());
    for (position, layer) in layers.iter().enumerate() {
        match document::parse(layer.text) {
            Ok(root) => roots.push(root),
            Err(first) => {
                let later = document::later_syntax_faults(layer.text, &first);
                for mut fault in [first].into_iter().chain(later) {
                    fault.layer = position;
                    faults.push(fault);
                }
            }
        }
    }
    if faults.is_empty() { Ok(roots) } else { Err(faults) }
}
