//! The bones that bend the skin, as a tree that can be searched.

use super::names::Words;
use crate::math::Vec3;
use crate::sort::CompactSort;

/// Only this many of a bone's longest branches are compared with each other.
const BRANCHES_COMPARED: usize = 16;

/// The item with the highest score. The first wins a tie.
pub fn best<T: Copy>(items: impl IntoIterator<Item = T>, score: impl Fn(T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}

#[derive(Clone)]
pub struct Tree<'a> {
    pub words: &'a [Words],
    /// At rest, in units of the skeleton's size.
    pub positions: &'a [Vec3],
    /// The bones in the tree. Helpers are left out, and their children hang from the next bone above.
    pub members: Vec<usize>,
    pub parents: Vec<Option<usize>>,
    /// The longest branch first.
    pub children: Vec<Vec<usize>>,
    /// The length of the longest path down from each bone.
    pub reaches: Vec<f32>,
}

impl<'a> Tree<'a> {
    /// `order` has parents before their children.
    pub fn new(
        words: &'a [Words],
        positions: &'a [Vec3],
        parents: &[Option<usize>],
        order: &[usize],
    ) -> Self {
        // Rigify marks every bone that bends the skin.
        let has_marks = words.iter().filter(|words| words.has(&["def"])).count() >= 10;
        let is_member = |bone: usize| {
            if has_marks {
                words[bone].has(&["def"])
            } else {
                !words[bone].is_helper() && !words[bone].is_prop()
            }
        };
        let mut above = vec![None; parents.len()];
        for &bone in order {
            above[bone] =
                parents[bone].and_then(|parent| if is_member(parent) { Some(parent) } else { above[parent] });
        }
        let members = order.iter().copied().filter(|&bone| is_member(bone)).collect();
        Self { words, positions, members, parents: above, children: Vec::new(), reaches: Vec::new() }.linked()
    }

    /// Works out the children and the reaches from the parents.
    fn linked(mut self) -> Self {
        self.children = vec![Vec::new(); self.parents.len()];
        self.reaches = vec![0.0; self.parents.len()];
        for &bone in &self.members {
            if let Some(parent) = self.parents[bone] {
                self.children[parent].push(bone);
            }
        }
        self.members = self.roots().flat_map(|root| self.below(root)).collect();
        for &bone in self.members.iter().rev() {
            let length =
                |child: usize| self.reaches[child] + (self.positions[child] - self.positions[bone]).length();
            // Lengths are rounded, so that twins keep their order whatever the skeleton's axes.
            self.children[bone].compact_sort_by_key(|&child| (-1e3 * length(child)) as i32);
            self.reaches[bone] = self.children[bone].first().map_or(0.0, |&child| length(child));
        }
        self
    }

