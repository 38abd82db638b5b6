"""The strategy for our adapter: it may reorder, clip and split a line, with only the words that the account allows."""
