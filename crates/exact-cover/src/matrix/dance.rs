//! Unlinking and relinking. The textbook search covers items; the learning search unlinks whole
//! options, and sets items aside.

use std::ops::Range;

use super::{Header, Matrix, NEVER_SHORT, Node};
use crate::trace::{Act, Tracer};

fn unlink(nodes: &mut [Node], headers: &mut [Header], Node { up, down, item, .. }: Node, _: u32) {
    nodes[up as usize].down = down;
    nodes[down as usize].up = up;
    headers[item as usize].len -= 1;
}

fn relink(
    nodes: &mut [Node],
    headers: &mut [Header],
    Node { up, down, item, .. }: Node,
    number: u32,
) {
    nodes[up as usize].down = number;
    nodes[down as usize].up = number;
    headers[item as usize].len += 1;
}

/// A loop with a copy for each common length, which the compiler can unroll.
/// That saves 5% of the textbook search natively, and 10% as wasm.
#[inline(always)]
fn unrolled(len: u32, body: impl FnMut(u32)) {
    match len {
        2 => repeat(2, body),
        3 => repeat(3, body),
        4 => repeat(4, body),
        5 => repeat(5, body),
        _ => repeat(len, body),
    }
}

#[inline(always)]
fn repeat(len: u32, mut body: impl FnMut(u32)) {
    for offset in 0..len {
        body(offset);
    }
}

impl Matrix {
    pub(crate) fn detach(&mut self, number: u32) {
        let node = self.nodes[number as usize];
        unlink(&mut self.nodes, &mut self.headers, node, number);
    }

    pub(crate) fn relink(&mut self, number: u32) {
        let node = self.nodes[number as usize];
        relink(&mut self.nodes, &mut self.headers, node, number);
    }

    /// Unlinks an option's nodes, and tells of each item and its new length.
    #[inline(always)]
    pub(crate) fn unlink_option(&mut self, option: u32, mut on_each: impl FnMut(u32, u32)) {
        if !self.all_in_fours {
            let Range { start, end } = self.nodes_of(option);
            let (nodes, headers) = (&mut self.nodes[..], &mut self.headers[..]);
            for number in start..end {
                let node = nodes[number as usize];
                unlink(nodes, headers, node, number);
                on_each(node.item, headers[node.item as usize].len);
            }
            self.updates += u64::from(end - start);
            return;
        }
        let (first, own) = self.four_nodes(option);
        let (nodes, headers) = (&mut self.nodes[..], &mut self.headers[..]);
        for (at, node) in own.into_iter().enumerate() {
            unlink(nodes, headers, node, first + at as u32);
            on_each(node.item, headers[node.item as usize].len);
        }
        self.updates += 4;
    }

    #[inline(always)]
    pub(crate) fn relink_option(&mut self, option: u32) {
        if !self.all_in_fours {
            let numbers = self.nodes_of(option);
            let (nodes, headers) = (&mut self.nodes[..], &mut self.headers[..]);
            for number in numbers {
                relink(nodes, headers, nodes[number as usize], number);
            }
            return;
        }
        let (first, own) = self.four_nodes(option);
        let (nodes, headers) = (&mut self.nodes[..], &mut self.headers[..]);
        for (at, node) in own.into_iter().enumerate() {
            relink(nodes, headers, node, first + at as u32);
        }
    }

    /// Another option in this node's item.
    pub(crate) fn rival_of(&self, node: u32) -> Option<u32> {
        let Node { up, down, item, .. } = self.nodes[node as usize];
        (up != down).then(|| self.option_of(if down == item { up } else { down }))
    }

    /// Takes an option's items off the list to be covered. Their lengths gain [`NEVER_SHORT`], so
    /// that dropping the option's rivals does not report them as singles. An item that it gives
    /// a colour stays as it is, for other options to share.
    pub(crate) fn set_aside_items(&mut self, option: u32) {
        for node in self.nodes_of(option) {
            let item = self.item_of(node);
            if self.colour_of(node).is_some() {
                self.extensions.uses[item as usize] += 1;
                continue;
            }
            self.unlink_header(item);
            self.headers[item as usize].len += NEVER_SHORT;
        }
    }

