"""The preview: a web page that shows the game and is updated at each save."""
