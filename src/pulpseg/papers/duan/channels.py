"""What the detector's channels mean, shared by training and inference."""

# It sees the panorama, then slabs of it at these distances towards the cheek.
LAYERS_MM = (-8.4, -6.0, -3.6, -1.2, 1.2, 3.6, 6.0, 8.4)

# What it says of each anchor. Lengths are in the anchor's own size, or in units of END_MM.
IS_TOOTH = 0
RECTANGLE = slice(1, 5)  # the shift down and across, then the log of height and width
MULTI_ROOTED = 5
ENDS = slice(6, 12)  # down, across and out to the apex, then to the crown's tip
IS_UPPER = 12
POSITION = slice(13, 22)  # central incisor to third molar, then any primary tooth
PROPOSAL = 22
END_MM = 8.0

# The anchors on each level of its pyramid: the stride in pixels, and the square root of the area in mm.
PYRAMID = ((4, 11.0), (8, 15.5), (16, 21.0))
ASPECTS = (3.6, 1.9, 0.9)  # height over width
