"""One case: a scan's identity, the teeth as they were first found, and a list of edits. All else is derived."""
