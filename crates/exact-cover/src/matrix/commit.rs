//! What placing an option does to each of its items, given colours and multiplicities.
//!
//! | The item is | Its `uses` rise by one, and then |
//! |---|---|
//! | Plain | It is covered |
//! | Primary, with a multiplicity | It is covered, if they have reached its most |
//! | Secondary, and given a colour | It is *purified*, if this is the first: other colours are out |
//!
//! A plain matrix has none of these tables, and just covers.

use std::ops::RangeInclusive;

use super::{Matrix, MatrixError};
use crate::trace::{Act, Tracer};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Extensions {
    /// By node, up to the last that has one.
    colours: Vec<Option<u32>>,
    /// By item, up to the last that is not 1 to 1.
    multiplicities: Vec<(u32, u32)>,
    /// By item: how many placed options have it. The learning search counts only colours.
    pub uses: Vec<u32>,
}

impl Matrix {
    /// Adds an option that may give its secondary items colours, and returns its number. Options
    /// can share a secondary item if they all give it the same colour.
    ///
    /// ```
    /// use hexadoku_exact_cover::{Matrix, Solver};
    ///
    /// let mut matrix = Matrix::with_secondary(2, 1)?;
    /// matrix.add_coloured_option(&[(0, None), (2, Some(7))])?;
    /// matrix.add_coloured_option(&[(1, None), (2, Some(8))])?;
    /// matrix.add_coloured_option(&[(1, None), (2, Some(7))])?;
    /// assert!(Solver::new(matrix).solutions().eq([[0, 2]]));
    /// # Ok::<(), hexadoku_exact_cover::MatrixError>(())
    /// ```
    pub fn add_coloured_option(
        &mut self,
        items: &[(usize, Option<u32>)],
    ) -> Result<usize, MatrixError> {
        let mut coloured = items.iter().filter(|(_, colour)| colour.is_some());
        if let Some(&(item, _)) = coloured.clone().find(|(item, _)| *item < self.primary) {
            return Err(MatrixError::ColouredPrimary(item));
        }
        let start = self.nodes.len();
        let option = self.append_option(items.iter().map(|&(item, _)| item))?;
        if coloured.next().is_some() {
            let count = self.item_count();
            let Extensions { colours, uses, .. } = &mut self.extensions;
            colours.resize(start, None);
            colours.extend(items.iter().map(|&(_, colour)| colour));
            uses.resize(count, 0);
        }
        Ok(option)
    }

    /// Sets how many of a solution's options have this primary item. It is `1..=1` at first.
    ///
    /// ```
    /// use hexadoku_exact_cover::{Matrix, Solver};
    ///
    /// let mut matrix = Matrix::new(1)?;
    /// matrix.set_multiplicity(0, 2..=3)?;
    /// for _ in 0..3 {
    ///     matrix.add_option(&[0])?;
    /// }
    /// assert_eq!(Solver::new(matrix).solutions().count(), 4);
    /// # Ok::<(), hexadoku_exact_cover::MatrixError>(())
    /// ```
    pub fn set_multiplicity(
        &mut self,
        item: usize,
        times: RangeInclusive<u32>,
    ) -> Result<(), MatrixError> {
        let (count, (least, most)) = (self.item_count(), times.into_inner());
        if item >= count {
            return Err(MatrixError::UnknownItem(item));
        }
        if item >= self.primary {
            return Err(MatrixError::SecondaryMultiplicity(item));
        }
        if most == 0 || least > most {
            return Err(MatrixError::BadMultiplicity(item));
        }
        let all = &mut self.extensions.multiplicities;
        if (least, most) != (1, 1) || item < all.len() {
            all.resize(all.len().max(item + 1), (1, 1));
            all[item] = (least, most);
            while all.pop_if(|last| *last == (1, 1)).is_some() {}
            self.extensions.uses.resize(count, 0);
        }
        Ok(())
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.extensions.uses.is_empty()
    }

    #[doc(hidden)]
    pub fn has_colours(&self) -> bool {
        !self.extensions.colours.is_empty()
    }

    /// Whether any primary item is to be covered other than exactly once.
    pub fn has_multiplicities(&self) -> bool {
        !self.extensions.multiplicities.is_empty()
    }

    #[doc(hidden)]
    pub fn colour_of(&self, node: u32) -> Option<u32> {
        *self.extensions.colours.get(node as usize)?
    }

    /// The fewest and the most options that may have the item.
    #[doc(hidden)]
    pub fn multiplicity(&self, item: u32) -> (u32, u32) {
        let all = &self.extensions.multiplicities;
        all.get(item as usize).copied().unwrap_or((1, 1))
    }

    /// How many ways there are to branch on an uncovered primary item, unless it needs nothing and
    /// can get nothing. Its options are placed in their order, so if it needs three more, the next
    /// is not one of its last two. If it needs no more, one way is to give it none.
    pub(crate) fn degree(&self, item: u32) -> Option<u32> {
        let len = self.len(item);
        if !self.has_multiplicities() {
            return Some(len);
        }
        let (least, _) = self.multiplicity(item);
        let need = least.saturating_sub(self.extensions.uses[item as usize]);
        (need > 0 || len > 0).then(|| (len + 1).saturating_sub(need))
    }

    /// Uses the item of a node or a header once more, and tells whether any link changed.
    #[inline(always)]
    pub(crate) fn commit<const PLAIN: bool>(
        &mut self,
        node: u32,
        tracer: &mut impl Tracer,
    ) -> bool {
        let (item, mut colour) = (self.item_of(node), None);
        if !PLAIN && let Some(uses) = self.extensions.uses.get_mut(item as usize) {
            *uses += 1;
            if !self.is_at_most(item) {
                return false;
            }
            colour = self.colour_of(node);
        }
        match colour {
            Some(colour) => self.purify(item, colour, tracer),
            None if node == item => self.cover(item, Act::Cover(item), tracer),
            None => self.cover(item, Act::CoverOther(item), tracer),
        }
        true
    }

    /// Undoes the latest [`Self::commit`].
    #[inline(always)]
    pub(crate) fn uncommit<const PLAIN: bool>(
        &mut self,
        node: u32,
        tracer: &mut impl Tracer,
    ) -> bool {
        let (item, mut colour) = (self.item_of(node), None);
        if !PLAIN && !self.is_plain() {
            let has_changed_links = self.is_at_most(item);
            self.extensions.uses[item as usize] -= 1;
            if !has_changed_links {
                return false;
            }
            colour = self.colour_of(node);
        }
        match colour {
            Some(colour) => self.unpurify(item, colour, tracer),
            None if node == item => self.uncover(item, Act::Uncover(item), tracer),
            None => self.uncover(item, Act::UncoverOther(item), tracer),
        }
        true
    }

    /// A secondary item's most is 1, which its first colour reaches.
    pub(crate) fn is_at_most(&self, item: u32) -> bool {
        self.extensions.uses[item as usize] == self.multiplicity(item).1
    }
}

impl Extensions {
    pub(super) fn has_colour(&self, node: u32, colour: u32) -> bool {
        self.colours.get(node as usize) == Some(&Some(colour))
    }
}
