//! The max-plus arithmetic.
//!
//! The last three turns widen each row from 5 columns to 125. Wider rows would leave the cache, so
//! the first seven turns keep that width and recurse over their rolls instead, last roll first.

#![expect(clippy::inline_always, reason = "vector code must inline into the dispatched function")]

use std::array;

use fearless_simd::{Level, dispatch, i16x32, prelude::*};
use rayon::prelude::*;

use super::graph::{Graph, Moves};
use super::table::{ROW_LANES, ROW_TURNS, ROWS};
use crate::game::Roll;

const VECTOR_LANES: usize = 32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; ROW_LANES]);

const EMPTY: Row = Row([0; ROW_LANES]);

/// The table is computed in stretches: one for each pair of sixth and seventh rolls.
pub(super) const STRETCHES: usize = Roll::FACES * Roll::FACES;
pub(super) const STRETCH_ROWS: usize = ROWS / STRETCHES;

/// Writes one stretch's rows into the memory that it is given.
pub(super) type Writer<'a> = &'a mut dyn FnMut(&mut [[u16; ROW_LANES]]);

/// Calls `work` in parallel for each of the [`STRETCHES`] `targets`, with that stretch's writer.
pub(super) fn fill<T: Send>(
    graph: &Graph,
    targets: &mut [T],
    work: impl Fn(&mut T, Writer) + Sync,
) {
    let level = Level::new();
    let two_turns: Vec<[i16; 32]> = (0..graph.reach[ROW_TURNS + 1])
        .into_par_iter()
        .map(|from| widen::<5, _, _>(graph, from, &graph.last_turn))
        .collect();
    let three_turns: Vec<Row> = (0..graph.reach[ROW_TURNS])
        .into_par_iter()
        .map(|from| Row(widen::<25, _, _>(graph, from, &two_turns)))
        .collect();
    drop(two_turns);

    targets.par_chunks_mut(Roll::FACES).zip(Roll::ALL).for_each(|(targets, roll)| {
        let mut four_turns = vec![EMPTY; graph.reach[ROW_TURNS - 1]];
        dispatch!(level, simd => prepend(simd, graph, roll, &three_turns, &mut four_turns));
        let sizes = &graph.reach[..ROW_TURNS - 1];
        let scratch = || sizes.iter().map(|&size| vec![EMPTY; size]).collect::<Vec<_>>();
        targets.par_iter_mut().zip(Roll::ALL).for_each_init(scratch, |matrices, (target, roll)| {
            // The arithmetic is signed; what it finally stores is never negative.
            work(target, &mut |rows| {
                descend(level, graph, roll, &four_turns, matrices, bytemuck::cast_slice_mut(rows));
            });
        });
    });
}

/// One placement's row a turn earlier than `later`, whose rows use their first `USED` columns.
fn widen<const USED: usize, const NARROW: usize, const WIDE: usize>(
    graph: &Graph,
    from: usize,
    later: &[[i16; NARROW]],
) -> [i16; WIDE] {
    let mut row = [0; WIDE];
    for (block, moves) in row.chunks_exact_mut(USED).zip(&graph.moves) {
        let mut best = [graph.stuck_score; NARROW];
        for (next, points) in moves[from].iter() {
            let scores = &later[next];
            best = array::from_fn(|lane| best[lane].max(scores[lane].saturating_add(points)));
        }
        block.copy_from_slice(&best[..USED]);
    }
    row
}

/// Puts `roll` in front of `later`, and then every sequence of earlier rolls in front of that.
///
/// `matrices` is scratch space for each turn up to this one.
fn descend(
    level: Level,
    graph: &Graph,
    roll: Roll,
    later: &[Row],
    matrices: &mut [Vec<Row>],
    rows: &mut [[i16; ROW_LANES]],
) {
    let Some((matrix, earlier)) = matrices.split_last_mut() else { return };
    dispatch!(level, simd => prepend(simd, graph, roll, later, matrix));
    if earlier.len() == 1 {
        dispatch!(level, simd => finish(simd, graph, matrix, rows));
        return;
    }
    for (rows, roll) in rows.chunks_exact_mut(rows.len() / Roll::FACES).zip(Roll::ALL) {
        descend(level, graph, roll, matrix, earlier, rows);
    }
}

#[inline(always)]
fn prepend<S: Simd>(simd: S, graph: &Graph, roll: Roll, later: &[Row], matrix: &mut [Row]) {
    for (row, moves) in matrix.iter_mut().zip(&graph.moves[roll.index()]) {
        max_plus(simd, graph.stuck_score, moves, later, &mut row.0);
    }
}

/// The first turn, straight into the table. A game that cannot be finished scores 0.
#[inline(always)]
fn finish<S: Simd>(simd: S, graph: &Graph, later: &[Row], rows: &mut [[i16; ROW_LANES]]) {
    for (row, moves) in rows.iter_mut().zip(&graph.moves) {
        max_plus(simd, 0, &moves[0], later, row);
    }
}

#[inline(always)]
fn max_plus<S: Simd>(
    simd: S,
    floor: i16,
    moves: &Moves,
    later: &[Row],
    row: &mut [i16; ROW_LANES],
) {
    let mut best = [i16x32::splat(simd, floor); ROW_LANES / VECTOR_LANES];
    for (next, points) in moves.iter() {
        for (best, scores) in best.iter_mut().zip(later[next].0.chunks_exact(VECTOR_LANES)) {
            *best = best.max(i16x32::from_slice(simd, scores).saturating_add(points));
        }
    }
    for (best, scores) in best.into_iter().zip(row.chunks_exact_mut(VECTOR_LANES)) {
        best.store_slice(scores);
    }
}
