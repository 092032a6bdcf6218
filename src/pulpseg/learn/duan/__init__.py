"""How the networks of Duan et al. learn: their shapes, samples, batches, losses and scores."""
