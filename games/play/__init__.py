"""Playing a game of any kind: dealing, messages in, events stored, states out."""
