//! Finds a process's descendants on Windows, where a parent's id cannot be trusted by itself.
//!
//! A process keeps its parent's id after the parent has ended, and Windows soon gives that id to a
//! new process, which may be ours. The old process then looks like our child. Its start time shows
//! that it is a stranger, since a true child cannot have started before its parent. This module
//! calls no Windows function, so its tests run on every system.

pub(super) struct Relative {
    pub id: u32,
    pub parent: Option<u32>,
    /// In whole seconds, from any fixed moment. It is 0 for a process that we may not look at.
    pub start_time: u64,
}

/// The ids of `leader` and of its descendants among `others`.
pub(super) fn of(leader: u32, mut others: Vec<Relative>) -> Vec<u32> {
    let mut family = Vec::new();
    let mut unvisited: Vec<Relative> = others.extract_if(.., |other| other.id == leader).collect();
    while let Some(parent) = unvisited.pop() {
        family.push(parent.id);
        let is_a_child = |other: &mut Relative| {
            other.parent == Some(parent.id) && other.start_time >= parent.start_time
        };
        unvisited.extend(others.extract_if(.., is_a_child));
    }
    family
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_process_that_is_older_than_its_supposed_parent_is_a_stranger() {
        let process = |id, parent, start_time| Relative { id, parent: Some(parent), start_time };
        let everyone = vec![
            // The leader, its child and its grandchild. The leader's own parent has ended, and the
            // grandchild has been given that id, so the parents form a circle.
            process(10, 12, 500),
            process(11, 10, 500),
            process(12, 11, 501),
            // These two had parents with the ids 10 and 11 long ago. The third is a stranger's child.
            process(20, 10, 100),
            process(21, 11, 499),
            process(22, 20, 600),
        ];
        assert_eq!(of(10, everyone), [10, 11, 12], "a stranger's memory would count as ours");
    }
}
