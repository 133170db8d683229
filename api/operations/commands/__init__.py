"""The host's commands. They work beside a running server."""
