"""What the screens show of Don't Rest Your Head."""
