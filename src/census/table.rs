//! Where each game's score is stored.
//!
//! A row holds the 125 games that share their first seven rolls. The rows are sorted by those seven
//! rolls read backwards, so the row of `2 1 1 1 1 1 1` comes straight after that of `1 1 1 1 1 1 1`.
//! That is the order in which they are computed, so each thread writes one piece of memory from its
//! beginning to its end.

use super::{Census, Game};
use crate::game::{JUDGE_TURNS, Roll};

/// How many of a game's first rolls select its row. The other three select its place in the row.
pub(super) const ROW_TURNS: usize = 7;
/// How many games a row holds: one for each sequence of the last three rolls, 5³.
pub(super) const ROW_GAMES: usize = 125;
/// The length of a row with its padding, which makes it a whole number of vectors.
pub(super) const ROW_LANES: usize = 128;
/// How many rows the table has, 5⁷.
pub(super) const ROWS: usize = Census::GAMES / ROW_GAMES;

/// The scores of all games. The memory is mapped directly where there is a system to ask, so that
/// it can have huge pages.
#[cfg(not(target_family = "wasm"))]
pub(super) struct Table(memmap2::MmapMut);
#[cfg(target_family = "wasm")]
pub(super) struct Table(Vec<[u16; ROW_LANES]>);

impl Table {
    #[cfg(target_family = "wasm")]
    pub(super) fn new() -> Self {
        Self(vec![[0; ROW_LANES]; ROWS])
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn new() -> Self {
        const SMALL_PAGE: usize = 4 << 10;
        const HUGE_PAGE: usize = 2 << 20;
        let layout = std::alloc::Layout::new::<[[u16; ROW_LANES]; ROWS]>();
        let mut memory = memmap2::MmapMut::map_anon(layout.size().next_multiple_of(HUGE_PAGE))
            .unwrap_or_else(|_| std::alloc::handle_alloc_error(layout));
        // Page faults on 4 KiB pages take longer than the census itself, so ask for huge pages. If
        // the system refuses, the census is only slower. The last huge page would be half empty, so
        // the end of the table keeps small pages.
        #[cfg(target_os = "linux")]
        let _ = memory.advise_range(memmap2::Advice::HugePage, 0, memory.len() - HUGE_PAGE);
        // Touching every page takes the faults now, while the graph is still being explored.
        memory[..layout.size()].iter_mut().step_by(SMALL_PAGE).for_each(|byte| *byte = 0);
        Self(memory)
    }

    #[inline]
    pub(super) fn rows(&self) -> &[[u16; ROW_LANES]] {
        &bytemuck::cast_slice(&self.0)[..ROWS]
    }

    pub(super) fn rows_mut(&mut self) -> &mut [[u16; ROW_LANES]] {
        &mut bytemuck::cast_slice_mut(&mut self.0)[..ROWS]
    }

    #[inline]
    pub(super) fn score(&self, game: &Game) -> u16 {
        self.rows().as_flattened()[place(game)]
    }

    /// The score of each of `games`. All places are worked out first, so that the reads have a loop
    /// of their own and their cache misses overlap.
    #[inline]
    pub(super) fn scores(&self, games: &[Game]) -> Vec<u16> {
        let places: Vec<usize> = games.iter().map(place).collect();
        let scores = self.rows().as_flattened();
        places.iter().map(|&place| scores[place]).collect()
    }

    /// The rows without their padding, in lexicographic order.
    pub(super) fn runs(&self) -> impl Iterator<Item = &[u16]> {
        let rows = self.rows();
        (0..ROWS).map(|run| &rows[reversed(run)][..ROW_GAMES])
    }
}

/// The index of a game's score in the table, with the rows laid end to end.
#[inline]
fn place(game: &Game) -> usize {
    let (first, last) = game.split_at(ROW_TURNS);
    base_five(first.iter().rev()) * ROW_LANES + base_five(last.iter())
}

/// Reads the rolls as a number in base five, where a roll of 1 is the digit 0.
#[inline]
fn base_five<'a>(rolls: impl Iterator<Item = &'a Roll>) -> usize {
    rolls.fold(0, |number, roll| number * Roll::FACES + roll.index())
}

/// Turns a row's place in storage into its place in lexicographic order, and back.
#[inline]
pub(super) fn reversed(row: usize) -> usize {
    base_five(digits::<ROW_TURNS>(row).iter().rev())
}

/// The game at `index` in lexicographic order.
#[inline]
pub(super) fn game_at(index: usize) -> Game {
    digits::<JUDGE_TURNS>(index)
}

/// The last `N` digits of `number` in base five, as rolls. This undoes [`base_five`].
#[inline]
fn digits<const N: usize>(mut number: usize) -> [Roll; N] {
    let mut rolls = [Roll::ALL[0]; N];
    for roll in rolls.iter_mut().rev() {
        *roll = Roll::ALL[number % Roll::FACES];
        number /= Roll::FACES;
    }
    rolls
}
