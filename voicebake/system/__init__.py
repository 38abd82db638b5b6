"""Files, SQLite, spreadsheets, the clock, the CPU and memory."""
