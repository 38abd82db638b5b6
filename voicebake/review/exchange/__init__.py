"""Lines that go out as a sheet or a page, and the decisions that come back."""
