"""Faces and nets, drawn into display lists."""
