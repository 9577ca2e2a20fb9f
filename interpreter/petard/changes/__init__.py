"""`diff`: what changed between two versions of a pack, what that breaks, and how the odds moved.

Each version is checked and reduced to an outline (`outline.py`), which has no layout, comment or order of files.
The two outlines are paired by name (`pairing.py`), and the changelog and the breaks are both read from those pairs.
"""
