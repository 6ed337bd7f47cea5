"""Writes the text formats of Unity 2022.3. Knows nothing about the demo game."""
