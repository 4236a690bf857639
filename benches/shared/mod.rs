//! What both benchmarks measure beside the solvers.

use dice_yut::Census;
use memmap2::MmapMut;

/// The census's floor: getting a table of its size from the system as it does, and filling it.
pub fn fill_a_fresh_table() {
    let mut table = MmapMut::map_anon((2 * Census::GAMES).next_multiple_of(2 << 20)).unwrap();
    #[cfg(target_os = "linux")]
    let _ = table.advise(memmap2::Advice::HugePage);
    table.fill(1);
    assert_eq!(std::hint::black_box(&table)[2 * Census::GAMES - 1], 1);
}

/// The whole census: set-up, solving and release.
pub fn take_a_census(game: &[dice_yut::Roll], answer: u32) {
    assert_eq!(Census::new().score(game), Some(answer));
}
