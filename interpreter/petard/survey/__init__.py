"""Going through packs and scenario files, to check them or to test them."""
