"""HTTP routes, sockets and keys, and the built web pages."""
