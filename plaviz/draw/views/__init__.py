"""How the data panel shows points and a boundary: one view for each number of features."""
