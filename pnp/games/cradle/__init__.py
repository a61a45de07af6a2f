"""Cradle: two peoples buy in secret, march, and take each other's towns."""
