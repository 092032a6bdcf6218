"""The method of Duan et al. (2021): teeth found on a panorama, then outlined on slices. `learn.duan` trains it."""
