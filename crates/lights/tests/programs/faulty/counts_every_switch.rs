// fault: It adds one for every switch it uses, even when the room is already lit.
// verdict: wrong-answer; shows: small; behaves like: double-count
use std::collections::VecDeque;
use std::io::{self, Read};

fn around(x: usize, y: usize) -> [(usize, usize); 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text
        .split_whitespace()
        .map(|t| t.parse().unwrap())
        .collect();
    let side = numbers[0] + 2;
    let mut switches = vec![vec![Vec::new(); side]; side];
    for s in numbers[2..].chunks(4) {
        switches[s[0]][s[1]].push((s[2], s[3]));
    }

    let mut lit = vec![vec![false; side]; side];
    let mut seen = lit.clone();
    let mut count = 1;
    lit[1][1] = true;
    let mut queue = VecDeque::from([(1, 1)]);
    while let Some((x, y)) = queue.pop_front() {
        if seen[x][y] {
            continue;
        }
        seen[x][y] = true;
        for &(a, b) in &switches[x][y] {
            lit[a][b] = true;
            count += 1;
            if around(a, b).iter().any(|&(r, c)| seen[r][c]) {
                queue.push_back((a, b));
            }
        }
        queue.extend(around(x, y).iter().filter(|&&(r, c)| lit[r][c]));
    }
    println!("{}", count);
}
