"""Compiles checked rules and plays them: state, effects, turns, dice and the trace."""
