"""A short question for each field of a Profile, in our own words rather than the books'."""

PROFILE_PROMPTS = {
    "problem": "What trouble follows them?",
    "drive": "What keeps them going?",
    "caring": "Who or what do they care for?",
    "success": "What are they known to do well?",
    "past": "Who were they, before?",
    "awake": "What keeps them from sleep?",
    "goal": "What are they after?",
    "exhaustion_talent": "What are they uncannily good at?",
    "madness_talent": "What impossible thing can they do?",
    "scars": "What has marked them?",
}