    pub(crate) fn put_back_items(&mut self, option: u32) {
        for node in self.nodes_of(option).rev() {
            let item = self.item_of(node);
            if self.colour_of(node).is_some() {
                self.extensions.uses[item as usize] -= 1;
                continue;
            }
            self.headers[item as usize].len -= NEVER_SHORT;
            self.relink_header(item);
        }
    }

    /// Goes round the item's ring, and calls `dance` with the other nodes of each option that it
    /// meets, unless that gives the item the colour that is `spared`. Returns how many those were.
    #[inline(always)]
    fn dance_options_of(
        &mut self,
        item: u32,
        spared: Option<u32>,
        next: impl Fn(Node) -> u32,
        mut dance: impl FnMut(&mut [Node], &mut [Header], Node, u32),
    ) -> u32 {
        let (nodes, headers, starts) =
            (&mut self.nodes[..], &mut self.headers[..], &self.starts[..]);
        let (mut number, mut count) = (next(nodes[item as usize]), 0);
        while number != item {
            let node = nodes[number as usize];
            if spared.is_some_and(|colour| self.extensions.has_colour(number, colour)) {
                number = next(node);
                continue;
            }
            let start = starts[node.option as usize];
            let siblings = starts[node.option as usize + 1] - start - 1;
            // The index skips the node itself by arithmetic, so the loop has no branch, and has the
            // same length wherever the node is.
            //
            //   option's nodes   8  9 (10) 11 12
            //   at               8  9  10  11       →  8  9  11  12
            unrolled(siblings, |offset| {
                let at = start + offset;
                let sibling = at + u32::from(at >= number);
                dance(nodes, headers, nodes[sibling as usize], sibling);
            });
            count += siblings;
            number = next(node);
        }
        count
    }

    pub(crate) fn unlink_header(&mut self, item: u32) {
        let Header { left, right, .. } = self.headers[item as usize];
        self.headers[left as usize].right = right;
        self.headers[right as usize].left = left;
        self.updates += 1;
    }

    pub(crate) fn relink_header(&mut self, item: u32) {
        let Header { left, right, .. } = self.headers[item as usize];
        self.headers[left as usize].right = item;
        self.headers[right as usize].left = item;
    }

    /// Takes the item off the list to be covered, and its options out of all other items.
    #[inline(never)]
    pub(super) fn cover(&mut self, item: u32, act: Act, tracer: &mut impl Tracer) {
        self.unlink_header(item);
        tracer.note(act, Some(item));
        self.hide_options(item, None, act, tracer);
    }

    /// Undoes the latest [`Self::cover`].
    #[inline(never)]
    pub(super) fn uncover(&mut self, item: u32, act: Act, tracer: &mut impl Tracer) {
        self.unhide_options(item, None, act, tracer);
        self.relink_header(item);
        tracer.note(act, Some(item));
    }

    /// Takes the options that do not give the item this colour out of all other items.
    pub(super) fn purify(&mut self, item: u32, colour: u32, tracer: &mut impl Tracer) {
        let act = Act::Purify { item, colour };
        tracer.note(act, None);
        self.hide_options(item, Some(colour), act, tracer);
    }

    /// Undoes the latest [`Self::purify`].
    pub(super) fn unpurify(&mut self, item: u32, colour: u32, tracer: &mut impl Tracer) {
        let act = Act::Unpurify(item);
        self.unhide_options(item, Some(colour), act, tracer);
        tracer.note(act, None);
    }

    #[inline(always)]
    fn hide_options(&mut self, item: u32, spared: Option<u32>, act: Act, tracer: &mut impl Tracer) {
        let unlinked = self.dance_options_of(
            item,
            spared,
            |node| node.down,
            |nodes, headers, node, number| {
                unlink(nodes, headers, node, number);
                tracer.note(act, Some(number));
            },
        );
        self.updates += u64::from(unlinked);
    }

    #[inline(always)]
    fn unhide_options(
        &mut self,
        item: u32,
        spared: Option<u32>,
        act: Act,
        tracer: &mut impl Tracer,
    ) {
        self.dance_options_of(
            item,
            spared,
            |node| node.up,
            |nodes, headers, node, number| {
                relink(nodes, headers, node, number);
                tracer.note(act, Some(number));
            },
        );
    }
}
