//! Computes the rows of scores, from the last turn back to the first.
//!
//! | Turns | What a roll in front does | Function |
//! |---|---|---|
//! | 10, 9 and 8 | A row gets five times as wide: 5, 25 and then 125 columns | [`widen`] |
//! | 7 to 2 | Rows keep 125 columns, and each roll makes a matrix of its own | [`prepend`] |
//! | 1 | Only the row of start is left, and it holds the scores of 125 whole games | [`finish`] |
//!
//! Rows stop growing at 125 columns because wider matrices would not fit the processor's cache.
//! [`descend`] goes through the earlier rolls depth first instead, and so holds only one matrix for
//! each turn.

#![expect(clippy::inline_always, reason = "vector code must inline into the dispatched function")]

use std::array;

use fearless_simd::{Level, dispatch, i16x32, prelude::*};
use rayon::prelude::*;

use super::graph::{Graph, Moves};
use super::table::{ROW_LANES, ROW_TURNS, ROWS};
use crate::game::Roll;

/// How many scores are handled as one vector. 32 scores of 16 bits fill the widest register, that of
/// AVX-512. Other processors split the vector into several registers.
const VECTOR_LANES: usize = 32;

/// One placement's best remaining scores, for each sequence of the last three rolls. It is aligned
/// so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; ROW_LANES]);

const EMPTY: Row = Row([0; ROW_LANES]);

/// How many parts the work is split into for the threads. A *stretch* is the rows of the table that
/// share their sixth and seventh rolls. Those rows lie together in memory.
pub(super) const STRETCHES: usize = Roll::FACES * Roll::FACES;
/// How many rows of the table a stretch has.
pub(super) const STRETCH_ROWS: usize = ROWS / STRETCHES;

/// Writes one stretch's rows into the memory that it is given.
pub(super) type Writer<'a> = &'a mut dyn FnMut(&mut [[u16; ROW_LANES]]);

/// Calls `work` for each stretch, in parallel, with that stretch's target and its writer.
///
/// `targets` has one item for each of the [`STRETCHES`]. A census uses the stretch's part of its
/// table as the target. A summary that keeps no table uses a count of the scores.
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
            // The arithmetic is signed, but `finish` stores no negative score, so the cast is exact.
            work(target, &mut |rows| {
                descend(level, graph, roll, &four_turns, matrices, bytemuck::cast_slice_mut(rows));
            });
        });
    });
}

/// Computes the row of placement `from`, one turn earlier than the matrix `later`.
///
/// The rows of `later` have `USED` scores, padded to `NARROW`. The new row has `USED` scores for each
/// of the five rolls in front, padded to `WIDE`.
fn widen<const USED: usize, const NARROW: usize, const WIDE: usize>(
    graph: &Graph,
    from: usize,
    later: &[[i16; NARROW]],
) -> [i16; WIDE] {
    let mut row = [0; WIDE];
    for (block, moves) in row.chunks_exact_mut(USED).zip(&graph.moves) {
        let mut best = [moves[from].starting_score(graph.stuck_score); NARROW];
        for (next, points) in moves[from].iter() {
            let scores = &later[next];
            best = array::from_fn(|lane| best[lane].max(scores[lane].saturating_add(points)));
        }
        block.copy_from_slice(&best[..USED]);
    }
    row
}

/// Puts `roll` in front of the matrix `later`, and then every sequence of earlier rolls in front of
/// that. The scores of the whole games go into `rows`.
///
/// `matrices` has working space for each turn, up to and including the turn of `roll`.
#[inline]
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

/// Computes `matrix`, the scores when `roll` is played first and the rolls of `later` follow.
#[inline(always)]
fn prepend<S: Simd>(simd: S, graph: &Graph, roll: Roll, later: &[Row], matrix: &mut [Row]) {
    for (row, moves) in matrix.iter_mut().zip(&graph.moves[roll.index()]) {
        best_of_moves(simd, moves.starting_score(graph.stuck_score), moves, later, &mut row.0);
    }
}

/// Puts each of the five first rolls in front of `later`, and writes the scores from start into
/// five rows of the table. A negative total is stored as 0.
#[inline(always)]
fn finish<S: Simd>(simd: S, graph: &Graph, later: &[Row], rows: &mut [[i16; ROW_LANES]]) {
    for (row, moves) in rows.iter_mut().zip(&graph.moves) {
        let from_start = &moves[0];
        let floor = from_start.starting_score(graph.stuck_score).max(0);
        best_of_moves(simd, floor, from_start, later, row);
    }
}

/// Sets each score of `row` to the best, over `moves`, of the move's points plus the score in the
/// row that the move leads to. No score is set lower than `floor`.
#[inline(always)]
fn best_of_moves<S: Simd>(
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
