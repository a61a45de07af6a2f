"""Packages for print services, cutters and Tabletop Simulator."""
