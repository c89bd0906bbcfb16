//! Reads and writes the files of mazes and of Heist's rooms.

pub mod mazes;
pub mod rooms;
