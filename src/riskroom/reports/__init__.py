"""Results for people to read and keep: findings in words, tables and pages."""