    pub fn roots(&self) -> impl Iterator<Item = usize> + '_ {
        self.members.iter().copied().filter(|&bone| self.parents[bone].is_none())
    }

    pub fn distance(&self, a: usize, b: usize) -> f32 {
        (self.positions[a] - self.positions[b]).length()
    }

    /// A bone and all beneath it, parents first.
    pub fn below(&self, bone: usize) -> Vec<usize> {
        let (mut bones, mut next) = (vec![bone], 0);
        while let Some(&bone) = bones.get(next) {
            bones.extend(&self.children[bone]);
            next += 1;
        }
        bones
    }

    /// A bone and all above it.
    pub fn upward(&self, bone: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(bone), |&bone| self.parents[bone])
    }

    /// The bones from `top` down to `bottom`, both included, or none if one is not beneath the other.
    pub fn path(&self, top: usize, bottom: usize) -> Vec<usize> {
        let count = self.upward(bottom).position(|bone| bone == top).map_or(0, |steps| steps + 1);
        let mut path: Vec<usize> = self.upward(bottom).take(count).collect();
        path.reverse();
        path
    }

    /// A bone and its longest branch.
    pub fn chain(&self, bone: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(bone), |&bone| self.children[bone].first().copied())
    }

    /// The branches of a bone that are chains, and not single bones.
    pub fn chains_from(&self, bone: usize) -> impl Iterator<Item = usize> + '_ {
        self.children[bone].iter().copied().filter(|&child| !self.children[child].is_empty())
    }

    /// Whether two branches are a left and a right one. Bone lengths decide, since a rest pose may be lopsided.
    fn are_twins(&self, a: usize, b: usize) -> bool {
        let lengths =
            |bone| self.chain(bone).zip(self.chain(bone).skip(1)).map(|(from, to)| self.distance(from, to));
        let is_alike =
            lengths(a).zip(lengths(b)).take(3).all(|(a, b)| (a - b).abs() <= 0.1 * a.max(b) + 1e-4)
                && (self.reaches[a] - self.reaches[b]).abs() <= 0.25 * self.reaches[a].max(self.reaches[b]);
        self.words[a].mirrors(&self.words[b]) || is_alike
    }

    /// Every pair of twin branches that is long enough to be a pair of limbs.
    pub fn limb_pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for &bone in &self.members {
            let long = |&child: &usize| self.reaches[child] > 0.06;
            let mut branches: Vec<usize> =
                self.children[bone].iter().copied().take(BRANCHES_COMPARED).filter(long).collect();
            while let Some(first) = branches.pop() {
                let likeness = |index: usize| {
                    let other: usize = branches[index];
                    let named = f32::from(self.words[first].mirrors(&self.words[other]));
                    let offset = (self.distance(bone, first) - self.distance(bone, other)).abs();
                    named - offset - (self.reaches[first] - self.reaches[other]).abs()
                };
                let twins = (0..branches.len()).filter(|&index| self.are_twins(first, branches[index]));
                pairs.extend(best(twins, likeness).map(|index| [branches.remove(index), first]));
            }
        }
        pairs
    }

    /// The tree with its loose parts joined to the nearest bone of the body, or None if it has none.
    /// Exports often leave limbs with no parent, or feet that hang from a root on the floor.
    pub fn joined_up(&self) -> Option<Self> {
        let mut tree = self.clone();
        let mut loose: Vec<usize> = self.roots().collect();
        while let Some(index) = loose.iter().position(|&root| self.is_stand(root)) {
            let stand = loose.remove(index);
            loose.extend(&self.children[stand]);
        }
        let is_single = |&root: &usize| {
            let is_twin =
                |&other: &usize| other != root && self.reaches[root] > 0.0 && self.are_twins(root, other);
            self.words[root].side().is_none() && !loose.iter().take(4 * BRANCHES_COMPARED).any(is_twin)
        };
        let trunk = best(loose.iter().copied().filter(is_single), |root| self.reaches[root])?;
        loose.retain(|&root| root != trunk);
        if loose.is_empty() {
            return None;
        }

        // Each loose part keeps its nearest joined bone, and the nearest part of all is joined next.
        let mut nearest: Vec<(usize, usize, f32)> =
            loose.iter().map(|&root| (root, trunk, f32::MAX)).collect();
        let mut newest = trunk;
        loop {
            let hosts = self.below(newest);
            for (root, host, distance) in &mut nearest {
                let side = self.words[*root].side();
                let is_twin = newest != trunk && self.reaches[newest] > 0.0 && self.are_twins(*root, newest);
                for &bone in hosts.iter().filter(|_| !is_twin) {
                    let (words, gap) = (&self.words[bone], self.distance(*root, bone));
                    let is_fit = || {
                        let is_side_part =
                            words.is_extra() || (words.side().is_some() && words.has(&["pelvis"]));
                        !is_side_part && words.side().is_none_or(|own| Some(own) == side)
                    };
                    if gap < *distance - 1e-4 && is_fit() {
                        (*host, *distance) = (bone, gap);
                    }
                }
            }
            let Some(index) = best(0..nearest.len(), |index| -nearest[index].2) else { break };
            let (root, host, _) = nearest.remove(index);
            (tree.parents[root], newest) = (Some(host), root);
        }
        Some(tree.linked())
    }

    /// Whether a root is only a point that the body stands on: far from a child, or with one child.
    fn is_stand(&self, root: usize) -> bool {
        let children = &self.children[root];
        let is_far = children.iter().any(|&child| self.distance(root, child) > 0.2);
        let only_wraps = matches!(children[..], [child] if self.distance(root, child) < 1e-3);
        // A bone that lies far from its own parent is part of the body, however long its children are.
        let is_grounded = self.parents[root].is_none_or(|parent| self.distance(parent, root) < 0.1);
        only_wraps || (is_far && is_grounded && (children.len() > 1 || self.words[root].has(&["root"])))
    }
}
