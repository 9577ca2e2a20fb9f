"""The workbench: a page in the browser, and the JSON API behind it.

The page keeps the scenario as plain data and sends it with each request. The server replays it, and keeps
nothing but the rules that it has loaded.
"""
