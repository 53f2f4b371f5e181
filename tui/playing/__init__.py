"""The screens where a person does the writing: playing, typing a puzzle in, and ordering a new one."""
