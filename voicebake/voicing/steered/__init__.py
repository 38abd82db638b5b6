"""The strategy that holds the sampler close to the base text."""
