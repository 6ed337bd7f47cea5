"""The prefabs and the scene of the demo game, one file a screen."""
