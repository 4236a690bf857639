//! The census as a file, in lexicographic order of the rolls.

use std::io::{BufWriter, Write};
use std::path::Path;

use crate::runner::interrupt;
use crate::{Result, files, output};
use dice_yut::{Census, JUDGE_TURNS};
use dice_yut_engine::report::{Lang, join};

#[derive(Clone, Copy)]
pub(super) enum Format {
    Npy,
    Csv,
}

impl Format {
    pub(super) fn of(path: &Path) -> Result<Self> {
        if files::has_extension(path, "npy") {
            Ok(Self::Npy)
        } else if files::has_extension(path, "csv") {
            Ok(Self::Csv)
        } else {
            Err(msg!("census-format", name = path).into())
        }
    }

    fn header(self) -> Vec<u8> {
        const LENGTH: u16 = 118;
        match self {
            // Version 1.0: magic, version, the length of a dictionary, and that padded to align the data.
            Self::Npy => {
                let fields = format!(
                    "{{'descr': '<u2', 'fortran_order': False, 'shape': ({},), }}",
                    Census::GAMES
                );
                let padded = format!("{fields:<0$}\n", usize::from(LENGTH) - 1);
                [b"\x93NUMPY\x01\x00", &LENGTH.to_le_bytes()[..], padded.as_bytes()].concat()
            }
            Self::Csv => (join((1..=JUDGE_TURNS).map(|turn| format!("roll{turn}")), ",")
                + ",score\n")
                .into_bytes(),
        }
    }

    fn push(self, bytes: &mut Vec<u8>, index: usize, score: u16) {
        match self {
            Self::Npy => bytes.extend(score.to_le_bytes()),
            Self::Csv => {
                bytes.extend(
                    Census::game_at(index).map(|roll| [b'0' + roll.get(), b',']).as_flattened(),
                );
                bytes.extend(itoa::Buffer::new().format(score).as_bytes());
                bytes.push(b'\n');
            }
        }
    }
}

pub(super) fn write(path: &Path, format: Format, census: &Census, lang: Lang) -> Result<()> {
    let bar = output::progress(t!(lang, "progress-writing"), Census::GAMES);
    files::write(path, |file| {
        let mut file = BufWriter::with_capacity(1 << 20, file);
        file.write_all(&format.header())?;
        let (mut bytes, mut written) = (Vec::new(), 0);
        for run in census.runs() {
            bytes.clear();
            (written..).zip(run).for_each(|(index, &score)| format.push(&mut bytes, index, score));
            file.write_all(&bytes)?;
            written += run.len();
            bar.set_position(written as u64);
            interrupt::check()?;
        }
        Ok(file.flush()?)
    })
}
