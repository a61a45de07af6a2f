"""Pictures of the pieces, for virtual tables in the browser."""
