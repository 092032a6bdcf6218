"""The networks in torch. Imported only for training and CUDA."""
