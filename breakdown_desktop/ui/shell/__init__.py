"""What a feature may ask of the window, and the parts that features share. It imports no feature."""
