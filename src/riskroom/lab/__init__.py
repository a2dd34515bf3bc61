"""Simulation: tournaments, their statistics, and the worker processes that run them."""
