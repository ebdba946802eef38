// fault: Rooms are numbered from 1 in a table of 2,500 sizes, so room 2,500 does not fit.
// verdict: runtime-error; shows: limit; behaves like: none
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text
        .split_whitespace()
        .map(|t| t.parse().unwrap())
        .collect();
    let (w, h, walls) = (numbers[0], numbers[1], &numbers[2..]);

    let mut room = vec![0; w * h];
    let mut size = [0u32; 50 * 50];
    let mut rooms = 0;
    for start in 0..w * h {
        if room[start] != 0 {
            continue;
        }
        rooms += 1;
        let mut stack = vec![start];
        while let Some(at) = stack.pop() {
            if room[at] != 0 {
                continue;
            }
            room[at] = rooms;
            size[rooms] += 1;
            for (bit, step) in [(1, -1), (2, -(w as isize)), (4, 1), (8, w as isize)] {
                if walls[at] & bit == 0 {
                    stack.push((at as isize + step) as usize);
                }
            }
        }
    }

    let mut best = 0;
    for at in 0..w * h {
        if at % w > 0 && room[at] != room[at - 1] {
            best = best.max(size[room[at]] + size[room[at - 1]]);
        }
        if at >= w && room[at] != room[at - w] {
            best = best.max(size[room[at]] + size[room[at - w]]);
        }
    }
    println!("{}\n{}\n{}", rooms, size.iter().max().unwrap(), best);
}
