"""Tools for a pack's author: starting a pack, looking things up, and making a handout."""
