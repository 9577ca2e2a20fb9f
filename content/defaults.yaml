# The game that commands assume when none is named.
game: wasteland
