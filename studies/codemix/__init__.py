"""What partly translated trees are worth to a language without a treebank."""
