"""The 2D system of Gou et al. (2019): slices as pictures, masks by level set or drawn, and a U-Net's masks."""
