"""The loop over prompts, engine and checks that bakes, evaluations and run-time mode share."""
