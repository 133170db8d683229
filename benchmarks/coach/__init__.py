"""What a review and a hint cost, here and in another checkout."""
