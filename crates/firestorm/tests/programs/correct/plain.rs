// Turns and melts cell by cell inside a border of empty cells, then measures the clumps with a stack.
use std::io::{self, Read};

fn around(r: usize, c: usize) -> [(usize, usize); 4] {
    [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|t| t.parse::<usize>().unwrap());
    let side = 1 << numbers.next().unwrap();
    let casts = numbers.next().unwrap();
    let mut ice = vec![vec![0; side + 2]; side + 2];
    for r in 1..=side {
        for c in 1..=side {
            ice[r][c] = numbers.next().unwrap();
        }
    }

    for level in numbers.take(casts) {
        let len = 1 << level;
        let mut turned = ice.clone();
        for top in (1..=side).step_by(len) {
            for left in (1..=side).step_by(len) {
                for i in 0..len {
                    for j in 0..len {
                        turned[top + j][left + len - 1 - i] = ice[top + i][left + j];
                    }
                }
            }
        }
        for r in 1..=side {
            for c in 1..=side {
                let icy = |&&(y, x): &&(usize, usize)| turned[y][x] > 0;
                ice[r][c] = turned[r][c];
                if ice[r][c] > 0 && around(r, c).iter().filter(icy).count() < 3 {
                    ice[r][c] -= 1;
                }
            }
        }
    }

    let total: usize = ice.iter().flatten().sum();
    let mut largest = 0;
    for row in 1..=side {
        for col in 1..=side {
            let mut cells = 0;
            let mut stack = vec![(row, col)];
            while let Some((r, c)) = stack.pop() {
                if ice[r][c] > 0 {
                    ice[r][c] = 0;
                    cells += 1;
                    stack.extend(around(r, c));
                }
            }
            largest = largest.max(cells);
        }
    }
    println!("{}\n{}", total, largest);
}
