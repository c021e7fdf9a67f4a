// If this worker starts, the browser loads extensions from a flag.
