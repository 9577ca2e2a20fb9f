"""`check --together`: what can go wrong between packs that are each sound."""
