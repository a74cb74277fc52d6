"""Word vectors, the Procrustes map and aligned vectors."""
