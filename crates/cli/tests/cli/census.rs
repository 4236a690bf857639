use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};

use dice_yut::Census;
use serde_json::json;

use crate::{entries, run, yut};

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes a census")]
fn the_summary_has_the_known_totals() {
    let summary = run(&mut yut("census --json")).json();
    assert_eq!(
        [&summary["games"], &summary["lowest"], &summary["highest"], &summary["median"]],
        [9_765_625, 113, 284, 216]
    );
    assert_eq!(summary["lowest_games"], json!([[1, 1, 1, 1, 1, 1, 1, 1, 1, 5]]));
    assert_eq!(summary["highest_games"], json!([[4, 5, 3, 1, 1, 2, 1, 1, 1, 1]]));
    assert!((summary["mean"].as_f64().unwrap() * 9_765_625.0 - 2_097_858_958.0).abs() < 0.01);
    assert!(
        summary["histogram"]
            .as_array()
            .unwrap()
            .contains(&json!({ "score": 222, "games": 281_712 }))
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes a census")]
fn both_files_read_back_as_the_census() {
    let folder = tempfile::tempdir().unwrap();
    let summary = run(&mut yut("census --json")).json();
    for name in ["all.npy", "all.csv"] {
        assert_eq!(run(yut("census --json --out").arg(name).current_dir(&folder)).json(), summary);
    }

    let npy = fs::read(folder.path().join("all.npy")).unwrap();
    let (header, data) = npy.split_at(10 + usize::from(u16::from_le_bytes([npy[8], npy[9]])));
    assert!(
        header.starts_with(b"\x93NUMPY\x01\x00")
            && header.ends_with(b"\n")
            && header.len() % 64 == 0
    );
    assert_eq!(
        header[10..].trim_ascii(),
        b"{'descr': '<u2', 'fortran_order': False, 'shape': (9765625,), }"
    );
    assert_eq!(data.len(), 2 * Census::GAMES);

    let mut csv = BufReader::new(File::open(folder.path().join("all.csv")).unwrap());
    let mut line = Vec::new();
    csv.read_until(b'\n', &mut line).unwrap();
    assert_eq!(line, b"roll1,roll2,roll3,roll4,roll5,roll6,roll7,roll8,roll9,roll10,score\n");

    // Tests are not optimised, so this loop over ten million games keeps to arrays of bytes.
    let mut expected_line = *b"1,1,1,1,1,1,1,1,1,1,000\n";
    let mut line = expected_line;
    let mut offset = 0;
    for scores in Census::new().runs() {
        for &score in scores {
            assert_eq!(u16::from_le_bytes([data[offset], data[offset + 1]]), score);
            offset += 2;

            expected_line[20] = DIGITS[usize::from(score / 100)];
            expected_line[21] = DIGITS[usize::from(score / 10 % 10)];
            expected_line[22] = DIGITS[usize::from(score % 10)];
            csv.read_exact(&mut line).unwrap();
            assert_eq!(line, expected_line);
            advance_to_the_next_game(&mut expected_line);
        }
    }
    assert_eq!((offset, csv.fill_buf().unwrap().len()), (data.len(), 0));
}

const DIGITS: &[u8] = b"0123456789";

/// Counts up in the rolls of a CSV line, so that `…,1,5,` becomes `…,2,1,`.
fn advance_to_the_next_game(line: &mut [u8; 24]) {
    let mut column = 18;
    while column > 0 && line[column] == b'5' {
        line[column] = b'1';
        column -= 2;
    }
    line[column] += 1;
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes a census")]
fn a_bad_destination_is_named() {
    let folder = tempfile::tempdir().unwrap();
    run(yut("census --out all.txt").current_dir(&folder)).says(2, ".npy or .csv");
    run(yut("census --out absent/all.npy").current_dir(&folder))
        .says(2, "cannot write absent/all.npy");
    assert_eq!(entries(folder.path()), [""; 0]);
}

#[cfg(unix)]
#[test]
#[cfg_attr(debug_assertions, ignore = "it takes a census")]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.csv"), "mine").unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "ulimit -f 100; exec \"$0\" census --out all.csv",
        env!("CARGO_BIN_EXE_yut"),
    ]);
    run(shell.current_dir(&folder)).says(2, "cannot write all.csv");
    assert_eq!(entries(folder.path()), ["all.csv"]);
    assert_eq!(fs::read_to_string(folder.path().join("all.csv")).unwrap(), "mine");
}

#[cfg(target_os = "linux")]
#[test]
#[cfg_attr(debug_assertions, ignore = "it takes a census")]
fn an_interrupted_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.csv"), "mine").unwrap();
    let mut child = yut("census --out all.csv").current_dir(&folder).spawn().unwrap();
    let writing =
        || !fs::read_to_string(format!("/proc/{}/io", child.id())).unwrap().contains("wchar: 0\n");
    crate::wait_until(writing);
    crate::press_ctrl_c(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(entries(folder.path()), ["all.csv"]);
    assert_eq!(fs::read_to_string(folder.path().join("all.csv")).unwrap(), "mine");
}
