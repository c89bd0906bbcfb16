//! Joins what two windows have drawn, so that neither saves over the other's work.

/// What an editor stores: drawings, or drafts.
#[derive(Debug, Clone, PartialEq)]
pub struct Works<T> {
    pub present: Option<T>,
    /// Those that were replaced, the latest last.
    pub kept: Vec<T>,
}

impl<T: Clone + PartialEq> Works<T> {
    pub fn all(&self) -> impl Iterator<Item = &T> {
        self.kept.iter().chain(&self.present)
    }

    pub fn contains(&self, work: &T) -> bool {
        self.all().any(|own| own == work)
    }

    /// Lays this window's changes since `before` over `stored`. Another window's work is kept if it
    /// loses its place.
    pub fn merged(&self, before: Option<&Self>, stored: &Self) -> Self {
        let is_unchanged = before.is_some_and(|before| before.present == self.present);
        let present = if is_unchanged { &stored.present } else { &self.present }.clone();

        // Keeping only takes works out of the list, and adds to its end.
        let mut kept_before = before.iter().flat_map(|before| &before.kept);
        let older_count =
            self.kept.iter().take_while(|&work| kept_before.any(|other| other == work)).count();
        let (older, newly_kept) = self.kept.split_at(older_count);

        // Of what is stored, this window may drop only what it has itself let go since `before`.
        let is_let_go =
            |work| before.is_some_and(|before| before.contains(work)) && !self.contains(work);
        let displaced = stored.present.iter().filter(|&work| Some(work) != present.as_ref());
        let mut kept: Vec<_> = older.iter().filter(|&work| !stored.kept.contains(work)).collect();
        for work in stored.kept.iter().chain(displaced) {
            if !is_let_go(work) && !newly_kept.contains(work) && !kept.contains(&work) {
                kept.push(work);
            }
        }
        Self { present, kept: kept.into_iter().chain(newly_kept).cloned().collect() }
    }
}
