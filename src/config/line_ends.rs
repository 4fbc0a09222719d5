//! Saves from version 0.1.0, which kept a multi-line text's CRLF line ends and hashed them into its tree's
//! fingerprint.

use super::document::{self, Node};
use super::{Config, ConfigError, Layers, tree};

impl Config {
    /// The fingerprint that a tree has now if `saved` is one that it had with other line ends, or else `saved`.
    pub fn current_fingerprint(&self, tree: &str, saved: u64) -> u64 {
        let had_it = |&tree: &usize| self.former_fingerprints.0.iter().any(|form| form[tree] == saved);
        let tree = self.trees.position(tree).filter(had_it);
        tree.map_or(saved, |tree| self.forest.nodes[self.trees[tree]].fingerprint)
    }
}

/// For each other form of the line ends, every tree's fingerprint. It is empty with no multi-line text.
#[derive(Clone, Debug, Default)]
pub(super) struct FormerFingerprints(Vec<Vec<u64>>);

/// They depend on how the text was saved, and are no part of what a config means.
impl PartialEq for FormerFingerprints {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl FormerFingerprints {
    /// Reads the trees again with CRLF throughout, and also as written if the line ends are mixed. Only the
    /// parser can tell a line end from an escaped `\n`, which no editor converts.
    pub fn of(config: &Config, layers: Layers<'_>) -> Self {
        let mut former = Self::default();
        let texts = || layers.0.iter().map(|layer| layer.text);
        if config.forest.texts.iter().any(|text| text.contains('\n'))
            && texts().any(|text| text.contains("'''") || text.contains("\"\"\""))
        {
            let with_crlf =
                |text: &str| document::parse_verbatim(&text.replace("\r\n", "\n").replace('\n', "\r\n"));
            former.add(config, layers.merged(with_crlf));
            if texts().any(|text| (1..text.matches('\n').count()).contains(&text.matches("\r\n").count())) {
                former.add(config, layers.merged(document::parse_verbatim));
            }
        }
        former
    }

    fn add(&mut self, config: &Config, root: Result<Node, ConfigError>) {
        let trees = root.and_then(|root| root.read_key("trees", |trees| tree::read(trees, config)));
        if let Ok(Some((forest, roots))) = trees {
            self.0.push(roots.values().map(|&root| forest.nodes[root].fingerprint).collect());
        }
    }
}
