//! Why a source did not build: a compiler's errors, and which dialect's errors to report.

use gridlab_words::Message;

use crate::source::{Place, Source};

pub struct Complaint {
    pub dialect: &'static str,
    /// What the compiler has printed.
    pub text: String,
    /// What went wrong, if the compiler could not say.
    pub reason: Option<Message>,
    /// A character that passes for a space or for nothing, if the first error goes away without it.
    pub odd_space: Option<(Place, char)>,
    pub(super) toolchain: usize,
    /// Whether no other dialect is worth trying, as when the compiler ran out of time.
    pub(super) is_final: bool,
}

pub struct CompileError<'a> {
    /// The learner's own line. For an error inside a library's template, the line that has used it.
    pub place: Option<Place>,
    pub message: &'a str,
    /// All that the compiler says from this error to the next.
    pub text: &'a str,
}

impl Complaint {
    pub fn errors(&self, source: &Source) -> Vec<CompileError<'_>> {
        let found = source.language.about().errors.compile_errors(&self.text);
        let mut errors = Vec::new();
        for (index, error) in found.iter().enumerate() {
            let end = found.get(index + 1).map_or(self.text.len(), |next| next.start);
            let text = &self.text[error.start..end];
            let own = source.files.place(error.file, error.position.line, error.position.column);
            let before = &self.text[..error.start];
            let place =
                own.or_else(|| source.language.user_of_library(&source.files, before, text));
            errors.push(CompileError { place, message: error.message, text });
        }
        errors
    }

    /// The lines of its errors that are in the learner's own files.
    pub fn lines(&self, source: &Source) -> Vec<usize> {
        self.errors(source).into_iter().filter_map(|error| Some(error.place?.line)).collect()
    }

    /// The first of `complaints`, unless another dialect is clearly the one that was meant.
    ///
    /// Such a dialect takes the line at which the first one stops. An older one must also add no error
    /// of its own, since it may merely stumble over today's syntax before it notices the real fault.
    pub(super) fn choose(source: &Source, mut complaints: Vec<Self>) -> Self {
        // An old compiler lacks the first dialects, and so has not even read the source in them.
        let known = complaints.iter().position(|each| !source.language.lacks_dialect(&each.text));
        complaints.drain(..known.unwrap_or(0));

        let usual_lines = complaints[0].lines(source);
        let Some(&usual_first) = usual_lines.first() else { return complaints.remove(0) };
        let mut best = 0;
        let mut latest = usual_first;
        for (index, complaint) in complaints.iter().enumerate() {
            let lines = complaint.lines(source);
            let adds_errors = lines.iter().any(|line| !usual_lines.contains(line));
            let is_older = source.toolchains[complaint.toolchain].dialect.is_older;
            let is_meant = !(lines.contains(&usual_first) || (is_older && adds_errors));
            if let Some(&first) = lines.first().filter(|&&first| is_meant && first > latest) {
                best = index;
                latest = first;
            }
        }
        complaints.remove(best)
    }
}
