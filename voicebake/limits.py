"""Caps on input, far above real use, so that a runaway file is refused before it takes the machine."""

FILE_BYTES = 16 << 20
LEDGER_BYTES = 512 << 20
SHEET_BYTES = 64 << 20
SCRIPT_BYTES = 64 << 20
NESTING = 64
VALUES = 2_000_000  # in one file, with every YAML alias expanded
LINE_CHARACTERS = 2_000
NAME_CHARACTERS = 100
ENTRIES = 1_000_000
REQUEST_BYTES = 1 << 20
