"""Don't Rest Your Head. Numbers such as D8 name the rules in docs/dont-rest-your-head.md."""
