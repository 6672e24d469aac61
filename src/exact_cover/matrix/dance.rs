//! Unlinking and relinking. The textbook search covers items; the learning search unlinks whole
//! options, and sets items aside.

use std::ops::Range;

use super::{Header, Matrix, NEVER_SHORT, Node, four_times};
use crate::exact_cover::trace::{Act, Tracer};

#[inline(always)]
fn unlink(nodes: &mut [Node], headers: &mut [Header], Node { up, down, item, .. }: Node, _: u32) {
    nodes[up as usize].down = down;
    nodes[down as usize].up = up;
    headers[item as usize].len -= 1;
}

#[inline(always)]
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
        four_times(
            #[inline(always)]
            |at| {
                let node = own[at];
                unlink(nodes, headers, node, first + at as u32);
                on_each(node.item, headers[node.item as usize].len);
            },
        );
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
        four_times(
            #[inline(always)]
            |at| relink(nodes, headers, own[at], first + at as u32),
        );
    }

    /// Another option in this node's item.
    #[inline(always)]
    pub(crate) fn rival_of(&self, node: u32) -> Option<u32> {
        let Node { up, down, item, .. } = self.nodes[node as usize];
        (up != down).then(|| self.option_of(if down == item { up } else { down }))
    }

    /// Takes an option's items off the list to be covered, and keeps them from ever looking short.
    #[inline(always)]
    pub(crate) fn set_aside_items(&mut self, option: u32) {
        for node in self.nodes_of(option) {
            let item = self.item_of(node);
            self.unlink_header(item);
            self.headers[item as usize].len += NEVER_SHORT;
        }
    }

    #[inline(always)]
    pub(crate) fn put_back_items(&mut self, option: u32) {
        for node in self.nodes_of(option).rev() {
            let item = self.item_of(node);
            self.headers[item as usize].len -= NEVER_SHORT;
            self.relink_header(item);
        }
    }

    /// Calls `dance` with each other node of this node's option and its number, and tells how many.
    #[inline(always)]
    fn each_sibling(
        &mut self,
        node: u32,
        dance: impl Fn(&mut [Node], &mut [Header], Node, u32),
        act: Act,
        tracer: &mut impl Tracer,
    ) -> u32 {
        let Range { start, end } = self.nodes_of(self.option_of(node));
        let (nodes, headers) = (&mut self.nodes[..], &mut self.headers[..]);
        // The loop is as long wherever the node is in its option, so its end is foreseen.
        for at in start..end - 1 {
            let sibling = at + u32::from(at >= node);
            dance(nodes, headers, nodes[sibling as usize], sibling);
            tracer.note(act, Some(sibling));
        }
        end - start - 1
    }

    #[inline(always)]
    pub(crate) fn unlink_header(&mut self, item: u32) {
        let Header { left, right, .. } = self.headers[item as usize];
        self.headers[left as usize].right = right;
        self.headers[right as usize].left = left;
        self.updates += 1;
    }

    #[inline(always)]
    pub(crate) fn relink_header(&mut self, item: u32) {
        let Header { left, right, .. } = self.headers[item as usize];
        self.headers[left as usize].right = item;
        self.headers[right as usize].left = item;
    }

    /// Takes the item off the list to be covered, and its options out of all other items.
    pub(in crate::exact_cover) fn cover(&mut self, item: u32, act: Act, tracer: &mut impl Tracer) {
        self.unlink_header(item);
        tracer.note(act, Some(item));
        let mut node = self.below(item);
        while node != item {
            self.updates += u64::from(self.each_sibling(node, unlink, act, tracer));
            node = self.below(node);
        }
    }

    /// Undoes the latest [`Self::cover`].
    pub(in crate::exact_cover) fn uncover(
        &mut self,
        item: u32,
        act: Act,
        tracer: &mut impl Tracer,
    ) {
        let mut node = self.nodes[item as usize].up;
        while node != item {
            self.each_sibling(node, relink, act, tracer);
            node = self.nodes[node as usize].up;
        }
        self.relink_header(item);
        tracer.note(act, Some(item));
    }
}
