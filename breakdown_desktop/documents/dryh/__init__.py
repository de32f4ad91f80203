"""The pages of Don't Rest Your Head."""
