"""What rizume does besides solving, for the API, the commands and the terminal app alike."""
