//! Tiny castles by the thousand, and small changes to any castle.

use gridlab_core::{Pos, Size};
use gridlab_problem::Draw;

use super::case::Case;

/// With so many inner walls a size has 128 castles. The next, 2 by 4, has 1,024.
const MAX_INNER_WALLS: usize = 7;
const MAX_LINE: usize = 6;

/// Every castle of one line up to 6 cells, and of 2 by 2, 2 by 3 and 3 by 2.
pub(crate) fn tiniest() -> Vec<Case> {
    let mut cases = Vec::new();
    for corner in Size::square(MAX_LINE).positions() {
        let size = Size { width: corner.col + 1, height: corner.row + 1 };
        let inner_walls = 2 * size.cells() - size.width - size.height;
        if inner_walls > MAX_INNER_WALLS {
            continue;
        }
        // Each bit of `choice` says whether one wall stands.
        for choice in 0..1_u32 << inner_walls {
            let mut bits = (0..inner_walls).map(|wall| (choice >> wall) % 2 == 1);
            cases.push(Case::from_walls(size, |_, _| bits.next() == Some(true)));
        }
    }
    cases
}

/// Any small size, with few walls or many.
pub(crate) fn random(draw: &mut Draw) -> Case {
    let longest = draw.pick(&[4, 4, 5, 6, 8]);
    let size = Size { width: draw.within(2..=longest), height: draw.within(2..=longest) };
    let wall_percent = draw.within(20..=80);
    Case::from_walls(size, |_, _| draw.chance(wall_percent))
}

/// Turned half round, one line longer, or with the walls of one cell drawn again.
pub(crate) fn varied(case: &Case, draw: &mut Draw) -> Case {
    let size = case.size();
    let chosen = size.pos(draw.below(size.cells()));
    let new_size = match draw.below(5) {
        0 => return turned_half_round(case),
        1 => Size { width: size.width + 1, ..size },
        2 => Size { height: size.height + 1, ..size },
        _ => size,
    };
    Case::from_walls(new_size, |pos, side| {
        let is_old = size.contains(pos) && size.step(pos, side).is_some();
        if is_old && pos != chosen { case.has_wall(pos, side) } else { draw.chance(50) }
    })
}

fn turned_half_round(case: &Case) -> Case {
    let size = case.size();
    Case::from_walls(size, |pos, side| {
        let opposite = Pos::new(size.height - 1 - pos.row, size.width - 1 - pos.col);
        case.has_wall(opposite, side.opposite())
    })
}
