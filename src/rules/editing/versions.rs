//! The versions that undo and redo lead to.

/// In both lists, the version nearest to the present is last.
#[derive(Debug, Clone)]
pub struct Versions<T> {
    pub past: Vec<T>,
    pub future: Vec<T>,
}

impl<T> Versions<T> {
    pub fn with_past(past: Vec<T>) -> Self {
        Self { past, future: Vec::new() }
    }

    /// Notes that `before` has given way to a new version, which ends redo.
    pub fn record(&mut self, before: T) {
        self.future.clear();
        self.past.push(before);
    }

    /// `swap` makes a version the present one, and returns the one that it replaced.
    pub fn undo(&mut self, swap: impl FnOnce(T) -> T) {
        self.future.extend(self.past.pop().map(swap));
    }

    pub fn redo(&mut self, swap: impl FnOnce(T) -> T) {
        self.past.extend(self.future.pop().map(swap));
    }
}
