// A right solution where an inner cell is its number plus 100. Tests edit it into wrong ones.

const OUT: u32 = 42;

fn advance(cell: u32, first: bool) -> u32 {
    match cell {
        10 if first => 113,
        20 if first => 122,
        30 if first => 128,
        113 | 116 => cell + 3,
        128 | 127 | 126 => cell - 1,
        119 | 124 => 125,
        125 | 130 => cell + 5,
        135 => 40,
        OUT => OUT,
        _ => cell + 2,
    }
}

fn search(dice: &[u32], pieces: [u32; 4]) -> Option<u32> {
    let Some((&die, later)) = dice.split_first() else { return Some(0) };
    let scores = (0..4).filter(|&i| pieces[i] != OUT).filter_map(|i| {
        let to = (0..die).fold(pieces[i], |cell, step| advance(cell, step == 0));
        if to != OUT && pieces.contains(&to) {
            return None;
        }
        let mut next = pieces;
        next[i] = to;
        Some(search(later, next)? + if to == OUT { 0 } else { to % 100 })
    });
    scores.max()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let dice: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", search(&dice, [0; 4]).unwrap_or(0));
}
