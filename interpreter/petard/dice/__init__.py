"""Dice: their notation, how they are rolled face by face, and their exact distributions."""
