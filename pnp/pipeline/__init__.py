"""The stages in order: what the library and the command line both run."""
