"""Heavy requests: admitted here, answered by a worker process, and followed by their sender."""
