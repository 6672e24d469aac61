//! A counting argument that search is bad at: k items that share fewer than k partners.
//!
//! Refuting that by trial takes time exponential in k, with or without learning. Looking for a
//! matching takes microseconds.

use super::matrix::Matrix;

/// Two groups of items that any solution pairs off: every option that covers an item of the first
/// covers exactly one item of each.
pub(crate) type Pairing = [Vec<u32>; 2];

/// Items of a pairing whose remaining options reach too few partners to go round.
#[derive(Debug)]
pub struct Shortage {
    pub(super) items: Vec<u32>,
    pub(super) partners: Vec<u32>,
}

/// Looks for a shortage in each of the matrix's pairings, given the options that are left.
#[doc(hidden)]
pub fn find_shortage(matrix: &Matrix) -> Option<Shortage> {
    let mut matcher = Matcher {
        matrix,
        roles: vec![Role::Outside; matrix.item_count()],
        partners: Vec::new(),
    };
    matrix
        .pairings()
        .iter()
        .find_map(|pairing| matcher.check(pairing))
}

/// What an item is to the right-hand group that is being matched.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Outside,
    Free,
    MatchedTo(u32),
}

struct Matcher<'a> {
    matrix: &'a Matrix,
    roles: Vec<Role>,
    /// The partners met while trying to match the current item.
    partners: Vec<u32>,
}

impl Matcher<'_> {
    fn check(&mut self, [left, right]: &Pairing) -> Option<Shortage> {
        self.set_roles(right, Role::Free);
        for &item in left {
            self.partners.clear();
            if !self.matrix.is_covered(item) && !self.find_partner(item) {
                return Some(self.shortage(item));
            }
        }
        self.set_roles(right, Role::Outside);
        None
    }

    fn set_roles(&mut self, items: &[u32], role: Role) {
        for &item in items {
            self.roles[item as usize] = role;
        }
    }

    /// Finds the item a partner, moving others along an augmenting path if it must.
    /// The recursion is no deeper than a group is large.
    fn find_partner(&mut self, item: u32) -> bool {
        let matrix = self.matrix;
        for option in matrix.options_of(item) {
            let in_group = |other: &u32| self.roles[*other as usize] != Role::Outside;
            let Some(partner) = matrix.items_of(option).find(in_group) else {
                continue;
            };
            if self.partners.contains(&partner) {
                continue;
            }
            self.partners.push(partner);
            let available = match self.roles[partner as usize] {
                Role::MatchedTo(holder) => self.find_partner(holder),
                _ => true,
            };
            if available {
                self.roles[partner as usize] = Role::MatchedTo(item);
                return true;
            }
        }
        false
    }

    /// After a failed match, every partner met is matched to some other item. Those items and the
    /// unmatched one outnumber the partners by one.
    fn shortage(&self, unmatched: u32) -> Shortage {
        let holder = |partner: &u32| match self.roles[*partner as usize] {
            Role::MatchedTo(holder) => Some(holder),
            _ => None,
        };
        Shortage {
            items: self
                .partners
                .iter()
                .filter_map(holder)
                .chain([unmatched])
                .collect(),
            partners: self.partners.clone(),
        }
    }
}
