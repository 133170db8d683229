"""Swiss tournaments."""
