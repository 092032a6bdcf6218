"""The system of Gou et al. (2019): masks by level set or drawn, and a U-Net, which `learn.gou` trains."""
