"""The pocket edition's Python, which a browser's workers call with JSON. They do all of the I/O."""
