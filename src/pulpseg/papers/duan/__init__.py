"""The dental arch, and the panorama along it: the first steps of Duan et al. (2021)."""
