"""The stage: its controller, and the prompts that it offers."""
