"""What the networks' channels mean, shared by training and inference."""

# Grey values, with soft tissue at 0 and dentine at 1, are clipped to this range.
GREY_RANGE = (-1.0, 2.6)

# Masks. A core is a tooth less its rim; a canal is the pulp widened so that thin stretches count.
TOOTH = 0
CORE = 1  # of the locator
PULP, CANAL = 1, 2  # of the refiner

# The locator's fields, at half resolution. Vectors are in the patient's L, P and S.
OFFSET = slice(0, 3)  # to the tooth's centre, in units of OFFSET_MM
CROWNWARD = slice(3, 6)
UPPER = 6
POSITION = slice(7, 16)  # central incisor to third molar, then any primary tooth
FIELDS = 16
OFFSET_MM = 4.0
