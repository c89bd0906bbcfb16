//! The rules that hold only for a download from Blackboard.

use super::upload::Upload;

const MAX_RECEIPT_BYTES: u64 = 4096;

/// The name of the assignment, with its final `_`. Each of Blackboard's `ids` is that name and then
/// a username. Either may hold a `_`, so the name is taken to be the start that all the ids share.
pub fn assignment_of<'a>(mut ids: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let first = ids.next().unwrap_or_default();
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts.find(|start| ids.clone().all(|id| id.starts_with(start))).unwrap_or_default()
}

/// The student's name and id, for the `uploads` of one attempt at `assignment`.
pub fn name_and_id(uploads: &[Upload], assignment: &str) -> (String, String) {
    let id = uploads[0].id;
    let receipt = uploads.iter().find(|upload| upload.is_receipt);
    let receipt = receipt.map(|upload| upload.item.text(MAX_RECEIPT_BYTES)).unwrap_or_default();
    let (name, user) = match stated_in(&receipt) {
        Some((name, user)) if id.ends_with(user) => (name, user),
        _ => (&id[assignment.len()..], &id[assignment.len()..]),
    };
    (name.trim().to_owned(), user.to_owned())
}

/// The name and the username in Blackboard's receipt, which begins "Name: Ada Byron (abyron)".
fn stated_in(receipt: &str) -> Option<(&str, &str)> {
    let (_, person) = receipt.lines().next()?.split_once(':')?;
    person.trim().strip_suffix(')')?.rsplit_once('(')
}
