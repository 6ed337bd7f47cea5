"""Draws the images of the demo game. Knows nothing about Unity."""
