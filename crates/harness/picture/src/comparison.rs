//! One step of the right run beside the same step of a mistaken run.
//!
//! A step may have several stages, with a panel for each: firestorm turns, and then melts.

use gridlab_core::Pos;
use gridlab_problem::{Mark, Panel, Picture};
use gridlab_words::message;

/// One picture with the last stage at which the runs agree, if there is one, and then each run's
/// panel of the stage at which they differ. Its caption starts with the sentence `cause`.
pub(super) fn compare(right: Picture, mistaken: Picture, name: &str, cause: &str) -> Picture {
    let panels = compare_panels(&right.panels, &mistaken.panels, name);

    let mut caption = format!("{cause}\n");
    if right.caption == mistaken.caption {
        caption += &right.caption;
    } else {
        let right = message("picture-right-caption").with("caption", right.caption);
        let mistaken = message("picture-mistaken-caption").with("caption", mistaken.caption);
        caption += &format!("{right}\n{mistaken}");
    }

    let mut legend = right.legend;
    for (key, meaning) in mistaken.legend {
        let is_listed = legend.iter().any(|&(listed, _)| listed == key);
        if !is_listed {
            legend.push((key, meaning));
        }
    }
    Picture { caption, panels, legend }
}

/// Whether two panels show the same state. Marks and arrows do not count.
pub(super) fn panels_agree(right: &Panel, mistaken: &Panel) -> bool {
    right.cells == mistaken.cells && right.breach == mistaken.breach
}

fn compare_panels(right: &[Panel], mistaken: &[Panel], name: &str) -> Vec<Panel> {
    let last_stage = right.len().min(mistaken.len()) - 1;
    let mut agreed = 0;
    while agreed < last_stage && panels_agree(&right[agreed], &mistaken[agreed]) {
        agreed += 1;
    }
    // Stages done in another order can be compared only once they are all done.
    let is_same_order = (0..=last_stage).all(|stage| right[stage].title == mistaken[stage].title);
    let stage = if is_same_order { agreed } else { last_stage };

    let mut panels = Vec::new();
    if agreed > 0 {
        panels.push(with_run_name(&right[agreed - 1], &message("picture-both").to_string()));
    }
    let right_name = message("picture-right").to_string();
    panels.push(with_differences(&right[stage], &mistaken[stage], &right_name));
    panels.push(with_differences(&mistaken[stage], &right[stage], name));
    panels
}

/// A copy of `panel` whose title starts with the name of its run.
fn with_run_name(panel: &Panel, run_name: &str) -> Panel {
    let title = match panel.title.as_str() {
        "" => run_name.to_owned(),
        stage => {
            message("picture-run-and-stage").with("run", run_name).with("stage", stage).to_string()
        }
    };
    Panel { title, ..panel.clone() }
}

/// A named copy of `panel`, marked where it differs from `other`.
fn with_differences(panel: &Panel, other: &Panel, run_name: &str) -> Panel {
    let mut marked = with_run_name(panel, run_name);
    marked.marks.push((Mark::Differs, differences(panel, other)));
    marked
}

/// The cells of `panel` that are missing or different in `other`. Marks are mostly there to guide
/// the reader, so they count only when nothing else differs.
fn differences(panel: &Panel, other: &Panel) -> Vec<Pos> {
    let positions = panel.cells.size().positions();
    if panel.cells != other.cells {
        return positions.filter(|&pos| other.cells.get(pos) != Some(&panel.cells[pos])).collect();
    }
    if panel.marks == other.marks {
        return Vec::new();
    }
    let marks = panel.marks_by_cell();
    let other_marks = other.marks_by_cell();
    positions.filter(|&pos| marks[pos] != other_marks[pos]).collect()
}
