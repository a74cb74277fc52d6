"""What translated corpora and generated weights are worth to role labelling."""
