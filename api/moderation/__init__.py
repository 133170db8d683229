"""The host's commands for names and tables. They work while the server runs."""
