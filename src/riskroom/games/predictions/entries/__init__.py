"""Strategies written as plain English sentences: their meaning, grammar and canonical words."""
