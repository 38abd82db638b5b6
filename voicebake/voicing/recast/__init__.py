"""Takes that may reorder, clip and split a line, sampled under the word account."""
