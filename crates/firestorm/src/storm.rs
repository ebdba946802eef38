//! A storm in memory.

use gridlab_core::scan::{Fault, InputError};
use gridlab_core::{Grid, Size};

use crate::limits::CAPACITY;

/// A grid of ice, and the casts that await it.
#[derive(Clone, Debug)]
pub struct Storm {
    pub(crate) ice: Grid<u8>,
    pub(crate) levels: Vec<u8>,
}

impl Storm {
    /// A storm that casts `levels` on `ice`, in O(casts).
    ///
    /// ```
    /// use firestorm::Storm;
    /// use gridlab_core::{Engine, Grid, Size};
    ///
    /// // 3 0   turns to   2 3   and melts to   1 2
    /// // 2 1              1 0                  0 0
    /// let storm = Storm::new(Grid::from_vec(Size::square(2), vec![3, 0, 2, 1]), vec![1])?;
    /// assert_eq!(firestorm::final_ice(&storm, &Engine::default()).cells(), [1, 2, 0, 0]);
    /// # Ok::<(), gridlab_core::scan::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If the grid is not a square of side 2^N, a level is above N, or the storm is outside
    /// [`CAPACITY`].
    pub fn new(ice: Grid<u8>, levels: Vec<u8>) -> Result<Self, InputError> {
        let out_of_range = |message: String| Err(InputError::new(Fault::OutOfRange, message));
        let Size { width, height } = ice.size();
        if width != height || !width.is_power_of_two() {
            let message = format!(
                "the grid must be a square of side 2^N, found {width} wide and {height} high"
            );
            return Err(InputError::new(Fault::Rule, message));
        }
        let order = width.ilog2() as usize;
        if !CAPACITY.order.contains(&order) {
            return out_of_range(format!("N must be 0 to {}, found {order}", CAPACITY.order.end()));
        }
        let casts = levels.len();
        if !CAPACITY.casts.contains(&casts) {
            let max = *CAPACITY.casts.end();
            return out_of_range(format!("a storm has at most {max} casts, found {casts}"));
        }
        if let Some(index) = levels.iter().position(|&level| usize::from(level) > order) {
            let level = levels[index];
            return out_of_range(format!("levels[{index}] must be 0 to {order}, found {level}"));
        }
        Ok(Self { ice, levels })
    }

    /// The amount in each cell. The grid is square, and its side is a power of two.
    pub fn ice(&self) -> &Grid<u8> {
        &self.ice
    }

    /// The level of each cast, in order.
    pub fn levels(&self) -> &[u8] {
        &self.levels
    }
}
