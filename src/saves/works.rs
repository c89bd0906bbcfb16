//! Merges what two windows have drawn, so that neither saves over the other's work. A *work* is a
//! maze or a room that the player has drawn.

/// The works that one editor saves.
#[derive(Debug, Clone, PartialEq)]
pub struct Works<T> {
    /// The work that is open in the editor, if any.
    pub current: Option<T>,
    /// The works that were replaced in the editor, which undo can bring back. The latest is last.
    pub kept: Vec<T>,
}

impl<T: Clone + PartialEq> Works<T> {
    pub fn all(&self) -> impl Iterator<Item = &T> {
        self.kept.iter().chain(&self.current)
    }

    pub fn contains(&self, work: &T) -> bool {
        self.all().any(|own| own == work)
    }

    /// Applies this window's changes since `before` to `stored`. If another window's open work is
    /// displaced, it joins the kept ones.
    pub fn merged(&self, before: Option<&Self>, stored: &Self) -> Self {
        let is_unchanged = before.is_some_and(|before| before.current == self.current);
        let current = if is_unchanged { &stored.current } else { &self.current }.clone();

        // Split this window's list into the works that it already had at `before`, and those kept
        // since. The list only grows at its end, so the older works come first, in their old order.
        let mut kept_before = before.iter().flat_map(|before| &before.kept);
        let older_count =
            self.kept.iter().take_while(|&work| kept_before.any(|other| other == work)).count();
        let (older, newly_kept) = self.kept.split_at(older_count);

        // A stored work is dropped only if this window had it at `before`, and no longer has.
        let is_discarded =
            |work| before.is_some_and(|before| before.contains(work)) && !self.contains(work);
        let displaced = stored.current.iter().filter(|&work| Some(work) != current.as_ref());
        // The order is: older works that the file lacks, the file's own, and then the newly kept.
        let mut kept: Vec<_> = older.iter().filter(|&work| !stored.kept.contains(work)).collect();
        for work in stored.kept.iter().chain(displaced) {
            if !is_discarded(work) && !newly_kept.contains(work) && !kept.contains(&work) {
                kept.push(work);
            }
        }
        Self { current, kept: kept.into_iter().chain(newly_kept).cloned().collect() }
    }
}
