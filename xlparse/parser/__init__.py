"""The network, tree decoding and model folders."""
