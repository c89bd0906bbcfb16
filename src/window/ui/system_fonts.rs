//! Borrows one of the system's fonts whenever egui shows a letter that the game's own fonts lack.

use std::collections::HashSet;

use ab_glyph::{Font, FontRef};
use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{
        self, FontData, FontFamily, LayerId,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};
use fontdb::{Database, Style, Weight};

use super::{EguiPass, theme};
use crate::window::platform::{job::Job, wake::Wake};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, borrow_fonts.after(EguiPass::Dialog));
}

/// Each letter is sought only once, and in the background, as that reads the system's fonts.
fn borrow_fonts(
    mut context: Single<&mut EguiContext>,
    mut sought: Local<HashSet<char>>,
    mut seeking: Local<Job<Vec<FontInsert>>>,
    mut wake: ResMut<Wake>,
) {
    let context = context.get_mut();
    if seeking.is_idle() {
        let mut letters = non_ascii_letters_on_show(context);
        letters.retain(|&letter| sought.insert(letter) && !can_draw(theme::BODY_FONT, 0, letter));
        if !letters.is_empty() {
            *seeking = Job::on_own_thread(move || {
                let mut database = Database::new();
                database.load_system_fonts();
                fonts_for(letters, &database)
            });
        }
    }
    for font in seeking.take(&mut wake).unwrap_or_default() {
        context.add_font(font);
        wake.now();
    }
}

fn non_ascii_letters_on_show(context: &egui::Context) -> Vec<char> {
    let mut layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    layers.extend([LayerId::background(), super::toast::layer()]);
    context.graphics(|graphics| {
        let lists = layers.into_iter().filter_map(|layer| graphics.get(layer));
        let mut letters = Vec::new();
        for clipped in lists.flat_map(|list| list.all_entries()) {
            if let egui::Shape::Text(text) = &clipped.shape {
                letters.extend(text.galley.text().chars().filter(|letter| !letter.is_ascii()));
            }
        }
        letters
    })
}

/// A font of coloured pictures has no outlines, and egui can draw nothing else.
fn can_draw(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::try_from_slice_and_index(font, index).is_ok_and(|font| {
        let glyph = font.glyph_id(letter);
        glyph.0 != 0 && font.outline(glyph).is_some()
    })
}

/// Fonts that together have as many of `letters` as can be had. Upright, regular ones come first.
fn fonts_for(mut letters: Vec<char>, database: &Database) -> Vec<FontInsert> {
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| (face.style != Style::Normal, face.weight != Weight::NORMAL));
    let mut fonts = Vec::new();
    for face in faces {
        let missing = letters.len();
        if missing == 0 {
            break;
        }
        database.with_face_data(face.id, |bytes, index| {
            letters.retain(|&letter| !can_draw(bytes, index, letter));
            if letters.len() < missing {
                let data = FontData { index, ..FontData::from_owned(bytes.to_vec()) };
                fonts.push(FontInsert::new(&face.post_script_name, data, every_family_last()));
            }
        });
    }
    fonts
}

fn every_family_last() -> Vec<InsertFontFamily> {
    [FontFamily::Proportional, FontFamily::Monospace, theme::display(1.0).family]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest })
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_font_that_has_a_missing_letter_is_borrowed() {
        let mut database = Database::new();
        database.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts"));
        let names = |letter| {
            Vec::from_iter(fonts_for(vec![letter], &database).into_iter().map(|font| font.name))
        };
        assert_eq!(names('ж'), ["Inter-Medium"]);
        assert!(names('部').is_empty());
    }
}
