"""What one player sees and may answer. Every view here is made from `public_view` alone."""
