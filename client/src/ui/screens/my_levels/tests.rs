//! Drives the screens of My levels over a folder in memory and a real room.
