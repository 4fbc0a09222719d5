//! Demeanor as a Godot extension.
