"""Lir's Challenge: freeze your lake in summer and boil it in winter."""
