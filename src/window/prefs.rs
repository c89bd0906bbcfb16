//! The player's settings, as a resource.

use bevy::prelude::*;

use crate::saves::Preferences;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Prefs(pub Preferences);
