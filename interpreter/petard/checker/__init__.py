"""Names, types, and what depends on what: syntax trees in, checked rules out.

`declarations.declare` registers every name first, so that nothing depends on the order of files; then
`bodies.check_bodies` checks formulas and effects.
"""
