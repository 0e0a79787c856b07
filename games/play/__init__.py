"""Playing a game: messages in, events stored, states out."""
