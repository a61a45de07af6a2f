"""The table in the browser, under the preview's server."""
