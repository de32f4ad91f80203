"""The server of the players’ phones, and its pages. It has no Qt, and is imported only when phones are on."""
