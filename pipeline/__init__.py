"""One module per DVC stage: read its parameters, call xlparse, write its outputs."""
