"""The pages: their HTML, scripts and styles, for any host to serve."""
