"""The parts of Gou et al. that need the pipeline or training: annotating a whole scan, and teaching the U-Net."""
